"""The rehearsal of an upgrade: its versions, node groups, blockers, fixes and least surge."""

import pytest

from schedviz.kube.errors import InputError
from tests.builders import (
    HOST,
    ZONE,
    avoiding,
    budget,
    config,
    enabling,
    end_of,
    observed,
    pod,
    scenario,
    thing,
)
from tests.karpenter_builders import TYPE, catalog, node_pool, pool_node
from tests.upgrade_builders import AKS, EKS, GKE, RANKED, nodes, plan_of, running, upgraded

THREE = ("a-1", "a-2", "a-3")
FROZEN = [*running("api", "a-1", "a-2"), budget("api", minAvailable=2)]
# Each node is full, and the budget lets one pod be Pending at a time.
FULL = [*running("web", *THREE, *THREE, cpu=2), budget("web", maxUnavailable=1)]


def fixes(report):
    return {each["id"]: each["fix"] and each["fix"]["text"] for each in report["blockers"]}


def statuses(report):
    return {each["name"]: each["status"] for each in report["groups"]}


def annotated(objects, annotations):
    return [
        each | {"metadata": each["metadata"] | {"annotations": annotations}} for each in objects
    ]


def on_a_local_volume(name):
    place = {"matchExpressions": [{"key": HOST, "operator": "In", "values": [name]}]}
    affinity = {"required": {"nodeSelectorTerms": [place]}}
    bound = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    volume = {"name": "data", "persistentVolumeClaim": {"claimName": "data"}}
    return [
        thing("PersistentVolume", "disk", spec={"nodeAffinity": affinity}),
        thing("PersistentVolumeClaim", "data", None, bound, spec={"volumeName": "disk"}),
        *running("db", name, volumes=[volume]),
    ]


@pytest.mark.parametrize(
    ("version", "to", "ends", "played", "remarks"),
    [
        ("1.34.3", "", ("1.34", "1.35"), "1.35", []),
        ("1.34.9", "1.34", ("1.34", "1.34"), "1.34", []),
        ("1.34.1", "v1.34.3", ("1.34.1", "1.34.3"), "1.34", []),
        ("1.33.4", "1.36", ("1.33", "1.36"), "1.36", ["Skipped releases"]),
        ("1.32.3", "1.36", ("1.32", "1.36"), "1.36", ["Kubelet skew", "Skipped releases"]),
        ("1.36.2", "", ("1.36", "1.37"), "1.36", []),
        ("1.29.1", "", ("1.29", "1.30"), "1.32", []),
    ],
)
def test_the_two_ends(version, to, ends, played, remarks):
    plan = plan_of(*nodes("a-1", version=version), to=to)
    assert plan.versions.names == ends
    assert str(plan.target) == played
    assert [each.name for each in plan.versions.remarks()] == remarks


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"to": "1.33"}, "cannot be taken down to 1.33. Name 1.35"),
        ({"to": "1.34.1"}, "cannot be taken down to 1.34.1"),
        ({"to": "1.40"}, "not a release that schedviz plays"),
        ({"to": "next"}, "not a release that schedviz plays"),
        ({"groups": ("genral",)}, 'did you mean "?general'),
        ({"preset": "kops"}, "Name kubectl, EKS, EKSMinimal, GKE or AKS"),
        ({"max_surge": 2}, "node group general cannot be rolled so: EKS has no maxSurge"),
        ({"instance_type": "m5.large"}, "say which of the node groups"),
        ({"instance_type": "m5.large", "groups": ("gpu",)}, "node group gpu cannot be rolled so"),
    ],
)
def test_options_that_cannot_be_followed_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        plan_of(*nodes("general-1", "gpu-1", key=EKS), **options)


