"""The feed of events that controllers read, as they would watch an API server."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from schedviz.kube.meta import Object
from schedviz.scheduler.state.changes import Action, Event
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.observers import Observer
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot


class EventType(Enum):
    """What happened to an object. The last three happen only to pods."""

    ADDED = auto()
    MODIFIED = auto()
    DELETED = auto()
    BOUND = auto()
    PREEMPTED = auto()
    STATUS_CHANGED = auto()  # It gained or lost a nomination, or gave up its node.


_OF_MOVES = {"place": EventType.BOUND, "evict": EventType.PREEMPTED}


class WatchEvent(NamedTuple):
    """One change to one object."""

    type: EventType
    key: str
    object: Object  # As it now is or, if it is gone, as it last was.
    old: Object | None = None  # As it was before it was modified.


class Feed(Observer, Forkable):
    """Every change to a cluster, in order. Its length is the cluster's resource version."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._events: list[WatchEvent] = []
        self._versions: dict[str, int] = {}  # By key, the feed's length after its last event.
        snapshot.subscribe(self)

    def __len__(self) -> int:
        return len(self._events)

    def detach(self, fork: Fork) -> None:
        super().detach(fork)
        self._snapshot.subscribe(self)

    def since(self, version: int) -> list[WatchEvent]:
        return self._events[version:]

    def changed_since(self, version: int, keys: Collection[str]) -> list[str]:
        """Those of the keys with a later event, in no order. It goes through whichever are fewer."""
        if len(self) - version < len(keys):
            return [key for key in {each.key for each in self.since(version)} if key in keys]
        return [key for key in keys if self._versions.get(key, 0) > version]

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        type = _OF_MOVES.get(action, EventType.STATUS_CHANGED)
        self._add(WatchEvent(type, pod.key, pod.object))

    def on_event(self, event: Event) -> None:
        if event.new:
            type = EventType.MODIFIED if event.old else EventType.ADDED
            self._add(WatchEvent(type, event.new.key, event.new, event.old))
        elif event.old:
            self._add(WatchEvent(EventType.DELETED, event.old.key, event.old))

    def _add(self, event: WatchEvent) -> None:
        self._events.append(event)
        self._versions[event.key] = len(self._events)
