"""Reads a history: its moments, its deltas and its gaps."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime
from operator import attrgetter

from django.db.models import QuerySet, Sum
from django.utils import timezone

from schedviz.inputs.live.deltas import DELTAS_FORMAT, Delta, Moment
from schedviz.live.models import Gap, LiveCluster
from schedviz.live.models.live_cluster import STALE_AFTER
from schedviz.words import at_time

_SEGMENTS_AT_ONCE = 200


class NoSuchMoment(Exception):
    """The history does not reach that far. The text says how far it does."""


def moment_at(live: LiveCluster, time: datetime | None = None) -> Moment:
    """As the cluster was last seen by that time, or by now. Raises NoSuchMoment."""
    moment = moment_after(live, position_at(live, time))
    moment.time = max(moment.time, seen_at(live, time))
    return moment


def moment_after(live: LiveCluster, position: int) -> Moment:
    """Raises NoSuchMoment."""
    keyframe = live.keyframes.filter(position__lte=position).order_by("-position").first()
    if not keyframe or position > live.position:
        raise _outside(live)
    moment = keyframe.load()
    for _, delta in deltas_between(live, keyframe.position, position):
        moment.apply(delta)
    if moment.position != position:  # Retention has just taken its deltas.
        raise _outside(live)
    return moment


def position_at(live: LiveCluster, time: datetime | None = None) -> int:
    """The last one by that time, or by now. Raises NoSuchMoment."""
    if not live.starts_at or (time and time < live.starts_at):
        raise _outside(live)
    if time is None:
        return live.position
    if time > timezone.now() + STALE_AFTER and live.observed_at and time > live.observed_at:
        raise NoSuchMoment(f"{at_time(time)} is still to come.")
    keyframes = live.keyframes.filter(time__lte=time).order_by("-position")
    position = keyframes.values_list("position", flat=True).first() or 0
    segment = live.segments.filter(starts_at__lte=time).order_by("-starts_at", "-last").first()
    if segment and segment.last > position:
        deltas = DELTAS_FORMAT.unpack(segment.content)
        position = segment.first - 1 + bisect_right(deltas, time, key=attrgetter("time"))
    return min(position, live.position)


def deltas_between(live: LiveCluster, after: int, up_to: int) -> Iterator[tuple[int, Delta]]:
    """Each with its position, in order. A dump has a position too, which is then missing here."""
    while after < up_to:
        # One query sees the rows before a merge or after it, and the next starts from a position.
        later = live.segments.filter(last__gt=after).order_by("last")
        firsts = list(later.values_list("first", flat=True)[:_SEGMENTS_AT_ONCE])
        wanted = sum(first <= up_to for first in firsts)
        rows = list(later.values_list("first", "last", "content")[:wanted])
        if not rows:
            return
        for first, last, content in rows:
            for position, delta in enumerate(DELTAS_FORMAT.unpack(content), first):
                if after < position <= up_to:
                    yield position, delta
            after = last


def gaps_between(live: LiveCluster, start: datetime, end: datetime) -> QuerySet[Gap]:
    """Those that have ended. The time since a stale cluster was seen has no row yet."""
    return live.gaps.filter(end__gte=start, start__lte=end).order_by("start", "pk")


def gap_at(live: LiveCluster, time: datetime | None = None) -> Gap | None:
    """The one that the time, or now, lies in. If that has not ended, its row is not saved."""
    now = timezone.now()
    last_seen = live.observed_at
    if last_seen and live.is_stale and (time is None or time > last_seen):
        return Gap(live=live, start=last_seen, end=max(now, last_seen), cause=_why_stale(live))
    time = time or now
    return live.gaps.filter(start__lt=time, end__gt=time).order_by("start").first()


def seen_at(live: LiveCluster, time: datetime | None = None) -> datetime:
    """When the cluster was last seen, by that time or by now."""
    assert live.observed_at
    gap = gap_at(live, time)
    return gap.start if gap else min(time or live.observed_at, live.observed_at)


def stored_bytes(live: LiveCluster) -> int:
    """Of its keyframes and deltas, which is what retention counts."""
    blocks = (live.keyframes, live.segments)
    return sum(each.aggregate(size=Sum("size", default=0))["size"] for each in blocks)


def _why_stale(live: LiveCluster) -> str:
    if live.has_watcher:
        return "The watcher is running, and has lost sight of the cluster, or its clock is behind."
    return (
        "The watcher has not been heard from since." if live.stream else "No dump has come since."
    )


def _outside(live: LiveCluster) -> NoSuchMoment:
    if not live.starts_at:
        return NoSuchMoment(f"Nothing has been sent to {live.name} yet.")
    return NoSuchMoment(f"The history of {live.name} starts at {at_time(live.starts_at)}.")
