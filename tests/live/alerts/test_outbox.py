"""Sending webhooks: signatures, order, retries, and the URLs that may be called."""

import base64
import hmac
import re
import time
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.utils import timezone

from schedviz.live.alerts import outbox
from schedviz.live.alerts.payloads import Message
from schedviz.live.alerts.webhooks import check_url
from schedviz.live.models import Delivery
from schedviz.site import checked
from tests.live.alerts.sending import KEY, send_again, webhook_to
from tests.live.feeding import Feed
from tests.test_docs import blocks, page


@pytest.fixture
def webhook(member, receiver):
    return webhook_to(receiver, Feed(member), member)


def queue(webhook, *titles):
    for title in titles:
        outbox.queue(webhook, Message(Delivery.Type.STUCK, title, "https://schedviz.test/", {}))


def titles(receiver):
    return [each.payload["text"].split()[0] for each in receiver.requests]


def states(webhook):
    return list(webhook.deliveries.order_by("number").values_list("status", "tries", "result"))


def test_the_signature_is_that_of_standard_webhooks_and_the_manual_verifies_it(webhook, receiver):
    queue(webhook, "Größe")
    outbox.send_due()
    [request] = receiver.requests
    headers = request.headers
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + request.body
    digest = hmac.digest(base64.b64decode(webhook.secret.removeprefix("whsec_")), signed, "sha256")
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"

    names = {}
    exec(blocks(page("alerts.md"), "python")[0], names)
    assert names["verified"](webhook.secret, request.body, headers) == request.payload
    with pytest.raises(Exception, match="signature"):
        names["verified"](webhook.secret, request.body + b" ", headers)


def test_a_failure_is_tried_again_later_and_what_follows_waits(webhook, receiver):
    receiver.answers = [500, 503, 500]
    queue(webhook, "first", "second")
    outbox.send_due()
    pauses = []
    for _ in range(3):
        outbox.send_due()  # Nothing is due.
        due_at = webhook.deliveries.get(number=1).due_at
        pauses.append(round((due_at - timezone.now()).total_seconds() / 5) * 5)
        send_again()
    assert (pauses, titles(receiver)) == ([5, 15, 45], ["first"] * 4 + ["second"])
    assert len({each.headers["webhook-id"] for each in receiver.requests}) == 2
    assert [each[:2] for each in states(webhook)] == [("Delivered", 4), ("Delivered", 1)]


def test_a_try_whose_worker_died_is_repeated_with_the_same_id(webhook, receiver, monkeypatch):
    queue(webhook, "only")
    with monkeypatch.context() as killed:
        killed.setattr(outbox, "_record", lambda *_: None)
        outbox.send_due()
    outbox.send_due()
    assert len(receiver.requests) == 1  # Its worker may still be at it.
    send_again()
    send_again()
    first, second = (each.headers["webhook-id"] for each in receiver.requests)
    assert first == second


def drip(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
    for _ in range(50):
        handler.wfile.write(b"a")
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("answer", "status", "result"),
    [
        (204, "Delivered", "It answered 204."),
        (lambda h: h.reply(200, "x" * 2**20), "Delivered", "It answered 200."),
        (
            lambda h: h.reply(307, headers=[("Location", "/services/other")]),
            "Waiting",
            "It answered 307, and redirects are not followed.",
        ),
        (lambda h: h.reply(404, "no_service"), "Waiting", "It answered 404 (no_service)."),
        (lambda h: h.reply(404, f"Cannot POST {h.path}"), "Waiting", "It answered 404."),
        (lambda h: h.reply(404, KEY), "Waiting", "It answered 404."),
        (lambda h: h.reply(400, "invalid_blocks"), "Failed", "It answered 400 (invalid_blocks)."),
        (drip, "Waiting", "Not sent: it did not answer in time."),
        (lambda h: h.wfile.write(h.path.encode()), "Waiting", "Not sent: the connection failed."),
    ],
)
def test_each_answer_is_told_without_the_url(
    webhook, receiver, monkeypatch, caplog, answer, status, result
):
    monkeypatch.setattr(outbox, "TIMEOUT_SECONDS", 0.1 if answer is drip else 15)
    receiver.answers = [answer]
    queue(webhook, "only")
    outbox.send_due()
    assert (states(webhook), len(receiver.requests)) == ([(status, 1, result)], 1)
    assert KEY not in caplog.text


