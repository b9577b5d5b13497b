"""Up to when the cluster has been seen, and the gaps before that."""

import threading
from datetime import UTC, datetime
from typing import NamedTuple

from schedviz.inputs.live.batches import SentGap

# A break that is shorter than this and loses nothing is no gap. It only makes some times late.
TOLERANCE_SECONDS = 5.0


class GapCause(NamedTuple):
    """Why the cluster is not seen."""

    text: str  # For the history. It quotes neither the kubeconfig nor a credential plugin.
    detail: str = ""  # For the watcher's own output.


LISTING = GapCause("The cluster was being listed.")
SLOW = GapCause("The API server was slow to answer.")


def as_datetime(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class Coverage:
    """The span in which every watch was caught up. Any thread may say what keeps it from growing.

    Times are those of the wall clock, which also counts the hours that a laptop sleeps.
    """

    def __init__(self, listed_at: float) -> None:
        self.observed_at = listed_at
        self.reached_at = listed_at  # When the API server last answered a probe.
        self.cause: GapCause | None = LISTING
        self._caught_up_at = listed_at
        self._watches: dict[str, float] = {}  # When each was last caught up.
        self._earliest_gap = listed_at
        self._lost_since: float | None = None
        self._lock = threading.Lock()

    def blame(self, cause: GapCause, *, above_others: bool = False) -> None:
        """Name the cause of the gap, should this become one."""
        with self._lock:
            if above_others or self.cause in (None, LISTING):
                self.cause = cause

    def lose(self, cause: GapCause, since: float | None = None) -> None:
        """Changes were missed or came late, so there is a gap however short it is."""
        self.blame(cause)
        with self._lock:
            self._lost_since = min(filter(None, (self._lost_since, since, self.observed_at)))

    def is_stalled(self, now: float) -> bool:
        return now - self._caught_up_at > TOLERANCE_SECONDS

    def all_caught_up_at(self, now: float, watches: dict[str, bool]) -> float | None:
        """Given whether each watch is caught up now, the time that the last of them was.

        Some proxies end watches so often that one is nearly always being opened again. Only a gap
        waits for all of them at once, since it must cover whatever they replay.
        """
        self._watches |= {kind: now for kind, is_caught_up in watches.items() if is_caught_up}
        if all(watches.values()):
            return now
        if self.is_stalled(now) or self._lost_since is not None:
            return None
        return min(self._watches.get(kind, self._caught_up_at) for kind in watches)

    def advance(self, now: float, seen_until: float) -> SentGap | None:
        """Every watch was caught up at `now`. Gives the gap that this ends, if any."""
        with self._lock:
            if self.is_stalled(now) and self._lost_since is None:
                self._lost_since = self.observed_at
            self._caught_up_at = now
            if seen_until <= self.observed_at:
                return None
            gap = None
            if self._lost_since is not None:
                start = as_datetime(max(self._lost_since, self._earliest_gap))
                gap = SentGap(start, as_datetime(seen_until), (self.cause or SLOW).text)
                self._earliest_gap = seen_until
            self.observed_at = seen_until
            self.cause = self._lost_since = None
            return gap
