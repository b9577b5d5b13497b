"""Why an autoscaler launches no node: the answer, its figures, the cluster's own word, and fixes."""

import json
import shlex

import pytest

from schedviz.analysis.gate.checks import Cluster, GateDecision, gate_report
from schedviz.analysis.report import provisioning
from schedviz.analysis.report.json_report import Selection
from schedviz.analysis.report.results import Execution
from schedviz.cli.text.report import text_report
from tests.builders import (
    ZONE,
    budget,
    container,
    dumped,
    initial_state_of,
    node,
    observed,
    pod,
    report_of,
    scenario,
    thing,
    workload,
)
from tests.karpenter_builders import (
    CAPACITY_TYPE,
    TYPE,
    catalog,
    instance_type,
    node_claim,
    node_pool,
    offering,
    pool_node,
    rule,
)

ARCH, GPU, GENERATION = (
    "kubernetes.io/arch",
    "nvidia.com/gpu",
    "karpenter.k8s.aws/instance-generation",
)
DISK = "ephemeral-storage"
LATER = "2026-01-01T01:00:00Z"


def typed(name, cpu, arch, generation="5", gpus=0, offerings=()):
    kind = instance_type(cpu, *offerings, name=name, labels={ARCH: arch, GENERATION: generation})
    size = kind["capacity"] | ({GPU: gpus} if gpus else {})
    return kind | {"capacity": size, "allocatable": size}


CATALOG = catalog(
    typed("c2", 2, "amd64", offerings=[offering(0.2), offering(0.1, "spot", ["zone-b"])]),
    typed("c8", 8, "amd64"),
    typed("a2", 2, "arm64"),
    typed("old", 16, "amd64", "3"),
    typed("g1", 4, "arm64", gpus=1, offerings=[offering(1, zones=["zone-a"])]),
    typed("g4", 8, "arm64", gpus=4, offerings=[offering(3, zones=["zone-a"])]),
)
AMD = rule(ARCH, "In", "amd64")
TAINTED = {"taints": [{"key": "batch", "effect": "NoSchedule"}]}


def with_gpus(count):
    return {"containers": [container(resources={"limits": {GPU: count}})]}


def answer_of(*objects):
    (refusal,) = report_of(*objects, brief=True)["provisioning"][-1]["refusals"]
    return refusal["answer"].removeprefix("Karpenter launches no node: ")


def fixes_of(*objects):
    report = report_of(*objects, brief=True, fixes=True)
    return next(each["fixes"] for each in report["decisions"] if "fixes" in each)


def event(kind, name, reason, message, **fields):
    about = {"kind": kind, "namespace": "default", "name": name}
    said = {"involvedObject": about, "reason": reason, "message": message, "lastTimestamp": LATER}
    return observed(thing("Event", f"{name}.1", **said, **fields))


def verdict_on(*objects):
    execution = Execution(initial_state_of(*objects))
    tried = [GateDecision(e.pod, e.answer, e.notices, e.workload, e.cause) for e in execution]
    return gate_report(execution.summary, tried, Cluster("c", None, 1), [], ())


