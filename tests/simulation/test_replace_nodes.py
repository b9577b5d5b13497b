from collections import Counter

import pytest

from schedviz.kube.errors import InputError
from tests import karpenter_builders as karpenter
from tests.builders import (
    HOST,
    ZONE,
    budget,
    dumped,
    finished_run_of,
    initial_state_of,
    node,
    pod,
    report_of,
    scenario,
    thing,
    workload,
)

POOL = "pool=general"


def pool(*names, **options):
    """Nodes whose first letter is their zone."""
    return [node(n, labels={ZONE: f"zone-{n[0]}", "pool": "general"}, **options) for n in names]


def rolling(**fields):
    return {"replaceNodes": {"selector": POOL} | fields}


def rolled(*objects, **fields):
    """The step's entry, and the state at the end."""
    ended = finished_run_of(*objects, scenario(rolling(**fields))).ended
    return ended.steps[-1], ended.state


def outline(step):
    """Each batch as "added > drained > added after", with new names cut to their numbers."""
    parts = (
        [" ".join(batch[name]) for name in ("added", "drained", "addedAfter")]
        for batch in step["roll"]["batches"]
    )
    return [" > ".join(each).replace("general-new-", "").strip() for each in parts]


def web(*nodes, cpu="100m", **options):
    return dumped(workload("Deployment", "web", cpu, replicas=len(nodes), **options), *nodes)


FULL = [*pool("a1", "a2"), *web("a1", "a1", "a2", "a2", cpu=2), budget("web", maxUnavailable=1)]


@pytest.mark.parametrize(
    ("fields", "batches", "peak"),
    [
        ({}, ["1 > a1 >", "2 > a2 >", "3 > a3 >", "4 > b1 >", "5 > b2 >"], 6),
        ({"maxSurge": "21%"}, ["1 2 > a1 a2 >", "3 4 > a3 b1 >", "5 > b2 >"], 7),
        ({"maxSurge": 0, "maxUnavailable": 3}, ["> a1 a2 a3 > 1 2 3", "> b1 b2 > 4 5"], 5),
        ({"maxSurge": 2, "maxUnavailable": 1}, ["1 2 > a1 a2 a3 > 3", "4 5 > b1 b2 >"], 7),
        ({"preset": "EKS"}, ["1 2 3 4 > a1 >", "5 > b1 >", "> a2 >", "> b2 >", "> a3 >"], 9),
        ({"preset": "EKS", "maxUnavailable": "100%"}, ["1 2 3 4 5 > a1 b1 a2 b2 a3 >"], 10),
        ({"preset": "EKSMinimal", "maxUnavailable": 3}, ["> a1 b1 a2 > 1 2 3", "> b2 a3 > 4 5"], 5),
        ({"preset": "GKE", "maxSurge": 2}, ["1 2 > a1 a2 >", "3 > a3 >", "4 5 > b1 b2 >"], 7),
        ({"preset": "GKE", "maxUnavailable": 2}, ["1 > a1 a2 a3 > a2 a3", "2 > b1 b2 > b2"], 6),
        (
            {"preset": "AKS", "maxSurge": "50%", "maxUnavailable": 1},
            ["1 2 3 > a1 b1 a2 > a1 b1 a2", "> b2 a3 > b2 a3", "> 1 2 3 >"],
            8,
        ),
    ],
)
def test_each_tool_has_its_own_batches_and_leaves_each_zone_its_size(fields, batches, peak):
    logs = dumped(workload("DaemonSet", "logs"), "a1", "a2", "a3", "b1", "b2")
    step, state = rolled(*pool("a1", "a2", "a3", "b1", "b2"), *web("a1", "b1"), *logs, **fields)
    assert (step["status"], outline(step), step["roll"]["peakNodes"]) == ("Done", batches, peak)
    nodes = state.snapshot.nodes.objects
    assert Counter(each.metadata.labels[ZONE] for each in nodes) == {"zone-a": 3, "zone-b": 2}
    assert {each.status.node_info.kubelet_version for each in nodes} == {"v1.34.3"}
    assert not any(each.spec.unschedulable for each in nodes)
    assert all(each.metadata.labels[HOST] == each.name for each in nodes)
    daemons = (sum("logs" in p.name for p in state.store.pods_on(each.name)) for each in nodes)
    assert list(daemons) == [1] * 5
    assert [each["name"] for each in step["workloads"]] == ["default/web"]
    assert sorted(step["roll"]["added"]) == [each.name for each in nodes]


