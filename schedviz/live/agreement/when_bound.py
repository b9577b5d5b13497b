"""Judges a pod against the cluster as its scheduler had it when the pod was bound."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property

from django.conf import settings
from msgspec.structs import replace

from schedviz.analysis.live.agreement.comparing import compare
from schedviz.analysis.live.agreement.decisions import RealDecision
from schedviz.analysis.live.agreement.journal import REACH
from schedviz.analysis.live.agreement.races import BACKLOG, Race, Rewinder
from schedviz.analysis.live.agreement.results import AGREED, Result
from schedviz.analysis.live.snapshot import without_sampling
from schedviz.analysis.live.state import LiveState
from schedviz.analysis.report.results import Decision
from schedviz.analysis.report.why_here import Occasion, why_here
from schedviz.analysis.stuck.selection import Record
from schedviz.clusters import cache
from schedviz.inputs.live.deltas import Delta
from schedviz.kube.pods import Pod
from schedviz.live import history
from schedviz.live.agreement.bindings import delta_with_a_node, time_of_binding
from schedviz.live.agreement.replay import Replay
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened_after
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.initial_state import InitialState
from schedviz.words import at_time

_REMARKS = {
    Result.NODE_NAME: "The pod was made with a nodeName, so no scheduler chose.",
    Result.NOMINATED: "It was nominated for that node, which the scheduler tries first.",
    Result.SAMPLED: (
        "On a cluster this large the scheduler scores only a sample of the nodes that fit, and "
        "that node is the best of one that it could have drawn."
    ),
    Result.REORDERED: (
        "Other pods were being bound too, and count in the order in which the scheduler took them."
    ),
    Result.LAGGED: "Changes that the scheduler had yet to hear of are left out.",
    Result.DISAGREED: "No race or sample that schedviz tried explains the scheduler's choice.",
}


class WhenBound:
    """The cluster at the position where the history first has a pod on its node.

    If the scheduler's decision is there, `result` is how the check of that ends, and `moment` is the
    cluster as the scheduler had it. If not, `moment` is the nearest that there is.
    """

    def __init__(self, live: LiveCluster, pod: Pod, position: int, delta: Delta | None) -> None:
        self.pod = pod
        self.result: Result | None = None
        self.history_start = live.starts_at
        if delta is None:
            with opened_after(live, position) as found:
                self.moment = found.moment
            self.time = self.moment.time
            return
        self.time = delta.time
        created = pod.metadata.creation_timestamp or self.time
        since = min(max(created, self.time - REACH), self.time) - BACKLOG
        replay = Replay.of(live, since, position)
        self.moment = replay.moment
        if decision := replay.decisions.get(position):
            self.result = self._check(live, decision, replay)

    @property
    def is_seen(self) -> bool:
        """Whether the history has the moment at which the pod got its node."""
        return self.result not in (None, Result.GAP)

    @property
    def agrees(self) -> bool:
        return self.result in AGREED

    @property
    def bound_at(self) -> datetime | None:
        return self.time if self.is_seen else time_of_binding(self.pod)

    @property
    def record(self) -> Record:
        return {
            "boundAt": self.bound_at,
            "judgedAt": self.time,
            "isSeen": self.is_seen,
            "result": self.result,
        }

    @cached_property
    def initial(self) -> InitialState:
        """Raises InputError."""
        initial = prepare(self.moment.bundle(), settings.ALLOWED_EXTENDERS)
        initial.profiles = without_sampling(initial.profiles)  # Nobody knows where it started.
        return initial

    @cached_property
    def why_here(self) -> tuple[Decision, list[Change], list[dict[str, str]]] | None:
        """None if the pod had finished by then, or its node had gone. Raises InputError."""
        if self.initial.pods.get(self.pod.key) is None:
            return None
        is_on = "It was bound to" if self.is_seen else "It was on"
        if self.result in (Result.NODE_NAME, Result.STATIC):
            is_on = "It was made for"
        words = "would not have taken it then", "then ranked", "the best node then"
        occasion = Occasion(is_on, *words, self.caveat, tells_stop=False)
        return why_here(self.initial, self.pod.key, occasion)

    @property
    def caveat(self) -> str:
        """Which cluster the pod is judged against, and what was allowed for."""
        if self.result and self.is_seen:
            said = (
                f"This is the cluster as it was when the pod got its node, at {at_time(self.time)}."
            )
            return f"{said} {_REMARKS.get(self.result, '')}".strip()
        when = f" at {at_time(self.bound_at)}," if self.bound_at else ""
        is_older = self.time == self.history_start
        why = "before the history began" if is_older else "while the cluster was not seen"
        return (
            f"The pod was bound{when} {why}. So it is judged on the nearest moment, "
            f"{at_time(self.time)}, by which the cluster may have changed."
        )

    def _check(self, live: LiveCluster, decision: RealDecision, replay: Replay) -> Result:
        state = LiveState(self.moment)
        is_in_gap = live.gaps.filter(start__lt=self.time, end__gte=self.time).exists()
        if result := decision.why_not_judged(state.profiles, is_in_gap):
            return result
        comparison = compare(decision, state)
        turn = replay.journal.turn_of(decision)
        if comparison.agrees or turn is None:
            return comparison.result
        replay.go_on(live, _last_that_bears_on(live, self.time))
        rewinder = Rewinder(replay.moment)
        result = Race(decision, turn, replay.journal, rewinder).run().result
        self.moment = rewinder.state.moment
        self.moment.apply(
            Delta.writing(replace(decision.pod, spec=decision.decided.spec), self.time)
        )
        return result


@contextmanager
def when_bound(live: LiveCluster, pod: Pod, position: int) -> Iterator[WhenBound]:
    """Use it only in the block. Raises NoSuchMoment."""
    delta = delta_with_a_node(live, pod.key, position)
    key = "when bound", pod.key, position, delta and _last_that_bears_on(live, delta.time)
    cached = cache.of(live)
    with cached.lock:
        yield cached.get(key, lambda: WhenBound(live, pod, position, delta), most=1)


def _last_that_bears_on(live: LiveCluster, time: datetime) -> int:
    """Later bindings show which pods the scheduler had already assumed."""
    return history.position_at(live, min(time + BACKLOG, live.changed_at or time))
