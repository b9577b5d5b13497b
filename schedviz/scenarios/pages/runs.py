"""A run: its progress while it lasts, then its decisions."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.teams import acting_member
from schedviz.analysis.report import MAX_FULL_PAIRS, Selection
from schedviz.analysis.summary import growth, headline
from schedviz.kube.errors import InputError
from schedviz.scenarios.lifecycle import cancel_run, queue_run
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.pool_form import blank_pools
from schedviz.scenarios.stored import stored_report, summary_of
from schedviz.scheduler.attempt import Outcome
from schedviz.web import render_page, search_text, wanted_fragment

_PAGE = 50
_WORKLOADS_A_PAGE = 15
_PENDING = Q(node="", superseded=False)
_VIEWS = {
    "all": Q(),
    "pending": _PENDING,
    "scheduled": Q(outcome=Outcome.SCHEDULED),
    "preempted": Q(outcome=Outcome.PREEMPTED),
    "retried": Q(superseded=True),
}


def run_or_404(request: HttpRequest, run_id: UUID) -> Run:
    return get_object_or_404(Run.objects.of(acting_member(request).team), pk=run_id)


@require_safe
def detail(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    if wanted_fragment(request) == "progress" and not run.is_active:
        return HttpResponseClientRefresh()
    if run.status != Run.Status.SUCCEEDED:
        return render_page(request, "scenarios/run_unfinished.html", {"run": run}, ["progress"])
    text, view = search_text(request), request.GET.get("show", "all")
    view = view if view in _VIEWS else "all"
    found = run.decisions.filter(
        Q(pod__icontains=text) | Q(node__icontains=text) | Q(answer__icontains=text)
    )
    if (step := request.GET.get("step", "")).isdecimal() and len(step) < 5:
        found = found.filter(step=int(step))
    counts = found.aggregate(**{name: Count("pk", filter=each) for name, each in _VIEWS.items()})
    rows = found.filter(_VIEWS[view]).defer("trace").alias(is_pending=_PENDING)
    context = {
        "run": run,
        "page": Paginator(rows.order_by("-is_pending", "index"), _PAGE).get_page(
            request.GET.get("page")
        ),
        "q": text,
        "show": view,
        "counts": counts,
        "steps": _steps(run),
        "step": step,
        "report_is_brief": _is_too_large_in_full(run),
    }
    if wanted_fragment(request) != "decisions":
        context |= _outcome(request, run)
    return render_page(request, "scenarios/run.html", context, fragments=["decisions"])


@require_POST
def cancel(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    cancel_run(run)
    return redirect(run)


@require_POST
def again(request: HttpRequest, run_id: UUID) -> HttpResponse:
    return redirect(queue_run((run := run_or_404(request, run_id)).revision, run.baseline))


@require_safe
def download(request: HttpRequest, run_id: UUID) -> StreamingHttpResponse:
    run, pod = run_or_404(request, run_id), search_text(request, "pod")
    if run.status != Run.Status.SUCCEEDED:
        raise Http404
    try:
        report = stored_report(run, Selection(pod, brief=not pod and _is_too_large_in_full(run)))
    except InputError as error:
        raise Http404 from error
    disposition = content_disposition_header(True, f"schedviz-{str(run.pk)[:8]}.json")
    return StreamingHttpResponse(
        report, "application/json", headers={"Content-Disposition": disposition}
    )


def _outcome(request: HttpRequest, run: Run) -> dict[str, Any]:
    summary, lacks_nodes = summary_of(run), _lacks_nodes(run)
    workloads = summary.workloads_to_show
    return {
        "headline": headline(summary, run.pods_to_try),
        "growth": growth(run.node_pools, len(summary.pending)),
        "workloads": Paginator(workloads, _WORKLOADS_A_PAGE).get_page(request.GET.get("workloads")),
        "changes": Counter(each["change"] for each in workloads).most_common(),
        "outages": [each for each in run.disruptions if each["outage"]],
        "pools": blank_pools() if lacks_nodes else None,
        "notices": [each for each in run.notices if not lacks_nodes or each["code"] != "NoNodes"],
    }


def _lacks_nodes(run: Run) -> bool:
    return any(notice["code"] == "NoNodes" for notice in run.notices) and bool(
        run.pods_to_try or run.workloads
    )


def _steps(run: Run) -> list[dict[str, Any]]:
    """The start and each step, with what the scheduler then did."""
    if not run.steps:
        return []
    tried = run.decisions.values("step").annotate(
        tried=Count("pk"), placed=Count("pk", filter=~Q(node=""))
    )
    counts = {each["step"]: dict(each) for each in tried}
    start = {"status": "Done", "text": "The cluster as it was given."}
    return [step | {"number": n} | counts.get(n, {}) for n, step in enumerate([start, *run.steps])]


def _is_too_large_in_full(run: Run) -> bool:
    return bool(run.summary and run.pods_to_try * run.summary["nodes"] > MAX_FULL_PAIRS)