@pytest.mark.parametrize(
    ("pool", "spec", "answer", "fix"),
    [
        (
            node_pool("p", AMD),
            {"nodeSelector": {ARCH: "arm64"}},
            "p allows no arm64.",
            f"Allow {ARCH}=arm64 in NodePool p.",
        ),
        (
            node_pool("p", rule(ZONE, "NotIn", "zone-b")),
            {"nodeSelector": {ZONE: "zone-b"}},
            "p allows no zone-b.",
            f"Allow {ZONE}=zone-b in NodePool p.",
        ),
        (
            node_pool("p", rule(GENERATION, "Gt", "4")),
            {"containers": [container(12)]},
            "p allows no type with 12 cpu (the most is 8).",
            f"Allow {GENERATION}=3 in NodePool p.",
        ),
        (
            node_pool("p"),
            {"containers": [container(20)]},
            "p allows no type with 20 cpu (the most is 16).",
            "Lower its cpu request from 20 to 16.",
        ),
        (
            node_pool("p"),
            with_gpus(1) | {"nodeSelector": {ZONE: "zone-b"}},
            "p allows no type in zone-b with 1 GPU.",
            f"Drop {ZONE}=zone-b from its nodeSelector.",
        ),
        (
            node_pool("p", rule(ZONE, "In", "zone-a")),
            {"nodeSelector": {CAPACITY_TYPE: "spot"}},
            "p allows no type that would do and is on offer as spot in zone-a.",
            f"Allow {ZONE}=zone-b in NodePool p.",
        ),
        (
            node_pool("p", template=TAINTED),
            {},
            "p has the untolerated taint batch:NoSchedule.",
            "Tolerate batch:NoSchedule.",
        ),
        (
            node_pool("p"),
            {"nodeSelector": {"team": "pay"}},
            "p has no label team=pay.",
            "Add the label team=pay to NodePool p.",
        ),
        (
            node_pool("p", labels={"team": "payments"}),
            {"nodeSelector": {"team": "paymnts"}},
            "p has team=payments, but the pod needs team=paymnts.",
            "Correct the label value paymnts to payments.",
        ),
        (
            node_pool("p", rule(TYPE, "Exists", minValues=5)),
            {"containers": [container(6)]},
            "p needs 5 values of instance-type (minValues), and has 3 that would do.",
            f"Lower the minValues of {TYPE} to 3 in NodePool p.",
        ),
        (
            node_pool("p", limits={"cpu": 1, "memory": "1Gi"}),
            {},
            "p has a limit of 1 cpu, too low for any type that would do.",
            "Raise NodePool p's limit on cpu from 1 to 2 and memory from 1Gi to 8Gi.",
        ),
    ],
)
def test_each_cause_has_its_words_and_its_fix(pool, spec, answer, fix):
    objects = CATALOG, pool, pod("web") | {"spec": {"containers": [container(1)]} | spec}
    assert answer_of(*objects) == answer
    assert fix in [each["text"] for each in fixes_of(*objects)]


def test_the_pool_that_only_cannot_grow_leads_and_its_limit_is_raised_by_just_enough():
    objects = (
        CATALOG,
        node_pool("default", AMD, weight=50),
        node_pool("gpu", rule(TYPE, "In", "g1", "g4"), limits={GPU: 1}),
        workload(
            "Deployment",
            "train",
            replicas=4,
            pod_spec=with_gpus(1) | {"nodeSelector": {ARCH: "arm64"}},
        ),
    )
    report = report_of(*objects, brief=True)
    (stuck,) = report["stuck"]
    assert stuck["stage"] == "Autoscaler"
    assert stuck["text"].startswith(
        "3 pods are Pending. Karpenter launches no node: gpu is at its limit, 1 of 1 GPU; "
        "default allows no arm64. The only node"
    )
    assert (
        "Passed over: default allows no arm64."
        in report["provisioning"][0]["launched"][0]["answer"]
    )
    default = report["provisioning"][-1]["refusals"][0]["pools"][1]
    assert [each["reason"] for each in default["causes"]] == ["Label", "Resource"]
    assert [(each["left"], each["text"]) for each in default["funnel"]] == [
        (6, "instance types"),
        (3, "allowed by the pool"),
        (0, "arm64"),
    ]
    assert [(each["count"], each["failed"]) for each in default["matrix"]] == [
        (2, ["Allowed"]),
        (1, ["Allowed", "1 GPU"]),
        (3, ["arm64", "1 GPU"]),
    ]
    assert default["nearest"]["toAllow"] == {ARCH: "arm64"}

    best, *others = fixes_of(*objects)
    *words, patch = shlex.split(best["changes"][0]["command"])
    assert words == ["kubectl", "patch", "nodepool.karpenter.sh/gpu", "--type=merge", "--patch"]
    assert json.loads(patch) == {"spec": {"limits": {GPU: "4"}}}
    assert "The autoscaler adds 3 nodes to gpu (g1)." in best["effects"]["outcome"]
    assert all("nodes" not in each["kinds"] for each in others)
    assert not report_of(*objects, best["scenario"], brief=True)["pending"]


def test_two_changes_to_a_pools_requirements_make_one_patch():
    pool = node_pool("p", AMD, rule(ZONE, "In", "zone-a"))
    wanting = pod("web", nodeSelector={ARCH: "arm64", ZONE: "zone-b"})
    (change,) = next(e for e in fixes_of(CATALOG, pool, wanting) if "Allow" in e["text"])["changes"]
    assert [line.split()[-1] for line in change["diff"] if line[0] in "+-"] == ["arm64", "zone-b"]


def test_a_label_for_a_pool_has_the_harm_of_replacing_its_nodes():
    running = dumped(workload("Deployment", "db"), "a")
    cluster = CATALOG, observed(node_pool()), observed(pool_node("a")), *running
    fixes = fixes_of(*cluster, pod("web", nodeSelector={"team": "pay"}))
    assert [(each["kinds"], each["harm"]["level"]) for each in fixes] == [
        (["nodeSelector"], "None"),
        (["pool label"], "Outage"),
    ]


