"""Deltas, and the moment of a live cluster that they are applied to."""

import copy
from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from schedviz.blocks import BlockFormat
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.readers.event_reader import events_that_matter
from schedviz.kube.errors import Origin
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, Time, decode_quantity, encode_quantity

T = TypeVar("T", bound=Object)

Id = tuple[str, str]  # A delta's kind and key.

_ORIGIN = Origin("history")


class Delta(Struct, array_like=True, frozen=True, gc=False):
    """One object was written, or with no `object`, deleted."""

    time: Time
    kind: str
    key: str
    object: ClusterObject | None

    @classmethod
    def writing(cls, found: ClusterObject, time: datetime) -> "Delta":
        return cls(time, found.kind, delta_key(found), found)


class Difference(NamedTuple):
    """One object as two moments have it. It is None in the one that lacks it."""

    old: ClusterObject | None
    new: ClusterObject | None


DELTAS_FORMAT = BlockFormat(list[Delta], 1, encode_quantity, decode_quantity)


def delta_key(found: Object) -> str:
    """What tells it from the others of its kind. Only the latest Event on a topic is kept."""
    return "/".join(found.topic) if isinstance(found, Event) else found.key


class Moment:
    """A live cluster's objects after some position of its history."""

    def __init__(self, keyframe: Bundle, position: int, time: datetime) -> None:
        self.position = position
        self.time = time
        # What the dump said of itself, and any scheduler configuration.
        self.head = keyframe.where(lambda entry: entry.is_instruction)
        self._kinds: dict[str, dict[str, ClusterObject]] = defaultdict(dict)
        for entry in keyframe.entries:
            if not entry.is_instruction:
                found = cast(ClusterObject, entry.object)
                self._kinds[found.kind][delta_key(found)] = found

    def __len__(self) -> int:
        return sum(map(len, self._kinds.values()))

    def get(self, kind: type[T], key: str) -> T | None:
        return cast(T | None, self._kinds[kind.__name__].get(key))

    def find(self, id: Id) -> ClusterObject | None:
        kind, key = id
        return self._kinds[kind].get(key)

    def ids(self) -> list[Id]:
        return [(kind, key) for kind in sorted(self._kinds) for key in sorted(self._kinds[kind])]

    def copy(self) -> "Moment":
        copied = copy.copy(self)
        copied._kinds = defaultdict(dict, {kind: dict(each) for kind, each in self._kinds.items()})
        return copied

    def of(self, kind: type[T]) -> Collection[T]:
        """In no set order. It is a view, which the next delta changes."""
        return cast(Collection[T], self._kinds[kind.__name__].values())

    def apply(self, delta: Delta) -> ClusterObject | None:
        """Moves on by one position. Returns what the delta replaced or deleted."""
        self.position += 1
        self.time = delta.time
        objects = self._kinds[delta.kind]
        old = objects.pop(delta.key, None)
        if delta.object is not None:
            objects[delta.key] = delta.object
        return old

    def keyframe(self) -> Bundle:
        """Every object, in an order that does not depend on how it came."""
        entries = (
            Entry(objects[key], _ORIGIN)
            for _, objects in sorted(self._kinds.items())
            for key in sorted(objects)
        )
        return replace(self.head, entries=(*self.head.entries, *entries), captured_at=self.time)

    def bundle(self) -> Bundle:
        """What a snapshot taken at this moment would hold."""
        keyframe = self.keyframe()
        others = [each for each in keyframe.entries if type(each.object) is not Event]
        events = sorted(self.of(Event), key=delta_key)
        return replace(keyframe, entries=(*others, *events_that_matter(events, _ORIGIN, others)))

    def differences(self, later: "Moment") -> Iterator[Difference]:
        for kind in sorted(self._kinds.keys() | later._kinds.keys()):
            olds = self._kinds[kind]
            news = later._kinds[kind]
            for key in sorted(olds.keys() | news.keys()):
                difference = Difference(olds.get(key), news.get(key))
                if difference.old != difference.new:
                    yield difference
