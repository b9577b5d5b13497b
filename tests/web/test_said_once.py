"""The run page says each thing once."""

import html
import re

import pytest
from django.db import connection
from django.template.loader import get_template
from django.test.utils import CaptureQueriesContext

from tests.analysis.test_no_node import event
from tests.builders import (
    EXAMPLES,
    as_yaml,
    budget,
    dumped,
    node,
    observed,
    pod,
    scenario,
    workload,
)
from tests.karpenter_builders import catalog, node_pool, pool_node
from tests.web.test_run_page import listed, part, words


def test_alike_decisions_share_a_line_that_opens(finished, browser):
    bare = (pod(f"job-{i}", 9) for i in range(5))
    run = finished(as_yaml(node("a"), workload("Deployment", "web", 1, replicas=40), *bare))
    with CaptureQueriesContext(connection) as folded:
        page = part(browser, run, "decisions")
    queries = len(folded)
    assert sorted(each.others for each in page.context["page"]) == [3, 4, 35]
    assert "And 35 more pods of Deployment default/web" in words(page.text)
    links = re.findall(r'href="\?(like=\d+)#decisions"', html.unescape(page.text))
    assert sorted(len(listed(browser, run, link)) for link in links) == [4, 5, 36]
    with CaptureQueriesContext(connection) as opened:
        part(browser, run, "decisions", links[0])
    assert len(opened) == queries


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
@pytest.mark.parametrize("step", [{"drain": {"nodes": ["a"]}}, {"reschedule": {}}])
def test_the_headline_counts_a_pod_once(finished, browser, kind, step):
    web = workload(kind, "web", replicas=4)
    run = finished(as_yaml(node("a"), node("b"), web, pod("big", 9), scenario(step)))
    assert run.decisions.count() > 5
    assert browser.get(run.get_absolute_url()).context["headline"] == "1 of 5 pods stays Pending"


def test_a_blocked_step_is_above_what_is_pending(finished, browser):
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    held = (budget("web", maxUnavailable=0), scenario({"drain": {"nodes": ["a"]}}))
    run = finished(as_yaml(node("a"), *web, pod("big", 9), *held))
    text = words(browser.get(run.get_absolute_url()).text)
    assert text.index("cannot finish") < text.index("default/big It is Pending")


def test_workloads_that_are_stuck_alike_are_named_in_an_export(finished, browser):
    gates = [{"name": "hold"}]
    run = finished(as_yaml(node("a"), *(pod(name, schedulingGates=gates) for name in "xyz")))
    text = words(browser.get(f"{run.get_absolute_url()}export.html").text)
    assert "And 2 more that are stuck alike: default/y and default/z" in text


def test_sampling_is_at_the_foot_of_the_page(finished, browser):
    run = finished(as_yaml(*(node(f"n{i}") for i in range(101)), pod("p")))
    for path in ("", "decisions/0/", "export.html"):
        page = browser.get(run.get_absolute_url() + path).text
        assert 'aria-label="Notices"' not in page
        assert page.index("Note: schedviz scores all 101 nodes") > page.index("default/p</")


def test_a_consolidation_lists_its_actions_and_groups_the_nodes_that_stay(finished, browser):
    nodes = (pool_node("k1"), pool_node("k2"), node("a"), node("b"))
    run = finished(as_yaml(catalog(), node_pool(), *nodes, scenario({"consolidate": {}})))
    text = words(browser.get(run.get_absolute_url(), {"tab": "steps"}).text)
    assert "Removed k2, with no pod to move. That saves $146 a month." in text
    assert "Why 2 nodes stay a and b No autoscaler is known to manage it." in text


def test_a_failed_launch_is_quoted_once(finished, browser):
    failure = event("NodeClaim", "general-x7k2p", "InsufficientCapacityError", "none are left")
    dump = map(observed, (node_pool(), pod("x", 5), pod("y", 5)))
    run = finished(as_yaml(catalog(), *dump, failure))
    for path in ("", "?tab=stuck", "export.html"):
        assert browser.get(run.get_absolute_url() + path).text.count("none are left") == 1


def test_new_nodes_are_summed_up_once_and_stand_in_the_order_of_their_numbers(finished, browser):
    run = finished(as_yaml(catalog(), node_pool(), *(pod(f"p{i}", 5) for i in range(10))))
    text = words(browser.get(run.get_absolute_url()).text)
    assert "10 new nodes (" not in text
    launches = words(browser.get(run.get_absolute_url(), {"tab": "cost"}).text)
    assert "New nodes 10 10 × c8 on-demand" in launches
    assert re.findall(r"general-(\d+) Launched", text) == [str(n) for n in range(1, 11)]


def test_no_example_of_a_study_repeats_its_pages_subtitle():
    def phrases(text):
        found = re.findall(r"[a-z]+", text.lower())
        return set(zip(found, found[1:], found[2:], found[3:], strict=False))

    pages = ("sweep", "capacity", "could_go")
    sources = (get_template(f"scenarios/{name}.html").template.source for name in pages)
    subtitles = " ".join(re.search("block method(.*)", each)[1] for each in sources)
    for example in EXAMPLES.iterdir():
        description, is_study, _ = example.read_text().partition("# Study:")
        assert not (is_study and phrases(description) & phrases(subtitles)), example.name
