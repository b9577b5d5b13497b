"""The Celery task of each kind of job. It leases a job, gives it to a runner, and enforces limits.

A message only wakes a thread, which takes whichever job's turn it is. So the broker's order does not
matter. A worker has more threads than slots, so small jobs always have a way past.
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
from schedviz.jobs.turns import Turn, Turns
from schedviz.storage import reserve
from schedviz.storage.disks import full_disk_behind
from schedviz.words import counted

_WATCH_SECONDS = 0.1

_stopping = threading.Event()
_turns = Turns(settings.LARGE_RUNS)
_turns_lock = threading.Lock()

logger = logging.getLogger(__name__)


def handle_task(model: type[Job], job_id: UUID | str) -> None:
    """Only a queued job is ever started, so a task may be delivered any number of times."""
    turn = _next_turn()
    is_room_made = False
    try:
        if not turn or str(turn.job.id) != str(job_id):
            queue.send_later(model, job_id)  # Its message is used up.
        while turn:
            was_cut_short = _supervise(turn)
            had_slot = _end(turn)
            is_room_made |= was_cut_short or had_slot
            # Not by way of the broker, which could pick a worker that has no slot free.
            turn = _next_turn(only_for_slots=True) if had_slot else None
    finally:
        if turn:
            _end(turn)
    if is_room_made and not _stopping.is_set():
        queue.send_due()


def _next_turn(only_for_slots: bool = False) -> Turn | None:
    if _stopping.is_set():
        return None
    with _turns_lock:
        waiting = [job for job in queue.waiting() if job.needs_slot or not only_for_slots]
        turn = _turns.start(waiting, lambda job: Lease.acquire(job.model, job.id))
        _turns.ask_for_slot([job for job in waiting if not turn or job is not turn.job])
        return turn


def _end(turn: Turn) -> bool:
    with _turns_lock:
        return _turns.end(turn)


def _take_slot(turn: Turn) -> bool:
    with _turns_lock:
        return _turns.take_slot(turn)


def _supervise(turn: Turn) -> bool:
    """Has a runner do the job. Returns whether the runner was cut short."""
    lease = turn.lease
    cluster_id = lease.cluster_id()
    connection.close()  # It might not survive an hour of silence.
    try:
        with _heartbeat(lease) as lost, runners.borrow(cluster_id) as runner:
            record_ending = _watch(runner, turn, lost)
    except Exception:
        logger.exception("The runner of job %s stopped", lease.job_id)
        record_ending = lease.record_death
    if not record_ending:
        return False
    # Only now, since a runner that is still alive may hold the database's lock.
    with suppress(LeaseLostError):
        record_ending()
    return True


def _watch(runner: runners.Runner, turn: Turn, lost: threading.Event) -> Callable[[], None] | None:
    """Waits until the job ends or must be stopped. Returns what is then left to record, if anything."""
    lease = turn.lease
    job = runner.submit(lease)
    has_slot = turn.job.needs_slot
    started_at = time.monotonic()
    while not wait([job], _WATCH_SECONDS).done:
        seconds = time.monotonic() - started_at
        if lost.is_set():
            return None
        if cause := _limit_passed(seconds, runner.memory()):
            return partial(lease.fail, cause)
        if turn.asked_by:
            runner.ask_to_give_way()
        if _stopping.is_set() or _has_outstayed(turn):
            return lease.release
        # A few lines of YAML can ask for a huge run, so any job that lasts counts as large.
        if seconds > settings.SMALL_RUN_SECONDS and not has_slot:
            has_slot = _take_slot(turn)
            if not has_slot:
                return partial(lease.release, is_large=True)
    if error := job.exception():  # Not `result()`, which would pass on a plugin's SystemExit.
        raise ChildProcessError("The job did not end.") from error
    return None


def _has_outstayed(turn: Turn) -> bool:
    """The job that asked for its slot may since have been cancelled, or have started elsewhere."""
    if not (turn.asked_by and turn.stop_at) or time.monotonic() < turn.stop_at:
        return False
    is_still_wanted = queue.is_waiting(turn.asked_by)
    connection.close()
    if not is_still_wanted:
        turn.stop_at = None
    return is_still_wanted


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
