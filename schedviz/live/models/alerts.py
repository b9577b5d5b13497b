"""Webhooks, what each has been told, its outbox, and the daily sweep."""

import base64
import json
import secrets
import uuid
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import models

from schedviz.accounts.models import Membership
from schedviz.jobs.models import Job
from schedviz.live.models.live_cluster import LiveCluster
from schedviz.scenarios.models import Study


def new_secret() -> str:
    """As Standard Webhooks writes one."""
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


class Webhook(models.Model):
    """A URL that is told of one live cluster. The URL is a secret, as Slack's are."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="webhooks")
    name = models.CharField(max_length=100)
    url = models.TextField()
    secret = models.CharField(max_length=64, default=new_secret)
    maker = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    made_at_url = models.TextField()  # Where its maker reached schedviz.
    created_at = models.DateTimeField(auto_now_add=True)

    stuck_minutes = models.PositiveIntegerField(null=True, default=5)  # Null to tell of none.
    containers = models.BooleanField(default=False)  # Whether the stage Container counts.
    namespaces = models.JSONField(default=list)  # Patterns. With none, all count.
    risks = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)

    stale_since = models.DateTimeField(null=True)  # Set while it has been told that data is stale.

    is_new = False  # True on the object that made it, whose secret may be shown.

    def __str__(self) -> str:
        return self.name

    @property
    def host(self) -> str:
        """All of the URL that may be shown."""
        return urlsplit(self.url).netloc

    def link_to(self, path: str) -> str:
        return f"{settings.PUBLIC_URL or self.made_at_url}{path}"


class Incident(models.Model):
    """A workload that a webhook has been told is stuck, until it is told that this is over."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="incidents")
    kind = models.TextField()
    namespace = models.TextField()
    name = models.TextField()
    since = models.DateTimeField()
    clear_since = models.DateTimeField(null=True)  # When it was first seen not to be stuck.

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}"


class Delivery(models.Model):
    """One message for one webhook. It is in the outbox while it has a `due_at`."""

    class Type(models.TextChoices):
        STUCK = "workloads.stuck"
        RECOVERED = "workloads.recovered"
        RISKS = "risks.found"
        STALE = "cluster.stale"
        CURRENT = "cluster.current"
        TEST = "webhook.test"

    class Status(models.TextChoices):
        WAITING = "Waiting"
        DELIVERED = "Delivered"
        FAILED = "Failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    number = models.PositiveIntegerField()  # Its place among the webhook's.
    type = models.CharField(max_length=32, choices=Type)
    title = models.TextField()
    body = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    due_at = models.DateTimeField(null=True, db_index=True)
    tries = models.PositiveIntegerField(default=0)
    result = models.TextField(default="")  # Of the last try, in words.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["webhook", "number"], name="one_delivery_a_number")
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def payload(self) -> Any:
        return json.loads(self.body)


class SweepSettings(models.Model):
    """When a live cluster is swept, and which of its risks are accepted."""

    live = models.OneToOneField(LiveCluster, models.CASCADE, primary_key=True, related_name="+")
    hour = models.PositiveSmallIntegerField(default=6)  # In UTC.
    accepted = models.TextField(default="")  # A file for `schedviz sweep --accept`.

    def __str__(self) -> str:
        return f"Sweep settings of {self.live}"


class DailySweep(Job):
    """The job of freezing a live cluster and starting its sweep, and later what that found."""

    TASK = "schedviz.start_daily_sweep"
    WORK = "schedviz.live.alerts.sweeps.freeze_and_start"
    TEAM = "live__team"
    CLUSTER = "live"

    live = models.ForeignKey(LiveCluster, models.CASCADE, related_name="daily_sweeps")
    member = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    study = models.ForeignKey(Study, models.SET_NULL, null=True, related_name="+")
    # When its study was read, or either was seen to have failed. The job itself ends long before.
    concluded_at = models.DateTimeField(null=True)
    headline = models.TextField(default="")
    new_count = models.PositiveIntegerField(null=True)  # Null unless the study succeeded.
    report = models.BinaryField(
        default=b""
    )  # The next one's baseline, should the study be deleted.

    def __str__(self) -> str:
        return f"Daily sweep of {self.live}"

    @property
    def progress(self) -> Job.Status:
        """The status of the job and its study together."""
        if self.concluded_at:
            return Job.Status.FAILED if self.new_count is None else Job.Status.SUCCEEDED
        return Job.Status.QUEUED if self.status == Job.Status.QUEUED else Job.Status.RUNNING
