"""The round of checks that follows each of the reaper's. It reads stored rows, and calls no URL."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import InterfaceError, OperationalError, transaction

from schedviz.accounts.deletions import lost_a_race
from schedviz.accounts.models import Team
from schedviz.live.alerts import incidents, outbox, sweeps
from schedviz.live.models import DailySweep, LatestOverview, LiveCluster
from schedviz.storage.disks import full_disk_behind

logger = logging.getLogger(__name__)


def check_alerts(**_: Any) -> None:
    for sweep in DailySweep.objects.filter(concluded_at=None).select_related("live__team"):
        with _surviving(sweep, sweep.live.team):
            sweeps.conclude(sweep)
    listened_to = LiveCluster.objects.filter(webhooks__is_paused=False).distinct()
    for live in listened_to.select_related("team"):
        with _surviving(live, live.team):
            _check_stuck(live)
            sweeps.start_if_due(live)
    outbox.call_worker_if_due()


@transaction.atomic
def _check_stuck(live: LiveCluster) -> None:
    listeners = live.webhooks.filter(is_paused=False).exclude(stuck_minutes=None)
    webhooks = list(listeners.select_for_update().order_by("created_at"))
    # Before the rows, which may then be newer than this time, and never older.
    overview = LatestOverview.objects.filter(live=live).values_list("checked_at", "problem").first()
    checked_at, problem = overview or (None, "")
    if not webhooks or not checked_at:
        return
    stuck = list(live.stuck_workloads.filter(until=None).order_by("since", "pk"))
    for webhook in webhooks:
        incidents.check_staleness(webhook, checked_at)
        # With no whole run, Pending pods are still known, but not that a workload is well.
        if not problem:
            incidents.tell_recoveries(webhook, stuck, checked_at)
        incidents.tell_new(webhook, stuck, checked_at)


@contextmanager
def _surviving(subject: object, team: Team) -> Iterator[None]:
    """A fault in one cluster's alerts must stop neither the others' nor the reaper."""
    try:
        yield
    except (InterfaceError, OperationalError):
        raise  # The database has gone away.
    except Exception as error:
        if not lost_a_race(error, team) and not full_disk_behind(error):
            logger.exception("Alerts could not be checked for %s", subject)
