"""A worker's side of its runner processes. They are kept between jobs, as one takes a second to start."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

import psutil
from django.conf import settings

from schedviz.jobs.leases import Lease

# Python seldom gives memory back, and what one job left must not count against another cluster's.
_MOST_GROWTH_SHARED = 64 * 2**20
_IDLE_SECONDS = 600  # How long a runner may hold a cluster that nobody asks about.


class Runner:
    def __init__(self) -> None:
        # -P keeps the current folder off the path, and a session of its own keeps Ctrl-C away.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "schedviz.jobs.runner"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        self._free = threading.Event()
        self._memory_at_start = 0
        self.cluster: UUID | None = None  # That of its last job, which it may still hold.
        self.idle_since = time.monotonic()
        threading.Thread(target=self._listen, daemon=True).start()

    def give(self, lease: Lease) -> None:
        assert self._process.stdin
        self._free.clear()
        with suppress(OSError):  # Whoever waits will find it dead.
            self._process.stdin.write(
                f"{lease.model.TASK} {lease.job_id} {lease.number}\n".encode()
            )

    def becomes_free(self, seconds: float) -> bool:
        return self._free.wait(seconds)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    @property
    def is_reusable(self) -> bool:
        has_room = self.is_lean or self.memory() < settings.RUN_MEMORY_MIB * 2**20 / 2
        return self._free.is_set() and self.is_alive and has_room

    @property
    def is_lean(self) -> bool:
        return not self.cluster or self.memory() < self._memory_at_start + _MOST_GROWTH_SHARED

    def memory(self) -> int:
        """Resident bytes."""
        try:
            return psutil.Process(self._process.pid).memory_info().rss
        except psutil.Error:
            return 0

    def kill(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.stdin.close()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies:
            for _ in replies:
                self._memory_at_start = self._memory_at_start or self.memory()
                self._free.set()


_idle: list[Runner] = []  # The most recently used is last.
_lock = threading.Lock()


def start_one_ahead() -> None:
    _idle.append(Runner())


@contextmanager
def borrowed(cluster: UUID | None) -> Iterator[Runner]:
    """It may still be starting. If it is still at work at the end, it is killed."""
    runner = _take(cluster)
    try:
        yield runner
    finally:
        runner.cluster, runner.idle_since = cluster, time.monotonic()
        if runner.is_reusable:
            with _lock:
                _idle.append(runner)
        else:
            runner.kill()
        _retire()


def keep_retiring() -> None:
    while True:
        time.sleep(_IDLE_SECONDS / 10)
        _retire()


def _retire() -> None:
    """Ends those that died, waited long with a cluster, or are too many large ones."""
    with _lock:
        large = [each for each in _idle if not each.is_lean]
        long_ago = time.monotonic() - _IDLE_SECONDS
        for each in list(_idle):
            is_stale = each.cluster and each.idle_since < long_ago
            if is_stale or each in large[: -settings.LARGE_RUNS] or not each.is_alive:
                _idle.remove(each)
                each.kill()


def _take(cluster: UUID | None) -> Runner:
    _retire()
    with _lock:
        fitting = [each for each in _idle if each.cluster == cluster]
        if fitting := fitting or [each for each in _idle if each.is_lean]:
            _idle.remove(fitting[-1])
            return fitting[-1]
    return Runner()
