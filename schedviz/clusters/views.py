from typing import Any
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.clusters.models import Cluster, Node, Pod, Workload
from schedviz.clusters.storing import upgrade_rows
from schedviz.kube.quantity import format_amount
from schedviz.simulation.steps.objects import RESTARTABLE, SCALABLE
from schedviz.web import render_page, search_text

_PAGE = 50
_UNFINISHED = ~Q(phase__in=("Succeeded", "Failed"))


def cluster_or_404(request: HttpRequest, cluster_id: UUID, *names: str) -> Cluster:
    """`names` come from the path, and PostgreSQL refuses some characters in a query."""
    if not all(name.isprintable() for name in names):
        raise Http404
    found = get_object_or_404(Cluster, pk=cluster_id, team=acting_member(request).team)
    upgrade_rows(found)
    return found


@require_safe
def cluster(request: HttpRequest, cluster_id: UUID, tab: str) -> HttpResponse:
    found, text = cluster_or_404(request, cluster_id), search_text(request)
    rows: QuerySet[Any] = {"nodes": _nodes, "pods": _pods, "workloads": _workloads}[tab](
        found, text
    )
    context = {
        "cluster": found,
        "tab": tab,
        "page": _page(request, rows if found.has_rows else rows.none()),
        "q": text,
        "workload_count": found.workloads.count(),
        "zones": found.nodes.exclude(zone="")
        .values_list("zone", flat=True)
        .distinct()
        .order_by("zone"),
    }
    return render_page(request, "clusters/cluster.html", context, fragments=["rows"])


@require_safe
def node(request: HttpRequest, cluster_id: UUID, name: str) -> HttpResponse:
    found = cluster_or_404(request, cluster_id, name)
    row = get_object_or_404(found.nodes, name=name)
    pods = found.pods.filter(_UNFINISHED, node_name=name).order_by("namespace", "name")
    context = {
        "cluster": found,
        "node": row,
        "page": _page(request, pods),
        "fills": _fills(row, list(pods.values_list("requests", flat=True))),
        "bare_count": pods.filter(owner_kind="").count(),
        "has_pending": found.pods.filter(_UNFINISHED, node_name="").exists(),
    }
    return render_page(request, "clusters/node.html", context)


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
    context = {
        "cluster": found,
        "workload": row,
        "page": _page(request, pods.order_by("name")),
        "zones": [(zone, count, 100 * count / fullest) for zone, count in zones.items()],
        "can_scale": kind in SCALABLE,
        "can_restart": kind in RESTARTABLE,
        "size": row.running + row.pending if row.replicas is None else row.replicas,
    }
    return render_page(request, "clusters/workload.html", context)


def _page(request: HttpRequest, rows: QuerySet[Any]) -> Page[Any]:
    if rows.model is Pod:
        here = OuterRef("cluster")
        owners = Workload.objects.filter(
            cluster=here,
            namespace=OuterRef("namespace"),
            name=OuterRef("owner_name"),
            kind=OuterRef("owner_kind"),
        )
        nodes = Node.objects.filter(cluster=here, name=OuterRef("node_name"))
        rows = rows.annotate(has_workload_row=Exists(owners), has_node_row=Exists(nodes))
    return Paginator(rows, _PAGE).get_page(request.GET.get("page"))


def _fills(node: Node, requests: list[dict[str, int]]) -> list[tuple[str, str, float]]:
    """For each resource: its name, how much is requested in words, and as a percentage."""
    fills = []
    for name in dict.fromkeys(("cpu", "memory", "pods", *sorted(node.allocatable))):
        used = len(requests) if name == "pods" else sum(each.get(name, 0) for each in requests)
        if (room := node.allocatable.get(name)) and (
            used or "/" in name or name in ("cpu", "memory", "pods")
        ):
            words = f"{format_amount(name, used)} of {format_amount(name, room)}"
            fills.append((name, words, min(100, 100 * used / room)))
    return fills


def _nodes(cluster: Cluster, text: str) -> QuerySet[Node]:
    return cluster.nodes.filter(Q(name__icontains=text) | Q(zone__icontains=text)).order_by("name")


def _pods(cluster: Cluster, text: str) -> QuerySet[Pod]:
    wanted = _named(text) | Q(node_name__icontains=text) | Q(phase__iexact=text)
    return cluster.pods.filter(wanted).order_by("namespace", "name")


def _workloads(cluster: Cluster, text: str) -> QuerySet[Workload]:
    return cluster.workloads.filter(_named(text) | Q(kind__iexact=text)).order_by(
        "namespace", "name", "kind"
    )


def _named(text: str) -> Q:
    namespace, _, name = text.rpartition("/")
    return Q(name__icontains=name, namespace__icontains=namespace) | Q(namespace__icontains=text)
