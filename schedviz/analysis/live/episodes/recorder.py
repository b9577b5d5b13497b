"""Hears of each change to a live cluster, and begins and ends the waits that it bears on."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import partial
from operator import attrgetter, itemgetter
from typing import Any

from schedviz.analysis.live.episodes.bindings import DOES_NOT_FIT, ITS_TURN, Binding, Prover
from schedviz.analysis.live.episodes.causes import NOT_YET_TRIED
from schedviz.analysis.live.episodes.changes import OUT_OF_ORDER, Bearing, Change
from schedviz.analysis.live.episodes.gaps import NOT_SEEN, Unseen
from schedviz.analysis.live.episodes.open_episodes import OpenEpisodes
from schedviz.analysis.live.episodes.recorded import Events, subject_of, was_refused
from schedviz.analysis.live.episodes.records import Ending, EndingKind, Wait
from schedviz.analysis.live.episodes.unblocking import ending_of_deleted
from schedviz.analysis.live.episodes.unbound import (
    AT_ONCE,
    Unbound,
    UnboundPods,
)
from schedviz.analysis.live.episodes.uncreated import Uncreated
from schedviz.analysis.live.owners import workload_of
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Difference
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod

_MOST_UNPROVED = 50

# Something to record, and its time. Those of a gap are taken in the order of their times.
_Deferred = tuple[datetime, Callable[[], object]]


class EpisodeRecorder:
    """Works out one history's episodes. `episodes.take_unsaved` gives what there is to store."""

    def __init__(self, state: LiveState, now: datetime, stored: Iterable[Wait] = ()) -> None:
        """`stored` are the waits that were open at this state, which held up to `now`."""
        stored = list(stored)
        self.episodes = OpenEpisodes(stored)
        self._state = state
        self._events = Events(state.moment.of(Event))
        self._prover = Prover(state)
        self._pods = UnboundPods(self.episodes, state, self._events, now)
        uncreated = (each for each in stored if not each.pod)
        seen_until = now if state.moment.position else None
        self._uncreated = Uncreated(self.episodes, uncreated, seen_until)
        self._unproved: deque[tuple[Binding, Wait]] = deque(maxlen=_MOST_UNPROVED)
        self._gap: Unseen | None = None
        self._resume([each for each in stored if each.pod], now)

    def recall(self, change: Change) -> None:
        """Gives a recorder that was made again the changes just before its state, oldest first."""
        self._uncreated.remember(change)
        if change.is_seen_by_filters:
            self._prover.remember(change)
            if isinstance(change.new, Pod) and change.new.key in self._pods.by_key:
                self._pods.by_key[change.new.key].changed = change.position

    def advance(self, now: datetime) -> None:
        """The state has held up to `now`. Call it before each delta, and when there are none."""
        self._pods.review(now)

    def changed(self, change: Change) -> None:
        """The state has just taken this change."""
        if isinstance(change.subject, Event):
            self._event_changed(change.subject, change)
            return
        self._uncreated.remember(change)
        is_seen_by_filters = change.is_seen_by_filters
        if is_seen_by_filters:
            self._pods.groups.note(change)
            self._prover.remember(change)
            self._prove_again(change)
        gap = self._gap if self._gap and change.time <= self._gap.end else None
        if isinstance(change.subject, Pod):
            self._pod_changed(change, is_seen_by_filters, gap)
        if gap or not (self._pods.by_key or self._unproved):
            self._prover.forget(after_a_gap=gap is not None)

    def lost_sight(self, start: datetime, end: datetime) -> None:
        """The deltas up to `end` may tell of anything that happened since `start`."""
        self._gap = Unseen(start, end)
        self._prover.forget(after_a_gap=True)
        self._unproved.clear()
        self._uncreated.note_gap(start)

    def relisted(
        self, state: LiveState, differences: Iterable[Difference], last_seen: datetime | None
    ) -> None:
        """The state is a new dump's. `last_seen` is None for the first."""
        now = state.moment.time
        self._state = state
        self._events = Events(state.moment.of(Event))
        self._pods.look_at(state, self._events)
        self._prover = Prover(state, after_a_gap=True)
        self._unproved.clear()
        self._gap = None
        self._uncreated.note_gap(last_seen)
        gap = Unseen(last_seen, now)
        deferred = []
        for old, new in differences:
            if isinstance(new or old, Pod):
                deferred += self._differs_after(gap, _pod(old), _pod(new))
        for entry, cause in self._pods.judge_all(now):
            since = now if entry.wait else entry.began_at
            deferred.append((since, partial(self._pods.count, entry, cause, now)))
        for _, record in sorted(deferred, key=itemgetter(0)):
            record()

    def found_stuck(self, stuck: Iterable[Mapping[str, Any]], time: datetime) -> None:
        """Takes a report's `stuck`, for the waits of pods that are not created."""
        self._uncreated.update(stuck, time, self._state.moment, self._events)

    def _resume(self, stored: list[Wait], now: datetime) -> None:
        """Which pod had which cause is not stored, so each is counted afresh."""
        episodes = dict.fromkeys(wait.episode for wait in stored)
        self.episodes.empty((e for one in episodes for e in one.spans.values() if e.pod), now)
        waits = {f"{each.episode.workload.namespace}/{each.pod}": each for each in stored}
        lately = Unseen(now - AT_ONCE, now)
        unbound = (pod for pod in self._state.moment.of(Pod) if pod.waits_for_node)
        for pod in sorted(unbound, key=attrgetter("key")):
            wait = waits.pop(pod.key, None)
            began_at = wait.began_at if wait else lately.place(pod.metadata.creation_timestamp)
            self._pods.add(pod, began_at, now if wait else began_at).wait = wait
        for entry, cause in self._pods.judge_all(now):
            if entry.wait:
                self._pods.count(entry, cause, now)
        self.episodes.end_empty_spans(now)
        for wait in waits.values():
            self.episodes.end(wait, now, Ending(EndingKind.UNKNOWN, "Its end was missed."))

    def _event_changed(self, event: Event, change: Change) -> None:
        if change.new:
            self._events.add(event)
        else:
            self._events.remove(event)
        kind, key = subject_of(event)
        if kind == "Pod" and key in self._pods.by_key:
            entry = self._pods.by_key[key]
            self._pods.update(entry, entry.pod)
        elif kind == "PersistentVolumeClaim":
            self._pods.groups.note_storage(change.position)

    def _pod_changed(self, change: Change, is_seen_by_filters: bool, gap: Unseen | None) -> None:
        old, new = _pod(change.old), _pod(change.new)
        is_new = new is not None and not _is_same(old, new)
        if new and is_new and self._uncreated:
            self._uncreated.note_creation(workload_of(new, self._state.moment), change.time)
        if gap:
            for _, record in self._differs_after(gap, old, new):
                record()
            return
        key = change.subject.key
        entry = self._pods.by_key.get(key)
        if entry and (is_new or not (new and new.waits_for_node)):
            self._end(entry, change)
        if new and new.waits_for_node:
            entry = self._pods.by_key.get(key) or self._pods.add(new, change.time, change.time)
            entry.changed = change.position if is_seen_by_filters else entry.changed
            self._pods.update(entry, new)
            self._pods.begin_wait(entry, change.time)

    def _end(self, entry: Unbound, change: Change) -> None:
        new = _pod(change.new)
        node = new.spec.node_name if new and _is_same(entry.pod, new) else ""
        self._pods.begin_wait(entry, change.time, is_last_chance=True)
        self._pods.remove(entry)
        wait, group = entry.wait, entry.group
        if wait is None or group is None:
            return
        if node and group.fits_since:  # The scheduler is working through them.
            group.fits_since = change.time
        if not node:
            ending = ending_of_deleted(wait.episode.workload, self._uncreated.since(wait.began_at))
        elif wait.span and wait.span.cause.name == NOT_YET_TRIED and not was_refused(entry.pod):
            ending = ITS_TURN
        else:
            binding = Binding(change, entry.pod, node, group.likeness, entry.changed)
            ending = self._prover.ending_of(binding)
            if ending is DOES_NOT_FIT:
                self._unproved.append((binding, wait))
        self.episodes.end(wait, change.time, ending, node)

    def _prove_again(self, change: Change) -> None:
        """What let a pod in may be reported just after its binding, as each kind has its own watch."""
        while self._unproved and change.time - self._unproved[0][0].change.time > OUT_OF_ORDER:
            self._unproved.popleft()
        for binding, wait in [] if isinstance(change.subject, Pod) else list(self._unproved):
            bears = Bearing(binding.pod, binding.node)
            ending = self._prover.ending_of(binding) if bears(change) else DOES_NOT_FIT
            if ending is not DOES_NOT_FIT:
                self.episodes.amend(wait, ending)
                self._unproved.remove((binding, wait))

    def _differs_after(self, gap: Unseen, old: Pod | None, new: Pod | None) -> list[_Deferred]:
        """Takes in how one pod differs, and returns what there is to record of that."""
        deferred: list[_Deferred] = []
        entry = self._pods.by_key.get(old.key) if old else None
        same = new if _is_same(old, new) else None
        if entry and same and same.waits_for_node:
            self._pods.update(entry, same)
            return deferred
        if entry:
            self._pods.remove(entry)
        if entry and entry.wait:
            time, ending = gap.ending(entry.pod, same, self._state.moment)
            node = same.spec.node_name if same else ""
            deferred.append((time, partial(self.episodes.end, entry.wait, time, ending, node)))
        is_unrecorded = same is None or (entry is not None and entry.wait is None)
        if new and is_unrecorded and new.waits_for_node:
            began_at = gap.place(new.metadata.creation_timestamp)
            self._pods.add(new, began_at, began_at if gap.start else gap.end)
        elif new and is_unrecorded and gap.hid_a_wait(new):
            deferred += self._hidden_wait(gap, new)
        return deferred

    def _hidden_wait(self, gap: Unseen, pod: Pod) -> list[_Deferred]:
        began_at = gap.place(pod.metadata.creation_timestamp)
        ended_at, ending = gap.ending(pod, pod, self._state.moment)
        entry = Unbound(pod, began_at, began_at)

        def end() -> None:
            assert entry.wait
            self.episodes.end(entry.wait, ended_at, ending, pod.spec.node_name)

        return [(began_at, partial(self._pods.count, entry, NOT_SEEN, began_at)), (ended_at, end)]


def _pod(found: ClusterObject | None) -> Pod | None:
    return found if isinstance(found, Pod) else None


def _is_same(old: Pod | None, new: Pod | None) -> bool:
    """A StatefulSet's pod has the name of the one that it replaces."""
    return old is not None and new is not None and old.metadata.uid == new.metadata.uid
