"""A team's metrics for Prometheus. They come from stored rows alone, so every process gives the same."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client import Metric
from prometheus_client.registry import Collector

from schedviz.accounts.models import Team
from schedviz.analysis.live.agreement.results import Kind
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.storing import can_have_a_row
from schedviz.jobs.models import Job, job_models
from schedviz.live.agreement.reading import Agreement
from schedviz.live.history import stored_bytes
from schedviz.live.models import (
    Delivery,
    EpisodeCause,
    LatestOverview,
    LiveCluster,
    StuckWorkload,
)
from schedviz.live.overview.stuck_workloads import past_starting
from schedviz.simulation.ownership import WorkloadId

# For each live cluster.
MOST_WORKLOADS = 100
MOST_CAUSES = 20

_LONGEST_LABEL = 253
_AGREEMENT_OVER = timedelta(days=1)
_GAUGES = {
    "stuck_workloads": "Workloads that lack pods that they should have.",
    "workload_stuck_seconds": "How long a workload had been stuck when it was last checked.",
    "pending_pods": "Pods that have no node.",
    "nodes": "Nodes.",
    "seen_age_seconds": "Time since the cluster was last seen, or else since its name was made.",
    "checked_age_seconds": "Time since the moment for which stuck workloads were last worked out.",
    "watcher_up": "1 if a watcher is sending.",
    "follower_lag_seconds": "How far the follower is behind what was seen.",
    "follower_lag_deltas": "Deltas that are stored, and that the follower has yet to read.",
    "history_bytes": "Bytes of keyframes and deltas.",
    "history_limit_bytes": "The bytes that retention allows.",
    "agreement_checks": "Checks of the real scheduler's decisions in the last day.",
    "waiting_deliveries": "Messages that wait to be sent to webhooks.",
    "oldest_waiting_delivery_seconds": "The age of the oldest of those, or 0.",
    "jobs": "The team's stored jobs.",
    "oldest_queued_job_seconds": "The age of the team's oldest job that waits for a worker, or 0.",
}


class TeamMetrics(Collector):
    """The metrics of a team's live clusters and jobs, for one scrape."""

    def __init__(self, team: Team) -> None:
        self._team = team
        self._now = timezone.now()
        self._gauges = {
            name: Metric(f"schedviz_{name}", text, "gauge") for name, text in _GAUGES.items()
        }

    def collect(self) -> Iterable[Metric]:
        for live in self._team.live_clusters.select_related("cursor").order_by("name"):
            self._add_history(live)
            self._add_overview(live)
            self._add_agreement(live)
            self._add_deliveries(live)
        for model in job_models():
            self._add_jobs(model)
        return self._gauges.values()

    def _add(self, name: str, live: LiveCluster | None, value: float, **labels: str) -> None:
        if live:
            labels |= {"live_cluster": live.name, "live_id": str(live.pk)}
        gauge = self._gauges[name]
        gauge.add_sample(gauge.name, labels, value)

    def _add_history(self, live: LiveCluster) -> None:
        self._add(
            "seen_age_seconds", live, _seconds(live.observed_at or live.created_at, self._now)
        )
        self._add("watcher_up", live, live.has_watcher)
        followed_to = live.cursor.time or live.starts_at
        self._add("follower_lag_seconds", live, _seconds(followed_to, live.observed_at))
        self._add("follower_lag_deltas", live, max(0, live.position - live.cursor.position))
        self._add("history_bytes", live, stored_bytes(live))
        self._add("history_limit_bytes", live, live.retention_bytes)

    def _add_overview(self, live: LiveCluster) -> None:
        """A count that is not known is left out, since a zero would say that all is well."""
        overviews = LatestOverview.objects.filter(live=live)
        overview = overviews.only("checked_at", "nodes", "pending", "problem").first()
        if not overview:
            return
        self._add("pending_pods", live, overview.pending)
        self._add("nodes", live, overview.nodes)
        self._add("checked_age_seconds", live, _seconds(overview.checked_at, self._now))
        rows = past_starting(live.stuck_workloads.all(), overview.checked_at)
        stuck = list(rows.defer("text").order_by("since", "pk"))
        counts = _by_stage_and_cause(live, stuck)
        for known in Stage if not overview.problem else ():
            counts[known.value, ""] += 0
        for (stage, cause), count in counts.items():
            self._add("stuck_workloads", live, count, stage=stage, cause=cause)
        # Those that only crash must not crowd out the rest.
        stuck.sort(key=lambda each: each.stage == Stage.CONTAINER)
        linkable = (e for e in stuck if can_have_a_row(WorkloadId(e.kind, e.namespace, e.name)))
        for each in islice(linkable, MOST_WORKLOADS):
            labels = {"kind": each.kind, "namespace": each.namespace, "workload": each.name}
            seconds = _seconds(each.since, overview.checked_at)
            self._add("workload_stuck_seconds", live, seconds, stage=each.stage, **labels)

    def _add_agreement(self, live: LiveCluster) -> None:
        tally = Agreement(live, since=self._now - _AGREEMENT_OVER).total
        counters = {
            "Agreed": tally.agreed,
            "Disagreed": tally.disagreed,
            "NotJudged": tally.not_judged,
        }
        for kind in Kind:
            for result, count in counters.items():
                self._add("agreement_checks", live, count(kind), kind=kind.value, result=result)

    def _add_deliveries(self, live: LiveCluster) -> None:
        waiting = Delivery.objects.filter(webhook__live=live, due_at__isnull=False)
        found = waiting.aggregate(count=Count("pk"), oldest=Min("created_at"))
        self._add("waiting_deliveries", live, found["count"])
        self._add("oldest_waiting_delivery_seconds", live, _seconds(found["oldest"], self._now))

    def _add_jobs(self, model: type[Job]) -> None:
        jobs = model._default_manager.filter(**{f"{model.CLUSTER}__team": self._team})
        rows = jobs.values_list("status").annotate(Count("pk"), Min("created_at"))
        found = {status: (count, oldest) for status, count, oldest in rows}
        for status in Job.Status.values:
            count, oldest = found.get(status, (0, None))
            self._add("jobs", None, count, kind=model.__name__, status=status)
            if status == Job.Status.QUEUED:
                seconds = _seconds(oldest, self._now)
                self._add("oldest_queued_job_seconds", None, seconds, kind=model.__name__)


def _by_stage_and_cause(live: LiveCluster, stuck: list[StuckWorkload]) -> Counter[tuple[str, str]]:
    """A cause is that of the workload's episode, since those have no names of objects in them."""
    holding = EpisodeCause.objects.filter(episode__in=live.episodes.open(), ended_at=None)
    fields = ("episode__workload_kind", "episode__namespace", "episode__name", "cause")
    rows = holding.order_by("waiting", "pk").values_list(
        *fields
    )  # The one that holds most is last.
    cause_of = {(kind, space, name): cause[:_LONGEST_LABEL] for kind, space, name, cause in rows}
    causes = [cause_of.get((each.kind, each.namespace, each.name), "") for each in stuck]
    common = dict(Counter(causes).most_common(MOST_CAUSES))
    return Counter(
        (each.stage, cause if cause in common else "Other")
        for each, cause in zip(stuck, causes, strict=True)
    )


def _seconds(start: datetime | None, end: datetime | None) -> float:
    return max(0, round((end - start).total_seconds(), 3)) if start and end else 0
