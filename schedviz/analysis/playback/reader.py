"""Reads a timeline: each node's load in one frame, or as it changes from frame to frame."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from schedviz.analysis.playback.labelled_nodes import LabelledNodes
from schedviz.analysis.playback.timeline import NEVER, NodeState, Stay, Timeline


class Load(NamedTuple):
    """How full one node is of one resource in one frame."""

    state: NodeState
    is_added: bool
    is_launched: bool  # It was an autoscaler that added it.
    room: float
    used: float
    used_by_new: float
    new: int
    removed: int


class StayColumns(NamedTuple):
    """A timeline's stays, field by field."""

    node: NDArray[np.int64]
    template: NDArray[np.int64]
    since: NDArray[np.int64]
    until: NDArray[np.int64]
    is_new: NDArray[np.bool_]
    is_removed: NDArray[np.bool_]

    @classmethod
    def of(cls, stays: list[Stay]) -> Self:
        return cls(
            np.array([stay.node for stay in stays], np.int64),
            np.array([stay.template for stay in stays], np.int64),
            np.array([stay.since for stay in stays], np.int64),
            np.array([stay.until for stay in stays], np.int64),
            np.array([stay.is_new for stay in stays], np.bool_),
            np.array([stay.is_removed for stay in stays], np.bool_),
        )

    def at(self, places: NDArray[np.intp]) -> "StayColumns":
        return StayColumns._make(column[places] for column in self)

    def followed_by(self, others: "StayColumns") -> "StayColumns":
        return StayColumns._make(map(np.concatenate, zip(self, others, strict=True)))


class TimelineReader:
    """Reads nodes' loads and pods from a timeline, for any frame.

    Amounts are summed as floats, since the largest that are allowed would overflow integers.
    """

    def __init__(self, timeline: Timeline, stays: StayColumns | None = None) -> None:
        """`stays` are the timeline's own, from a caller that has them already."""
        self.timeline = timeline
        self._given_stays = stays
        self.last = len(timeline.frames) - 1
        self._first_nodes = _first_nodes(timeline)
        self.decisions = sum(frame.decision is not None for frame in timeline.frames)
        self.has_added_nodes = self._first_nodes + len(timeline.launched) < len(timeline.nodes)
        self.states = {version.state for version in timeline.versions}
        self.removed = {v.node for v in timeline.versions if v.state == NodeState.REMOVED}
        self.autoscaled = self.removed.union(timeline.launched)  # Nodes, by number.

    @cached_property
    def stays(self) -> StayColumns:
        """Not every reader is asked for loads: a tray's only goes into a difference."""
        return self._given_stays or StayColumns.of(self.timeline.stays)

    @property
    def has_new_pods(self) -> bool:
        return bool(self.stays.is_new.any())

    @property
    def has_removals(self) -> bool:
        return bool(self.stays.is_removed.any())

    @cached_property
    def nodes(self) -> LabelledNodes:
        """Each with the allocatable amounts that it had when it first appeared."""
        timeline = self.timeline
        first = {each.node: each.allocatable for each in reversed(timeline.versions)}
        sizes = [first[node] for node in range(len(timeline.nodes))]
        return LabelledNodes(timeline.nodes, timeline.labels, timeline.resources, sizes)

    @cached_property
    def telling_resource(self) -> str:
        """The scarcest if most nodes have it, and else whichever of cpu and memory ends fuller."""
        timeline = self.timeline
        place = timeline.resources.index(timeline.scarcest)
        having = {each.node for each in timeline.versions if each.allocatable[place]}
        if 2 * len(having) > len(timeline.nodes):
            return timeline.scarcest
        return max(("cpu", "memory"), key=self._share_at_the_end)

    def loads(self, frame: int, resource: str) -> list[Load]:
        place = self.timeline.resources.index(resource)
        count = len(self.timeline.nodes)
        states = [NodeState.ABSENT] * count
        rooms = [0] * count
        for version in self.timeline.versions:
            if version.since <= frame:
                states[version.node] = version.state
                rooms[version.node] = version.allocatable[place]
        amounts = self._amounts(place)
        here = (self.stays.since <= frame) & (frame < self.stays.until)
        new = here & self.stays.is_new
        removed = self.stays.is_removed & (self.stays.until <= frame)
        columns = (
            np.bincount(self.stays.node[stays], None if weights is None else weights[stays], count)
            for stays, weights in ((here, amounts), (new, amounts), (new, None), (removed, None))
        )
        added = [node >= self._first_nodes for node in range(count)]
        launched = np.isin(np.arange(count), self.timeline.launched).tolist()
        return list(map(Load, states, added, launched, rooms, *(each.tolist() for each in columns)))

    def changes(self, resource: str) -> Iterator[tuple[int, int, Load]]:
        """(frame, node, load) for each node that a frame changes, in order of time."""
        place = self.timeline.resources.index(resource)
        loads = self.loads(0, resource)
        requests = self.timeline.requests[place]
        moves: dict[tuple[int, int], list[tuple[Stay, int]]] = defaultdict(list)
        for stay in self.timeline.stays:
            if stay.since:
                moves[stay.since, stay.node].append((stay, 1))
            if stay.until != NEVER:
                moves[stay.until, stay.node].append((stay, -1))
        versions = {(each.since, each.node): each for each in self.timeline.versions if each.since}
        for frame, node in sorted({*moves, *versions}):
            state, is_added, is_launched, room, used, used_by_new, new, removed = loads[node]
            if version := versions.get((frame, node)):
                state = version.state
                room = version.allocatable[place]
            for stay, sign in moves.get((frame, node), ()):
                used += sign * requests[stay.template]
                used_by_new += sign * requests[stay.template] * stay.is_new
                new += sign * stay.is_new
                removed += sign < 0 and stay.is_removed
            loads[node] = Load(state, is_added, is_launched, room, used, used_by_new, new, removed)
            yield frame, node, loads[node]

    def stays_on(self, node: int, frame: int) -> list[Stay]:
        """The pods that are there, and those that have been removed."""
        shown = (self.stays.since <= frame) & ((frame < self.stays.until) | self.stays.is_removed)
        return [
            self.timeline.stays[each] for each in np.flatnonzero(shown & (self.stays.node == node))
        ]

    def _share_at_the_end(self, resource: str) -> float:
        loads = self.loads(self.last, resource)
        return sum(each.used for each in loads) / (sum(each.room for each in loads) or 1)

    def _amounts(self, resource: int) -> NDArray[np.float64]:
        return np.array(self.timeline.requests[resource], np.float64)[self.stays.template]


def _first_nodes(timeline: Timeline) -> int:
    """How many count as there from the start. With no others, so do those that pools begin with."""
    first = timeline.versions[0].since if timeline.versions else 0
    frames = timeline.frames
    if first and frames[first].step:
        return 0
    return len(
        {each.node for each in timeline.versions if each.since == first} - {*timeline.launched}
    )
