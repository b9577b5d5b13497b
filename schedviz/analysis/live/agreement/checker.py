"""Checks each real decision of a history as it comes, within a share of the processor's time."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from schedviz.analysis.live.agreement import alternatives
from schedviz.analysis.live.agreement.causes import disagreement_of
from schedviz.analysis.live.agreement.comparing import Comparison, compare, samples_of, was_ranked
from schedviz.analysis.live.agreement.decisions import RealDecision, decision_in
from schedviz.analysis.live.agreement.journal import REACH, Journal
from schedviz.analysis.live.agreement.races import (
    BACKLOG,
    LAG,
    MOST_VIEWS,
    OVERTAKING,
    Race,
    Rewinder,
)
from schedviz.analysis.live.agreement.results import Disagreement, Kind, Result, Tally
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Difference
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod
from schedviz.scheduler.cycle.batching import Batch

HasGap = Callable[[datetime, datetime], bool]

_SHARE = 0.08  # Of a core, over the history's time.
_MOST_SAVED_SECONDS = 20.0
_SECONDS_A_TICK = 1.0  # So that the other trackers keep up.
# While most searches fail, the cause is no race, and they are cut short. That can only lower the rate.
_FEW_VIEWS = 4
_ONE_TRIED_IN = 8  # Of the bindings that agree, under the alternatives too.


class Checker:
    """Judges a decision on the cluster as the history has it, and failing that, as a race.

    A race has to wait until the history shows what became of the pods around it.
    """

    def __init__(
        self,
        state: LiveState,
        journal: Journal,
        has_gap: HasGap,
        open_checks: Iterable[RealDecision] = (),
    ) -> None:
        self.open_checks = deque(open_checks)
        self._tallies: dict[datetime, Tally] = defaultdict(Tally)
        self._disagreements: list[Disagreement] = []
        self._state = state
        self._journal = journal
        self._has_gap = has_gap
        self._rewinder: Rewinder | None = None
        self._batch = Batch()
        self._batch_nodes: tuple[str, ...] = ()
        self._agreed = 0
        self._saved_seconds = _MOST_SAVED_SECONDS
        # Running means.
        self._seconds_a_race = 0.01
        self._share_failed = dict.fromkeys(Kind, 0.0)
        self._paid_up_to = state.moment.time

    def before(self, delta: Delta) -> None:
        if not isinstance(delta.object, Pod):
            return
        moment = self._state.moment
        old = moment.get(Pod, delta.key)
        decision = decision_in(old, delta.object, moment.position + 1, delta.time)
        if decision is None:
            return
        is_in_gap = self._has_gap(delta.time, delta.time)
        result = decision.why_not_judged(self._state.profiles, is_in_gap)
        if result is None and self._is_busy(delta.time):
            # Before it is looked at, or only those that are quick to agree would be counted.
            result = Result.BUSY
        if result:
            self._count(decision, result)
            return
        with self._charged():
            comparison = self._with_batching(decision, compare(decision, self._state))
            if comparison.agrees:
                self._count_agreement(decision, comparison, self._state)
            else:
                self.open_checks.append(decision)

    def after(self, delta: Delta, old: ClusterObject | None) -> None:
        moment = self._state.moment
        self._journal.add(moment.position, delta, old)
        if self._rewinder:
            self._rewinder.stale.add((delta.kind, delta.key))
            if len(self._rewinder.stale) > len(moment):
                self._rewinder = None

    def tick(self, now: datetime) -> None:
        deadline = time.thread_time() + _SECONDS_A_TICK
        while self.open_checks and self.open_checks[0].time + OVERTAKING <= now:
            decision = self.open_checks.popleft()  # First, so that a fault on it is not repeated.
            if time.thread_time() > deadline or not self._settle(decision, now):
                self.open_checks.appendleft(decision)
                break
        oldest = self.open_checks[0].time if self.open_checks else now
        self._journal.forget_before(oldest - REACH)

    def end(self) -> None:
        """Nothing more will come."""
        while self.open_checks:
            decision = self.open_checks.popleft()
            self._settle(decision, decision.time + BACKLOG)

    def count_unseen(self, differences: Iterable[Difference]) -> None:
        """The decisions that show in how the state's dump differs from the moment before it."""
        moment = self._state.moment
        for old, new in differences:
            if decision := decision_in(old, new, moment.position, moment.time):
                result = decision.why_not_judged(self._state.profiles, is_in_gap=True)
                self._count(decision, result or Result.GAP)

    def take(self) -> tuple[dict[datetime, Tally], list[Disagreement]]:
        """What has been found since the last call, with a tally for each hour."""
        found = self._tallies, self._disagreements
        self._tallies = defaultdict(Tally)
        self._disagreements = []
        return found

    def _settle(self, decision: RealDecision, now: datetime) -> bool:
        """False if it has to wait longer."""
        turn = self._journal.turn_of(decision)
        if turn is None:
            self._count(decision, Result.BUSY)
            return True
        saved = self._saved_seconds
        with self._charged():
            self._rewinder = rewinder = self._rewinder or Rewinder(self._state.moment)
            race = Race(decision, turn, self._journal, rewinder)
            if race.waits_for_others(now):
                return False
            share_failed = self._share_failed[decision.kind]
            comparison = race.run(MOST_VIEWS if share_failed < 0.5 else _FEW_VIEWS)
            self._share_failed[decision.kind] += ((not comparison.agrees) - share_failed) / 10
            if comparison.agrees:
                self._count_agreement(decision, comparison, rewinder.state)
            elif self._may_have_raced_unseen(decision):
                self._count(decision, Result.GAP)
            else:
                self._count_disagreement(decision, comparison, rewinder.state)
        self._seconds_a_race += (saved - self._saved_seconds - self._seconds_a_race) / 20
        return True

    def _may_have_raced_unseen(self, decision: RealDecision) -> bool:
        return self._has_gap(decision.time - LAG, decision.time + LAG)

    def _with_batching(self, decision: RealDecision, comparison: Comparison) -> Comparison:
        attempt = comparison.attempt
        nodes = attempt.cycle.snapshot.nodes
        if nodes.names is not self._batch_nodes:
            self._batch = Batch()
            self._batch_nodes = nodes.names
        node = nodes.index.get(decision.node)
        node = node if was_ranked(attempt, node) else None
        if not comparison.agrees and node in self._batch.next_in_line(attempt):
            comparison = Comparison(attempt, Result.BATCHED)
        self._batch.follow(attempt, node)
        return comparison

    def _count(self, decision: RealDecision, result: Result) -> Tally:
        tally = self._tallies[hour_of(decision.time)]
        tally.results[decision.kind, result] += 1
        return tally

    def _count_agreement(
        self, decision: RealDecision, comparison: Comparison, state: LiveState
    ) -> None:
        tally = self._count(decision, comparison.result)
        if decision.kind is Kind.FAILURE:
            return
        self._agreed += 1
        if self._agreed % _ONE_TRIED_IN:
            return
        tally.tried += 1
        attempt = comparison.attempt
        node = attempt.cycle.snapshot.nodes.index[decision.node]
        if was_ranked(attempt, node):
            chosen = alternatives.choosing(node, attempt, samples_of(attempt, node, state))
            tally.contradicted.update(alternatives.ALTERNATIVES.keys() - chosen)

    def _count_disagreement(
        self, decision: RealDecision, comparison: Comparison, state: LiveState
    ) -> None:
        disagreement = disagreement_of(decision, comparison.attempt, state)
        self._count(decision, Result.DISAGREED).explained.update(disagreement.explained_by)
        self._disagreements.append(disagreement)

    def _is_busy(self, now: datetime) -> bool:
        earned = max(0.0, (now - self._paid_up_to).total_seconds()) * _SHARE
        self._saved_seconds = min(self._saved_seconds + earned, _MOST_SAVED_SECONDS)
        self._paid_up_to = now
        return self._saved_seconds < len(self.open_checks) * self._seconds_a_race

    @contextmanager
    def _charged(self) -> Iterator[None]:
        start = time.thread_time()
        try:
            yield
        finally:
            self._saved_seconds -= time.thread_time() - start


def hour_of(when: datetime) -> datetime:
    return when.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
