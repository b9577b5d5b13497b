"""Finds each node's victims: evict all pods of lower priority, then spare as many as will fit."""

import numpy as np

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector
from schedviz.scheduler.arrays import Ints, Mask, indices, nowhere, only_at
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.hypothesis import UNPLACED, Hypothesis
from schedviz.scheduler.measures import Matching
from schedviz.scheduler.plugin import Diagnosis
from schedviz.scheduler.snapshot import Snapshot
from schedviz.scheduler.trace import Victims


def evictable(cycle: Cycle, nodes: Mask) -> Ints:
    """Rows of the lower-priority pods on these nodes, by node and then most important first."""
    pods, node_of = cycle.snapshot.pods, cycle.snapshot.node_of
    rows = indices(pods.priority < cycle.pod.priority)
    rows = rows[(node_of[rows] != UNPLACED) & nodes[node_of[rows]]]
    return rows[np.lexsort((pods.started[rows], -pods.priority[rows], node_of[rows]))]


def reprieve(cycle: Cycle, diagnosis: Diagnosis, rows: Ints, emptied: Hypothesis) -> Victims:
    """Offer each node its pods back, one at a time. All nodes take their n-th offer together."""
    snapshot = cycle.snapshot
    nodes, breaks_budget = snapshot.node_of[rows], _breaks_a_budget(snapshot, rows)
    offers = np.lexsort((~breaks_budget, nodes))  # Pods that a budget protects are offered first.
    turn = _rank_within(nodes[offers])
    evicted, hypothesis = nowhere(len(rows)), emptied
    for number in range(turn.max(initial=-1) + 1):
        offered = offers[turn == number]
        trying = only_at(nodes[offered], len(snapshot.nodes))
        fits, _ = diagnosis.retry(hypothesis.adding(rows[offered], nodes[offered]), trying)
        evicted[offered] = ~fits[nodes[offered]]
        spared = offered[~evicted[offered]]
        hypothesis = hypothesis.adding(rows[spared], nodes[spared])
    rows = rows[evicted]
    return Victims(nodes[evicted], rows, snapshot.pods.priority[rows], breaks_budget[evicted])


def _breaks_a_budget(snapshot: Snapshot, rows: Ints) -> Mask:
    """Each node spends a budget's whole allowance afresh, on its most important pods first."""
    breaks = nowhere(len(rows))
    for budget in snapshot.catalog.all(PodDisruptionBudget) if len(rows) else ():
        if not (selector := compile_selector(budget.spec.selector)):
            continue
        covered = Matching(selector, (budget.namespace,)).of(snapshot.pods, rows)
        covered &= snapshot.pods.has_labels[rows]
        for name in budget.status.disrupted_pods:  # These are already counted in the allowance.
            if pod := snapshot.pods.by_key.get(f"{budget.namespace}/{name}"):
                covered &= rows != pod.row
        places = indices(covered)
        spent = _rank_within(snapshot.node_of[rows[places]])
        breaks[places[spent >= budget.allowed]] = True
    return breaks


def _rank_within(groups: Ints) -> Ints:
    """For sorted groups, each item's place in its own: [4, 4, 7, 7, 7] gives [0, 1, 0, 1, 2]."""
    places = np.arange(len(groups))
    starts = np.where(np.diff(groups, prepend=-1) != 0, places, 0)
    return places - np.maximum.accumulate(starts)
