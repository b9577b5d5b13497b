"""What a worker does with a task: claims the job, gives it to a runner, and holds it to its limits.

A worker has more threads than places for large jobs, so small ones always have a way past.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from uuid import UUID

from celery import shared_task, signals
from django.conf import settings
from django.db import Error, connection

from schedviz.jobs import queue, runners
from schedviz.jobs.leases import Lease, LeaseLostError
from schedviz.jobs.models import Job, job_models
from schedviz.words import counted

# A few lines of YAML can ask for a huge run, so any job that lasts this long counts as large.
_SMALL_SECONDS = 5
_WATCH_SECONDS = 0.1

stopping = threading.Event()
_slots = threading.BoundedSemaphore(settings.LARGE_RUNS)

logger = logging.getLogger(__name__)


class _Slot:
    """One job's hold on a place for large ones."""

    is_held = False

    def take(self) -> bool:
        self.is_held = self.is_held or _slots.acquire(blocking=False)
        return self.is_held


def supervise(model: type[Job], job_id: str) -> None:
    """Does nothing unless the job is queued, so a task may be delivered any number of times."""
    slot = _Slot()
    if stopping.is_set() or (queue.waits_as_large(model, job_id) and not slot.take()):
        queue.send_later(model, job_id)
        return
    try:
        was_cut_short = _see_through(model, job_id, slot)
        # Not by way of the broker, which could pick a worker that has no place free.
        while slot.is_held and not stopping.is_set() and (job := queue.next_large()):
            _see_through(job.model, job.id, slot)
    finally:
        if slot.is_held:
            _slots.release()
    if (slot.is_held or was_cut_short) and not stopping.is_set():
        queue.send_due()


def _see_through(model: type[Job], job_id: UUID | str, slot: _Slot) -> bool:
    """True if it was claimed, and the runner did not see it to its end."""
    if not (lease := Lease.acquire(model, job_id)):
        return False
    cluster = lease.cluster_id()
    connection.close()  # It might not survive an hour of silence.
    with _heartbeat(lease) as lost, runners.borrowed(cluster) as runner:
        ending = _watch(runner, lease, slot, lost)
    # Only now, since a runner that is still alive may hold the database's lock.
    if ending:
        with suppress(LeaseLostError):
            ending()
    return ending is not None


def _watch(
    runner: runners.Runner, lease: Lease, slot: _Slot, lost: threading.Event
) -> Callable[[], None] | None:
    """Returns what is left to record, if the runner did not see the job to its end."""
    given_at = None
    while not lost.is_set():
        if runner.becomes_free(_WATCH_SECONDS):
            if given_at:
                break
            runner.give(lease)
            given_at = time.monotonic()
        seconds = time.monotonic() - given_at if given_at else 0
        if not runner.is_alive:
            return lease.record_death
        if cause := _limit_passed(seconds, runner.memory()):
            return partial(lease.finish, Job.Status.FAILED, error=cause)
        if stopping.is_set():
            return lease.release
        if seconds > _SMALL_SECONDS and not slot.take():
            return partial(lease.release, is_large=True)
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
def _heartbeat(lease: Lease) -> Iterator[threading.Event]:
    """Gives an event that is set once the claim is lost. A beat may wait, so it has its own thread."""
    done, lost = threading.Event(), threading.Event()

    def beat() -> None:
        while not lost.is_set() and not done.wait(settings.HEARTBEAT_SECONDS):
            try:
                lease.update()
            except LeaseLostError:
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


def _register_task(model: type[Job]) -> None:
    @shared_task(name=model.TASK)
    def task(job_id: str) -> None:
        supervise(model, job_id)


for _model in job_models():
    _register_task(_model)


@signals.worker_ready.connect
def retire_idle_runners(**_: Any) -> None:
    threading.Thread(target=runners.keep_retiring, daemon=True).start()


@signals.worker_shutting_down.connect
def hand_jobs_back(**_: Any) -> None:
    stopping.set()


@signals.heartbeat_sent.connect
def show_health(**_: Any) -> None:
    """Celery beats only while it is connected to the broker."""
    (settings.DATA_DIR / "worker-alive").touch()
