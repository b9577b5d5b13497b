"""Keeps since when each workload has been stuck, and reads that for a moment or a span."""

from datetime import datetime
from textwrap import shorten
from typing import NamedTuple

from django.db.models import Q, QuerySet

from schedviz.analysis.live.overview.stuck import (
    PASSING_STAGES,
    STARTING_PERIOD,
    Stuck,
    is_starting,
)
from schedviz.analysis.stuck.stops import PENDING_STAGES, Stage
from schedviz.clusters.reports import id_in
from schedviz.live.models import LiveCluster, StuckWorkload

_LONGEST_TEXT = 600
_CHANGING = ("cause", "text", "wanted", "ready")
_BATCH = 500


class Sighting(NamedTuple):
    """What was stuck at one time."""

    time: datetime
    stuck: list[Stuck]
    is_exact: bool  # What is newly stuck was seen not to be, just before.
    is_whole: bool  # If not, there was no run, and it only has workloads with Pending pods.


def write_stuck(live: LiveCluster, sighting: Sighting) -> None:
    time, stuck, is_exact, is_whole = sighting
    left = {str(row): row for row in live.stuck_workloads.filter(until=None)}
    begun = []
    changed = []
    for each in stuck:
        row = _row_for(live, each, time, is_exact)
        earlier = left.get(str(row))
        if earlier and earlier.stage == row.stage:
            del left[str(row)]
            if any(getattr(earlier, name) != getattr(row, name) for name in _CHANGING):
                row.pk = earlier.pk
                changed.append(row)
        elif is_whole or not earlier or earlier.stage in PENDING_STAGES:
            begun.append(_following(earlier, row) if earlier else row)
    ended = [row for row in left.values() if is_whole or row.stage in PENDING_STAGES]
    _end(ended, time)
    StuckWorkload.objects.bulk_update(changed, _CHANGING, _BATCH)
    StuckWorkload.objects.bulk_create(begun, _BATCH)


def stuck_between(live: LiveCluster, start: datetime, end: datetime) -> QuerySet[StuckWorkload]:
    """The stays that reach into a span."""
    return live.stuck_workloads.filter(Q(until=None) | Q(until__gt=start), since__lte=end)


def past_starting(rows: QuerySet[StuckWorkload], now: datetime) -> QuerySet[StuckWorkload]:
    """Those that are stuck now, less the ones whose pods may only be starting."""
    starting = Q(stage__in=PASSING_STAGES, is_exact=True, since__gt=now - STARTING_PERIOD)
    return rows.filter(until=None).exclude(starting)


def _row_for(live: LiveCluster, stuck: Stuck, time: datetime, is_exact: bool) -> StuckWorkload:
    record = stuck.record
    id = id_in(record["object"])
    return StuckWorkload(
        live=live,
        kind=id.kind,
        namespace=id.namespace,
        name=id.name,
        stage=record["stage"],
        cause=stuck.cause,
        text=shorten(record["text"][: 2 * _LONGEST_TEXT], _LONGEST_TEXT, placeholder=" …"),
        wanted=max(0, record["wanted"]),
        ready=max(0, record["ready"]),
        since=min(stuck.began or time, time),
        is_exact=is_exact or stuck.began is not None,
        stage_since=time,
    )


def _following(earlier: StuckWorkload, row: StuckWorkload) -> StuckWorkload:
    if earlier.since < row.since and Stage.CONTAINER not in (earlier.stage, row.stage):
        row.since = earlier.since
        row.is_exact = earlier.is_exact
    return row


def _end(rows: list[StuckWorkload], time: datetime) -> None:
    """Pods that were only starting leave no row, or every rollout would."""
    passing = [row.pk for row in rows if is_starting(row.stage, time - row.since)]
    for first in range(0, len(passing), _BATCH):
        StuckWorkload.objects.filter(pk__in=passing[first : first + _BATCH]).delete()
    for row in rows:
        row.until = time
    StuckWorkload.objects.bulk_update(rows, ["until"], _BATCH)
