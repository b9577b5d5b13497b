"""An answer leads with what no waiting would cure, and says what holds the room."""

import pytest

from tests.builders import (
    REQUIRED,
    codes,
    container,
    end_of,
    node,
    pod,
    report_of,
    scenario,
    workload,
)

GPU, SLICE = "nvidia.com/gpu", "nvidia.com/mig-1g.5gb"
TAINT = {"key": "team", "value": "ml", "effect": "NoSchedule"}
DAEMON = {
    "ownerReferences": [
        {"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "logs", "controller": True}
    ]
}


def decision(*objects, **options):
    decisions = report_of(*objects, **options)["decisions"]
    return next(each for each in decisions if each["pod"] == "default/p")


def offering(name, extra, **options):
    allocatable = {"cpu": 4, "memory": "8Gi", "pods": 110} | extra
    return node(name, status={"allocatable": allocatable}, **options)


def asking(name, cpu, gpus, **options):
    resources = {"requests": {"cpu": cpu}, "limits": {GPU: gpus}}
    return pod(name, containers=[container(resources=resources)], **options)


def daemon_for(name, cpu):
    named = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [name]}]}
    affinity = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [named]}}}
    return pod("p", cpu, metadata=DAEMON, affinity=affinity)


def resizing(running, wanted, reason=None):
    given = {"cpu": running}
    status = {
        "phase": "Running",
        "conditions": [{"type": "PodResizePending", "status": "True", "reason": reason}]
        * bool(reason),
        "containerStatuses": [
            {"name": "main", "allocatedResources": given, "resources": {"requests": given}}
        ],
    }
    return pod("cache", wanted, on="a", status=status)


FULL = [pod(f"on-{name}", "3", on=name) for name in "ab"]


@pytest.mark.parametrize(
    ("objects", "cause", "headline"),
    [
        (
            [node("a"), node("b"), *FULL, pod("p", "2", "9Gi")],
            "Too large (memory)",
            "each one is too small for 9Gi memory, with at most 8Gi allocatable",
        ),
        (
            [node("a", unschedulable=True), node("b", unschedulable=True), pod("p", "2", "9Gi")],
            "Too large (memory)",
            "each one is too small for 9Gi memory",
        ),
        (
            # No one resource is too large for every node, but one or the other is.
            [node("a", 8), node("b", 4, "64Gi"), *FULL, pod("p", "6", "9Gi")],
            "Too large (cpu) + Too large (memory)",
            "the only node large enough for its cpu, a, is too small for 9Gi memory",
        ),
        (
            [node("a"), node("b", 4, "64Gi", taints=[TAINT]), *FULL, pod("p", "2", "9Gi")],
            "Taint + Too large (memory)",
            "the only node that it could otherwise use, a, is too small for 9Gi memory",
        ),
        (
            [node("a"), node("b", 4, "64Gi"), *FULL, pod("p", "2", "9Gi")],
            "Too little cpu",
            "the only node large enough for its memory, b, has less than 2 cpu free",
        ),
        (
            [
                node("a"),
                node("b"),
                *(pod(f"logs-{name}", "1", on=name, metadata=DAEMON) for name in "ab"),
                pod("p", "3500m"),
            ],
            "Too large (cpu)",
            "each one is too small for 3500m cpu beside DaemonSet pods",
        ),
        (
            [node("a"), offering("b", {GPU: 1}), FULL[1], asking("p", 2, 1)],
            f"No {GPU} + Too little cpu",
            f"a would take it, but has no {GPU}",
        ),
        (
            [node("a"), offering("b", {GPU: 1}), asking("x", 3, 1, on="b"), asking("p", 2, 1)],
            f"Too little {GPU}",
            f"the only node with {GPU}, b, has less than 1 {GPU} free",
        ),
        (
            [node("a"), offering("b", {GPU: 0, SLICE: 7}), *FULL, asking("p", 2, 1)],
            f"No {GPU}",
            f"none has any {GPU}, though b offers {SLICE}",
        ),
        (
            [node("a"), offering("b", {GPU: 1}, taints=[TAINT]), asking("p", 1, 1)],
            f"No {GPU} + Taint",
            f"the only node with {GPU}, b, has the untolerated taint team=ml:NoSchedule",
        ),
    ],
)
def test_what_no_waiting_would_cure_comes_first(objects, cause, headline):
    found = decision(*objects)
    assert found["why"]["headline"].startswith(f"No node fits: {headline}")
    assert sorted(found["cause"].split(" + ")) == sorted(cause.split(" + "))
    assert "fragmented" not in found["answer"]


