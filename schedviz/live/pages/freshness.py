"""How far what is stored of a live cluster's present can be trusted."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from schedviz.live import history
from schedviz.live.models import Cursor, LiveCluster
from schedviz.live.models.live_cluster import STALE_AFTER

_FAILURE_IS_NEWS = timedelta(hours=1)


class Freshness(NamedTuple):
    """A badge, the time up to which the follower's results hold, and why that is not now."""

    title: str
    tone: str
    time: datetime | None = None
    why: str = ""
    is_behind: bool = False  # The history has later moments than the follower has read.
    failed_at: datetime | None = None  # When the follower last failed on something, if lately.

    @property
    def is_live(self) -> bool:
        return self.tone == "good"

    @property
    def age(self) -> timedelta | None:
        return timezone.now() - self.time if self.time else None


def freshness_of(live: LiveCluster) -> Freshness:
    cursor = live.cursor
    failed_at = cursor.failed_at
    is_news = failed_at and timezone.now() - failed_at < _FAILURE_IS_NEWS
    return _of(live, cursor)._replace(failed_at=failed_at if is_news else None)


def _of(live: LiveCluster, cursor: Cursor) -> Freshness:
    if not live.observed_at:
        return Freshness("Waiting", "warn", why="Nothing has been sent to it yet.")
    time = cursor.time if cursor.position else None
    is_unread = cursor.position < live.position
    if not cursor.is_followed and (is_unread or not live.is_stale):
        why = (
            "The server's follower is not running, so nothing is worked out from what arrives. "
            "The history is still kept. An operator starts it with `django-admin follow`."
        )
        return Freshness("Not followed", "bad", time, why, is_behind=True)
    if not time or (is_unread and live.observed_at - time > STALE_AFTER):
        why = "The server's follower has yet to read the latest changes."
        return Freshness("Catching up", "warn", time, why, is_behind=True)
    if not live.stream:
        why = "It gets dumps and has no watcher, so it is not seen between them."
        return Freshness("From dumps", "info", time, why)
    gap = history.gap_at(live)
    if gap:
        return Freshness("Stale", "bad", time, gap.cause)
    return Freshness("Live", "good", time)
