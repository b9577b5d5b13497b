"""The follower's process, which takes a lease on each live cluster that has no other."""

import logging
import threading
import time
import uuid
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import Error, connection
from django.db.models import Q
from django.utils import timezone

from schedviz.jobs.leases import LeaseLostError
from schedviz.live.follower import OUTAGES, Follower
from schedviz.live.models import Cursor, LiveCluster

_POLL_SECONDS = 0.2
_IDLE_ROUND_SECONDS = 2
_RETRY_SECONDS = 5

logger = logging.getLogger(__name__)


class Followers:
    """The followers of one process, which take turns."""

    def __init__(self) -> None:
        self._holder = uuid.uuid4()
        self._followers: dict[UUID, Follower] = {}
        self._due_at: dict[UUID, float] = {}

    def take_turns(self) -> bool:
        """Gives a round to each cluster that has news or is due. Returns whether any is behind."""
        long_ago = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS)
        is_free = Q(holder=None) | Q(heartbeat_at__lt=long_ago)
        cursors = Cursor.objects.filter(Q(holder=self._holder) | is_free, live__position__gt=0)
        rows = list(cursors.values_list("live", "holder", "live__heard_at"))
        for id in self._followers.keys() - {row[0] for row in rows}:
            del self._followers[id]
        for id, holder, heard_at in rows:
            if holder != self._holder:
                self._followers.pop(id, None)
                free = Cursor.objects.filter(is_free, live=id)
                if not free.update(holder=self._holder, heartbeat_at=timezone.now()):
                    continue
            follower = self._followers.get(id)
            has_news = follower and (follower.is_behind or follower.live.heard_at != heard_at)
            if has_news or time.monotonic() >= self._due_at.get(id, 0):
                self._take_round(id)
        return any(each.is_behind for each in self._followers.values())

    def release(self) -> None:
        Cursor.objects.filter(holder=self._holder).update(holder=None)

    def _take_round(self, id: UUID) -> None:
        follower = self._followers.pop(id, None)  # It is kept only if its round is saved.
        self._due_at[id] = time.monotonic() + _RETRY_SECONDS
        try:
            follower = follower or Follower(LiveCluster.objects.get(pk=id), self._holder)
            follower.take_round()
        except (LeaseLostError, ObjectDoesNotExist):
            return
        except OUTAGES:
            raise
        except Exception:
            if Cursor.objects.filter(live=id).update(
                failed_at=timezone.now()
            ):  # Or it was deleted.
                logger.exception("Live cluster %s cannot be followed, and will be tried again", id)
            return
        self._followers[id] = follower
        self._due_at[id] = time.monotonic() + _IDLE_ROUND_SECONDS


def free_all_leases() -> None:
    """For when no follower can still be at work, so that none need wait for a lease to expire."""
    Cursor.objects.update(holder=None)


def keep_following(stop: threading.Event, after_each: Callable[[], None] = lambda: None) -> None:
    followers = Followers()
    while not stop.is_set():
        try:
            pause = 0 if followers.take_turns() else _POLL_SECONDS
            after_each()
        except Error as error:
            logger.warning("The follower failed, and will try again: %s", error)
            connection.close()
            pause = _RETRY_SECONDS
        stop.wait(pause)
    followers.release()
