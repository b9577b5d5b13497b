"""Tells from a dump whether Cluster Autoscaler or Karpenter runs in the cluster."""

from schedviz.kube.cluster_autoscaler import is_cluster_autoscaler
from schedviz.kube.karpenter import is_karpenter
from schedviz.kube.objects import Node
from schedviz.kube.pods import Container
from schedviz.simulation.initial_state import InitialState

_KARPENTER_LABELS = ("karpenter.sh/nodepool", "karpenter.sh/provisioner-name")
_CLUSTER_AUTOSCALER_TAINTS = ("ByClusterAutoscaler", "OfClusterAutoscaler")


def node_autoscalers(initial: InitialState) -> set[str]:
    containers = (each for spec in initial.pods.unlike_specs for each in spec.containers)
    found = (*map(_manager_of, initial.nodes.objects), *map(_run_by, containers))
    return set(filter(None, found))


def _manager_of(node: Node) -> str | None:
    if any(taint.key.endswith(_CLUSTER_AUTOSCALER_TAINTS) for taint in node.spec.taints):
        return "Cluster Autoscaler"
    return "Karpenter" if any(key in node.metadata.labels for key in _KARPENTER_LABELS) else None


def _run_by(container: Container) -> str | None:
    if is_karpenter(container):
        return "Karpenter"
    return "Cluster Autoscaler" if is_cluster_autoscaler(container) else None
