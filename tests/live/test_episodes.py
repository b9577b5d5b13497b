"""Episodes as they are stored, searched, summed and shown."""

from datetime import timedelta

import pytest
from django.utils.html import escape

from schedviz.live import upkeep
from schedviz.live.episodes.timeline import Timeline
from schedviz.live.models import Episode, EpisodeCause, EpisodePod, LiveCluster
from tests.builders import node, pod, workload
from tests.live.feeding import Feed
from tests.live.waits import NO_CPU, bound, created, refused, replica, with_spec

HOG = pod("hog", 4, on="a")
WEB = [replica("web-1"), replica("web-2")]
BIG = pod("batch/big", 64)
ROUTES = "/api/v1/live/prod/"


def incident(member, restart=False):
    """Two replicas lack cpu from 10 s, meet a cordon at 70 s, and get a node at 100 s and 110 s."""
    feed = Feed(member, "prod", node("a"), HOG)
    feed.start = feed.time
    for step in (
        lambda: feed.put(*map(refused, WEB), after=10),
        lambda: feed.put(node("a", unschedulable=True), after=60),
        lambda: feed.put(node("b"), after=29),
        lambda: feed.put(bound(WEB[0], "b"), refused(BIG)),
        lambda: feed.put(bound(WEB[1], "b"), after=10),
        lambda: feed.wait(10),
    ):
        step()
        if restart:
            feed.follow(restart=True)
    feed.follow()
    return feed


def time_of(feed, seconds):
    return (feed.start + timedelta(seconds=seconds)).isoformat().replace("+00:00", "Z")


def sums(api, **query):
    found = api.get(f"{ROUTES}causes/", query).json()["causes"]
    return {each["cause"]: each["podSeconds"] for each in found}


@pytest.mark.parametrize("restart", [False, True])
def test_an_episode_is_the_same_however_often_the_follower_restarts(member, api, restart):
    feed = incident(member, restart)
    big, web = api.get(f"{ROUTES}episodes/").json()["results"]
    assert (big["workload"], big["endedAt"], big["seconds"]) == ("Pod batch/big", None, 20)
    assert (web["workload"], web["seconds"], web["podCount"]) == ("Deployment default/web", 100, 2)
    assert [(e["cause"], e["beganAt"], e["endedAt"], e["mostPods"]) for e in web["causes"]] == [
        ("Too little cpu", time_of(feed, 10), time_of(feed, 70), 2),
        ("Cordon", time_of(feed, 70), time_of(feed, 110), 2),
    ]
    assert web["causes"][0]["quotes"][0]["text"] == NO_CPU
    assert web["ending"] == {
        "kind": "NodeJoined",
        "text": "Node b joined.",
        "object": "Node b",
        "changedAt": time_of(feed, 99),
    }
    assert api.get(f"{ROUTES}episodes/{web['id']}/").json() == web
    pods = api.get(f"{ROUTES}episodes/{web['id']}/pods/").json()["results"]
    assert [(e["name"], e["node"], e["endedAt"], e["ending"]) for e in pods] == [
        ("web-1", "b", time_of(feed, 100), web["ending"]),
        ("web-2", "b", time_of(feed, 110), web["ending"]),
    ]
    assert sums(api) == {"Too little cpu": 120, "Cordon": 70, "Too large (cpu)": 20}


def test_filters_and_windows(member, api):
    feed = incident(member)

    def names(**query):
        return [each["name"] for each in api.get(f"{ROUTES}episodes/", query).json()["results"]]

    for written in ("web", "default/web", "deploy/web", "Deployment default/web"):
        assert names(workload=written) == ["web"]
    assert names(workload="batch/web") == names(pod="batch/web-1") == names(pod="") == []
    assert names(namespace="batch") == names(open="true") == names(q="BAT") == ["big"]
    assert names(cause="cordon") == names(q="default web-2") == names(open="false") == ["web"]
    assert names(since=time_of(feed, 111)) == ["big"]
    assert names(cause="Cordon", until=time_of(feed, 60)) == []
    assert names(pod="web-1", since=time_of(feed, 105)) == []

    then = dict.fromkeys(("since", "until"), time_of(feed, 80))
    [found] = api.get(f"{ROUTES}episodes/", then | {"pod": "default/web-1"}).json()["results"]
    assert (found["cause"], found["pod"]["endedAt"]) == ("Cordon", time_of(feed, 100))
    window = {"since": time_of(feed, 60), "until": time_of(feed, 105)}
    assert sums(api, **window) == {"Cordon": 65, "Too little cpu": 20, "Too large (cpu)": 5}
    assert sums(api, namespace="batch") == {"Too large (cpu)": 20}
    assert sums(api, since=time_of(feed, 500)) == {}
    for route in ("episodes/", "causes/"):
        for query in ({"worklod": "web"}, {"since": "03:00"}, {"open": "perhaps"}):
            assert api.get(ROUTES + route, query).status_code == 400
    assert api.get(f"{ROUTES}episodes/{10**30}/").status_code == 404


