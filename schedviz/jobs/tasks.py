"""The Celery task of each kind of job. It leases the job, gives it to a runner, and enforces limits.

A worker has more threads than slots for large jobs, so small ones always have a way past.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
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
from schedviz.storage import reserve
from schedviz.storage.disks import full_disk_behind
from schedviz.words import counted

_WATCH_SECONDS = 0.1

_stopping = threading.Event()
_free_slots = threading.BoundedSemaphore(settings.LARGE_RUNS)

logger = logging.getLogger(__name__)


class _Slot:
    """One thread's hold on one of the worker's slots for large jobs."""

    is_held = False

    def take(self) -> bool:
        self.is_held = self.is_held or _free_slots.acquire(blocking=False)
        return self.is_held


def handle_task(model: type[Job], job_id: UUID | str) -> None:
    """Does nothing unless the job is queued, so a task may be delivered any number of times."""
    slot = _Slot()
    if _stopping.is_set() or (queue.waits_as_large(model, job_id) and not slot.take()):
        queue.send_later(model, job_id)
        return
    try:
        was_cut_short = _supervise(model, job_id, slot)
        # Not by way of the broker, which could pick a worker that has no slot free.
        while slot.is_held and not _stopping.is_set() and (job := queue.next_large()):
            _supervise(job.model, job.id, slot)
    finally:
        if slot.is_held:
            _free_slots.release()
    if (slot.is_held or was_cut_short) and not _stopping.is_set():
        queue.send_due()


def _supervise(model: type[Job], job_id: UUID | str, slot: _Slot) -> bool:
    """Has a runner do the job, if it is queued. Returns whether the runner was cut short."""
    lease = Lease.acquire(model, job_id)
    if not lease:
        return False
    cluster_id = lease.cluster_id()
    connection.close()  # It might not survive an hour of silence.
    try:
        with _heartbeat(lease) as lost, runners.borrow(cluster_id) as runner:
            record_ending = _watch(runner, lease, slot, lost)
    except Exception:
        logger.exception("The runner of job %s stopped", job_id)
        record_ending = lease.record_death
    if not record_ending:
        return False
    # Only now, since a runner that is still alive may hold the database's lock.
    with suppress(LeaseLostError):
        record_ending()
    return True


def _watch(
    runner: runners.Runner, lease: Lease, slot: _Slot, lost: threading.Event
) -> Callable[[], None] | None:
    """Waits until the job ends or must be stopped. Returns what is then left to record, if anything."""
    job = runner.submit(lease)
    started_at = time.monotonic()
    while not wait([job], _WATCH_SECONDS).done:
        seconds = time.monotonic() - started_at
        if lost.is_set():
            return None
        if cause := _limit_passed(seconds, runner.memory()):
            return partial(lease.fail, cause)
        if _stopping.is_set():
            return lease.release
        # A few lines of YAML can ask for a huge run, so any job that lasts counts as large.
        if seconds > settings.SMALL_RUN_SECONDS and not slot.take():
            return partial(lease.release, is_large=True)
    if error := job.exception():  # Not `result()`, which would pass on a plugin's SystemExit.
        raise ChildProcessError("The job did not end.") from error
    return None


def _limit_passed(seconds: float, memory: int) -> str:
    if seconds > settings.RUN_SECONDS:
        limit = f"time limit of {counted(settings.RUN_SECONDS, 'second')}"
        variable = "SCHEDVIZ_RUN_SECONDS"
    elif memory > settings.RUN_MEMORY_MIB * 2**20:
        limit = f"memory limit of {settings.RUN_MEMORY_MIB:,} MiB"
        variable = "SCHEDVIZ_RUN_MEMORY_MIB"
    else:
        return ""
    return f"It passed the {limit}. Make the scenario smaller, or raise {variable}."


@contextmanager
def _heartbeat(lease: Lease) -> Iterator[threading.Event]:
    """Keeps renewing the lease, and gives an event that is set once it is lost.

    A renewal may have to wait for the database, so it has a thread of its own.
    """
    done = threading.Event()
    lost = threading.Event()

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


@signals.worker_init.connect
def start_runners(**_: Any) -> None:
    runners.start()


@signals.worker_shutting_down.connect
def hand_jobs_back(**_: Any) -> None:
    _stopping.set()


@signals.worker_shutdown.connect
def stop_runners(**_: Any) -> None:
    runners.stop()


@signals.heartbeat_sent.connect
def show_health(**_: Any) -> None:
    """Touches a file for health checks. Celery beats only while it is connected to the broker."""
    (settings.DATA_DIR / "worker-alive").touch()


def _register_task(model: type[Job]) -> None:
    @shared_task(name=model.TASK)
    def task(job_id: str) -> None:
        reserve.allow_small_writes()
        try:
            handle_task(model, job_id)
        except Error as error:
            if not full_disk_behind(error):
                raise
            logger.warning("Job %s waits: %s", job_id, full_disk_behind(error))


for _model in job_models():
    _register_task(_model)
