"""The pages of live clusters."""

import html
import re
from datetime import timedelta

import pytest
from django.test import Client

from schedviz.live.models import Cursor, LiveCluster
from schedviz.live.overview import allowance, reading
from schedviz.live.pages.addresses import moment_url
from schedviz.live.pages.times import parse_time, rfc3339
from tests.builders import dumped, enabling, node, pod, thing, workload, zoned
from tests.live.feeding import Feed
from tests.live.incidents import bound, over_quota, refused
from tests.web.cast import shown_once

ALL_CLEAR = re.compile("Nothing (is|was) stuck|>Nothing</span>|(is|was) not stuck")
WEB = workload("Deployment", "web")


@pytest.fixture
def calm(member):
    feed = Feed(member, "prod", *zoned("a1", "b1"), *dumped(WEB, "a1"), ago=900)
    feed.follow()
    return feed


@pytest.fixture
def incident(calm):
    """A pod waits for two minutes, until a node joins. Later the cluster is not seen for one."""
    calm.began = calm.put(refused("big", calm.time + timedelta(seconds=60)), after=60)
    calm.follow()
    calm.ended = calm.put(node("c1", cpu=16), bound("big", "c1", cpu="9"), after=120)
    calm.follow()
    calm.unseen = calm.wait(60) + timedelta(seconds=30)
    calm.lose_sight(60)
    return current(calm)


def current(feed):
    feed.catch_up()
    feed.follow()
    return feed


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", response.text)).split())


def followed(browser, response, id):
    link = re.search(f'id="{id}" href="([^"]+)"', response.text)[1]
    return browser.get(response.request["PATH_INFO"] + html.unescape(link))


def says_all_clear(browser, feed):
    url = feed.live.get_absolute_url()
    pages = ("/live/", url, f"{url}workloads/Deployment/default/web/")
    return [bool(ALL_CLEAR.search(browser.get(each).text)) for each in pages]


def test_a_past_moment_says_what_was_stuck_and_for_how_long(browser, incident):
    past = words(browser.get(moment_url(incident.live, incident.began + timedelta(seconds=90))))
    assert "default/big is stuck" in past
    assert "too small for 9 cpu" in past
    assert "1 min 30 s since" in past
    assert "2 nodes 1 pod placed · 1 Pending" in past
    now = words(browser.get(moment_url(incident.live)))
    assert "Nothing is stuck" in now
    assert re.search("Stuck at other times .* default/big .* 2 min from", now)


def test_now_is_read_from_what_the_follower_stored_and_the_past_is_cached(
    browser, incident, monkeypatch
):
    browser.get(moment_url(incident.live, incident.began))
    monkeypatch.setattr(reading, "opened", None)
    assert "data-polls" in browser.get(moment_url(incident.live)).text
    past = browser.get(moment_url(incident.live, incident.began)).text
    assert "default/big is stuck" in past
    assert "data-polls" not in past


def test_the_arrows_step_through_the_changes_and_back_to_now(browser, incident):
    page = browser.get(moment_url(incident.live), {"span": "6h", "fill": "memory"})
    times = []
    for _ in range(3):
        page = followed(browser, page, "earlier")
        times.append(page.context["shown"].at)
    assert times == [incident.unseen + timedelta(seconds=30), incident.ended, incident.began]
    assert followed(browser, page, "peak").context["shown"].at == incident.began
    for _ in range(3):
        page = followed(browser, page, "later")
    assert page.context["shown"].at is None
    assert (page.context["window"].span, page.context["options"].fill) == ("6h", "memory")


def test_a_time_in_a_gap_or_outside_the_history_says_so(browser, incident):
    url = incident.live.get_absolute_url()
    in_a_gap = browser.get(moment_url(incident.live, incident.unseen))
    assert "The cluster was not seen at that time" in in_a_gap.text
    assert not ALL_CLEAR.search(in_a_gap.text)
    [band] = in_a_gap.context["chart"].bands
    assert band.x < in_a_gap.context["window"].x(incident.unseen) < band.x + band.width
    assert "The history of prod starts at" in browser.get(url, {"at": "2d ago"}).text
    assert "is still to come" in browser.get(url, {"at": "8000-01-01"}).text
    for page in (url, f"{url}nodes/a1/", f"{url}compare/"):
        refusal = browser.get(page, {"at": "<b>"})
        assert (refusal.status_code, "<b>" in refusal.text) == (400, False)
        assert "is not a time" in refusal.text


