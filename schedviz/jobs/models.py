"""The abstract model of a job. An app gets background work by subclassing it."""

import uuid
from collections.abc import Callable
from typing import Any, ClassVar, Self

from django.apps import apps
from django.db import models
from django.utils.module_loading import import_string


class Job(models.Model):
    """Work for a worker. This row is the truth about it, and a Celery task only carries its id.

    A subclass sets the names below, and needs no other registration. Every change of status
    is one conditional update, so that only one party wins a race.
    """

    class Status(models.TextChoices):
        QUEUED = "Queued"
        RUNNING = "Running"
        SUCCEEDED = "Succeeded"
        FAILED = "Failed"
        CANCELLED = "Cancelled"

    ACTIVE = (Status.QUEUED, Status.RUNNING)

    TASK: ClassVar[str]  # The name of its Celery task.
    WORK: ClassVar[str]  # The dotted path of a function that takes a Lease and finishes it.
    TEAM: ClassVar[str]  # The lookup of its team, since teams take turns.
    CLUSTER: ClassVar[str]  # The lookup of its cluster, so that it can go where that is loaded.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED, db_index=True)
    claims = models.PositiveIntegerField(default=0)  # Leases so far. Only the latest may write.
    deaths = models.PositiveIntegerField(default=0)  # Of workers, while they held it.
    is_large = models.BooleanField(default=False)  # It waits for one of a worker's few slots.
    is_batch = models.BooleanField(default=False)  # It needs a slot too, and others go first.
    created_at = models.DateTimeField(auto_now_add=True)
    sent_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    heartbeat_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def is_active(self) -> bool:
        return self.status in self.ACTIVE

    @classmethod
    def with_status(cls, *statuses: Status) -> models.QuerySet[Self]:
        return cls._default_manager.filter(status__in=statuses)

    @classmethod
    def import_work(cls) -> Callable[[Any], None]:
        work: Callable[[Any], None] = import_string(cls.WORK)
        return work


def job_models() -> list[type[Job]]:
    return [model for model in apps.get_models() if issubclass(model, Job)]
