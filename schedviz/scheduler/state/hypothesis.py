"""Pods added to and removed from nodes: in fact (Moves), or only supposed (Hypothesis)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from schedviz.scheduler.arrays import Ints, Mask, constant, indices, is_constant, zeros
from schedviz.scheduler.state.changes import Move
from schedviz.scheduler.state.measures import Measure
from schedviz.scheduler.state.pods import PodTable

UNPLACED = -1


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


class MoveList:
    """All the moves of a run, in order."""

    def __init__(self) -> None:
        self.news: list[Move | None] = []  # None for a move that can help no other pod.
        self.plain: list[tuple[int, int, int]] = []  # Each one's row, node and sign.
        self._columns = np.empty((4, 256), np.int64)
        self._in_columns = 0

    def copy(self) -> "MoveList":
        copied = MoveList()
        copied.news = self.news.copy()
        copied.plain = self.plain.copy()
        copied._columns = np.hstack((self._as_columns(), copied._columns))
        copied._in_columns = len(self)
        return copied

    def __len__(self) -> int:
        return len(self.news)

    def append(self, row: int, node: int, sign: int, news: Move | None) -> None:
        self.plain.append((row, node, sign))
        self.news.append(news)

    def since(self, start: int) -> Moves:
        columns = self._as_columns()[:, start:]
        return Moves(columns[0], columns[1], columns[2])

    def news_since(self, start: int) -> tuple[Moves, Ints]:
        """The moves that the queue should hear of, and their places in `news`."""
        columns = self._as_columns()[:, start:]
        places = indices(columns[3] != 0)
        return Moves(*columns[:3, places]), places + start

    def _as_columns(self) -> Ints:
        """Rows, nodes, signs, and whether each is news. They are filled in when they are needed."""
        size = len(self.news)
        while size > self._columns.shape[1]:
            self._columns = np.hstack((self._columns, np.empty_like(self._columns)))
        for place in range(self._in_columns, size):
            self._columns[:, place] = *self.plain[place], self.news[place] is not None
        self._in_columns = size
        return self._columns[:, :size]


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
        adds_pods: bool = False,
    ) -> None:
        self._pods = pods
        self._node_count = node_count
        self._moves = moves
        self._parent = parent
        self.adds_pods = adds_pods  # If false, no node has a pod that it does not have in fact.
        self._changes: dict[Measure, Ints] = {}
        self._removed_sums: Callable[[Measure], Ints] | None = None

    def __bool__(self) -> bool:
        return self._moves is not None

    def adding(self, rows: Ints, nodes: Ints, copies: Ints | int = 1) -> "Hypothesis":
        return self._with(rows, nodes, copies, adds_pods=True)

    def removing(self, rows: Ints, nodes: Ints) -> "Hypothesis":
        return self._with(rows, nodes, -1, self.adds_pods)

    def removing_in_sum(
        self, rows: Ints, nodes: Ints, sums: Callable[[Measure], Ints]
    ) -> "Hypothesis":
        """`removing`, for a caller that can quickly sum a measure of those pods on each node."""
        removed = self.removing(rows, nodes)
        if removed is not self:
            removed._removed_sums = sums
        return removed

    def restoring(self, rows: Ints, nodes: Ints) -> "Hypothesis":
        """`adding`, for pods that this hypothesis has removed from those same nodes."""
        return self._with(rows, nodes, 1, self.adds_pods)

    def change(self, measure: Measure) -> Ints:
        """For each node, how far its sum of the measure would move."""
        if self._moves is None:
            return zeros(self._node_count)
        if measure not in self._changes:
            self._changes[measure] = self._first_change(measure, self._moves)
        return self._changes[measure]

    def node_of(self, as_it_is: Ints) -> Ints:
        """Each pod's node if every move happened. Right for any rule that looks at one node only."""
        chain = []
        each = self
        while each._moves is not None and each._parent is not None:
            chain.append(each._moves)
            each = each._parent
        node_of = as_it_is.copy() if chain else as_it_is
        for rows, nodes, signs in reversed(chain):
            node_of[rows] = np.where(signs > 0, nodes, UNPLACED)
        return node_of

    def _first_change(self, measure: Measure, moves: Moves) -> Ints:
        change = self._parent.change(measure).copy() if self._parent else zeros(self._node_count)
        if self._removed_sums:
            change -= self._removed_sums(measure)
            return change
        rows, nodes, signs = moves
        amounts = measure.of(self._pods, rows).astype(np.int64, copy=False)
        if is_constant(signs) and abs(sign := signs.item(0)) == 1:
            (np.add if sign > 0 else np.subtract).at(change, nodes, amounts)
        else:
            np.add.at(change, nodes, amounts * signs)
        return change

    def _with(self, rows: Ints, nodes: Ints, sign: Ints | int, adds_pods: bool) -> "Hypothesis":
        if not len(rows):
            return self
        moves = Moves(rows, nodes, constant(sign, len(rows)) if isinstance(sign, int) else sign)
        return Hypothesis(self._pods, self._node_count, moves, self, adds_pods)
