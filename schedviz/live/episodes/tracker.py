"""Hands a history to the recorder of episodes, and stores what that finds."""

from contextlib import suppress
from datetime import datetime

from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.episodes.recorder import EpisodeRecorder
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Difference
from schedviz.kube.kinds import ClusterObject
from schedviz.live import history
from schedviz.live.episodes import rows
from schedviz.live.models import Cursor, EpisodeCause, EpisodePod, Gap, LiveCluster
from schedviz.live.models.live_cluster import STALE_AFTER
from schedviz.live.tracker import Tracker

_RECALLED_POSITIONS = 10_000


class EpisodeTracker(Tracker):
    """Keeps a live cluster's episodes. It comes after the overview's, whose findings it reads."""

    def __init__(self, live: LiveCluster, state: LiveState) -> None:
        super().__init__(live, state)
        self._seen_until = Cursor.objects.get(live=live).time or state.moment.time
        stored = rows.open_waits(live)
        self._recorder = EpisodeRecorder(state, self._seen_until, stored)
        self._findings: object = None
        self._starts_at = live.starts_at
        if stored:
            self._recall()

    def before(self, delta: Delta) -> None:
        observed_at = self.live.observed_at
        # A gap is told when it is over, and some watches may go on reporting in it.
        if observed_at and delta.time - observed_at > STALE_AFTER:
            self._recorder.lost_sight(observed_at, delta.time)
        self._recorder.advance(delta.time)

    def after(self, delta: Delta, old: ClusterObject | None) -> None:
        self._seen_until = max(self._seen_until, delta.time)
        if old or delta.object:
            position = self.state.moment.position
            self._recorder.changed(Change(position, delta.time, old, delta.object))

    def gap(self, gap: Gap) -> None:
        self._seen_until = max(self._seen_until, gap.start)
        self._recorder.advance(self._seen_until)
        self._recorder.lost_sight(gap.start, gap.end)

    def relisted(self, differences: list[Difference], after_gap: bool) -> None:
        time = self.state.moment.time
        last_seen = min(self._seen_until, time) if after_gap else None
        self._recorder.relisted(self.state, differences, last_seen)
        self._seen_until = time
        self._read_findings()

    def tick(self, now: datetime) -> None:
        self._seen_until = max(self._seen_until, now)
        self._recorder.advance(now)
        self._read_findings()

    def save(self) -> None:
        rows.store(self.live, self._recorder.episodes.take_unsaved())
        if self.live.starts_at != self._starts_at:
            self._starts_at = self.live.starts_at
            # An episode that never ends would otherwise grow for ever.
            expired = {"episode__in": self.live.episodes.open(), "ended_at__lt": self._starts_at}
            EpisodeCause.objects.filter(**expired).delete()
            EpisodePod.objects.filter(**expired).delete()

    def _read_findings(self) -> None:
        findings = self.state.findings
        if findings and findings is not self._findings and not findings.problem:
            self._findings = findings
            self._recorder.found_stuck((each.record for each in findings.stuck), findings.time)

    def _recall(self) -> None:
        """What let a pod in may have come just before the restart, and its binding after."""
        position = self.state.moment.position
        keyframes = self.live.keyframes.filter(position__lte=position).order_by("position")
        positions = keyframes.values_list("position", flat=True)
        last_dump = positions.filter(is_dump=True).last()
        start = max(last_dump or positions.first() or position, position - _RECALLED_POSITIONS)
        with suppress(history.NoSuchMoment):
            moment = history.moment_after(self.live, start)
            for each, delta in history.deltas_between(self.live, start, position):
                old = moment.apply(delta)
                if old or delta.object:
                    self._recorder.recall(Change(each, delta.time, old, delta.object))
