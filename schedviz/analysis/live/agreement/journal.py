"""The last minutes of a history, as far as they bear on what the scheduler knew and when."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from schedviz.analysis.live import filtered_kinds
from schedviz.analysis.live.agreement.decisions import RealDecision, decision_in
from schedviz.analysis.live.snapshot import nodes_differ
from schedviz.inputs.live.deltas import Delta, Id
from schedviz.kube import storage, workloads
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.objects import Node, Service
from schedviz.kube.pods import Pod
from schedviz.kube.requests import requests_of

REACH = timedelta(minutes=10)  # As long as the scheduler lets a pod wait for its volumes.
_MOST_KEPT = 15_000

STORAGE_KINDS = frozenset(each.__name__ for each in filtered_kinds.STORAGE_KINDS)
_READ_BY_PLUGINS = (*filtered_kinds.FILTERED_KINDS, Service)
# Only their selectors are read, for default spreading, and those never change.
_OWNERS = (workloads.ReplicaSet, workloads.ReplicationController, workloads.StatefulSet)


class Point(NamedTuple):
    """A place in a history."""

    position: int
    time: datetime


class Change(NamedTuple):
    """A delta that can change where another pod goes, with what it takes to undo it."""

    position: int
    time: datetime
    id: Id
    old: ClusterObject | None
    node: str  # The one that it is about, if any.


@dataclass(eq=False, slots=True)
class Turn:
    """A pod's wait for one attempt: from its creation or last failure, to that attempt's outcome."""

    pod: Pod
    since: Point
    created: int | None  # The position, unless it is older than the journal.
    # It went straight into the queue and has not left it, so `since` gives its place there.
    keeps_its_place: bool = False
    node: str = ""  # Once something shows where the scheduler assumed it to be.
    decided: Point | None = None  # The first sign of the attempt: a marked claim, or its end.
    end: Point | None = None

    def is_ahead_of(self, other: "Turn") -> bool:
        """Whether its attempt must have come first."""
        if self.decided and self.decided.position <= other.since.position:
            return True
        is_older = other.created is not None and self.since.position < other.created
        is_as_urgent = (self.pod.spec.priority or 0) >= (other.pod.spec.priority or 0)
        return self.keeps_its_place and is_older and is_as_urgent


class Journal:
    """Recent changes, and the turns of the pods that waited meanwhile."""

    def __init__(self, start: Point) -> None:
        self.start = start  # Nothing can be undone further back.
        self._changes: list[Change] = []
        self._waiting: dict[str, Turn] = {}
        self._ended: list[Turn] = []
        self._claimants: dict[Id, str] = {}  # The key of the waiting pod that uses each claim.

    def add(self, position: int, delta: Delta, old: ClusterObject | None) -> None:
        new = delta.object
        point = Point(position, delta.time)
        if _bears_on_others(old, new):
            id = delta.kind, delta.key
            self._changes.append(Change(*point, id, old, _node_of(new) or _node_of(old)))
        if delta.kind == Pod.__name__:
            self._follow_pod(delta.key, old, new, point)
        elif new and old != new:
            self._follow_claim(new, point)

    def forget_before(self, time: datetime) -> None:
        changes = self._changes
        stale = max(bisect_left(changes, time, key=attrgetter("time")), len(changes) - _MOST_KEPT)
        if stale:
            self.start = Point(changes[stale - 1].position, changes[stale - 1].time)
            del changes[:stale]
        ended = self._ended
        del ended[: max(bisect_left(ended, time, key=_end_time), len(ended) - _MOST_KEPT)]

    def changes_after(self, position: int) -> list[Change]:
        return self._changes[bisect_right(self._changes, position, key=attrgetter("position")) :]

    def position_by(self, time: datetime) -> int:
        """That of the last change before the time."""
        place = bisect_left(self._changes, time, key=attrgetter("time"))
        return self._changes[place - 1].position if place else self.start.position

    def turn_of(self, decision: RealDecision) -> Turn | None:
        """None if it has been forgotten."""
        place = bisect_left(self._ended, decision.position, key=_end_position)
        found = self._ended[place : place + 1]
        return found[0] if found and _end_position(found[0]) == decision.position else None

    def turns_after(self, position: int) -> Iterator[Turn]:
        """Those that had not ended by then."""
        yield from self._ended[bisect_right(self._ended, position, key=_end_position) :]
        yield from self._waiting.values()

    def _follow_pod(self, key: str, old: object, new: object, point: Point) -> None:
        decision = decision_in(old, new, *point)
        turn = self._waiting.get(key)
        if turn is None and decision and decision.waiting:
            turn = Turn(decision.waiting, self.start, None)
        is_same_pod = turn and isinstance(new, Pod) and new.metadata.uid == turn.pod.metadata.uid
        if turn and (decision or not is_same_pod or not _waits(new)):
            self._end(turn, decision if is_same_pod else None, point)
        if not isinstance(new, Pod) or not _waits(new):
            return
        if key in self._waiting:
            self._waiting[key].pod = new
        elif turn and is_same_pod:
            self._begin(Turn(new, point, turn.created))
        elif not decision and (old is None or turn):
            is_held = new.spec.scheduling_gates or new.spec.resource_claims
            self._begin(Turn(new, point, point.position, keeps_its_place=not is_held))

    def _begin(self, turn: Turn) -> None:
        self._waiting[turn.pod.key] = turn
        self._claimants |= dict.fromkeys(_claims_of(turn.pod), turn.pod.key)

    def _end(self, turn: Turn, decision: RealDecision | None, point: Point) -> None:
        self._waiting.pop(turn.pod.key, None)
        for id in _claims_of(turn.pod):
            self._claimants.pop(id, None)
        turn.end = point
        if decision and (decision.node or decision.message):
            turn.node = decision.node
            turn.decided = (turn.decided if decision.node else None) or point
        self._ended.append(turn)

    def _follow_claim(self, found: ClusterObject, point: Point) -> None:
        """The scheduler marks a pod's claims once it has chosen, and may bind it minutes later."""
        if isinstance(found, storage.PersistentVolumeClaim):
            node = found.metadata.annotations.get(storage.SELECTED_NODE, "")
            id = (found.kind, found.key) if node else None
        elif isinstance(found, storage.PersistentVolume) and (claim := found.spec.claim_ref):
            node = ""
            id = storage.PersistentVolumeClaim.__name__, f"{claim.namespace}/{claim.name}"
        else:
            return
        turn = self._waiting.get(self._claimants.get(id, "")) if id else None
        if turn and not turn.decided:
            turn.decided = point
            turn.node = node