def test_the_pages_tell_the_cause_and_the_change_and_link_to_their_moments(member, browser):
    feed = incident(member)
    episodes = f"/live/{feed.live.pk}/episodes/"
    listing = browser.get(episodes).text
    assert listing.index("Too little cpu") < listing.index("Cordon") < listing.index("batch/big")
    assert "Node b joined." in listing
    then = browser.get(episodes, {"at": time_of(feed, 80)}).text
    assert "is cordoned" in then
    assert "batch/big" not in then
    assert "is not a time" in browser.get(episodes, {"since": "teatime"}).text
    assert "<b>" not in browser.get(episodes, {"cause": "<b>", "q": "<b>"}).text

    page = browser.get(Episode.objects.get(name="web").get_absolute_url())
    assert escape(NO_CPU) in page.text
    assert "2 pods got b by" in page.text
    assert f'href="/live/{feed.live.pk}/?at={time_of(feed, 99)}"' in page.text
    answer = f"/live/{feed.live.pk}/pods/default/web-1/?at={time_of(feed, 10)}"
    assert f'href="{answer}"' in page.text
    assert "less than 2 cpu free" in browser.get(answer, follow=True).text


def test_a_wait_that_ends_in_a_gap_says_so_and_the_gap_is_told_with_the_sums(member, api, browser):
    feed = Feed(member, "prod", node("a"), HOG)
    began = feed.put(refused(WEB[0]))
    feed.wait(9)
    ended = feed.time + timedelta(seconds=20)
    feed.dump(node("a"), HOG, created(node("b"), ended), bound(WEB[0], "b", ended), after=60)
    feed.follow()
    episode = Episode.objects.get()
    assert (episode.began_at, episode.ended_at, episode.ending) == (began, ended, "InGap")
    assert api.get(f"{ROUTES}causes/").json()["unseenSeconds"] == 60
    assert "<h3>Gap " in browser.get(episode.get_absolute_url()).text


def test_a_wait_with_no_pod_outlasts_a_restart(member, api):
    job = workload("Job", "train", suspend=True, parallelism=3)
    feed = Feed(member, "prod", node("a"), job)
    feed.follow()
    feed.put(with_spec(job, suspend=False), after=30)
    feed.wait(30)
    feed.follow(restart=True)
    assert EpisodePod.objects.get().name == ""
    assert sums(api)["Suspended or queued"] == 90


def test_an_endless_episode_loses_what_the_history_has_lost(member):
    feed = Feed(member, "prod", node("a"), HOG, *map(refused, WEB))
    feed.put(node("a", unschedulable=True))
    feed.delete(WEB[0], after=5)
    feed.wait(5)
    feed.follow()
    assert (EpisodeCause.objects.count(), EpisodePod.objects.count()) == (2, 2)
    LiveCluster.objects.update(starts_at=feed.time)
    feed.follow()
    assert (EpisodeCause.objects.get().cause, EpisodePod.objects.get().name) == ("Cordon", "web-2")


def test_a_timeline_folds_runs_of_like_endings_and_of_gaps(member):
    others = [pod(f"job-{number}", 1, on="a") for number in range(6)]
    waiting = [replica(f"web-{number}", 1) for number in range(6)]
    objects = [node("a", 6), *others, *map(refused, waiting)]
    feed = Feed(member, "prod", *objects)
    feed.dump(*objects, after=60)
    feed.dump(*objects, after=60)
    for leaving, placed in zip(others, waiting, strict=True):
        feed.delete(leaving)
        feed.put(bound(placed, "a"), after=0)
    feed.follow()
    _, gaps, *endings = Timeline(Episode.objects.get()).entries
    assert (gaps.number, gaps.gap.end - gaps.gap.start) == (2, timedelta(minutes=2))
    assert [(each.ended.text, each.ended.pods) for each in endings] == [
        *((f"Pod default/job-{number} left a.", 1) for number in range(3)),
        ("", 3),
    ]


def test_an_empty_list_is_no_all_clear_while_the_follower_is_not_running(member, browser):
    feed = Feed(member, "prod", node("a"), refused(BIG))
    page = browser.get(f"{feed.live.get_absolute_url()}episodes/").text
    assert "No wait has been seen" in page
    assert "follower is not running" in page


def test_the_follower_starts_again_however_little_retention_has_left(member, monkeypatch):
    monkeypatch.setattr(upkeep, "UPKEEP_SECONDS", 0)
    monkeypatch.setattr(LiveCluster._meta.get_field("retention_bytes"), "get_default", lambda: 1)
    live = incident(member, restart=True).live
    assert (live.keyframes.get().position, live.segments.count()) == (live.position, 0)
    assert [(each.name, each.ending) for each in live.episodes.order_by("name")] == [
        ("big", ""),
        ("web", "Unknown"),
    ]
