"""The pages that make, revoke and follow share links."""

from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz.accounts.access import for_editors
from schedviz.accounts.sent_forms import shows_secret
from schedviz.accounts.teams import acting_member
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.sharing.links import COOKIE, link_for, open_links, share
from schedviz.web import LineField, error_page, public_url


class LinkForm(forms.Form):
    """How long a new link lasts, and a note of whom it is for."""

    note = LineField(max_length=100, required=False, label="For whom", help_text="optional")
    days = forms.TypedChoiceField(
        choices=[(1, "1 day"), (7, "7 days"), (30, "30 days"), (90, "90 days")],
        coerce=int,
        initial=7,
        label="Lasts",
    )


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    secret = None
    form = LinkForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        secret = public_url(share(run, acting_member(request), **form.cleaned_data), request)
        form = LinkForm()
    context = {
        "run": run,
        "form": form,
        "secret": secret,
        "team_link": public_url(run.get_absolute_url(), request),
        "links": open_links().filter(run=run).select_related("maker__user").order_by("-created_at"),
    }
    page = render(request, "sharing/links.html", context, status=400 if form.errors else 200)
    return shows_secret(page, "link", request.path) if secret else page


@require_POST
def revoke(request: HttpRequest, run_id: UUID, link_id: UUID) -> HttpResponse:
    get_object_or_404(finished_run_or_404(request, run_id).share_links, pk=link_id).delete()
    messages.success(request, "The link is revoked.")
    return redirect("share", run_id)


@login_not_required
@require_safe
@never_cache
def follow(request: HttpRequest, key: str) -> HttpResponse:
    """The key moves to a cookie of the run's own path, so no later URL or Referer has it."""
    link = link_for(key)
    if not link:
        text = "It has expired or been revoked. Ask whoever sent it for another."
        return error_page(request, 404, "This link no longer works", text)
    open_links().filter(pk=link.pk).update(last_opened_at=timezone.now())
    response = redirect(link.run_url)
    response.set_cookie(
        COOKIE,
        key,
        expires=link.expires_at,
        path=link.run_url,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    response["X-Robots-Tag"] = "noindex"
    return response
