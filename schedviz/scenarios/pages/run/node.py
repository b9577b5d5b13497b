"""One node in a run: how full it is at the end, which pods came and went, and what to try on it."""

from collections import Counter
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from schedviz.analysis.stuck.members import BARE
from schedviz.clusters.fills import Holder, node_context
from schedviz.clusters.what_ifs import node_what_ifs
from schedviz.kube.errors import InputError
from schedviz.scenarios.models import Run
from schedviz.scenarios.nodes import PodOnNode, node_at_end
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.simulation.ownership import WorkloadId
from schedviz.web import error_page
from schedviz.words import sentence

_PAGE = 50


@require_safe
def detail(request: HttpRequest, run_id: UUID, name: str) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    try:
        found = node_at_end(run, name)
    except InputError as error:
        return error_page(request, 409, "This run cannot be replayed", sentence(str(error)))
    if not found:
        raise Http404
    present = [each for each in found.pods if each.left_in is None]
    bare = [each for each in present if each.owner.kind == BARE and not each.pod.is_mirror]
    changed_first = sorted(found.pods, key=lambda each: each.left_in is None and not each.is_new)
    context = {
        "run": run,
        "found": found,
        "pod_count": len(present),
        "new_count": sum(each.is_new for each in present),
        "left_count": len(found.pods) - len(present),
        "page": Paginator(changed_first, _PAGE).get_page(request.GET.get("page")),
        "decision_count": run.decisions.filter(node=name).count(),
        "is_in_upload": run.revision.cluster.nodes.filter(name=name).exists(),
    }
    context |= node_context(found.node, _holders(run, present))
    context |= node_what_ifs(found.node.metadata.labels, len(bare))
    return render(request, "scenarios/node.html", context)


def _holders(run: Run, pods: list[PodOnNode]) -> list[Holder]:
    holders: dict[WorkloadId, Holder] = {}
    for each in pods:
        if each.owner not in holders:
            url = run.workload_url(str(each.owner))
            holders[each.owner] = Holder(each.owner.key, url, Counter())
        holders[each.owner].amounts.update(each.requests | {"pods": 1})
    return list(holders.values())
