"""What the follower stores for a live cluster's page: its latest overview, and what led up to it."""

from datetime import timedelta

from django.db import models
from django.urls import reverse

from schedviz.live.models.live_cluster import LiveCluster


class LatestOverview(models.Model):
    """The overview of the last moment that was followed."""

    live = models.OneToOneField(
        LiveCluster, models.CASCADE, primary_key=True, related_name="overview"
    )
    position = models.PositiveBigIntegerField()
    time = models.DateTimeField()  # Up to when the counts and the map hold.
    checked_at = models.DateTimeField()  # Up to when the last whole run is known to hold.
    nodes = models.PositiveIntegerField()
    running = models.PositiveIntegerField()  # Pods that have a node, as a report counts them.
    pending = models.PositiveIntegerField()
    problem = models.TextField()  # Why there could be no run.
    has_notices = models.BooleanField()  # Other than footnotes.
    content = models.BinaryField()
    mapped_nodes = models.BinaryField()

    def __str__(self) -> str:
        return f"Overview of {self.live}"


class StuckWorkload(models.Model):
    """One workload's stay at one stage. A bare pod's kind is Pod."""

    EXPIRES_BY = "until"

    live = models.ForeignKey(
        LiveCluster, models.CASCADE, related_name="stuck_workloads", db_index=False
    )
    kind = models.TextField()
    namespace = models.TextField()
    name = models.TextField()
    stage = models.CharField(max_length=32)
    cause = models.TextField()  # In a few words, if the scheduler refused its pods.
    text = models.TextField()  # The start of its latest answer.
    wanted = models.PositiveBigIntegerField()  # Both are 0 until a run has looked at it.
    ready = models.PositiveBigIntegerField()
    # Stuck without a break, though perhaps at other stages. Container is counted on its own.
    since = models.DateTimeField()
    is_exact = models.BooleanField()  # If not, it was found stuck then, and may have been before.
    stage_since = models.DateTimeField()  # When it was first seen at this stage.
    until = models.DateTimeField(null=True)  # When it was first seen to have left this stage.

    class Meta:
        indexes = [models.Index(fields=["live", "until"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("live-workload", args=[self.live_id, self.kind, self.namespace, self.name])

    @property
    def key(self) -> str:
        return f"{self.namespace}/{self.name}"

    @property
    def lasted(self) -> timedelta | None:
        """How long it had been stuck when it left this stage."""
        return self.until - self.since if self.until else None


class SampledHour(models.Model):
    """An hour's counts of Pending pods and nodes, for the chart."""

    EXPIRES_BY = "end"
    LENGTH = timedelta(hours=1)
    FINE = 5_000  # The milliseconds to which each block is thinned.
    COARSE = 300_000

    live = models.ForeignKey(
        LiveCluster, models.CASCADE, related_name="sampled_hours", db_index=False
    )
    end = models.DateTimeField()
    fine = models.BinaryField()
    coarse = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "end"], name="one_row_an_hour")]

    def __str__(self) -> str:
        return f"Samples of {self.live} up to {self.end}"
