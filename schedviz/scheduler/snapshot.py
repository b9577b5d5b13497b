"""The cluster at one moment of a run: which pod is on which node, and the log of how it got so."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from msgspec import Struct

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector, matches
from schedviz.scheduler.arrays import ALL, Ints, Mask, indices, sum_by
from schedviz.scheduler.catalog import Catalog
from schedviz.scheduler.hypothesis import Hypothesis, Moves
from schedviz.scheduler.measures import Measure
from schedviz.scheduler.memo import Memo
from schedviz.scheduler.nodes import NodeTable
from schedviz.scheduler.pods import PodInfo, PodTable

UNPLACED = -1

Action = Literal["place", "release", "evict", "nominate", "unnominate"]


class Change(Struct, array_like=True, frozen=True, gc=False):
    action: Action
    pod: str
    node: str


@dataclass
class _Total:
    per_node: Ints
    position: int


class Snapshot:
    def __init__(
        self, nodes: NodeTable, pods: PodTable, catalog: Catalog, budgets: Mapping[str, int]
    ) -> None:
        self.nodes, self.pods, self.catalog = nodes, pods, catalog
        self.disruptions_allowed = dict(budgets)
        self.node_of: Ints = np.fromiter(
            (nodes.index.get(info.object.spec.node_name, UNPLACED) for info in pods.infos), np.int64
        )
        self.nominations: dict[int, int] = {
            int(row): nodes.index[name]
            for row in indices(self.node_of == UNPLACED)
            if (name := pods.infos[row].object.status.nominated_node_name) in nodes.index
        }
        self.unbound: set[int] = set()  # Rows that hold room on a node, but are not bound yet.
        self.as_it_is = Hypothesis(pods, len(nodes))
        self.log: list[Change] = []
        self._moves = np.empty((3, 1024), np.int64)
        self._totals = Memo(capacity=1024)

    @property
    def position(self) -> int:
        return len(self.log)

    def moves_since(self, position: int) -> Moves:
        rows, nodes, signs = self._moves[:, position : len(self.log)]
        return Moves(rows, nodes, signs)

    def total(self, measure: Measure, hypothesis: Hypothesis | None = None) -> Ints:
        """For each node, the sum of a measure over its pods. Good until the next change."""
        total = self._totals(self._fresh_total, measure)
        if total.position == len(self.log) - 1:  # The usual case, and the one worth a shortcut.
            moves, at = self._moves, total.position
            if value := measure.of(self.pods, moves[0, at : at + 1])[0]:
                total.per_node[moves[1, at]] += value * moves[2, at]
        elif total.position < len(self.log):
            rows, nodes, signs = self.moves_since(total.position)
            np.add.at(total.per_node, nodes, measure.of(self.pods, rows) * signs)
        total.position = len(self.log)
        return total.per_node + hypothesis.change(measure) if hypothesis else total.per_node

    def nominees_against(self, pod: PodInfo) -> tuple[Ints, Ints]:
        """Rows and nodes of the other pods whose promised room this pod must leave alone."""
        rows = np.fromiter(self.nominations, np.int64)
        nodes = np.fromiter(self.nominations.values(), np.int64)
        counted = (self.pods.priority[rows] >= pod.priority) & (rows != pod.row)
        return rows[counted], nodes[counted]

    def pods_on(self, nodes: Mask, measure: Measure) -> list[tuple[PodInfo, int, int]]:
        """(pod, node, value) for each pod there whose measure is not 0. Meant for evidence."""
        values = measure.of(self.pods, ALL)
        rows = indices((values != 0) & (self.node_of != UNPLACED) & nodes[self.node_of])
        return [(self.pods.infos[row], int(self.node_of[row]), int(values[row])) for row in rows]

    def budgets_covering(self, pod: PodInfo) -> list[PodDisruptionBudget]:
        return [
            budget
            for budget in self.catalog.within(PodDisruptionBudget, pod.namespace)
            if matches(compile_selector(budget.spec.selector), pod.labels)
        ]

    def change(self, action: Action, pod: PodInfo, node: int) -> None:
        """The one way in which a snapshot changes, so that replaying the log rebuilds it."""
        sign = 0
        match action:
            case "place":
                self.node_of[pod.row], sign = node, 1
                self.nominations.pop(pod.row, None)
            case "release" | "evict":
                self.node_of[pod.row], sign = UNPLACED, -1
                if action == "evict" and not pod.object.terminating:
                    for budget in self.budgets_covering(pod):
                        allowed = self.disruptions_allowed[budget.key]
                        self.disruptions_allowed[budget.key] = max(0, allowed - 1)
            case "nominate":
                self.nominations[pod.row] = node
            case "unnominate":
                del self.nominations[pod.row]
        if len(self.log) == self._moves.shape[1]:
            self._moves = np.hstack((self._moves, np.empty_like(self._moves)))
        self._moves[:, len(self.log)] = pod.row, node, sign
        self.log.append(Change(action, pod.key, self.nodes.names[node]))

    def replay(self, change: Change) -> None:
        self.change(change.action, self.pods.by_key[change.pod], self.nodes.index[change.node])

    def _fresh_total(self, measure: Measure) -> _Total:
        values = measure.of(self.pods, ALL)
        rows = indices(values)
        rows = rows[self.node_of[rows] != UNPLACED]
        return _Total(sum_by(self.node_of[rows], values[rows], len(self.nodes)), len(self.log))
