"""What the recordings of 1.32 and 1.33 cannot hold: patches without a program, and our own words."""

import pytest

from schedviz.kube.errors import InputError
from tests.builders import (
    config,
    container,
    decision_of,
    inspect_last,
    node,
    observed,
    outcomes,
    pod,
    report_of,
    scenario,
    thing,
)
from tests.scheduler.test_volumes import LOCAL, NODES, ZONE, claim, user, volume

PORT = [{"containerPort": 80, "hostPort": 80}]
SIDECAR = container("100m", name="proxy", restartPolicy="Always", ports=PORT)


def on(version, *steps, **gates):
    return scenario(*steps, kubernetes=version, featureGates=gates)


@pytest.mark.parametrize(
    ("version", "outcome"),
    [("1.32.13", "Scheduled"), ("1.33.5", "Scheduled"), ("1.33.6", "Unschedulable")],
)
def test_sidecars_hold_host_ports_from_a_patch_of_1_33(version, outcome):
    holder = pod("holder", on="a", initContainers=[SIDECAR])
    wanting = pod("p", containers=[container("100m", ports=PORT)])
    assert decision_of(on(version), node("a"), holder, wanting)["outcome"] == outcome


@pytest.mark.parametrize(
    ("version", "reason"),
    [("1.33.13", "taint {gpu: }"), ("1.34.1", "taint {gpu: }"), ("1.34.2", "taint(s)")],
)
def test_taints_are_named_until_a_patch_of_1_34(version, reason):
    tainted = node("a", taints=[{"key": "gpu", "effect": "NoSchedule"}])
    assert f"had untolerated {reason}." in decision_of(on(version), tainted, pod("p"))["message"]


def test_an_answer_does_not_depend_on_whether_reasons_name_taints():
    nodes = [node(f"n{n}", taints=[{"key": f"k{n}", "effect": "NoSchedule"}]) for n in range(20)]
    named, unnamed = (decision_of(on(each), *nodes, pod("p")) for each in ("1.33", "1.34"))
    assert named["message"].count("untolerated taint {") == 20
    assert named["answer"] == unnamed["answer"]


def test_an_observed_sidecar_is_refused_with_its_gate_off():
    waiting = observed(pod("p", initContainers=[SIDECAR]))
    decision = decision_of(on("1.32", SidecarContainers=False), node("a"), waiting)
    assert "Pod has a restartable init container" in decision["message"]
    assert "the feature gate SidecarContainers is off" in decision["answer"]


@pytest.mark.parametrize(("version", "admitted"), [("1.32", ["p"]), ("1.33", [])])
def test_a_quota_counts_a_resize_only_where_the_scheduler_does(version, admitted):
    given = {"containerStatuses": [{"name": "main", "resources": {"requests": {"cpu": 2}}}]}
    shrinking = observed(pod("shrinking", cpu=1, on="a", status={"phase": "Running"} | given))
    quota = thing("ResourceQuota", "team", spec={"hard": {"requests.cpu": 2}})
    report = report_of(on(version), node("a"), quota, shrinking, pod("p", cpu=1))
    assert [name for name, _, _ in outcomes(report)] == admitted


@pytest.mark.parametrize(
    ("version", "gate", "node_name", "words"),
    [
        ("1.32", "VolumeCapacityPriority", "a", "100% of their storage of class disk; the fuller"),
        ("1.33", "StorageCapacityScoring", "b", "25% of their storage of class disk; the emptier"),
    ],
)
def test_a_win_by_storage_is_explained(version, gate, node_name, words):
    volumes = volume("small", "10Gi", **{ZONE: "east"}), volume("large", "40Gi", **{ZONE: "west"})
    decision = decision_of(on(version, **{gate: True}), *NODES, LOCAL, *volumes, claim(), user())
    assert decision["node"] == node_name
    assert words in decision["answer"]


def test_a_storage_shape_needs_its_gate():
    args = {"name": "VolumeBinding", "args": {"shape": [{"utilization": 0, "score": 10}]}}
    with pytest.raises(InputError, match=r"args\.shape.*feature gate StorageCapacityScoring"):
        report_of(config({"pluginConfig": [args]}), node("a"), pod("p"))


def test_a_pod_that_requests_no_balanced_resource_is_even_everywhere():
    resources = [{"name": "example.com/gpu", "weight": 1}]
    balance = {"name": "NodeResourcesBalancedAllocation", "args": {"resources": resources}}
    objects = node("a"), node("b"), pod("p"), config({"pluginConfig": [balance]}), on("1.32")
    inspection = inspect_last(*objects)
    formula = inspection.of_score("NodeResourcesBalancedAllocation", "a").formula
    assert formula == "100 × (1 − 0.0000 standard deviation) = 100"
    assert outcomes(report_of(*objects)) == [("p", "Scheduled", "a")]
