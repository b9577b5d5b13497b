"""The pods of controllers that schedviz does not play, and what is uncertain about them."""

import pytest

from schedviz.analysis.studies.sweep import Sweep, Trial
from tests.builders import (
    HOST,
    REQUIRED,
    ZONE,
    avoiding,
    budget,
    codes,
    dumped,
    end_of,
    finished_run_of,
    observed,
    pod,
    report_of,
    scenario,
    thing,
    workload,
    zoned,
)

NODES = zoned("a1", "b1")
DRAIN = {"drain": {"nodes": ["a1"]}}
LOSE = {"fail": {"selector": f"{ZONE}=zone-a"}}
RUNNING = {"phase": "Running"}


def owned_by(kind, name="pg"):
    reference = {"apiVersion": "example.com/v1", "kind": kind, "name": name, "controller": True}
    return {"ownerReferences": [reference]}


def member(name, on="a1", kind="Cluster", prefix="", **spec):
    metadata = owned_by(kind) | {"generateName": prefix}
    found = pod(name, on=on, labels={"app": "pg"}, metadata=metadata, status=RUNNING, **spec)
    return observed(found)


def test_each_pod_is_replaced_by_its_own_copy_with_its_name_and_claims():
    claim = {"name": "data", "persistentVolumeClaim": {"claimName": "pg-1"}}
    members = [member("pg-1", cpu=2, volumes=[claim]), member("pg-2", cpu=1)]
    summary, pods = end_of(*NODES, *members, scenario(LOSE))
    sizes = {name: str(p.spec.containers[0].resources.requests["cpu"]) for name, p in pods.items()}
    assert sizes == {"pg-1": "2", "pg-2": "1"}
    assert pods["pg-1"].spec.volumes[0].claim_name("pg-1") == "pg-1"
    assert summary.gone == []
    text = summary.steps[0]["text"]
    assert "assumes that copies replace default/pg-1 and default/pg-2" in text
    assert "There is an outage of Cluster default/pg" in text


@pytest.mark.parametrize(("name", "after"), [("pg-x7k2b", "pg-00002"), ("pg-0", "pg-0")])
def test_a_random_name_is_made_anew_each_time(name, after):
    back = [{"uncordon": {"nodes": ["a1"]}}, {"drain": {"nodes": ["b1"]}}]
    _, pods = end_of(*NODES, member(name, prefix="pg-"), scenario(DRAIN, *back))
    assert {name: each.spec.node_name for name, each in pods.items()} == {after: "a1"}


@pytest.mark.parametrize(
    ("kind", "left", "gone", "outage"),
    [("StrimziPodSet", 1, 0, True), ("PyTorchJob", 1, 0, False), ("Workflow", 0, 1, False)],
)
def test_only_pods_that_serve_have_an_outage(kind, left, gone, outage):
    summary, pods = end_of(*NODES, member("pg-1", kind=kind), scenario(DRAIN))
    [dip] = summary.steps[0]["workloads"]
    assert (len(pods), len(summary.gone), dip["outage"]) == (left, gone, outage)


@pytest.mark.parametrize("step", [LOSE, DRAIN])
def test_a_pod_for_each_node_goes_with_its_node(step):
    tie = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["a1"]}]}
    affinity = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [tie]}}}
    summary, pods = end_of(*NODES, member("agent", affinity=affinity), scenario(step))
    assert (pods, summary.gone, summary.notices) == ({}, [], [])


def test_no_copy_is_made_in_a_namespace_that_is_deleted():
    step = {"delete": {"kind": "Namespace", "name": "default"}}
    summary, pods = end_of(*NODES, thing("Namespace", "default"), member("pg-1"), scenario(step))
    assert (pods, summary.notices) == ({}, [])


WEB = dumped(workload("Deployment", "web", replicas=1), "a1")
WEB_BUDGET = budget("web", minAvailable=1)
OPERATORS_BUDGET = WEB_BUDGET | {"metadata": WEB_BUDGET["metadata"] | owned_by("Postgres")}


@pytest.mark.parametrize(
    ("objects", "operator"),
    [
        ([member("pg-1"), budget("pg", minAvailable=1)], "Cluster default/pg"),
        ([*WEB, OPERATORS_BUDGET], "Postgres default/pg"),
        ([*WEB, WEB_BUDGET], None),
        ([*WEB, WEB_BUDGET, member("pg-1"), budget("pg", minAvailable=1)], None),
        ([pod("bare", on="a1"), member("pg-1"), budget("pg", minAvailable=1)], None),
    ],
)
def test_a_block_is_uncertain_if_an_operator_has_a_say_in_all_of_it(objects, operator):
    [step] = end_of(*NODES, *objects, scenario(DRAIN))[0].steps
    finding = Sweep(finished_run_of(*NODES, *objects)).attempt(Trial("drain", "a1"))
    assert step["status"] == "Blocked"
    assert step.get("uncertain") == finding.get("uncertain")
    assert operator in step["uncertain"] if operator else "uncertain" not in step


def test_the_notice_bears_on_exactly_the_copies():
    report = report_of(*NODES, *WEB, member("pg-1", nodeSelector={HOST: "a1"}), scenario(DRAIN))
    assert [notice["code"] for notice in report["notices"]] == ["PodsCopied"]
    assert {each["pod"]: each["notices"] for each in report["decisions"]} == {
        "default/pg-1": [0],
        "default/web-old-00001": [],
    }
    assert "may make another pod than the copy" in report["steps"][0]["uncertain"]


def test_rescheduled_pods_are_no_copies():
    summary, pods = end_of(*NODES, member("pg-1"), scenario("reschedule"))
    assert (list(pods), codes(summary)) == (["pg-1"], [])


def test_pending_twins_that_swap_places_in_a_reschedule_are_no_loss():
    web = workload("Deployment", "web", replicas=4, pod_spec=avoiding("web"))
    expect = [{"selector": "app=web", "lowestReady": {"atLeast": 2}}]
    dump = dumped(web, "a1", "b1", None, None)
    summary, _ = end_of(*NODES, *dump, scenario("reschedule", expect=expect))
    assert summary.pending == ["default/web-old-0", "default/web-old-1"]
    assert "workloads" not in summary.steps[0]
    assert summary.expectations[0]["met"]


def test_a_pod_that_a_reschedule_leaves_pending_is_a_loss_though_a_later_step_places_it():
    dump = dumped(workload("Deployment", "web", replicas=2, pod_spec=avoiding("web")), "a1", "b1")
    steps = [{"cordon": {"nodes": ["a1"]}}, "reschedule", {"uncordon": {"nodes": ["a1"]}}]
    expect = [{"selector": "app=web", "lowestReady": {"atLeast": 2}}]
    summary, _ = end_of(*NODES, *dump, scenario(*steps, expect=expect))
    assert (summary.pending, summary.expectations[0]["met"]) == ([], False)


@pytest.mark.parametrize(("name", "prefix"), [("pg-1", ""), ("pg-x7k2b", "pg-")])
def test_a_pending_copy_has_a_fix_that_points_to_its_owner(name, prefix):
    pinned = member(name, prefix=prefix, nodeSelector={HOST: "a1"})
    report = report_of(*NODES, pinned, scenario(LOSE), fixes=True)
    assert "The operator of Cluster default/pg owns" in str(report)
