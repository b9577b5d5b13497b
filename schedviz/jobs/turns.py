"""Whose turn it is on one worker: which job starts next, and which gives its slot up."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import count

from schedviz.jobs.leases import Lease
from schedviz.jobs.queue import QueuedJob

# How long a job that is asked for its slot has to reach a point where it loses nothing.
_GRACE_SECONDS = 2
_MOST_PASSES = 4  # Of waiting batches by interactive jobs, while no batch runs.
_MOST_LEASES = 3  # From this one on, a worker's only batch is not stopped.


@dataclass(eq=False)
class Turn:
    """One job's time on a worker."""

    job: QueuedJob
    lease: Lease
    asked_by: QueuedJob | None = None  # The job that waits for its slot.
    stop_at: float | None = None  # When it is stopped, if it has not given way by then.


class Turns:
    """A worker's slots, and its order of jobs: interactive ones first, and teams in rotation.

    It is not safe for threads, so callers hold a lock.
    """

    def __init__(self, slots: int) -> None:
        self._slots = slots
        self._holders: list[Turn] = []  # The one that has had its slot longest is first.
        self._clock = count(1)
        self._last_served: dict[Hashable, int] = {}  # By team.
        self._passes = 0

    def start(
        self, waiting: list[QueuedJob], acquire: Callable[[QueuedJob], Lease | None]
    ) -> Turn | None:
        """The first in turn that there is room for, and that no other worker leases first."""
        for job in self._in_order(waiting):
            if job.needs_slot and not self._has_room:
                continue
            if lease := acquire(job):
                turn = Turn(job, lease)
                self._note_start(turn, any(each.is_batch for each in waiting))
                return turn
        return None

    def take_slot(self, turn: Turn) -> bool:
        """Whether it holds one now."""
        if self._has_room and turn not in self._holders:
            self._holders.append(turn)
        return turn in self._holders

    def end(self, turn: Turn) -> bool:
        """Returns whether that freed a slot."""
        had_slot = turn in self._holders
        if had_slot:
            self._holders.remove(turn)
        return had_slot

    def ask_for_slot(self, waiting: list[QueuedJob]) -> None:
        """For the first job that has a better claim than some holders, asks those to give way."""
        for holder in self._holders:
            if holder.asked_by not in waiting:
                holder.asked_by = holder.stop_at = None
        if self._has_room or any(each.stop_at for each in self._holders):
            return
        for job in self._in_order(each for each in waiting if each.needs_slot):
            asked = [each for each in self._holders if self._must_give_way(each.job, job)]
            for holder in asked:
                holder.asked_by = job
            if asked and self._may_be_stopped(asked[-1]):
                asked[-1].stop_at = time.monotonic() + _GRACE_SECONDS
                return

    @property
    def _has_room(self) -> bool:
        return len(self._holders) < self._slots

    def _in_order(self, waiting: Iterable[QueuedJob]) -> list[QueuedJob]:
        held = Counter(each.job.team for each in self._holders)
        batches_go_first = self._passes >= _MOST_PASSES
        return sorted(
            waiting,
            key=lambda job: (
                job.is_batch != batches_go_first,
                held[job.team],
                self._last_served.get(job.team, 0),
                job.created_at,
            ),
        )

    def _note_start(self, turn: Turn, batches_wait: bool) -> None:
        self._last_served[turn.job.team] = next(self._clock)
        if turn.job.needs_slot:
            self._holders.append(turn)
        if any(each.job.is_batch for each in self._holders) or not batches_wait:
            self._passes = 0
        else:
            self._passes += 1

    def _must_give_way(self, holder: QueuedJob, job: QueuedJob) -> bool:
        if holder.is_batch != job.is_batch:
            return holder.is_batch
        held = Counter(each.job.team for each in self._holders)
        return held[holder.team] > held[job.team] + 1

    def _may_be_stopped(self, holder: Turn) -> bool:
        """A job that is stopped starts over, so some must be left to finish."""
        if self._slots > 1 and holder is self._holders[0]:
            return False
        batches = [each for each in self._holders if each.job.is_batch]
        return batches != [holder] or holder.lease.number < _MOST_LEASES
