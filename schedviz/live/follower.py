"""Reads one history in order, hands it to the trackers, and moves its cursor."""

import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from schedviz.analysis.live.state import LiveState
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.live.deltas import Moment
from schedviz.jobs.leases import LeaseLostError
from schedviz.live import history
from schedviz.live.agreement.tracker import AgreementTracker
from schedviz.live.episodes.tracker import EpisodeTracker
from schedviz.live.models import Cursor, Gap, LiveCluster
from schedviz.live.overview.tracker import OverviewTracker
from schedviz.live.tracker import Tracker
from schedviz.live.upkeep import Upkeep

# In the order in which they are called, so that a later one can read what an earlier one saves.
TRACKERS: list[type[Tracker]] = [
    OverviewTracker,
    EpisodeTracker,
    AgreementTracker,
    Upkeep,
]

_ROUND_SECONDS = 2  # A follower that is behind still saves, and lets other clusters have a turn.
_REMAKE_SECONDS = 60  # Making a tracker can take as long as opening a moment.

# The database is away, so the round can be taken again. A row that it refuses would be refused again.
OUTAGES = (InterfaceError, OperationalError)

logger = logging.getLogger(__name__)


class Follower:
    """The state of one live cluster at its cursor, with its trackers. `holder` has the lease."""

    def __init__(self, live: LiveCluster, holder: UUID) -> None:
        self.live = live
        self._holder = holder
        cursor = Cursor.objects.get(live=live)
        self._saved = cursor.position
        self._last_gap = cursor.last_gap
        self._gaps: deque[Gap] = deque()
        self._failed_at: datetime | None = None
        empty = Moment(Bundle(), 0, live.created_at)
        self._state = LiveState(history.moment_after(live, self._saved) if self._saved else empty)
        self._trackers: list[Tracker] = []
        self._remake_at = 0.0
        self._make_trackers()

    @property
    def is_behind(self) -> bool:
        return self._saved < self.live.position

    def take_round(self) -> None:
        """Raises LeaseLostError, and any of OUTAGES. After either, make a new follower."""
        self.live.refresh_from_db()
        if len(self._trackers) < len(TRACKERS) and time.monotonic() >= self._remake_at:
            self._remake_at = time.monotonic() + _REMAKE_SECONDS
            self._make_trackers()
        self._read(time.monotonic() + _ROUND_SECONDS)
        moment = self._state.moment
        now = moment.time
        if moment.position == self.live.position and self.live.observed_at:
            now = max(now, self.live.observed_at)
        for tracker in self._trackers if moment.position else ():
            with self._surviving(type(tracker)):
                tracker.tick(now)
        self._save(now)

    def _make_trackers(self) -> None:
        """Those that are lacking. One that cannot be made must not hold up the others."""
        made = {type(each): each for each in self._trackers}
        self._trackers = []
        for kind in TRACKERS:
            with self._surviving(kind):
                self._trackers.append(made.get(kind) or kind(self.live, self._state))

    def _read(self, deadline: float) -> None:
        live = self.live
        self._gaps = deque(live.gaps.filter(pk__gt=self._last_gap).order_by("pk"))
        self._tell_gaps()
        while self._state.moment.position < live.position and time.monotonic() < deadline:
            position = self._state.moment.position
            dumps = live.keyframes.filter(is_dump=True, position__gt=position).order_by("position")
            next_dump = dumps.values_list("position", flat=True).first()
            if next_dump == position + 1:
                self._relist(dumps[0].load())
            else:
                up_to = min(next_dump - 1, live.position) if next_dump else live.position
                self._apply_deltas(up_to, deadline)

    def _apply_deltas(self, up_to: int, deadline: float) -> None:
        state = self._state
        for _, delta in history.deltas_between(self.live, state.moment.position, up_to):
            for tracker in self._trackers:
                with self._surviving(type(tracker)):
                    tracker.before(delta)
            old = state.apply(delta)
            for tracker in self._trackers:
                with self._surviving(type(tracker)):
                    tracker.after(delta, old)
            self._tell_gaps()
            if time.monotonic() > deadline:
                return

    def _relist(self, moment: Moment) -> None:
        earlier = self._state.moment
        differences = list(earlier.differences(moment))
        self._state = LiveState(moment)
        for tracker in self._trackers:
            tracker.state = self._state
            with self._surviving(type(tracker)):
                tracker.relisted(differences, after_gap=earlier.position > 0)
        self._tell_gaps()

    def _tell_gaps(self) -> None:
        while self._gaps and self._gaps[0].position <= self._state.moment.position:
            gap = self._gaps.popleft()
            self._last_gap = gap.pk
            for tracker in self._trackers:
                with self._surviving(type(tracker)):
                    tracker.gap(gap)

    def _save(self, now: datetime) -> None:
        position = self._state.moment.position
        ours = Cursor.objects.filter(live=self.live, holder=self._holder, position=self._saved)
        with transaction.atomic():
            reached = {"position": position, "last_gap": self._last_gap, "time": now}
            if not ours.update(heartbeat_at=timezone.now(), **reached):
                raise LeaseLostError
            if position:
                self._trackers = [each for each in self._trackers if self._has_saved(each)]
            if self._failed_at:
                Cursor.objects.filter(live=self.live).update(failed_at=self._failed_at)
        self._saved = position
        self._failed_at = None

    def _has_saved(self, tracker: Tracker) -> bool:
        """If not, it remembers rows that were rolled back, and has to be made again."""
        with self._surviving(type(tracker)), transaction.atomic():
            tracker.save()
            return True
        return False

    @contextmanager
    def _surviving(self, kind: type[Tracker]) -> Iterator[None]:
        """A fault on one odd object must not stop the history for good. The page says there was one."""
        try:
            yield
        except OUTAGES:
            raise
        except Exception:
            if not LiveCluster.objects.filter(pk=self.live.pk).exists():
                raise LeaseLostError from None
            if not self._failed_at:  # One trace a round is enough.
                logger.exception("%s failed on %s", kind.__name__, self.live.name)
            self._failed_at = timezone.now()