def test_a_blocked_roll_names_the_blockers_of_nodes_that_it_has_not_reached():
    step, state = rolled(
        *pool("a1", "a2", "a3"), *web("a2"), budget("web", minAvailable=1), pod("bare", on="a3")
    )
    assert step["status"] == "Blocked"
    assert step["text"].startswith("The roll stops at a2, after replacing 1 of 3 nodes")
    assert [(each["cause"], each["nodes"]) for each in step["blockers"]] == [
        ("BarePod", ["a3"]),
        ("Budget", ["a2"]),
    ]
    assert (step["blockedBy"], step["notReplaced"]) == (["default/web-old-0"], ["a2", "a3"])
    assert state.snapshot.nodes.names == ("a2", "a3", "general-new-1", "general-new-2")


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"force": True}, "Blocked", "allows no disruption"),
        ({"preset": "EKS"}, "Blocked", "EKS gives up after 15 minutes, with PodEvictionFailure."),
        ({"preset": "EKSMinimal", "force": True}, "Done", "EKS waits 15 minutes for a1, and then"),
        ({"preset": "GKE"}, "Done", "by force, against PodDisruptionBudget default/web."),
        ({"preset": "AKS"}, "Blocked", "AKS gives up after 30 minutes, with UpgradeFailed."),
    ],
)
def test_what_each_tool_does_when_a_budget_never_gives_way(fields, status, words):
    objects = [*pool("a1", "a2"), *web("a1"), budget("web", minAvailable=1), pod("bare", on="a1")]
    step, _ = rolled(*objects, **fields)
    assert step["status"] == status
    assert words in step["text"]
    assert step["gone"] == ["default/bare"]
    assert bool(step["roll"]["overridden"]) == (status == "Done")


@pytest.mark.parametrize("preset", ["", "EKS", "AKS"])
def test_a_later_roll_takes_up_a_blocked_one_and_adds_no_node_twice(preset):
    objects = [*pool("a1", "a2", "b1"), *web("a2"), budget("web", minAvailable=1)]
    left = rolled(*objects, preset=preset)[0]["notReplaced"]
    steps = [
        rolling(preset=preset),
        {"delete": {"kind": "PodDisruptionBudget", "name": "web"}},
        {"replaceNodes": {"nodes": left, "preset": preset}},
    ]
    ended = finished_run_of(*objects, scenario(*steps)).ended
    assert ended.steps[-1]["status"] == "Done"
    nodes = ended.snapshot.nodes.objects
    assert sorted(each.metadata.labels[ZONE] for each in nodes) == ["zone-a", "zone-a", "zone-b"]
    assert all(each.status.node_info.kubelet_version for each in nodes)


def test_a_budget_that_lacks_only_room_passes_with_a_surge():
    assert rolled(*FULL, maxSurge=0)[0]["status"] == "Blocked"
    step, _ = rolled(*FULL)
    assert (step["status"], step["workloads"][0]["lowestReady"]) == ("Done", 3)


def test_each_workload_has_its_harm():
    scratch = {"volumes": [{"name": "v", "emptyDir": {}}]}
    step, _ = rolled(*pool("a1", "a2"), *web("a1", "a2", cpu=3, pod_spec=scratch), maxSurge=0)
    [harm] = step["workloads"]
    assert harm == harm | {"lowestReady": 1, "moves": 2, "emptyDirLost": 2, "pendingOnTheWay": 2}
    assert (len(step["roll"]["pendingOnTheWay"]), step.get("leftPending")) == (2, None)
    [harm] = rolled(*pool("a1", "a2"), *web("a1"))[0]["workloads"]
    assert harm == harm | {"outage": True, "moves": 2, "movedAgain": 1}


def local_volume(key):
    terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": ["a2"]}]}]
    bound = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    return [
        thing(
            "PersistentVolume",
            "disk",
            spec={"nodeAffinity": {"required": {"nodeSelectorTerms": terms}}},
        ),
        thing("PersistentVolumeClaim", "data", metadata=bound, spec={"volumeName": "disk"}),
    ]


