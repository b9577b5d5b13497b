from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.clusters.models import Cluster, Node, Pod
from schedviz.web import render_page, search_text

_PAGE = 50


@require_safe
def cluster(request: HttpRequest, cluster_id: UUID, tab: str) -> HttpResponse:
    found = get_object_or_404(Cluster, pk=cluster_id, team=acting_member(request).team)
    text = search_text(request)
    rows = _nodes(found, text) if tab == "nodes" else _pods(found, text)
    page = Paginator(rows if found.has_rows else rows.none(), _PAGE).get_page(
        request.GET.get("page")
    )
    context = {"cluster": found, "tab": tab, "page": page, "q": text}
    return render_page(request, "clusters/cluster.html", context, fragments=["rows"])


def _nodes(cluster: Cluster, text: str) -> QuerySet[Node]:
    return cluster.nodes.filter(Q(name__icontains=text) | Q(zone__icontains=text)).order_by("name")


def _pods(cluster: Cluster, text: str) -> QuerySet[Pod]:
    namespace, _, name = text.rpartition("/")
    wanted = Q(name__icontains=name, namespace__icontains=namespace)
    wanted |= Q(namespace__icontains=text) | Q(node_name__icontains=text) | Q(phase__iexact=text)
    return cluster.pods.filter(wanted).order_by("namespace", "name")
