import pytest

from schedviz.analysis.explain.answers.neighbours import are_neighbours
from schedviz.analysis.explain.answers.typos import is_one_typo
from tests.analysis.test_fixes import fixes_of
from tests.builders import (
    ZONE,
    budget,
    container,
    decision_of,
    dumped,
    node,
    observed,
    pod,
    report_of,
    scenario,
    thing,
    workload,
)

GPU = "nvidia.com/gpu"


def texts(*objects):
    return [each["text"] for each in fixes_of(*objects) if isinstance(each, dict)]


def fragmented(kind="Deployment"):
    """Each node has 1 cpu free, and the pod needs 2."""
    small = dumped(workload(kind, "small", "1", replicas=2), "a", "b")
    return [node("a", 2), node("b", 2), *small, pod("p", "2")]


def test_a_pod_is_moved_with_its_node_cordoned_until_its_replacement_has_another():
    [move] = [each for each in fixes_of(*fragmented()) if each["text"].startswith("Move")]
    assert move["harm"]["evicted"] == ["default/small-old-0"]
    assert not move["harm"]["madePending"]
    lines = move["changes"][0]["command"].splitlines()
    assert (lines[0], lines[-1]) == ("kubectl cordon a", "kubectl uncordon a")
    assert "/pods/small-old-0/eviction" in lines[1]


@pytest.mark.parametrize(
    "objects",
    [
        [*fragmented(), budget("small", maxUnavailable=0)],
        [*fragmented("Job")],
        [node("a", 2), node("b", 2), pod("x", "1", on="a"), pod("y", "1", on="b"), pod("p", "2")],
    ],
)
def test_no_pod_is_moved_past_its_budget_or_to_its_end(objects):
    found = texts(*objects)
    assert found
    assert not any(each.startswith("Move") for each in found)


def test_a_drain_of_some_pods_leaves_the_others_and_refuses_an_unknown_name():
    step = {"nodes": ["a"], "pods": ["default/web-old-1"]}
    objects = [node("a"), node("b"), *dumped(workload("Deployment", "web", replicas=2), "a", "a")]
    [entry] = report_of(*objects, pod("bare", on="a"), scenario({"drain": step}))["steps"]
    assert (entry["status"], entry["evicted"]) == ("Done", step["pods"])
    with pytest.raises(Exception, match="no Pod is named"):
        report_of(*objects, scenario({"drain": step | {"pods": ["default/wbe"]}}))


@pytest.mark.parametrize(
    ("name", "strategy", "words"),
    [
        ("agent", "OnDelete", "a new PriorityClass node-agents"),
        ("kube-system/agent", "RollingUpdate", "system-node-critical"),
    ],
)
def test_a_daemon_set_gets_a_priority_and_no_node(name, strategy, words):
    karpenters = observed(node("a", 2, labels={"karpenter.sh/nodepool": "general"}))
    web = dumped(workload("Deployment", "web", "1", replicas=2), "a", "a")
    agent = workload("DaemonSet", name, "300m", updateStrategy={"type": strategy})
    report = report_of(karpenters, *web, agent, fixes=True)
    [[fix]] = [each["fixes"] for each in report["decisions"] if "fixes" in each]
    assert words in fix["text"]
    assert len(fix["harm"]["preempted"]) == 1
    assert "NodeAutoscaler" not in [each["code"] for each in report["notices"]]


@pytest.mark.parametrize(
    ("classes", "size", "text"),
    [
        ([{"volumeBindingMode": "WaitForFirstConsumer"}], 3, "Make gp3 the default StorageClass."),
        ([{"volumeBindingMode": "Immediate"}], 1, "Make gp3 the default StorageClass."),
        ([], 3, "Create a default StorageClass, standard."),
    ],
)
def test_claims_with_no_class_get_a_default_one(classes, size, text):
    wanted = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    templates = [{"metadata": {"name": name}, "spec": wanted} for name in ("data", "logs")]
    db = workload("StatefulSet", "db", replicas=size, volumeClaimTemplates=templates)
    known = [thing("StorageClass", "gp3", provisioner="example.com/disk", **c) for c in classes]
    [fix] = fixes_of(node("a"), *known, db)
    assert fix["text"] == text
    assert report_of(node("a"), *known, db, fix["scenario"])["summary"]["running"] == size


@pytest.mark.parametrize(
    ("asked", "offered", "expected"),
    [
        (GPU, ["nvidia.com/mig-1g.5gb", "nvidia.com/mig-3g.20gb"], [1, 0]),
        ("nvidia.com/mig-2g.10gb", ["nvidia.com/mig-1g.5gb", GPU], [1, 0]),
        (GPU, [f"{GPU}.shared", "nvidia.com/hostdev", "amd.com/gpu"], [0]),
    ],
)
def test_a_device_is_asked_for_under_a_name_that_a_node_offers(asked, offered, expected):
    with_devices = node("a")
    with_devices["status"]["allocatable"] |= dict.fromkeys(offered, "1")
    wanting = pod("p", containers=[container() | {"resources": {"limits": {asked: "1"}}}])
    found = [each for each in texts(with_devices, wanting) if each.startswith("Ask")]
    assert found == [f"Ask for {offered[place]} in place of {asked}." for place in expected]


def test_a_quota_that_defeats_a_fix_is_raised_with_it():
    web = workload("Deployment", "web", replicas=1, pod_spec={"nodeSelector": {"disk": "sdd"}})
    limit = thing("ResourceQuota", "team", spec={"hard": {"count/replicasets.apps": "1"}})
    first = texts(node("a", labels={"disk": "ssd"}), limit, web)[0]
    assert first.startswith("Raise count/replicasets.apps from 1 to 2 in quota default/team, ")
    assert "correct the label value sdd to ssd" in first


def test_each_candidate_for_an_ambiguous_typo_is_a_fix():
    nodes = [node("a", labels={"disk": "ssd"}), node("b", labels={"disk": "hdd"})]
    assert texts(*nodes, pod("p", nodeSelector={"disk": "sdd"}))[:2] == [
        "Correct the label value sdd to hdd.",
        "Correct the label value sdd to ssd.",
    ]


@pytest.mark.parametrize(
    ("written", "real", "is_real"),
    [
        ("us-east-1c", "us-east-1a", True),
        ("us-central1-f", "us-central1-a", True),
        ("us-west-1", "us-west-2", True),
        ("eastus", "eastus2", True),
        ("m5.xlarge", "m5.2xlarge", True),
        ("m5.large", "m5.xlarge", True),
        ("c5.xlarge", "m5.xlarge", True),
        ("n2-standard-4", "n2d-standard-4", True),
        ("Standard_D4s_v5", "Standard_E4s_v5", True),
        ("nvidia-tesla-v100", "nvidia-tesla-p100", True),
        ("pool-3", "pool-2", True),
        ("us-esat-1a", "us-east-1a", False),
        ("us-east1a", "us-east-1a", False),
        ("US-EAST-1A", "us-east-1a", False),
        ("m5.xlarg", "m5.xlarge", False),
        ("generl", "general", False),
    ],
)
def test_a_real_name_is_no_typo_for_its_neighbour(written, real, is_real):
    assert is_one_typo(written, real)
    assert are_neighbours(written, real) is is_real


def test_another_zone_is_neither_suggested_nor_corrected():
    objects = [node("a", labels={ZONE: "us-east-1a"}), pod("p", nodeSelector={ZONE: "us-east-1c"})]
    assert "did you mean" not in decision_of(*objects)["answer"]
    assert not any(each.startswith("Correct") for each in texts(*objects))
