"""Adding to a history, and asking about its moments, through the API."""

import gzip
import json
from datetime import datetime, timedelta

import pytest
import zstandard
from django.test import Client
from django.utils import timezone

from schedviz.accounts.models import Membership, Token
from schedviz.clusters.models import Cluster
from schedviz.live.models import Keyframe, LiveCluster, Segment
from tests.builders import (
    CREATED,
    as_yaml,
    container,
    node,
    observed,
    pod,
    scenario,
    thing,
    workload,
)
from tests.live.feeding import Feed
from tests.web.jobs import execute_run

URL = "/api/v1/live/prod/"
SMALL = observed(node("small", cpu=1))


def send_dump(client, *objects, query="?watch=true", url=URL):
    body = gzip.compress(as_yaml(*objects).encode())
    return client.post(f"{url}dumps/{query}", body, "application/octet-stream")


def send_batch(client, stream, sequence, *objects, url=URL, time=None):
    time = (time or timezone.now()).isoformat()
    deltas = [{"time": time, "kind": each["kind"], "key": "", "object": each} for each in objects]
    batch = {"stream": stream, "sequence": sequence, "observedAt": time, "deltas": deltas}
    return client.post(f"{url}batches/", batch, "application/json")


def refusal(response):
    return response.status_code, response.json()["code"]


def system(uid):
    return observed(thing("Namespace", "kube-system", metadata={"uid": uid}))


@pytest.fixture
def stream(api):
    return send_dump(api, SMALL, system("one")).json()["stream"]


@pytest.fixture
def incident(member):
    """A pod waits for ten minutes, until a node joins. Gives a time at which it waited."""
    feed = Feed(member, "prod", SMALL)
    waiting = feed.put(pod("web", cpu=2))
    feed.put(node("large"), pod("web", cpu=2, on="large"), after=600)
    feed.catch_up()
    return feed, waiting + timedelta(seconds=60)


def test_the_report_is_of_now_or_of_a_past_moment(me, incident):
    _, time = incident
    assert me.get("live/prod/report/", brief=True)["stuck"] == []
    then = me.get("live/prod/report/", at=time.isoformat(), pod="default/web")
    assert then["pending"] == ["default/web"]
    assert "1 Insufficient cpu" in then["decisions"][0]["message"]


def test_a_plus_that_was_typed_into_the_query_is_an_offset(api, incident):
    _, time = incident
    response = api.get(f"{URL}report/?at={time + timedelta(hours=2):%Y-%m-%dT%H:%M:%S}+02:00")
    assert json.loads(response.getvalue())["pending"] == ["default/web"]


@pytest.mark.parametrize(
    ("at", "status", "said"),
    [
        ("2001-01-01T00:00:00Z", 404, "The history of prod starts at"),
        ("2999-01-01T00:00:00Z", 404, "is still to come"),
        ("03:00", 400, "Write it in RFC 3339"),
        ("0001-01-01T00:00:00+23:00", 400, "at: "),
    ],
)
def test_a_time_outside_the_history_is_refused(me, incident, at, status, said):
    assert said in me.get("live/prod/report/", status, at=at)["detail"]


def test_a_report_on_a_gap_says_that_the_cluster_was_not_seen(me, incident):
    feed, _ = incident
    codes = lambda **query: [n["code"] for n in me.get("live/prod/report/", **query)["notices"]]  # noqa: E731
    assert "NotSeen" not in codes()
    LiveCluster.objects.update(observed_at=feed.time - timedelta(minutes=1))
    assert "NotSeen" in codes()


def test_a_frozen_moment_is_a_stored_cluster_that_outlasts_its_history(me, api, incident):
    _, time = incident
    frozen = me.post("live/prod/captures/", (201,), at=time.isoformat())
    by_query = me.post(f"live/prod/captures/?at={time:%Y-%m-%dT%H:%M:%SZ}")
    now = me.post("live/prod/captures/")
    assert me.each("id", "live/prod/captures/")[0] == now["id"]
    assert api.delete(URL).status_code == 204
    nodes = [me.get(f"clusters/{each['id']}/")["nodes"] for each in (frozen, by_query, now)]
    assert nodes == [1, 1, 2]
    assert Cluster.objects.get(pk=frozen["id"]).captured_at == time
    execute_run(frozen["run"])
    assert me.get(f"runs/{frozen['run']}/report/")["pending"] == ["default/web"]
    assert not Keyframe.objects.exists()


def test_a_batch_that_is_sent_again_is_stored_once(api, stream):
    for _ in range(2):
        assert send_batch(api, stream, 1, observed(pod("web"))).json()["position"] == 2
    assert Segment.objects.count() == 1


def test_a_server_that_has_lost_batches_asks_for_a_new_dump(api, stream):
    assert refusal(send_batch(api, stream, 2)) == (410, "StreamEnded")


def test_the_newer_of_two_watchers_sends_until_it_falls_silent(api, stream):
    send_dump(api, SMALL)
    assert refusal(send_batch(api, stream, 1)) == (409, "Superseded")
    LiveCluster.objects.update(heard_at=timezone.now() - timedelta(minutes=1))
    assert refusal(send_batch(api, stream, 1)) == (410, "StreamEnded")


