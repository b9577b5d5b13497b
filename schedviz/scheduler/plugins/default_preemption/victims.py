"""Finds each node's victims: evict all pods of lower priority, then spare as many as will fit."""

from collections.abc import Iterator

import numpy as np

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector
from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    everywhere,
    indices,
    is_anywhere,
    nowhere,
    only_at,
    runs_of,
    zeros,
)
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.hypothesis import Hypothesis
from schedviz.scheduler.measures import Matching
from schedviz.scheduler.plugin import Diagnosis
from schedviz.scheduler.snapshot import Snapshot
from schedviz.scheduler.trace import Victims


def evictable(cycle: Cycle, nodes: Mask) -> Ints:
    """Rows of the lower-priority pods on these nodes, by node and then most important first."""
    pods, node_of = cycle.snapshot.pods, cycle.snapshot.node_of
    is_lower = pods.priority < cycle.pod.priority
    if not is_anywhere(is_lower):
        return zeros(0)
    # The extra last place stands for UNPLACED, which is -1.
    is_evictable = is_lower & np.append(nodes, False).take(node_of)
    rows = pods.by_importance.take(indices(is_evictable.take(pods.by_importance)))
    # NumPy sorts narrow integers by radix, which is several times as quick.
    seats = node_of.take(rows).astype(np.min_scalar_type(len(nodes)))
    return rows.take(seats.argsort(kind="stable"))


def reprieve(cycle: Cycle, diagnosis: Diagnosis, rows: Ints, emptied: Hypothesis) -> Victims:
    """Offer each node its pods back, one at a time. All nodes take their n-th offer together."""
    snapshot = cycle.snapshot
    nodes, breaks_budget = snapshot.node_of[rows], _breaks_a_budget(snapshot, rows)
    evicted, hypothesis = everywhere(len(rows)), emptied
    for offered in _turns(nodes, breaks_budget):
        pods, seats = rows[offered], nodes[offered]
        fits, _ = diagnosis.retry(
            hypothesis.restoring(pods, seats), only_at(seats, len(snapshot.nodes))
        )
        spared = indices(fits[seats])
        evicted[offered[spared]] = False
        hypothesis = hypothesis.restoring(pods[spared], seats[spared])
    places = indices(evicted)
    rows = rows[places]
    return Victims(nodes[places], rows, snapshot.pods.priority[rows], breaks_budget[places])


def _turns(nodes: Ints, breaks_budget: Mask) -> Iterator[Ints]:
    """The places of each node's first offer, then its second. Pods that a budget protects lead."""
    order = np.lexsort((~breaks_budget, nodes)) if is_anywhere(breaks_budget) else None
    places, left = runs_of(nodes)
    while len(places):
        yield places if order is None else order[places]
        going_on = indices(left > 1)
        places, left = places[going_on] + 1, left[going_on] - 1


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
    return np.arange(len(groups)) - np.repeat(*runs_of(groups))
