"""Trackers hear of each position once and in order, whichever follower has the lease."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from schedviz.jobs.leases import LeaseLostError
from schedviz.kube.pods import Pod
from schedviz.live import follower
from schedviz.live.following import Followers
from schedviz.live.live_clusters import delete_live_cluster
from schedviz.live.models import Cursor, LiveCluster
from schedviz.live.tracker import Tracker
from schedviz.live.upkeep import Upkeep
from tests.builders import node, pod
from tests.live.feeding import Feed


@pytest.fixture
def saved(monkeypatch):
    """What a tracker has heard of and saved."""
    saved = []

    class Listener(Tracker):
        def __init__(self, live, state):
            super().__init__(live, state)
            if state.moment.get(Pod, "default/unloadable"):
                raise KeyError("unloadable")
            self.heard = []

        def after(self, delta, old):
            if delta.key == "default/odd":
                raise KeyError(delta.key)
            self.heard.append(delta.key)

        def gap(self, gap):
            self.heard.append("gap")

        def relisted(self, differences, after_gap):
            self.heard.append([(new or old).name for old, new in differences])

        def save(self):
            if "default/fatal" in self.heard and "failed" not in saved:
                saved.append("failed")
                raise OperationalError
            if "default/refused" in self.heard:
                Cursor.objects.update(position=-1)
            saved.extend(self.heard)
            self.heard = []

    monkeypatch.setattr("schedviz.live.follower.TRACKERS", [Listener])
    return saved


def test_restarts_double_and_lose_nothing(member, saved):
    feed = Feed(member, "prod", node("a"))
    feed.put(pod("one"))
    feed.lose_sight(5)
    feed.follow()
    feed.put(pod("two"))
    feed.dump(node("a"), node("b"), pod("two"))
    feed.put(pod("three"))
    feed.follow(restart=True)
    feed.follow(restart=True)
    assert saved == [
        ["a"],
        "default/one",
        "gap",
        "default/two",
        "gap",
        ["b", "one"],
        "default/three",
    ]


def test_a_round_that_is_not_saved_is_taken_again(member, saved):
    feed = Feed(member, "prod", node("a"))
    feed.put(pod("fatal"))
    followers = Followers()
    with pytest.raises(OperationalError):
        followers.take_turns()
    assert Cursor.objects.get().position == 0
    followers.release()
    Followers().take_turns()
    assert saved == ["failed", ["a"], "default/fatal"]


def test_a_trackers_fault_is_recorded_and_stops_nothing(member, saved, caplog):
    feed = Feed(member, "prod", node("a"))
    feed.put(pod("odd"), pod("next"))
    Followers().take_turns()
    assert saved == [["a"], "default/next"]
    assert Cursor.objects.get().failed_at
    assert "Listener failed on prod" in caplog.text


def test_a_row_that_the_database_refuses_stops_neither_this_cluster_nor_another(member, saved):
    refused, other = Feed(member, "refused", node("a")), Feed(member, "other", node("a"))
    followers = Followers()
    followers.take_turns()
    refused.put(pod("refused"))
    other.put(pod("one"))
    followers.take_turns()
    assert Cursor.objects.get(live=refused.live).failed_at
    refused.put(pod("two"))
    followers.take_turns()
    assert saved[2:] == ["default/one", "default/two"]


def test_a_tracker_that_cannot_be_made_holds_up_no_other_and_is_tried_again(
    member, saved, monkeypatch
):
    monkeypatch.setattr(follower, "TRACKERS", [*follower.TRACKERS, Upkeep])
    monkeypatch.setattr(follower, "_REMAKE_SECONDS", 0)
    feed = Feed(member, "prod", node("a"), pod("unloadable"))
    first, restarted = Followers(), Followers()
    first.take_turns()
    first.release()
    feed.delete(pod("unloadable"))
    restarted.take_turns()
    assert Cursor.objects.get().failed_at
    assert (Cursor.objects.get().position, LiveCluster.objects.get().pod_count) == (2, 0)
    feed.put(pod("one"))
    restarted.take_turns()
    assert saved[1:] == ["default/one"]


def test_another_follower_takes_over_only_once_the_lease_has_expired(member, saved):
    feed = Feed(member, "prod", node("a"))
    first, second = Followers(), Followers()
    first.take_turns()
    feed.put(pod("one"))
    second.take_turns()
    assert saved == [["a"]]
    Cursor.objects.update(heartbeat_at=timezone.now() - timedelta(minutes=5))
    second.take_turns()
    first.take_turns()
    assert saved == [["a"], "default/one"]


def test_a_follower_that_lost_its_lease_saves_nothing(member, saved):
    feed = Feed(member, "prod", node("a"))
    feed.follow()
    feed.put(pod("one"))
    Cursor.objects.update(holder=None)
    with pytest.raises(LeaseLostError):
        feed.follow()
    assert saved == [["a"]]


def test_one_cluster_being_deleted_does_not_stop_the_others(member, saved):
    gone, staying = Feed(member, "gone", node("a")), Feed(member, "staying", node("a"))
    followers = Followers()
    followers.take_turns()
    delete_live_cluster(gone.live)
    staying.put(pod("one"))
    followers.take_turns()
    assert saved[2:] == ["default/one"]
