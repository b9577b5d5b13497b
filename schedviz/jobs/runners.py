"""Runners: the child processes that do a worker's jobs, so that one job can be stopped alone.

They are kept between jobs, because one takes a second to start and may have a large cluster loaded.
A job goes to the runner that last had its cluster. No shared pool can promise that, so each runner
is a `ProcessPoolExecutor` with one process.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

import django
import psutil
from django.conf import settings
from django.db import connection

if TYPE_CHECKING:  # A new runner imports this module before it has set Django up.
    from schedviz.jobs.leases import Lease

# Python seldom gives memory back, and what one job left must not count against another cluster's.
_LEAN_GROWTH = 64 * 2**20
_IDLE_SECONDS = 600  # How long a runner may hold a cluster that nobody asks about.


class Runner:
    """A child process that does one job at a time. It starts in the background."""

    def __init__(self) -> None:
        # Not by fork, which is unsafe in a process that has threads and connections.
        context = multiprocessing.get_context("spawn")
        # Not an Event, whose lock a runner could hold as it is killed.
        self._is_asked = context.RawValue(ctypes.c_bool)
        self._executor = ProcessPoolExecutor(1, context, _set_up_process, (self._is_asked,))
        self._started = self._executor.submit(_pid_and_memory)
        self._job: Future[None] | None = None
        self.cluster_id: UUID | None = None  # That of its last job, which it may still hold.
        self.idle_since = time.monotonic()

    def submit(self, lease: "Lease") -> Future[None]:
        """Waits until the process has started, so that this is no part of the job's time."""
        self._started.result()
        self._is_asked.value = False
        self._job = self._executor.submit(_execute, lease)
        return self._job

    def ask_to_give_way(self) -> None:
        self._is_asked.value = True

    def memory(self) -> int:
        """Resident bytes, or 0 if the process has died."""
        with suppress(psutil.Error):
            if self._process:
                return self._process.memory_info().rss
        return 0

    @property
    def is_dead(self) -> bool:
        return self._started.done() and not self.memory()

    @property
    def is_lean(self) -> bool:
        """Whether it holds so little that it can take a job about any cluster."""
        if not self.cluster_id:
            return True
        _, memory_at_start = self._started.result()
        return self.memory() < memory_at_start + _LEAN_GROWTH

    @property
    def is_reusable(self) -> bool:
        if not self._job or not self._job.done() or self._job.exception():
            return False
        return self.is_lean or self.memory() < settings.RUN_MEMORY_MIB * 2**20 / 2

    def kill(self) -> None:
        """Returns once the process has ended."""
        with suppress(psutil.Error):
            if self._process:
                self._process.kill()
        self._executor.shutdown()

    @cached_property
    def _process(self) -> psutil.Process | None:
        if self._started.exception():
            return None
        pid, _ = self._started.result()
        return psutil.Process(pid)


_idle: list[Runner] = []  # The most recently used is last.
_idle_lock = threading.Lock()


def start() -> None:
    """Starts a worker's first runner, and the thread that retires idle ones."""
    # When a worker is killed, multiprocessing removes its semaphores, and need not say so.
    sys.warnoptions.append("ignore:resource_tracker")
    _idle.append(Runner())
    threading.Thread(target=_keep_retiring, daemon=True).start()


def stop() -> None:
    """Kills the idle runners. Asked to exit, one would wait for any thread that a plugin left."""
    with _idle_lock:
        while _idle:
            _idle.pop().kill()


@contextmanager
def borrow(cluster_id: UUID | None) -> Iterator[Runner]:
    """Lends a runner for one job about this cluster. If it is still at work at the end, it is killed."""
    _retire()
    runner = _take_idle(cluster_id) or Runner()
    try:
        yield runner
    finally:
        runner.cluster_id = cluster_id
        runner.idle_since = time.monotonic()
        if runner.is_reusable:
            with _idle_lock:
                _idle.append(runner)
        else:
            runner.kill()
        _retire()


def _take_idle(cluster_id: UUID | None) -> Runner | None:
    with _idle_lock:
        with_cluster = [runner for runner in _idle if runner.cluster_id == cluster_id]
        fitting = with_cluster or [runner for runner in _idle if runner.is_lean]
        if not fitting:
            return None
        _idle.remove(fitting[-1])
        return fitting[-1]


def _keep_retiring() -> None:
    while True:
        time.sleep(_IDLE_SECONDS / 10)
        _retire()


def _retire() -> None:
    """Ends the idle runners that died, waited long with a cluster, or are too many large ones."""
    long_ago = time.monotonic() - _IDLE_SECONDS
    with _idle_lock:
        large = [runner for runner in _idle if not runner.is_lean]
        surplus = large[: -settings.LARGE_RUNS]
        for runner in list(_idle):
            is_unwanted = runner.cluster_id and runner.idle_since < long_ago
            if is_unwanted or runner in surplus or runner.is_dead:
                _idle.remove(runner)
                runner.kill()


# The rest runs inside a runner.

_is_asked = ctypes.c_bool()


def is_asked_to_give_way() -> bool:
    """If so, work that can go on later from where it is should release its lease and return."""
    return _is_asked.value


def _set_up_process(is_asked: ctypes.c_bool) -> None:
    global _is_asked
    _is_asked = is_asked
    threading.Thread(target=_exit_with_worker, daemon=True).start()
    # These may be sent to a whole process group. The worker must hand the job back first.
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.SIG_IGN)
    with suppress(OSError):  # If Linux runs out of memory, it should end this and not a server.
        Path("/proc/self/oom_score_adj").write_text("1000")
    django.setup()
    from schedviz.jobs.models import job_models

    for model in job_models():
        model.import_work()


def _exit_with_worker() -> None:
    """However the worker ends, even by `kill -9`."""
    worker = multiprocessing.parent_process()
    assert worker
    worker.join()
    os._exit(0)


def _pid_and_memory() -> tuple[int, int]:
    return os.getpid(), psutil.Process().memory_info().rss


def _execute(lease: "Lease") -> None:
    from schedviz.jobs.leases import execute

    execute(lease)
    connection.close()
