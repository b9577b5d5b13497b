"""Puts deltas that came by different watches in the order in which they happened."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.inputs.live.deltas import Delta
from schedviz.kube.events import Event

# Revisions that are further apart than this come from different etcds, as Events often do.
_FURTHEST_APART = 100_000


class PendingDelta(NamedTuple):
    """A delta that is not yet in a batch. Its time is when it arrived."""

    delta: Delta
    revision: int  # Its resourceVersion, or 0 if it has none that is a number.


def revision_of(resource_version: str) -> int:
    is_number = resource_version.isdecimal() and len(resource_version) < 20
    return int(resource_version) if is_number else 0


def in_order(pending: list[PendingDelta]) -> list[PendingDelta]:
    """Sorted by etcd's revisions, with times that never go back.

    The API promises nothing of revisions across kinds, so they are only a hint. Whatever they are,
    the deltas of one kind keep the order in which they came.
    """
    usual = (revision for delta, revision in pending if revision and delta.kind != Event.__name__)
    anchor = next(usual, 0)
    highest = 0
    last_of_kind: dict[str, int] = {}
    ranked = []
    for place, (delta, revision) in enumerate(pending):
        is_comparable = revision and abs(revision - anchor) < _FURTHEST_APART
        rank = revision if is_comparable else highest
        rank = last_of_kind[delta.kind] = max(rank, last_of_kind.get(delta.kind, 0))
        highest = max(highest, rank)
        ranked.append((rank, place))
    ordered = []
    time = datetime.max.replace(tzinfo=UTC)
    for _, place in sorted(ranked, reverse=True):
        delta, revision = pending[place]
        time = min(time, delta.time)  # It had happened by the time that a later one arrived.
        ordered.append(PendingDelta(replace(delta, time=time), revision))
    return ordered[::-1]
