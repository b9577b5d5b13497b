"""The scheduling queue: pods to try, and failed pods waiting for a change that could help."""

import heapq
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import Any

from schedviz.scheduler.arrays import indices
from schedviz.scheduler.attempt import Attempt, Wakeup
from schedviz.scheduler.plugin import PluginError, call
from schedviz.scheduler.pods import PodInfo
from schedviz.scheduler.snapshot import Snapshot


class SchedulingQueue:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._active: list[tuple[tuple[Any, ...], int, PodInfo, Wakeup | None]] = []
        self._arrivals = count()
        self._attempts: Counter[str] = Counter()
        # Each with the position in the snapshot's log up to which nothing could help it.
        self._unschedulable: list[tuple[_Parked, int]] = []

    def __bool__(self) -> bool:
        return bool(self._active)

    def push(self, pod: PodInfo, sort_key: tuple[Any, ...], wakeup: Wakeup | None = None) -> None:
        heapq.heappush(self._active, (sort_key, next(self._arrivals), pod, wakeup))

    def pop(self) -> tuple[PodInfo, int, Wakeup | None]:
        """The next pod, the number of this attempt, and what woke it."""
        self._last_key, _, pod, wakeup = heapq.heappop(self._active)
        self._attempts[pod.key] += 1
        return pod, self._attempts[pod.key], wakeup

    def park(self, attempt: Attempt) -> None:
        self._unschedulable.append((_Parked(attempt, self._last_key), attempt.position))

    def wake(self) -> None:
        """Queue again the failed pods for which a plugin that rejected them now sees hope."""
        parked, self._unschedulable = self._unschedulable, []
        for each, position in parked:
            if wakeup := each.wakeup_since(position):
                self.push(each.cycle.pod, each.sort_key, wakeup)
            else:
                self._unschedulable.append((each, self._snapshot.position))


class _Parked:
    """Keeps only what hints need, since an attempt's trace has arrays for every node."""

    def __init__(self, attempt: Attempt, sort_key: tuple[Any, ...]) -> None:
        rejectors = dict(attempt.trace.funnel)
        self.cycle, self.sort_key = attempt.cycle.without_state(), sort_key
        self._plugins = [plugin for plugin in attempt.profile.filter if plugin.name in rejectors]

    def wakeup_since(self, position: int) -> Wakeup | None:
        snapshot, found = self.cycle.snapshot, []
        moves = snapshot.moves_since(position)
        if not len(moves.rows):
            return None
        by_others = moves.rows != self.cycle.pod.row
        for plugin in self._plugins:
            helpful = by_others
            with suppress(PluginError):  # As upstream, a hint that fails counts as hope.
                helpful = by_others & call(plugin, "Hint", plugin.could_help, self.cycle, moves)
            found += [(int(first), plugin.name) for first in indices(helpful)[:1]]
        if not found:
            return None
        offset, name = min(found)
        return Wakeup(snapshot.log[position + offset], name)
