"""Decides what a webhook is told of stuck workloads, and of data that is stale.

Workloads are judged by the time at which the cluster was last checked, and not by the clock. So while
the data is stale, nothing becomes an incident, and no incident ends. The caller holds the
webhook's lock, so that a message and the note that it was told are stored together, and once.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from typing import TypeVar

from django.utils import timezone

from schedviz.analysis.stuck.stops import Stage
from schedviz.live.alerts import messages, outbox
from schedviz.live.models import Incident, StuckWorkload, Webhook

T = TypeVar("T")

CLEAR_FOR = timedelta(minutes=1)  # Sooner, a workload that comes and goes would be told each time.
NEAR = timedelta(seconds=30)
LONGEST_HOLD = timedelta(minutes=2)
LEAST_STALE = timedelta(minutes=5)


def tell_recoveries(webhook: Webhook, stuck: list[StuckWorkload], checked_at: datetime) -> None:
    told = {_key(each): each for each in webhook.incidents.all()}
    stuck_keys = set(map(_key, stuck))
    for key, incident in told.items():
        clear_since = None if key in stuck_keys else incident.clear_since or checked_at
        if clear_since != incident.clear_since:
            incident.clear_since = clear_since
            incident.save(update_fields=["clear_since"])

    ends = {each: each.clear_since + CLEAR_FOR for each in told.values() if each.clear_since}
    if over := gathered(ends, checked_at):
        outbox.queue(webhook, messages.recovered(webhook, over, len(told) - len(ends)))
        for incident in over:
            incident.delete()


def tell_new(webhook: Webhook, stuck: list[StuckWorkload], checked_at: datetime) -> None:
    assert webhook.stuck_minutes is not None
    told = set(map(_key, webhook.incidents.all()))
    patience = timedelta(minutes=webhook.stuck_minutes)
    untold = (each for each in stuck if _key(each) not in told and _counts_for(webhook, each))
    if new := gathered({each: each.since + patience for each in untold}, checked_at):
        outbox.queue(webhook, messages.stuck(webhook, new, checked_at))
        Incident.objects.bulk_create(
            Incident(
                webhook=webhook, kind=e.kind, namespace=e.namespace, name=e.name, since=e.since
            )
            for e in new
        )


def gathered(due_at: Mapping[T, datetime], now: datetime) -> list[T]:
    """Those that are due. None, for a while, if another is about to be: a storm is one message."""
    due = [each for each, time in due_at.items() if time <= now]
    is_more_coming = any(now < time <= now + NEAR for time in due_at.values())
    if is_more_coming and now - min(due_at.values()) < LONGEST_HOLD:
        return []
    return due


def check_staleness(webhook: Webhook, checked_at: datetime) -> None:
    """Says when silence no longer means that all is well."""
    assert webhook.stuck_minutes is not None
    patience = max(LEAST_STALE, timedelta(minutes=webhook.stuck_minutes))
    is_stale = timezone.now() - checked_at > patience
    # How often a CronJob sends its dumps is not known.
    if is_stale and not webhook.stale_since and webhook.live.stream:
        outbox.queue(webhook, messages.stale(webhook, checked_at))
        webhook.stale_since = checked_at
        webhook.save(update_fields=["stale_since"])
    elif webhook.stale_since and not is_stale and checked_at > webhook.stale_since:
        outbox.queue(webhook, messages.current(webhook, webhook.stale_since))
        webhook.stale_since = None
        webhook.save(update_fields=["stale_since"])


def _counts_for(webhook: Webhook, workload: StuckWorkload) -> bool:
    if workload.stage == Stage.CONTAINER and not webhook.containers:
        return False
    return any(fnmatchcase(workload.namespace, each) for each in webhook.namespaces or ["*"])


def _key(workload: StuckWorkload | Incident) -> tuple[str, str, str]:
    return workload.kind, workload.namespace, workload.name
