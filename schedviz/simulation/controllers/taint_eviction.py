"""The taint eviction controller."""

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.taints import Taint, toleration_for
from schedviz.simulation.store.object_store import ObjectStore


def evict_for(taint: Taint, nodes: list[Node], store: ObjectStore) -> list[Pod]:
    """The pods that a taint, just put on these nodes, evicts."""
    present = store.pods_on(*(node.name for node in nodes if taint.effect == "NoExecute"))
    return store.delete_pods(pod for pod in present if not _stays_under(taint, pod))


def _stays_under(taint: Taint, pod: Pod) -> bool:
    """Time is logical, so a toleration with a time limit only puts the eviction off."""
    toleration = toleration_for(taint, pod.spec.tolerations)
    return pod.is_mirror or (toleration is not None and toleration.toleration_seconds is None)