def test_all_clear_is_not_said_of_stale_data_or_without_a_follower(browser, calm):
    assert says_all_clear(browser, calm) == [False] * 3
    assert "Stale" in words(browser.get(moment_url(calm.live)))
    assert says_all_clear(browser, current(calm)) == [True] * 3
    Cursor.objects.update(failed_at=calm.time)
    assert says_all_clear(browser, calm) == [False] * 3
    Cursor.objects.update(failed_at=None, holder=None)
    assert says_all_clear(browser, calm) == [False] * 3
    assert "follower is not running" in words(browser.get(moment_url(calm.live)))


def test_all_clear_is_not_said_over_a_notice(browser, member):
    feed = current(Feed(member, "prod", node("a"), enabling("Unheard"), ago=5))
    assert says_all_clear(browser, feed) == [False] * 3
    assert "Unheard" in browser.get(moment_url(feed.live)).text


def test_all_clear_is_not_said_over_a_run_that_is_overdue(browser, calm, monkeypatch):
    monkeypatch.setattr(allowance.Allowance, "has_some", lambda self: False)
    calm.put(over_quota(workload("Deployment", "api", replicas=1)))
    assert says_all_clear(browser, current(calm)) == [False] * 3
    assert "all else that is stuck, are as of" in words(browser.get(moment_url(calm.live)))


def test_pods_are_only_starting_if_they_are_known_to_have_just_begun(browser, calm):
    began = calm.put(pod("slow", on="a1", status={"phase": "Pending"}))
    assert "slow is not ready" in browser.get(moment_url(calm.live, began)).text
    calm.follow()
    assert "began to start within the last minute" in browser.get(moment_url(calm.live, began)).text
    assert "slow is not ready" in browser.get(moment_url(current(calm).live)).text


def test_dumps_are_points_between_gaps(browser, member):
    feed = Feed(member, "cron", ago=2000)
    for pods in ([], [refused("big", feed.time)], []):
        feed.dump(node("a"), *pods, after=600, watch=False)
    feed.follow()
    page = browser.get(moment_url(feed.live))
    assert "From dumps" in page.text
    assert page.context["chart"].pending.dots.count("M") == 3
    assert "default/big is stuck" in followed(browser, page, "peak").text


def test_a_node_opens_its_pods_at_that_moment(browser, incident):
    url = f"{incident.live.get_absolute_url()}nodes/c1/"
    at = f"?at={rfc3339(incident.ended)}"
    assert f'href="nodes/c1/{at}"' in browser.get(moment_url(incident.live, incident.ended)).text
    assert f"pods/default/big/{at}" in browser.get(url + at).text
    assert "no node of this name" in browser.get(url, {"at": rfc3339(incident.began)}).text


def test_a_workload_that_has_recovered_links_to_when_it_was_stuck(browser, incident):
    url = incident.live.stuck_workloads.get().get_absolute_url()
    assert f'href="?at={rfc3339(incident.began)}"' in browser.get(url).text
    assert "was stuck at Scheduler" in words(browser.get(url, {"at": rfc3339(incident.began)}))


def test_a_frozen_moment_is_listed_and_links_back(browser, incident):
    url = f"{incident.live.get_absolute_url()}frozen/"
    browser.post(url, {"at": rfc3339(incident.began)})
    cluster = incident.live.frozen_moments.get().cluster
    assert cluster.node_count == 2
    assert cluster.get_absolute_url() in browser.get(url).text
    assert moment_url(incident.live, incident.began) in browser.get(cluster.get_absolute_url()).text
    assert "Nothing was frozen" in browser.post(url, {"at": "2d ago"}, follow=True).text