def test_a_sibling_is_named_though_another_node_has_the_real_thing():
    nodes = [node("a"), offering("b", {GPU: 1}), offering("c", {SLICE: 7})]
    found = decision(*nodes, asking("x", 1, 1, on="b"), asking("p", 1, 1))
    assert f"c offers 7 {SLICE} instead." in found["answer"]
    assert [each["node"] for each in found["why"]["nearest"]] == ["b", "c", "a"]


def test_a_daemon_set_pod_is_told_of_its_own_node_alone():
    nodes = [node("a"), node("b", taints=[TAINT]), node("c", 1), node("d")]
    found = decision(*nodes, FULL[0], daemon_for("a", "2"))
    assert found["answer"] == (
        "This DaemonSet pod can run only on a, which has less than 2 cpu free. a has 1 free, "
        "1 short. No other node can take it, and no new node would help."
    )
    assert [each["node"] for each in found["why"]["nearest"]] == ["a"]
    assert [each["nodeCount"] for each in found["why"]["constraints"]] == [3, 1]


@pytest.mark.parametrize(
    ("name", "end"), [("a", "and fits there"), ("gone", "which is not in the cluster")]
)
def test_a_daemon_set_pod_that_fits_or_has_no_node(name, end):
    headline = decision(node("a"), node("b"), daemon_for(name, "1"))["why"]["headline"]
    assert headline == f"This DaemonSet pod can run only on {name}, {end}."


def test_no_autoscaler_is_blamed_for_a_daemon_set_pod():
    nodes = [node(name, labels={"karpenter.sh/nodepool": "main"}) for name in "ab"]
    objects = [*nodes, *FULL, workload("DaemonSet", "logs", "2")]
    assert "NodeAutoscaler" not in codes(end_of(*objects)[0])
    [stuck] = report_of(*objects, scenario(nodePools=[{"like": "a", "max": 2}]))["stuck"]
    assert stuck["stage"] == "Scheduler"
    assert "This DaemonSet pod can run only on a" in stuck["text"]
    assert "No node is added" not in stuck["text"]


@pytest.mark.parametrize(
    ("holder", "named", "told"),
    [
        (
            resizing("1", "3", "Deferred"),
            "the deferred resize of default/cache",
            "default/cache runs with 1 cpu, but its deferred resize to 3 already counts",
        ),
        (
            resizing("3", "1"),
            "the unfinished resize of default/cache",
            "default/cache runs with 3 cpu, but its unfinished resize to 1 has yet to free any",
        ),
        (
            pod("old", "3", on="a", metadata={"deletionTimestamp": "2025-01-01T00:00:00Z"}),
            "the terminating pod default/old",
            "default/old is terminating, and holds 3 cpu until it is gone",
        ),
        (
            pod("next", "3", status={"nominatedNodeName": "a"}),
            "the nominated pod default/next",
            "default/next is nominated, so 3 cpu is kept for it",
        ),
    ],
)
def test_room_that_is_held_in_passing_is_named_on_any_node(holder, named, told):
    roomier = [node("b"), pod("x", "2500m", on="b")]
    found = decision(node("a"), *roomier, pod("p", "2"), holder, pod="p", node="a")
    assert found["why"]["headline"].endswith(f"and {named} holds room on a.")
    assert f"On a, {told}. Otherwise a would have enough cpu free." in found["answer"]
    assert told in found["whyNot"]["blockers"][0]["text"]


def test_a_resize_that_makes_no_difference_is_no_headline():
    found = decision(node("a"), resizing("3", "3500m", "Deferred"), pod("p", "2"))
    assert found["why"]["headline"] == "The only node, a, has less than 2000m cpu free."
    assert "deferred resize to 3500m" in found["answer"]
    assert "Otherwise" not in found["answer"]


def test_an_infeasible_resize_holds_nothing():
    assert (
        "resize"
        not in decision(node("a"), resizing("3", "9", "Infeasible"), pod("p", "2"))["answer"]
    )


def test_a_long_selector_is_left_to_the_details():
    tests = [{"key": "pool", "operator": "In", "values": [f"p{n}" for n in range(40)]}]
    affinity = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": tests}]}}}
    found = decision(node("a"), node("b"), pod("p", affinity=affinity))
    assert len(found["why"]["headline"].split()) <= 28
    assert "pool in (p0" in found["answer"]
