"""What a worker does with a task: claims the job, gives it to a runner, and holds it to its limits.

A worker has more threads than places for large jobs, so small ones always have a way past.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import Error, connection

from schedviz.scenarios import lifecycle, runners
from schedviz.scenarios.lifecycle import HEARTBEAT, Claim, ClaimLostError
from schedviz.scenarios.models import Job
from schedviz.words import counted

# A few lines of YAML can ask for a huge run, so any job that lasts this long counts as large.
_SMALL_SECONDS = 5
_WATCH_SECONDS = 0.1

stopping = threading.Event()
_places = threading.BoundedSemaphore(settings.LARGE_RUNS)

logger = logging.getLogger(__name__)


class _Place:
    """One job's hold on a place for large ones."""

    is_held = False

    def take(self) -> bool:
        self.is_held = self.is_held or _places.acquire(blocking=False)
        return self.is_held


def supervise(kind: type[Job], job_id: str) -> None:
    """Does nothing unless the job is queued, so a task may be delivered any number of times."""
    place = _Place()
    if stopping.is_set() or (lifecycle.waits_as_large(kind, job_id) and not place.take()):
        lifecycle.send_later(kind, job_id)
        return
    try:
        was_cut_short = _see_through(kind, job_id, place)
        # Not by way of the broker, which could pick a worker that has no place free.
        while place.is_held and not stopping.is_set() and (job := lifecycle.next_large()):
            _see_through(*job, place)
    finally:
        if place.is_held:
            _places.release()
    if (place.is_held or was_cut_short) and not stopping.is_set():
        lifecycle.send_due()


def _see_through(kind: type[Job], job_id: UUID | str, place: _Place) -> bool:
    """True if it was claimed, and the runner did not see it to its end."""
    if not (claim := lifecycle.claim_job(kind, job_id)):
        return False
    cluster = lifecycle.cluster_of(kind, job_id)
    connection.close()  # It might not survive an hour of silence.
    with _heartbeat(claim) as lost, runners.borrowed(cluster) as runner:
        ending = _watch(runner, claim, place, lost)
    # Only now, since a runner that is still alive may hold the database's lock.
    if ending:
        with suppress(ClaimLostError):
            ending()
    return ending is not None


def _watch(
    runner: runners.Runner, claim: Claim, place: _Place, lost: threading.Event
) -> Callable[[], None] | None:
    """Returns what is left to record, if the runner did not see the job to its end."""
    given_at = None
    while not lost.is_set():
        if runner.becomes_free(_WATCH_SECONDS):
            if given_at:
                break
            runner.give(claim)
            given_at = time.monotonic()
        seconds = time.monotonic() - given_at if given_at else 0
        if not runner.is_alive:
            return claim.record_death
        if cause := _limit_passed(seconds, runner.memory()):
            return partial(claim.finish, Job.Status.FAILED, error=cause)
        if stopping.is_set():
            return claim.put_back
        if seconds > _SMALL_SECONDS and not place.take():
            return partial(claim.put_back, is_large=True)
    return None


def _limit_passed(seconds: float, memory: int) -> str:
    if seconds > settings.RUN_SECONDS:
        limit, name = f"time limit of {counted(settings.RUN_SECONDS, 'second')}", "SECONDS"
    elif memory > settings.RUN_MEMORY_MIB * 2**20:
        limit, name = f"memory limit of {settings.RUN_MEMORY_MIB:,} MiB", "MEMORY_MIB"
    else:
        return ""
    return f"It passed the {limit}. Make the scenario smaller, or raise SCHEDVIZ_RUN_{name}."


@contextmanager
def _heartbeat(claim: Claim) -> Iterator[threading.Event]:
    """Gives an event that is set once the claim is lost. A beat may wait, so it has its own thread."""
    done, lost = threading.Event(), threading.Event()

    def beat() -> None:
        while not lost.is_set() and not done.wait(HEARTBEAT.total_seconds()):
            try:
                claim.update()
            except ClaimLostError:
                lost.set()
            except Error as error:
                logger.warning("A heartbeat failed: %s", error)
            finally:
                connection.close()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield lost
    finally:
        done.set()
        thread.join()
