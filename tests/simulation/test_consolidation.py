"""The `consolidate` step under Karpenter's rules. Recordings of the real one are replayed elsewhere."""

from datetime import datetime

import pytest

from schedviz.analysis.report.consolidation import action_texts, kept_groups
from schedviz.analysis.report.summary import headline
from schedviz.kube.errors import InputError
from schedviz.kube.karpenter import DisruptionBudget
from schedviz.simulation.autoscalers.records import Batch, Launch, Launcher
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.karpenter.budgets import is_active
from schedviz.simulation.consolidation.relaunches import Relaunches
from tests import karpenter_builders as karpenter
from tests.builders import (
    CREATED,
    PREFERRED,
    avoiding,
    budget,
    dumped,
    end_of,
    initial_state_of,
    node,
    observed,
    pod,
    scenario,
    term,
    thing,
    workload,
)
from tests.karpenter_builders import (
    CAPACITY_TYPE,
    TYPE,
    instance_type,
    node_claim,
    node_pool,
    offering,
    pool_node,
    rule,
)

DO_NOT_DISRUPT = "karpenter.sh/do-not-disrupt"
STARTED = {"karpenter.sh/registered": "true", "karpenter.sh/initialized": "true"}


def catalog(sizes=(2, 4, 8)):
    """Spot costs a third of on-demand."""
    offerings = {cpu: (offering(cpu / 10), offering(cpu / 30, "spot")) for cpu in sizes}
    return karpenter.catalog(*(instance_type(cpu, *offerings[cpu]) for cpu in sizes))


def pool(capacity_types=("on-demand",), requirements=(), spec=None, **disruption):
    disruption = {"consolidateAfter": "0s", "budgets": [{"nodes": "100%"}]} | disruption
    bought_as = rule(CAPACITY_TYPE, "In", *capacity_types)
    return node_pool("general", bought_as, *requirements, disruption=disruption, **(spec or {}))


def machine(name, cpu=4, capacity_type="on-demand", labels=None, annotations=None, **fields):
    """A label whose value is empty is left out."""
    own = STARTED | {CAPACITY_TYPE: capacity_type} | (labels or {})
    made = pool_node(name, cpu, labels=own, **fields)
    kept = {key: value for key, value in made["metadata"]["labels"].items() if value}
    made["metadata"] |= {"labels": kept, "annotations": annotations or {}}
    return made


def claim(name, **status):
    return observed(node_claim(name, nodeName=name, **status))


def app(name, cpu, *nodes, annotations=None, **pod_spec):
    objects = dumped(workload("Deployment", name, cpu, pod_spec, replicas=len(nodes)), *nodes)
    for each in objects:
        if each["kind"] == "Pod":
            each["metadata"]["annotations"] = annotations or {}
    return objects


def consolidated(*objects, **request):
    summary, _ = end_of(*objects, scenario({"consolidate": request}))
    return summary.steps[0]


def done(step):
    return [
        (each["method"], each["removed"], each["launched"] and each["launched"]["instanceType"])
        for each in step["actions"]
    ]


def reasons(step, name="n1"):
    [kept] = (each for each in step["kept"] if each["node"] == name)
    return [each["reason"] for each in kept["blockers"]]


def test_empty_nodes_go_then_several_together_and_their_claims_with_them():
    nodes = [machine(name) for name in ("n1", "n2", "n3")]
    logs = dumped(workload("DaemonSet", "logs"), "n1", "n2", "n3")
    step = consolidated(
        catalog(), pool(), *nodes, claim("n3"), *logs, *app("web", "500m", "n1", "n2")
    )
    assert done(step) == [("Emptiness", ["n3"], None), ("MultiNode", ["n1", "n2"], "c2")]
    assert [each["saving"] for each in step["actions"]] == [0.4, 0.6]
    assert [(each["reason"], each["price"]) for each in step["kept"]] == [("NoCheaperType", 0.2)]
    assert "There is an outage of Deployment default/web" in step["text"]
    assert action_texts(step)[1].endswith("evicting 2 pods. That saves $438 a month.")


