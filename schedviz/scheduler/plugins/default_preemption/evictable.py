"""The pods that a preemptor may evict: those of lower priority, on nodes where that could help."""

import numpy as np

from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    Rows,
    count,
    everywhere,
    indices,
    is_anywhere,
    zeros,
)
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.state.changes import SIGNS, Action
from schedviz.scheduler.state.hypothesis import UNPLACED, Hypothesis
from schedviz.scheduler.state.measures import Measure
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.scheduler.state.snapshot import Index, Snapshot


class Evictable:
    """The lower-priority pods on some nodes, by node and then most important first."""

    def __init__(self, cycle: Cycle, among: Mask) -> None:
        self._snapshot = cycle.snapshot
        self._priority = cycle.pod.priority
        self._among = None if count(among) == len(among) else among
        self._rows, self._hosts = self._snapshot.index(_LowerPriorityPods).below(self._priority)
        self.nodes = np.zeros_like(among)  # Those that have any.
        if len(self._rows):
            self.nodes = self._sums(_Any()) > 0

    def all_gone(self) -> Hypothesis:
        rows = self._rows
        hosts = self._hosts
        if self._among is not None:
            places = indices(self._among.take(hosts))
            rows = rows.take(places)
            hosts = hosts.take(places)
        return self._snapshot.as_it_is.removing_in_sum(rows, hosts, self._sums)

    def rows_on(self, nodes: Mask) -> Ints:
        return self._still_placed(self._rows[nodes.take(self._hosts)])

    def rows_on_few(self, nodes: Ints) -> Ints:
        """The same, for node numbers in order."""
        starts = self._hosts.searchsorted(nodes).tolist()
        ends = self._hosts.searchsorted(nodes, "right").tolist()
        places = [place for run in map(range, starts, ends) for place in run]
        return self._still_placed(self._rows.take(places))

    def _still_placed(self, rows: Ints) -> Ints:
        return rows[self._snapshot.node_of.take(rows) != UNPLACED]

    def _sums(self, measure: Measure) -> Ints:
        sums = self._snapshot.total(_Below(self._priority, measure))
        return sums if self._among is None else sums * self._among


class _Any(Measure, frozen=True):
    """1 for each pod."""

    def of(self, pods: PodTable, rows: Rows) -> Mask:
        return everywhere(len(pods) if isinstance(rows, slice) else len(rows))

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return 1


class _Below(Measure, frozen=True):
    """Another measure, of only the pods below a priority."""

    priority: int
    measure: Measure

    def of(self, pods: PodTable, rows: Rows) -> Ints | Mask:
        return self.measure.of(pods, rows) * (pods.priority[rows] < self.priority)

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return self.measure.of_one(pods, pod) if pod.priority < self.priority else 0

    def likely_rows(self, pods: PodTable) -> Rows:
        return self.measure.likely_rows(pods)


class _LowerPriorityPods(Index):
    """The placed pods below a priority, by node and then most important first.

    It is sorted again only if such a pod has arrived on a node. Those that have left stay in it.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._priority: int | None = None  # None if it has to be sorted.
        self._rows = self._hosts = zeros(0)

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        if self._priority is not None and pod.priority < self._priority and SIGNS[action] > 0:
            self._priority = None

    def below(self, priority: int) -> tuple[Ints, Ints]:
        """Their rows and nodes."""
        if priority != self._priority:
            self._sort(priority)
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
