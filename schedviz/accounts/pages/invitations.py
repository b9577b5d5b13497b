"""Accepting an invitation, as a new user or with an account."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from schedviz.accounts import invitations
from schedviz.accounts.forms import NewUserForm
from schedviz.accounts.models import Invitation, Membership, User
from schedviz.web import error_page


@login_not_required
@require_safe
@never_cache
def follow_link(request: HttpRequest, key: str) -> HttpResponse:
    """Uses nothing up, since chat programs fetch a link to preview it."""
    return redirect("join") if invitations.hold(request, key) else _gone(request)


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    invitation = invitations.held(request)
    if not invitation:
        # The provider sends a new user back here, having already let them in.
        return redirect("scenarios") if user and request.method != "POST" else _gone(request)
    member = user.memberships.filter(team=invitation.maker.team).first() if user else None
    if member:
        messages.info(
            request, f"You are in {member.team} already, so the invitation is still open."
        )
        return _into(member)
    # Another tab may since have opened another invitation.
    is_answer = request.POST.get("invitation") == str(invitation.pk)
    form = NewUserForm(request.POST if is_answer and not user else None)
    try:
        if is_answer and user:
            return _into(invitations.accept(invitation, user))
        if form.is_valid():
            member = _sign_up(form, invitation)
            login(request, member.user)
            return _into(member)
    except invitations.InvitationGoneError:
        return _gone(request)
    except IntegrityError:
        form.add_error("username", "That user name is taken.")
    context = {"invitation": invitation, "form": form}
    return render(request, "accounts/join.html", context, status=400 if form.errors else 200)


def _sign_up(form: NewUserForm, invitation: Invitation) -> Membership:
    given = form.cleaned_data
    user = User(username=given["username"], name=given["name"], email=given["email"])
    user.set_password(given["password"])  # Slow, so not while holding SQLite's one write lock.
    with transaction.atomic():
        user.save()
        return invitations.accept(invitation, user)


def _into(member: Membership) -> HttpResponse:
    return redirect(reverse("scenarios", query={"team": member.team_id}))


def _gone(request: HttpRequest) -> HttpResponse:
    text = "It has been used or revoked, or has expired. Ask an admin of the team for another."
    return error_page(request, 404, "This invitation is not valid", text)
