"""The reaper, which recovers the jobs whose worker has died or whose message was lost."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import Error, connection
from django.dispatch import Signal
from django.utils import timezone

from schedviz.jobs import queue
from schedviz.jobs.models import Job, job_models
from schedviz.storage.disks import tend_reserve

# Sent after each round, for apps that have something of their own to try again.
reaped = Signal()

logger = logging.getLogger(__name__)


def reap() -> None:
    """One round: takes back the jobs whose lease has expired, and sends all that are due."""
    long_ago = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS)
    for model in job_models():
        expired = model.with_status(Job.Status.RUNNING).filter(heartbeat_at__lt=long_ago)
        queue.record_deaths(expired)
    queue.send_due()
    reaped.send(Job)


def keep_reaping(stop: threading.Event, after_each: Callable[[], None] = lambda: None) -> None:
    while not stop.is_set():
        try:
            tend_reserve()
            reap()
            after_each()
        except Error as error:
            logger.warning("The reaper failed, and will try again: %s", error)
        finally:
            connection.close()
        stop.wait(settings.REAP_SECONDS)


def requeue_unfinished(worker_died: bool = False) -> None:
    """For when no worker can still be at work, so that nothing need wait for a lease to expire."""
    for model in job_models():
        if worker_died:
            queue.record_deaths(model.with_status(Job.Status.RUNNING))
        queue.requeue(model.with_status(*Job.ACTIVE))
