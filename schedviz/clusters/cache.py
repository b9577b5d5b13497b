"""The one cache of what this process has loaded or worked out for stored clusters.

Everything in it is held under its cluster, so it goes with that, and `clear` leaves nothing.
"""

import threading
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from schedviz import allowance

T = TypeVar("T")

Key = tuple[Hashable, ...]  # What sort of value it is, and then which one.

MOST_KEPT = 2  # Large clusters, small clusters, and a cluster's values of one sort.
# Nodes and pods together. Small clusters load at once, so they must not displace a large one.
_LARGE = 1000


class _Cluster(Protocol):
    @property
    def pk(self) -> UUID: ...
    @property
    def node_count(self) -> int: ...
    @property
    def pod_count(self) -> int: ...


class CachedCluster:
    """What is kept of one cluster."""

    def __init__(self, size: int, lock: "threading.RLock") -> None:
        self.size = size
        self.is_large = size >= _LARGE
        # The engine's tables fill their own caches as they are read, so hold this to use them.
        self.lock = lock
        self._values: dict[Key, Any] = {}  # The most recently used is last.

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def get(self, key: Key, compute: Callable[[], T], most: int = MOST_KEPT) -> T:
        """`compute()`, remembered among the `most` latest values of its sort."""
        with _bookkeeping:
            if key in self._values:
                found: T = self._values.pop(key)
                self._values[key] = found
                return found
            _make_room(self._values, [each for each in self._values if each[0] == key[0]], most)
        value = compute()
        with _bookkeeping:
            self._values[key] = value
        return value


_clusters: dict[UUID, CachedCluster] = {}  # The most recently used is last.
# A cluster that is dropped while a thread works on it must come back with the same lock.
_locks: "WeakValueDictionary[UUID, threading.RLock]" = WeakValueDictionary()
_bookkeeping = threading.Lock()


def of(cluster: _Cluster, most: int = MOST_KEPT) -> CachedCluster:
    """What is kept of this cluster. It is then among the `most` that are kept of its size."""
    size = cluster.node_count + cluster.pod_count
    allowance.count_objects(cluster.pk, size)
    is_large = size >= _LARGE
    with _bookkeeping:
        lock = _locks.setdefault(cluster.pk, threading.RLock())
        cached = _clusters.pop(cluster.pk, None) or CachedCluster(size, lock)
        alike = [id for id, each in _clusters.items() if each.is_large == is_large]
        _make_room(_clusters, alike, most)
        _clusters[cluster.pk] = cached
    return cached


def holding(key: Key) -> CachedCluster | None:
    """The cluster under which a value is kept, for a caller that would need a query to name it."""
    with _bookkeeping:
        id = next((id for id, each in _clusters.items() if key in each), None)
        if id is None:
            return None
        _clusters[id] = _clusters.pop(id)
        allowance.count_objects(id, _clusters[id].size)
        return _clusters[id]


def clear() -> None:
    with _bookkeeping:
        _clusters.clear()


def _make_room(values: dict[Any, Any], rivals: list[Any], most: int) -> None:
    """Before the new one is loaded, or both would be in memory together."""
    for key in rivals[: max(0, len(rivals) - most + 1)]:
        del values[key]
