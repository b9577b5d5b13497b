"""What the recordings do not show: the criterion, the reasons for other nodes, and retries."""

import pytest

from schedviz.analysis.explain.preemption import obstacles
from schedviz.analysis.report.results import Execution
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from tests.builders import (
    CREATED,
    config,
    decision_of,
    initial_state_of,
    node,
    observed,
    outcomes,
    pod,
    report_of,
    thing,
)

URGENT = observed(pod("urgent", "4", priority=1000))


def victim(name, cpu="4", priority=0, day=1, **fields):
    status = {"startTime": f"2026-01-{day:02}T00:00:00Z"} | fields.pop("status", {})
    return observed(
        pod(
            name,
            cpu,
            on=name[0],
            labels={"app": name[0]},
            status=status,
            priority=priority,
            **fields,
        )
    )


def budget(app, allowed):
    spec = {"selector": {"matchLabels": {"app": app}}}
    return thing("PodDisruptionBudget", app, spec=spec, status={"disruptionsAllowed": allowed})


@pytest.mark.parametrize(
    ("others", "criterion", "chosen"),
    [
        ([victim("a1"), victim("b1", priority=9), budget("a", 0)], "violations", "b"),
        ([victim("a1", priority=9), victim("b1")], "top_priority", "b"),
        (
            [
                victim("a1", "2", 5),
                victim("a2", "2", 4),
                victim("b1", "2", 5),
                victim("b2", "2", 3),
            ],
            "priority_sum",
            "b",
        ),
        ([victim("a1", "2"), victim("a2", "2"), victim("b1")], "victims", "b"),
        ([victim("a1", day=1), victim("b1", day=2)], "started", "b"),
        ([victim("a1"), victim("b1")], "tie", "a"),
        ([victim("a1", priority=1000), victim("b1")], "only", "b"),
    ],
)
def test_the_criterion_that_chose_is_reported(others, criterion, chosen):
    decision = decision_of(node("a"), node("b"), *others, URGENT)
    assert (decision["preemption"]["criterion"], decision["node"]) == (criterion, chosen)


def test_each_other_node_has_one_reason_why_eviction_does_not_help():
    nodes = [node("a", unschedulable=True), node("b"), node("c"), node("d")]
    pods = [victim("b1", priority=1000), victim("c1", "1", 1000), victim("c2", "3"), victim("d1")]
    [decision] = Execution(initial_state_of(*nodes, *pods, URGENT))
    found = obstacles(TRACE_FORMAT.unpack(decision.trace).preemption, decision.roster.nodes)
    assert [(each.examples, each.text) for each in found] == [
        ("a", "There is a cordon, and the scheduler does not evict for that."),
        ("b", "No pod there has a lower priority, so none may be evicted."),
        ("c", "With every pod of lower priority gone, there is still too little free cpu."),
    ]


def test_a_nominee_waits_for_its_victim_to_terminate_and_keeps_the_room():
    preempted = {"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}
    leaving = victim(
        "a1", "2", metadata={"deletionTimestamp": CREATED}, status={"conditions": [preempted]}
    )
    nominee = URGENT | {"status": {"nominatedNodeName": "a"}}
    report = report_of(node("a"), leaving, nominee, pod("small", "1"))
    assert outcomes(report) == [("urgent", "Unschedulable", None), ("small", "Unschedulable", None)]
    assert report["decisions"][0]["answer"].endswith(
        "preempted on a, and waits for default/a1 to terminate."
    )


def test_room_left_over_by_an_eviction_wakes_a_pod_that_may_not_preempt():
    polite = observed(pod("polite", "1", priority=2000, preemptionPolicy="Never"))
    report = report_of(node("a"), victim("a1"), polite, observed(pod("rude", "2", priority=5)))
    assert outcomes(report) == [
        ("polite", "Unschedulable", None),
        ("rude", "Preempted", "a"),
        ("polite", "Scheduled", "a"),
    ]
    assert report["decisions"][2]["wokenBy"] == {
        "event": "default/a1 was evicted from a",
        "plugin": "NodeResourcesFit",
    }
    assert (report["summary"]["running"], report["pending"]) == (2, [])


def test_the_sample_size_follows_the_arguments():
    args = {"minCandidateNodesPercentage": 50, "minCandidateNodesAbsolute": 1}
    cluster = [each for name in "abcd" for each in (node(name), victim(f"{name}1"))]
    profile = config({"pluginConfig": [{"name": "DefaultPreemption", "args": args}]})
    [decision] = Execution(initial_state_of(*cluster, profile, URGENT))
    preemption = TRACE_FORMAT.unpack(decision.trace).preemption
    assert (preemption.sample_size, len(preemption.candidates.nodes)) == (2, 4)
