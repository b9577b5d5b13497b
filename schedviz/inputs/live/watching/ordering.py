"""Puts changes that came by different watches in the order in which they happened."""

from typing import NamedTuple

from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject

# Revisions that are further apart than this come from different etcds, as Events often do.
_FURTHEST_APART = 100_000


class Change(NamedTuple):
    """A delta that is not yet in a batch."""

    time: float  # When it arrived.
    revision: int  # Its resourceVersion, or 0 if it has none that is a number.
    kind: str
    key: str
    object: ClusterObject | None


def revision_of(resource_version: str) -> int:
    is_number = resource_version.isdecimal() and len(resource_version) < 20
    return int(resource_version) if is_number else 0


def in_order(changes: list[Change]) -> list[Change]:
    """Sorted by etcd's revisions, with times that never go back.

    The API promises nothing of revisions across kinds, so they are only a hint. Whatever they are,
    the changes of one kind keep the order in which they came.
    """
    usual = (each.revision for each in changes if each.revision and each.kind != Event.__name__)
    anchor = next(usual, 0)
    highest = 0
    last_of_kind: dict[str, int] = {}
    ranked = []
    for place, change in enumerate(changes):
        is_comparable = change.revision and abs(change.revision - anchor) < _FURTHEST_APART
        rank = change.revision if is_comparable else highest
        rank = last_of_kind[change.kind] = max(rank, last_of_kind.get(change.kind, 0))
        highest = max(highest, rank)
        ranked.append((rank, place, change))
    ordered = []
    time = float("inf")
    for _, _, change in sorted(ranked, reverse=True):
        time = min(time, change.time)  # It had happened by the time that a later one arrived.
        ordered.append(change._replace(time=time))
    return ordered[::-1]
