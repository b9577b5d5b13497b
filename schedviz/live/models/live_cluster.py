"""The row of a live cluster."""

import uuid
from datetime import timedelta

from django.core.validators import (
    BaseValidator,
    MaxValueValidator,
    MinValueValidator,
    RegexValidator,
)
from django.db import models
from django.urls import reverse
from django.utils import timezone

from schedviz.accounts.models import Team, Token
from schedviz.inputs.live.names import NAME_PATTERN, NAME_RULE

RETENTION_DAYS = (1, 3650)  # The least and the most.
RETENTION_BYTES = (2**20, 2**50)
# A watcher sends a batch about once a second, even if nothing has changed.
STALE_AFTER = timedelta(seconds=15)


def _between(least: int, most: int) -> list[BaseValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class LiveCluster(models.Model):
    """A name with a history."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="live_clusters")
    name = models.CharField(
        max_length=63, validators=[RegexValidator(NAME_PATTERN.replace("$", r"\Z"), NAME_RULE)]
    )
    created_at = models.DateTimeField(auto_now_add=True)
    retention_days = models.PositiveIntegerField(default=14, validators=_between(*RETENTION_DAYS))
    retention_bytes = models.PositiveBigIntegerField(
        default=2**30, validators=_between(*RETENTION_BYTES)
    )
    tokens = models.ManyToManyField(Token, related_name="watched")  # Those of scope `watch`.

    position = models.PositiveBigIntegerField(default=0)  # The last one. 0 until a dump has come.
    changed_at = models.DateTimeField(null=True)  # The time of that position.
    starts_at = models.DateTimeField(null=True)  # Of the oldest keyframe that is kept.
    observed_at = models.DateTimeField(null=True)  # Up to when the cluster was seen.
    heard_at = models.DateTimeField(null=True)  # When a dump or batch last came, by our clock.
    stream = models.UUIDField(null=True)  # None unless a watcher sent the last dump.
    sequence = models.PositiveBigIntegerField(default=0)  # Of that stream's last batch.
    cluster_uid = models.CharField(max_length=64, default="")  # That of kube-system.
    node_count = models.PositiveIntegerField(default=0)
    pod_count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["team", "name"], name="one_live_cluster_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("live", args=[self.pk])

    @property
    def age(self) -> timedelta | None:
        """How long ago the cluster was last seen. None if it never was."""
        if not self.observed_at:
            return None
        # A watcher's clock may be minutes ahead, and it would pass for alive that much longer.
        return timezone.now() - min(self.observed_at, self.heard_at or self.observed_at)

    @property
    def is_stale(self) -> bool:
        return self.age is None or self.age > STALE_AFTER

    @property
    def has_watcher(self) -> bool:
        """One is sending, though it may have lost sight of the cluster."""
        return bool(self.stream and self.heard_at and timezone.now() - self.heard_at <= STALE_AFTER)