def _end_position(turn: Turn) -> int:
    assert turn.end
    return turn.end.position


def _end_time(turn: Turn) -> datetime:
    assert turn.end
    return turn.end.time


def _waits(found: object) -> bool:
    return isinstance(found, Pod) and found.waits_for_node


def _claims_of(pod: Pod) -> list[Id]:
    kind = storage.PersistentVolumeClaim.__name__
    return [(kind, f"{pod.namespace}/{name}") for name in pod.claim_names]


def _node_of(found: ClusterObject | None) -> str:
    if isinstance(found, Pod):
        return found.spec.node_name or found.status.nominated_node_name
    return found.name if isinstance(found, Node | storage.CSINode) else ""


def _bears_on_others(old: ClusterObject | None, new: ClusterObject | None) -> bool:
    found = new or old
    if isinstance(found, Pod):
        return _footprint(old) != _footprint(new)
    if isinstance(found, Node):
        return nodes_differ(old, new)  # type: ignore[arg-type]
    if isinstance(found, _OWNERS):
        return old is None or new is None
    return isinstance(found, _READ_BY_PLUGINS)


def _footprint(pod: object) -> tuple[object, ...] | None:
    """All that other pods' attempts see of it."""
    if not isinstance(pod, Pod) or pod.finished or not _node_of(pod):
        return None
    places = pod.spec.node_name, _node_of(pod)
    return places, pod.metadata.labels, pod.terminating, requests_of(pod.spec, pod.status)
