"""The pages of a cluster's nodes, pods and workloads."""

from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.analysis.explain.pod_facts import request_of, rules_of
from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.fills import fills_of, holders_of, segments_of
from schedviz.clusters.listings import listing_of
from schedviz.clusters.models import Cluster
from schedviz.clusters.reports import has_outdated_report, report_on, stops_of, stuck_in
from schedviz.clusters.storing import admission_of, admitted, upgrade_rows
from schedviz.clusters.tables import page_of, with_links
from schedviz.clusters.what_ifs import node_what_ifs, workload_what_ifs
from schedviz.inputs.release_choice import release_of
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.simulation.ownership import WorkloadId
from schedviz.web import render_page, search_text

T = TypeVar("T", bound=Object)

_UNFINISHED = ~Q(phase__in=("Succeeded", "Failed"))


def cluster_or_404(request: HttpRequest, cluster_id: UUID, *names: str) -> Cluster:
    """`names` come from the path, and PostgreSQL refuses some characters in a query."""
    if not all(name.isprintable() for name in names):
        raise Http404
    clusters = Cluster.objects.select_related("frozen_moment")
    found = get_object_or_404(clusters, pk=cluster_id, team=acting_member(request).team)
    upgrade_rows(found)
    return found


@require_safe
def node(request: HttpRequest, cluster_id: UUID, name: str) -> HttpResponse:
    """Its YAML takes loading the whole cluster, so that waits for `?yaml`."""
    found = cluster_or_404(request, cluster_id, name)
    row = get_object_or_404(found.nodes, name=name)
    pods = found.pods.filter(_UNFINISHED, node_name=name).order_by("namespace", "name")
    fills = fills_of(row.requested, row.allocatable)
    holders = holders_of(with_links(pods).defer("labels"), fills)
    context: dict[str, Any] = {
        "cluster": found,
        "node": row,
        "page": page_of(request, pods),
        "fills": fills,
        "bars": [(fill, segments_of(fill, holders)) for fill in fills],
        "holders": holders,
        "has_pending": _may_have_pending_pods(found),
    }
    context |= node_what_ifs(row.labels, pods.filter(owner_kind="").count())
    if "yaml" in request.GET:
        context["listing"] = listing_of(_stored(found, Node, name))
    return render_page(request, "clusters/node.html", context, fragments=["yaml"])


@require_safe
def pod(request: HttpRequest, cluster_id: UUID, namespace: str, name: str) -> HttpResponse:
    found = cluster_or_404(request, cluster_id, namespace, name)
    row = get_object_or_404(with_links(found.pods.all()), namespace=namespace, name=name)
    written = whole = _stored(found, Pod, str(row))
    if not written.observed:
        whole = admitted(written, admission_of(found.browse()))
    field = search_text(request, "field")
    context = {
        "cluster": found,
        "pod": row,
        "object": whole,
        "node": found.nodes.filter(name=row.node_name).first(),
        "asked": request_of(written, whole, release_of(found.browse())),
        "rules": rules_of(whole),
        "listing": listing_of(written, [field] if field else []),
        "has_outdated_report": not row.node_name and has_outdated_report(found),
        "stops": stops_of(str(row), stuck_in(found) or []),
    }
    return render_page(request, "clusters/pod.html", context)


@require_safe
def workload(
    request: HttpRequest, cluster_id: UUID, kind: str, namespace: str, name: str
) -> HttpResponse:
    found = cluster_or_404(request, cluster_id, kind, namespace, name)
    row = get_object_or_404(found.workloads, kind=kind, namespace=namespace, name=name)
    pods = found.pods.filter(_UNFINISHED, namespace=namespace, owner_kind=kind, owner_name=name)
    on_node = dict(pods.values_list("node_name").annotate(Count("pk")))
    zones: dict[str, int] = {}
    for node_name, zone in (
        found.nodes.exclude(zone="").order_by("zone").values_list("name", "zone")
    ):
        zones[zone] = zones.get(zone, 0) + on_node.get(node_name, 0)
    fullest = max(zones.values(), default=0) or 1
    id = WorkloadId(kind, namespace, name)
    record = report_on(found, id)
    context = {
        "cluster": found,
        "workload": row,
        "record": record,
        "has_outdated_report": record and has_outdated_report(found),
        "stops": _with_pod_links(found, namespace, record["stops"]) if record else [],
        "page": page_of(request, pods.order_by("name")),
        "zones": [(zone, count, 100 * count / fullest) for zone, count in zones.items()],
    }
    size = row.running + row.pending if row.replicas is None else row.replicas
    context |= workload_what_ifs(id, size)
    return render_page(request, "clusters/workload.html", context)


def _may_have_pending_pods(cluster: Cluster) -> bool:
    """An authored workload's pods are not in the upload. Only a run makes them."""
    stages = set(cluster.stuck_by_stage or ())
    return bool(cluster.overview.get("pending") or stages - {Stage.CONTAINER})


def _with_pod_links(cluster: Cluster, namespace: str, stops: Records) -> Records:
    """A pod that only a run makes has no page here."""
    names = {key.partition("/")[2] for stop in stops for key in stop["pods"]}
    rows = cluster.pods.filter(namespace=namespace, name__in=names)
    urls = {str(row): row.get_absolute_url() for row in rows}
    return [stop | {"links": [(key, urls.get(key)) for key in stop["pods"]]} for stop in stops]


def _stored(cluster: Cluster, kind: type[T], key: str) -> T:
    return next(each for each in cluster.browse().of(kind) if each.key == key)
