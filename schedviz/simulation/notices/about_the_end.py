"""The notices that matter only if pods are left pending."""

from schedviz.simulation.stage import Stage

_NODE_LABELS = {
    "karpenter.sh/nodepool": "Karpenter",
    "karpenter.sh/provisioner-name": "Karpenter",
}
_IMAGES = {"cluster-autoscaler": "Cluster Autoscaler", "karpenter": "Karpenter"}


def post_about_the_end(stage: Stage, has_pools: bool) -> None:
    if stage.snapshot.pending() and not has_pools and (scaler := _node_autoscaler(stage)):
        stage.board.post(
            "Autoscaler",
            f"The cluster has {scaler}, which may add nodes for the pods left pending. "
            "To have schedviz add them, declare node pools with a max.",
        )


def _node_autoscaler(stage: Stage) -> str | None:
    start = stage.start
    for node in start.nodes.objects:
        if any(
            "ByClusterAutoscaler" in t.key or "OfClusterAutoscaler" in t.key
            for t in node.spec.taints
        ):
            return "Cluster Autoscaler"
        for key in _NODE_LABELS.keys() & node.metadata.labels.keys():
            return _NODE_LABELS[key]
    images = {each.image for template in start.pods.templates for each in template.spec.containers}
    return next((name for word, name in _IMAGES.items() if any(word in i for i in images)), None)
