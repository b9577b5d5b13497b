"""What answers, notices and steps make of taints, counters, shares and extended resources."""

import pytest

from schedviz.scheduler.plugins.dynamic_resources.allocator import Allocator
from tests.builders import (
    config,
    inspect_last,
    node,
    observed,
    outcomes,
    pod,
    report_of,
    scenario,
    thing,
)
from tests.scheduler.device_builders import TAINTED, Site, part, share, shared, sort
from tests.scheduler.test_device_releases import (
    NEWEST,
    extended,
    first_is_full,
    incomplete,
    overlapping,
    passed_over,
    ranked,
    taint_rule,
    tainted,
)

A = Site()
ON_1_36 = scenario(kubernetes="1.36")
WITH_RULES = scenario(featureGates={"DRADeviceTaintRules": True})
DISTINCT = [{"distinctAttribute": f"{A.driver}/sort"}]
EVICTING = {"key": "ecc", "effect": "NoExecute"}


def notices(report):
    return {each["code"]: each["text"] for each in report["notices"]}


@pytest.mark.parametrize(
    ("objects", "ending"),
    [
        (tainted(A), "0 usable of 1 that match: d0 has the untolerated taint ecc:NoSchedule"),
        (
            [*taint_rule(A), WITH_RULES],
            "d0 has the untolerated taint ecc:NoSchedule, from DeviceTaintRule a",
        ),
        (
            [
                *A.offering(part("30Gi"), part("20Gi"), part("40Gi"), counters="40Gi"),
                A.holding("d0"),
                *A.wanting("p", {}),
            ],
            "d1 needs 20Gi memory of the counter set card, which has only 10Gi left beside d0 "
            "(and 1 more likewise); 1 is allocated",
        ),
        (
            overlapping(A),
            "together they need more memory than the 40Gi left in the counter set card",
        ),
        (passed_over(A), "as it keeps counters charged for devices that it then passes over"),
        (
            [
                *A.offering(shared(default="4Gi", validValues=["4Gi", "8Gi"])),
                *A.wanting("o", {}),
                *A.wanting("p", share("5Gi")),
            ],
            "d0 has 6Gi of its 10Gi memory left, and its policy rounds the request up to 8Gi",
        ),
        (
            [
                *A.offering(shared(default="1Gi", validRange={"min": "1Gi", "max": "4Gi"})),
                *A.wanting("p", share("5Gi")),
            ],
            "d0 gives one request at most 4Gi memory",
        ),
        (
            [*A.offering(sort("x"), sort("x")), *A.wanting("p", {}, {}, constraints=DISTINCT)],
            f"the 2 free cannot all differ in {A.driver}/sort",
        ),
        (incomplete(A), f"d0 is in pool {A.driver}/a, which has 1 of its 2 slices"),
        (
            [*extended(A), A.holding("d0")],
            "example.com/a must come from devices: the pod needs 1 device of class a, and the node "
            "has 0 free of 1 that match",
        ),
    ],
)
def test_evidence_names_the_obstacle(objects, ending):
    summary = inspect_last(*objects, ON_1_36).of_filter("DynamicResources", "a").summary
    assert summary.endswith(ending)


def test_a_fault_of_the_release_is_named():
    gates = scenario(featureGates={"DRAConsumableCapacity": True})
    answer = report_of(*first_is_full(A), gates)["decisions"][-1]["answer"]
    assert "it tests the capacity of the wrong device in the slice" in answer


def test_the_score_is_told_by_the_alternatives():
    [decision] = report_of(*ranked(A), ON_1_36)["decisions"]
    assert "b has s0 (choice 1 of 2), and a only s1 (choice 2 of 2)" in decision["answer"]
    evidence = inspect_last(*ranked(A), ON_1_36).of_score("DynamicResources", "a")
    assert evidence.formula == "100 × 7 ÷ 8 on the best node = 87"


def test_the_claim_for_an_extended_resource_goes_with_its_pod():
    second = A.pod("q", containers=[A.container("c", 1)])
    steps = scenario({"delete": {"kind": "Pod", "name": "a-p"}}, kubernetes="1.36")
    assert outcomes(report_of(*extended(A), second, steps)) == [
        ("a-p", "Scheduled", "a"),
        ("a-q", "Unschedulable", None),
        ("a-q", "Scheduled", "a"),
    ]


