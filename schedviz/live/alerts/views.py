"""A live cluster's Alerts tab: its webhooks, their deliveries, and the daily sweep."""

from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz.accounts.access import for_editors
from schedviz.accounts.sent_forms import shows_secret
from schedviz.accounts.teams import acting_member
from schedviz.live.alerts import outbox, sweeps, webhooks
from schedviz.live.alerts.forms import NewWebhookForm, SweepForm, WebhookForm
from schedviz.live.models import Delivery, LiveCluster, Webhook
from schedviz.live.pages.lookups import live_or_404
from schedviz.web import public_url, render_page

_DELIVERIES_SHOWN = 20


@require_safe
def index(request: HttpRequest, live_id: UUID) -> HttpResponse:
    return _tab(request, live_or_404(request, live_id))


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("url")
@never_cache
def new_webhook(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    form = NewWebhookForm(_posted(request), initial=WebhookForm.initial_for(Webhook(risks=True)))
    if form.is_valid() and webhooks.has_twin(live, **form.cleaned_data):
        messages.info(request, "That webhook has already been added.")
        return redirect("live-alerts", live_id)
    if form.is_valid() and not webhooks.has_room(live):
        form.add_error(None, webhooks.NO_ROOM)
    if not form.is_valid():
        return _webhook_page(request, live, form)
    server = public_url("/", request)
    made = webhooks.add_webhook(live, acting_member(request), server, **form.cleaned_data)
    page = _tab(request, live, made=made)
    return shows_secret(page, "secret", reverse("live-alerts", args=[live_id]))


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def edit_webhook(request: HttpRequest, live_id: UUID, webhook_id: UUID) -> HttpResponse:
    webhook = _webhook_or_404(request, live_id, webhook_id)
    form = WebhookForm(_posted(request), initial=WebhookForm.initial_for(webhook))
    if not form.is_valid():
        return _webhook_page(request, webhook.live, form, webhook)
    webhooks.change_webhook(webhook, **form.cleaned_data)
    messages.success(request, f"The webhook “{webhook}” is saved.")
    return redirect("live-alerts", live_id)


@require_POST
def test_webhook(request: HttpRequest, live_id: UUID, webhook_id: UUID) -> HttpResponse:
    outbox.queue_test(_webhook_or_404(request, live_id, webhook_id))
    return redirect("live-alerts", live_id)


@require_POST
def pause_webhook(request: HttpRequest, live_id: UUID, webhook_id: UUID) -> HttpResponse:
    webhook = _webhook_or_404(request, live_id, webhook_id)
    webhooks.change_webhook(webhook, is_paused="resume" not in request.POST)
    return redirect("live-alerts", live_id)


@require_POST
def delete_webhook(request: HttpRequest, live_id: UUID, webhook_id: UUID) -> HttpResponse:
    webhook = _webhook_or_404(request, live_id, webhook_id)
    webhooks.delete_webhook(webhook)
    messages.success(request, f"The webhook “{webhook}” is deleted.")
    return redirect("live-alerts", live_id)


@require_POST
def save_sweep_settings(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    form = SweepForm(request.POST)
    if not form.is_valid():
        response = _tab(request, live, sweep_form=form)
        response.status_code = 400
        return response
    sweeps.change_settings(live, **form.cleaned_data)
    messages.success(request, "The daily sweep's settings are saved.")
    return redirect("live-alerts", live_id)


@require_POST
def sweep_now(request: HttpRequest, live_id: UUID) -> HttpResponse:
    sweeps.start(live_or_404(request, live_id), acting_member(request))
    return redirect(f"{reverse('live-alerts', args=[live_id])}#daily-sweep")


def _tab(request: HttpRequest, live: LiveCluster, **more: Any) -> HttpResponse:
    deliveries = Delivery.objects.filter(webhook__live=live).select_related("webhook")
    recent = list(deliveries.defer("body").order_by("-created_at")[:_DELIVERIES_SHOWN])
    kept_sweeps = list(sweeps.sweeps_of(live))
    settings = sweeps.settings_of(live)
    context = {
        "live": live,
        "tab": "alerts",
        "webhooks": live.webhooks.order_by("created_at"),
        "allowed_hosts": webhooks.allowed_hosts(),
        "deliveries": recent,
        "is_sending": any(each.due_at for each in recent),
        "sweeps": kept_sweeps,
        "is_sweeping": any(not each.concluded_at for each in kept_sweeps),
        "is_swept_daily": sweeps.listeners_of(live).exists(),
        "sweep_settings": settings,
        "sweep_form": SweepForm(initial={"hour": settings.hour, "accepted": settings.accepted}),
        "server": urlsplit(public_url("/", request)),
    }
    return render_page(request, "live/alerts/tab.html", context | more, ("deliveries", "sweeps"))


def _webhook_page(
    request: HttpRequest, live: LiveCluster, form: WebhookForm, webhook: Webhook | None = None
) -> HttpResponse:
    context = {
        "live": live,
        "tab": "alerts",
        "form": form,
        "webhook": webhook,
        "allowed_hosts": webhooks.allowed_hosts(),
    }
    return render(request, "live/alerts/webhook.html", context, status=400 if form.errors else 200)


def _webhook_or_404(request: HttpRequest, live_id: UUID, webhook_id: UUID) -> Webhook:
    return get_object_or_404(live_or_404(request, live_id).webhooks, pk=webhook_id)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None
