"""What a webhook is told of stuck workloads, from a history to the receiver."""

import json
from datetime import timedelta

import pytest

from schedviz.live.alerts import incidents
from schedviz.live.alerts.payloads import Item, Message, payload_of
from schedviz.live.alerts.webhooks import change_webhook
from schedviz.live.models import Delivery, LatestOverview, StuckWorkload
from tests.builders import node, pod
from tests.live.alerts.sending import told, webhook_to
from tests.live.feeding import Feed

pytestmark = pytest.mark.usefixtures("unrationed")


@pytest.fixture
def unrationed(monkeypatch):
    monkeypatch.setattr("schedviz.live.overview.allowance._RESERVE", float("-inf"))
    monkeypatch.setattr("schedviz.live.overview.allowance.Allowance.has_some", lambda self: True)
    # The feed's clock is an hour behind.
    monkeypatch.setattr(incidents, "LEAST_STALE", timedelta(days=1))


@pytest.fixture
def feed(member):
    feed = Feed(member, "prod", node("a"))
    feed.follow()
    return feed


def large(name, feed):
    refused = {
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": "0/1 nodes are available.",
    }
    now = f"{feed.time:%Y-%m-%dT%H:%M:%SZ}"
    status = {"phase": "Pending", "conditions": [refused | {"lastTransitionTime": now}]}
    return pod(name, cpu=8, metadata={"creationTimestamp": now}, status=status)


def after(seconds, feed, receiver, restart=False):
    feed.follow(restart)
    feed.wait(seconds)
    feed.follow()
    return told(receiver)


def test_an_incident_is_told_once_and_then_its_end(feed, member, receiver, browser):
    webhook_to(receiver, feed, member)
    waiting = large("shop/big", feed)
    feed.put(waiting)
    assert after(280, feed, receiver) == []
    [stuck] = after(30, feed, receiver)
    assert (stuck["type"], stuck["data"]["count"]) == ("workloads.stuck", 1)
    assert stuck["text"].startswith(
        "Pod shop/big is stuck in prod\n• Pod shop/big: Stuck for 5 min"
    )
    assert after(600, feed, receiver, restart=True) == []

    feed.put(node("b", cpu=16))
    feed.put(waiting | {"spec": waiting["spec"] | {"nodeName": "b"}, "status": {}})
    feed.delete(waiting)
    assert after(1, feed, receiver) == []
    [over] = after(60, feed, receiver)
    assert over["text"].startswith("Pod shop/big is no longer stuck in prod\n")
    assert "b" in over["data"]["workloads"][0]["text"].replace(",", " ").split()
    assert after(600, feed, receiver) == []

    link = stuck["data"]["workloads"][0]["url"].removeprefix("https://schedviz.test")
    assert "cpu" in browser.get(link).text


def test_one_that_comes_back_within_a_minute_is_the_same_incident(feed, member, receiver):
    webhook_to(receiver, feed, member, stuck_minutes=1)
    feed.put(large("big", feed))
    assert len(after(70, feed, receiver)) == 1
    feed.delete(large("big", feed))
    assert after(30, feed, receiver) == []
    feed.put(large("big", feed))
    assert after(20, feed, receiver) + after(600, feed, receiver) == []


def test_a_storm_is_one_message_and_so_is_its_end(feed, member, receiver):
    """It writes the follower's rows itself, as explaining 300 workloads takes seconds."""

    def told_at(*seconds):
        for each in seconds:
            LatestOverview.objects.update(checked_at=feed.time + timedelta(seconds=each))
            yield from told(receiver)

    webhook_to(receiver, feed, member)
    alike = {"live": feed.live, "kind": "Job", "namespace": "ml", "stage": "Quota", "text": "No."}
    alike |= {"wanted": 1, "ready": 0, "is_exact": True, "stage_since": feed.time}
    StuckWorkload.objects.bulk_create(
        StuckWorkload(name=number, since=feed.time + timedelta(seconds=number / 4), **alike)
        for number in range(300)
    )
    [storm] = told_at(299, 300, 330, 360, 390, 420)
    assert storm["text"].startswith("300 workloads are stuck in prod\n")
    assert "And 292 more. All by cause: Quota (300)." in storm["text"]

    for seconds, first_digit in ((500, "1"), (520, "2"), (540, "")):
        StuckWorkload.objects.filter(name__startswith=first_digit).update(until=feed.time)
        assert list(told_at(seconds)) == []
    [over] = told_at(560, 580, 600, 620)
    assert (over["type"], over["data"]["count"]) == ("workloads.recovered", 300)


