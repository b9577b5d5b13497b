"""How a snapshot changes: the entries of its log, and the events that the queue sees."""

from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.scheduler.state.catalog import typed

T = TypeVar("T", bound=Object)

Action = Literal["place", "release", "evict", "nominate", "unnominate"]

# How each action changes the number of pods on its node.
SIGNS: dict[Action, int] = {"place": 1, "release": -1, "evict": -1, "nominate": 0, "unnominate": 0}

_HAPPENED: dict[Action, str] = {
    "place": "was placed on",
    "release": "left",
    "evict": "was evicted from",
    "nominate": "was nominated for",
    "unnominate": "lost its nomination for",
}


class Move(Struct, array_like=True, tag="move", frozen=True, gc=False):
    """The scheduler did something with a pod."""

    action: Action
    pod: str
    node: str

    def __str__(self) -> str:
        return f"{self.pod} {_HAPPENED[self.action]} {self.node}"


class Edit(Struct, array_like=True, tag="edit", frozen=True, gc=False):
    """Objects were removed, by kind and key, and then others created or replaced."""

    removed: tuple[tuple[str, str], ...]
    put: tuple[ClusterObject, ...]


Change = Move | Edit


class Event(NamedTuple):
    """One object was added (`old` is None), deleted (`new` is None) or updated."""

    old: Object | None
    new: Object | None

    @property
    def name(self) -> str:
        """Its kind and action, such as "Node/Add"."""
        subject = self.new or self.old
        assert subject
        action = "Update" if self.old and self.new else "Add" if self.new else "Delete"
        return f"{subject.kind}/{action}"

    def added(self, kind: type[T]) -> T | None:
        return None if self.old else _if_kind(self.new, kind)

    def deleted(self, kind: type[T]) -> T | None:
        return None if self.new else _if_kind(self.old, kind)

    def updated(self, kind: type[T]) -> tuple[T, T] | None:
        old = _if_kind(self.old, kind)
        new = _if_kind(self.new, kind)
        return (old, new) if old and new else None

    def written(self, kind: type[T]) -> T | None:
        """The object as it now is, if it was added or updated."""
        return _if_kind(self.new, kind)

    def __str__(self) -> str:
        subject = self.new or self.old
        assert subject
        verb = "updated" if self.old and self.new else "added" if self.new else "deleted"
        return f"{subject.title} was {verb}"


def _if_kind(found: Object | None, kind: type[T]) -> T | None:
    return typed(found, kind) if found and found.kind == kind.__name__ else None
