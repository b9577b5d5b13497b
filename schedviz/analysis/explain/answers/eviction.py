"""Says which pods a preemption evicts, and why those."""

from collections.abc import Iterator

from schedviz.analysis.explain.preemption import why_chosen
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector, matches
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.words import listed

_MOST_SPARED = 3


def why_evicted(attempt: Attempt) -> list[str]:
    """What it does, why there, and what it spares. Call this once the victims have gone."""
    preemption = attempt.trace.preemption
    names = attempt.cycle.snapshot.nodes.names
    evicts = f"It evicts {listed([victim.key for victim in attempt.victims])}"
    if attempt.node is None:
        return [f"{evicts}, but even then does not fit."]
    if preemption is None or preemption.candidates is None:
        return [f"{evicts} and goes to {names[attempt.node]}."]
    candidate = int(preemption.candidates.nodes[0])
    said = [f"{evicts} from {names[candidate]}.", f"That is {why_chosen(preemption)}."]
    if candidate != attempt.node:
        said.append(f"In the end it fits on {names[attempt.node]}.")
    if spared := dict(_spared(attempt, candidate)):
        pods = listed([f"{pod.key} (priority {pod.priority:,})" for pod in spared], _MOST_SPARED)
        budgets = listed(list(dict.fromkeys(spared.values())))
        said.append(f"It spares {pods}, whose disruption budgets ({budgets}) allow no eviction.")
    return said


def _spared(attempt: Attempt, node: int) -> Iterator[tuple[PodInfo, str]]:
    """Pods that rank below the victims, there or on another candidate, with the budgets that save them."""
    snapshot = attempt.cycle.snapshot
    trace = attempt.trace.preemption
    if not snapshot.catalog.of_kind("PodDisruptionBudget") or not trace or not trace.victims:
        return
    elsewhere = trace.victims.rows[trace.victims.breaks_budget & (trace.victims.nodes != node)]
    top = max(victim.priority for victim in attempt.victims)
    for row in (*indices(snapshot.node_of == node).tolist(), *elsewhere[:_MOST_SPARED].tolist()):
        pod = snapshot.pods.infos[row]
        if pod.priority < top and (budget := _spent_budget(snapshot, pod)):
            yield pod, budget


def _spent_budget(snapshot: Snapshot, pod: PodInfo) -> str:
    for budget in snapshot.catalog.within(PodDisruptionBudget, pod.namespace):
        selector = compile_selector(budget.spec.selector)
        if budget.allowed <= 0 and selector and matches(selector, pod.labels):
            return budget.name
    return ""
