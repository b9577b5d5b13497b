"""Who is acting, and for which team."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from schedviz.accounts.models import Membership, Role, Team, User

OWNER = "owner"

# An id in a path, and the way from a membership to the object that it names.
OWNERS = {
    "team_id": "team",
    "cluster_id": "team__clusters",
    "live_id": "team__live_clusters",
    "live_name": "team__live_clusters__name",
    "scenario_id": "team__scenarios",
    "run_id": "team__scenarios__revisions__runs",
    "study_id": "team__scenarios__revisions__studies",
    "review_id": "team__scenarios__reviews",
    "thread_id": "team__scenarios__reviews__threads",
}

_LAST_TEAM = "team"  # In the session.


def acting_member(request: HttpRequest) -> Membership:
    member = getattr(request, "member", None)
    assert isinstance(member, Membership), "the middleware lets only members this far"
    return member


def acting_user(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "the middleware lets only signed-in users this far"
    return request.user


def member_for_page(request: HttpRequest, ids: dict[str, Any]) -> Membership | None:
    """The user in the team that the URL names, or else in the one that they last looked at.

    None if they are in no team. Raises Http404 if the URL names what none of their teams has.
    """
    user = acting_user(request)
    memberships = _memberships(user)
    last = request.session.get(_LAST_TEAM)
    named = _named_by(request, ids)
    if not named:
        found = memberships.filter(team=last).first() if last else None
        found = found or (membership_of(user) if user.is_superuser else memberships.first())
        if found:
            _add_to_query(request, found.team)
        return found
    member = memberships.filter(**named).first()
    if not member:
        raise Http404
    if last != str(member.team_id) and not getattr(request, "htmx", False):
        request.session[_LAST_TEAM] = str(member.team_id)
    return member


def can_reach(member: Membership, ids: dict[str, Any]) -> bool:
    """Whether they are still a member, and their team still has what these ids of a path name."""
    return Membership.objects.filter(pk=member.pk, **_ways_to(ids)).exists()


def membership_of(user: User) -> Membership:
    """The user's first team. One who has none gets a team of their own."""
    membership = _memberships(user).first()
    if membership:
        return membership
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # Two first requests make one team.
        return _memberships(user).first() or create_team(user, user.get_username())


@transaction.atomic
def create_team(user: User, name: str) -> Membership:
    team = Team.objects.create(name=name)
    return Membership.objects.create(user=user, team=team, role=Role.ADMIN)


def may_create_teams(user: User) -> bool:
    """A team's admin can invite anyone, so a guest who made one could open the server to all."""
    return user.is_superuser or user.memberships.filter(role=Role.ADMIN).exists()


def ensure_owner() -> tuple[Membership, bool]:
    """The user whom the command line acts for, and whether they were just created."""
    user, created = User.objects.get_or_create(username=OWNER, defaults={"password": "!"})
    return membership_of(user), created


def _memberships(user: User) -> QuerySet[Membership]:
    return user.memberships.select_related("team", "user").order_by("pk")


def _add_to_query(request: HttpRequest, team: Team) -> None:
    """So that the polls and links which a page builds from its own address stay in its team.

    The session cannot see to that, since another tab may move it to another team.
    """
    query = request.GET.copy()
    query["team"] = str(team.pk)
    request.GET = query  # type: ignore[assignment]
    request.META["QUERY_STRING"] = query.urlencode()


def _ways_to(ids: dict[str, Any]) -> dict[str, Any]:
    return {way: ids[name] for name, way in OWNERS.items() if name in ids}


def _named_by(request: HttpRequest, ids: dict[str, Any]) -> dict[str, Any]:
    named = _ways_to(ids)
    if named:
        return named
    try:
        return {"team": UUID(request.GET["team"])} if "team" in request.GET else {}
    except ValueError:
        raise Http404 from None
