"""The rows of episodes. `analysis/live/episodes/` works them out."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.urls import reverse

from schedviz.analysis.live.episodes import records
from schedviz.analysis.live.episodes.steps import pod_seconds
from schedviz.analysis.stuck.stops import Stage
from schedviz.live.models.live_cluster import LiveCluster


class Wait(models.Model):
    """The times of a wait, and how it ended."""

    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    # No choices here, so that a new kind needs no migration. They are `records.EndingKind`.
    ending = models.CharField(max_length=16, default="")
    ending_text = models.TextField(default="")
    changed = models.TextField(default="")  # The title of the object whose change ended it.
    changed_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def how_ended(self) -> records.Ending | None:
        if not self.ending:
            return None
        kind = records.EndingKind(self.ending)
        return records.Ending(kind, self.ending_text, self.changed_at, self.changed)


class EpisodeQuerySet(models.QuerySet["Episode"]):
    def open(self) -> Self:
        return self.filter(ended_at=None)


class Episode(Wait):
    """One workload's wait, from its first waiting pod until none waits."""

    EXPIRES_BY = "ended_at"

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="episodes", db_index=False)
    workload_kind = models.TextField()
    namespace = models.TextField()
    name = models.TextField()
    pod_count = models.PositiveIntegerField(default=0)  # Of those that were created.

    objects = EpisodeQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["live", "ended_at"])]

    def __str__(self) -> str:
        return f"Episode of {self.workload}"

    def get_absolute_url(self) -> str:
        return reverse("live-episode", args=[self.live_id, self.pk])

    @property
    def workload(self) -> str:
        """As a report's `stuck` names it."""
        return f"{self.workload_kind} {self.namespace}/{self.name}"

    @property
    def until(self) -> datetime:
        """Its end or, if it is open, when the cluster was last seen."""
        return self.ended_at or max(self.began_at, self.live.observed_at or self.began_at)

    @property
    def length(self) -> timedelta:
        return self.until - self.began_at

    def main_cause(
        self, since: datetime | None = None, until: datetime | None = None
    ) -> "EpisodeCause | None":
        """The one that held its pods longest in a window. With no `until`, one that holds now leads."""
        start = since or self.began_at
        end = until or self.until
        causes = list(self.causes.all())
        holding = [each for each in causes if each.ended_at is None and until is None]
        within = [e for e in causes if e.began_at <= end and (e.ended_at or end) >= start]
        if holding:
            return max(holding, key=lambda each: each.waiting)
        seconds = {each: each.pod_seconds_within(start, end) for each in within or causes}
        totals: dict[str, float] = defaultdict(float)
        for each, own in seconds.items():
            totals[each.cause] += own
        return max(seconds, key=lambda e: (totals[e.cause], seconds[e], e.began_at), default=None)


class EpisodeCause(models.Model):
    """A time for which one cause held some of an episode's pods."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="causes")
    cause = models.TextField()
    stage = models.CharField(max_length=16, choices=[(each.value, each.value) for each in Stage])
    text = models.TextField()
    quotes = models.JSONField(default=list)  # Each has a `source` and a `text`.
    pod = models.TextField(default="")  # The name of the one that `text` is about.
    seen_at = models.DateTimeField()  # The moment that `text` was worked out on.
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    waiting = models.PositiveIntegerField(default=0)  # Pods now.
    most = models.PositiveIntegerField(default=0)
    steps = models.JSONField(default=list)
    pod_seconds = models.FloatField(default=0)  # Once it has ended.

    class Meta:
        ordering = ["began_at", "pk"]

    def __str__(self) -> str:
        return self.cause

    def pod_seconds_within(self, start: datetime, end: datetime) -> float:
        return pod_seconds(self.steps, start, min(end, self.ended_at or end))


class EpisodePod(Wait):
    """One pod's part in an episode. With no name, it stands for the pods that were not created."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="pods")
    name = models.TextField()
    node = models.TextField(default="")

    def __str__(self) -> str:
        return self.name
