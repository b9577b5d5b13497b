import html
import re

import pytest

import schedviz
from schedviz.scenarios.pages.standalone import standalone
from tests.builders import EXAMPLES, as_yaml, node, observed, pod


def words(response):
    body = response.text.partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def assert_stands_alone(response):
    assert response["Content-Disposition"].startswith('attachment; filename="schedviz-')
    live = r"<(script|form|button|input|link|img)\b| (href|src|action|hx-\w+)=|url\(|@import|csrf"
    assert re.findall(live, response.text) == []
    assert "light-dark(" in response.text


@pytest.mark.parametrize("example", sorted(path.name for path in EXAMPLES.glob("*.yaml"))[::3])
def test_a_runs_export_stands_alone(finished, browser, example):
    run = finished(example)
    export = browser.get(f"{run.get_absolute_url()}export.html")
    assert_stands_alone(export)
    assert export.context["headline"] in words(export)


def test_an_export_names_its_sources_and_keeps_text_as_text(finished, browser):
    name = '</title><script>alert("é")</script>'
    run = finished(as_yaml(observed(node("a")), pod("p", schedulerName="other")), name)
    export, cluster = browser.get(f"{run.get_absolute_url()}export.html"), run.revision.cluster
    assert_stands_alone(export)
    assert run.notices
    for expected in (
        f"Cluster {name}",
        f"Captured {cluster.captured_at.day} {cluster.captured_at:%b %Y, %H:%M} UTC",
        f"schedviz {schedviz.__version__}",
        *(notice["text"] for notice in run.notices),
    ):
        assert expected in words(export)


def test_a_large_runs_export_is_bounded_and_says_so(finished, browser):
    run = finished(as_yaml(node("a"), *(pod(f"p{i}", "10m") for i in range(300)), pod("last", 9)))
    text = words(browser.get(f"{run.get_absolute_url()}export.html"))
    assert "All but 200 of the 301 decisions" in text
    assert len(re.findall(r"#\d+", text)) == 200
    assert "And 180 more with this cause" in text


def test_an_unfinished_run_has_no_export(queued, browser):
    assert browser.get(f"{queued().get_absolute_url()}export.html").status_code == 404


@pytest.mark.parametrize(
    ("page", "file"),
    [
        ('<a class="name" href="/x" hx-get="/x">a &lt; b</a>', '<a class="name">a &lt; b</a>'),
        ("<form><p><input>gone</p></form><p>kept</p>", "<p>kept</p>"),
        ('<div class="live-only"><div>gone</div>gone</div><input>kept', "kept"),
        ('<svg><rect x="1"/></svg><br>', '<svg><rect x="1"/></svg><br>'),
        ('<i title="&quot;&gt;"></i>', '<i title="&quot;&gt;"></i>'),
    ],
)
def test_standalone(page, file):
    assert standalone(page) == file
