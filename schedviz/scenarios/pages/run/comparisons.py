"""Two runs side by side."""

from typing import Any
from uuid import UUID

import msgspec
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.teams import acting_member
from schedviz.analysis.comparison import Comparison
from schedviz.analysis.report.pool_findings import pool_findings
from schedviz.analysis.report.summary import growth
from schedviz.scenarios.intake import latest_run
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.decision.rerun import followed_pod
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.pages.map.changes import comparison_map_context
from schedviz.scenarios.results import comparison_of
from schedviz.scenarios.runs import queue_run
from schedviz.scenarios.stored import summary_of
from schedviz.web import render_page, search_text, wanted_fragment

_PAGE = 25
_MOST_ZONES = 12


@require_safe
def choose(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    text = search_text(request)
    others = Run.objects.of(acting_member(request).team).exclude(pk=run.pk)
    others = others.filter(status=Run.Status.SUCCEEDED, revision__scenario__name__icontains=text)
    same_first = others.annotate(is_near=Q(revision__cluster=run.revision.cluster_id)).order_by(
        "-is_near", "-created_at"
    )
    context = {
        "run": run,
        "q": text,
        "page": Paginator(same_first, _PAGE).get_page(request.GET.get("page")),
    }
    return render_page(request, "scenarios/compare_with.html", context, fragments=["runs"])


@require_http_methods(["GET", "HEAD", "POST"])
def detail(request: HttpRequest, run_id: UUID, other_id: UUID) -> HttpResponse:
    """A run that gave no result gives way to its revision's next. A POST queues that, if need be."""
    after = run_or_404(request, run_id)
    try:
        before = run_or_404(request, other_id)
    except Http404:
        return render(request, "scenarios/comparison/gone.html", {"run": after}, status=404)
    queues = request.method == "POST"
    ids = [_in_place_of(run, queues).pk for run in (after, before)]
    if queues or (ids != [after.pk, before.pk] and not wanted_fragment(request)):
        return redirect(reverse("comparison", args=ids, query=request.GET))
    unfinished = [run for run in (after, before) if run.status != Run.Status.SUCCEEDED]
    waiting = next(
        (run for run in unfinished if not run.is_active), unfinished[0] if unfinished else None
    )
    if wanted_fragment(request) == "progress" and not (waiting and waiting.is_active):
        return HttpResponseClientRefresh()
    if waiting:
        context = {"run": waiting, "is_compared": True, "is_baseline": waiting is before}
        return render_page(request, "scenarios/run_unfinished.html", context, ["progress"])
    context = comparison_context(request, before, after)
    if request.GET.get("format") == "json":
        return HttpResponse(msgspec.json.encode(context["found"]), "application/json")
    context["followed"] = followed_pod(request, before, after)
    return render(request, "scenarios/comparison.html", context)


def comparison_context(request: HttpRequest, before: Run, after: Run) -> dict[str, Any]:
    found = comparison_of(before, after)
    old_steps = {each["text"] for each in before.steps}
    steps = [
        dict(each, number=n)
        for n, each in enumerate(after.steps, 1)
        if each["text"] not in old_steps
    ]
    old_findings = pool_findings(before.node_pool_changes)
    of_pools = [each for each in pool_findings(after.node_pool_changes) if each not in old_findings]
    told = {*(each["text"] for each in steps), *(each.text for each in of_pools)}
    return comparison_map_context(before, after, request.GET) | {
        "run": after,
        "before": before,
        "is_one_scenario": before.revision.scenario_id == after.revision.scenario_id,
        "found": found,
        "steps": steps,
        "stuck_changes": [each for each in found.stuck if not each.is_only_pending],
        "problems": [text for text in found.problems if text not in told],
        "pool_findings": of_pools,
        "growth": growth(summary_of(after)),
        "page": Paginator(found.workloads, _PAGE).get_page(request.GET.get("page")),
        "zones": found.zones[:_MOST_ZONES],
        "counts": _counts(found),
    }


def _in_place_of(run: Run, queues: bool) -> Run:
    if run.is_active or run.status == Run.Status.SUCCEEDED:
        return run
    return latest_run(run.revision) or (queue_run(run.revision, run.baseline) if queues else run)


def _counts(found: Comparison) -> list[dict[str, Any]]:
    titles = {"nodes": "Nodes", "running": "Running pods", "pending": "Pending pods"}
    return [
        {"title": title, "before": found.before[name], "after": found.after[name], "name": name}
        for name, title in titles.items()
    ]
