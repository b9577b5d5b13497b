"""Finds a sample of nodes that kube-scheduler could have drawn, and in which a node is the best.

It filters the nodes in an order that takes each zone in turn, from a start that nobody else sees,
until enough of them fit. Sixteen workers each take a chunk of that order at a time. So a sample is a
run of chunks, of which up to sixteen are cut short.
"""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from schedviz.kube.pods import DURING_THE_RUN
from schedviz.scheduler.arrays import Ints, Mask, count, indices, nowhere, only_at
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.cycle.sampling import sample_size, zone_order
from schedviz.scheduler.cycle.scoring import add_up, score_nodes
from schedviz.scheduler.state.nodes import NodeTable

_WORKERS = 16
_MOST_DRAWS = 4


class NodeSamples:
    """The samples that hold one node, of an attempt that looked at all nodes."""

    def __init__(self, attempt: Attempt, node: int, percentage: int | None) -> None:
        """`percentage` is the profile's percentageOfNodesToScore."""
        nodes = attempt.cycle.snapshot.nodes
        self._attempt = attempt
        self._node = node
        self._feasible = only_at(attempt.feasible, len(nodes))
        self._size = sample_size(attempt.profile, percentage or 0, len(nodes))
        self.are_drawn = len(attempt.feasible) > self._size
        self._orders = nodes.derive_lasting(_orders) if self.are_drawn else []

    def has_one_that_it_wins(self) -> bool:
        """Scores are normalised over the sample, so each sample is scored by itself."""
        if not self.are_drawn:
            return False
        attempt = self._attempt
        ahead = self._ahead(attempt.feasible, attempt.totals)
        avoided = ahead if self._avoiding(ahead) is not None else nowhere(len(ahead))
        for _ in range(_MOST_DRAWS):
            sample = self._avoiding(avoided)
            if sample is None:
                return False
            scores = score_nodes(attempt.profile, attempt.cycle, sample)
            ahead = self._ahead(sample, add_up(scores))
            if not ahead.any():
                return True
            avoided = avoided | ahead
        return False

    def could_miss(self, nodes: Ints) -> bool:
        """A quick guess at whether a sample could be without all of these."""
        if not self.are_drawn or len(self._attempt.feasible) - len(nodes) < self._size:
            return False
        avoided = only_at(nodes, len(self._feasible))
        windows = (self._window(order, avoided) for order in self._orders)
        return len(nodes) <= _WORKERS or any(each is not None for each in windows)

    def _ahead(self, nodes: Ints, totals: Ints) -> Mask:
        its_own = totals[nodes.searchsorted(self._node)]
        return only_at(nodes[totals > its_own], len(self._feasible))

    def _avoiding(self, avoided: Mask) -> Ints | None:
        if count(self._feasible & ~avoided) < self._size:
            return None
        return next((np.sort(each) for each in self._draws(avoided) if each is not None), None)

    def _draws(self, avoided: Mask) -> Iterator[Ints | None]:
        yield from (self._window(order, avoided) for order in self._orders)
        yield from (self._chunks(order, avoided) for order in self._orders)

    def _window(self, order: Ints, avoided: Mask) -> Ints | None:
        """A sample with no chunk cut short but the last."""
        fitting = order[self._feasible[order]]
        fitting = np.roll(fitting, -int((fitting == self._node).argmax()))
        walls = indices(avoided[fitting])
        ahead = int(walls[0]) if len(walls) else len(fitting)
        behind = len(fitting) - 1 - int(walls[-1]) if len(walls) else 0
        if ahead + behind < self._size:
            return None
        first = min(0, ahead - self._size)
        return fitting[np.arange(first, first + self._size)]

    def _chunks(self, order: Ints, avoided: Mask) -> Ints | None:
        """A sample in which each worker stops before the first node to be avoided.

        The arrays have a row for each start, and a column for each chunk.
        """
        total = len(order)
        length = min(isqrt(total), total // _WORKERS + 1)
        twice = np.tile(order, 2)  # So that no chunk has to wrap around.
        fitting_before = np.append(0, self._feasible[twice].cumsum())
        walls = np.append(indices(avoided[twice]), 2 * total)
        next_wall = walls[walls.searchsorted(np.arange(2 * total))]
        starts = np.arange(total)[:, None]
        firsts = starts + np.arange(0, total, length)
        ends = np.minimum(firsts + length, starts + total)
        stops = np.minimum(ends, next_wall[firsts])
        is_short = stops < ends
        has_worker = is_short.cumsum(axis=1) - is_short < _WORKERS
        stops = np.where(has_worker, stops, firsts)
        found = fitting_before[stops] - fitting_before[firsts]

        place = int((order == self._node).argmax())
        places = np.where(place >= starts, place, place + total)
        earlier = found.cumsum(axis=1) - found + fitting_before[places] - fitting_before[firsts]
        holds_it = (firsts <= places) & (places < stops) & (earlier < self._size)
        good = indices(holds_it.any(axis=1) & (found.sum(axis=1) >= self._size))
        if not len(good):
            return None
        chunks = zip(firsts[good[0]], stops[good[0]], strict=True)
        visited: Ints = np.concatenate([twice[first:stop] for first, stop in chunks])
        return visited[self._feasible[visited]][: self._size]


def _orders(nodes: NodeTable) -> list[Ints]:
    """A scheduler has the nodes that it found at its start by name, and later ones as they came."""
    by_age = sorted(nodes.objects, key=lambda n: n.metadata.creation_timestamp or DURING_THE_RUN)
    arrivals = [by_age] if by_age == nodes.objects else [by_age, nodes.objects]
    return [zone_order(nodes, each) for each in arrivals]