def test_retry_after_is_heeded_and_a_day_is_the_limit(webhook, receiver):
    receiver.answers = [lambda h: h.reply(429, headers=[("Retry-After", "120")]), 500]
    queue(webhook, "only")
    outbox.send_due()
    assert webhook.deliveries.get().due_at > timezone.now() + timedelta(seconds=100)
    webhook.deliveries.update(created_at=timezone.now() - timedelta(hours=25))
    send_again()
    assert states(webhook) == [("Failed", 2, "It answered 500.")]


def test_a_receiver_that_is_gone_pauses_its_webhook(webhook, receiver):
    receiver.answers = [410]
    queue(webhook, "first", "second")
    outbox.send_due()
    webhook.refresh_from_db()
    assert (webhook.is_paused, titles(receiver)) == (True, ["first"])
    assert [each[0] for each in states(webhook)] == ["Failed", "Failed"]


def test_a_test_does_not_wait_its_turn_and_is_tried_once(webhook, receiver):
    receiver.answers = [500, 500]
    queue(webhook, "first")
    outbox.send_due()
    assert outbox.queue_test(webhook) == outbox.queue_test(webhook)
    outbox.send_due()
    assert [each[:2] for each in states(webhook)] == [("Waiting", 1), ("Failed", 1)]


def test_only_recent_deliveries_are_kept(webhook, monkeypatch):
    monkeypatch.setattr(outbox, "KEPT", 2)
    queue(webhook, "a", "b", "c")
    assert webhook.deliveries.count() == 3
    outbox.send_due()
    queue(webhook, "d")
    assert sorted(map(str, webhook.deliveries.all())) == ["c", "d"]


def test_the_url_is_checked_again_at_delivery(webhook, receiver, settings):
    queue(webhook, "only")
    settings.ALLOWED_WEBHOOKS = [f"{receiver.prefix}/T1"]
    outbox.send_due()
    assert (receiver.requests, states(webhook)[0][0]) == ([], "Failed")


@pytest.mark.parametrize("end", ["/", "?key=a%2Fb&token=c", "/?key=a"])
def test_a_query_or_a_last_slash_is_sent_as_given(member, receiver, end):
    receiver.url += end
    queue(webhook_to(receiver, Feed(member), member), "only")
    outbox.send_due()
    assert receiver.requests[0].path == f"/services/T0/B0/{KEY}{end}"


@pytest.mark.parametrize(
    "url",
    [
        "http://hooks.test/services/KEY",
        "https://hooks.test:8443/services/KEY",
        "https://hooks.test.other.test/services/KEY",
        "https://hooks.test./services/KEY",
        "https://hooks.test@other.test/services/KEY",
        "https://hooks.test/services@other.test/KEY",
        "https://user@hooks.test/services/KEY",
        "https://hooks.test\\@other.test/services/KEY",
        "https://other.test?https://hooks.test/services/KEY",
        "https://other.test#hooks.test/services/KEY",
        "https://hooks.test/servicesKEY",
        "https://hooks.test/services/../KEY",
        "https://hooks.test/services/%2e%2e/KEY",
        "https://hooks.test/services//KEY",
        "https://hooks.test/services/KEY\r\nHost: other.test",
        "https://hooks.test/services/KEY?a b",
        "https://hooks.test/services/KEY?a\n",
        "hooks.test/services/KEY",
    ],
)
def test_no_url_leaves_its_prefix(settings, url):
    """These are only checked, and never called."""
    settings.ALLOWED_WEBHOOKS = ["https://hooks.test/services/"]
    check_url("https://hooks.test/services/KEY")
    with pytest.raises(ValidationError) as refusal:
        check_url(url)
    assert not re.search("KEY|test", str(refusal.value))


def test_a_prefix_that_could_match_nothing_is_refused_at_the_start(monkeypatch):
    monkeypatch.setenv("PREFIXES", "https://hooks.test/services/, https://*.hooks.test")
    with pytest.raises(ImproperlyConfigured, match="entry 2 of PREFIXES must be like"):
        checked.url_prefixes("PREFIXES")
