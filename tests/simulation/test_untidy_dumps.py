"""Dumps caught in the middle of something, and dumps written by hand."""

import pytest

from schedviz.kube.errors import InputError
from tests.builders import (
    CREATED,
    ZONE,
    avoiding,
    budget,
    codes,
    dumped,
    end_of,
    node,
    observed,
    pod,
    pods_of,
    scenario,
    thing,
    workload,
    zoned,
)

NODES = zoned("a1", "b1")
WEB, DB = workload("Deployment", "web", replicas=2), workload("StatefulSet", "db", replicas=3)
OF_WEB, OF_DB = {"kind": "Deployment", "name": "web"}, {"kind": "StatefulSet", "name": "db"}


def with_metadata(found, **fields):
    return found | {"metadata": found["metadata"] | fields}


def terminating(found):
    return with_metadata(found, deletionTimestamp=CREATED)


def owned_by(found, kind, name, **labels):
    reference = {"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": True}
    return with_metadata(found, ownerReferences=[reference], labels={"app": "web"} | labels)


def mid_rollout(web, on):
    """Two old pods, and one of the template that the Deployment has now."""
    [new] = pods_of(web, on)
    new = owned_by(new, "ReplicaSet", "web-new", **{"pod-template-hash": "new"})
    new = with_metadata(new, name="web-new-0", creationTimestamp="2026-02-02T00:00:00Z")
    return [
        observed(web),
        *pods_of(
            WEB if on else workload("Deployment", "web", pod_spec=avoiding("web")), "a1", "b1"
        ),
        new,
    ]


@pytest.mark.parametrize("rule", [{"minAvailable": 3}, {"maxUnavailable": 1}])
def test_a_written_status_describes_the_pods_that_a_manifest_makes(rule):
    objects = [
        node("a"),
        workload("Deployment", "web", replicas=4),
        budget("web", **rule) | {"status": {"disruptionsAllowed": 1}},
    ]
    summary, _ = end_of(*objects, scenario({"drain": {"nodes": ["a"]}}))
    assert (summary.steps[0]["status"], summary.running) == ("Blocked", 3)


def test_a_budget_that_only_its_status_holds_says_so():
    rule = budget("web", minAvailable=1) | {"status": {"disruptionsAllowed": 0}}
    summary, _ = end_of(
        *NODES, *pods_of(WEB, "a1", "b1"), rule, scenario({"drain": {"nodes": ["a1"]}})
    )
    assert "going by its status in the input" in summary.steps[0]["text"]


@pytest.mark.parametrize(
    ("step", "status"),
    [
        ({"drain": {"nodes": ["b1"]}}, "Done"),
        ({"scale": OF_DB | {"replicas": 1}}, "Blocked"),
        ({"scale": OF_DB | {"replicas": 5}}, "Blocked"),
    ],
)
def test_a_stateful_set_that_waits_for_an_unready_pod_is_blocked(step, status):
    pods = [pods_of(DB, "a1", ready=False)[0], *pods_of(DB, "a1", "a1", "b1")[1:]]
    summary, _ = end_of(*NODES, observed(DB), *pods, scenario(step))
    assert (summary.steps[0]["status"], summary.workloads[0]["status"]) == (status, "Blocked")
    assert "db-0 has a node but is not ready" in summary.steps[0]["text"]


def test_a_terminating_pod_holds_up_neither_a_stateful_set_nor_a_rollout():
    first, *rest = pods_of(DB, "a1", "a1", "b1")
    summary, _ = end_of(
        *NODES, observed(DB), terminating(first), *rest, scenario({"drain": {"nodes": ["b1"]}})
    )
    assert (summary.running, summary.is_clean) == (3, True)
    web = workload("Deployment", "web", 2, replicas=1)
    summary, _ = end_of(
        node("a"),
        *dumped(web, "a"),
        terminating(observed(pod("old", 2, on="a"))),
        scenario({"restart": OF_WEB}),
    )
    assert (summary.running, summary.is_clean) == (1, True)


@pytest.mark.parametrize("replicas", [1, 4])
def test_scaling_in_the_middle_of_a_rollout_ends_on_the_count(replicas):
    summary, pods = end_of(
        *NODES, *mid_rollout(WEB, "a1"), scenario({"scale": OF_WEB | {"replicas": replicas}})
    )
    assert (summary.running, {name[:7] for name in pods}) == (replicas, {"web-new"})


def test_a_dumped_rollout_stays_stuck_until_a_step_frees_it():
    dump = [
        *NODES,
        *mid_rollout(
            workload("Deployment", "web", "200m", replicas=2, pod_spec=avoiding("web")), None
        ),
    ]
    assert end_of(*dump)[0].pending == ["default/web-new-0"]
    assert {name[:7] for name in end_of(*dump, scenario({"addNodes": {"like": "a1"}}))[1]} == {
        "web-new"
    }


def test_a_rollback_goes_back_to_the_old_pods_though_the_dump_has_no_replica_sets():
    dump = [
        *NODES,
        *mid_rollout(
            workload("Deployment", "web", "200m", replicas=2, pod_spec=avoiding("web")), None
        ),
    ]
    summary, pods = end_of(*dump, workload("Deployment", "web", pod_spec=avoiding("web")))
    assert (list(pods), summary.is_clean) == (["web-old-0", "web-old-1"], True)


def test_a_surplus_pod_does_not_let_a_rollout_pass_its_max_unavailable():
    summary, _ = end_of(*NODES, *dumped(WEB, "a1", "a1", "b1"), scenario({"restart": OF_WEB}))
    assert [
        (each["lowestReady"], each["readyAfter"]) for each in summary.steps[0]["workloads"]
    ] == [(2, 2)]


