"""Sends notifications as email. The row is the outbox, so a mail server may be down for a while."""

import logging
from datetime import timedelta
from typing import Any

from allauth.core import context
from celery import current_app
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from schedviz.reviews.models import Notification
from schedviz.web import server_url

TASK = "schedviz.send_mail"
MOST_TRIES = 6
_FIRST_PAUSE = timedelta(minutes=1)  # Each is three times the last.

logger = logging.getLogger(__name__)


def deliver(notifications: list[Notification]) -> None:
    made_at_url = server_url(context.request)
    for each in notifications:
        each.made_at_url = made_at_url
        each.mail_due_at = timezone.now() if settings.SENDS_EMAIL and each.user.email else None
    Notification.objects.bulk_create(notifications)
    transaction.on_commit(call_worker_if_due)


def call_worker_if_due(**_: Any) -> None:
    if _due().exists():
        try:
            current_app.send_task(TASK, ignore_result=True)
        except Exception as error:  # Each kind of broker fails in its own way.
            logger.warning("Mail waits, as no worker could be told of it: %s", error)


def send_due() -> None:
    for each in _due().select_related("user", "event__review__scenario").order_by("pk"):
        if not _take_next_try(each):
            continue
        try:
            if each.user.memberships.filter(team=each.event.review.scenario.team_id).exists():
                _message(each).send()
        except Exception as error:  # So does each kind of mail backend.
            logger.warning("Mail for notification %s was not sent: %s", each.pk, error)
        else:
            Notification.objects.filter(pk=each.pk).update(mail_due_at=None)


def _take_next_try(notification: Notification) -> bool:
    """Counts a try and schedules the one after it. False if another worker got there first."""
    tries = notification.mail_tries
    is_last = tries + 1 >= MOST_TRIES
    retry_at = None if is_last else timezone.now() + _FIRST_PAUSE * 3**tries
    unchanged = Notification.objects.filter(pk=notification.pk, mail_tries=tries)
    return bool(unchanged.update(mail_tries=tries + 1, mail_due_at=retry_at))


def _due() -> QuerySet[Notification]:
    return Notification.objects.filter(mail_due_at__lte=timezone.now())


def _message(notification: Notification) -> EmailMessage:
    """The email. It is plain text, so nothing that a user wrote can be markup."""
    event = notification.event
    review = event.review
    quoted = "\n".join(f"> {line}" for line in event.body.splitlines())
    server = settings.PUBLIC_URL or notification.made_at_url
    # The place is in the query, since a fragment would not outlast signing in.
    link = f"{server}{review.get_absolute_url()}?at={event.element_id}" if server else ""
    return EmailMessage(
        " ".join(f"[schedviz] {review.title}".split()),
        "\n\n".join(filter(None, (f"{event}.", quoted, link))) + "\n",
        to=[notification.user.email],
        headers={"References": f"<{review.pk}@schedviz>", "Auto-Submitted": "auto-generated"},
    )