ON_DISK = {"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]}


@pytest.mark.parametrize(
    ("spec", "others", "tie"),
    [
        ({"nodeSelector": {HOST: "a2"}}, [], "its nodeSelector"),
        ({"nodeName": "a2"}, [], "its nodeName"),
        (ON_DISK, local_volume(HOST), "its volume disk"),
        (ON_DISK, local_volume("topology.topolvm.io/node"), "its volume disk"),
    ],
)
def test_a_pod_that_is_tied_to_an_old_node_is_stranded(spec, others, tie):
    nodes = pool("a1", "a2")
    nodes[1]["metadata"]["labels"]["topology.topolvm.io/node"] = "a2"
    objects = [*nodes, *web("a2", pod_spec=spec), *others]
    step, _ = rolled(*objects)
    assert f"is stranded: {tie} ties it to a2" in step["text"]
    assert step["workloads"][0]["readyAfter"] == 0
    reimaged, _ = rolled(*objects, preset="AKS")
    assert (reimaged["roll"]["stranded"], reimaged["workloads"][0]["readyAfter"]) == ([], 1)


def test_a_pod_that_comes_back_holds_up_only_eks():
    objects = [*pool("a1"), *web("a1", pod_spec={"tolerations": [{"operator": "Exists"}]})]
    smaller = {"cpu": 1, "memory": "1Gi"}  # So that the old node scores best.
    step, _ = rolled(*objects, preset="EKS", size=smaller)
    assert [each["cause"] for each in step["blockers"]] == ["ComesBack"]
    step, _ = rolled(*objects, size=smaller)
    assert (step["status"], step["workloads"][0]["readyAfter"]) == ("Done", 1)


@pytest.mark.parametrize("preset", ["", "AKS"])
def test_new_nodes_have_the_old_ones_static_pods_and_drivers(preset):
    owner = {"apiVersion": "v1", "kind": "Node", "name": "a1", "controller": True}
    static = pod("proxy-a1", on="a1", metadata={"ownerReferences": [owner]})
    drivers = thing("CSINode", "a1", spec={"drivers": [{"name": "ebs"}]})
    step, state = rolled(
        *pool("a1"), static, drivers | {"apiVersion": "storage.k8s.io/v1"}, preset=preset
    )
    [name] = state.snapshot.nodes.names
    assert [each.name for each in state.store.pods_on(name)] == [f"proxy-{name}"]
    assert list(state.snapshot.catalog.of_kind("CSINode")) == [name]
    assert "gone" not in step


@pytest.mark.parametrize("rules", [{}, {"clusterAutoscaler": {}}])
@pytest.mark.parametrize(("most", "launched"), [(2, 0), (3, 1)])
def test_surge_nodes_neither_take_nor_give_room_under_a_maximum(rules, most, launched):
    pools = scenario(nodePools=[{"name": "general", "selector": POOL, "max": most}], **rules)
    objects = [*pool("a1", "a2"), *web("a1", "a1", "a2", cpu=2), budget("web", maxUnavailable=1)]
    step, state = rolled(*objects, pools, size={"cpu": 2})
    assert len(step.get("launched", ())) == launched
    assert len(state.snapshot.nodes) - len(state.store.surplus_nodes) == most


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"selector": "pool=genral"}, "did you mean"),
        ({"maxSurge": 0, "maxUnavailable": "0%"}, "cannot both be 0"),
        ({"maxSurge": "2"}, "remove the quotes"),
        ({"preset": "EKS", "maxSurge": 1}, "EKS has no maxSurge"),
        ({"preset": "GKE", "maxSurge": "10%"}, "GKE takes a number"),
        ({"preset": "eks"}, "EKS"),
        ({"instanceType": "m9.huge"}, "no catalog lists"),
        ({"size": {"cpus": 1}}, "unknown resource"),
    ],
)
def test_a_mistake_is_refused_before_the_run(fields, message):
    with pytest.raises(InputError, match=message):
        initial_state_of(*pool("a1"), scenario(rolling(**fields)))


