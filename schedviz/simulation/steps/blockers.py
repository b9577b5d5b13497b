"""What keeps a drain from finishing, grouped by cause."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.outcomes.terminating import why_terminating_and_cure
from schedviz.words import listed


class Cause(StrEnum):
    """Why a pod does not leave."""

    BARE_POD = "BarePod"
    BUDGET = "Budget"
    OVERLAP = "OverlappingBudgets"
    TERMINATING = "Terminating"


class Blocker(NamedTuple):
    """Pods that do not leave their nodes, for one reason."""

    cause: str
    pods: list[str]
    nodes: list[str]
    budgets: list[str]
    text: str


def blockers_of(
    state: ClusterState,
    bare: list[Pod],
    held: list[tuple[Pod, str]],
    stuck: list[Pod],
    has_waited: bool,
) -> list[Blocker]:
    """`held` are refused by the eviction API, and `stuck` stay Terminating once evicted."""

    def nodes_of(pods: list[Pod]) -> list[str]:
        return list(dict.fromkeys(state.store.node_of(p.key) or p.spec.node_name for p in pods))

    def blocker(cause: Cause, pods: list[Pod], text: str, budgets: list[str]) -> Blocker:
        return Blocker(str(cause), [pod.key for pod in pods], nodes_of(pods), budgets, text)

    found = []
    if bare:
        text = (
            f"No controller would replace {listed([pod.key for pod in bare])}, so kubectl leaves "
            f"{listed(nodes_of(bare))} alone without force."
        )
        found.append(blocker(Cause.BARE_POD, bare, text, []))
    by_reason: dict[str, list[Pod]] = defaultdict(list)
    for pod, why in held:
        by_reason[why].append(pod)
    for why, pods in by_reason.items():
        budgets = [each.key for each in state.budgets.covering(pods[0])]
        text = f"{listed([pod.key for pod in pods])} cannot leave {listed(nodes_of(pods))}: {why}."
        found.append(blocker(Cause.OVERLAP if budgets[1:] else Cause.BUDGET, pods, text, budgets))
    if stuck:
        waits = "waits" if has_waited else "would wait"
        text = f"kubectl {waits} for ever: {why_terminating_and_cure(stuck, state.store)}"
        found.append(blocker(Cause.TERMINATING, stuck, text, []))
    return found
