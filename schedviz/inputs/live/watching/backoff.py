"""Pauses between attempts that keep failing."""

import random

FIRST_SECONDS = 0.5


class Backoff:
    """Pauses that double up to a limit. They are jittered, so that clients do not return together."""

    def __init__(self, longest: float) -> None:
        self._longest = longest
        self._seconds = 0.0

    def next(self) -> float:
        self._seconds = min(2 * self._seconds or FIRST_SECONDS, self._longest)
        return random.uniform(self._seconds / 2, self._seconds)

    def reset(self) -> None:
        self._seconds = 0.0
