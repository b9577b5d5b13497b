"""A bounded cache, so that memory does not grow with the number of distinct pods."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Any] = OrderedDict()

    def __call__(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(*arguments)`, remembered. Callers share the result, and must not change it."""
        key = (compute, *arguments)
        try:
            self._values.move_to_end(key)
        except KeyError:
            self._values[key] = compute(*arguments)
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)
        return self._values[key]

    def clear(self) -> None:
        self._values.clear()
