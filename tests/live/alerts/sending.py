"""Makes webhooks for a receiver, and does the reaper's and the worker's part in the test's process."""

from django.utils import timezone

from schedviz.live.alerts import outbox
from schedviz.live.alerts.rounds import check_alerts
from schedviz.live.alerts.webhooks import add_webhook
from schedviz.live.models import Delivery

KEY = "kept_from_everyone"  # The end of each webhook's URL.


def webhook_to(receiver, feed, member, **fields):
    return add_webhook(feed.live, member, "https://schedviz.test/", url=receiver.url, **fields)


def told(receiver):
    """The payloads that one round of checking and sending brings."""
    earlier = len(receiver.requests)
    check_alerts()
    outbox.send_due()
    return [each.payload for each in receiver.requests[earlier:]]


def send_again():
    """As if each pause had passed."""
    Delivery.objects.exclude(due_at=None).update(due_at=timezone.now())
    outbox.send_due()
