"""Pods added to and removed from nodes: in fact (Moves), or only supposed (Hypothesis)."""

from typing import NamedTuple

import numpy as np

from schedviz.scheduler.arrays import Ints, Mask, sum_by, zeros
from schedviz.scheduler.measures import Measure
from schedviz.scheduler.pods import PodTable


class Moves(NamedTuple):
    """Pod `rows[i]` comes to `nodes[i]` (sign 1), leaves it (-1), or gives up a nomination (0)."""

    rows: Ints
    nodes: Ints
    signs: Ints

    @property
    def arrivals(self) -> Mask:
        return self.signs > 0

    @property
    def departures(self) -> Mask:
        return self.signs <= 0


class Hypothesis:
    """Supposed moves on many nodes. Each node is judged as if only its own had happened.

    It is false when nothing is supposed.
    """

    def __init__(
        self,
        pods: PodTable,
        node_count: int,
        moves: Moves | None = None,
        parent: "Hypothesis | None" = None,
    ) -> None:
        self._pods, self._node_count, self._moves, self._parent = pods, node_count, moves, parent
        self._changes: dict[Measure, Ints] = {}

    def __bool__(self) -> bool:
        return self._moves is not None

    def adding(self, rows: Ints, nodes: Ints) -> "Hypothesis":
        return self._with(rows, nodes, 1)

    def removing(self, rows: Ints, nodes: Ints) -> "Hypothesis":
        return self._with(rows, nodes, -1)

    def change(self, measure: Measure) -> Ints:
        """For each node, how far its sum of the measure would move."""
        if self._moves is None:
            return zeros(self._node_count)
        if measure not in self._changes:
            rows, nodes, signs = self._moves
            change = sum_by(nodes, measure.of(self._pods, rows) * signs, self._node_count)
            self._changes[measure] = (
                change + self._parent.change(measure) if self._parent else change
            )
        return self._changes[measure]

    def _with(self, rows: Ints, nodes: Ints, sign: int) -> "Hypothesis":
        if not len(rows):
            return self
        moves = Moves(rows, nodes, np.full(len(rows), sign))
        return Hypothesis(self._pods, self._node_count, moves, self)