def test_two_moments_are_compared(browser, me, calm):
    before = calm.put(refused("big", calm.time), bound("done", "b1"))
    larger = workload("Deployment", "web", cpu="2")
    taint = {"key": "spot", "effect": "NoSchedule"}
    calm.put(node("a1", labels={"tier": "x"}, taints=[taint]), node("c1", cpu=16))
    calm.put(*dumped(larger, "c1"), bound("big", "c1", cpu="9"), over_quota(workload("Job", "etl")))
    calm.delete(node("b1"), bound("done", "b1"))
    current(calm)
    found = me.get("live/prod/compare/", **{"from": rfc3339(before)})
    assert [(each["name"], bool(each["after"])) for each in found["stuck"]] == [
        ("default/etl", True),
        ("default/big", False),
    ]
    assert [(each["name"], each["change"]) for each in found["nodes"]] == [
        ("b1", "left"),
        ("c1", "joined"),
        ("a1", "changed"),
    ]
    assert found["nodes"][2]["details"] == [
        "Taint spot:NoSchedule was added",
        "Label tier=x was added",
        "Label topology.kubernetes.io/zone=zone-a was removed",
    ]
    fields = ("came", "went", "placed", "moved", "requests")
    assert {each["name"]: [each[name] for name in fields] for each in found["workloads"]} == {
        "default/big": [0, 0, 1, 0, []],
        "default/web": [0, 0, 0, 1, ["cpu 100m → 2"]],
        "default/done": [0, 1, 0, 0, []],
    }
    assert [each["object"] for each in found["others"]] == [
        "Deployment default/web",
        "Job default/etl",
    ]
    swapped = me.get(
        "live/prod/compare/", **{"from": found["after"]["time"], "at": rfc3339(before)}
    )
    assert swapped == found
    page = browser.get(f"{calm.live.get_absolute_url()}compare/", {"from": before}, follow=True)
    assert parse_time(page.wsgi_request.GET["at"]) == calm.time
    assert "1 workload became stuck and 1 workload was freed" in page.text


def test_a_status_alone_is_no_difference(me, calm):
    quota = thing("ResourceQuota", "compute", spec={"hard": {"pods": 9}})
    before = calm.put(quota | {"status": {"used": {"pods": 1}}})
    after = calm.put(quota | {"status": {"used": {"pods": 2}}}, WEB | {"status": {"replicas": 1}})
    found = me.get("live/prod/compare/", **{"from": rfc3339(before), "at": rfc3339(after)})
    assert found["text"] == "No node, pod or spec differs."


def test_adding_one_shows_a_token_that_is_a_watchers(browser, member):
    assert "schedviz watch --name prod --url http://testserver" in browser.get("/live/").text
    fields = {"name": "prod-eu", "retention_days": 3, "retention_bytes": "1.5 GB"}
    made = browser.post("/live/new/", fields)
    live = LiveCluster.objects.get()
    assert (live.retention_days, live.retention_bytes) == (3, 1_500_000_000)
    assert f"{shown_once(made)} schedviz watch --name prod-eu" in made.text
    watcher = Client(headers={"Authorization": f"Bearer {shown_once(made)}"})
    assert "is a watcher's" in watcher.get("/api/v1/runs/").text
    assert shown_once(made) not in browser.get(live.get_absolute_url()).text
    for fault, said in (
        ({}, "already has prod-eu"),
        ({"name": "prod eu"}, "Use up to 63 letters"),
        ({"name": "b", "retention_bytes": "lots"}, "with its unit"),
        ({"name": "b", "retention_bytes": "500"}, "between 1Mi and 1Pi"),
    ):
        assert said in browser.post("/live/new/", fields | fault).text
    assert LiveCluster.objects.count() == 1


def test_settings_change_only_the_retention_and_deleting_takes_the_name(browser, calm):
    url = calm.live.get_absolute_url()
    browser.post(f"{url}settings/", {"retention_days": 30, "retention_bytes": "2gib"})
    assert 'value="2Gi"' in browser.get(f"{url}settings/").text
    browser.post(f"{url}delete/", {"name": "prod-eu"})
    assert LiveCluster.objects.get().retention_days == 30
    browser.post(f"{url}delete/", {"name": "prod "})
    assert not LiveCluster.objects.exists()


def test_an_owner_of_any_name_stays_text_and_breaks_no_page(browser, calm):
    odd = refused("odd", began := calm.time)
    owner = {"apiVersion": "x.io/v1", "kind": "<i>", "name": "a/<script>", "controller": True}
    odd["metadata"]["ownerReferences"] = [owner]
    seen = calm.put(odd)
    url = current(calm).live.get_absolute_url()
    for page in (url, moment_url(calm.live, seen), f"{url}compare/?from={rfc3339(began)}"):
        text = browser.get(page, follow=True).text
        assert "a/&lt;script&gt;" in text
        assert not re.search("<script>|<i>| style=", text)


def test_the_chart_can_span_any_history(browser, member):
    feed = Feed(member, "prod", node("a"), ago=50 * 365 * 24 * 3600)
    assert browser.get(f"{feed.live.get_absolute_url()}?span=all").status_code == 200