def test_a_budget_of_pods_makes_them_leave_one_at_a_time():
    web = [*app("web", "500m", "n1", "n2"), budget("web", maxUnavailable=1)]
    step = consolidated(catalog(), pool(), machine("n1"), machine("n2"), *web)
    assert (step["status"], step["workloads"][0]["lowestReady"]) == ("Done", 1)


def test_a_node_that_would_do_as_the_replacement_is_kept_instead():
    nodes = [machine("n1", 2), machine("n2", 2)]
    step = consolidated(catalog(), pool(), *nodes, *app("web", "300m", "n1", "n1", "n2"))
    assert done(step) == [("SingleNode", ["n2"], None)]


def test_a_percentage_is_rounded_up_and_a_tie_is_told():
    nodes = [machine(f"n{number}") for number in range(1, 4)]
    halves = pool(budgets=[{"nodes": "34%"}, {"nodes": "0", "reasons": ["Drifted"]}])
    assert [removed for _, removed, _ in done(consolidated(catalog(), halves, *nodes))] == [
        ["n1", "n2"],
        ["n3"],
    ]
    one = pool(budgets=[{"nodes": "1"}])
    step = consolidated(catalog(), one, *nodes[:2], *app("web", 1, "n1", "n2"))
    assert "might have taken n2 first" in step["actions"][0]["chance"]


WEB = app("web", 1, "n1")
DOWN = {"conditions": [{"type": "Ready", "status": "False"}]}
THREE_TYPES = {"key": TYPE, "operator": "Exists", "minValues": 3}


@pytest.mark.parametrize(
    ("objects", "expected"),
    [
        ([pool(), node("n1"), *WEB], ["Unmanaged"]),
        ([machine("n1"), machine("n2"), *WEB], ["NoNodePool"]),
        ([pool(), machine("n1", annotations={DO_NOT_DISRUPT: "true"}), *WEB], ["NodeAnnotation"]),
        (
            [pool(), machine("n1"), *app("web", 3, "n1", annotations={DO_NOT_DISRUPT: "true"})],
            ["PodAnnotation", "NoCheaperType"],
        ),
        (
            [pool(), machine("n1"), *app("web", 1, "n1", annotations={DO_NOT_DISRUPT: "1h"})],
            ["PodAnnotation"],
        ),
        ([pool(), machine("n1"), *WEB, budget("web", minAvailable=1)], ["PodDisruptionBudget"]),
        (
            [
                pool(),
                machine("n1"),
                *WEB,
                budget("web", minAvailable=0),
                budget("web", minAvailable=0) | {"metadata": {"name": "too"}},
            ],
            ["OverlappingBudgets"],
        ),
        (
            [pool(), machine("n1", labels={"karpenter.sh/initialized": ""}), claim("n1"), *WEB],
            ["NotInitialized"],
        ),
        ([pool(), machine("n1", labels={CAPACITY_TYPE: ""}), *WEB], ["MissingLabel"]),
        ([pool(), machine("n1", 5), *WEB], ["UnknownInstanceType", "NoPrices"]),
        ([pool(spec={"replicas": 1}), machine("n1")], ["StaticPool"]),
        ([pool(consolidateAfter="Never"), machine("n1")], ["ConsolidationDisabled"]),
        ([pool(consolidationPolicy="WhenEmpty"), machine("n1"), *WEB], ["WhenEmpty"]),
        (
            [pool(budgets=[{"nodes": "0", "reasons": ["Empty"]}]), machine("n1")],
            ["DisruptionBudget"],
        ),
        (
            [pool(budgets=[{"nodes": "10%"}]), machine("n1"), machine("n2", status=DOWN)],
            ["DisruptionBudget"],
        ),
        (
            [
                pool(),
                machine("n1", labels={"disk": "ssd"}),
                *app("web", 1, "n1", nodeSelector={"disk": "ssd"}),
            ],
            ["NoPlace"],
        ),
        (
            [pool(), machine("n1"), *app("web", 1, "n1", "n1", **avoiding("web"))],
            ["SeveralReplacements"],
        ),
        ([pool(requirements=[THREE_TYPES]), machine("n1"), *WEB], ["MinValues"]),
        ([pool(requirements=[THREE_TYPES]), machine("n1", 2), *WEB], ["NoCheaperType"]),
        ([pool(["spot"]), machine("n1", capacity_type="spot"), *WEB], ["SpotToSpotDisabled"]),
    ],
    ids=lambda each: each[0] if isinstance(each[0], str) else "",
)
def test_a_node_that_stays_lists_all_that_holds_it(objects, expected):
    step = consolidated(catalog(), *objects)
    assert (step["actions"], reasons(step)) == ([], expected)


