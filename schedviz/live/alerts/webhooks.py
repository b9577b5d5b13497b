"""Making and changing webhooks, and the rules for their fields. Pages and the API both come here."""

import re
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction

from schedviz.accounts.deletions import delete_rows, run_deletion
from schedviz.accounts.models import Membership
from schedviz.live.models import Delivery, LiveCluster, Webhook
from schedviz.outbound import is_allowed, is_plain

MOST_WEBHOOKS = 20
MOST_NAMESPACES = 50
MOST_MINUTES = 24 * 60
LONGEST_URL = 2000
NAMESPACE_PATTERN = r"^[a-z0-9*-]{1,63}$"
NAMESPACE_RULE = "A namespace has only small letters, digits, hyphens and *."
NO_ROOM = f"A live cluster may have up to {MOST_WEBHOOKS} webhooks."
SETTING = "SCHEDVIZ_ALLOWED_WEBHOOKS"

_QUERY = re.compile(r"[\w.~%&=+/:,-]*", re.ASCII)


def allowed_hosts() -> list[str]:
    """Not the whole prefixes, since the operator may have written a secret in one."""
    return sorted({urlsplit(each).netloc for each in settings.ALLOWED_WEBHOOKS})


def check_url(url: str) -> None:
    """Raises ValidationError, whose text has nothing of the URL."""
    # Neither a query nor a last slash can lead out of a prefix, and receivers' URLs have both.
    address, _, query = url.partition("?")
    address = address.removesuffix("/")
    if not is_plain(address) or not _QUERY.fullmatch(query):
        raise ValidationError(
            "Give a URL that starts with https:// or http://. It may have no user name, space "
            "or #, and its path may have only letters, digits and the marks - _ . ~"
        )
    if not is_allowed(address, settings.ALLOWED_WEBHOOKS):
        raise ValidationError(
            f"This URL is not under one that the server's operator allows in {SETTING}."
        )


def check_name(name: str) -> None:
    """Raises ValidationError."""
    if not name.isprintable():
        raise ValidationError("Use one line, with no control characters.")
    if "://" in name:
        raise ValidationError("Every member sees the name, so do not put a URL in it.")


def has_room(live: LiveCluster) -> bool:
    return live.webhooks.count() < MOST_WEBHOOKS


def has_twin(live: LiveCluster, name: str, **fields: Any) -> bool:
    """Whether a webhook already tells the same to the same URL, under any name."""
    return live.webhooks.filter(**fields).exists()


def add_webhook(live: LiveCluster, member: Membership, server: str, **fields: Any) -> Webhook:
    """The fields have been checked. `server` is the URL at which the member reached schedviz."""
    webhook = Webhook(live=live, maker=member, made_at_url=server.rstrip("/"), **fields)
    webhook.name = webhook.name or webhook.host[:100]
    webhook.save(force_insert=True)
    webhook.is_new = True
    return webhook


@transaction.atomic
def change_webhook(webhook: Webhook, **fields: Any) -> None:
    """The fields have been checked."""
    if fields.get("name") == "":
        fields["name"] = webhook.host[:100]
    Webhook.objects.filter(pk=webhook.pk).update(**fields)
    webhook.refresh_from_db()
    if webhook.is_paused:
        waiting = webhook.deliveries.filter(status=Delivery.Status.WAITING)
        waiting.update(status=Delivery.Status.FAILED, due_at=None, result="The webhook was paused.")
    if webhook.is_paused or webhook.stuck_minutes is None:
        # Once it listens again, it is told what is stuck then.
        webhook.incidents.all().delete()
        Webhook.objects.filter(pk=webhook.pk).update(stale_since=None)


def delete_webhook(webhook: Webhook) -> None:
    run_deletion(webhook.live.team_id, lambda: delete_rows(Webhook.objects.filter(pk=webhook.pk)))
