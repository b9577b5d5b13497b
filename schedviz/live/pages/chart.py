"""The chart of Pending pods and nodes over a window, with its gaps."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from schedviz.analysis.live.overview.samples import Sample, milliseconds, thinned, time_of
from schedviz.live import history
from schedviz.live.models import Gap, LiveCluster
from schedviz.live.overview.samples import samples_between
from schedviz.live.pages.window import COLUMNS, Window

_COLUMN = 100 / COLUMNS
_TIME = attrgetter("time")
_MOST_TICKS = 7
_DAY = 86_400
_TICK_SECONDS = (
    *(10, 30, 60, 120, 300, 600, 900, 1800),
    *(hours * 3600 for hours in (1, 2, 3, 6, 12)),
    *(days * _DAY for days in (1, 2, 7, 14, 28, 91, 364, 728, 7280)),
)


class Lane(NamedTuple):
    """One count's SVG paths, in a box of 100 by 100."""

    line: str
    area: str
    dots: str  # For moments so closely hemmed in by gaps that no line shows.
    least: int
    most: int


class Band(NamedTuple):
    """One gap, or several that are too close to tell apart. Positions are percentages."""

    x: float
    width: float


class Tick(NamedTuple):
    """A label on the axis of time."""

    x: float
    label: str


class Chart:
    """What the template draws, and the moments at which the scrubber's buttons stop."""

    def __init__(self, live: LiveCluster, window: Window, until: datetime) -> None:
        """`until` is as far as the follower has sampled."""
        self.window = window
        self._until = min(until, window.end)
        self.first = milliseconds(live.starts_at or until)
        self.gaps = _gaps_in(live, window)
        self._all = samples_between(live, window.start, window.end)
        self.samples = thinned(self._all, window.step * 1000)
        self.bands = list(self._bands())
        self.ticks = list(_ticks(window))
        self.pending = self._lane(attrgetter("pending"), starts_at_zero=True)
        self.nodes = self._lane(attrgetter("nodes"), starts_at_zero=False)

    @property
    def peak(self) -> datetime | None:
        """When most pods were Pending, if any were."""
        highest = max(self.samples, key=attrgetter("pending"), default=None)
        return time_of(highest.time) if highest and highest.pending else None

    @property
    def readings(self) -> str:
        """For the script: a time, Pending pods and nodes, for each sample."""
        return " ".join(f"{each.time},{each.pending},{each.nodes}" for each in self.samples)

    @property
    def unseen(self) -> str:
        """For the script: a start and an end, for each band."""
        start = milliseconds(self.window.start)
        scale = (milliseconds(self.window.end) - start) / 100
        edges = ((band.x, band.x + band.width) for band in self.bands)
        return " ".join(f"{start + a * scale:.0f},{start + b * scale:.0f}" for a, b in edges)

    def stop_before(self, time: datetime) -> datetime:
        return max((each for each in self._stops() if each < time), default=self._beyond(time, -1))

    def stop_after(self, time: datetime) -> datetime | None:
        """None if the next is now."""
        beyond = None if self.window.ends_now else self._beyond(time, 1)
        return min((each for each in self._stops() if each > time), default=beyond)

    def _beyond(self, time: datetime, sign: int) -> datetime:
        return time + sign * (self.window.end - self.window.start) / 2

    def _stops(self) -> list[datetime]:
        """Where a count changes, and where sight of the cluster returns."""
        ends = {milliseconds(gap.end): gap.end for gap in self.gaps if gap.pk}
        changes = {
            later.time: time_of(later.time)
            for earlier, later in zip(self.samples, self.samples[1:], strict=False)
            if (earlier.pending, earlier.nodes) != (later.pending, later.nodes)
        }
        return list((changes | ends).values())

    def _bands(self) -> Iterator[Band]:
        band = None
        for gap in self.gaps:
            x = self.window.x(gap.start)
            end = self.window.x(gap.end)
            if band and x - band.x - band.width < _COLUMN:
                band = Band(band.x, max(band.width, end - band.x))
                continue
            if band:
                yield band
            band = Band(x, end - x)
        if band:
            yield band

    def _lane(self, count: Callable[[Sample], int], starts_at_zero: bool) -> Lane:
        counts = list(map(count, self.samples))
        if not counts:
            return Lane("", "", "", 0, 0)
        least = min(counts)
        most = max(counts)
        floor = 0 if starts_at_zero else least

        def y(sample: Sample) -> str:
            if most == floor:
                return "100" if starts_at_zero else "50"
            return f"{100 - 100 * (count(sample) - floor) / (most - floor):.0f}"

        first, *others = self.samples
        steps = "".join(f"H{self._x(each.time)}V{y(each)}" for each in others)
        line = f"M{self._x(first.time)} {y(first)}{steps}H{self._x(milliseconds(self._until))}"
        dots = dict.fromkeys(f"M{self._x(each.time, 1)} {y(each)}h0" for each in self._hemmed_in)
        return Lane(line, f"{line}V100H{self._x(first.time)}Z", "".join(dots), least, most)

    @cached_property
    def _hemmed_in(self) -> list[Sample]:
        """The most Pending in each stretch that was seen, but is too short to draw as a line."""
        ends = [self._all[0].time, *(milliseconds(gap.end) for gap in self.gaps if gap.pk)]
        starts = [milliseconds(gap.start) for gap in self.gaps] + [milliseconds(self._until)]
        peaks = []
        for start, end in zip(ends, starts, strict=False):
            first, last = (bisect_right(self._all, each, key=_TIME) for each in (start, end))
            if first and 0 <= end - start < self.window.step * 1000:
                peak = max(self._all[first - 1 : last], key=attrgetter("pending"))
                peaks.append(Sample(start, peak.pending, peak.nodes))
        return peaks

    def _x(self, time: int, digits: int = 2) -> str:
        return f"{self.window.x(time_of(time)):.{digits}f}"


def _gaps_in(live: LiveCluster, window: Window) -> list[Gap]:
    gaps = [*history.gaps_between(live, window.start, window.end), history.gap_at(live)]
    return [gap for gap in gaps if gap and gap.start < min(gap.end, window.end)]


def _ticks(window: Window) -> Iterator[Tick]:
    start = int(window.start.timestamp())
    end = int(window.end.timestamp())
    step = next(each for each in _TICK_SECONDS if (end - start) / each <= _MOST_TICKS)
    for seconds in range(start - start % step + step, end, step):
        time = datetime.fromtimestamp(seconds, UTC)
        if seconds % _DAY == 0:
            label = f"{time.day} {time:%b}"
        else:
            label = f"{time:%H:%M:%S}" if step < 60 else f"{time:%H:%M}"
        if 3 < window.x(time) < 97:  # Or it would be cut off.
            yield Tick(window.x(time), label)