def test_node_groups_are_found_with_their_presets():
    plan = plan_of(
        *nodes("e-1", "e-2", key=EKS),
        *nodes("g-1", key=GKE),
        *nodes("z-1", key=AKS),
        *nodes("p-1"),
        *nodes("p-2", labels={"node-role.kubernetes.io/control-plane": ""}),
        *nodes("metal-1", key=""),
        *nodes("f-1", key="", labels={"eks.amazonaws.com/compute-type": "fargate"}),
        observed(pool_node("k-1")),
        observed(node_pool()),
        scenario(nodePools=[{"name": "spare", "count": 2, "size": {"cpu": 1, "memory": "1Gi"}}]),
    )
    assert [(g.name, g.provider, g.preset, g.selector or g.nodes) for g in plan.groups] == [
        ("control-plane", "", "", ("p-2",)),
        ("e", "EKS", "EKS", f"{EKS}=e"),
        ("fargate", "Serverless", "", ("f-1",)),
        ("g", "GKE", "GKE", f"{GKE}=g"),
        ("general", "Karpenter", "", "karpenter.sh/nodepool=general"),
        ("p", "", "", ("p-1",)),  # Its label would also choose the control plane's node.
        ("spare", "", "", "schedviz/pool=spare"),
        ("unlabelled", "", "", ("metal-1",)),
        ("z", "AKS", "AKS", f"{AKS}=z"),
    ]


def test_a_clean_upgrade_passes_with_its_losses_peak_and_least_surge():
    web = [*running("web", *THREE, **avoiding("web")), budget("web", maxUnavailable=1)]
    report = upgraded(*nodes(*THREE), *web, *running("solo", "a-1"), observed(pod("stuck", 9)))
    assert report["result"] == "Passed"
    assert report["text"] == (
        "The roll of a finishes: 3 nodes. Deployment default/solo has an outage, as it has a single "
        "ready pod. 1 workload was already stuck in the dump."
    )
    [group] = report["groups"]
    assert group["peak"]["text"] == "4 nodes (+1 node, +4 cores)"
    assert group["leastSurge"]["maxSurge"] == 0
    assert "Pending until a new node comes, which maxSurge 1 avoids" in group["leastSurge"]["text"]
    assert "least that works is maxSurge 0 and maxUnavailable 1," in group["leastSurge"]["text"]
    losses = [(e["name"], e["readyBefore"], e["lowestReady"]) for e in report["workloads"]]
    assert losses == [("default/solo", 1, 0), ("default/web", 3, 2)]
    assert "need 3 new nodes and quota for 1 extra node" in report["ifCapacity"]


def test_the_only_node_of_the_control_plane_needs_a_surge():
    report = upgraded(*nodes("a-1", labels={"node-role.kubernetes.io/control-plane": ""}))
    assert report["groups"][0]["leastSurge"]["maxSurge"] == 1


def test_the_peak_is_the_moment_with_most_cores():
    report = upgraded(*nodes("a-1", "a-3"), *nodes("a-2", cpu=32), trials=0)
    assert report["groups"][0]["peak"]["text"] == "4 nodes (+1 node, +32 cores)"


def test_pods_that_the_new_release_refuses_fail_it_and_do_not_come_back():
    report = upgraded(*nodes("a-1", version="1.32.3", labels={"rank": "1"}), *RANKED)
    assert (report["result"], statuses(report)) == ("Failed", {"a": "Strands"})
    assert "On 1.33, 1 workload would have new pods refused." in report["text"]


def test_every_blocker_gets_a_fix_and_the_scenarios_play_as_reported():
    cluster = [
        *nodes(*THREE, "b-1"),
        *running("api", "a-1", "b-1"),
        budget("api", minAvailable=2),
        observed(pod("debug", on="a-2")),
        observed(pod("left-over", on="b-1")),
        *running("pin", "a-3", nodeSelector={HOST: "a-3"}),
    ]
    report = upgraded(*cluster)
    assert (report["result"], statuses(report)) == ("Failed", {"a": "Blocked", "b": "Blocked"})
    assert fixes(report) == {
        "BarePod": "Delete default/debug and default/left-over.",
        "Budget/default/api": "Scale Deployment default/api from 2 to 3 replicas.",
        "Pinned/Deployment/default/pin": f"Drop {HOST}=a-3 from its nodeSelector.",
    }
    [bare] = (each["fix"] for each in report["blockers"] if each["id"] == "BarePod")
    assert bare["harm"]["gone"] == ["default/debug", "default/left-over"]
    as_it_is, _ = end_of(*cluster, report["scenario"])
    assert (str(as_it_is.release), as_it_is.steps[0]["status"]) == ("1.35", "Blocked")
    fixed, pods = end_of(*cluster, report["fixed"]["scenario"])
    assert {each["status"] for each in fixed.steps} == {"Done"}
    assert not fixed.pending
    assert {each.spec.node_name for each in pods.values()}.isdisjoint((*THREE, "b-1"))


