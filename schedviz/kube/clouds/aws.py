"""Nodes on AWS, as Karpenter's provider and EKS Auto Mode estimate them."""

import re

from msgspec.structs import replace

from schedviz.kube.clouds.sizing import (
    CPU,
    CPU_TIERS,
    GB,
    GIB,
    MEMORY,
    MIB,
    PODS,
    STORAGE,
    Size,
    Sizes,
    capacity_of,
    number_in,
    pod_limit,
    shares_by_tier,
    with_kubelet,
)
from schedviz.kube.instances import ARCH_LABEL, InstanceType
from schedviz.kube.meta import Labels
from schedviz.kube.node_classes import EC2NodeClass, Kubelet, NodeClass
from schedviz.kube.objects import OS_LABEL, REGION_LABEL

PREFIX = "karpenter.k8s.aws/instance-"
AUTO_MODE_PREFIX = "eks.amazonaws.com/instance-"
ZONE_ID_LABEL = "topology.k8s.aws/zone-id"
POD_ENI = "vpc.amazonaws.com/pod-eni"  # A pod with a security group asks for one.
WINDOWS_BUILD_LABEL = "node.kubernetes.io/windows-build"

_NAME = re.compile(
    r"(?P<family>(?P<category>[a-z]+)(-\d+tb)?(?P<generation>\d++)[a-z0-9-]*)\.(?P<size>[a-z0-9-]+)"
)
_WINDOWS_BUILDS = {
    "windows2019": "10.0.17763",
    "windows2022": "10.0.20348",
    "windows2025": "10.0.26100",
}
_DATA_DEVICES = {"bottlerocket": "/dev/xvdb"} | dict.fromkeys(_WINDOWS_BUILDS, "/dev/sda1")
_KUBELET_MAX_PODS = 110
_TOO_SMALL_FOR_AUTO_MODE = (".nano", ".micro", ".small")


def labels_in_name(name: str) -> Labels:
    """What a name such as m7i-flex.large says of its type."""
    parts = _NAME.fullmatch(name)
    if not parts:
        return {}
    labels = {PREFIX + part: value for part, value in parts.groupdict().items()}
    return labels | {f"{PREFIX}capability-flex": str("-flex" in parts["family"]).lower()}


def is_in_another_region(kind: InstanceType, zone: str) -> bool:
    """Than a zone. AWS lists its types without their zones, whose names start with the region's."""
    is_of_aws = f"{PREFIX}cpu" in kind.labels
    return is_of_aws and bool(zone) and not zone.startswith(kind.labels.get(REGION_LABEL, ""))


def sizes(kind: InstanceType, node_class: EC2NodeClass) -> Sizes:
    """`kind` has the pod limit of its network interfaces, as a catalog lists it."""
    family = node_class.family
    is_windows = family in _WINDOWS_BUILDS
    kubelet = node_class.spec.kubelet
    if family == "bottlerocket":
        kubelet = replace(kubelet, pods_per_core=None)
    addresses = capacity_of(kind, PODS)
    cores = capacity_of(kind, CPU) // 1000
    pods = pod_limit(kubelet, _KUBELET_MAX_PODS if is_windows else addresses, cores)
    # Amazon Linux reserves memory for as many pods as there are addresses, whatever the limit is.
    reserved_for = pods if is_windows or family == "bottlerocket" else addresses
    return _sizes(kind, kubelet, pods, reserved_for, _disk(kind, node_class))


def auto_mode_sizes(kind: InstanceType, node_class: NodeClass) -> Sizes:
    pods = min(capacity_of(kind, PODS), _KUBELET_MAX_PODS)
    size = node_class.spec.ephemeral_storage.size
    disk = size.milli // 1000 if size else 80 * GIB
    # Local disks are used if they are larger than what the class asks for.
    return _sizes(kind, Kubelet(), pods, pods, max(disk, _local_disks(kind)))


def labelled(kind: InstanceType, node_class: EC2NodeClass) -> InstanceType | None:
    """With the class's operating system, or None if the type cannot run that."""
    labels = _renamed(kind.labels, AUTO_MODE_PREFIX, PREFIX)
    build = _WINDOWS_BUILDS.get(node_class.family)
    if build:
        if labels.get(ARCH_LABEL, "amd64") != "amd64":
            return None
        labels |= {OS_LABEL: "windows", WINDOWS_BUILD_LABEL: build}
    return kind if labels == kind.labels else replace(kind, labels=labels)


def labelled_for_auto_mode(kind: InstanceType, _: NodeClass) -> InstanceType | None:
    """With Auto Mode's names for the labels, or None if it launches no type so small."""
    if capacity_of(kind, CPU) <= 1000 or kind.name.endswith(_TOO_SMALL_FOR_AUTO_MODE):
        return None
    labels = _renamed(kind.labels, PREFIX, AUTO_MODE_PREFIX)
    return replace(kind, labels=labels | {"eks.amazonaws.com/compute-type": "auto"})


def _renamed(labels: Labels, old: str, new: str) -> Labels:
    return {key.replace(old, new): value for key, value in labels.items()}


def _sizes(kind: InstanceType, kubelet: Kubelet, pods: int, reserved_for: int, disk: int) -> Sizes:
    cpu = capacity_of(kind, CPU)
    for_cpu = sum(map(int, shares_by_tier(cpu, CPU_TIERS)))
    for_memory = (255 + 11 * reserved_for) * MIB
    return {
        CPU: with_kubelet(kubelet, CPU, cpu, reserved=for_cpu),
        MEMORY: with_kubelet(
            kubelet, MEMORY, capacity_of(kind, MEMORY), reserved=for_memory, eviction=100 * MIB
        ),
        STORAGE: with_kubelet(kubelet, STORAGE, disk, reserved=GIB, eviction=-(-disk // 10)),
        PODS: Size(pods),
    }


def _local_disks(kind: InstanceType) -> int:
    labels = (f"{prefix}local-nvme" for prefix in (PREFIX, AUTO_MODE_PREFIX))
    return max(number_in(kind, label) for label in labels) * GB


def _disk(kind: InstanceType, node_class: EC2NodeClass) -> int:
    """The size of the volume that holds pods' ephemeral storage."""
    if node_class.spec.instance_store_policy == "RAID0" and _local_disks(kind):
        return _local_disks(kind)
    family = node_class.family
    mappings = node_class.spec.block_device_mappings
    device = _DATA_DEVICES.get(family, "/dev/xvda")
    roots = [each for each in mappings if each.root_volume]
    named = [each for each in mappings if each.device_name == device]
    for mapping in (*roots, *(mappings[-1:] if family == "custom" else named)):
        if mapping.ebs.volume_size:
            return mapping.ebs.volume_size.milli // 1000
    return (50 if family in _WINDOWS_BUILDS else 20) * GIB
