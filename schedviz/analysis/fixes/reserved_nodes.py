"""Warns of a fix that puts pods on nodes which a careful operator keeps for others."""

from collections.abc import Iterable

from schedviz.analysis.fixes.machines import ABOUT_ACCELERATORS, accelerators_of, is_accelerator
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.requests import requests_of
from schedviz.simulation.new_nodes import is_passing

_CONTROL_PLANE_ROLES = tuple(
    f"node-role.kubernetes.io/{role}"
    for role in ("control-plane", "controlplane", "master", "etcd")
)
_SYSTEM_TAINTS = (
    "CriticalAddonsOnly",
    "node-role.kubernetes.io/infra",
    "components.gke.io/gke-managed-components",
)


# These tell of a GPU even where no device plugin has yet made a resource of it.
_GPU_LABELS = (
    "nvidia.com/gpu.product",
    "cloud.google.com/gke-accelerator",
    "k8s.amazonaws.com/accelerator",
    "karpenter.k8s.aws/instance-gpu-name",
    "kubernetes.azure.com/accelerator",
)


def warning_about(pod: Pod, nodes: Iterable[Node]) -> str:
    """For a pod, as it is before its fix, whose replicas the fix sends to these nodes."""
    owner = pod.metadata.controller
    if owner and owner.kind == "DaemonSet":
        return ""
    return next(filter(None, (_warning(pod.spec, node) for node in nodes)), "")


def _warning(spec: PodSpec, node: Node) -> str:
    """Empty if the pod was meant for such a node all along, as it names the node's taint."""
    taints = {each.key for each in node.spec.taints if not is_passing(each)}
    new_taints = taints - {each.key for each in spec.tolerations}
    if new_taints.intersection(_CONTROL_PLANE_ROLES):
        return (
            f"{node.name} is a control-plane node. A workload there can starve the API server "
            "and etcd, and so take down the whole cluster."
        )
    if new_taints.intersection(_SYSTEM_TAINTS):
        return (
            f"{node.name} is kept for the cluster's own add-ons, which a workload there can starve."
        )
    is_invited = bool(taints) and not new_taints
    if _has_a_gpu(node) and not is_invited and not _is_for_a_gpu(spec, node):
        return (
            f"{node.name} is a GPU node, and the pod asks for no GPU. It takes "
            "cpu and memory that GPU pods need, and keeps a costly node from being scaled down."
        )
    return ""


def _has_a_gpu(node: Node) -> bool:
    is_tainted = any(is_accelerator(each.key) for each in node.spec.taints)
    return bool(accelerators_of(node) or is_tainted or node.metadata.labels.keys() & _GPU_LABELS)


def _is_for_a_gpu(spec: PodSpec, node: Node) -> bool:
    """It asks for a device, or selects this node by its GPU."""
    selected = (k + v for k, v in spec.node_selector.items() if node.metadata.labels.get(k) == v)
    return bool(
        spec.resource_claims
        or any(map(is_accelerator, requests_of(spec)))
        or any(map(ABOUT_ACCELERATORS.search, selected))
    )
