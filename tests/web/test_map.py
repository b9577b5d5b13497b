"""The map as a control: what can be chosen, what a choice shows, and before and after."""

import re

import pytest
from django.http import QueryDict
from django.urls import reverse

from schedviz.analysis.explorer.playthrough import Playthrough
from schedviz.analysis.playback.difference import Difference, End
from schedviz.analysis.playback.labelled_nodes import LabelledNodes, NodeSearch
from schedviz.analysis.playback.pod_directory import PodDirectory
from schedviz.kube.objects import BETA_ZONE_LABEL
from schedviz.scenarios.pages.explorer.choice import Choice
from schedviz.scenarios.pages.map.changes import changes_context
from schedviz.scenarios.pages.map.options import MapOptions
from tests.builders import (
    ZONE,
    as_yaml,
    dumped,
    initial_state_of,
    node,
    pod,
    scenario,
    workload,
    zoned,
)
from tests.web.test_run_page import part, section, words

NAMES = ["node-1", "node-2", "node-10", "gpu-1"]
LABELS = [
    {"zone": "a", "pool": "x"},
    {"zone": "b", "pool": "x"},
    {"zone": "c", "pool": "y"},
    {"zone": "a", "agentpool": "y"},
]
KNOWN = LabelledNodes(NAMES, LABELS, ["cpu"], [[1]] * 4)


def ending(*objects):
    return Playthrough.of(initial_state_of(*objects)).ending()


def moves(before, after):
    ends = (ending(*before), ending(*after))
    sides = (End(e.reader, e.summary.pending, PodDirectory(e.placement).owners) for e in ends)
    return [
        (line["title"], line["counts"], line["stranded"], line["pending"], line["came"]["text"])
        for line in changes_context(Difference(*sides))["moves"]
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("node-1, node-2", ["node-1", "node-2"]),
        ("NODE-2 gpu", ["gpu-1", "node-2"]),
        ("node-", ["node-1", "node-2", "node-10"]),
        ("zone=a,zone = b", ["gpu-1", "node-1", "node-2"]),
        ("node zone=a", ["node-1"]),
        ("node pool=y", ["gpu-1", "node-10"]),
    ],
)
def test_find_takes_any_name_and_every_label(text, found):
    assert [NAMES[each] for each in KNOWN.matching(NodeSearch.read(text))] == found


@pytest.mark.parametrize(
    ("query", "nodes", "selector"),
    [
        ("pick=node-2&pick=gone&pick=node-2", [1], ""),
        ("pick=node-2&group=zone=a", [3, 0], "zone=a"),
        ("group=zone=b&group=zone=c", [1, 2], "zone in (b,c)"),
        ("group=node pool=x", [0, 1], "pool=x"),
        ("group=node pool=y", [3, 2], ""),
        ("group=gpu,zone=a", [3], ""),
    ],
)
def test_a_group_has_a_selector_only_if_that_finds_just_its_nodes(query, nodes, selector):
    choice = Choice.read(QueryDict(query))
    assert (choice.nodes(KNOWN), choice.selector(KNOWN)) == (nodes, selector)


@pytest.mark.parametrize(("with_gpus", "fill"), [(1, "memory"), (2, "example.com/gpu")])
def test_the_defaults_say_something_about_most_nodes(with_gpus, fill):
    nodes = [node(name, labels={BETA_ZONE_LABEL: "old"}) for name in "abc"]
    for each in nodes[:with_gpus]:
        each["status"]["allocatable"]["example.com/gpu"] = 1
    trainer = pod("trainer", memory="4Gi")
    trainer["spec"]["containers"][0]["resources"]["limits"] = {"example.com/gpu": 1}
    options = MapOptions(ending(*nodes, trainer).reader, QueryDict())
    assert (options.fill, options.by) == (fill, BETA_ZONE_LABEL)


def test_what_moved_tells_the_stranded_from_the_moved_the_gone_and_the_new():
    cluster = [
        *zoned("a1", "b1"),
        *dumped(workload("Deployment", "web", 1.5, replicas=3), "a1", "a1", "b1"),
        pod("bare", on="a1"),
    ]
    steps = scenario({"fail": {"nodes": ["a1"]}})
    assert moves(cluster, [*cluster, steps, pod("huge", 9)]) == [
        ("default/web", "1 moved", 1, 0, "b1"),
        ("default/huge", "", 0, 1, ""),
        ("default/bare", "1 gone", 0, 0, ""),
    ]


def test_one_replica_stands_for_another_unless_it_was_evicted():
    web = workload("Deployment", "web", replicas=2)
    nodes = zoned("a1", "b1")
    cluster = [*nodes, *dumped(web, "a1", "b1")]
    assert moves(cluster, [*nodes, *dumped(web, "b1", "a1")]) == []
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    assert moves(cluster, [*cluster, restart]) == [("default/web", "2 replaced", 0, 0, "a1, b1")]


def test_a_chosen_pod_or_workload_colours_the_nodes_in_the_run_and_after_a_tray(finished, browser):
    tainted = node("c1", taints=[{"key": "k", "effect": "NoSchedule"}])
    web = dumped(workload("Deployment", "web", 2, replicas=1), "a1")
    run = finished(as_yaml(*zoned("a1", "b1"), node("d1", 1), tainted, *web, pod("p", 1.5)))

    def shown(query):
        return words(part(browser, run, "map", query).text)

    decided = shown("pod=default/p&pick=c1")
    assert re.search(r"Fits, with \d+ to \d+ points 2 nodes", decided)
    assert "Rejected by TaintToleration 1 node NodeResourcesFit 1 node" in decided
    assert "c1 is ruled out by TaintToleration" in decided

    tray = "try=cordon: {nodes: [b1]}"
    judged_again = shown(f"{tray}&pod=default/p&pick=a1")
    assert "b1 Cordoned Its node Rejected by NodeUnschedulable" in judged_again
    assert re.search(r"a1 Fits.* On a1", judged_again)

    assert "a1 1 of its pods" in shown("workload=Deployment default/web")
    assert "There is no such pod" in shown("pod=default/nobody")
    found = part(browser, run, "found", f"{tray}&find=WEB")
    assert "default/web Deployment, 1 pod" in words(found.text)
    assert all("try=cordon" in link for link in re.findall(r'href="([^"]+)"', found.text))


def test_a_tray_and_a_comparison_show_the_same_before_and_after(finished, browser):
    cluster = *zoned("a1", "b1"), *dumped(workload("Deployment", "web", replicas=1), "a1")
    before = finished(as_yaml(*cluster))
    after = finished(as_yaml(*cluster, scenario({"fail": {"zone": "zone-a"}})))
    query = f"try=fail: {{zone: zone-a}}&nodes=1&group={ZONE}=zone-z"
    tray = part(browser, before, "map", query).text
    comparison = section(browser.get(reverse("comparison", args=[after.pk, before.pk])), "map")
    for page in (tray, comparison):
        assert "a1 Lost No cpu 0 pods, 1 removed" in words(page)
        assert "What moved default/web 1 moved a1 → b1" in words(page)
    assert re.findall(r'type="hidden" name="(\w+)"', tray) == ["try", "group"]
    assert "Lost" not in words(part(browser, before, "map", f"{query}&at=0").text)
