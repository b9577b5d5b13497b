"""The Overview's answer passes over nothing, and says that nothing is stuck only if it is sure."""

from importlib import import_module

import pytest
from django.apps import apps

from schedviz.scenarios.models import Scenario
from schedviz.scenarios.pages.run.overview.answer import is_in_doubt, pool_effects
from tests.builders import as_yaml, budget, dumped, end_of, node, observed, pod, workload
from tests.priced import CAPACITY_TYPE, catalog, karpenters, node_pool, requiring
from tests.web.test_overview import card

SPOT = {"requirements": [requiring(CAPACITY_TYPE, "spot")]}


def test_a_blocked_action_in_the_tray_is_never_all_clear(browser, finished):
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    never = observed(budget("web", maxUnavailable=0))
    path = finished(as_yaml(node("a"), node("b"), *web, never)).get_absolute_url()
    assert card(browser.get(path), "answer").startswith("Nothing is stuck")
    after = card(browser.get(path, {"try": "drain: {nodes: [a]}"}), "answer")
    assert after.startswith("What is stuck Step 1 Blocked. The drain of a cannot finish")


def test_what_a_tray_strands_comes_before_what_was_stuck(browser, finished):
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    big = workload("Deployment", "big", "99", replicas=5)
    path = finished(as_yaml(node("a"), node("b", unschedulable=True), *web, big)).get_absolute_url()
    page = browser.get(path, {"try": "fail: {nodes: [a]}"})
    assert page.context["rows"][0].row.name == "default/web"


def test_a_notice_leaves_it_unknown_whether_anything_is_stuck(browser, finished):
    run = finished(as_yaml(node("a"), pod("p")))
    run.notices = [{"code": "UnknownField", "text": "A field was not understood."}]
    run.save(update_fields=["notices"])
    answer = card(browser.get(run.get_absolute_url()), "answer")
    assert answer.startswith("Nothing is known to be stuck")


@pytest.mark.parametrize(
    ("fields", "said", "in_doubt"),
    [({}, "no longer allows", False), ({"replicas": 2}, "is static", True)],
)
def test_what_follows_from_a_change_to_node_pools_is_told(fields, said, in_doubt):
    web = dumped(workload("Deployment", "web", "3", replicas=2), "a1", "b1")
    dump = [catalog(), observed(node_pool(**fields)), *karpenters("a1", "b1"), *web]
    summary, _ = end_of(*dump, node_pool(SPOT, **fields))
    assert said in " ".join(row.text for row in pool_effects(summary))
    assert is_in_doubt(summary._replace(notices=[])) == in_doubt


def test_only_installed_examples_lose_the_description_that_repeated_a_subtitle(member):
    old = "Each zone is failed and each node drained, one at a time, and what breaks is ranked."
    for is_example in (True, False):
        Scenario.objects.create(team=member.team, name="a", description=old, is_example=is_example)
    import_module("schedviz.scenarios.migrations.0021_example_descriptions").reword(apps, None)
    descriptions = dict(Scenario.objects.values_list("is_example", "description"))
    assert descriptions[True].startswith("Five nodes")
    assert descriptions[False] == old