def test_a_selector_that_contradicts_a_volume_is_not_the_pools_fault():
    terms = [{"matchExpressions": [rule(ZONE, "In", "zone-a")]}]
    volume = thing(
        "PersistentVolume",
        "data",
        spec={"nodeAffinity": {"required": {"nodeSelectorTerms": terms}}},
    )
    bound = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    claim = thing("PersistentVolumeClaim", "data", metadata=bound, spec={"volumeName": "data"})
    mounts = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    objects = (
        CATALOG,
        node_pool("p"),
        volume,
        claim,
        pod("web", nodeSelector={ZONE: "zone-b"}, volumes=mounts),
    )
    assert answer_of(*objects) == (
        "p cannot help, as the pod is confined to zone-b and not zone-a, which the pod's volume needs."
    )
    assert [each["text"] for each in fixes_of(*objects)] == [
        f"Drop {ZONE}=zone-b from its nodeSelector."
    ]


def test_a_value_that_a_pool_offers_is_no_typo_for_a_nodes():
    nodes = pool_node("a", labels={"tier": "cpu"}), node_pool("p", labels={"tier": "gpu"})
    report = report_of(CATALOG, *nodes, pod("web", nodeSelector={"tier": "gpu"}), brief=True)
    assert not report["pending"]
    assert not any("did you mean" in each["answer"] for each in report["decisions"])


def test_with_no_catalog_only_what_needs_none_is_certain():
    cluster = observed(pool_node("a")), observed(node_pool(labels={"team": "a"}))
    large = verdict_on(*cluster, pod("web", 1, "200Gi"))
    assert large.result == "Inconclusive"
    assert large.checks[0].doubt.code == "NoCatalog"
    assert "of a known type: general has no known type with 200Gi" in large.checks[0].text
    assert "did you mean" not in large.checks[0].text
    assert verdict_on(*cluster, pod("web", nodeSelector={"team": "b"})).result == "Failed"
    fitting = verdict_on(*cluster, pod("one", 2), pod("two", 2))
    assert (fitting.result, [each.code for each in fitting.notices]) == ("Passed", ["NoCatalog"])


NO_CAPACITY = event("NodeClaim", "general-x7k2p", "InsufficientCapacityError", "no capacity")
REFUSED = event("Pod", "web", "FailedScheduling", "Failed to schedule pod, all types exceed limits")
NOT_LAUNCHED = {
    "type": "Launched",
    "status": "Unknown",
    "reason": "Unauthorized",
    "message": "denied",
}


@pytest.mark.parametrize(
    ("recorded", "said"),
    [
        (NO_CAPACITY, "that a launch from general failed"),
        (REFUSED, "that its autoscaler found no node to add"),
        (event("Pod", "web", "Nominated", "Pod should schedule on: nodeclaim/general-b"), ""),
    ],
)
def test_a_pod_that_we_would_launch_for_is_stuck_if_the_cluster_says_that_no_node_comes(
    recorded, said
):
    report = report_of(CATALOG, observed(node_pool()), observed(pod("web")), recorded, brief=True)
    (launch,) = report["provisioning"][0]["launched"]
    assert (launch["alreadyPending"], len(launch["quotes"])) == (["default/web"], 1)
    stops = [(e["stage"], e["alreadyStuck"], said in e["text"]) for e in report["stuck"]]
    assert stops == [("Autoscaler", True, True)] * bool(said)


def test_a_node_claim_that_was_not_launched_is_quoted():
    claim = observed(node_claim("general-b", conditions=[NOT_LAUNCHED]))
    report = report_of(CATALOG, observed(node_pool()), observed(pod("web")), claim, brief=True)
    (stop,) = report["stuck"][0]["stops"]
    assert "it has already asked for general-b, which has failed to join" in stop["text"]
    assert stop["quotes"] == [
        {"source": "Launched condition of NodeClaim general-b", "text": "denied"}
    ]


def test_a_recorded_refusal_lapses_when_the_pool_is_changed():
    dump = CATALOG, observed(node_pool(limits={"cpu": 1})), observed(pod("web")), REFUSED
    (stop,) = report_of(*dump, brief=True)["stuck"][0]["stops"]
    assert stop["quotes"][0]["text"].startswith("Failed to schedule pod")
    assert report_of(*dump, node_pool(limits={"cpu": 10}), brief=True)["stuck"] == []


