"""A run's changes of status. Each is one conditional update, so that only one party wins a race."""

import logging
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from schedviz.scenarios.models import Revision, Run

EXECUTE_TASK = "schedviz.execute_run"
HEARTBEAT = timedelta(seconds=5)
STALE_AFTER = timedelta(seconds=40)
MAX_CLAIMS = 3

logger = logging.getLogger(__name__)


class ClaimLostError(Exception):
    """The run was cancelled, deleted, or given to another worker."""


class Claim:
    """One worker's right to write a run's results."""

    def __init__(self, run_id: UUID | str, number: int) -> None:
        self._row = Run.objects.filter(pk=run_id, status=Run.Status.RUNNING, claims=number)

    def update(self, **fields: Any) -> None:
        """Also a heartbeat. Inside a transaction, it holds the claim until that commits."""
        if not self._row.update(heartbeat_at=timezone.now(), **fields):
            raise ClaimLostError

    def finish(self, status: Run.Status, **fields: Any) -> None:
        self.update(status=status, finished_at=timezone.now(), **fields)


def queue_run(revision: Revision) -> Run:
    run = Run.objects.create(revision=revision, sent_at=timezone.now())
    transaction.on_commit(partial(_send, run.pk))
    return run


def claim_run(run_id: UUID | str) -> Claim | None:
    queued = Run.objects.filter(pk=run_id, status=Run.Status.QUEUED)
    claims, now = queued.values_list("claims", flat=True).first(), timezone.now()
    if claims is None:
        return None
    won = queued.filter(claims=claims).update(
        status=Run.Status.RUNNING, claims=claims + 1, started_at=now, heartbeat_at=now, pods_tried=0
    )
    return Claim(run_id, claims + 1) if won else None


def cancel_run(run: Run) -> None:
    """A worker notices at its next write. A run that has ended is left as it is."""
    active = Run.objects.filter(pk=run.pk, status__in=Run.ACTIVE)
    active.update(status=Run.Status.CANCELLED, finished_at=timezone.now())


def sweep() -> None:
    """Take up runs whose worker has died, and send again those whose message may be lost."""
    now = timezone.now()
    stale = Run.objects.filter(status=Run.Status.RUNNING, heartbeat_at__lt=now - STALE_AFTER)
    stale.filter(claims__gte=MAX_CLAIMS).update(
        status=Run.Status.FAILED,
        finished_at=now,
        error=f"Its worker stopped {MAX_CLAIMS} times before the end, perhaps for lack of memory.",
    )
    _requeue(stale)
    unsent = Q(sent_at=None) | Q(sent_at__lt=now - STALE_AFTER)
    due = Run.objects.filter(unsent, status=Run.Status.QUEUED)
    for run_id in due.order_by("created_at").values_list("pk", flat=True):
        if due.filter(pk=run_id).update(sent_at=now):
            _send(run_id)


def requeue_unfinished() -> None:
    """For when no worker can still be at work, so nothing need wait to go stale."""
    _requeue(Run.objects.filter(status__in=Run.ACTIVE))


def _requeue(runs: QuerySet[Run]) -> None:
    runs.update(status=Run.Status.QUEUED, sent_at=None, pods_tried=0)


def _send(run_id: UUID) -> None:
    try:
        current_app.send_task(EXECUTE_TASK, [str(run_id)], ignore_result=True)
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.warning(
            "Run %s could not be sent to a worker, and will be tried again: %s", run_id, error
        )
        Run.objects.filter(pk=run_id).update(sent_at=None)
