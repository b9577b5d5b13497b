"""Invitation links, the only way into a team besides the operator's own."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from schedviz.accounts.keys import digest_of, new_key
from schedviz.accounts.models import Invitation, Membership, User

LIFETIME = timedelta(days=7)

_HELD = "invitation"  # In the session.


class InvitationGoneError(Exception):
    """The invitation was used or revoked while it was being accepted."""


def invite(maker: Membership, role: str, note: str = "") -> str:
    """Makes an invitation. Gives its link's path, which cannot be had again."""
    key = new_key()
    now = timezone.now()
    Invitation.objects.filter(expires_at__lte=now).delete()
    Invitation.objects.create(
        maker=maker, role=role, note=note, digest=digest_of(key), expires_at=now + LIFETIME
    )
    return reverse("invitation-link", args=[key])


def open_invitations() -> QuerySet[Invitation]:
    found = Invitation.objects.filter(expires_at__gt=timezone.now(), maker__user__is_active=True)
    return found.select_related("maker__team", "maker__user").order_by("-created_at")


def hold(request: HttpRequest, key: str) -> bool:
    """Keep the invitation in the session, so that the key is in no later URL or Referer."""
    found = open_invitations().filter(digest=digest_of(key)).first()
    if found:
        request.session[_HELD] = str(found.pk)
    return bool(found)


def held(request: HttpRequest) -> Invitation | None:
    pk = request.session.get(_HELD)
    return open_invitations().filter(pk=pk).first() if pk else None


@transaction.atomic
def accept(invitation: Invitation, user: User) -> Membership:
    """Puts the user in the team. Raises InvitationGoneError if someone else was quicker."""
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise InvitationGoneError
    return Membership.objects.get_or_create(
        team=invitation.maker.team, user=user, defaults={"role": invitation.role}
    )[0]
