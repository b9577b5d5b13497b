"""The scheduling queue: pods to try, and pods set aside until a change gives them hope."""

import heapq
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np

from schedviz.kube.pods import Pod
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler import without_hints
from schedviz.scheduler.arrays import Ints, Mask, everywhere
from schedviz.scheduler.cycle.attempt import Attempt, Outcome, Wakeup
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import Plugin, PluginError, call
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.hypothesis import Moves
from schedviz.scheduler.state.observers import Observer
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot


@dataclass
class _Parked(Forkable):
    """An unschedulable or gated pod. No move or event from before it was last looked at can help it."""

    plugins: tuple[Plugin, ...]  # Those that rejected it; none if it failed for another reason.
    outcome: Outcome
    pass_number: int
    next_move: int
    next_event: int

    @property
    def gated(self) -> bool:
        return self.outcome is Outcome.GATED


class SchedulingQueue(Observer, Forkable):
    """The active queue, and the pods that failed and are parked until a queueing hint wakes them."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._active: list[tuple[tuple[Any, ...], int, PodInfo, Wakeup | None]] = []
        self._parked: dict[str, _Parked] = {}
        self._woken: dict[str, _Parked] = {}  # As they were parked until this pass.
        self._given_up: set[str] = set()
        self._arrivals = 0
        self._pass_number = 0
        self.attempts: Counter[str] = Counter()
        self.aside: set[str] = set()  # Parked pods that nothing wakes for as long as they are here.
        self.gates: dict[str, str] = {}  # The plugin that last gated each pod.
        snapshot.subscribe(self)

    def __bool__(self) -> bool:
        return bool(self._active)

    def detach(self, fork: Fork) -> None:
        super().detach(fork)
        self._snapshot.subscribe(self)

    def on_event(self, event: Event) -> None:
        if deleted := event.deleted(Pod):
            self._parked.pop(deleted.key, None)
            self._given_up.discard(deleted.key)
            self.gates.pop(deleted.key, None)

    def push(self, pod: PodInfo, sort_key: tuple[Any, ...], wakeup: Wakeup | None) -> None:
        self._arrivals += 1
        heapq.heappush(self._active, (sort_key, self._arrivals, pod, wakeup))

    def pop(self) -> tuple[PodInfo, Wakeup | None]:
        return heapq.heappop(self._active)[2:]

    def newcomers(self) -> list[PodInfo]:
        """The pending pods that have yet to be tried."""
        known = self._parked.keys() | self._given_up
        return [pod for pod in self._snapshot.pending() if pod.key not in known]

    def park(self, attempt: Attempt) -> None:
        """Room that the failure itself set free, as when a gang gives up, is no news to the pod."""
        names = [attempt.stop.plugin] if attempt.stop else dict(attempt.trace.funnel)
        names = [] if attempt.outcome is Outcome.ERROR else names
        known = attempt.profile.plugins
        self._parked[attempt.pod.key] = _Parked(
            plugins=tuple(known[name] for name in names if name in known),
            outcome=attempt.outcome,
            pass_number=self._pass_number,
            next_move=len(self._snapshot.moves),
            next_event=attempt.events_seen,
        )

    def park_as_before(self, key: str) -> None:
        """For a pod that this pass woke, and that has failed as it last did."""
        parked = self._parked[key] = self._woken.pop(key)
        parked.pass_number = self._pass_number
        parked.next_move = len(self._snapshot.moves)
        parked.next_event = len(self._snapshot.events)

    def stop_retrying(self, key: str) -> None:
        """Leave a parked pod pending for good. The caller vouches that no retry could place it."""
        if self._parked.pop(key, None):
            self._given_up.add(key)

    def rejected_by(self, key: str) -> list[str]:
        """The plugins that turned a parked pod away."""
        parked = self._parked.get(key)
        return [each.name for each in parked.plugins] if parked else []

    def activate(self, key: str) -> PodInfo | None:
        """Take out a pod at a plugin's request, unless it has already had its turn in this pass."""
        parked = self._parked.get(key)
        if parked is None or parked.gated or parked.pass_number == self._pass_number:
            return None
        del self._parked[key]
        return self._snapshot.pod(key)

    def flush(self, plugin: str | None = None) -> Iterator[PodInfo]:
        """Begin a new pass: take out every pod that this plugin or any rejected, hints or no hints."""
        self._begin_pass()
        for key, parked in self._listening():
            is_due = any(plugin in (None, each.name) for each in parked.plugins)
            if is_due and not parked.gated and (pod := self._snapshot.pod(key)):
                self._woken[key] = self._parked.pop(key)
                yield pod

    def wake(self, *, after_step: bool = False) -> Iterator[tuple[PodInfo, Wakeup]]:
        """Begin a new pass: take out the pods for which a plugin that rejected them sees hope.

        An error has no hints. Upstream retries it for ever; here it is retried after each step.
        """
        snapshot = self._snapshot
        self._begin_pass()
        listening = self._listening()
        news = _News(snapshot, min((parked.next_event for _, parked in listening), default=0))
        for key, parked in listening:
            pod = snapshot.pod(key)
            listens = after_step or parked.outcome is not Outcome.ERROR
            wakeup = news.wakeup(parked, pod) if pod and listens else None
            parked.next_move = len(snapshot.moves)
            parked.next_event = len(snapshot.events)
            if wakeup or not pod:
                del self._parked[key]
            if wakeup and pod:
                self._woken[key] = parked
                yield pod, wakeup

    def _begin_pass(self) -> None:
        self._pass_number += 1
        self._woken.clear()

    def _listening(self) -> list[tuple[str, _Parked]]:
        return [(key, parked) for key, parked in self._parked.items() if key not in self.aside]


