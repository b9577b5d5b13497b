"""A kubelet's admission of pods that name their node. The expectations come from its source."""

import pytest

from tests.builders import (
    container,
    dumped,
    finished_run_of,
    node,
    observed,
    pod,
    scenario,
    workload,
)

PORT = {"containers": [container(ports=[{"containerPort": 80, "hostPort": 80}])]}
CRITICAL = {"priorityClassName": "system-node-critical"}


def pinned(cpu="100m", replicas=1, on="a", **spec):
    return workload("Deployment", "web", cpu, {"nodeName": on} | spec, replicas=replicas)


def asking(resource):
    return {"containers": [container(resources={"limits": {resource: 2}})]}


def run(*objects):
    simulation = finished_run_of(*objects).ended
    store = simulation.state.store
    running = sorted(
        each.name for name in store.snapshot.nodes.names for each in store.pods_on(name)
    )
    return simulation, list(store.kubelets.rejected.values()), running


def under(pressure):
    return node("a", status={"conditions": [{"type": pressure, "status": "True"}]})


def tainted(effect):
    return node("a", taints=[{"key": "k", "effect": effect}])


def with_room(**resources):
    return node("a", status={"allocatable": {"cpu": 4, "memory": "1Gi", "pods": 9} | resources})


def test_the_pod_that_does_not_fit_is_left_as_a_kubelet_leaves_it():
    simulation, [failed], running = run(node("a"), scenario({"apply": [pinned("1500m", 5)]}))
    assert len(running) == 2
    assert (failed.spec.node_name, failed.status.phase) == ("a", "Failed")
    assert failed.status.reason == "OutOfcpu"
    assert failed.status.message == (
        "Pod was rejected: Node didn't have enough resource: cpu, requested: 1500, used: 3000, "
        "capacity: 4000"
    )
    [step] = simulation.steps
    assert step["status"] == "Blocked"
    assert "nodeName" in step["text"]
    assert "OutOfcpu" in step["text"]


@pytest.mark.parametrize(
    ("machine", "manifest", "reason"),
    [
        (node("a", memory="32Mi"), pinned(), "OutOfmemory"),
        (with_room(pods=1), pinned(3, replicas=2), "OutOfpods"),
        (with_room(**{"x.io/gpu": 1}), pinned(**asking("x.io/gpu")), "OutOfx.io/gpu"),
        (node("a"), pinned(**asking("x.io/gpu")), None),
        (node("a"), pinned(nodeSelector={"disk": "ssd"}), "NodeAffinity"),
        (node("a"), pinned(replicas=2, **PORT), "NodePorts"),
        (tainted("NoExecute"), pinned(), "TaintToleration"),
        (tainted("NoSchedule"), pinned(), None),
        (node("a", unschedulable=True), pinned(), None),
        (node("a"), pinned(os={"name": "windows"}), "PodOSNotSupported"),
        (under("DiskPressure"), pinned(), "Evicted"),
        (under("DiskPressure"), pinned(**CRITICAL), None),
        (under("MemoryPressure"), pinned(), None),
        (under("MemoryPressure"), pinned(containers=[container()]), "Evicted"),
        (node("a"), pinned(5, **CRITICAL), "UnexpectedAdmissionError"),
        (node("a"), pinned(on="typo"), "DeletionByPodGC"),
    ],
)
def test_reasons(machine, manifest, reason):
    _, rejected, running = run(machine, manifest)
    assert [each.status.reason for each in rejected] == ([reason] if reason else [])
    assert len(running) == manifest["spec"]["replicas"] - bool(reason)


def test_a_critical_pod_kills_the_least_protected_that_suffice():
    fixed = [container(resources={"limits": {"cpu": 1, "memory": "1Gi"}})]
    others = [
        pod("guaranteed", on="a", containers=fixed),
        pod("large", 2, on="a"),
        pod("small", 1, on="a"),
        pod("idle", None, None, on="a"),
    ]
    _, rejected, running = run(
        node("a"), *others, scenario({"apply": [pod("vital", 1, on="a", **CRITICAL)]})
    )
    assert (rejected, running) == ([], ["guaranteed", "idle", "large", "vital"])


@pytest.mark.parametrize(
    ("step", "left"),
    [
        ({"delete": {"kind": "Pod", "name": "hog"}}, "web"),
        ({"scale": {"kind": "Deployment", "name": "web", "replicas": 0}}, "hog"),
        ({"delete": {"kind": "Deployment", "name": "web"}}, "hog"),
    ],
    ids=str,
)
def test_a_step_ends_the_rejection(step, left):
    objects = [node("a"), pod("hog", 3, on="a"), pinned(2)]
    assert len(run(*objects)[1]) == 1
    _, rejected, running = run(*objects, scenario(step))
    assert (rejected, [name[:3] for name in running]) == ([], [left])


def test_retries_keep_one_rejected_pod():
    steps = [{"cordon": {"nodes": ["a"]}}, {"uncordon": {"nodes": ["a"]}}]
    simulation, rejected, _ = run(node("a"), pinned(5), scenario(*steps))
    assert len(rejected) == 1
    assert [step["status"] for step in simulation.steps] == ["Done", "Done"]


def test_a_surge_pod_needs_room_on_the_named_node():
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    simulation, [failed], running = run(node("a"), node("b"), *dumped(pinned(3), "a"), restart)
    assert (failed.status.reason, running) == ("OutOfcpu", ["web-old-0"])
    assert simulation.steps[0]["status"] == "Blocked"


@pytest.mark.parametrize(
    ("machine", "reasons"), [(node("a"), []), (observed(node("a")), ["OutOfcpu"])]
)
def test_an_authored_pod_is_new_only_to_an_observed_node(machine, reasons):
    _, rejected, running = run(machine, pod("first", 3, on="a"), pod("second", 3, on="a"))
    assert [each.status.reason for each in rejected] == reasons
    assert running == ["first", "second"][: 2 - len(reasons)]


@pytest.mark.parametrize("on", ["a", "typo"])
def test_a_rejected_bare_pod_blocks_its_step_and_stays_until_deleted(on):
    apply = {"apply": [pod("big", 5, on=on)]}
    simulation, [failed], _ = run(node("a"), scenario(apply))
    assert (failed.name, simulation.steps[0]["status"]) == ("big", "Blocked")
    assert run(node("a"), scenario(apply, {"delete": {"kind": "Pod", "name": "big"}}))[1] == []
