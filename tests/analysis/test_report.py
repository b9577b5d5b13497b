import pytest

from schedviz.analysis.report import json_report as report
from schedviz.analysis.report.results import Execution
from schedviz.kube.errors import InputError
from tests.builders import (
    REQUIRED,
    config,
    decision_of,
    enabling,
    initial_state_of,
    node,
    observed,
    outcomes,
    pod,
    report_of,
    scenario,
    term,
    thing,
)


@pytest.mark.parametrize(
    ("objects", "answer"),
    [
        (
            [node("a"), node("b", 8, "16Gi"), pod("p", "2", "4Gi")],
            "b beats a by 25 points, 475 to 450. Its biggest lead is in NodeResourcesFit (+25): LeastAllocated favours the emptier node, and with this pod b would use 25% of its cpu and 25% of its memory, against 50% and 50% on a.",
        ),
        (
            [node("b"), node("a"), pod("p", "2", "4Gi")],
            "a ties with b at 450 points. kube-scheduler would pick any of them; schedviz takes the lowest name.",
        ),
        (
            [node("a", unschedulable=True), node("b"), pod("p")],
            "Only b fits: the other node is cordoned.",
        ),
        (
            [node("a"), node("b"), pod("p", status={"nominatedNodeName": "b"})],
            "It was nominated for b and now fits there, so no other node was scored.",
        ),
        (
            [node("a", 1), node("b", 2), node("c", unschedulable=True), pod("p", "3")],
            "No node fits: each of the 2 nodes that it could otherwise use is too small for 3 cpu, with at most 2 allocatable. Waiting for other pods to leave would not help. The other node is cordoned.",
        ),
        (
            [node("a"), pod("p", schedulingGates=[{"name": "quota"}])],
            "It is held by the scheduling gate quota. The scheduler tries no node, keeps no room and reports nothing until the last gate is removed.",
        ),
        ([pod("p")], "There are no nodes to schedule on."),
    ],
)
def test_answers(objects, answer):
    assert decision_of(*objects)["answer"] == answer


def test_ties_are_counted_in_full_and_listed_up_to_twenty():
    decision = decision_of(*(node(f"n{number:02}") for number in range(30)), pod("p"))
    assert (decision["node"], decision["tiedCount"]) == ("n00", 29)
    assert decision["tiedWith"] == [f"n{number:02}" for number in range(1, 21)]


def test_the_summary_counts_unfinished_pods_at_the_end():
    done = pod("done", "4", on="a", status={"phase": "Succeeded"})
    gated = pod("gated", schedulingGates=[{"name": "g"}])
    found = report_of(node("a"), done, pod("old", on="a"), pod("new"), pod("huge", "9"), gated)
    assert found["summary"] == {"nodes": 1, "running": 2, "pending": 2}
    assert found["pending"] == ["default/gated", "default/huge"]


def test_a_pod_is_tried_again_when_the_pod_that_it_needs_arrives():
    needs_db = pod("web", affinity={"podAffinity": {REQUIRED: [term("db")]}})
    found = report_of(node("a"), needs_db, pod("huge", "9"), pod("db", labels={"app": "db"}))
    assert outcomes(found)[2:] == [("db", "Scheduled", "a"), ("web", "Scheduled", "a")]
    assert [decision["attempt"] for decision in found["decisions"]] == [1, 1, 1, 2]


def test_pod_and_brief_filter_the_output_but_not_the_run():
    objects = [node("a"), pod("first", "3"), pod("second", "3")]
    full, one = report_of(*objects), report_of(*objects, pod="second", brief=True)
    del full["decisions"][1]["nodes"]
    assert one == full | {"decisions": full["decisions"][1:]}


@pytest.mark.parametrize(
    ("name", "message"), [("wbe", "did you mean default/web"), ("odl", "did you mean default/old")]
)
def test_a_pod_with_no_decision_is_refused(name, message):
    with pytest.raises(InputError, match=message):
        report_of(node("a"), pod("old", on="a"), pod("web"), pod=name)


def test_a_full_report_past_the_limit_is_refused_with_the_ways_out(monkeypatch):
    monkeypatch.setattr(report, "MAX_FULL_PAIRS", 3)
    objects = [node("a"), node("b"), pod("p"), pod("q")]
    with pytest.raises(InputError, match="--brief or --pod"):
        report_of(*objects)
    assert len(report_of(*objects, brief=True)["decisions"]) == 2


OWNED = {
    "ownerReferences": [
        {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "gone", "controller": True}
    ]
}
OPERATED = {
    "ownerReferences": [
        {"apiVersion": "tekton.dev/v1", "kind": "TaskRun", "name": "task", "controller": True}
    ]
}
BY_TEAM = term("db") | {"namespaceSelector": {"matchLabels": {"team": "a"}}}


@pytest.mark.parametrize(
    ("extra", "code", "bears_on_the_plain_pod"),
    [
        ([enabling("Mystery")], "UnknownPlugin", True),
        (
            [config(extenders=[{"urlPrefix": "http://127.0.0.1:1", "filterVerb": "f"}])],
            "ExtenderNotCalled",
            True,
        ),
        ([node(f"n{number}") for number in range(100)], "ProductionSamples", True),
        (
            [node("old", status={"nodeInfo": {"kubeletVersion": "v1.23.5-eks"}})],
            "OtherRelease",
            False,
        ),
        ([thing("Deployment", "web")], "WorkloadsNotExpanded", True),
        ([pod("lost", on="gone")], "MissingNode", True),
        ([pod("other", schedulerName="volcano")], "OtherScheduler", False),
        (
            [
                observed(node("b")),
                pod("db", volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "c"}}]),
            ],
            "MissingKind",
            False,
        ),
        (
            [
                pod("owned", on="a", metadata=OPERATED),
                scenario({"delete": {"kind": "Pod", "name": "owned"}}),
            ],
            "PodsNotReplaced",
            False,
        ),
        ([pod("owned", metadata=OWNED)], "MissingOwner", False),
        (
            [pod("near", affinity={"podAntiAffinity": {REQUIRED: [BY_TEAM]}})],
            "MissingNamespace",
            True,
        ),
        ([observed(node("b")), pod("vip", priorityClassName="gold")], "Assumed", True),
    ],
)
def test_what_could_change_a_result_gives_a_notice(extra, code, bears_on_the_plain_pod):
    assert report_of(node("a"), pod("plain"))["notices"] == []
    found = report_of(node("a"), pod("plain"), *extra, pod="plain", brief=True)
    assert [notice["code"] for notice in found["notices"]] == [code]
    assert found["decisions"][0]["notices"] == ([0] if bears_on_the_plain_pod else [])


def test_a_brief_report_packs_no_trace_and_says_what_it_would_with_them():
    running = [pod("low", 3, on="a", priority=1), pod("high", 3, on="b", priority=2)]
    objects = node("a", 4), node("b", 4), *running, pod("urgent", 3, priority=9), pod("small")
    brief = report.Selection(brief=True)
    result, _ = report.execute(initial_state_of(*objects), brief, lambda *sizes: None)
    assert [bool(each.trace) for each in result.decisions] == [True, False]
    execution = Execution(initial_state_of(*objects))
    traced = list(execution)
    assert len(result.decisions[0].trace) < len(traced[0].trace)
    written = b"".join(report.write_report(result.summary, result.decisions, True, {}))
    assert written == b"".join(report.write_report(execution.summary, traced, True, {}))
    assert b'"criterion":"top_priority"' in written
