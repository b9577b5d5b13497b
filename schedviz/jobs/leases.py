"""The lease that lets one worker do a job, and doing the job under it."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet
from django.utils import timezone

from schedviz.blocks import UnknownFormatError
from schedviz.jobs import queue
from schedviz.jobs.models import Job
from schedviz.kube.errors import InputError
from schedviz.storage import reserve
from schedviz.storage.disks import full_disk_behind, require_room
from schedviz.storage.errors import gave_way

logger = logging.getLogger(__name__)


class LeaseLostError(Exception):
    """The job was cancelled, deleted, or given to another worker."""


@dataclass(frozen=True)
class Lease:
    """One worker's right to write a job's results. It expires unless it is renewed."""

    model: type[Job]
    job_id: UUID | str
    number: int

    @classmethod
    def acquire(cls, model: type[Job], job_id: UUID | str) -> Self | None:
        """None unless the job is queued, and nobody else gets it first."""
        queued = model.with_status(Job.Status.QUEUED).filter(pk=job_id)
        earlier = queued.values_list("claims", flat=True).first()
        if earlier is None:
            return None
        now = timezone.now()
        won = queued.filter(claims=earlier).update(
            status=Job.Status.RUNNING,
            claims=earlier + 1,
            started_at=now,
            heartbeat_at=now,
        )
        return cls(model, job_id, earlier + 1) if won else None

    def update(self, **fields: Any) -> None:
        """Writes the fields and renews the lease. Raises LeaseLostError.

        Inside a transaction, the lease cannot be lost until that commits.
        """
        if connection.vendor == "postgresql" and connection.in_atomic_block:
            # Or a machine that vanishes now would keep the row locked against the reaper.
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT set_config('idle_in_transaction_session_timeout', %s, true)",
                    [f"{settings.LEASE_SECONDS}s"],
                )
        if not self._row().update(heartbeat_at=timezone.now(), **fields):
            raise LeaseLostError

    def finish(self, status: Job.Status, **fields: Any) -> None:
        self.update(status=status, finished_at=timezone.now(), **fields)

    def fail(self, cause: str) -> None:
        self.finish(Job.Status.FAILED, error=cause)

    def release(self, **fields: Any) -> None:
        """Puts the job back in the queue, no nearer to failing."""
        queue.requeue(self._row(), **fields)

    def record_death(self) -> None:
        queue.record_deaths(self._row())

    def cluster_id(self) -> UUID | None:
        return self._row().values_list(self.model.CLUSTER, flat=True).first()

    def _row(self) -> QuerySet[Job]:
        """Empty once the lease is lost."""
        running = self.model.with_status(Job.Status.RUNNING)
        return running.filter(pk=self.job_id, claims=self.number)


def execute(lease: Lease) -> None:
    """Does the job's work in this process, and records a failure with its cause."""
    with suppress(LeaseLostError):
        try:
            require_room()
            lease.model.import_work()(lease)
        except LeaseLostError:
            raise
        except Exception as error:
            _end_after(error, lease)


def _end_after(error: Exception, lease: Lease) -> None:
    """Raises LeaseLostError, and so logs nothing, if the job was deleted from under its work."""
    full_disk = full_disk_behind(error)
    if full_disk:
        _fail_for_lack_of_room(lease, full_disk)
    elif gave_way(error):
        lease.release()
    elif isinstance(error, InterfaceError | OperationalError):
        raise error  # A database that went away is no fault of the job's, which is tried again.
    elif isinstance(error, InputError | UnknownFormatError):
        lease.fail(str(error))
    elif isinstance(error, MemoryError):
        lease.fail("It needed more memory than its worker has.")
    else:
        name = type(error).__name__
        lease.fail(f"schedviz failed with {name}. The worker's log has the details.")
        logger.error("%s %s failed", lease.model.__name__, lease.job_id, exc_info=error)


def _fail_for_lack_of_room(lease: Lease, cause: str) -> None:
    logger.warning("%s %s failed: %s", lease.model.__name__, lease.job_id, cause)
    reserve.allow_small_writes()
    with suppress(OperationalError):  # With no room even for this, it starts over once there is.
        lease.fail(cause)
