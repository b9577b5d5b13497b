"""A run: its progress while it lasts, then what came of it."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.teams import acting_member
from schedviz.analysis.report.json_report import MAX_FULL_PAIRS, Selection
from schedviz.analysis.report.summary import headline
from schedviz.inputs.bundle import Bundle
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import Exploration, Start, explored, turn_for
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import tally_of
from schedviz.scenarios.pages.lookups import finished_run_or_404, run_or_404
from schedviz.scenarios.pages.map.explorer import MAP_FRAGMENTS, render_map_fragment
from schedviz.scenarios.pages.map.player import reel_of
from schedviz.scenarios.pages.query import Query
from schedviz.scenarios.pages.run.causes import causes_context, pending_pods
from schedviz.scenarios.pages.run.decision_table import decision_table_context
from schedviz.scenarios.pages.run.overview.screen import overview_context
from schedviz.scenarios.pages.run.plugin_bars import plugin_bars_context
from schedviz.scenarios.pages.run.stuck import stuck_context
from schedviz.scenarios.pages.run.summary import summary_context
from schedviz.scenarios.pages.run.tabs import OVERVIEW, tab_in, tabs_of
from schedviz.scenarios.pages.try_change import try_change
from schedviz.scenarios.pages.what_if.pool_form import blank_pools
from schedviz.scenarios.runs import cancel_run, queue_run
from schedviz.scenarios.stored import stored_report, summary_of
from schedviz.web import render_page, search_text, wanted_fragment


@require_safe
@gzip_page
def detail(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    fragment = wanted_fragment(request)
    if fragment == "progress" and not run.is_active:
        return HttpResponseClientRefresh()
    if run.status != Run.Status.SUCCEEDED:
        return render_page(request, "scenarios/run_unfinished.html", {"run": run}, ["progress"])
    with turn_for(run.revision.cluster, request.GET):
        return _result(request, run)


def _result(request: HttpRequest, run: Run) -> HttpResponse:
    fragment = wanted_fragment(request)
    context: dict[str, Any] = {"run": run}
    query = request.GET
    if fragment in MAP_FRAGMENTS:
        return render_map_fragment(request, _exploration(request, run))
    if fragment == "decisions":
        context |= _decisions(run, query)
        return render_page(request, "scenarios/run/decision_table.html", context, [fragment])
    tab = tab_in(query)
    context["tab"] = tab
    context |= _overview(request, run) if tab == OVERVIEW else _tab(run, query, tab)
    if "next_url" in context:
        return redirect(context["next_url"])
    if not context.get("is_unsaved"):
        context |= {
            "headline": headline(summary_of(run), run.pods_in_headline),
            "tabs": tabs_of(run, tab),
            "report_is_brief": _is_too_large_in_full(run),
        }
    return render_page(request, "scenarios/run.html", context, ["explorer"])


def _overview(request: HttpRequest, run: Run) -> dict[str, Any]:
    if _lacks_nodes(run):
        notices = [each for each in run.notices if each["code"] != "NoNodes"]
        return {"pools": blank_pools(), "notices": notices}
    return overview_context(request, _exploration(request, run))


def _exploration(request: HttpRequest, run: Run) -> Exploration:
    """A share link has no tray."""
    start = Start.of_run(run)
    return Exploration(start) if getattr(request, "share", None) else explored(start, request.GET)


def _tab(run: Run, query: Query, tab: str) -> dict[str, Any]:
    if tab == "decisions":
        return _decisions(run, query) | plugin_bars_context(tally_of(run.pk))
    if tab == "stuck":
        pending = pending_pods(run)
        return causes_context(run, pending) | stuck_context(run, pending, query)
    return summary_context(run, query)


def _decisions(run: Run, query: Query) -> dict[str, Any]:
    return decision_table_context(run, query, pending_pods(run), tally_of(run.pk))


@require_safe
@gzip_page
def reel(request: HttpRequest, run_id: UUID) -> JsonResponse:
    try:
        played = reel_of(finished_run_or_404(request, run_id), request.GET)
    except InputError as error:
        raise Http404 from error
    return JsonResponse(played, json_dumps_params={"separators": (",", ":")})


@require_POST
def cancel(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    cancel_run(run)
    return redirect(run)


@require_POST
def again(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    return redirect(queue_run(run.revision, run.baseline))


@require_POST
def with_todays_catalog(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """A revision gets the catalog of its day, so this makes one that adds nothing."""
    run = run_or_404(request, run_id)
    base = run.revision
    add_nothing = partial(revise, base.scenario, acting_member(request), Upload(Bundle()), base)
    return try_change(request, run, add_nothing, compares=False)


@require_safe
def download(request: HttpRequest, run_id: UUID) -> StreamingHttpResponse:
    run = finished_run_or_404(request, run_id)
    pod = search_text(request, "pod")
    workload = search_text(request, "workload")
    is_brief = not pod and _is_too_large_in_full(run)
    try:
        report = stored_report(run, Selection(pod, is_brief, workload=workload))
    except InputError as error:
        raise Http404 from error
    disposition = content_disposition_header(True, f"schedviz-{str(run.pk)[:8]}.json")
    return StreamingHttpResponse(
        report, "application/json", headers={"Content-Disposition": disposition}
    )


def _lacks_nodes(run: Run) -> bool:
    return any(notice["code"] == "NoNodes" for notice in run.notices) and bool(
        run.pods_to_try or run.workloads
    )


def _is_too_large_in_full(run: Run) -> bool:
    return bool(run.summary and run.pods_to_try * run.summary["nodes"] > MAX_FULL_PAIRS)
