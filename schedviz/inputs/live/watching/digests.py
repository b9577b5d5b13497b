"""Tells which changes a history lacks, from a digest of each object that it has."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.inputs import limits
from schedviz.inputs.live.deltas import Delta, delta_key
from schedviz.inputs.readers.event_reader import events_that_matter
from schedviz.kube.cluster_autoscaler import FLAGS, ClusterAutoscalerStatus
from schedviz.kube.errors import Origin
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta, fingerprint
from schedviz.kube.objects import Node

_EVENT = Event.__name__


class _Digest(NamedTuple):
    uid: str
    content: bytes


class Digests:
    """What a history has of each object. Each method notes a change, and gives its deltas, if any."""

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, _Digest]] = defaultdict(dict)
        self._events: dict[str, Event] = {}  # Whole, since the latest on a topic wins.
        self.autoscalers: dict[tuple[str, str], ObjectMeta] = {}  # They locate its ConfigMaps.

    def write(self, found: ClusterObject) -> list[Delta]:
        latest = self._events.get(delta_key(found)) if isinstance(found, Event) else None
        if isinstance(found, Event) and latest and found.time < latest.time:
            return []
        return [*self._write(found), *self._trim_events()]

    def delete(self, kind: str, key: str) -> list[Delta]:
        if kind == _EVENT:
            self._events.pop(key, None)
        self.autoscalers.pop((kind, key), None)
        return (
            [Delta(datetime.now(UTC), kind, key, None)] if self._kinds[kind].pop(key, None) else []
        )

    def expire(self, event: Event) -> list[Delta]:
        """A topic goes with its latest Event. The earlier ones have expired before that."""
        key = delta_key(event)
        latest = self._events.get(key)
        return self.delete(_EVENT, key) if latest and latest.name == event.name else []

    def replace(self, kind: str, objects: Iterable[ClusterObject]) -> list[Delta]:
        """These are now all of that kind. What has gone comes first, as it made room for the rest."""
        listed = {delta_key(each): each for each in objects}
        gone = [key for key in self._kinds[kind] if key not in listed]
        deleted = [delta for key in gone for delta in self.delete(kind, key)]
        return deleted + [delta for each in listed.values() for delta in self._write(each)]

    def _write(self, found: ClusterObject) -> Iterator[Delta]:
        kind = found.kind
        key = delta_key(found)
        content = hashlib.blake2b(fingerprint(_without_heartbeats(found)), digest_size=16).digest()
        digest = _Digest(found.metadata.uid, content)
        earlier = self._kinds[kind].get(key)
        if digest == earlier:
            return
        if earlier and earlier.uid != digest.uid:  # Deleted and made again, between two listings.
            yield Delta(datetime.now(UTC), kind, key, None)
        self._kinds[kind][key] = digest
        if isinstance(found, Event):
            self._events[key] = found
        elif FLAGS in found.metadata.annotations:
            self.autoscalers[kind, key] = found.metadata
        yield Delta(datetime.now(UTC), kind, key, found)

    def _trim_events(self) -> list[Delta]:
        """To what a dump may hold. It lets some more gather first, as choosing takes a sort."""
        if len(self._events) <= 1.1 * limits.MAX_KEPT_EVENTS:
            return []
        kept = events_that_matter(self._events.values(), Origin(""), [])
        surplus = self._events.keys() - {delta_key(entry.object) for entry in kept}
        return [delta for key in sorted(surplus) for delta in self.delete(_EVENT, key)]


def _without_heartbeats(found: ClusterObject) -> ClusterObject:
    if isinstance(found, Node):
        conditions = (replace(each, last_heartbeat_time=None) for each in found.status.conditions)
        return replace(found, status=replace(found.status, conditions=tuple(conditions)))
    if isinstance(found, ClusterAutoscalerStatus) and found.time:
        # One in ten minutes is kept, since a status that is an hour old means that it has stopped.
        time = found.time.replace(minute=found.time.minute // 10 * 10, second=0, microsecond=0)
        return replace(found, time=time)
    return found
