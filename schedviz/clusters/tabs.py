"""The tabs of a cluster's page that are read from its rows: what is stuck, and the tables."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.analysis.report.summary import stuck_headline
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.costs import ClusterPricer
from schedviz.clusters.models import Cluster
from schedviz.clusters.reports import has_outdated_report, stuck_in
from schedviz.clusters.stuck_list import pages_in, stuck_list
from schedviz.clusters.tables import TABLES, page_of
from schedviz.clusters.views import cluster_or_404
from schedviz.simulation.cost import Cost
from schedviz.web import Tab, render_page, search_text, wanted_fragment


def frame_context(cluster: Cluster, tab: str) -> dict[str, Any]:
    """For the heading and the tabs, which every tab has."""
    counts = {
        "stuck": cluster.stuck_count or None,
        "nodes": cluster.node_count,
        "workloads": cluster.workloads.count() if cluster.has_rows else None,
        "pods": cluster.pod_count,
        "scenarios": cluster.revisions.values("scenario").distinct().count(),
    }
    tabs = [
        Tab(name, name.capitalize(), reverse(f"cluster-{name}", args=[cluster.pk]), count)
        for name, count in counts.items()
        if name != "stuck" or cluster.stuck_count != 0 or tab == "stuck"
    ]
    configuration = cluster.load_configuration()
    return {
        "cluster": cluster,
        "tab": tab,
        "tabs": [Tab("overview", "Overview", cluster.get_absolute_url()), *tabs],
        "choice": configuration.release,
        "configuration": configuration.configuration,
    }


@require_safe
def stuck(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    context = frame_context(cluster, "stuck")
    context["has_outdated_report"] = has_outdated_report(cluster)
    records = stuck_in(cluster)
    if records:
        listed = stuck_list(records, request.GET)
        urls = pages_in(cluster, list(listed.page))
        for each in listed.page:
            each["url"] = urls.get(each["object"], "")
        before_start = [each for each in records if each["stage"] != Stage.CONTAINER]
        context |= {"stuck": listed, "stuck_headline": stuck_headline(before_start or records)}
    return render(request, "clusters/stuck.html", context)


@require_safe
def table(request: HttpRequest, cluster_id: UUID, tab: str) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    shown = TABLES[tab]
    rows = shown.select(request, cluster)
    context = {
        "cluster": cluster,
        "tab": tab,
        "page": page_of(request, rows if cluster.has_rows else rows.none()),
        "q": search_text(request),
        "sort": shown.sort_of(request),
        "filters": shown.filters_of(request),
    }
    if wanted_fragment(request) != "rows":
        context |= frame_context(cluster, tab)
        context |= _cost_context(request, cluster) if tab == "nodes" else {}
    return render_page(request, "clusters/table.html", context, fragments=["rows"])


def _cost_context(request: HttpRequest, cluster: Cluster) -> dict[str, Any]:
    cost = ClusterPricer(acting_member(request).team).cost_of(cluster)
    if not cost or not cost["pricedNodes"]:
        return {}
    amounts = {each["name"]: each["amount"] for each in cost["pools"]}
    for group in cluster.overview["pool"]["groups"]:
        group["amount"] = amounts.get(group["name"]) or "not known"
    return {"cost": cost, "unpriced": Cost.from_record(cost).caveat}
