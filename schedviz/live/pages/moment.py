"""A live cluster's page: the chart and its scrubber, what is stuck, and the map."""

from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from schedviz.live.models import LiveCluster
from schedviz.live.pages.chart import Chart
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.live.pages.map import map_context
from schedviz.live.pages.setup import watch_command
from schedviz.live.pages.shown import Shown, render_live, shown_by
from schedviz.live.pages.stuck import stuck_at_other_times, stuck_context
from schedviz.live.pages.times import BadTime, rfc3339
from schedviz.live.pages.window import DEFAULT_SPAN, SPANS, window_for

_MAP_PARAMETERS = ("by", "fill", "nodes")


@require_safe
@gzip_page
def page(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    shown = shown_by(request, live)
    context: dict[str, Any] = {"tab": "overview"}
    if not live.starts_at:
        context["command"] = watch_command(request, live)
        return render_live(request, "live/waiting.html", shown, context)
    context |= _scrubber_context(request, live, shown)
    if shown.seen:
        context |= stuck_context(live, shown.seen, shown.at, request.GET)
        context |= map_context(shown.seen, shown.at, request.GET)
        context["others"] = stuck_at_other_times(live, context["window"], shown.seen.time)
    return render_live(request, "live/moment.html", shown, context)


def _scrubber_context(request: HttpRequest, live: LiveCluster, shown: Shown) -> dict[str, Any]:
    assert live.starts_at
    assert live.observed_at
    now = max(timezone.now(), live.observed_at)
    span = request.GET.get("span", "")
    window = window_for(live.starts_at, now, span, shown.at, _asked_end(request))
    chart = Chart(live, window, shown.freshness.time or live.starts_at)
    time = min(max(shown.at or now, live.starts_at), now)
    of_the_map = {name: request.GET[name] for name in _MAP_PARAMETERS if name in request.GET}
    of_the_window = {"span": window.span} if window.span != DEFAULT_SPAN else {}
    if not window.ends_now:
        of_the_window["to"] = rfc3339(window.end)

    def query_at(time: datetime | None) -> str:
        return urlencode(({"at": rfc3339(time)} if time else {}) | of_the_window, safe=":")

    def url_at(time: datetime | None) -> str:
        return "?" + "&".join(filter(None, (query_at(time), urlencode(of_the_map))))

    later = chart.stop_after(time) if shown.at else None
    return {
        "window": window,
        "chart": chart,
        "spans": SPANS,
        "kept": of_the_window | of_the_map,  # By the forms that choose a time.
        "kept_by_the_map": of_the_window,
        "earlier_url": url_at(max(chart.stop_before(time), live.starts_at)),
        "later_url": url_at(later if later and later < now else None),
        "peak_url": chart.peak and url_at(chart.peak),
        "scrubbed": shown.at or window.end,
    }


def _asked_end(request: HttpRequest) -> datetime | None:
    with suppress(BadTime):
        return asked_time(request, "to")
    return None
