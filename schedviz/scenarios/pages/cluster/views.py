"""A cluster's overview, and the scenarios that were run on it."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from schedviz.clusters.models import Cluster
from schedviz.clusters.tabs import frame_context
from schedviz.clusters.views import cluster_or_404
from schedviz.scenarios.exploring import Start, explored, turn_for
from schedviz.scenarios.models import Run, Scenario
from schedviz.scenarios.pages.map.explorer import MAP_FRAGMENTS, render_map_fragment
from schedviz.scenarios.pages.run.overview.screen import overview_context
from schedviz.web import render_page, wanted_fragment

_PAGE = 25
# Nodes and pods together. A larger cluster with no run takes seconds to load.
_MOST_TO_WAIT_FOR = 3000
# The tables were once at the overview's address.
_TABS_BY_PARAMETER = {
    **dict.fromkeys(("q", "sort", "page", "zone", "pool"), "cluster-nodes"),
    **dict.fromkeys(("stage", "stuck", "alike"), "cluster-stuck"),
}


@require_safe
@gzip_page
def overview(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    tab = next(filter(None, map(_TABS_BY_PARAMETER.get, request.GET)), None)
    if tab:
        return redirect(reverse(tab, args=[cluster.pk], query=request.GET))
    with turn_for(cluster, request.GET):
        return _explorer(request, cluster)


def _explorer(request: HttpRequest, cluster: Cluster) -> HttpResponse:
    start = Start.of_cluster(cluster)
    if wanted_fragment(request) in MAP_FRAGMENTS:
        return render_map_fragment(request, explored(start, request.GET))
    context: dict[str, Any] = frame_context(cluster, "overview")
    is_slow = not start.run and cluster.node_count + cluster.pod_count > _MOST_TO_WAIT_FOR
    if request.GET or wanted_fragment(request) or not is_slow:
        context |= overview_context(request, explored(start, request.GET))
    if "next_url" in context:
        return redirect(context["next_url"])
    return render_page(request, "clusters/overview.html", context, ["explorer"])


@require_safe
def scenarios(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    here = Run.objects.filter(revision__scenario=OuterRef("pk"), revision__cluster=cluster)
    newest = Subquery(here.order_by("-created_at").values("pk")[:1])
    latest = Scenario.objects.filter(revisions__cluster=cluster).annotate(run=newest).values("run")
    runs = Run.objects.of(cluster.team).filter(pk__in=latest).order_by("-created_at")
    page = Paginator(runs, _PAGE).get_page(request.GET.get("page"))
    context = frame_context(cluster, "scenarios") | {"page": page}
    return render(request, "clusters/scenarios.html", context)
