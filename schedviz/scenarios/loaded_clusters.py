"""Each process keeps its last large cluster as a World, so that a what-if need not load it again."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from msgspec.structs import replace

from schedviz.clusters.models import Cluster
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle, Entry
from schedviz.inputs.scenario import Scenario
from schedviz.simulation.initial_state import InitialState

_SMALLEST_KEPT = 1000  # Nodes and pods together. One that loads at once must not displace it.


class _Kept(NamedTuple):
    cluster: UUID
    additions: bytes
    initial: InitialState
    lock: threading.Lock  # A world's caches are not safe to fill from two threads.


_kept: list[_Kept] = []


@contextmanager
def initial_state_of(cluster: Cluster, additions: Bundle) -> Iterator[InitialState]:
    """Raises InputError."""
    settled, steps = _without_last_steps(additions)
    packed = BUNDLE_FORMAT.pack(settled)
    found = next((each for each in _kept if each[:2] == (cluster.pk, packed)), None)
    if not found:
        if _is_large(cluster):
            forget_loaded_clusters()  # First, or both would be in memory together.
        initial = InitialState(cluster.load().overlaid_with(settled), settings.ALLOWED_EXTENDERS)
        found = _keep(cluster, packed, initial)
    with found.lock:
        initial = found.initial.with_new_plugins(settings.ALLOWED_EXTENDERS)
        yield initial.followed_by(steps) if steps.entries else initial


def check(cluster: Cluster, additions: Bundle) -> None:
    """Raises InputError if they cannot be run."""
    with initial_state_of(cluster, additions):
        pass


def keep(cluster: Cluster, additions: Bundle, initial: InitialState) -> None:
    """For one that was made of an upload, before that was stored."""
    if not _without_last_steps(additions)[1].entries:
        _keep(cluster, BUNDLE_FORMAT.pack(additions), initial)


def forget_loaded_clusters() -> None:
    _kept.clear()


def _keep(cluster: Cluster, additions: bytes, initial: InitialState) -> _Kept:
    kept = _Kept(cluster.pk, additions, initial, threading.Lock())
    if _is_large(cluster):
        _kept[:] = [kept]
    return kept


def _is_large(cluster: Cluster) -> bool:
    return cluster.node_count + cluster.pod_count >= _SMALLEST_KEPT


def _without_last_steps(additions: Bundle) -> tuple[Bundle, Bundle]:
    entries, cut = additions.entries, len(additions.entries)
    while cut and _has_only_steps(entries[cut - 1]):
        cut -= 1
    return replace(additions, entries=entries[:cut]), Bundle(entries[cut:])


def _has_only_steps(entry: Entry) -> bool:
    found = entry.object
    return isinstance(found, Scenario) and not (found.node_pools or found.expect)
