"""Groups the waiting pods that one judgement speaks for, and chooses which groups to judge again."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from schedviz.analysis.live.episodes.causes import DISAGREEMENT, NODE_ON_ITS_WAY, NOT_YET_TRIED
from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.episodes.recorded import Events, was_refused
from schedviz.analysis.live.episodes.records import Cause
from schedviz.analysis.live.filtered_kinds import STORAGE_KINDS
from schedviz.kube.meta import fingerprint
from schedviz.kube.pods import Pod

SHORTEST_REST = timedelta(seconds=1)
LONGEST_REST = timedelta(seconds=16)

_EXPIRY_CHECK = timedelta(minutes=1)
# Controllers number their pods with these, which no rule of scheduling selects by in practice.
_NUMBERING_LABELS = frozenset(
    (
        "apps.kubernetes.io/pod-index",
        "batch.kubernetes.io/job-completion-index",
        "spark-exec-id",
        "statefulset.kubernetes.io/pod-name",
    )
)


def likeness(pod: Pod, events: Events) -> bytes:
    """Equal for pods that must have the same cause."""
    spec = pod.spec
    has_own_claims = bool(spec.resource_claims) or any(each.ephemeral for each in spec.volumes)
    event = events.autoscalers(pod)
    return fingerprint(
        (
            pod.namespace,
            pod.name if has_own_claims else "",
            sorted(e for e in pod.metadata.labels.items() if e[0] not in _NUMBERING_LABELS),
            spec,
            pod.status.nominated_node_name,
            was_refused(pod),
            event.reason if event else "",
        )
    )


@dataclass(eq=False)
class Alike:
    """Waiting pods of one likeness, and their last judgement."""

    likeness: bytes
    pods: dict[str, Pod] = field(default_factory=dict)  # The one that changed last comes last.
    cause: Cause | None = None
    since: datetime | None = None  # The last change that the judgement took in.
    judged_at: datetime | None = None
    position: int = -1  # Of the moment that was judged.
    rest: timedelta = SHORTEST_REST  # How long the coming and going of pods is let pass.
    has_news: bool = False  # One of its pods has come or changed since.
    is_unapplied: bool = False  # Some of its pods may be counted under another cause.
    fits_since: datetime | None = None

    @property
    def example(self) -> Pod:
        return next(reversed(self.pods.values()))

    def judged(self, cause: Cause, position: int, seen_at: datetime, now: datetime) -> None:
        is_same = self.cause is not None and self.cause.name == cause.name
        self.rest = min(2 * self.rest, LONGEST_REST) if is_same else SHORTEST_REST
        fits = cause.name in (NOT_YET_TRIED, DISAGREEMENT)
        self.fits_since = (self.fits_since or seen_at) if fits else None
        self.cause = cause
        self.since = max(seen_at, self.judged_at or seen_at)
        self.position = position
        self.judged_at = now
        self.has_news = False
        self.is_unapplied = True


class Groups:
    """Every group of waiting pods, with the positions of the changes that could outdate them."""

    def __init__(self) -> None:
        self._groups: dict[bytes, Alike] = {}
        self._pods_changed = self._storage_changed = self._others_changed = 0

    def __iter__(self) -> Iterator[Alike]:
        return iter(list(self._groups.values()))

    def join(self, pod: Pod, likeness: bytes) -> Alike:
        group = self._groups.get(likeness)
        if group is None:
            group = self._groups[likeness] = Alike(likeness)
        group.pods.pop(pod.key, None)
        group.pods[pod.key] = pod
        group.has_news = group.is_unapplied = True
        return group

    def leave(self, pod: Pod, group: Alike) -> None:
        del group.pods[pod.key]
        if not group.pods:
            del self._groups[group.likeness]

    def note(self, change: Change) -> None:
        if isinstance(change.subject, Pod):
            self._pods_changed = change.position
        elif isinstance(change.subject, STORAGE_KINDS):
            self.note_storage(change.position)
        else:
            self._others_changed = change.position

    def note_storage(self, position: int) -> None:
        self._storage_changed = position

    def due(self, now: datetime, most: int) -> list[Alike]:
        """All that were never judged, and the stalest of those that may be out of date."""
        due = [each for each in self._groups.values() if self._is_due(each, now)]
        new = sum(each.cause is None for each in due)
        return heapq.nsmallest(new + most, due, key=lambda each: each.position)

    def _is_due(self, group: Alike, now: datetime) -> bool:
        if group.cause is None or group.judged_at is None or group.has_news:
            return True
        if group.example.spec.scheduling_gates:
            return False
        rested = now - group.judged_at
        has_claims = self._storage_changed > group.position and group.example.claim_names
        if has_claims or self._others_changed > group.position:
            return True
        if self._pods_changed > group.position:
            return rested >= group.rest or group.fits_since is not None
        return group.cause.name == NODE_ON_ITS_WAY and rested >= _EXPIRY_CHECK
