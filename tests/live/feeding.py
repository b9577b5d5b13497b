"""Feeds a live cluster's history as a watcher would, and follows it in the test's process."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from schedviz.inputs.live.batches import Batch, SentDelta, SentGap
from schedviz.inputs.live.deltas import delta_key
from schedviz.live.follower import Follower
from schedviz.live.ingest import add_batch, add_dump
from schedviz.live.live_clusters import ensure_live_cluster
from schedviz.live.models import Cursor
from tests.builders import bundle_of, observed


class Feed:
    """A live cluster, with a clock of its own that starts `ago` seconds back.

    Objects are dicts from `tests.builders`. Each batch moves the clock on by `after` seconds.
    """

    def __init__(self, member, name="prod", *objects, bundle=None, ago=3600):
        self.live, _ = ensure_live_cluster(member.team, name)
        self.time = timezone.now().replace(microsecond=0) - timedelta(seconds=ago)
        self._follower = None
        if objects or bundle:
            self.dump(*objects, bundle=bundle, after=0)

    def dump(self, *objects, bundle=None, after=1, watch=True):
        self.time += timedelta(seconds=after)
        bundle = bundle or bundle_of(*map(_as_observed, objects))
        self.live = add_dump(self.live, bundle, watch, self.time)
        return self.time

    def put(self, *objects, after=1):
        self.time += timedelta(seconds=after)
        return self.send([SentDelta(self.time, o["kind"], "", _as_observed(o)) for o in objects])

    def delete(self, *objects, after=1):
        self.time += timedelta(seconds=after)
        found = (each.object for each in bundle_of(*map(_as_observed, objects)).entries)
        return self.send([SentDelta(self.time, each.kind, delta_key(each)) for each in found])

    def wait(self, seconds):
        """Nothing changes, and the watcher says so."""
        self.time += timedelta(seconds=seconds)
        return self.send([])

    def catch_up(self):
        """Waits until now, so that the cluster is not stale."""
        return self.wait(max(0, (timezone.now() - self.time).total_seconds()))

    def lose_sight(self, seconds, cause="The API server could not be reached."):
        start = self.time
        self.time += timedelta(seconds=seconds)
        return self.send([], [SentGap(start, self.time, cause)])

    def send(self, deltas, gaps=()):
        batch = Batch(
            stream=self.live.stream,
            sequence=self.live.sequence + 1,
            observed_at=self.time,
            deltas=deltas,
            gaps=list(gaps),
        )
        self.live = add_batch(self.live, batch)
        return self.time

    def follow(self, restart=False):
        """Lets the follower catch up. `restart` makes it again from what was saved."""
        if restart or not self._follower:
            holder = uuid4()
            Cursor.objects.filter(live=self.live).update(holder=holder)
            self._follower = Follower(type(self.live).objects.get(pk=self.live.pk), holder)
        self._follower.take_round()
        while self._follower.is_behind:
            self._follower.take_round()
        self.live.refresh_from_db()
        assert not Cursor.objects.get(live=self.live).failed_at, "a tracker failed: see the log"


def _as_observed(document):
    is_dated = "creationTimestamp" in document.get("metadata", {"creationTimestamp": ""})
    return document if is_dated else observed(document)