def test_a_blocked_group_is_not_held_against_the_next():
    report = upgraded(*nodes(*THREE, "b-1"), *FROZEN, *running("other", "b-1"))
    assert statuses(report) == {"a": "Blocked", "b": "Finishes"}
    assert report["groups"][0]["batches"] == [
        {"nodes": ["a-1"], "status": "Blocked"},
        {"nodes": ["a-2", "a-3"], "status": "NotReached"},
    ]


@pytest.mark.parametrize(
    ("key", "options", "fix"),
    [
        ("pool", {"max_surge": 0}, "Roll a with maxSurge 1."),
        (EKS, {"preset": "eksminimal"}, "Roll a with the default update strategy."),
        (GKE, {"max_surge": 0}, "Roll a with maxSurge 1."),
    ],
)
def test_a_lack_of_room_is_cured_by_the_least_surge(key, options, fix):
    report = upgraded(*nodes(*THREE, key=key), *FULL, **options)
    [blocker] = report["blockers"]
    assert blocker["fix"]["text"] == fix
    assert blocker["effect"] == ("Overridden" if key == GKE else "Blocks")
    assert report["groups"][0]["leastSurge"]["maxSurge"] == (2 if key == EKS else 1)


def test_a_budget_and_a_lack_of_room_get_a_fix_each():
    one = [*running("api", "a-1", "a-1", cpu=0), budget("api", minAvailable=2)]
    report = upgraded(*nodes(*THREE), *one, *FULL, max_surge=0)
    assert fixes(report) == {
        "Budget/default/api": "Scale Deployment default/api from 2 to 3 replicas.",
        "NodeCapacity/a": "Roll a with maxSurge 1.",
    }
    least = report["groups"][0]["leastSurge"]
    assert (least["maxSurge"], least["withFixes"]) == (1, True)


def test_a_smaller_type_needs_more_nodes():
    large = nodes("a-1", "a-2", cpu=8, labels={TYPE: "c8", ZONE: "zone-a"})
    web = [*running("web", *["a-1", "a-2"] * 4, cpu=2), budget("web", maxUnavailable=1)]
    report = upgraded(*large, catalog(), *web, instance_type="c2")
    assert fixes(report) == {"NodeCapacity/a": "Add 6 nodes like a-1."}
    assert report["groups"][0]["peak"]["cost"]["monthly"] > 0


def test_a_local_volume_has_advice_and_no_surge_helps():
    report = upgraded(*nodes(*THREE), *on_a_local_volume("a-2"))
    assert (statuses(report), report["fixed"]) == ({"a": "Strands"}, None)
    assert fixes(report) == {"Pinned/Deployment/default/db": None}
    assert report["groups"][0]["leastSurge"]["text"].startswith("No amount of surge gets past")
    assert report["trials"] == 0


def test_a_pod_that_was_pending_is_no_blocker():
    waiting = running("pin", None, cpu=9, nodeSelector={HOST: "a-1"})
    assert upgraded(*nodes("a-1"), *waiting)["result"] == "Passed"


@pytest.mark.parametrize(
    ("more", "fate"),
    [([], "may strand pods"), ([budget("ml", maxUnavailable=1)], "may be blocked")],
)
def test_pods_of_another_scheduler_leave_it_in_doubt(more, fate):
    cluster = [*nodes("a-1", "a-2"), *running("ml", "a-1", "a-2", schedulerName="volcano"), *more]
    report = upgraded(*cluster, trials=0)
    assert report["result"] == "Inconclusive"
    assert f"The roll of a {fate}" in report["text"]
    assert "But OtherScheduler could change that" in report["text"]


def test_gke_finishes_by_force_and_the_answer_says_so():
    report = upgraded(*nodes(*THREE, key=GKE), *FROZEN)
    assert report["result"] == "Passed"
    assert "But pods are deleted by force, past 1 blocker" in report["text"]
    assert report["fixed"]["text"] == "With the fix, no pod is deleted by force."