def test_a_failed_launch_leaves_the_gate_in_doubt_only_about_pods_that_need_that_pool():
    dump = CATALOG, observed(node_pool()), observed(pool_node("a")), NO_CAPACITY
    assert verdict_on(*dump, pod("small")).result == "Passed"
    assert [each.code for each in verdict_on(*dump, pod("large", 6)).open_notices] == [
        "LaunchFailed"
    ]


def test_karpenter_may_add_nodes_only_where_it_is_not_played():
    def codes(*objects):
        report = report_of(CATALOG, pool_node("a"), pod("huge", 99), *objects, brief=True)
        return [each["code"] for each in report["notices"]]

    assert (codes(), codes(node_pool())) == (["NodeAutoscaler"], [])


@pytest.mark.parametrize(
    ("label", "command"),
    [
        (
            "eks.amazonaws.com/nodegroup",
            "--nodegroup-name=web --scaling-config=minSize=1,maxSize=3",
        ),
        ("cloud.google.com/gke-nodepool", "--enable-autoscaling --max-nodes=3"),
        (
            "kubernetes.azure.com/agentpool",
            "--name=web --update-cluster-autoscaler --min-count=1 --max-count=3",
        ),
    ],
)
def test_a_node_groups_maximum_is_raised_for_all_the_replicas(label, command):
    groups = scenario(clusterAutoscaler={}, nodePools=[{"name": "web", "min": 1, "max": 1}])
    objects = node("a", labels={label: "web"}), groups, workload("Deployment", "web", 2, replicas=6)
    assert (
        answer_of(*objects)
        == "Cluster Autoscaler adds no node: web is at its maximum, 1 of 1 node."
    )
    (fix,) = (each for each in fixes_of(*objects) if "nodes" in each["kinds"])
    assert fix["text"] == "Raise the maximum of web from 1 to 3 nodes."
    assert command in fix["changes"][0]["command"]


@pytest.mark.parametrize(
    ("pools", "label", "fix"),
    [
        (
            [CATALOG, observed(node_pool(limits={"cpu": 2}))],
            {},
            "Raise NodePool general's limit on cpu from 2 to 4.",
        ),
        (
            [scenario(clusterAutoscaler={}, nodePools=[{"name": "web", "max": 1}])],
            {"eks.amazonaws.com/nodegroup": "web"},
            "Raise the maximum of web from 1 to 2 nodes.",
        ),
    ],
)
def test_a_drain_that_waits_for_a_full_pool_is_freed_by_letting_that_grow(pools, label, fix):
    only = observed(node("a", labels=label) if label else pool_node("a"))
    web = dumped(workload("Deployment", "web", replicas=2), "a", "a")
    drain = budget("web", maxUnavailable=1), scenario({"drain": {"nodes": ["a"]}})
    (step,) = report_of(*pools, only, *web, *drain, brief=True, fixes=True)["steps"]
    assert step["fixes"][0]["text"] == fix


def test_an_empty_node_group_of_unknown_shape_leaves_the_gate_in_doubt():
    groups = scenario(clusterAutoscaler={"flags": ["--nodes=0:3:spare"]})
    verdict = verdict_on(node("a"), groups, pod("large", 6))
    assert (verdict.result, verdict.checks[0].doubt.code) == ("Inconclusive", "NodeAutoscaler")


def node_class(name="default", **status):
    return observed(
        thing("EC2NodeClass", name, status=status) | {"apiVersion": "karpenter.k8s.aws/v1"}
    )


def unmet(kind, message):
    return {"type": kind, "status": "False", "message": message}


WITH_A_DISK = instance_type(2)
WITH_A_DISK["capacity"][DISK] = "20Gi"
IN_B = pod("p", nodeSelector={ZONE: "zone-b"})
ONLY_A = node_class(subnets=[{"zone": "zone-a"}])
NO_SUBNET = "general has EC2NodeClass default, with no subnet in zone-b."
SUMMARY = unmet("Ready", "SubnetsReady=False")
LOSS_OF_B = scenario({"fail": {"nodes": ["b"]}})


