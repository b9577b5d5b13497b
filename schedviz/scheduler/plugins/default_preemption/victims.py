"""Finds each node's victims: evict all pods of lower priority, then spare as many as will fit."""

from collections.abc import Iterator

import numpy as np

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector
from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    count,
    everywhere,
    indices,
    is_anywhere,
    nowhere,
    only_at,
    runs_of,
    zeros,
)
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import Diagnosis
from schedviz.scheduler.framework.trace import Victims
from schedviz.scheduler.state.changes import SIGNS, Action
from schedviz.scheduler.state.hypothesis import UNPLACED, Hypothesis
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Index, Snapshot


class _LowerPriorityPods(Index):
    """The placed pods below a priority, by node and then most important first.

    It is sorted again only if such a pod has arrived on a node.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._priority: int | None = None  # None if it has to be sorted.
        self._has_departures = False
        self._rows = self._hosts = zeros(0)

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        if self._priority is not None and pod.priority < self._priority:
            self._has_departures |= SIGNS[action] < 0
            if SIGNS[action] > 0:
                self._priority = None

    def below(self, priority: int) -> tuple[Ints, Ints]:
        """Their rows and nodes."""
        if priority != self._priority:
            self._sort(priority)
        elif self._has_departures:
            stays = self._snapshot.node_of.take(self._rows) != UNPLACED
            self._rows = self._rows[stays]
            self._hosts = self._hosts[stays]
        self._has_departures = False
        return self._rows, self._hosts

    def _sort(self, priority: int) -> None:
        pods = self._snapshot.pods
        node_of = self._snapshot.node_of
        self._priority = priority
        self._rows = zeros(0)
        self._hosts = zeros(0)
        is_lower = (pods.priority < priority) & (node_of != UNPLACED)
        if is_anywhere(is_lower):
            rows = pods.by_importance.take(indices(is_lower.take(pods.by_importance)))
            hosts = node_of.take(rows)
            # NumPy sorts narrow integers by radix, which is several times as quick.
            narrow = hosts.astype(np.min_scalar_type(len(self._snapshot.nodes)))
            order = narrow.argsort(kind="stable")
            self._rows = rows.take(order)
            self._hosts = hosts.take(order)


def evictable(cycle: Cycle, nodes: Mask) -> tuple[Ints, Ints]:
    """Rows and nodes of the lower-priority pods on these nodes, in the order of `_LowerPriorityPods`."""
    rows, hosts = cycle.snapshot.index(_LowerPriorityPods).below(cycle.pod.priority)
    if count(nodes) == len(nodes):
        return rows, hosts
    places = indices(nodes.take(hosts))
    return rows.take(places), hosts.take(places)


def reprieve(cycle: Cycle, diagnosis: Diagnosis, rows: Ints, emptied: Hypothesis) -> Victims:
    """Offer each node its pods back, one at a time. All nodes take their n-th offer together."""
    snapshot = cycle.snapshot
    nodes = snapshot.node_of.take(rows)
    breaks_budget = _breaks_a_budget(snapshot, rows)
    evicted = everywhere(len(rows))
    hypothesis = emptied
    for offered in _rounds(nodes, breaks_budget):
        pods = rows.take(offered)
        hosts = nodes.take(offered)
        fits, _ = diagnosis.retry(
            hypothesis.restoring(pods, hosts), only_at(hosts, len(snapshot.nodes))
        )
        spared = indices(fits.take(hosts))
        evicted[offered[spared]] = False
        hypothesis = hypothesis.restoring(pods[spared], hosts[spared])
    places = indices(evicted)
    rows = rows.take(places)
    nodes = nodes.take(places)
    return Victims(nodes, rows, snapshot.pods.priority.take(rows), breaks_budget.take(places))


def _rounds(nodes: Ints, breaks_budget: Mask) -> Iterator[Ints]:
    """The places of each node's first offer, then its second. Pods that a budget protects lead."""
    order = np.lexsort((~breaks_budget, nodes)) if is_anywhere(breaks_budget) else None
    places, left = runs_of(nodes)
    while len(places):
        yield places if order is None else order[places]
        going_on = indices(left > 1)
        places = places.take(going_on) + 1
        left = left.take(going_on) - 1


def _breaks_a_budget(snapshot: Snapshot, rows: Ints) -> Mask:
    """Each node spends a budget's whole allowance afresh, on its most important pods first."""
    breaks = nowhere(len(rows))
    for budget in snapshot.catalog.all(PodDisruptionBudget) if len(rows) else ():
        selector = compile_selector(budget.spec.selector)
        if not selector:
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