def test_a_pod_that_no_profile_will_place_is_never_ready():
    summary, pods = end_of(
        *NODES,
        *dumped(WEB, "a1", "b1"),
        workload("Deployment", "web", pod_spec={"schedulerName": "typo"}),
    )
    assert list(pods) == ["web-old-0", "web-old-1"]
    assert "waits for the scheduler typo" in summary.workloads[0]["text"]
    volcano = workload("Deployment", "web", pod_spec={"schedulerName": "volcano"})
    summary, _ = end_of(*NODES, *pods_of(volcano, "a1"), scenario({"fail": {"nodes": ["a1"]}}))
    assert summary.steps[0]["workloads"][0]["outage"]


@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (("Deployment", "web"), OF_WEB),
        (("ReplicaSet", "web-abc"), OF_WEB),
        (("ReplicaSet", "web-abc"), {"kind": "ReplicaSet", "name": "web-abc"}),
    ],
)
def test_a_step_finds_an_owner_however_loosely_the_pods_name_it(owner, step):
    pods = [owned_by(found, *owner) for found in pods_of(WEB, "a1", "b1")]
    summary, _ = end_of(
        *NODES, *pods, scenario({"scale": step | {"replicas": 3}}, {"drain": {"nodes": ["b1"]}})
    )
    assert (summary.running, summary.steps[1]["workloads"][0]["readyBefore"]) == (3, 3)


def test_an_owned_pod_that_a_step_brings_is_replaced():
    summary, pods = end_of(
        *NODES, scenario({"apply": pods_of(WEB, "a1")}, {"fail": {"nodes": ["a1"]}})
    )
    assert (list(pods), summary.gone) == (["web-old-00001"], [])


def test_a_volume_stays_in_its_zone_though_no_csi_node_says_so():
    storage_class = thing(
        "StorageClass", "disk", provisioner="x.csi.io", volumeBindingMode="WaitForFirstConsumer"
    )
    db = workload(
        "StatefulSet",
        "db",
        volumeClaimTemplates=[{"metadata": {"name": "data"}, "spec": {"storageClassName": "disk"}}],
    )
    summary, _ = end_of(
        *NODES, storage_class, db, scenario({"fail": {"selector": f"{ZONE}=zone-a"}})
    )
    assert (summary.pending, codes(summary)) == (["default/db-0"], ["Assumed"])


def test_a_no_execute_taint_evicts_however_it_comes():
    taints = [{"key": "x", "effect": "NoExecute"}]
    for step in (
        {"apply": [node("a1", taints=taints)]},
        {"patch": {"kind": "Node", "name": "a1", "merge": {"spec": {"taints": taints}}}},
    ):
        assert end_of(*NODES, pod("p", on="a1"), scenario(step))[0].gone == ["default/p"]


def test_a_lost_node_can_be_the_model_for_its_replacement():
    summary, _ = end_of(
        node("a"),
        *pods_of(WEB, "a"),
        scenario({"fail": {"nodes": ["a"]}}, {"addNodes": {"like": "a"}}),
    )
    assert summary.counts == {"nodes": 1, "running": 1, "pending": 0}


def test_a_deleted_namespace_takes_its_workloads_and_pods():
    objects = [*NODES, thing("Namespace", "default"), WEB, pod("bare"), pod("other/p")]
    assert list(
        end_of(*objects, scenario({"delete": {"kind": "Namespace", "name": "default"}}))[1]
    ) == ["p"]


@pytest.mark.parametrize(
    ("step", "lowest"),
    [
        ({"scale": OF_WEB | {"replicas": 4}}, 2),
        ({"reschedule": {}}, 2),
        ({"fail": {"nodes": ["a1"]}}, 1),
    ],
)
def test_the_lowest_number_ready_counts_the_start_and_not_a_reschedule(step, lowest):
    summary, _ = end_of(
        *NODES, WEB, scenario(step, expect=[{"lowestReady": {"atLeast": lowest, "atMost": lowest}}])
    )
    assert summary.expectations[0]["met"], summary.expectations


def test_a_name_that_only_the_run_can_rule_out_is_still_an_input_error():
    with pytest.raises(
        InputError, match=r"step 1\.reschedule\.selector: .* did you mean app=web\?$"
    ):
        end_of(*NODES, WEB, scenario({"reschedule": {"selector": "app=wbe"}}))


def test_a_pod_that_a_reschedule_cannot_place_again_is_a_loss():
    objects = [node("a", unschedulable=True), *dumped(WEB, "a"), *pods_of(DB, "a", ready=False)]
    summary, _ = end_of(*objects, scenario({"reschedule": {}}))
    assert [
        (w["name"], w["readyBefore"], w["lowestReady"]) for w in summary.steps[0]["workloads"]
    ] == [("default/web", 1, 0)]


def test_a_dump_in_the_middle_of_a_restart_goes_on_to_the_newer_pods():
    web = workload("Deployment", "web", replicas=1, pod_spec=avoiding("web"))
    old, new = pods_of(web, "a")[0], pods_of(web, None)[0]
    new["metadata"] |= {"name": "web-new-0", "creationTimestamp": "2026-02-01T00:00:00Z"}
    new["metadata"]["ownerReferences"][0]["name"] = "web-new"
    sets = [observed(thing("ReplicaSet", f"web-{age}", spec=web["spec"])) for age in ("old", "new")]
    _, pods = end_of(
        node("a"), observed(web), *sets, old, new, scenario({"addNodes": {"like": "a"}})
    )
    assert list(pods) == ["web-new-0"]
