import pytest

from tests.analysis.test_answers import claim, using
from tests.analysis.test_fix_owners import decided
from tests.builders import ZONE, finished_run_of, node, pod, thing

TYPE = "node.kubernetes.io/instance-type"
ARCH = "kubernetes.io/arch"
EBS_ZONE = "topology.ebs.csi.aws.com/zone"
LABELS = {
    TYPE: "m5.2xlarge",
    "karpenter.k8s.aws/instance-family": "m5",
    ARCH: "amd64",
    f"beta.{ARCH}": "amd64",
    "kubernetes.io/os": "linux",
    ZONE: "us-east-1a",
    EBS_ZONE: "us-east-1a",
    "topology.k8s.aws/zone-id": "use1-az1",
    "topology.kubernetes.io/region": "us-east-1",
    "karpenter.sh/capacity-type": "on-demand",
    "eks.amazonaws.com/capacityType": "ON_DEMAND",
}
CAPACITY = {"capacity": {"cpu": 8, "memory": "31600Mi", "pods": 110}}
M5 = node("a", "7910m", "29900Mi", LABELS, CAPACITY)
GPU = [{"name": "main", "image": "app:1", "resources": {"limits": {"nvidia.com/gpu": 3}}}]


def added(*objects):
    """The text of the fix that adds a node, and that node. None if there is no such fix."""
    fix = next((each for each in decided(*objects)["fixes"] if each["kinds"] == ["nodes"]), None)
    if not fix:
        return None
    return fix["text"], finished_run_of(*objects, fix["scenario"]).ended.snapshot.nodes.get(
        "a-new-1"
    )


@pytest.mark.parametrize(
    ("wanting", "difference"),
    [
        (pod("p", memory="48Gi"), "8 cpu and 64Gi memory"),
        (pod("p", memory="62Gi"), "16 cpu and 128Gi memory"),
        (pod("p", 16), "32 cpu and 64Gi memory"),
        (pod("p", containers=GPU), "16 cpu, 32Gi memory and 4 nvidia.com/gpu"),
        (pod("p", nodeSelector={ARCH: "arm64"}), f"{ARCH}=arm64"),
        (pod("p", nodeSelector={"kubernetes.io/os": "windows"}), "kubernetes.io/os=windows"),
    ],
)
def test_another_machine_has_a_real_size_and_not_its_models_type(wanting, difference):
    text, new = added(M5, wanting)
    assert text == f"Add 1 node like a, but of another instance type, with {difference}."
    labels = new.metadata.labels
    assert not [key for key in labels if "instance-" in key]
    assert labels[ARCH] == labels[f"beta.{ARCH}"]


def test_a_larger_node_offers_less_than_its_machine_has():
    _, new = added(M5, pod("p", memory="48Gi"))
    assert (str(new.allocatable["cpu"]), str(new.allocatable["memory"])) == ("7900m", "59500Mi")


@pytest.mark.parametrize(
    "wanting",
    [
        pod("p", memory="48Gi", nodeSelector={TYPE: "m5.2xlarge"}),
        pod("p", nodeSelector={TYPE: "p4d.24xlarge"}),
        pod("p", nodeSelector={ARCH: "x86_64"}),
        pod("p", nodeSelector={ARCH: "arm64", "kubernetes.io/os": "windows"}),
        pod("p", nodeSelector={ZONE: "eu-west-1a"}),
        pod("p", nodeSelector={"topology.kubernetes.io/region": "eu-west-1"}),
        pod("p", nodeSelector={"nvidia.com/gpu.product": "A100"}),
    ],
)
def test_no_node_is_offered_whose_labels_would_contradict_one_another(wanting):
    assert added(M5, wanting) is None


def test_a_volumes_own_zone_label_moves_the_whole_node():
    there = {"matchExpressions": [{"key": EBS_ZONE, "operator": "In", "values": ["us-east-1c"]}]}
    spec = {"nodeAffinity": {"required": {"nodeSelectorTerms": [there]}}}
    disk = thing("PersistentVolume", "disk", spec=spec)
    labels = added(M5, disk, claim("data", "disk"), pod("p", **using("data")))[1].metadata.labels
    assert labels[ZONE] == labels[EBS_ZONE] == "us-east-1c"
    assert "topology.k8s.aws/zone-id" not in labels
    assert labels[TYPE] == "m5.2xlarge"


def test_a_spot_node_is_not_also_on_demand():
    _, new = added(M5, pod("p", nodeSelector={"karpenter.sh/capacity-type": "spot"}))
    assert "eks.amazonaws.com/capacityType" not in new.metadata.labels
