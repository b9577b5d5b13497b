"""The list of a team's live clusters."""

from collections import Counter, defaultdict
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.analysis.stuck.stops import Stage
from schedviz.live.models import LiveCluster, StuckWorkload
from schedviz.live.models.live_cluster import STALE_AFTER
from schedviz.live.overview.stuck_workloads import past_starting
from schedviz.live.pages.freshness import freshness_of
from schedviz.live.pages.setup import server_url

_PAGE = 50


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    team = acting_member(request).team
    clusters = team.live_clusters.select_related("cursor", "overview").order_by("name")
    clusters = clusters.defer("overview__content", "overview__mapped_nodes")
    page = Paginator(clusters, _PAGE).get_page(request.GET.get("page"))
    stuck = past_starting(StuckWorkload.objects.filter(live__team=team), timezone.now())
    counts = stuck.values_list("live", "stage").annotate(Count("pk"))
    by_stage: dict[UUID, Counter[str]] = defaultdict(Counter)
    for id, stage, count in counts:
        by_stage[id][stage] = count
    rows = [_row(live, by_stage[live.pk]) for live in page]
    context = {"page": page, "rows": rows, "server": server_url(request)}
    return render(request, "live/index.html", context)


def _row(live: LiveCluster, by_stage: Counter[str]) -> dict[str, Any]:
    freshness = freshness_of(live)
    overview = getattr(live, "overview", None)
    is_certain = (
        overview
        and freshness.is_live
        and overview.time - overview.checked_at <= STALE_AFTER
        and not (overview.problem or overview.has_notices or freshness.failed_at)
    )
    return {
        "live": live,
        "freshness": freshness,
        "overview": overview,
        "pending": overview and overview.pending,
        "nodes": overview and overview.nodes,
        "stuck": by_stage.total() - by_stage[Stage.CONTAINER],
        "unready": by_stage[Stage.CONTAINER],
        "is_certain": is_certain,
    }
