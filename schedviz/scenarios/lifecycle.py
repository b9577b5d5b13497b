"""A job's changes of status. Each is one conditional update, so that only one party wins a race."""

import logging
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from schedviz.scenarios import signals
from schedviz.scenarios.models import Job, Revision, Run, StudyPart

J = TypeVar("J", bound=Job)

HEARTBEAT = timedelta(seconds=5)
STALE_AFTER = timedelta(seconds=40)
MAX_CLAIMS = 3

_KINDS: tuple[type[Job], ...] = (Run, StudyPart)

logger = logging.getLogger(__name__)


class ClaimLostError(Exception):
    """The job was cancelled, deleted, or given to another worker."""


class Claim:
    """One worker's right to write a job's results."""

    def __init__(self, kind: type[Job], job_id: UUID | str, number: int) -> None:
        self._row = _all(kind).filter(pk=job_id, status=Job.Status.RUNNING, claims=number)

    def update(self, **fields: Any) -> None:
        """Also a heartbeat. Inside a transaction, it holds the claim until that commits."""
        if not self._row.update(heartbeat_at=timezone.now(), **fields):
            raise ClaimLostError

    def finish(self, status: Job.Status, **fields: Any) -> None:
        self.update(status=status, finished_at=timezone.now(), **fields)


def queue(kind: type[J], **fields: Any) -> J:
    job = _all(kind).create(sent_at=timezone.now(), **fields)
    transaction.on_commit(partial(_send, kind, job.pk))
    return job


def queue_run(revision: Revision, baseline: Run | None = None) -> Run:
    with transaction.atomic():
        signals.run_queued.send(Run, run=(run := queue(Run, revision=revision, baseline=baseline)))
    return run


def claim_job(kind: type[Job], job_id: UUID | str) -> Claim | None:
    queued = _all(kind).filter(pk=job_id, status=Job.Status.QUEUED)
    claims, now = queued.values_list("claims", flat=True).first(), timezone.now()
    if claims is None:
        return None
    won = queued.filter(claims=claims).update(
        status=Job.Status.RUNNING,
        claims=claims + 1,
        started_at=now,
        heartbeat_at=now,
        **{kind.PROGRESS: 0},
    )
    return Claim(kind, job_id, claims + 1) if won else None


def cancel(jobs: QuerySet[J]) -> None:
    """A worker notices at its next write. A job that has ended is left as it is."""
    jobs.filter(status__in=Job.ACTIVE).update(
        status=Job.Status.CANCELLED, finished_at=timezone.now()
    )


def cancel_run(run: Run) -> None:
    cancel(Run.objects.filter(pk=run.pk))


def sweep() -> None:
    """Take up jobs whose worker has died, and send again those whose message may be lost."""
    now = timezone.now()
    for kind in _KINDS:
        stale = _all(kind).filter(status=Job.Status.RUNNING, heartbeat_at__lt=now - STALE_AFTER)
        stale.filter(claims__gte=MAX_CLAIMS).update(
            status=Job.Status.FAILED,
            finished_at=now,
            error=f"Its worker stopped {MAX_CLAIMS} times before the end, perhaps for lack of memory.",
        )
        _requeue(stale)
        unsent = Q(sent_at=None) | Q(sent_at__lt=now - STALE_AFTER)
        due = _all(kind).filter(unsent, status=Job.Status.QUEUED)
        for job_id in due.order_by("created_at").values_list("pk", flat=True):
            if due.filter(pk=job_id).update(sent_at=now):
                _send(kind, job_id)
    signals.swept.send(Job)


def requeue_unfinished() -> None:
    """For when no worker can still be at work, so nothing need wait to go stale."""
    for kind in _KINDS:
        _requeue(_all(kind).filter(status__in=Job.ACTIVE))


def _all(kind: type[J]) -> QuerySet[J]:
    return kind._default_manager.all()


def _requeue(jobs: QuerySet[Job]) -> None:
    jobs.update(status=Job.Status.QUEUED, sent_at=None, **{jobs.model.PROGRESS: 0})


def _send(kind: type[Job], job_id: UUID) -> None:
    try:
        current_app.send_task(kind.TASK, [str(job_id)], ignore_result=True)
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.warning(
            "Job %s could not be sent to a worker, and will be tried again: %s", job_id, error
        )
        _all(kind).filter(pk=job_id).update(sent_at=None)
