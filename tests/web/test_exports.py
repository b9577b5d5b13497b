import html
import re

import pytest

import schedviz
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.pages.export.standalone import standalone
from tests.builders import EXAMPLES, as_yaml, node, observed, pod
from tests.web.jobs import execute_part


def words(response):
    body = response.text.partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def assert_stands_alone(response):
    assert response["Content-Disposition"].startswith('attachment; filename="schedviz-')
    live = r"<(script|form|button|input|link|img)\b| (href|src|action|hx-\w+)=|url\(|@import|csrf"
    assert re.findall(live, response.text) == []
    assert "light-dark(" in response.text


@pytest.mark.parametrize("example", sorted(path.name for path in EXAMPLES.glob("*.yaml"))[::4])
def test_an_examples_exports_stand_alone(finished, browser, example):
    run = finished(example)
    export = browser.get(f"{run.get_absolute_url()}export.html")
    assert_stands_alone(export)
    assert export.context["headline"] in words(export)
    for decision in run.decisions.order_by("-index")[:1]:
        export = browser.get(f"{decision.get_absolute_url()}export.html")
        assert_stands_alone(export)
        assert decision.why["headline"] in words(export)


def test_a_pending_pods_export_has_its_nearest_miss_and_any_stored_fixes(finished, browser):
    run = finished(as_yaml(node("a", 1), node("b", 2), pod("p", 3)))
    path = f"{run.decisions.get().get_absolute_url()}export.html"
    before = words(browser.get(path))
    assert "The evidence on b the nearest miss NodeResourcesFit Rejects b" in before
    assert "Fixes, since no search for them had finished" in before
    execute_part(ask_for_fixes(run.revision, "default/p").parts.get().pk)
    assert_stands_alone(after := browser.get(path))
    assert re.search("Fixes that work .* kubectl ", words(after))
    assert "no search" not in words(after)


def test_a_placed_or_running_pods_export_has_its_nodes_arithmetic(finished, browser):
    run = finished(as_yaml(node("a", 2), node("b", 8), pod("old", 1, on="a"), pod("p", 1)))
    for page, node_name in (
        ("decisions/0/", "b the chosen node"),
        ("pods/default/old/", "a where"),
    ):
        page = browser.get(run.get_absolute_url() + page).text
        export = browser.get(re.search(r'href="([^"]+export.html)"', page)[1])
        assert_stands_alone(export)
        assert re.search(f"The evidence on {node_name}.* The arithmetic", words(export))


@pytest.mark.parametrize("others", [[], [node("a")]])
def test_a_pod_that_met_no_node_is_exported_without_evidence(finished, browser, others):
    run = finished(as_yaml(*others, pod("p", schedulingGates=[{"name": "hold"}] * len(others))))
    text = words(browser.get(f"{run.decisions.get().get_absolute_url()}export.html"))
    assert ("default/p is Pending" in text, "evidence" in text) == (True, False)


def test_a_decisions_export_says_how_many_nodes_it_leaves_out(finished, browser):
    run = finished(as_yaml(*(node(f"n{i}", f"{1000 + 100 * i}m") for i in range(60)), pod("p", 1)))
    text = words(browser.get(f"{run.decisions.get().get_absolute_url()}export.html"))
    assert re.search(r"All but the first 25 of the \d\d rows of nodes", text)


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
    run = finished(as_yaml(node("a"), *(pod(f"n{i}/p", "10m") for i in range(300))))
    text = words(browser.get(f"{run.get_absolute_url()}export.html"))
    assert "All but 200 of the 300 decisions" in text
    assert len(re.findall(r"#\d+", text)) == 200
    assert "And 180 more with this cause" in text  # 110 fit, and 10 are listed.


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
