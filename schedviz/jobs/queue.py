"""The queue of jobs: adding to it, leaving it, and telling workers what is in it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from schedviz.jobs.models import Job, job_models
from schedviz.storage.disks import require_room

J = TypeVar("J", bound=Job)

MAX_DEATHS = 3
# Busy workers would only turn more down, and one whose slot comes free takes the next itself.
_OFFERS = 4

_in_batch = ContextVar("in_batch", default=False)

logger = logging.getLogger(__name__)


class QueuedJob(NamedTuple):
    """Enough of a job that waits to tell its turn, to send it and to lease it."""

    model: type[Job]
    id: UUID
    created_at: datetime
    team: UUID
    is_large: bool
    is_batch: bool

    @property
    def needs_slot(self) -> bool:
        return self.is_large or self.is_batch


@contextmanager
def as_batch() -> Iterator[None]:
    """Every job that is queued in this block is a batch, as nobody is waiting for it."""
    token = _in_batch.set(True)
    try:
        yield
    finally:
        _in_batch.reset(token)


def enqueue(job: J) -> J:
    """Saves a new job, and tells the workers once the transaction commits. Raises DiskFullError."""
    require_room()
    job.is_batch |= _in_batch.get()
    job.sent_at = timezone.now()
    job.save(force_insert=True)
    transaction.on_commit(lambda: _send(type(job), job.pk), robust=True)
    return job


def cancel(jobs: QuerySet[J]) -> None:
    """A worker notices at its next write. A job that has ended is left as it is."""
    active = jobs.filter(status__in=Job.ACTIVE)
    active.update(status=Job.Status.CANCELLED, finished_at=timezone.now())


def requeue(jobs: QuerySet[Job], **fields: Any) -> None:
    jobs.update(status=Job.Status.QUEUED, sent_at=None, **fields)


def record_deaths(jobs: QuerySet[Job]) -> None:
    """Requeues running jobs whose process has died, or fails those that have had their tries."""
    jobs.filter(deaths__gte=MAX_DEATHS - 1).update(
        status=Job.Status.FAILED,
        deaths=MAX_DEATHS,
        finished_at=timezone.now(),
        error=f"Its worker stopped {MAX_DEATHS} times before the end, perhaps for lack of memory.",
    )
    requeue(jobs, deaths=F("deaths") + 1)


def send_due() -> None:
    """Sends the jobs that were never sent, or so long ago that the message may be lost."""
    now = timezone.now()
    long_ago = now - timedelta(seconds=settings.LEASE_SECONDS)
    is_due = Q(sent_at=None) | Q(sent_at__lt=long_ago)
    due = sorted(waiting(is_due), key=lambda job: (job.is_batch, job.created_at))
    small = [job for job in due if not job.needs_slot]
    others = [job for job in due if job.needs_slot]
    for job in small + others[:_OFFERS]:
        row = job.model.with_status(Job.Status.QUEUED).filter(is_due, pk=job.id)
        if row.update(sent_at=now) and not _send(job.model, job.id):
            return  # Each further try could take seconds to fail.


def send_later(model: type[Job], job_id: UUID | str) -> None:
    model.with_status(Job.Status.QUEUED).filter(pk=job_id).update(sent_at=None)


def is_waiting(job: QueuedJob) -> bool:
    return job.model.with_status(Job.Status.QUEUED).filter(pk=job.id).exists()


def waiting(*conditions: Q) -> list[QueuedJob]:
    """The queued jobs of every kind, in no order."""
    jobs = []
    for model in job_models():
        rows = model.with_status(Job.Status.QUEUED).filter(*conditions)
        fields = ("pk", "created_at", model.TEAM, "is_large", "is_batch")
        jobs += [QueuedJob(model, *row) for row in rows.values_list(*fields)]
    return jobs


def _send(model: type[Job], job_id: UUID) -> bool:
    try:
        current_app.send_task(model.TASK, [str(job_id)], ignore_result=True)
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.warning(
            "Job %s could not be sent to a worker, and will be tried again: %s", job_id, error
        )
        send_later(model, job_id)
        return False
    return True
