"""Adding a live cluster, its settings, its watchers' tokens, and deleting it."""

from shlex import quote
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from schedviz.accounts.access import for_editors
from schedviz.accounts.sent_forms import shows_secret
from schedviz.accounts.teams import acting_member
from schedviz.live.history import stored_bytes
from schedviz.live.live_clusters import delete_live_cluster, ensure_live_cluster, new_watch_token
from schedviz.live.models import LiveCluster
from schedviz.live.pages.forms import NewLiveClusterForm, RetentionForm
from schedviz.live.pages.lookups import live_or_404
from schedviz.web import public_url


def server_url(request: HttpRequest) -> str:
    return quote(public_url("/", request).rstrip("/"))


def watch_command(request: HttpRequest, live: LiveCluster) -> str:
    return f"schedviz watch --name {live.name} --url {server_url(request)}"


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    team = acting_member(request).team
    form = NewLiveClusterForm(team, request.POST if request.method == "POST" else None)
    if form.is_valid():
        live, _ = ensure_live_cluster(team, **form.cleaned_data)
        return _with_a_new_token(request, live)
    return render(request, "live/new.html", {"form": form}, status=400 if form.errors else 200)


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    form = RetentionForm(request.POST if request.method == "POST" else None, instance=live)
    if form.is_valid():
        live.save(update_fields=form.Meta.fields)  # A watcher is writing its other fields.
        messages.success(request, "The retention is saved.")
        return redirect("live-settings", live.pk)
    context = {
        "live": live,
        "tab": "settings",
        "form": form,
        "stored": stored_bytes(live),
        "tokens": live.tokens.select_related("membership__user").order_by("-created_at"),
    }
    return render(request, "live/settings.html", context, status=400 if form.errors else 200)


@require_POST
@never_cache
def new_token(request: HttpRequest, live_id: UUID) -> HttpResponse:
    return _with_a_new_token(request, live_or_404(request, live_id))


@require_POST
def delete(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    if request.POST.get("name", "").strip() != live.name:
        messages.error(request, f"Nothing was deleted. To delete it, type its name: {live.name}.")
        return redirect("live-settings", live.pk)
    delete_live_cluster(live)
    messages.success(request, f"{live.name} and its history are deleted.")
    return redirect(f"{reverse('live-clusters')}?team={live.team_id}")


def _with_a_new_token(request: HttpRequest, live: LiveCluster) -> HttpResponse:
    context = {
        "live": live,
        "secret": new_watch_token(acting_member(request), live).secret,
        "command": watch_command(request, live),
        "server": server_url(request),
    }
    page = render(request, "live/token.html", context)
    return shows_secret(page, "token", reverse("live-settings", args=[live.pk]))