def test_a_rule_that_calls_for_a_node_each_names_its_workload():
    nodes = [machine("n1", 2), machine("n2", 2)]
    step = consolidated(
        catalog(), pool(), *nodes, *app("web", "100m", "n1", "n2", **avoiding("web"))
    )
    assert step["kept"][0]["blockers"][0]["object"] == "Deployment default/web"
    [group] = kept_groups(step)
    assert group.nodes == ["n1", "n2"]
    assert "room for a pod of Deployment default/web didn't match pod anti-affinity" in group.text

    apart = {"podAntiAffinity": {PREFERRED: [{"weight": 1, "podAffinityTerm": term("web")}]}}
    step = consolidated(catalog(), pool(), *nodes, *app("web", "100m", "n1", "n2", affinity=apart))
    assert "to meet the preferences" in step["kept"][0]["text"]


def test_a_removal_that_a_budget_stalls_blocks_the_step():
    nodes = [machine("n1"), machine("n2", annotations={DO_NOT_DISRUPT: "true"})]
    no_more_pods = thing("ResourceQuota", "full", spec={"hard": {"pods": 0}})
    web = [*app("web", 1, "n1", "n1"), budget("web", maxUnavailable=1)]
    step = consolidated(catalog(), pool(), *nodes, *web, no_more_pods)
    assert (step["status"], reasons(step)) == ("Blocked", ["Stalled"])
    assert (step["actions"][0]["removed"], step["blockedBy"]) == ([], ["default/web-old-1"])


def test_a_node_is_launched_again_where_the_scheduler_packs_otherwise():
    """Karpenter gives the large pod the large gap, and the scheduler gives that to the small one."""
    held = {DO_NOT_DISRUPT: "true"}
    nodes = [machine("n1"), machine("n2", annotations=held), machine("n3", 2, annotations=held)]
    moving = [*app("a-small", 1, "n1"), *app("large", 2, "n1")]
    cluster = [catalog(), pool(), *nodes, *moving, *app("x", 1, "n2", "n2", "n3")]
    summary, _ = end_of(*cluster, scenario({"consolidate": {}}))
    [step] = summary.steps
    with_no_outage = summary._replace(steps=[step | {"workloads": []}])
    assert headline(with_no_outage, tried=2) == "No pod is left Pending"
    [action] = step["actions"]
    assert [each["instanceType"] for each in action["relaunched"]] == ["c2"]
    assert (action["launched"], action["saving"]) == (None, 0.2)
    assert "so general-1 had to be launched" in step["text"]


def test_a_second_launch_for_one_workload_is_taken_for_a_loop():
    state = ClusterState(initial_state_of(machine("n1"), *app("web", 1, "n1", "n1")))
    relaunches = Relaunches(state)
    for number in range(2):
        launch = Launch(f"new-{number}", "general", pods=(f"default/web-old-{number}",))
        state.provisioning.record(Batch(1, Launcher.KARPENTER, (launch,)))
        assert relaunches.since_last_asked() == [launch]
    assert {name: each.object for name, each in relaunches.looping.items()} == {
        "new-1": "Deployment default/web"
    }


