"""The span of time that the chart shows, and that the scrubber runs over."""

from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

SPANS = {
    "15m": timedelta(minutes=15),
    "1h": timedelta(hours=1),
    "6h": timedelta(hours=6),
    "1d": timedelta(days=1),
    "7d": timedelta(days=7),
    "all": timedelta(days=36_500),
}
DEFAULT_SPAN = "1h"
COLUMNS = 300  # The scrubber's positions, and about the chart's resolution.

_SHORTEST = timedelta(minutes=1)
_SECOND = timedelta(seconds=1)


class Window(NamedTuple):
    """A whole number of the scrubber's steps, each a whole number of seconds."""

    start: datetime
    end: datetime
    step: int
    span: str  # One of SPANS. A history that is shorter fills the window.
    ends_now: bool

    def x(self, time: datetime) -> float:
        """How far along a time is, as a percentage."""
        return min(max(100 * (time - self.start) / (self.end - self.start), 0), 100)


def window_for(
    first: datetime, now: datetime, span: str, at: datetime | None, end: datetime | None
) -> Window:
    """One that shows `at`. It ends at `end` if it can, so that it keeps still under the scrubber."""
    span = span if span in SPANS else DEFAULT_SPAN
    now = now.replace(microsecond=0) + _SECOND
    length = max(min(SPANS[span], now - first), _SHORTEST)
    step = ceil(length.total_seconds() / COLUMNS)
    length = ceil(length.total_seconds() / step) * step * _SECOND
    end = min(end or now, now) if at else now
    if at and not end - length <= at <= end:
        end = now if at >= now - length else min(max(at, first), now) + length / 2
    end = min(max(end, first + length), now).replace(microsecond=0)
    return Window(end - length, end, step, span, end == now)