def test_another_instance_type_brings_its_size_labels_and_price():
    types = (karpenter.instance_type(cpu, labels={f"has-{cpu}": "yes"}) for cpu in (4, 8))
    old = node(
        "a1", labels={ZONE: "zone-a", "pool": "general", karpenter.TYPE: "c4", "has-4": "yes"}
    )
    step, state = rolled(old, karpenter.catalog(*types), instanceType="c8")
    [new] = state.snapshot.nodes.objects
    assert (new.allocatable["cpu"].milli, new.metadata.labels[karpenter.TYPE]) == (8000, "c8")
    assert new.metadata.labels.keys() & {"has-4", "has-8", "pool"} == {"has-8", "pool"}
    assert (step["cost"]["monthly"], step["roll"]["peakCost"]["monthly"]) == (292, 584)
    with pytest.raises(InputError, match="does not offer c8 in zone-c"):
        rolled(*pool("c1"), karpenter.catalog(), instanceType="c8")


def karpenters(**disruption):
    nodes = [karpenter.pool_node(name) for name in ("k1", "k2")]
    node_pool = karpenter.node_pool(disruption=disruption)
    return [*nodes, node_pool, karpenter.catalog(), *web("k1", "k2", cpu="1500m")]


def test_karpenter_replaces_its_own_nodes_by_drift():
    step, state = rolled(*karpenters(), selector=karpenter.POOL)
    assert (step["status"], outline(step)) == ("Done", ["general-1 > k1 >", "general-2 > k2 >"])
    assert state.snapshot.nodes.names == ("general-1", "general-2")
    step, _ = rolled(*karpenters(budgets=[{"nodes": "0"}]), selector=karpenter.POOL)
    assert (step["status"], step["notReplaced"]) == ("Blocked", ["k1", "k2"])
    assert [(each["cause"], each["nodes"]) for each in step["blockers"]] == [
        ("Karpenter", ["k1", "k2"])
    ]
    with pytest.raises(InputError, match="change its NodePool"):
        rolled(*karpenters(), selector=karpenter.POOL, instanceType="c8")


def test_a_pod_that_no_node_suits_is_retried_only_when_one_does_or_at_the_end():
    objects = [*pool("a1", "a2", "a3"), pod("large", 6), pod("huge", 64)]
    report = report_of(*objects, scenario(rolling(size={"cpu": 8})))
    tries = [(each["pod"], each["node"]) for each in report["decisions"] if each["step"]]
    assert tries[0] == ("default/large", "general-new-1")
    assert len(tries) <= 2


HELD = [*pool("a1", "a2"), *web("a1"), budget("web", minAvailable=1)]


@pytest.mark.parametrize(
    ("objects", "fields", "text"),
    [
        (FULL, {"maxSurge": 0}, "Roll with maxSurge 1 and maxUnavailable 0."),
        (FULL, {"preset": "EKSMinimal"}, "Use EKS's default update strategy"),
        (HELD, {"preset": "AKS", "maxSurge": "10%"}, "Force the update, so that AKS deletes"),
        ([*pool("a1"), pod("bare", on="a1")], {}, "Drain with --force"),
        ([*karpenters(), budget("web", minAvailable=2)], {"selector": karpenter.POOL}, "Scale"),
    ],
)
def test_a_blocked_roll_has_fixes_that_finish_it(objects, fields, text):
    objects = [*objects, scenario(rolling(**fields))]
    fixes = report_of(*objects, fixes=True, brief=True)["steps"][0]["fixes"]
    [fix] = (each for each in fixes if each["text"].startswith(text))
    steps = report_of(*objects, fix["scenario"], fixes=True, brief=True)["steps"]
    assert (steps[-1]["status"], "fixes" in steps[0]) == ("Done", False)


def test_a_volume_that_is_left_attached_stays_with_its_node_as_others_come_and_go():
    storage = {"apiVersion": "storage.k8s.io/v1"}
    one_slot = {"drivers": [{"name": "ebs", "allocatable": {"count": 1}}]}
    attached = {"attacher": "ebs", "nodeName": "full", "source": {"persistentVolumeName": "left"}}
    claim = local_volume(HOST)[1]
    objects = [
        *pool("a1"),
        node("full", cpu=64),
        *(thing("CSINode", name, spec=one_slot) | storage for name in ("a1", "full")),
        *(
            thing("PersistentVolume", name, spec={"csi": {"driver": "ebs", "volumeHandle": name}})
            for name in ("disk", "left")
        ),
        thing("VolumeAttachment", "left", spec=attached) | storage,
        claim,
        workload("Deployment", "web", pod_spec=ON_DISK),
    ]
    _, state = rolled(*objects, maxSurge=0)
    assert len(state.store.pods_on("general-new-1")) == 1