@pytest.mark.parametrize(
    ("objects", "answer"),
    [
        ([CATALOG, node_pool(), ONLY_A, IN_B], NO_SUBNET),
        ([node_pool(), ONLY_A, observed(pool_node("a")), IN_B], NO_SUBNET),
        ([CATALOG, node_pool("general", rule(ZONE, "In", "zone-b")), ONLY_A, pod("p")], NO_SUBNET),
        (
            [
                CATALOG,
                node_pool(),
                pool_node("b", zone="zone-b"),
                LOSS_OF_B,
                workload("Deployment", "w", pod_spec={"nodeSelector": {ZONE: "zone-b"}}),
            ],
            "general can launch nothing after the loss of zone-b.",
        ),
        (
            [CATALOG, node_pool(), node_class("other"), pod("p")],
            "general is not ready, as EC2NodeClass default does not exist.",
        ),
        (
            [node_pool(), node_class(conditions=[SUMMARY, unmet("SubnetsReady", "None")]), IN_B],
            'general is not ready, as EC2NodeClass default says "None".',
        ),
        (
            [observed(node_pool(status={"conditions": [SUMMARY]})), IN_B],
            'general is not ready: "SubnetsReady=False".',
        ),
        (
            [
                catalog(WITH_A_DISK),
                node_pool(),
                node_class(),
                pod("p", containers=[container(resources={"requests": {DISK: "50Gi"}})]),
            ],
            f"general allows no type with 50Gi {DISK} "
            "(the most is 20Gi, on the disk that EC2NodeClass default gives).",
        ),
        (
            [
                CATALOG,
                node_pool("z", AMD),
                node_pool("gpu", template=TAINTED),
                pod("p", **with_gpus(1)),
            ],
            "gpu has the untolerated taint batch:NoSchedule; z allows no type with 1 GPU.",
        ),
        (
            [
                CATALOG,
                node_pool("z"),
                node_pool("etl", labels={"for": "etl"}, template=TAINTED),
                pod("p", nodeSelector={"for": "etl"}),
            ],
            "etl has the untolerated taint batch:NoSchedule; z has no label for=etl.",
        ),
    ],
)
def test_the_answer_leads_with_what_is_really_in_the_way(objects, answer):
    assert answer_of(*objects) == answer


@pytest.mark.parametrize("key", ["karpenter.sh/provisioner-name", "eks.amazonaws.com/capacityType"])
def test_a_label_that_no_pool_should_give_is_dropped_from_the_pod(key):
    fixes = fixes_of(CATALOG, node_pool(), pod("p", nodeSelector={key: "x"}))
    assert [each["text"] for each in fixes] == [f"Drop {key}=x from its nodeSelector."]


@pytest.mark.parametrize("is_initialized", [True, False])
def test_a_device_plugin_is_suspected_only_while_a_node_may_wait_for_one(is_initialized):
    labels = {"karpenter.sh/initialized": "true"} if is_initialized else {}
    objects = node_pool("general", AMD), pool_node("a", labels=labels), pod("p", **with_gpus(1))
    answer = report_of(CATALOG, *objects, brief=True)["decisions"][-1]["answer"]
    assert ("device plugin" in answer) != is_initialized


def test_the_terminal_and_the_gate_say_each_thing_once():
    agent = dumped(workload("DaemonSet", "agent"), "a")
    objects = node_pool(), observed(pool_node("a")), *agent, pod("fits", 1.5), pod("too", 1.5)
    objects += (pod("large", 20),)
    _, blocks = text_report(initial_state_of(*objects), Selection(is_grouped=True), lambda *_: None)
    text = " ".join(" ".join(str(line) for block in blocks for line in block).split())
    assert text.count("With no instance catalog") == 1
    assert "Scheduled on general-1" in text
    assert "This DaemonSet pod" not in text
    assert verdict_on(CATALOG, *objects).text == "1 pod is left Pending. That is with 1 new node."


def test_only_the_last_batch_of_a_step_has_refusals():
    web = workload("Deployment", "web", 7, replicas=4)
    pool = node_pool("general", AMD, limits={"cpu": 32})
    *earlier, last = report_of(CATALOG, pool, web, pod("large", 20), brief=True)["provisioning"]
    assert earlier
    assert not any(each["refusals"] for each in earlier)
    assert last["refusals"][0]["pools"][0]["funnel"]


def test_a_long_run_keeps_only_the_launches_of_its_early_batches(monkeypatch):
    monkeypatch.setattr(provisioning, "_MOST_REFUSED", 50)
    monkeypatch.setattr(provisioning, "_MOST_POOLS_WITH_FIGURES", 1)
    steps = [{"apply": pod(f"fits-{number}", 7)} for number in range(4)]
    objects = CATALOG, node_pool("general", AMD), pod("large", 20), scenario(*steps)
    batches = report_of(*objects, brief=True)["provisioning"]
    assert sum(len(each["launched"]) for each in batches) == 4
    assert not batches[0]["unplaced"]
    figures = [bool(r["pools"][0].get("funnel")) for each in batches for r in each["refusals"]]
    assert figures == [False, True]
