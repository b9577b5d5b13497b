"""A bounded cache, so that memory does not grow with the number of distinct pods."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

_MISSING: Any = object()


class Memo:
    """What has been worked out about one subject, or about copies of it that are equal in that.

    It has two generations, so that a hit is one lookup. What a whole generation left unused is dropped.
    """

    def __init__(self, capacity: int) -> None:
        self._generation = capacity // 2
        self._young: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}

    def get(self, compute: Callable[..., T], subject: object, arguments: tuple[Hashable, ...]) -> T:
        """`compute(subject, *arguments)`, remembered. Callers share the result."""
        key = compute, arguments
        value: T = self._young.get(key, _MISSING)
        if value is _MISSING:
            value = self._old.pop(key) if key in self._old else compute(subject, *arguments)
            if len(self._young) >= self._generation:
                self._old = self._young
                self._young = {}
            self._young[key] = value
        return value

    def clear(self) -> None:
        self._young = {}
        self._old = {}
