"""The outbox of webhooks. A worker sends each one's messages in order, and tries again after a failure."""

import logging
import re
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from typing import NamedTuple

import standardwebhooks
from celery import current_app
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

import schedviz
from schedviz import outbound
from schedviz.live.alerts import messages
from schedviz.live.alerts.payloads import Message, payload_of, short
from schedviz.live.alerts.webhooks import SETTING, change_webhook, check_url
from schedviz.live.models import Delivery, Webhook
from schedviz.network import why_unreachable

TASK = "schedviz.send_webhooks"
TIMEOUT_SECONDS = 15.0
KEPT = 50  # Of each webhook's deliveries that have ended.
GIVE_UP_AFTER = timedelta(days=1)

_FIRST_PAUSE = timedelta(seconds=5)  # Each is three times the last.
_LONGEST_PAUSE = timedelta(minutes=10)
_CLAIM = timedelta(minutes=1)  # A try whose worker died is repeated after this.
_AT_ONCE = 16
_GONE = 410
# These refuse the message itself, which would hold up every later one.
_REFUSALS = (400, 413, 422)
# Such as Slack's `channel_is_archived`. Any other reply might repeat the URL.
_ERROR_CODE = re.compile(rb"[a-z]{2,20}(_[a-z]{2,20}){1,5}")

_sending = threading.Lock()

logger = logging.getLogger(__name__)


class _Try(NamedTuple):
    result: str
    status: int = 0  # 0 if there was no answer.
    retry_after: timedelta = timedelta(0)
    is_forbidden: bool = False


@transaction.atomic
def queue(webhook: Webhook, message: Message) -> Delivery:
    list(Webhook.objects.select_for_update().filter(pk=webhook.pk))
    now = timezone.now()
    number = webhook.deliveries.aggregate(last=Max("number", default=0))["last"] + 1
    webhook.deliveries.filter(due_at=None, number__lte=number - KEPT).delete()
    transaction.on_commit(call_worker_if_due)
    return webhook.deliveries.create(
        number=number,
        type=message.type,
        title=short(message.title),
        body=payload_of(message, now),
        due_at=now,
    )


def queue_test(webhook: Webhook) -> Delivery:
    """Or gives the one that is waiting."""
    tests = webhook.deliveries.filter(type=Delivery.Type.TEST, status=Delivery.Status.WAITING)
    return tests.first() or queue(webhook, messages.test(webhook))


def call_worker_if_due() -> None:
    if _due().exists():
        try:
            current_app.send_task(TASK, ignore_result=True)
        except Exception as error:  # Each kind of broker fails in its own way.
            logger.warning("Webhooks wait, as no worker could be told of them: %s", error)


def send_due() -> None:
    """Only one of a worker's threads does this, so slow receivers leave the others to jobs."""
    if not _sending.acquire(blocking=False):
        return
    try:
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            while claimed := list(_claim_due()):
                for delivery, tried in zip(claimed, threads.map(_send, claimed), strict=True):
                    _record(delivery, tried)
    finally:
        _sending.release()


def _due() -> QuerySet[Delivery]:
    """A test does not wait its turn, and nothing waits for a test."""
    is_test = Q(type=Delivery.Type.TEST)
    same_webhooks = Delivery.objects.filter(~is_test, webhook=OuterRef("webhook"))
    earlier = same_webhooks.filter(due_at__isnull=False, number__lt=OuterRef("number"))
    return Delivery.objects.filter(is_test | ~Exists(earlier), due_at__lte=timezone.now())


def _claim_due() -> Iterator[Delivery]:
    """Counts a try of each, unless another worker got there first."""
    for delivery in _due().select_related("webhook").order_by("due_at")[:_AT_ONCE]:
        unchanged = _row_of(delivery)
        delivery.tries += 1
        if unchanged.update(tries=delivery.tries, due_at=timezone.now() + _CLAIM):
            yield delivery


def _send(delivery: Delivery) -> _Try:
    webhook = delivery.webhook
    try:
        check_url(webhook.url)
    except ValidationError:
        return _Try(f"Its URL is no longer allowed by {SETTING}.", is_forbidden=True)
    now = timezone.now()
    id = f"msg_{delivery.pk.hex}"
    headers = {
        "User-Agent": f"schedviz/{schedviz.__version__}",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(id, now, delivery.body),
    }
    try:
        reply = outbound.post_json(
            webhook.url, delivery.body.encode(), TIMEOUT_SECONDS, 200, headers
        )
    except outbound.ERRORS as error:
        return _Try(f"Not sent: {why_unreachable(error)}.")
    wait = reply.headers.get("Retry-After", "")
    seconds = int(wait) if re.fullmatch(r"[0-9]{1,6}", wait) else 0
    return _Try(_in_words(reply, webhook), reply.status, timedelta(seconds=seconds))


def _in_words(reply: outbound.Reply, webhook: Webhook) -> str:
    answered = f"It answered {reply.status}"
    if _ERROR_CODE.fullmatch(reply.content) and reply.content.decode() not in webhook.url:
        answered += f" ({reply.content.decode()})"
    if reply.status == _GONE:
        return f"{answered}, so the webhook is paused."
    if reply.status in range(300, 400):
        return f"{answered}, and redirects are not followed."
    return f"{answered}."


@transaction.atomic
def _record(delivery: Delivery, tried: _Try) -> None:
    if not Webhook.objects.select_for_update().filter(pk=delivery.webhook_id):
        return
    row = _row_of(delivery)
    now = timezone.now()
    is_hopeless = tried.is_forbidden or tried.status in (_GONE, *_REFUSALS)
    is_last = delivery.type == Delivery.Type.TEST or now - delivery.created_at > GIVE_UP_AFTER
    if tried.status in range(200, 300):
        row.update(status=Delivery.Status.DELIVERED, due_at=None, result=tried.result)
    elif is_hopeless or is_last:
        row.update(status=Delivery.Status.FAILED, due_at=None, result=tried.result)
    else:
        pause = max(_FIRST_PAUSE * 3 ** min(delivery.tries - 1, 10), tried.retry_after)
        row.update(due_at=now + min(pause, _LONGEST_PAUSE), result=tried.result)
    if tried.status == _GONE:
        change_webhook(delivery.webhook, is_paused=True)


def _row_of(delivery: Delivery) -> QuerySet[Delivery]:
    """Empty once it has ended, or another worker has tried it."""
    return Delivery.objects.filter(pk=delivery.pk, tries=delivery.tries, due_at__isnull=False)
