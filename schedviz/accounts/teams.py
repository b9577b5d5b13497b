"""Who is acting, and for which team."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from schedviz.accounts.models import Membership, Role, Team, User

OWNER = "owner"

# An id in a page's path, and the way from a membership to the object that it names.
OWNERS = {
    "team_id": "team",
    "cluster_id": "team__clusters",
    "scenario_id": "team__scenarios",
    "run_id": "team__scenarios__revisions__runs",
    "study_id": "team__scenarios__revisions__studies",
    "review_id": "team__scenarios__reviews",
}


def acting_member(request: HttpRequest) -> Membership:
    member = getattr(request, "member", None)
    assert isinstance(member, Membership), "the middleware lets only members this far"
    return member


def member_for_page(user: User, ids: dict[str, Any]) -> Membership:
    """The user, in the team that owns what the path names, if they are in it."""
    memberships = user.memberships.select_related("team", "user")
    named = next(({way: ids[name]} for name, way in OWNERS.items() if name in ids), None)
    return (named and memberships.filter(**named).first()) or membership_of(user)


def membership_of(user: User) -> Membership:
    """The user's first team. One who has none gets a team of their own."""
    memberships = Membership.objects.filter(user=user).select_related("team", "user").order_by("pk")
    if membership := memberships.first():
        return membership
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # Two first requests make one team.
        return memberships.first() or Membership.objects.create(
            user=user, role=Role.ADMIN, team=Team.objects.create(name=user.get_username())
        )


def ensure_owner() -> tuple[Membership, bool]:
    """The user whom the command line acts for, and whether they were just created."""
    user, created = User.objects.get_or_create(username=OWNER, defaults={"password": "!"})
    return membership_of(user), created