def test_a_pod_that_comes_back_to_the_node_gets_narrower_tolerations():
    anywhere = running("agent", "a-1", cpu=1, tolerations=[{"operator": "Exists"}])
    report = upgraded(*nodes("a-1", key=EKS), *anywhere, preset="EKSMinimal")
    assert fixes(report) == {
        "ComesBack/Deployment/default/agent": (
            "Narrow the tolerations of Deployment default/agent, so that it heeds a cordon."
        )
    }


def test_karpenters_blockers_have_fixes():
    cluster = [observed(pool_node("k-1", 4)), observed(pool_node("k-2", 4)), catalog()]
    kept = annotated(running("keep", "k-1"), {"karpenter.sh/do-not-disrupt": "true"})
    report = upgraded(*cluster, observed(node_pool()), *kept)
    [blocker] = report["blockers"]
    assert blocker["fix"]["text"].startswith("Remove the annotation karpenter.sh/do-not-disrupt")
    assert report["fixed"]["works"]
    without_its_pool = upgraded(*cluster, *kept)
    assert without_its_pool["result"] == "Inconclusive"
    assert "MissingNodePool" in without_its_pool["text"]


def test_a_pool_at_its_limit_gets_a_higher_one():
    cluster = [observed(pool_node("k-1", 4)), observed(pool_node("k-2", 4)), catalog()]
    pool = observed(node_pool(limits={"cpu": 4}))
    report = upgraded(*cluster, pool, *running("web", "k-1", "k-2", cpu=3))
    assert "limit" in fixes(report)["NoPlace/NodePool/general"]
    assert report["fixed"]["works"]


def test_a_configuration_that_the_new_scheduler_refuses_fails_it():
    shape = {"shape": [{"utilization": 0, "score": 0}, {"utilization": 100, "score": 10}]}
    strategy = {"type": "MostAllocated", "requestedToCapacityRatio": shape}
    fit = {"name": "NodeResourcesFit", "args": {"scoringStrategy": strategy}}
    report = upgraded(*nodes("a-1", version="1.35.4"), config({"pluginConfig": [fit]}), trials=0)
    assert (report["result"], report["release"]["version"]) == ("Failed", "1.35.4")
    assert report["text"].startswith("Kubernetes 1.36 refuses what 1.35 takes: ")
    assert statuses(report) == {"a": "Finishes"}


def test_the_limit_on_trials_is_kept_and_told():
    report = upgraded(*nodes(*THREE), *FROZEN, trials=0)
    assert (report["trials"], report["fixed"]) == (0, None)
    assert report["blockers"][0]["fixesTried"] == [
        "The limit on trials came before a fix was proved."
    ]


@pytest.mark.parametrize(
    ("version", "more", "options", "result", "said"),
    [
        ("1.36.2", [], {}, "Inconclusive", "But ReleaseNotPlayed could change that"),
        ("1.36.2", [], {"waive": ("ReleaseNotPlayed",)}, "Passed", "ReleaseNotPlayed waived"),
        ("1.36.2", [], {"to": "1.36"}, "Passed", "Every roll finishes"),
        ("1.34.3", [], {"groups": ("a",)}, "Passed", "1 other node group was not rehearsed: b."),
        ("1.34.3", [enabling("Trimaran")], {}, "Inconclusive", "But UnknownPlugin"),
        ("1.34.3", nodes("c-1", version="1.31.0"), {}, "Failed", "no kubelet older than 1.32"),
        (
            "1.34.3",
            [scenario(featureGates={"DynamicResourceAllocation": False})],
            {},
            "Failed",
            "DynamicResourceAllocation is locked to true in Kubernetes 1.35",
        ),
        (
            "1.34.3",
            [scenario(expect=[{"selector": "app=web", "lowestReady": {"atLeast": 1}}])],
            {},
            "Failed",
            "1 other check fails: Expectation 1.",
        ),
    ],
)
def test_the_result(version, more, options, result, said):
    cluster = [*nodes("a-1", "b-1", version=version), *running("web", "a-1")]
    report = upgraded(*cluster, *more, trials=0, **options)
    assert report["result"] == result
    assert said in report["text"]
