"""Keeps the pods that have no node, and counts each that waits under its cause."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from schedviz.analysis.live.episodes.alike import SHORTEST_REST, Alike, Groups, likeness
from schedviz.analysis.live.episodes.causes import DISAGREEMENT, NOT_YET_TRIED, CauseFinder
from schedviz.analysis.live.episodes.changes import OUT_OF_ORDER
from schedviz.analysis.live.episodes.open_episodes import OpenEpisodes
from schedviz.analysis.live.episodes.recorded import Events, was_refused
from schedviz.analysis.live.episodes.records import Cause, Span, Wait
from schedviz.analysis.live.owners import workload_of
from schedviz.analysis.live.state import LiveState
from schedviz.kube.pods import Pod

AT_ONCE = timedelta(seconds=5)  # A pod that is bound so soon, and was not refused, did not wait.
BACKOFF = timedelta(seconds=15)  # kube-scheduler may leave a pod that now fits for 10 s.
JUDGEMENTS_A_SECOND = 8

_MOST_AT_ONCE = 8 * JUDGEMENTS_A_SECOND


@dataclass(eq=False)
class Unbound:
    """A pod with no node. It has a group once it counts as waiting, and a wait once that is judged."""

    pod: Pod
    began_at: datetime
    counted_from: datetime  # No cause is known of the time before the first dump.
    changed: int = 0  # The position at which filters last saw it change.
    group: Alike | None = None
    wait: Wait | None = None


class UnboundPods:
    """The pods with no node, by key. Each group of them is judged now and then."""

    def __init__(self, episodes: OpenEpisodes, state: LiveState, events: Events, now: datetime):
        self.by_key: dict[str, Unbound] = {}
        self.groups = Groups()
        self._episodes = episodes
        self._new: dict[str, Unbound] = {}  # Those with no group.
        self._reviewed_at = now
        self.look_at(state, events)

    def look_at(self, state: LiveState, events: Events) -> None:
        self._state = state
        self._events = events
        self._causes = CauseFinder(state, events)

    def add(self, pod: Pod, began_at: datetime, counted_from: datetime) -> Unbound:
        entry = Unbound(pod, began_at, counted_from)
        self.by_key[pod.key] = self._new[pod.key] = entry
        return entry

    def update(self, entry: Unbound, pod: Pod) -> None:
        """The pod has changed, or its Events have."""
        if entry.group or was_refused(pod):
            self._regroup(entry, pod)
        entry.pod = pod

    def remove(self, entry: Unbound) -> None:
        del self.by_key[entry.pod.key]
        self._new.pop(entry.pod.key, None)
        if entry.group:
            self.groups.leave(entry.pod, entry.group)

    def review(self, now: datetime) -> None:
        """Judges again a bounded number of groups, at most once a second."""
        rested = now - self._reviewed_at
        if rested < SHORTEST_REST:
            return
        self._reviewed_at = now
        most = min(int(rested.total_seconds() * JUDGEMENTS_A_SECOND), _MOST_AT_ONCE)
        self._group_the_new(now)
        for group in self.groups.due(now, most):
            self._judge(group, now)
        for group in self.groups:
            if group.is_unapplied:
                self._apply(group, now)

    def judge_all(self, now: datetime) -> list[tuple[Unbound, Cause]]:
        """For a state that no deltas led to. Returns the pods that are to be counted anew."""
        self._reviewed_at = now
        self._group_the_new(now)
        for entry in self.by_key.values():
            if entry.group or entry.wait:
                self._regroup(entry, entry.pod)
        found = []
        for group in self.groups:
            cause = self._judge(group, now)
            is_backing_off = group.fits_since is not None and now - group.fits_since < BACKOFF
            for entry in map(self.by_key.__getitem__, group.pods):
                kept = _last_span(entry.wait) if entry.wait and is_backing_off else None
                found.append((entry, kept.cause if kept else cause))
        return found

    def begin_wait(self, entry: Unbound, now: datetime, is_last_chance: bool = False) -> None:
        """Without waiting for a review, so that a wait of under a second still gets its cause."""
        group = entry.group
        if entry.wait or group is None:
            return
        cause = group.cause or self._judge(group, now)
        if is_last_chance or cause.name != DISAGREEMENT:
            self.count(entry, cause, now)

    def count(self, entry: Unbound, cause: Cause, since: datetime) -> None:
        """Its first cause also takes the time before it was judged."""
        moment = self._state.moment
        if entry.wait is None:
            workload = workload_of(entry.pod, moment)
            entry.wait = self._episodes.begin(workload, entry.pod.name, entry.began_at)
        if entry.wait.span is None:
            since = entry.counted_from
        self._episodes.put_down(entry.wait, cause, since, moment.time)

    def _group_the_new(self, now: datetime) -> None:
        for entry in list(self._new.values()):
            if now - entry.began_at >= AT_ONCE or was_refused(entry.pod):
                self._regroup(entry, entry.pod)

    def _regroup(self, entry: Unbound, pod: Pod) -> None:
        self._new.pop(pod.key, None)
        alike = likeness(pod, self._events)
        if entry.group and entry.group.likeness != alike:
            self.groups.leave(entry.pod, entry.group)
        entry.group = self.groups.join(pod, alike)

    def _judge(self, group: Alike, now: datetime) -> Cause:
        pod = group.example
        wait = self.by_key[pod.key].wait
        before = wait.episode.spans.keys() if wait else ()
        cause = self._causes.cause_of(pod, len(group.pods), now, before)
        moment = self._state.moment
        group.judged(cause, moment.position, moment.time, now)
        return cause

    def _apply(self, group: Alike, now: datetime) -> None:
        """That a pod fits is no news at first: it may be backing off, or replicas' bindings be late."""
        cause = group.cause
        if cause is None or group.since is None:
            return
        has_fitted = now - group.fits_since if group.fits_since else BACKOFF
        is_sure = has_fitted >= OUT_OF_ORDER or cause.name == NOT_YET_TRIED
        for key in group.pods:
            entry = self.by_key[key]
            if has_fitted >= BACKOFF or (is_sure and entry.wait is None):
                self.count(entry, cause, group.fits_since or group.since)
        group.is_unapplied = has_fitted < BACKOFF


def _last_span(wait: Wait) -> Span | None:
    """After a restart it is not known which was its own."""
    return wait.span or next((each for each in wait.episode.spans.values() if each.pod), None)
