"""Freezing a moment, and the list of those that were frozen."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from schedviz.accounts.teams import acting_member
from schedviz.kube.errors import InputError
from schedviz.live.freezing import freeze
from schedviz.live.history import NoSuchMoment
from schedviz.live.pages.lookups import live_or_404
from schedviz.live.pages.times import BadTime, parse_time
from schedviz.words import sentence

_PAGE = 50


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    if request.method == "POST":
        try:
            at = parse_time(request.POST.get("at", "")[:300])
            return redirect(freeze(live, at, acting_member(request)))
        except (BadTime, NoSuchMoment, InputError) as error:
            messages.error(request, f"Nothing was frozen. {sentence(str(error))}")
            return redirect("live-frozen", live.pk)
    moments = live.frozen_moments.select_related("cluster").order_by("-time", "-pk")
    page = Paginator(moments, _PAGE).get_page(request.GET.get("page"))
    return render(request, "live/frozen.html", {"live": live, "tab": "frozen", "page": page})
