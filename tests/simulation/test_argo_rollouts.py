"""Argo Rollouts make pods, and roll them out by their own strategies."""

import copy

import pytest

from schedviz.kube.argo import ROLLOUT_HASH, Rollout
from schedviz.simulation.controllers.workloads.rollout_stages import stages_of
from tests.builders import (
    budget,
    bundle_of,
    codes,
    end_of,
    node,
    observed,
    pods_of,
    report_of,
    scenario,
    thing,
    workload,
)

ARGO = "argoproj.io/v1alpha1"
WEB = {"kind": "Rollout", "name": "web"}
STEPS = [{"setWeight": 25}, {"pause": {}}, {"setWeight": 50}]
CANARY = {"canary": {"steps": STEPS}}
BLUE_GREEN = {"blueGreen": {"activeService": "web"}}
ROUTED = {"steps": STEPS, "trafficRouting": {"nginx": {"stableIngress": "web"}}}


def rollout(strategy=CANARY, replicas=4, **spec):
    found = workload("Rollout", "web", 1, replicas=replicas, strategy=strategy, **spec)
    return found | {"apiVersion": ARGO}


def revision(owner, name, nodes):
    """A ReplicaSet and its pods."""
    template = copy.deepcopy(owner["spec"]["template"])
    template["metadata"]["labels"][ROLLOUT_HASH] = name
    reference = WEB | {"apiVersion": ARGO, "controller": True}
    spec = {"replicas": len(nodes), "selector": {"matchLabels": template["metadata"]["labels"]}}
    owned = {"ownerReferences": [reference]}
    replica_set = thing(
        "ReplicaSet", f"web-{name}", None, owned, spec=spec | {"template": template}
    )
    pods = pods_of(replica_set, *nodes)
    for each in pods:
        each["metadata"]["labels"].pop("controller-revision-hash", None)
    return [observed(replica_set), *pods]


def dump_of(owner, nodes=("a",) * 4, **status):
    status = {"observedGeneration": "1", "stableRS": "old"} | status
    return [observed(owner) | {"status": status}, *revision(owner, "old", nodes)]


def bumped(owner):
    owner = copy.deepcopy(owner)
    owner["spec"]["template"]["spec"]["containers"][0]["image"] = "app:2"
    return owner


def images(pods):
    return sorted(each.spec.containers[0].image for each in pods.values())


@pytest.mark.parametrize("strategy", [CANARY, BLUE_GREEN, {"canary": ROUTED}])
def test_a_new_rollout_makes_all_its_pods_at_once(strategy):
    summary, pods = end_of(node("a"), rollout(strategy))
    assert (summary.running, summary.notices, summary.workloads[0]["text"]) == (4, [], "")
    assert {tuple(each.metadata.labels) for each in pods.values()} == {("app", ROLLOUT_HASH)}


@pytest.mark.parametrize(
    ("strategy", "least_room"),
    [
        ({"canary": {"steps": STEPS, "maxSurge": 0}}, 4),
        ({"canary": {"steps": STEPS, "maxUnavailable": 0}}, 5),
        ({"canary": {"steps": [{"setWeight": 20}]}}, 5),  # One of five pods is 20%.
        ({"canary": ROUTED}, 8),
        ({"canary": ROUTED | {"dynamicStableScale": True}}, 6),
        (BLUE_GREEN, 8),
    ],
)
def test_each_strategy_needs_its_own_room(strategy, least_room):
    owner = rollout(strategy)
    summary, pods = end_of(node("a", least_room), *dump_of(owner), bumped(owner))
    assert (summary.is_clean, images(pods), summary.notices) == (True, ["app:2"] * 4, [])
    summary, _ = end_of(node("a", least_room - 1), *dump_of(owner), bumped(owner))
    assert summary.workloads[0]["status"] == "Blocked"


def test_the_text_says_what_is_assumed_and_what_blocks():
    summary, _ = end_of(node("a", 8), *dump_of(rollout()), bumped(rollout()))
    assert "pauses and analyses are promoted" in summary.workloads[0]["text"]
    summary, _ = end_of(node("a", 6), *dump_of(rollout(BLUE_GREEN)), bumped(rollout(BLUE_GREEN)))
    assert "blueGreen needs room for both revisions" in summary.workloads[0]["text"]


@pytest.mark.parametrize(
    ("replicas", "weight", "surge", "split"),
    [
        (10, 10, 1, (1, 9)),
        (10, 5, 1, (1, 10)),
        (10, 5, 0, (1, 9)),
        (1, 5, 1, (1, 1)),
        (1, 95, 1, (1, 1)),
        (1, 50, 0, (1, 0)),
        (3, 50, 0, (2, 1)),
        (3, 50, 1, (2, 2)),
        (2, 99, 0, (1, 1)),
        (4, 100, 1, (4, 0)),
    ],
)
def test_a_weight_is_the_nearest_split_of_pods(replicas, weight, surge, split):
    strategy = {"canary": {"steps": [{"setWeight": weight}], "maxSurge": surge}}
    [found] = bundle_of(rollout(strategy, replicas)).of(Rollout)
    assert stages_of(found) == [split, (replicas, 0)]