def test_without_prices_a_node_is_deleted_but_not_replaced():
    step = consolidated(pool(), machine("n1"), machine("n2"), *app("web", 1, "n1", "n2", "n2"))
    assert (done(step), step["actions"][0]["saving"]) == ([("SingleNode", ["n1"], None)], None)
    assert reasons(step, "n2") == ["NoPrices"]


def test_on_demand_gives_way_to_spot_and_spot_needs_fifteen_cheaper_types():
    step = consolidated(catalog(), pool(["spot", "on-demand"]), machine("n1", 2), *WEB)
    assert step["actions"][0]["launched"]["capacityType"] == "spot"
    objects = [catalog(range(1, 18)), pool(["spot"]), *WEB]
    step = consolidated(*objects, machine("n1", 15, "spot"), spotToSpot=True)
    assert reasons(step) == ["FewSpotTypes"]
    [action] = consolidated(*objects, machine("n1", 17, "spot"), spotToSpot=True)["actions"]
    assert len(action["launched"]["options"]) == 15


def test_time_is_judged_at_the_dump_and_consolidate_after_is_waited_out():
    nodes = [observed(machine("n1")), observed(machine("n2"))]
    claims = [
        claim("n1", lastPodEventTime=CREATED),
        claim("n2", conditions=[{"type": "Drifted", "status": "True"}]),
    ]
    by_day = {"nodes": "0", "schedule": "0 9 * * mon-fri", "duration": "8h"}
    step = consolidated(catalog(), pool(consolidateAfter="1h", budgets=[by_day]), *nodes, *claims)
    assert [removed for _, removed, _ in done(step)] == [["n2"], ["n1"]]
    assert "until Thu 2026-01-01 01:00 UTC" in step["actions"][1]["wait"]
    assert "judged at Thu 2026-01-01 00:00 UTC" in step["text"]
    assert "replace n2 for drift, which is not played" in step["text"]


@pytest.mark.parametrize("time", ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"])
def test_a_time_at_either_end_of_the_calendar_does_not_overflow(time):
    nodes = [observed(machine("n1")), observed(machine("n2"))]
    by_day = {"nodes": "0", "schedule": "0 9 * * *", "duration": "8h"}
    objects = [catalog(), pool(consolidateAfter="1h", budgets=[by_day]), *nodes]
    capture = {"apiVersion": "schedviz/v1", "kind": "Capture", "capturedAt": time}
    assert done(consolidated(*objects, claim("n1", lastPodEventTime=time)))
    assert "judged at" not in consolidated(*objects, capture)["text"]


@pytest.mark.parametrize(
    ("schedule", "duration", "expected"),
    [
        ("0 9 * * mon-fri", "8h", True),
        ("0 9 * * mon-fri", "1h", False),  # It has just ended.
        ("0 10 * * *", "1m", True),  # It has just begun.
        ("@daily", "10h1m", True),
        ("0 0 */5 * thu", "12h", True),  # Either of the two days will do.
        ("0 0 ? * sat", "12h", False),
    ],
)
def test_a_schedule_is_active_for_its_duration(schedule, duration, expected):
    thursday = datetime.fromisoformat("2026-01-08T10:00:00Z")
    assert is_active(DisruptionBudget(schedule=schedule, duration=duration), thursday) is expected


def test_a_bare_pod_is_lost_and_only_the_chosen_nodes_are_judged():
    nodes = [machine("n1", labels={"team": "a"}), machine("n2")]
    step = consolidated(catalog(), pool(), *nodes, pod("bare", on="n1"), selector="team=a")
    assert (done(step), step["kept"], step["gone"]) == (
        [("SingleNode", ["n1"], None)],
        [],
        ["default/bare"],
    )
    with pytest.raises(InputError, match="did you mean n1"):
        consolidated(*nodes, nodes=["n11"])
