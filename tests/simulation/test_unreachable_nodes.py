"""Nodes whose kubelet has gone silent. The recorded `dead-node-*` cases hold the controllers' part."""

import pytest

from schedviz.analysis.studies.sweep import Sweep, breaks
from schedviz.kube.errors import InputError
from tests.builders import (
    CREATED,
    budget,
    dumped,
    end_of,
    finished_run_of,
    node,
    observed,
    pod,
    scenario,
    workload,
)

UNREACHABLE = "node.kubernetes.io/unreachable"
AN_HOUR_ON = "2026-01-01T01:00:00Z"
DB = workload("StatefulSet", "db", replicas=2)
WEB = workload("Deployment", "web", replicas=2)
LIVE = [observed(node("a")), observed(node("b"))]


def down(name, ready="Unknown", key=UNREACHABLE):
    taints = [{"key": key, "effect": effect} for effect in ("NoSchedule", "NoExecute")]
    status = {"conditions": [{"type": "Ready", "status": ready}]}
    return observed(node(name, status=status, taints=taints))


def deleted(objects, name, **metadata):
    marks = {"deletionTimestamp": CREATED} | metadata
    return [
        each | {"metadata": each["metadata"] | marks} if each["metadata"]["name"] == name else each
        for each in objects
    ]


def drain(*nodes):
    return {"drain": {"nodes": list(nodes)}}


def taint(text, name="dead"):
    return {"taint": {"nodes": [name], "taint": text}}


def after(objects, *steps):
    summary, pods = end_of(*objects, scenario(*steps))
    places = {name: (each.spec.node_name, each.terminating) for name, each in pods.items()}
    return summary.steps[-1], places


STUCK = [*LIVE, down("dead"), *deleted(dumped(DB, "a", "dead"), "db-1")]


def test_a_drain_hangs_and_says_what_would_free_it():
    step, pods = after(STUCK, drain("dead", "a"))
    assert (step["status"], step["blockedBy"]) == ("Blocked", ["default/db-1"])
    assert "default/db-1 stays Terminating, as dead is unreachable" in step["text"]
    assert "node.kubernetes.io/out-of-service" in step["text"]
    assert pods == {"db-0": ("a", False), "db-1": ("dead", True)}


@pytest.mark.parametrize(
    "step",
    [
        {"fail": {"nodes": ["dead"]}},
        {"delete": {"kind": "Node", "name": "dead"}},
        {"delete": {"kind": "Pod", "name": "db-1", "force": True}},
        taint("node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"),
        taint("node.kubernetes.io/out-of-service:NoSchedule"),
        taint(f"{UNREACHABLE}-"),
    ],
    ids=str,
)
@pytest.mark.parametrize("kinds", [("Node", "Pod"), ("Node", "Pod", "StatefulSet")], ids=len)
def test_what_frees_a_stuck_pod(step, kinds):
    outcome, pods = after([each for each in STUCK if each["kind"] in kinds], step)
    assert outcome["status"] == "Done"
    assert pods["db-1"] == ("b", False)


@pytest.mark.parametrize(
    "step",
    [
        {"delete": {"kind": "Pod", "name": "db-1"}},
        {"restart": {"kind": "StatefulSet", "name": "db"}},
    ],
    ids=str,
)
def test_what_is_blocked_by_a_stuck_pod(step):
    outcome, pods = after(STUCK, step)
    assert outcome["status"] == "Blocked"
    assert "default/db-1 stays Terminating" in outcome["text"]
    assert pods == {"db-0": ("a", False), "db-1": ("dead", True)}


@pytest.mark.parametrize(
    ("policy", "status"), [("Failed", "Blocked"), ("TerminatingOrFailed", "Done")]
)
def test_force_does_not_free_a_pod_that_its_job_waits_for(policy, status):
    job = dumped(workload("Job", "sum", podReplacementPolicy=policy), "dead")
    step = {"delete": {"kind": "Pod", "name": "sum-0", "force": True}}
    outcome, pods = after([*LIVE, down("dead"), *job], step)
    assert outcome["status"] == status
    assert "force" not in outcome["text"]
    assert list(pods.values()) == [("dead", True) if status == "Blocked" else ("a", False)]