@pytest.mark.parametrize("first", [0, 1, 2])
def test_its_pods_are_its_own_however_little_the_dump_has(first):
    dump = dump_of(rollout())[first:]
    steps = [{"scale": WEB | {"replicas": 5}}, {"drain": {"nodes": ["a"]}}]
    summary, _ = end_of(
        node("a", 8), node("b", 8), *dump, budget("web", maxUnavailable=1), scenario(*steps)
    )
    [dip] = summary.steps[1]["workloads"]
    assert (dip["kind"], dip["readyBefore"], dip["lowestReady"]) == ("Rollout", 5, 4)
    assert summary.is_clean


def test_an_unchanged_manifest_leaves_a_paused_canary_and_scaling_keeps_its_step():
    new = bumped(rollout())
    dump = [
        dump_of(new, currentStepIndex=1)[0],
        *revision(rollout(), "old", "aaa"),
        *revision(new, "new", "a"),
    ]
    summary, pods = end_of(node("a", 16), *dump, new)
    assert (summary.workloads[0]["change"], images(pods)) == (
        "unchanged",
        ["app:1"] * 3 + ["app:2"],
    )
    _, pods = end_of(node("a", 16), *dump, scenario({"scale": WEB | {"replicas": 8}}))
    assert images(pods) == ["app:1"] * 6 + ["app:2"] * 2


@pytest.mark.parametrize(
    ("extra", "status", "lowest"),
    [([], "Done", 3), ([budget("web", minAvailable=4)], "Blocked", None)],
)
def test_a_restart_replaces_pods_in_place(extra, status, lowest):
    dump = dump_of(rollout(BLUE_GREEN))
    summary, pods = end_of(node("a", 4), *dump, *extra, scenario({"restart": WEB}))
    [step] = summary.steps
    assert (step["status"], step.get("workloads", [{}])[0].get("lowestReady")) == (status, lowest)
    assert {each.observed for each in pods.values()} == {status == "Blocked"}


def test_an_autoscaler_scales_it():
    spec = {"scaleTargetRef": WEB, "minReplicas": 2, "maxReplicas": 3}
    scaler = thing("HorizontalPodAutoscaler", "web", spec=spec)
    assert end_of(node("a"), rollout(replicas=None), scaler)[0].running == 2


def test_required_anti_affinity_keeps_new_pods_off_the_stable_ones_nodes():
    rule = {"antiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {}}}
    owner = rollout({"blueGreen": BLUE_GREEN["blueGreen"] | rule})
    assert not end_of(node("a", 16), *dump_of(owner), bumped(owner))[0].is_clean
    _, pods = end_of(node("a", 16), node("b"), *dump_of(owner), bumped(owner))
    assert {each.spec.node_name for each in pods.values()} == {"b"}


SOURCE = workload("Deployment", "web", 1, replicas=0)


def referring(**fields):
    reference = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"} | fields
    found = rollout(BLUE_GREEN, workloadRef=reference)
    found["spec"]["template"] = {"metadata": {}, "spec": {"containers": None}}
    return found


@pytest.mark.parametrize("as_a_step", [False, True])
def test_a_workload_ref_gives_the_template_and_its_changes(as_a_step):
    def applying(*manifests):
        return [scenario({"apply": list(manifests)})] if as_a_step else manifests

    summary, _ = end_of(node("a"), *applying(referring(), SOURCE))
    assert (summary.running, summary.notices) == (4, [])
    dump = [node("a", 8), observed(SOURCE), observed(referring()), *revision(SOURCE, "old", "aaaa")]
    assert images(end_of(*dump, *applying(referring(), bumped(SOURCE)))[1]) == ["app:2"] * 4
    assert all(each.observed for each in end_of(*dump, *applying(referring(), SOURCE))[1].values())


def test_a_workload_ref_to_nothing_gives_a_notice():
    assert codes(end_of(node("a"), referring())[0]) == ["WorkloadsNotExpanded"]


@pytest.mark.parametrize(
    ("policy", "running"), [("never", 6), ("onsuccess", 4), ("progressively", 4)]
)
def test_a_new_rollout_may_scale_its_source_down(policy, running):
    source = workload("Deployment", "web", 1, replicas=2)
    assert end_of(node("a", 8), source, referring(scaleDown=policy))[0].running == running


def test_a_fix_changes_the_rollout_with_a_command_that_a_custom_kind_takes():
    owner = rollout(replicas=1, pod_spec={"nodeSelector": {"disk": "ssd"}})
    report = report_of(node("a"), *dump_of(owner, [None]), fixes=True)
    assert "kubectl edit --namespace=default rollout/web" in str(report)
    assert [each["object"] for each in report["stuck"]] == ["Rollout default/web"]
