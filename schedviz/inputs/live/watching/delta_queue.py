"""Where the deltas of all watches meet, and are cut into batches."""

import threading
from bisect import bisect_right
from collections.abc import Iterable
from datetime import datetime
from operator import attrgetter

from schedviz.inputs.live.batches import SentGap
from schedviz.inputs.live.config_maps import runner_among
from schedviz.inputs.live.deltas import Delta
from schedviz.inputs.live.watching.coverage import Coverage, as_datetime
from schedviz.inputs.live.watching.digests import Digests
from schedviz.inputs.live.watching.ordering import PendingDelta, in_order
from schedviz.inputs.live.watching.outbox import FULL_BATCH_DELTAS, Outbox
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta

MOST_PENDING = 100_000


class DeltaQueue:
    """What has changed since one dump. Any thread may write to it.

    A delta is held back until every watch has caught up with its time.
    """

    def __init__(self, objects: Iterable[ClusterObject], listed_at: float, outbox: Outbox) -> None:
        self.coverage = Coverage(listed_at)
        self.why_outdated = ""  # Why a new dump is needed, if one is.
        self.faulty: set[ApiResource] = set()  # The kinds with an object that was not read whole.
        self._outbox = outbox
        self._digests = Digests()
        self._pending: list[PendingDelta] = []
        self._gaps: list[SentGap] = []
        self._is_closed = False
        self._lock = threading.Lock()
        for each in objects:
            self._digests.write(each)

    @property
    def is_full(self) -> bool:
        return len(self._pending) > MOST_PENDING or self._outbox.is_full

    @property
    def autoscaler(self) -> ObjectMeta | None:
        with self._lock:
            return runner_among(self._digests.autoscalers.values())

    def write(self, found: ClusterObject, revision: int = 0) -> None:
        with self._lock:
            self._add(self._digests.write(found), revision)

    def delete(self, kind: str, key: str, revision: int = 0) -> None:
        with self._lock:
            self._add(self._digests.delete(kind, key), revision)

    def expire(self, event: Event, revision: int = 0) -> None:
        with self._lock:
            self._add(self._digests.expire(event), revision)

    def replace(self, kind: str, objects: Iterable[ClusterObject]) -> None:
        with self._lock:
            self._add(self._digests.replace(kind, objects), 0)

    def outdate(self, reason: str) -> None:
        """Something has changed that only a dump can say."""
        self.why_outdated = self.why_outdated or reason

    def note_fault(self, resource: ApiResource) -> None:
        with self._lock:
            self.faulty = self.faulty | {resource}

    def advance(self, now: float, seen_until: float) -> SentGap | None:
        """As the Coverage's method. The gap goes out with the changes that lie in it."""
        with self._lock:
            if gap := self.coverage.advance(now, seen_until):
                self._gaps.append(gap)
            return gap

    def cut(self, is_last: bool = False) -> None:
        """Make a batch. While others wait, only a full one, which compresses and is stored better."""
        with self._lock:
            is_due = is_last or self._gaps or len(self._pending) >= FULL_BATCH_DELTAS
            if self._is_closed or (self._outbox and not is_due):
                return
            until = as_datetime(self.coverage.observed_at)
            ready = self._take_until(until)
            if ready or self._gaps or is_last or not self._outbox:
                self._outbox.add(ready, self._gaps, until)
            self._gaps = []
            self._is_closed = is_last

    def _take_until(self, until: datetime) -> list[Delta]:
        if not self._pending or self._pending[0].delta.time > until:
            return []
        ordered = in_order(self._pending)
        count = bisect_right(ordered, until, key=attrgetter("delta.time"))
        self._pending = ordered[count:]
        return [each.delta for each in ordered[:count]]

    def _add(self, deltas: list[Delta], revision: int) -> None:
        self._pending += (PendingDelta(each, revision) for each in deltas)
