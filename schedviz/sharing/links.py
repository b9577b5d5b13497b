"""Makes share links, and finds the one that a key opens."""

from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from schedviz.accounts.keys import digest_of, new_key
from schedviz.accounts.models import Membership, Role
from schedviz.scenarios.models import Run
from schedviz.sharing.models import ShareLink

COOKIE = "schedviz_share"


def share(run: Run, maker: Membership, days: int, note: str = "") -> str:
    return new_link(run, maker, days, note).path


def new_link(run: Run, maker: Membership, days: int, note: str) -> ShareLink:
    key = new_key()
    now = timezone.now()
    ShareLink.objects.filter(expires_at__lte=now).delete()
    link = ShareLink.objects.create(
        run=run, maker=maker, note=note, digest=digest_of(key), expires_at=now + timedelta(days)
    )
    link.path = reverse("share-link", args=[key])
    return link


def open_links() -> QuerySet[ShareLink]:
    """The links that work: those that have not expired, and whose makers may still share."""
    found = ShareLink.objects.filter(expires_at__gt=timezone.now(), maker__user__is_active=True)
    return found.exclude(maker__role=Role.VIEWER)


def link_for(key: str) -> ShareLink | None:
    return open_links().filter(digest=digest_of(key)).select_related("maker__team").first()
