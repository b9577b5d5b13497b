"""The page that compares two moments."""

from collections.abc import Hashable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from schedviz.analysis.comparison.stuck import StuckChange
from schedviz.analysis.comparison.workloads import PodChange
from schedviz.analysis.live.comparison import MomentComparison
from schedviz.analysis.report.alike import grouped
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.reports import id_in
from schedviz.live.comparing import compare_moments
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import LiveCluster
from schedviz.live.pages.addresses import pod_url, workload_url
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.live.pages.times import BadTime, rfc3339

_USUAL_SPAN = timedelta(hours=1)
_PAGE = 25
_MOST_STUCK = 10
_MOST_NODES = 50


@require_safe
def page(request: HttpRequest, live_id: UUID) -> HttpResponse:
    """With no `from`, it is only the form, as opening two moments of a large cluster takes seconds."""
    live = live_or_404(request, live_id)
    context: dict[str, Any] = {"live": live, "tab": "compare"}
    status = 200
    try:
        first = asked_time(request, "from")
        second = asked_time(request)
        if first and not second and live.observed_at:
            # Or the next page, and a link to this one, would compare other moments.
            now = timezone.now() if live.is_stale else live.observed_at
            return redirect(f"{request.path}?from={rfc3339(first)}&at={rfc3339(now)}")
        context |= {"first": first or _usual_first(live, second), "second": second}
        if first:
            context |= _result_context(request, live, compare_moments(live, first, second))
    except BadTime as error:
        context["refusal"] = str(error)
        status = 400
    except NoSuchMoment as error:
        context["refusal"] = str(error)
    return render(request, "live/comparison.html", context, status=status)


def _usual_first(live: LiveCluster, second: datetime | None) -> datetime | None:
    end = second or live.observed_at
    if not end or not live.starts_at:
        return None
    # The form shows whole seconds, and cutting off a fraction must not leave the history.
    return max(end - _USUAL_SPAN, live.starts_at + timedelta(microseconds=999_999))


def _result_context(
    request: HttpRequest, live: LiveCluster, found: MomentComparison
) -> dict[str, Any]:
    def link_to_workload(change: StuckChange) -> str:
        side = found.after if change.after else found.before
        return workload_url(live, id_in(f"{change.kind} {change.name}"), side.time)

    def link_to_pod(change: PodChange) -> str:
        side = found.before if change.after is None else found.after
        return pod_url(live, change.pod, side.time)

    groups = grouped(found.stuck, _likeness)
    stuck = [
        (first, link_to_workload(first), [each.name for each in others])
        for first, *others in groups[:_MOST_STUCK]
    ]
    page = Paginator(found.workloads, _PAGE).get_page(request.GET.get("page"))
    workloads = [(each, [(pod, link_to_pod(pod)) for pod in each.pods]) for each in page]
    return {
        "found": found,
        "stuck_changes": stuck,
        "more_stuck": sum(map(len, groups[_MOST_STUCK:])),
        "nodes": found.nodes[:_MOST_NODES],
        "more_nodes": len(found.nodes[_MOST_NODES:]),
        "page": page,
        "workloads": workloads,
    }


def _likeness(change: StuckChange) -> Hashable:
    """A node that goes down, or comes back, changes dozens of workloads at once."""
    then, now = (each and each.stage for each in (change.before, change.after))
    return then, now, change.after and now is not Stage.NODE and change.after.text