def test_a_storm_that_goes_on_is_held_for_two_minutes_at_most(feed):
    due_at = {number: feed.time + timedelta(seconds=20 * number) for number in range(20)}
    assert incidents.gathered(due_at, feed.time + timedelta(seconds=110)) == []
    assert incidents.gathered(due_at, feed.time + timedelta(seconds=120)) == list(range(7))


def test_stale_data_is_said_to_be_stale_and_is_no_recovery(feed, member, receiver, monkeypatch):
    webhook = webhook_to(receiver, feed, member)
    feed.put(large("big", feed))
    assert len(after(310, feed, receiver)) == 1
    monkeypatch.setattr(incidents, "LEAST_STALE", timedelta(minutes=5))
    assert [each["type"] for each in told(receiver) + told(receiver)] == ["cluster.stale"]
    feed.catch_up()
    assert [each["type"] for each in after(0, feed, receiver)] == ["cluster.current"]
    assert webhook.incidents.get().clear_since is None


def test_each_webhook_has_its_own_namespaces_and_stages(feed, member, receiver):
    waiting = {"waiting": {"reason": "CrashLoopBackOff"}}
    status = {
        "phase": "Running",
        "conditions": [{"type": "Ready", "status": "False"}],
        "containerStatuses": [{"name": "main", "ready": False, "state": waiting}],
    }
    plain = webhook_to(receiver, feed, member)
    chosen = webhook_to(receiver, feed, member, namespaces=["sh*"], containers=True)
    webhook_to(receiver, feed, member, stuck_minutes=None)
    feed.put(large("dev/big", feed), pod("shop/crashing", on="a", status=status))
    assert len(after(400, feed, receiver)) == 2
    assert str(plain.incidents.get()) == "Pod dev/big"
    assert str(chosen.incidents.get()) == "Pod shop/crashing"


def test_a_paused_webhook_is_told_what_is_stuck_once_it_resumes(feed, member, receiver):
    webhook = webhook_to(receiver, feed, member)
    feed.put(large("big", feed))
    assert len(after(400, feed, receiver)) == 1
    change_webhook(webhook, is_paused=True)
    assert after(400, feed, receiver) == []
    change_webhook(webhook, is_paused=False)
    assert [each["type"] for each in told(receiver)] == ["workloads.stuck"]


def test_text_stays_text_in_slack(feed):
    hostile = "<!channel> & <https://elsewhere.test|click> @here" + "&" * 5000
    item = Item(hostile, "https://schedviz.test/?a&b", hostile)
    message = Message(Delivery.Type.STUCK, hostile, item.link, {}, [item], hostile)
    payload = json.loads(payload_of(message, feed.time))
    texts = [each.get("text") or each["elements"][0] for each in payload["blocks"]]
    assert all(len(each["text"]) <= 3000 for each in texts)
    assert all(each["type"] == "plain_text" or each["verbatim"] for each in texts)
    assert (payload["mrkdwn"], "<" in payload["text"]) == (False, False)
    own_link = "<https://schedviz.test/?a&amp;b|"
    assert [each["text"].replace(own_link, "").count("<") for each in texts] == [0] * 4
    assert texts[2]["text"].startswith("&lt;!channel&gt; &amp; &lt;https")


def test_pending_pods_are_told_even_if_the_whole_run_is_given_up(
    feed, member, receiver, monkeypatch
):
    monkeypatch.setattr("schedviz.analysis.live.overview.findings.MOST_SECONDS", -1)
    webhook_to(receiver, feed, member)
    feed.put(large("big", feed))
    assert [each["type"] for each in after(400, feed, receiver)] == ["workloads.stuck"]
    assert feed.live.overview.problem
