"""The first screen of a run or a cluster, its tabs, and the list of clusters."""

import re
from html import unescape
from types import SimpleNamespace

import pytest

from schedviz.scenarios.models import Run, Scenario
from schedviz.scenarios.pages.cluster import views
from schedviz.scenarios.pages.run.overview.risks import lines_in
from schedviz.scenarios.pages.run.tabs import tab_in
from tests.builders import as_yaml, dumped, node, pod, scenario, workload
from tests.web.cast import browser_of
from tests.web.test_what_if import work

WEB = dumped(workload("Deployment", "web", replicas=1), "a")


def card(response, name):
    found = re.search(rf'class="card {name}-card".*?>(.*?)</section>', response.text, re.DOTALL)
    return " ".join(unescape(re.sub("<[^>]+>", " ", found[1])).split())


@pytest.mark.parametrize(
    ("query", "tab"),
    [
        ({}, "overview"),
        ({"workload": "Deployment shop/web", "at": "3"}, "overview"),
        ({"tab": "nonsense"}, "overview"),
        ({"node": "a"}, "decisions"),
        ({"stage": "Quota"}, "stuck"),
        ({"tab": "steps", "page": "2"}, "steps"),
    ],
)
def test_a_link_from_before_the_tabs_finds_its_own(query, tab):
    assert tab_in(query) == tab


def test_the_worst_comes_first_and_the_rest_is_counted(browser, finished):
    picky = [pod(f"p{n}", nodeSelector={f"key-{'abcd'[n]}": "x"}) for n in range(4)]
    steps = scenario({"cordon": {"nodes": ["a"]}}, expect=[{"pending": {"atMost": 0}}])
    run = finished(as_yaml(node("a"), node("b"), *picky, steps))
    page = browser.get(run.get_absolute_url())
    rows = [each.row for each in page.context["rows"]]
    assert [row.label for row in rows] == ["Not met", "Scheduler", "Scheduler"]
    assert "2 more stuck 1 more under Steps" in card(page, "answer")
    last = run.decisions.filter(pod=rows[1].name).last()
    assert f'href="{last.get_absolute_url()}#fixes"' in page.text
    assert [each.name for each in page.context["tabs"]] == [
        "overview",
        "stuck",
        "steps",
        "decisions",
    ]


def test_risks_are_unknown_until_a_sweep_has_found_them(browser, viewer, finished):
    run = finished(as_yaml(node("a"), *WEB))
    path = run.get_absolute_url()
    assert "is not known yet. Try each of them" in card(browser.get(path), "risks")
    assert "Try each" not in card(browser_of(viewer).get(path), "risks")
    browser.post(f"{path}studies/")
    assert "Sweeping" in card(browser.get(path), "risks")
    work()
    for page in (path, run.revision.cluster.get_absolute_url()):
        assert "High The cluster has no spare node" in card(browser.get(page), "risks")
    # The sweep was of the cluster before this.
    after = browser.get(path, {"try": "fail: {nodes: [a]}"})
    assert "no spare node" not in card(after, "risks")
    assert "There is an outage of Deployment default/web" in card(after, "risks")
    assert "default/web" in card(after, "answer")
    assert 'id="export"' not in after.text


def test_a_large_cluster_with_no_run_shows_its_frame_first(browser, finished, monkeypatch):
    path = finished(as_yaml(node("a"), pod("big", 9))).revision.cluster.get_absolute_url()
    Run.objects.all().delete()
    monkeypatch.setattr(views, "_MOST_TO_WAIT_FOR", 1)
    assert "Loading 1 node and 1 pod" in browser.get(path).text
    loaded = browser.get(path, headers={"HX-Request": "true", "HX-Target": "explorer"})
    for page in (loaded, browser.get(f"{path}?map")):
        assert "default/big It is Pending" in card(page, "answer")


def test_clusters_are_listed_apart_from_the_examples(browser, finished):
    def names(**query):
        return [each.name for each in browser.get("/clusters/", query).context["page"]]

    finished(as_yaml(node("a")), "example")
    Scenario.objects.update(is_example=True)
    assert names() == ["example"]
    run = finished(as_yaml(node("a"), pod("big", 9)), "prod")
    assert (names(), names(show="examples"), names(q="zz")) == (["prod"], ["example"], [])
    listed = browser.get(f"{run.revision.cluster.get_absolute_url()}scenarios/").context["page"]
    assert list(listed) == [run]


def test_a_risk_that_threatens_two_workloads_is_one_line():
    risks = [{"title": "Pool a cannot absorb a node's loss", "text": each} for each in "xy"]
    lines = lines_in(SimpleNamespace(harms=list), risks)
    assert [line.text for line in lines] == ["Pool a cannot absorb a node's loss"]