@pytest.mark.parametrize(
    ("toleration", "is_evicted"),
    [
        ({"operator": "Exists", "effect": "NoExecute"}, False),
        ({"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}, True),
        ({"key": "other"}, True),
    ],
)
def test_a_new_no_execute_taint_evicts_a_devices_pods(toleration, is_evicted):
    *_, offer = A.offering({"taints": [EVICTING]})
    steps = scenario({"apply": [offer]}, kubernetes="1.36")
    report = report_of(*A.offering({}), *A.wanting("p", {"tolerations": [toleration]}), steps)
    assert ("which evicted default/a-p" in report["steps"][0]["text"]) == is_evicted


def test_a_dumps_pod_on_an_evicting_device_gets_a_notice():
    claim = A.holding("d0", reservedFor=[{"name": "a-p"}])
    report = report_of(
        *A.offering({"taints": [EVICTING]}), claim, A.pod("p", "held", on="a"), ON_1_36
    )
    assert "will evict default/a-p" in notices(report)["DeviceEviction"]


@pytest.mark.parametrize(
    ("objects", "release", "code", "words"),
    [
        (tainted(A), "1.34", "FieldDropped", "DRADeviceTaints"),
        (overlapping(A), "1.35", "FieldDropped", "DRAPartitionableDevices"),
        (first_is_full(A), "1.34", "FieldDropped", "DRAConsumableCapacity"),
        (extended(A), "1.35", "FieldDropped", "DRAExtendedResource"),
        (taint_rule(A), "1.36", "GateOff", "DRADeviceTaintRules"),
        ([*taint_rule(A), WITH_RULES], "1.36.2", "UnknownSchedulingField", "crashes on a"),
        (
            [*A.offering({"bindingConditions": ["Attached"]}), *A.wanting("p", {})],
            "1.36",
            "BindingConditions",
            "taken to become ready",
        ),
        (
            [*A.offering(part("1"), counters="1", is_split=False), *A.wanting("p", {})],
            "1.36",
            "Assumed",
            "separate ResourceSlices",
        ),
        (
            [
                *extended(A),
                thing(
                    "ResourceQuota", "q", spec={"hard": {"count/resourceclaims.resource.k8s.io": 5}}
                ),
            ],
            "1.36",
            "Quota",
            "never refused",
        ),
    ],
)
def test_a_notice_bears_on_the_pods_that_need_the_devices(objects, release, code, words):
    report = report_of(*objects, pod("plain"), scenario(kubernetes=release))
    *_, user, plain = report["decisions"]
    own = [report["notices"][place] for place in user["notices"]]
    assert any(each["code"] == code and words in each["text"] for each in own)
    assert not plain["notices"]


@pytest.mark.parametrize(
    ("kubelet", "played", "gates"),
    [
        ("v1.33.4", "1.33", {"DynamicResourceAllocation", "DRADeviceTaints"}),
        ("v1.34.3", "1.35", {"DRADeviceTaints"}),
        ("v1.36.2", "1.35", set()),
    ],
)
def test_a_dumps_devices_prove_gates_that_its_release_has_off(kubelet, played, gates):
    _, *offered = A.offering(TAINTED)
    host = node("a", status={"nodeInfo": {"kubeletVersion": kubelet}})
    report = report_of(host, *map(observed, offered), scenario(kubernetes=played))
    assert report["release"]["featureGates"] == dict.fromkeys(gates, True)
    assert ("devices show" in report["release"]["text"]) == bool(gates)


def test_a_pod_is_not_bound_with_both_a_claim_and_a_device_plugins_resource():
    _, *offered, _ = extended(A)
    host = node("a", status={"allocatable": {"cpu": 4, "pods": 9, A.resource: 1}})
    user = A.pod("p", "p", containers=[A.container("c", 1)])
    [first, *_] = report_of(host, *offered, A.claim("p", {}), user, release=NEWEST)["decisions"]
    assert "nil or empty request mappings" in first["message"]


@pytest.mark.parametrize(
    ("toleration", "release", "is_evicted"),
    [
        ({"operator": "Exists", "effect": "NoExecute"}, "1.35", False),
        ({"operator": "Exists", "effect": "NoExecute"}, "1.34", True),
        ({"operator": "Exists"}, "1.35", True),
    ],
)
def test_a_pod_that_is_placed_only_to_be_evicted_gets_a_notice(toleration, release, is_evicted):
    played = scenario(kubernetes=release, featureGates={"DRADeviceTaints": True})
    wanting = A.wanting("p", {"tolerations": [toleration]})
    report = report_of(*A.offering({"taints": [EVICTING]}), *wanting, played)
    assert outcomes(report) == [("a-p", "Scheduled", "a")]
    assert list(notices(report)) == ["DeviceEviction"] * is_evicted


@pytest.mark.parametrize("written", [observed, dict])
def test_no_pod_is_bound_to_an_allocation_that_lacks_its_time(written):
    claim = A.holding("d0")
    del claim["status"]["allocation"]["allocationTimestamp"]
    report = report_of(*A.offering({}), written(claim), A.pod("p", "held"), ON_1_36)
    assert report["decisions"][0]["outcome"] == "Error"


@pytest.mark.parametrize(
    ("release", "crashing"), [("1.34", []), ("1.35", ["a-p", "plain"]), ("1.36", ["a-p"])]
)
def test_a_balanced_resource_that_a_class_names_warns_of_the_crash(release, crashing):
    resources = [{"name": name, "weight": 1} for name in ("cpu", A.resource)]
    balance = {"name": "NodeResourcesBalancedAllocation", "args": {"resources": resources}}
    played = scenario(kubernetes=release, featureGates={"DRAExtendedResource": True})
    report = report_of(*extended(A), pod("plain"), config({"pluginConfig": [balance]}), played)
    warned = [each["pod"] for each in report["decisions"] if each.get("notices")]
    assert warned == [f"default/{name}" for name in crashing]
    assert list(notices(report)) == ["SchedulerCrash"] * bool(crashing)


def test_a_replica_searches_again_only_where_devices_changed_hands(monkeypatch):
    searched = []
    solve = Allocator.solve
    monkeypatch.setattr(
        Allocator, "solve", lambda *given: searched.append(given[1]) or solve(*given)
    )
    replicas = [each for name in "pqr" for each in A.wanting(name, {})]
    report = report_of(*A.offering({}, {}, {}), *Site("b").offering({}), *replicas, ON_1_36)
    assert [outcome for _, outcome, _ in outcomes(report)] == ["Scheduled"] * 3
    assert searched == [0, 1, 0, 0]
