"""Sums the time that pods waited by cause, within a window."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from schedviz.live.episodes.search import Search
from schedviz.live.history import gaps_between
from schedviz.live.models import LiveCluster

MOST_WORKLOADS = 3

_BY = ("cause", "episode__workload_kind", "episode__namespace", "episode__name")


class WorkloadSum(NamedTuple):
    """One workload's part of a cause's sum."""

    workload: str
    pod_seconds: float


@dataclass
class CauseSum:
    """How long one cause made pods wait. Two pods that wait a minute count as two minutes."""

    cause: str
    episodes: int = 0
    by_workload: dict[str, float] = field(default_factory=dict)

    @property
    def pod_seconds(self) -> float:
        return round(sum(self.by_workload.values()), 3)

    @property
    def workload_count(self) -> int:
        return len(self.by_workload)

    @property
    def workloads(self) -> list[WorkloadSum]:
        """Those that waited longest."""
        longest = Counter(self.by_workload).most_common(MOST_WORKLOADS)
        return [WorkloadSum(workload, round(seconds, 3)) for workload, seconds in longest]


class Sums(NamedTuple):
    """The sums of a window, which is cut to the history. It has no times if that leaves nothing."""

    since: datetime | None = None
    until: datetime | None = None
    causes: list[CauseSum] = []
    unseen: timedelta = timedelta(0)  # How much of the window lies in gaps.


def sums_by_cause(live: LiveCluster, search: Search) -> Sums:
    """Longest first."""
    if not (live.starts_at and live.observed_at):
        return Sums()
    start = max(live.starts_at, search.since or live.starts_at)
    end = min(live.observed_at, search.until or live.observed_at)
    if start > end:
        return Sums()
    episodes = search.narrow(live.episodes.all()).order_by()
    causes = search.causes().filter(episode__in=episodes).order_by()
    inside = Q(began_at__gte=start, ended_at__isnull=False, ended_at__lte=end)
    totals = causes.values_list(*_BY).annotate(
        episodes=Count("episode", distinct=True),
        seconds=Sum("pod_seconds", filter=inside, default=0),
    )
    sums: dict[str, CauseSum] = {}
    for cause, kind, namespace, name, count, seconds in totals:
        total = sums.setdefault(cause, CauseSum(cause))
        total.episodes += count
        total.by_workload[f"{kind} {namespace}/{name}"] = seconds
    for row in causes.exclude(inside).select_related("episode"):
        by_workload = sums.setdefault(row.cause, CauseSum(row.cause)).by_workload
        workload = row.episode.workload
        by_workload[workload] = by_workload.get(workload, 0) + row.pod_seconds_within(start, end)
    gaps = gaps_between(live, start, end).values_list("start", "end")
    unseen = sum((min(last, end) - max(first, start) for first, last in gaps), timedelta(0))
    longest = sorted(sums.values(), key=lambda each: (-each.pod_seconds, each.cause))
    return Sums(start, end, longest, unseen)
