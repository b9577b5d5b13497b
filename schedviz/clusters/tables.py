"""The cluster page's tables: searching, filtering and sorting."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest

from schedviz.clusters.models import Cluster, Node, Pod, Workload
from schedviz.web import search_text

_PAGE = 50


class Table(NamedTuple):
    """One tab of the cluster page: its rows, and what a query may sort and filter them by."""

    rows: Callable[[Cluster, str], QuerySet[Any]]
    orders: dict[str, str]  # What `?sort=` takes, with or without a minus, and the field for it.
    by_name: tuple[str, ...]
    filters: tuple[str, ...] = ()

    def sort_of(self, request: HttpRequest) -> str:
        sort = request.GET.get("sort", "")
        return sort if sort.removeprefix("-") in self.orders else "name"

    def filters_of(self, request: HttpRequest) -> dict[str, str]:
        return {name: search_text(request, name) for name in self.filters if name in request.GET}

    def select(self, request: HttpRequest, cluster: Cluster) -> QuerySet[Any]:
        sort = self.sort_of(request)
        field = F(self.orders[sort.removeprefix("-")])
        order = field.desc(nulls_last=True) if sort[0] == "-" else field.asc(nulls_first=True)
        rows = self.rows(cluster, search_text(request)).filter(**self.filters_of(request))
        if sort == "-name":
            return rows.order_by(*self.by_name).reverse()
        return rows.order_by(order, *self.by_name)


def page_of(request: HttpRequest, rows: QuerySet[Any]) -> Page[Any]:
    rows = with_links(rows) if rows.model is Pod else rows
    return Paginator(rows, _PAGE).get_page(request.GET.get("page"))


def with_links(pods: QuerySet[Pod]) -> QuerySet[Pod]:
    """Says of each whether its owner and its node have pages."""
    here = OuterRef("cluster")
    owners = Workload.objects.filter(
        cluster=here,
        namespace=OuterRef("namespace"),
        name=OuterRef("owner_name"),
        kind=OuterRef("owner_kind"),
    )
    nodes = Node.objects.filter(cluster=here, name=OuterRef("node_name"))
    return pods.annotate(has_workload_row=Exists(owners), has_node_row=Exists(nodes))


def _nodes(cluster: Cluster, text: str) -> QuerySet[Node]:
    wanted = Q(name__icontains=text) | Q(zone__icontains=text) | Q(pool__icontains=text)
    return cluster.nodes.filter(wanted)


def _pods(cluster: Cluster, text: str) -> QuerySet[Pod]:
    return cluster.pods.filter(_named(text) | Q(node_name__icontains=text) | Q(phase__iexact=text))


def _workloads(cluster: Cluster, text: str) -> QuerySet[Workload]:
    return cluster.workloads.filter(_named(text) | Q(kind__iexact=text) | Q(stage__iexact=text))


def _named(text: str) -> Q:
    namespace, _, name = text.rpartition("/")
    return Q(name__icontains=name, namespace__icontains=namespace) | Q(namespace__icontains=text)


TABLES = {
    "nodes": Table(
        _nodes,
        {
            "name": "name",
            "zone": "zone",
            "pool": "pool",
            "cpu": "cpu_fill",
            "memory": "memory_fill",
            "pods": "pod_count",
        },
        ("name",),
        ("zone", "pool"),
    ),
    "pods": Table(
        _pods,
        {
            "name": "namespace",
            "phase": "phase",
            "node": "node_name",
            "cpu": "requests__cpu",
            "memory": "requests__memory",
        },
        ("namespace", "name"),
    ),
    "workloads": Table(
        _workloads,
        {
            "name": "namespace",
            "kind": "kind",
            "wanted": "replicas",
            "running": "running",
            "pending": "pending",
        },
        ("namespace", "name", "kind"),
    ),
}