def test_only_a_pod_is_deleted_with_force():
    with pytest.raises(InputError, match="only a Pod"):
        after(STUCK, {"delete": {"kind": "Node", "name": "dead", "force": True}})


def test_a_node_that_goes_dark_is_an_outage_even_for_pods_that_tolerate_it():
    patient = workload("Deployment", "web", pod_spec={"tolerations": [{"operator": "Exists"}]})
    step, pods = after([*LIVE, *dumped(patient, "a")], taint(f"{UNREACHABLE}:NoExecute", "a"))
    assert pods == {"web-old-0": ("a", False)}
    assert [(each["lowestReady"], each["outage"]) for each in step["workloads"]] == [(0, True)]


def test_a_node_that_goes_dark_stalls_its_statefulset_and_loses_its_bare_pod():
    objects = [*LIVE, *dumped(DB, "b", "a"), pod("bare", on="a")]
    step, _ = after(objects, taint(f"{UNREACHABLE}:NoExecute", "a"))
    assert (step["stalled"], step["gone"]) == (["StatefulSet default/db"], ["default/bare"])


def test_a_stale_ready_condition_does_not_count():
    step, _ = after([*LIVE, down("dead"), *dumped(WEB, "a", "dead")], drain("a"))
    assert [(each["readyBefore"], each["outage"]) for each in step["workloads"]] == [(1, True)]


@pytest.mark.parametrize(
    ("ready", "key", "left"),
    [("Unknown", UNREACHABLE, 1), ("False", "node.kubernetes.io/not-ready", 0)],
)
def test_a_drain_outlasts_the_toleration_of_a_pod_that_keeps_its_budget_short(ready, key, left):
    healthy = dumped(WEB, "a", "dead")
    unready = dumped(WEB, "a", "dead", ready=False)
    objects = [*LIVE, down("dead", ready, key), *healthy[:2], *unready[2:]]
    step, pods = after([*objects, budget("web", minAvailable=1)], drain("a"))
    assert step["status"] == "Done"
    assert sorted(pods.values()) == [("b", False)] * 2 + [("dead", True)] * left


def later(objects):
    """With something that shows the dump to have been taken an hour after the deletion."""
    return [
        *objects,
        node("z", cpu=0) | {"metadata": {"name": "z", "creationTimestamp": AN_HOUR_ON}},
    ]


@pytest.mark.parametrize("is_overdue", [True, False])
def test_a_not_ready_node_keeps_a_pod_only_if_the_dump_shows_that(is_overdue):
    sick = down("dead", "False", "node.kubernetes.io/not-ready")
    objects = [*LIVE, sick, *deleted(dumped(DB, "a", "dead"), "db-1")]
    summary, _ = end_of(*(later(objects) if is_overdue else objects), scenario(drain("dead")))
    assert summary.steps[0]["status"] == ("Blocked" if is_overdue else "Done")
    assert any("NotReady" in notice["text"] for notice in summary.notices)
    _, pods = after(later(objects), taint("node.kubernetes.io/out-of-service:NoSchedule"))
    assert pods["db-1"] == ("b", False)


@pytest.mark.parametrize("phase", ["Running", "Failed"])
def test_an_overdue_finalizer_holds_a_pod_against_force_until_it_is_removed(phase):
    *others, held = deleted(dumped(DB, "b", "a"), "db-1", finalizers=["example.com/backup"])
    objects = later([*LIVE, *others, held | {"status": {"phase": phase}}])
    reference = {"kind": "Pod", "name": "db-1"}
    for step in (drain("a"), {"delete": reference | {"force": True}}):
        outcome, _ = after(objects, step)
        assert outcome["status"] == "Blocked"
        assert "until the finalizer example.com/backup is removed" in outcome["text"]
    patch = {"patch": reference | {"merge": {"metadata": {"finalizers": None}}}}
    assert after(objects, patch, drain("a"))[0]["status"] == "Done"


def test_a_sweep_blames_only_the_dead_node():
    parallel = workload("StatefulSet", "db", replicas=3, podManagementPolicy="Parallel")
    objects = [*LIVE, down("dead"), *deleted(dumped(parallel, "dead", "a", "b"), "db-0")]
    sweep = Sweep(finished_run_of(*objects))
    assert [trial.target for trial in sweep.trials if breaks(sweep.attempt(trial))] == ["dead"]
