"""Keeps work that is repeated to a share of one core."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, thread_time

# Seconds of CPU.
_RESERVE = 3.0  # Only work that cannot wait may start on less.
_MOST_SAVED = 4.0


class Allowance:
    """CPU time that is earned as the clock runs. Work may overdraw it, and then waits for longer."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._saved = _MOST_SAVED
        self._counted_at = monotonic()

    def has_some(self) -> bool:
        now = monotonic()
        self._saved = min(self._saved + (now - self._counted_at) * self._share, _MOST_SAVED)
        self._counted_at = now
        return self._saved > 0

    def has_spare(self) -> bool:
        return self.has_some() and self._saved > _RESERVE

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = thread_time()
        try:
            yield
        finally:
            self._saved -= thread_time() - began
