"""Says why deleted pods stay Terminating, and what would free them."""

from collections.abc import Sequence

from schedviz.kube.objects import OUT_OF_SERVICE_TAINT
from schedviz.kube.pods import Pod
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import listed


def why_terminating(pods: list[Pod], store: ObjectStore) -> str:
    """For pods that are stuck: a sentence on those that their node holds, and one on the others."""
    finalized = [pod for pod in pods if store.terminations.is_held_by_finalizers(pod.key)]
    stranded = [pod for pod in pods if not store.terminations.is_held_by_finalizers(pod.key)]
    sentences = []
    if stranded:
        nodes = sorted({store.node_of(pod.key) for pod in stranded})
        are = "are" if nodes[1:] else "is"
        down = "unreachable" if store.unreachable.names.issuperset(nodes) else "NotReady"
        why = f"{listed(nodes)} {are} {down} and no kubelet confirms a deletion"
        sentences.append(f"{_stay(stranded)}, as {why}.")
    if finalized:
        names = sorted({name for pod in finalized for name in pod.metadata.finalizers})
        sentences.append(f"{_stay(finalized)} until the finalizer {listed(names)} is removed.")
    return " ".join(sentences)


def why_terminating_and_cure(pods: list[Pod], store: ObjectStore) -> str:
    why = why_terminating(pods, store)
    is_the_nodes_doing = not all(store.terminations.is_held_by_finalizers(pod.key) for pod in pods)
    return f"{why} {how_to_free(pods)}" if is_the_nodes_doing else why


def how_to_free(pods: Sequence[Pod] = ()) -> str:
    """Force does not get past a finalizer, and a Job puts one on its pods."""
    taint = f"taint it {OUT_OF_SERVICE_TAINT}=nodeshutdown:NoExecute"
    owners = (pod.metadata.controller for pod in pods)
    if any(pod.metadata.finalizers for pod in pods) or any(o and o.kind == "Job" for o in owners):
        return f"If the machine is really off, delete its Node, or {taint}."
    return f"If the machine is really off, delete its Node, {taint}, or delete the pods with force."


def _stay(pods: list[Pod]) -> str:
    return f"{listed([pod.key for pod in pods])} {'stay' if pods[1:] else 'stays'} Terminating"
