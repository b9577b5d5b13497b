"""Says why deleted pods stay Terminating, and what would free them."""

from schedviz.kube.objects import OUT_OF_SERVICE_TAINT
from schedviz.kube.pods import Pod
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import listed


def why_terminating(pods: list[Pod], store: ObjectStore) -> str:
    """One sentence, about pods that are stuck."""
    nodes = sorted({store.node_of(pod.key) for pod in pods})
    stay = "stay" if pods[1:] else "stays"
    are = "are" if nodes[1:] else "is"
    return (
        f"{listed([pod.key for pod in pods])} {stay} Terminating, as {listed(nodes)} {are} "
        "unreachable and no kubelet confirms a deletion."
    )


def how_to_free() -> str:
    return (
        "If the machine is really off, delete its Node, taint it "
        f"{OUT_OF_SERVICE_TAINT}=nodeshutdown:NoExecute, or delete the pods with force."
    )
