import pytest

from tests.builders import (
    HOST,
    ZONE,
    dumped,
    finished_run_of,
    node,
    report_of,
    scenario,
    term,
    workload,
)

NODES = [
    node("a1", labels={ZONE: "zone-a"}),
    node("a2", cpu=16, labels={ZONE: "zone-a"}),
]
DRAIN = scenario({"drain": {"nodes": ["a1"]}})


def rule(kind, app, key):
    return {
        "affinity": {kind: {"requiredDuringSchedulingIgnoredDuringExecution": [term(app, key)]}}
    }


def one(name="web", kind="Deployment", on="a1", **pod_spec):
    return dumped(workload(kind, name, replicas=1, pod_spec=pod_spec), on)


@pytest.mark.parametrize(
    ("objects", "nodes"),
    [
        (one(**rule("podAntiAffinity", "web", ZONE)), [None, "a2"]),
        (one(**rule("podAntiAffinity", "web", HOST)), ["a2"]),
        (one(kind="StatefulSet", **rule("podAntiAffinity", "web", ZONE)), ["a2"]),
        (one(**rule("podAffinity", "web", HOST)), [None, "a2"]),
    ],
)
def test_a_replacement_is_first_tried_beside_the_terminating_pod(objects, nodes):
    report = report_of(*NODES, *objects, DRAIN)
    assert [each["node"] for each in report["decisions"]] == nodes
    [step] = report["steps"]
    assert (step["status"], len(step["evicted"])) == ("Done", 1)
    assert [(each["lowestReady"], each["readyAfter"]) for each in step["workloads"]] == [(0, 1)]


def test_a_pod_that_tolerates_the_cordon_finds_its_own_port_taken():
    spec = {"tolerations": [{"operator": "Exists"}], "nodeSelector": {HOST: "a1"}}
    spec["containers"] = [{"name": "main", "ports": [{"containerPort": 80, "hostPort": 80}]}]
    decisions = report_of(*NODES, *one(**spec), DRAIN)["decisions"]
    assert [each["node"] for each in decisions] == [None, "a1"]
    assert "didn't have free ports" in decisions[0]["message"]


def test_a_job_counts_a_terminating_pod_as_one_failure():
    job = workload("Job", "batch", pod_spec=rule("podAntiAffinity", "batch", ZONE), backoffLimit=1)
    state = finished_run_of(*NODES, *dumped(job, "a1"), DRAIN).ended.state
    assert (len(state.store.pods_on("a1")), len(state.store.pods_on("a2"))) == (0, 1)


def test_a_roll_tells_that_wait_from_one_for_a_node():
    objects = (*NODES, *one(**rule("podAntiAffinity", "web", ZONE)))
    [step] = report_of(*objects, scenario({"replaceNodes": {"nodes": ["a1"]}}))["steps"]
    assert step["roll"]["pendingBriefly"] == step["roll"]["pendingOnTheWay"] != []
    assert "is Pending until an evicted pod has stopped." in step["text"]
    assert "new node comes" not in step["text"]
