"""The time and memory that one request may take, so that small input cannot buy large work.

An allowance starts small, and grows with the input that the request reads. Long loops call `check`,
which raises OverAllowance once it is used up. Outside a request, nothing here has any effect.

Work thus stops only at a `check`, so put none where shared state is half changed. A fork that was
stopped must be thrown away.
"""

import gc
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")

MIB = 2**20
SECONDS_PER_MIB = 4  # Of input.
MEMORY_PER_MIB = 64 * MIB
OBJECTS_PER_MIB = 4000

_MOST_WAITING = 40  # Times the CPU time. Waiting is cheap, but it holds a thread.
_LOOK_EVERY = 0.01  # Seconds. Measuring takes system calls.


class OverAllowance(BaseException):
    """The work was stopped, as it took more than its input allows.

    It is no Exception, so that nothing takes it for a plugin's fault or for a fault in the input.
    """


class Amount(NamedTuple):
    """Seconds of one thread's CPU time, and bytes of memory."""

    seconds: float
    memory: float


_NOTHING = Amount(0, 0)


class _Reading(NamedTuple):
    thread_seconds: float
    process_seconds: float
    memory: int
    full_collections: int

    @classmethod
    def now(cls) -> "_Reading":
        import psutil  # The command line never measures, and should start quickly.

        memory = psutil.Process().memory_info().rss
        return cls(
            time.thread_time(), time.process_time(), memory, gc.get_stats()[2]["collections"]
        )


class _Meter:
    """What one request has used since its first `check`, and what it has read."""

    def __init__(self, least: Amount, most: Amount) -> None:
        self._least = least
        self._most = most
        self.input_mib = 0.0
        self.objects: dict[Hashable, int] = {}
        self.next_look = 0.0
        self._seconds = 0.0
        self._memory = 0.0
        self._last: _Reading | None = None
        self._began = time.monotonic()

    @property
    def allowed(self) -> Amount:
        size = self.input_mib + sum(self.objects.values()) / OBJECTS_PER_MIB
        seconds = min(self._least.seconds + size * SECONDS_PER_MIB, self._most.seconds)
        memory = min(self._least.memory + size * MEMORY_PER_MIB, self._most.memory)
        return Amount(seconds, memory)

    def look(self, work: str = "This", to_come: Amount = _NOTHING) -> None:
        self._measure()
        allowed = self.allowed
        if self._seconds + to_come.seconds > allowed.seconds:
            needed = f"{allowed.seconds:,.1f} seconds"
        elif self._memory + to_come.memory > allowed.memory:
            needed = f"{allowed.memory / MIB:,.0f} MiB of memory"
        elif time.monotonic() - self._began > allowed.seconds * _MOST_WAITING:
            needed = f"{allowed.seconds * _MOST_WAITING:,.0f} seconds of waiting"
        else:
            return
        self._seconds = self._memory = 0  # Whoever catches this must be able to answer.
        self._began = time.monotonic()
        raise OverAllowance(
            f"{work} needs more than the {needed} that a request of its size may take."
        )

    def _measure(self) -> None:
        now = _Reading.now()
        last = self._last or now
        own = now.thread_seconds - last.thread_seconds
        everyones = max(now.process_seconds - last.process_seconds, own, 1e-9)
        # A full collection goes through every cached cluster, in whichever thread it falls to.
        if now.full_collections == last.full_collections:
            self._seconds += own
        # Threads share their memory, so each answers for its growth as far as it was at work.
        self._memory += (now.memory - last.memory) * own / everyones
        self._last = now
        self.next_look = time.monotonic() + _LOOK_EVERY


_meter: ContextVar[_Meter | None] = ContextVar("meter", default=None)


@contextmanager
def granted(least: Amount, most: Amount) -> Iterator[None]:
    """Put this thread's work under an allowance of `least`, which its input may raise to `most`."""
    token = _meter.set(_Meter(least, most))
    try:
        yield
    finally:
        _meter.reset(token)


@contextmanager
def lifted() -> Iterator[None]:
    """For work that no user chose the size of."""
    token = _meter.set(None)
    try:
        yield
    finally:
        _meter.reset(token)


def check() -> None:
    """Raises OverAllowance if the allowance is used up, which then starts anew."""
    meter = _meter.get()
    if meter and time.monotonic() >= meter.next_look:
        meter.look()


def expect(work: str, seconds: float = 0, memory: int = 0) -> None:
    """As `check`, before work that will take at least so much. `work` begins the error's sentence."""
    meter = _meter.get()
    if meter and (seconds > _LOOK_EVERY or memory > MIB):
        meter.look(work, Amount(seconds, memory))


def if_enough(work: Callable[..., T], *arguments: object) -> T | None:
    """`work(*arguments)`, or None if it was stopped. For a dry run, which a worker will repeat."""
    try:
        return work(*arguments)
    except OverAllowance:
        return None


def count_bytes(size: int) -> None:
    """The request has read so much more input."""
    meter = _meter.get()
    if meter:
        meter.input_mib += size / MIB


def count_objects(key: Hashable, count: int) -> None:
    """The request works on something stored, of so many objects. One key counts once."""
    meter = _meter.get()
    if meter:
        meter.objects[key] = count
