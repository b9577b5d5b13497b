"""The rows of a history."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from schedviz.clusters.models import Cluster
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.live.deltas import Moment
from schedviz.live.models.live_cluster import LiveCluster


class Keyframe(models.Model):
    """The whole pruned cluster after one position."""

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="keyframes", db_index=False)
    position = models.PositiveBigIntegerField()
    time = models.DateTimeField()
    # It was sent, and is that position. The others are worked out from the deltas before them.
    is_dump = models.BooleanField()
    size = models.PositiveBigIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["live", "position"], name="one_keyframe_a_position")
        ]

    def __str__(self) -> str:
        return f"Keyframe {self.position} of {self.live}"

    def load(self) -> Moment:
        return Moment(BUNDLE_FORMAT.unpack(self.content), self.position, self.time)


class Segment(models.Model):
    """Deltas at consecutive positions: one batch at first, and later several merged."""

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="segments", db_index=False)
    first = models.PositiveBigIntegerField()
    last = models.PositiveBigIntegerField()
    starts_at = models.DateTimeField()
    size = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "last"], name="one_segment_an_end")]
        indexes = [models.Index(fields=["live", "starts_at"])]

    def __str__(self) -> str:
        return f"Deltas {self.first} to {self.last} of {self.live}"


class Gap(models.Model):
    """A span in which the cluster was not seen. What changed in it shows at its end, if at all."""

    EXPIRES_BY = "end"

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="gaps", db_index=False)
    position = models.PositiveBigIntegerField()  # The last one when the server was told of it.
    start = models.DateTimeField()
    end = models.DateTimeField()
    cause = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["live", "end"])]

    def __str__(self) -> str:
        return f"Gap in {self.live} from {self.start}"


class Cursor(models.Model):
    """How far a history has been followed, and which follower has the lease to go on."""

    live = models.OneToOneField(LiveCluster, models.CASCADE, primary_key=True)
    position = models.PositiveBigIntegerField(default=0)
    last_gap = models.PositiveBigIntegerField(default=0)  # The id of the last that was heard of.
    time = models.DateTimeField(null=True)  # Up to when what the trackers saved holds.
    holder = models.UUIDField(null=True)
    heartbeat_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)  # When a tracker last failed. The log says how.

    def __str__(self) -> str:
        return f"Cursor of {self.live}"

    @property
    def is_followed(self) -> bool:
        long_ago = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS)
        return bool(self.holder and self.heartbeat_at and self.heartbeat_at > long_ago)


class FrozenMoment(models.Model):
    """Where a stored cluster came from. The cluster outlasts the history, and the live cluster."""

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="frozen_moments")
    cluster = models.OneToOneField(Cluster, models.CASCADE, related_name="frozen_moment")
    time = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.live} at {self.time}"