def test_a_watched_history_takes_no_other_dump(api, stream):
    assert refusal(send_dump(api, SMALL, query="")) == (409, "Watched")
    assert refusal(send_dump(api, SMALL, system("two"))) == (409, "AnotherCluster")
    assert send_batch(api, stream, 1).status_code == 200


def test_dumps_alone_make_a_history_with_gaps(api, me):
    times = [timezone.now().replace(microsecond=0) - timedelta(hours=each) for each in (2, 1, 3)]
    first, second, older = (f"{each:%Y-%m-%dT%H:%M:%SZ}" for each in times)
    send_dump(api, SMALL, observed(pod("web", cpu=2)), query=f"?at={first}")
    send_dump(api, SMALL, query=f"?at={second}")
    assert refusal(send_dump(api, SMALL, query=f"?at={older}")) == (409, "OutOfOrder")
    assert me.get("live/prod/report/", at=first)["pending"] == ["default/web"]
    assert me.get("live/prod/report/", at=second)["pending"] == []
    [gap] = me.get("live/prod/gaps/")["results"]
    assert (gap["start"], gap["end"]) == (first, second)


@pytest.mark.parametrize(
    ("objects", "said"),
    [
        ([SMALL, scenario({"cordon": {"nodes": ["small"]}})], "cannot have a Scenario"),
        (
            [observed(workload("Deployment", "web")), workload("Deployment", "web")],
            "a manifest over",
        ),
        ([], "no nodes, pods or other scheduling objects"),
    ],
)
def test_a_dump_that_is_no_record_of_a_cluster_makes_nothing(api, objects, said):
    assert said in send_dump(api, *objects).json()["detail"]
    assert not LiveCluster.objects.exists()


def test_an_object_that_cannot_be_read_is_a_gap_and_stops_nothing(api, me, stream):
    odd = observed(thing("Pod", "odd", spec={"containers": 7}))
    assert send_batch(api, stream, 1, odd, observed(pod("web"))).json()["position"] == 2
    assert "could not read Pod" in me.each("cause", "live/prod/gaps/")[0]


def test_a_clock_far_ahead_is_refused(api, stream):
    response = send_batch(api, stream, 1, time=timezone.now() + timedelta(hours=1))
    assert "Check both machines' clocks" in response.json()["detail"]


@pytest.mark.parametrize("time", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00"])
def test_a_time_that_no_clock_shows_is_refused(api, stream, time):
    response = send_batch(api, stream, 1, time=datetime.fromisoformat(time))
    assert "Check the clock of what sent it" in response.json()["detail"]


def test_a_batch_past_the_limit_is_refused_however_well_it_packs(api, stream):
    response = api.post(f"{URL}batches/", gzip.compress(b" " * 2**25), "application/octet-stream")
    assert "limit" in response.json()["detail"]


def test_the_server_prunes_what_a_watcher_did_not(api, stream):
    leaky = container(env=[{"name": "KEY", "value": "hunter2"}], args=["hunter2"])
    metadata = {"annotations": {"note": "hunter2"}, "creationTimestamp": CREATED}
    secret = thing("Secret", "keys", data={"key": "hunter2"})
    send_batch(api, stream, 1, pod("web", containers=[leaky], metadata=metadata), secret)
    stored = zstandard.decompress(bytes(Segment.objects.get().content)[1:])
    assert b"web" in stored
    assert b"hunter2" not in stored
    assert b"keys" not in stored


def test_a_watchers_token_can_only_add_to_its_own_history(me, api, member):
    me.post("live/", name="prod", retentionDays=3)
    me.post("live/", name="staging")
    watcher = Client(headers={"Authorization": f"Bearer {me.post('live/prod/tokens/')['token']}"})
    stream = send_dump(watcher, SMALL).json()["stream"]
    assert send_batch(watcher, stream, 1).status_code == 200
    for other in ("/api/v1/live/staging/", "/api/v1/live/new/"):
        assert send_dump(watcher, SMALL, url=other).status_code == 403
        assert send_batch(watcher, stream, 2, url=other).status_code == 403
    for path in ("live/prod/", "live/prod/report/", "scenarios/", "members/", "schema/"):
        assert watcher.get(f"/api/v1/{path}").status_code == 403
    for path in ("live/prod/tokens/", "live/prod/captures/", "explain/"):
        assert watcher.post(f"/api/v1/{path}").status_code == 403
    Membership.objects.filter(pk=member.pk).update(role="viewer")
    assert send_batch(watcher, stream, 2).status_code == 403
    Membership.objects.filter(pk=member.pk).update(role="admin")
    api.delete(URL)
    assert not Token.objects.filter(scope="watch").exists()


def test_names_and_retention_are_checked(me, api):
    assert me.post("live/", name="prod", retentionDays=3)["retentionDays"] == 3
    assert me.post("live/", (409,), name="prod")["code"] == "AlreadyExists"
    assert "up to 63 letters" in me.post("live/", (400,), name="arn:aws:eks")["detail"]
    assert "up to 63 letters" in send_dump(api, SMALL, url="/api/v1/live/a%00b/").json()["detail"]
    changed = api.patch(URL, {"retentionBytes": 2**21}, "application/json").json()
    assert (changed["retentionDays"], changed["retentionBytes"]) == (3, 2**21)
    assert "Nothing has been sent" in me.get("live/prod/report/", 404)["detail"]
