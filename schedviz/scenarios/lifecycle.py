"""A job's changes of status. Each is one conditional update, so that only one party wins a race."""

import logging
from datetime import timedelta
from typing import Any, TypeVar
from uuid import UUID

from celery import current_app
from django.db import connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from schedviz.scenarios import signals
from schedviz.scenarios.models import Job, Revision, Run, StudyPart

J = TypeVar("J", bound=Job)

HEARTBEAT = timedelta(seconds=5)
STALE_AFTER = timedelta(seconds=40)
MAX_DEATHS = 3
LARGE_CLUSTER = 10_000  # Nodes and pods together.

_KINDS: tuple[type[Job], ...] = (Run, StudyPart)
# Busy workers would only turn more down, and one that finishes a large job takes the next itself.
_LARGE_OFFERS = 4

logger = logging.getLogger(__name__)


class ClaimLostError(Exception):
    """The job was cancelled, deleted, or given to another worker."""


class Claim:
    """One worker's right to write a job's results."""

    def __init__(self, kind: type[Job], job_id: UUID | str, number: int) -> None:
        self.kind, self.job_id, self.number = kind, job_id, number
        self._row = _all(kind).filter(pk=job_id, status=Job.Status.RUNNING, claims=number)

    def update(self, **fields: Any) -> None:
        """Also a heartbeat. Inside a transaction, it holds the claim until that commits."""
        if connection.vendor == "postgresql" and connection.in_atomic_block:
            # Or a machine that vanishes now would keep the row locked against the sweeper.
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '40s'")
        if not self._row.update(heartbeat_at=timezone.now(), **fields):
            raise ClaimLostError

    def finish(self, status: Job.Status, **fields: Any) -> None:
        self.update(status=status, finished_at=timezone.now(), **fields)

    def put_back(self, **fields: Any) -> None:
        _requeue(self._row, **fields)

    def record_death(self) -> None:
        _record_deaths(self._row)


def queue(kind: type[J], about: Revision, **fields: Any) -> J:
    is_large = about.cluster.node_count + about.cluster.pod_count >= LARGE_CLUSTER
    job = _all(kind).create(sent_at=timezone.now(), is_large=is_large, **fields)
    transaction.on_commit(lambda: _send(kind, job.pk), robust=True)
    return job


def queue_run(revision: Revision, baseline: Run | None = None) -> Run:
    with transaction.atomic():
        run = queue(Run, revision, revision=revision, baseline=baseline)
        signals.run_queued.send(Run, run=run)
    return run


def waits_as_large(kind: type[Job], job_id: UUID | str) -> bool:
    return _all(kind).filter(pk=job_id, status=Job.Status.QUEUED, is_large=True).exists()


def cluster_of(kind: type[Job], job_id: UUID | str) -> UUID | None:
    return _all(kind).filter(pk=job_id).values_list(kind.CLUSTER, flat=True).first()


def send_later(kind: type[Job], job_id: UUID | str) -> None:
    _all(kind).filter(pk=job_id, status=Job.Status.QUEUED).update(sent_at=None)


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
    for kind in _KINDS:
        running = _all(kind).filter(status=Job.Status.RUNNING)
        _record_deaths(running.filter(heartbeat_at__lt=timezone.now() - STALE_AFTER))
    send_due()
    signals.swept.send(Job)


def send_due() -> None:
    """Every small job that is due, and the large ones whose turn is next."""
    now = timezone.now()
    due = Q(sent_at=None) | Q(sent_at__lt=now - STALE_AFTER)
    small, large = _queued(due & Q(is_large=False)), _queued(due & Q(is_large=True), _LARGE_OFFERS)
    for kind, job_id in (*small, *large):
        job = _all(kind).filter(due, pk=job_id, status=Job.Status.QUEUED)
        if job.update(sent_at=now) and not _send(kind, job_id):
            return  # Each further try could take seconds to fail.


def next_large() -> tuple[type[Job], UUID] | None:
    return next(iter(_queued(Q(is_large=True), 1)), None)


def requeue_unfinished(worker_died: bool = False) -> None:
    """For when no worker can still be at work, so nothing need wait to go stale."""
    for kind in _KINDS:
        if worker_died:
            _record_deaths(_all(kind).filter(status=Job.Status.RUNNING))
        _requeue(_all(kind).filter(status__in=Job.ACTIVE))


def _all(kind: type[J]) -> QuerySet[J]:
    return kind._default_manager.all()


def _queued(condition: Q, most: int | None = None) -> list[tuple[type[Job], UUID]]:
    """Oldest first, so that large jobs get their places in turn."""
    jobs = []
    for kind in _KINDS:
        rows = _all(kind).filter(condition, status=Job.Status.QUEUED).order_by("created_at")
        jobs += [(*row, kind) for row in rows.values_list("created_at", "pk")[:most]]
    return [(kind, job_id) for _, job_id, kind in sorted(jobs)[:most]]


def _record_deaths(jobs: QuerySet[Job]) -> None:
    jobs.filter(deaths__gte=MAX_DEATHS - 1).update(
        status=Job.Status.FAILED,
        deaths=MAX_DEATHS,
        finished_at=timezone.now(),
        error=f"Its worker stopped {MAX_DEATHS} times before the end, perhaps for lack of memory.",
    )
    _requeue(jobs, deaths=F("deaths") + 1)


def _requeue(jobs: QuerySet[Job], **fields: Any) -> None:
    jobs.update(status=Job.Status.QUEUED, sent_at=None, **{jobs.model.PROGRESS: 0}, **fields)


def _send(kind: type[Job], job_id: UUID) -> bool:
    try:
        current_app.send_task(kind.TASK, [str(job_id)], ignore_result=True)
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.warning(
            "Job %s could not be sent to a worker, and will be tried again: %s", job_id, error
        )
        send_later(kind, job_id)
        return False
    return True