class _News:
    """The changes since pods were parked, sifted once for all the pods that wait for the same."""

    def __init__(self, snapshot: Snapshot, first_event: int) -> None:
        self._snapshot = snapshot
        self._first_event = first_event
        self._heard: dict[Plugin, Sequence[int]] = {}  # The events that each listens to.
        self._last_moves: tuple[int, Moves, Ints] | None = None  # With where they start.

    def wakeup(self, parked: _Parked, pod: PodInfo) -> Wakeup | None:
        """The first event that gives the pod hope, or else the first move."""
        snapshot = self._snapshot
        cycle = Cycle(pod, snapshot)
        if parked.next_event < len(snapshot.events):
            if not parked.plugins:
                return Wakeup(str(snapshot.events[parked.next_event]), None)
            for place, plugin in self._events_for(parked):
                event = snapshot.events[place]
                if _event_helps(plugin, cycle, event):
                    return Wakeup(str(event), plugin.name)
        if parked.next_move == len(snapshot.moves):
            return None
        moves, places = self._moves_for(parked, pod)
        found = []
        for plugin in parked.plugins if len(places) else ():
            helpful = _moves_help(plugin, cycle, moves)
            if helpful[first := helpful.argmax()]:
                found.append((first, plugin.name))
        if not found:
            return None
        first, name = min(found)
        return Wakeup(str(snapshot.moves.news[places[first]]), name)

    def _events_for(self, parked: _Parked) -> list[tuple[int, Plugin]]:
        """The place of each event in turn, with each of the pod's plugins that listens to it."""
        found = []
        for plugin in parked.plugins:
            if plugin not in self._heard:
                self._heard[plugin] = self._heard_by(plugin)
            places = self._heard[plugin]
            found += [(place, plugin) for place in places[bisect_left(places, parked.next_event) :]]
        return sorted(found, key=itemgetter(0))

    def _heard_by(self, plugin: Plugin) -> Sequence[int]:
        events = self._snapshot.events
        places = range(self._first_event, len(events))
        if plugin.listens_to is None or _goes_without_hints(plugin, self._snapshot):
            return places
        return [place for place in places if events[place].name in plugin.listens_to]

    def _moves_for(self, parked: _Parked, pod: PodInfo) -> tuple[Moves, Ints]:
        """The moves of other pods, and their places among all."""
        all_moves = self._snapshot.moves
        start = parked.next_move
        if self._last_moves is None or self._last_moves[0] != start:
            self._last_moves = start, *all_moves.news_since(start)
        _, moves, places = self._last_moves
        if pod.row not in moves.rows:
            return moves, places
        others = moves.rows != pod.row
        return Moves(*(column[others] for column in moves)), places[others]


def _goes_without_hints(plugin: Plugin, snapshot: Snapshot) -> bool:
    has_hints = snapshot.release.has(Rule.SCHEDULER_QUEUEING_HINTS)
    return not has_hints and plugin.name in without_hints.LISTENS_TO


# As upstream, a hint that fails counts as hope.
def _event_helps(plugin: Plugin, cycle: Cycle, event: Event) -> bool:
    if _goes_without_hints(plugin, cycle.snapshot):
        return without_hints.event_wakes(plugin.name, cycle, event)
    with suppress(PluginError):
        return bool(call(plugin, "Hint", plugin.event_could_help, cycle, event))
    return True


def _moves_help(plugin: Plugin, cycle: Cycle, moves: Moves) -> Mask:
    if _goes_without_hints(plugin, cycle.snapshot):
        return without_hints.moves_wake(plugin.name, cycle, moves)
    with suppress(PluginError, ValueError):
        helpful = np.asarray(call(plugin, "Hint", plugin.moves_could_help, cycle, moves), bool)
        is_whole = helpful.shape == moves.rows.shape
        return helpful if is_whole else np.broadcast_to(helpful, len(moves.rows))
    return everywhere(len(moves.rows))
