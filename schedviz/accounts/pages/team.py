"""A team: its name, its members and its open invitations."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz.accounts import invitations
from schedviz.accounts.access import for_admins, open_to_viewers, personal
from schedviz.accounts.forms import InvitationForm, RoleForm, TeamForm
from schedviz.accounts.members import LastAdminError, change_role, remove_member
from schedviz.accounts.models import Invitation, Membership, Role
from schedviz.accounts.sent_forms import shows_secret
from schedviz.accounts.teams import acting_member, acting_user, create_team, may_create_teams
from schedviz.web import error_page, public_url


@personal
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    user = acting_user(request)
    if not may_create_teams(user):
        return error_page(request, 403, "You may not do that", "Only an admin can create a team.")
    form = TeamForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(create_team(user, form.cleaned_data["name"]).team)
    return render(
        request, "accounts/new_team.html", {"form": form}, status=400 if form.errors else 200
    )


@require_safe
def detail(request: HttpRequest, team_id: UUID) -> HttpResponse:
    return _page(request)


@for_admins
@require_POST
def rename(request: HttpRequest, team_id: UUID) -> HttpResponse:
    form = TeamForm(request.POST)
    if not form.is_valid():
        return _page(request, 400, team_form=form)
    team = acting_member(request).team
    team.name = form.cleaned_data["name"]
    team.save(update_fields=["name"])
    return redirect(team)


@for_admins
@require_POST
def set_role(request: HttpRequest, team_id: UUID, member_id: int) -> HttpResponse:
    member = _teammate(request, member_id)
    form = RoleForm(request.POST)
    if not form.is_valid():
        return _page(request, 400, problem="Choose viewer, editor or admin.")
    role = form.cleaned_data["role"]
    had_links = member.share_links.exists()
    try:
        change_role(member, role)
    except LastAdminError as error:
        return _page(request, 409, problem=error)
    text = f"The role of {member.user.display_name} is now {role}."
    if had_links and role == Role.VIEWER:
        text += " Their share links are revoked."
    messages.success(request, text)
    return redirect(member.team)


@for_admins
@require_POST
def remove(request: HttpRequest, team_id: UUID, member_id: int) -> HttpResponse:
    return _remove(request, _teammate(request, member_id))


@open_to_viewers
@require_POST
def leave(request: HttpRequest, team_id: UUID) -> HttpResponse:
    return _remove(request, acting_member(request))


@for_admins
@require_POST
@never_cache
def invite(request: HttpRequest, team_id: UUID) -> HttpResponse:
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _page(request, 400, invitation_form=form)
    path = invitations.invite(acting_member(request), **form.cleaned_data)
    page = _page(request, new_link=public_url(path, request))
    return shows_secret(page, "link", acting_member(request).team.get_absolute_url())


@for_admins
@require_POST
def revoke_invitation(request: HttpRequest, team_id: UUID, invitation_id: UUID) -> HttpResponse:
    team = acting_member(request).team
    get_object_or_404(Invitation, pk=invitation_id, maker__team=team).delete()
    messages.success(request, "The invitation is revoked.")
    return redirect(team)


def _teammate(request: HttpRequest, member_id: int) -> Membership:
    return get_object_or_404(acting_member(request).team.memberships, pk=member_id)


def _remove(request: HttpRequest, member: Membership) -> HttpResponse:
    is_self = member == acting_member(request)
    try:
        remove_member(member)
    except LastAdminError as error:
        return _page(request, 409, problem=error)
    messages.success(request, f"{member.user.display_name} is no longer in {member.team}.")
    return redirect("scenarios" if is_self else member.team)


def _page(request: HttpRequest, status: int = 200, **given: Any) -> HttpResponse:
    team = acting_member(request).team
    members = list(team.memberships.select_related("user").order_by("pk"))
    admins = [each for each in members if each.can_administer and each.user.is_active]
    context = {
        "team": team,
        "members": members,
        "only_admin": admins[0] if len(admins) == 1 else None,
        "roles": Role.choices,
        "invitations": invitations.open_invitations().filter(maker__team=team),
        "days": invitations.LIFETIME.days,
        "invitation_form": InvitationForm(),
        "team_form": TeamForm(initial={"name": team.name}),
    }
    return render(request, "accounts/team.html", context | given, status=status)
