"""One decision's nodes-by-plugins matrix, read from its trace."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from schedviz.scheduler.arrays import Ints, count, indices, kinds_of_row, zeros
from schedviz.scheduler.framework.trace import FilterResult, Trace


class FilterCell(Struct, frozen=True, gc=False, omit_defaults=True):
    """What one filter said of one node."""

    plugin: str
    passed: bool
    reasons: tuple[str, ...]
    asked: bool = True  # An extender is not sent the nodes that are already ruled out.


class ScoreCell(Struct, frozen=True, gc=False):
    """The score that one plugin gave one node, at each stage."""

    plugin: str
    raw: int
    normalized: int
    weight: int
    weighted: int


class NodeRow(Struct, frozen=True, gc=False, omit_defaults=True):
    """What every plugin said of one node."""

    name: str
    total: int | None
    filters: list[FilterCell]
    scores: list[ScoreCell]
    visited: bool = True


class FunnelStep(NamedTuple):
    """How many nodes one filter was the first to reject, and how many were then left."""

    plugin: str
    removed: int
    left: int


class Matrix:
    """One decision's trace, read as a table with a row for each node and a column for each plugin."""

    def __init__(self, trace: Trace, names: Sequence[str]) -> None:
        self.trace = trace
        self.names = names
        self.feasible = trace.feasible()
        self._totals = trace.totals()
        self._place = np.cumsum(self.feasible) - 1  # Of each feasible node, among the scores.

    @property
    def was_filtered(self) -> bool:
        """False if the pod was gated, or a plugin failed before every filter had run."""
        return bool(self.trace.filters or self.trace.scores)

    @property
    def unvisited(self) -> int:
        return 0 if self.trace.visited is None else count(~self.trace.visited)

    def row(self, node: int) -> NodeRow:
        if self.trace.visited is not None and not self.trace.visited[node]:
            return NodeRow(self.names[node], None, [], [], visited=False)
        filters = [_filter_cell(result, node) for result in self.trace.filters]
        if not self.trace.scores or not self.feasible[node]:
            return NodeRow(self.names[node], None, filters, [])
        place = self._place[node]
        scores = []
        for each in self.trace.scores:
            normalized = int(each.normalized[place])
            weighted = normalized * each.weight
            scores.append(
                ScoreCell(each.plugin, int(each.raw[place]), normalized, each.weight, weighted)
            )
        return NodeRow(self.names[node], int(self._totals[place]), filters, scores)

    def ranking(self, first: str | None = None) -> Ints:
        """`first`, then feasible nodes by total, then the others by how many plugins reject them."""
        size = self.trace.node_count
        totals = zeros(size)
        obstacles = zeros(size)
        if self.trace.scores:
            totals[self.feasible] = self._totals
        for result in self.trace.filters:
            obstacles += result.rejected(size)
        if self.trace.visited is not None:
            obstacles[~self.trace.visited] = len(self.trace.filters) + 1
        if first is not None:
            obstacles[self.names.index(first)] = -1
        return np.lexsort((-totals, obstacles))

    def leaders(self) -> list[str]:
        """The feasible nodes that have the highest total, by name."""
        nodes = indices(self.feasible)
        if self.trace.scores:
            nodes = nodes[self._totals == self._totals.max()]
        return [self.names[node] for node in nodes.tolist()]

    def kinds(self) -> Ints:
        """The same number for nodes of which every plugin said the same."""
        size = self.trace.node_count
        trace = self.trace
        columns = [each.nodes for result in trace.filters for each in result.rejections]
        columns += (result.asked for result in trace.filters if result.asked is not None)
        columns += [] if trace.visited is None else [trace.visited]
        scores = [zeros(size) for _ in trace.scores]
        for column, each in zip(scores, trace.scores, strict=True):
            column[self.feasible] = each.normalized
        return kinds_of_row([*columns, *scores], size)

    def funnel(self) -> list[FunnelStep]:
        steps = []
        left = self.trace.node_count - self.unvisited
        for plugin, removed in self.trace.funnel:
            left -= removed
            steps.append(FunnelStep(plugin, removed, left))
        return steps


def _filter_cell(result: FilterResult, node: int) -> FilterCell:
    reasons = tuple(each.reason or each.cause for each in result.rejections if each.nodes[node])
    return FilterCell(
        result.plugin, not reasons, reasons, result.asked is None or bool(result.asked[node])
    )
