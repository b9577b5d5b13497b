"""The labels that tell which pool a node belongs to."""

from schedviz.kube.karpenter import NODE_POOL_LABEL
from schedviz.kube.meta import Labels
from schedviz.kube.objects import Node

POOL_LABEL = "schedviz/pool"  # On the nodes that a Scenario adds under a name.
EKS_LABELS = ("eks.amazonaws.com/nodegroup", "alpha.eksctl.io/nodegroup-name")
GKE_LABELS = ("cloud.google.com/gke-nodepool",)
AKS_LABELS = ("kubernetes.azure.com/agentpool", "agentpool")
CLOUDS = {
    **dict.fromkeys(EKS_LABELS, "EKS"),
    **dict.fromkeys(GKE_LABELS, "GKE"),
    **dict.fromkeys(AKS_LABELS, "AKS"),
}
CONTROL_PLANE_LABELS = ("node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")
COMPUTE_TYPE_LABEL = "eks.amazonaws.com/compute-type"
# Those that a cloud or an installer sets. Nobody can put one on a node of another pool.
PROVIDERS_POOL_LABELS = (
    NODE_POOL_LABEL,
    EKS_LABELS[0],
    *GKE_LABELS,
    AKS_LABELS[0],
    "kops.k8s.io/instancegroup",
    EKS_LABELS[1],
    "doks.digitalocean.com/node-pool",
    AKS_LABELS[1],
)
POOL_LABELS = (POOL_LABEL, *PROVIDERS_POOL_LABELS, "pool")  # The first that a node has names it.


def pool_of(node: Node) -> str:
    """The name of a node's pool or node group. Empty if no label gives one."""
    return pool_in(node.metadata.labels)


def pool_in(labels: Labels) -> str:
    return next(filter(None, map(labels.get, POOL_LABELS)), "")


def pool_selector(labels: Labels) -> str:
    """For all the nodes in the pool of the one that has these labels. Empty if it is in none."""
    return next((f"{key}={labels[key]}" for key in POOL_LABELS if labels.get(key)), "")
