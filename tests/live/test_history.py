"""Every moment of a history is what the cluster was, whatever upkeep has done to its rows."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from schedviz.kube.pods import Pod
from schedviz.live import history, upkeep
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import Gap, LiveCluster
from tests.builders import node, pod
from tests.live.feeding import Feed

DAY = 24 * 3600


@pytest.fixture
def eager_upkeep(monkeypatch):
    monkeypatch.setattr(upkeep, "UPKEEP_SECONDS", 0)
    monkeypatch.setattr(upkeep, "FEWEST_BETWEEN_KEYFRAMES", 9)
    monkeypatch.setattr(upkeep, "MERGED_DELTAS", 6)
    monkeypatch.setattr("schedviz.live.follower.TRACKERS", [upkeep.Upkeep])


def seats(moment):
    return {each.name: each.spec.node_name for each in moment.of(Pod)}


def churn(feed, seed, rounds, after=1):
    """Writes and deletes pods at random. Returns what the pods were at each time."""
    chance = random.Random(seed)
    pods = {}
    truth = {feed.time: {}}
    for _ in range(rounds):
        draw = chance.random()
        if draw < 0.3 and pods:
            name = chance.choice(sorted(pods))
            del pods[name]
            feed.delete(pod(name), after=after)
        elif draw < 0.35:
            pods = dict(list(pods.items())[1:])
            feed.dump(node("a"), *(pod(name, on=on) for name, on in pods.items()), after=after)
        else:
            written = {f"p{chance.randrange(8)}": chance.choice(["", "a"]) for _ in range(2)}
            pods |= written
            feed.put(*(pod(name, on=on) for name, on in written.items()), after=after)
        truth[feed.time] = dict(pods)
        if chance.random() < 0.25:
            feed.follow(restart=chance.random() < 0.3)
    feed.follow()
    return truth


@pytest.mark.parametrize("seed", range(2))
def test_each_moment_is_what_was_sent_by_then(member, eager_upkeep, seed):
    feed = Feed(member, "prod", node("a"))
    truth = churn(feed, seed, 50)
    live = feed.live
    assert live.keyframes.filter(is_dump=False).count() >= 2
    assert live.segments.count() < 25
    for time, pods in truth.items():
        assert seats(history.moment_at(live, time)) == pods
        assert seats(history.moment_at(live, time + timedelta(seconds=0.9))) == pods


def test_a_moment_can_lie_between_two_deltas_of_one_batch(member):
    feed = Feed(member, "prod", node("a"))
    feed.put(pod("first"), pod("second"))
    assert seats(history.moment_after(feed.live, 2)) == {"first": ""}


def test_a_clock_that_steps_back_keeps_the_order(member):
    feed = Feed(member, "prod", node("a"))
    later = feed.put(pod("web"), after=10)
    feed.put(pod("web", on="a"), after=-5)
    assert seats(history.moment_at(feed.live, later - timedelta(seconds=1))) == {}
    assert seats(history.moment_at(feed.live, later)) == {"web": "a"}


def test_retention_in_days_keeps_at_least_that_long(member, eager_upkeep):
    feed = Feed(member, "prod", node("a"), ago=10 * DAY)
    LiveCluster.objects.update(retention_days=3)
    first = feed.time
    feed.lose_sight(60)
    truth = churn(feed, 0, 39, after=DAY // 4)
    live = feed.live
    wanted = timezone.now() - timedelta(days=3)
    assert wanted - timedelta(days=3) < live.starts_at <= wanted
    assert not Gap.objects.filter(end__lt=live.starts_at)
    assert not live.segments.filter(starts_at__lt=live.starts_at)
    with pytest.raises(NoSuchMoment, match="The history of prod starts at 20"):
        history.moment_at(live, first)
    kept = {time: pods for time, pods in truth.items() if time >= live.starts_at}
    assert {time: seats(history.moment_at(live, time)) for time in kept} == kept


def test_retention_in_bytes_drops_the_oldest(member, eager_upkeep):
    feed = Feed(member, "prod", node("a"))
    LiveCluster.objects.update(retention_bytes=3000)
    first = feed.time
    truth = churn(feed, 1, 50)
    assert feed.live.starts_at > first
    assert 1500 < history.stored_bytes(feed.live) <= 3000
    assert seats(history.moment_at(feed.live)) == truth[feed.time]


def test_the_last_that_was_known_outlasts_any_retention(member, eager_upkeep):
    feed = Feed(member, "prod", node("a"), ago=100 * DAY)
    LiveCluster.objects.update(retention_days=1, retention_bytes=1)
    feed.put(pod("web"))
    feed.follow()
    assert (feed.live.keyframes.count(), feed.live.segments.count()) == (1, 0)
    assert seats(history.moment_at(feed.live)) == {"web": ""}


def test_the_time_between_two_watchers_is_a_gap(member):
    feed = Feed(member, "prod", node("a"))
    last_seen = feed.wait(5)
    back = feed.dump(node("a"), after=60)
    feed.catch_up()
    gap = history.gap_at(feed.live, last_seen + timedelta(seconds=30))
    assert (gap.start, gap.end) == (last_seen, back)
    assert not history.gap_at(feed.live, last_seen)
    assert not history.gap_at(feed.live, back)
    assert not history.gap_at(feed.live)


def test_silence_is_a_gap_that_has_not_ended(member):
    feed = Feed(member, "prod", node("a"))
    LiveCluster.objects.update(heard_at=feed.time)
    feed.live.refresh_from_db()
    gap = history.gap_at(feed.live)
    assert (gap.start, gap.cause) == (feed.time, "The watcher has not been heard from since.")


def test_a_watcher_whose_clock_was_ahead_is_missed_as_soon_as_any(member):
    feed = Feed(member, "prod", node("a"), ago=-240)
    assert not history.gap_at(feed.live)
    LiveCluster.objects.update(heard_at=timezone.now() - timedelta(seconds=20))
    feed.live.refresh_from_db()
    assert history.gap_at(feed.live).cause == "The watcher has not been heard from since."
