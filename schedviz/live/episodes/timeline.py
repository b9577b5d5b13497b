"""An episode as its page tells it: what happened in order, and a bar for each cause."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from django.db.models import Count, Max, Min
from django.db.models.functions import Coalesce

from schedviz.live.history import gaps_between
from schedviz.live.models import Episode, EpisodeCause, Gap

MOST_ENTRIES = 60

_MOST_ALIKE = 3  # Of a run of endings of one kind, so many are told one by one.
_MOST_ENDINGS = 5000
_NARROWEST = 0.4  # Per cent of the width.


class Ended(NamedTuple):
    """Pods whose waits ended in one way."""

    kind: str
    text: str
    changed_at: datetime | None
    pods: int
    example: str
    node: str  # Empty unless they all went to it.
    last: datetime
    more: int = 0  # How many endings of its kind this stands for, if it is not one itself.


class Entry(NamedTuple):
    """One line of a timeline."""

    time: datetime
    sort: Literal["cause", "gap", "ended", "omitted"]
    cause: EpisodeCause | None = None
    gap: Gap | None = None
    ended: Ended | None = None
    number: int = 0  # Of the lines that were omitted, or of the gaps that this one stands for.


class Bar(NamedTuple):
    """A stretch of an episode, in per cent of its length."""

    left: str
    width: str


class Lane(NamedTuple):
    """The times at which one cause held."""

    cause: str
    bars: list[Bar]
    length: timedelta


class Timeline:
    """One episode's entries, and its picture."""

    def __init__(self, episode: Episode) -> None:
        self._causes = list(episode.causes.all())
        self._episode = episode
        self.start = max(
            episode.began_at, min((e.began_at for e in self._causes), default=episode.began_at)
        )
        self.end = max(self.start, episode.until)
        gaps = gaps_between(episode.live, self.start, self.end)
        self._gaps = [each for each in gaps if each.end > self.start and each.start <= self.end]

    @property
    def lanes(self) -> list[Lane]:
        spans = defaultdict(list)
        for each in self._causes:
            spans[each.cause].append((each.began_at, min(each.ended_at or self.end, self.end)))
        return [self._lane(cause, own) for cause, own in spans.items()]

    @property
    def unseen(self) -> Lane | None:
        spans = [(max(each.start, self.start), min(each.end, self.end)) for each in self._gaps]
        return self._lane("Gaps", spans) if spans else None

    @property
    def entries(self) -> list[Entry]:
        """Of a long one, only the first and the last."""
        causes = (Entry(each.began_at, "cause", cause=each) for each in self._causes)
        gaps = (Entry(max(each.start, self.start), "gap", gap=each) for each in self._gaps)
        everything = sorted((*causes, *gaps, *self._endings()), key=lambda each: each.time)
        entries = [each for _, run in groupby(everything, _kind) for each in _folded(list(run))]
        if len(entries) <= MOST_ENTRIES:
            return entries
        half = MOST_ENTRIES // 2
        omitted = Entry(entries[half].time, "omitted", number=len(entries) - MOST_ENTRIES)
        return [*entries[:half], omitted, *entries[-half:]]

    def _endings(self) -> Iterator[Entry]:
        ended = self._episode.pods.exclude(ended_at=None)
        ways = ended.values_list("ending", "ending_text", "changed_at").annotate(
            pods=Count("pk"),
            example=Min("name"),
            first_node=Min("node"),
            last_node=Max("node"),
            last=Max("ended_at"),
            time=Min(Coalesce("changed_at", "ended_at")),
        )
        for *told, first_node, last_node, last, time in ways.order_by("-time")[:_MOST_ENDINGS]:
            kind, text, changed_at, pods, example = told
            node = first_node if first_node == last_node else ""
            yield Entry(
                time, "ended", ended=Ended(kind, text, changed_at, pods, example, node, last)
            )

    def _lane(self, cause: str, spans: list[tuple[datetime, datetime]]) -> Lane:
        whole = max(self.end - self.start, timedelta(milliseconds=1))
        bars = []
        for first, last in spans:
            width = max(_NARROWEST, 100 * ((last - first) / whole))
            left = min(100 * ((first - self.start) / whole), 100 - width)
            bars.append(Bar(f"{left:.2f}%", f"{width:.2f}%"))
        return Lane(cause, bars, sum((last - first for first, last in spans), timedelta(0)))


def _kind(entry: Entry) -> tuple[str, str]:
    return entry.sort, entry.ended.kind if entry.ended else ""


def _folded(run: list[Entry]) -> list[Entry]:
    """A run of gaps becomes one line, and a long run of like endings a few."""
    first = run[0]
    if first.gap and run[1:] and run[-1].gap:
        whole = Gap(start=first.gap.start, end=run[-1].gap.end, cause=first.gap.cause)
        return [first._replace(gap=whole, number=len(run))]
    rest = [each.ended for each in run[_MOST_ALIKE:] if each.ended]
    if len(rest) < 2:
        return run
    pods = sum(each.pods for each in rest)
    last = max(each.last for each in rest)
    summary = Ended(rest[0].kind, "", None, pods, "", "", last, more=len(rest))
    return [*run[:_MOST_ALIKE], Entry(run[_MOST_ALIKE].time, "ended", ended=summary)]
