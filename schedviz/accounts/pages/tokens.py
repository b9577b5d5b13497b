"""API tokens: a member's own, and for an admin all of the team's."""

from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from schedviz.accounts.access import open_to_viewers
from schedviz.accounts.forms import TokenForm
from schedviz.accounts.models import Membership, Token
from schedviz.accounts.sent_forms import shows_secret
from schedviz.accounts.teams import acting_member
from schedviz.accounts.tokens import issue_token
from schedviz.web import public_url


@open_to_viewers
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest, team_id: UUID) -> HttpResponse:
    member = acting_member(request)
    secret = None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        secret = issue_token(member, **form.cleaned_data)
        form = TokenForm()
    context = {
        "form": form,
        "secret": secret,
        "tokens": _within_reach(member).select_related("membership__user").order_by("-created_at"),
        "server": public_url("/", request).rstrip("/"),
    }
    page = render(request, "accounts/tokens.html", context, status=400 if form.errors else 200)
    return shows_secret(page, "token", request.path) if secret else page


@open_to_viewers
@require_POST
def revoke(request: HttpRequest, team_id: UUID, token_id: int) -> HttpResponse:
    token = get_object_or_404(_within_reach(acting_member(request)), pk=token_id)
    token.delete()
    messages.success(request, f"The token “{token.name}” is revoked.")
    return redirect("tokens", team_id)


def _within_reach(member: Membership) -> QuerySet[Token]:
    if member.can_administer:
        return Token.objects.filter(membership__team=member.team)
    return member.tokens.all()
