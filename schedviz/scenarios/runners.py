"""A worker's side of its runner processes. They are kept between jobs, as one takes a second to start."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from schedviz.scenarios.lifecycle import Claim

# Python seldom gives memory back, and what one job left must not count against the next.
_MOST_GROWTH_KEPT = 64 * 2**20


class Runner:
    def __init__(self) -> None:
        # -P keeps the current folder off the path, and a session of its own keeps Ctrl-C away.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "schedviz.scenarios.runner"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        self._free = threading.Event()
        self._memory_at_start = 0
        threading.Thread(target=self._listen, daemon=True).start()

    def give(self, claim: Claim) -> None:
        assert self._process.stdin
        self._free.clear()
        with suppress(OSError):  # Whoever waits will find it dead.
            self._process.stdin.write(f"{claim.kind.TASK} {claim.job_id} {claim.number}\n".encode())

    def becomes_free(self, seconds: float) -> bool:
        return self._free.wait(seconds)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    @property
    def is_reusable(self) -> bool:
        is_lean = self.memory() < self._memory_at_start + _MOST_GROWTH_KEPT
        return self._free.is_set() and self.is_alive and is_lean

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


_idle: list[Runner] = []


def start_one_ahead() -> None:
    _idle.append(Runner())


@contextmanager
def borrowed() -> Iterator[Runner]:
    """It may still be starting. If it is still at work at the end, it is killed."""
    runner = _take()
    try:
        yield runner
    finally:
        if runner.is_reusable:
            _idle.append(runner)
        else:
            runner.kill()


def _take() -> Runner:
    with suppress(IndexError):
        while not (runner := _idle.pop()).is_alive:
            runner.kill()
        return runner
    return Runner()
