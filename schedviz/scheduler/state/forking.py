"""Forking: a copy of a state that changes on its own, and shares whatever never changes."""

from collections import Counter, defaultdict, deque
from types import MethodType
from typing import Any, Self, TypeVar

T = TypeVar("T")

_MAPPINGS = frozenset((dict, defaultdict, Counter))
_COLLECTIONS = frozenset((list, set, deque))
_NOT_SHARED = _MAPPINGS | _COLLECTIONS | {MethodType}


class Forkable:
    """A part of a state that forks.

    In a fork, its lists, sets and dicts are copies, and the other parts that it refers to are their
    own forks. Any other value is shared, so it must never change: a tuple may hold no list or part.
    """

    def fork(self) -> Self:
        """A copy of this part, and of every part that it leads to."""
        return Fork().of(self)

    def before_fork(self) -> None:
        """Called on the original, just before it is copied."""

    def detach(self, fork: "Fork") -> None:
        """Called on a shallow copy, to replace what it must not share with the original."""
        attributes = vars(self)
        for name, value in attributes.items():
            if type(value) in _NOT_SHARED or isinstance(value, Forkable):
                attributes[name] = fork.of(value)


class Fork:
    """A fork in the making. It copies each part once, however many others refer to that part."""

    def __init__(self) -> None:
        self._copies: dict[int, Any] = {}

    def of(self, original: T) -> T:
        value: Any = original
        if isinstance(value, Forkable):
            value = self._of_part(value)
        elif type(value) in _MAPPINGS:
            value = self._of_mapping(value)
        elif type(value) in _COLLECTIONS:
            value = value.copy() if _are_shared(value) else type(value)(map(self.of, value))
        elif isinstance(value, MethodType):
            value = MethodType(value.__func__, self.of(value.__self__))
        copied: T = value
        return copied

    def _of_part(self, part: Forkable) -> Forkable:
        if id(part) not in self._copies:
            part.before_fork()
            copied = self._copies[id(part)] = object.__new__(type(part))
            copied.__dict__ = vars(part).copy()
            copied.detach(self)
        found: Forkable = self._copies[id(part)]
        return found

    def _of_mapping(self, mapping: dict[Any, Any]) -> dict[Any, Any]:
        copied = mapping.copy()
        if not (_are_shared(mapping) and _are_shared(mapping.values())):
            copied.clear()
            for key, value in mapping.items():
                copied[self.of(key)] = self.of(value)
        return copied


def _are_shared(items: Any) -> bool:
    """The first speaks for all, so that a large container of plain values is copied in one call."""
    first = next(iter(items), None)
    return type(first) not in _NOT_SHARED and not isinstance(first, Forkable)
