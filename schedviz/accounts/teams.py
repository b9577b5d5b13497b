"""Who is acting, and for which team."""

from django.db import transaction
from django.http import HttpRequest

from schedviz.accounts.models import Membership, Team, User

OWNER = "owner"


def acting_member(request: HttpRequest) -> Membership:
    assert isinstance(request.user, User), "the middleware lets only signed-in users this far"
    return membership_of(request.user)


def membership_of(user: User) -> Membership:
    """The user's first team. One who has none gets a team of their own."""
    memberships = Membership.objects.filter(user=user).select_related("team", "user").order_by("pk")
    if membership := memberships.first():
        return membership
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # Two first requests make one team.
        return memberships.first() or Membership.objects.create(
            user=user, team=Team.objects.create(name=user.get_username())
        )


def ensure_owner() -> tuple[Membership, bool]:
    """The user whom the command line acts for, and whether they were just created."""
    user, created = User.objects.get_or_create(username=OWNER, defaults={"password": "!"})
    return membership_of(user), created
