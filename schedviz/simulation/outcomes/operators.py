"""Where a step's outcome rests on what an operator might do, which schedviz cannot know."""

from collections.abc import Iterable

from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.words import listed


def why_block_is_uncertain(held: Iterable[str], state: ClusterState) -> str:
    """For the pods that block a drain. Empty unless an operator has a say over them all."""
    owners = [_operator_behind(pod, state) for pod in map(state.store.pod, held) if pod]
    if not owners or not all(owners):
        return ""
    return (
        f"{_operators_of(owners)} may lift this, by moving a primary off a cordoned node, "
        "by moving the pods itself or by changing the budget."
    )


def why_pending_is_uncertain(pending: Iterable[str], state: ClusterState) -> str:
    """Empty unless some of these pods are copies."""
    workloads = state.workloads
    copies = [pod for pod in map(state.store.pod, pending) if pod and workloads.is_copy(pod)]
    if not copies:
        return ""
    owners = [str(workloads.owner_of(pod)) for pod in copies]
    return (
        f"{_operators_of(owners)} may make another pod than the copy that schedviz assumes, "
        "such as one with a new volume."
    )


def about_copies(since: int, state: ClusterState) -> str:
    """For those among the pods that were made after this many of the snapshot's rows."""
    workloads = state.workloads
    replaced = workloads.copies
    made = (each.object for each in state.snapshot.pods.infos.since(since)) if replaced else ()
    copies = [pod for pod in made if workloads.is_copy(pod)]
    if not copies:
        return ""
    owners = list(dict.fromkeys(str(workloads.owner_of(pod)) for pod in copies))
    lost = list(dict.fromkeys(replaced[pod.key] for pod in copies))
    what = "copies replace" if lost[1:] else "a copy replaces"
    return (
        f"schedviz assumes that {what} {listed(lost)}, "
        f"as it does not play the controller of {listed(owners)}."
    )


def _operator_behind(pod: Pod, state: ClusterState) -> str:
    """The custom resource that owns the pod or one of its budgets, if a budget is what holds it."""
    if pod.terminating or not pod.metadata.controller:
        return ""
    budgets = state.budgets.covering(pod)
    owner = state.workloads.owner_of(pod)
    if budgets and owner and not owner.is_known:
        return str(owner)
    for budget in budgets:
        for reference in budget.metadata.owner_references:
            if reference.is_custom:
                return f"{reference.kind} {budget.namespace}/{reference.name}"
    return ""


def _operators_of(owners: list[str]) -> str:
    return f"The operator of {listed(list(dict.fromkeys(owners)))}"
