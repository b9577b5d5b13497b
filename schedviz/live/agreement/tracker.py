"""The tracker that checks a history's real decisions, and stores what it finds."""

import hashlib
from collections import defaultdict
from datetime import datetime, timedelta

from msgspec import structs

from schedviz.analysis.live.agreement import results
from schedviz.analysis.live.agreement.checker import Checker, hour_of
from schedviz.analysis.live.agreement.journal import REACH, Journal, Point
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Difference, Moment
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import fingerprint
from schedviz.live.agreement.replay import Replay
from schedviz.live.models import AgreementPeriod, Disagreement, Gap, LiveCluster, OpenChecks
from schedviz.live.tracker import Tracker

MOST_LISTED_AN_HOUR = 200  # Of each kind. The rest are only counted.
_HOUR = timedelta(hours=1)


class AgreementTracker(Tracker):
    """Has a Checker for each stretch of the history between two dumps."""

    def __init__(self, live: LiveCluster, state: LiveState) -> None:
        super().__init__(live, state)
        self._gaps: list[Gap] | None = None
        self._open = OpenChecks.objects.filter(live=live).first() or OpenChecks(live=live)
        self._checker = self._resumed() if state.moment.position else self._started()
        self._configuration = _configuration_of(state.moment)
        self._ended: list[tuple[Checker, str]] = []  # Not yet saved, each with its configuration.

    def before(self, delta: Delta) -> None:
        self._checker.before(delta)

    def after(self, delta: Delta, old: ClusterObject | None) -> None:
        self._checker.after(delta, old)

    def relisted(self, differences: list[Difference], after_gap: bool) -> None:
        ended = self._checker
        self._ended.append((ended, self._configuration))
        self._checker = self._started()
        self._configuration = _configuration_of(self.state.moment)
        if after_gap:
            ended.end()
            self._checker.count_unseen(differences)

    def tick(self, now: datetime) -> None:
        self._checker.tick(now)

    def save(self) -> None:
        self._gaps = None
        ended = self._ended
        self._ended = []
        for checker, configuration in (*ended, (self._checker, self._configuration)):
            self._save_checks(checker, configuration)
        decisions = self._checker.open_checks
        positions = [each.position for each in decisions]
        if positions != self._open.positions:
            self._open.positions = positions
            self._open.since = decisions[0].time if decisions else None
            self._open.save()

    def _started(self) -> Checker:
        moment = self.state.moment
        return Checker(self.state, Journal(Point(moment.position, moment.time)), self._has_gap)

    def _resumed(self) -> Checker:
        moment = self.state.moment
        replay = Replay.of(self.live, (self._open.since or moment.time) - REACH, moment.position)
        decisions = filter(None, map(replay.decisions.get, self._open.positions))
        return Checker(self.state, replay.journal, self._has_gap, decisions)

    def _has_gap(self, start: datetime, end: datetime) -> bool:
        if self._gaps is None:
            self._gaps = list(self.live.gaps.filter(end__gte=start - REACH))
        return any(gap.start < end and start <= gap.end for gap in self._gaps)

    def _save_checks(self, checker: Checker, configuration: str) -> None:
        tallies, disagreements = checker.take()
        for start, tally in tallies.items():
            period, _ = AgreementPeriod.objects.get_or_create(
                live=self.live, start=start, end=start + _HOUR, configuration=configuration
            )
            earlier = period.tally
            rows = (
                Disagreement(live=self.live, configuration=configuration, **structs.asdict(each))
                for each in _to_list(disagreements, start, earlier)
            )
            Disagreement.objects.bulk_create(rows)
            earlier.add(tally)
            period.tally = earlier
            period.save()


def _to_list(
    disagreements: list[results.Disagreement], hour: datetime, earlier: results.Tally
) -> list[results.Disagreement]:
    by_kind = defaultdict(list)
    for each in disagreements:
        if hour_of(each.time) == hour:
            by_kind[each.kind].append(each)
    room = {kind: max(0, MOST_LISTED_AN_HOUR - earlier.disagreed(kind)) for kind in by_kind}
    return [each for kind, found in by_kind.items() for each in found[: room[kind]]]


def _configuration_of(moment: Moment) -> str:
    entry = moment.head.configuration
    return hashlib.sha256(fingerprint(entry.object)).hexdigest()[:16] if entry else ""
