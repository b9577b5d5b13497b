"""The page that compares two moments."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from schedviz.analysis.live.comparison import MomentComparison
from schedviz.live.comparing import compare_moments
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import LiveCluster
from schedviz.live.pages.addresses import pod_url, workload_url
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.live.pages.times import BadTime
from schedviz.simulation.ownership import WorkloadId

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
    return max(end - _USUAL_SPAN, live.starts_at + timedelta(microseconds=999_999))


def _result_context(
    request: HttpRequest, live: LiveCluster, found: MomentComparison
) -> dict[str, Any]:
    before = found.before.time
    after = found.after.time
    stuck = [
        (each, workload_url(live, _id_of(each.kind, each.name), after if each.after else before))
        for each in found.stuck[:_MOST_STUCK]
    ]
    page = Paginator(found.workloads, _PAGE).get_page(request.GET.get("page"))
    workloads = [
        (
            each,
            [
                (pod, pod_url(live, pod.pod, before if pod.after is None else after))
                for pod in each.pods
            ],
        )
        for each in page
    ]
    return {
        "found": found,
        "stuck_changes": stuck,
        "more_stuck": len(found.stuck) - len(stuck),
        "nodes": found.nodes[:_MOST_NODES],
        "more_nodes": len(found.nodes[_MOST_NODES:]),
        "page": page,
        "workloads": workloads,
    }


def _id_of(kind: str, key: str) -> WorkloadId:
    namespace, _, name = key.partition("/")
    return WorkloadId(kind, namespace, name)
