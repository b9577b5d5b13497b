"""Forking: a copy of a state that changes on its own, and shares whatever never changes."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from types import MethodType
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Forkable:
    """A part of a state that forks.

    In a fork, its lists, sets and dicts are copies, and the other parts that it refers to are their
    own forks. Any other value is shared, so it must never change: a tuple may hold no list or part.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _COPIERS[cls] = Fork._of_part

    def fork(self) -> Self:
        """A copy of this part, and of every part that it leads to."""
        return Fork().of(self)

    def before_fork(self) -> None:
        """Called on the original, just before it is copied."""

    def detach(self, fork: "Fork") -> None:
        """Called on a shallow copy, to replace what it must not share with the original."""
        attributes = vars(self)
        for name, value in attributes.items():
            if type(value) in _COPIERS:
                attributes[name] = _COPIERS[type(value)](fork, value)


class Fork:
    """A fork in the making. It copies each part once, however many others refer to that part."""

    def __init__(self) -> None:
        self._copies: dict[int, Any] = {}

    def of(self, original: T) -> T:
        copy = _COPIERS.get(type(original))
        copied: T = copy(self, original) if copy else original
        return copied

    def _of_part(self, part: Forkable) -> Any:
        copied = self._copies.get(id(part))
        if copied is None:
            part.before_fork()
            copied = self._copies[id(part)] = object.__new__(type(part))
            copied.__dict__ = vars(part).copy()
            copied.detach(self)
        return copied

    def _of_mapping(self, mapping: dict[Any, Any]) -> dict[Any, Any]:
        copied = mapping.copy()
        if mapping and not _are_shared(*next(iter(mapping.items()))):
            copied.clear()
            for key, value in mapping.items():
                copied[self.of(key)] = self.of(value)
        return copied

    def _of_collection(self, items: Any) -> Any:
        if items and not _are_shared(next(iter(items))):
            return type(items)(map(self.of, items))
        return items.copy()

    def _of_method(self, method: MethodType) -> MethodType:
        return MethodType(method.__func__, self.of(method.__self__))


# How to copy each type that is not shared. Every subclass of Forkable adds itself.
_COPIERS: dict[type, Callable[[Fork, Any], Any]] = {
    **dict.fromkeys((dict, defaultdict, Counter), Fork._of_mapping),
    **dict.fromkeys((list, set, deque), Fork._of_collection),
    MethodType: Fork._of_method,
}


def _are_shared(*first: object) -> bool:
    """A container's first item speaks for all, so that plain values are copied in one call."""
    return _COPIERS.keys().isdisjoint(map(type, first))
