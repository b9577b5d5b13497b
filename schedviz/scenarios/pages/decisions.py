"""One decision: the answer, the pictures, the matrix, and the evidence behind a cell."""

from typing import Any, NamedTuple
from uuid import UUID

import numpy as np
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from schedviz.analysis import preemption
from schedviz.analysis.inspection import engine_digest
from schedviz.analysis.matrix import Matrix
from schedviz.analysis.results import Roster
from schedviz.scenarios.evidence import Phase, evidence_for
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages import charts
from schedviz.scenarios.pages.runs import run_or_404
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.changes import Change
from schedviz.scheduler.trace import TRACE_FORMAT, Preemption
from schedviz.web import render_page, search_text, wanted_fragment

_NODES_A_PAGE = 25
_CANDIDATES_A_PAGE = 10


class Shown(NamedTuple):
    decision: Decision
    roster: Roster
    notices: list[dict[str, str]]
    # For a running pod: its node, and the log that leads to its decision, which is not stored.
    running_on: str = ""
    log: list[Change] | None = None


@require_safe
def detail(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run = run_or_404(request, run_id)
    if run.status != Run.Status.SUCCEEDED:
        raise Http404
    decision = get_object_or_404(run.decisions, index=index)
    return render_decision(
        request, run, Shown(decision, load_roster(decision.roster_id), run.notices)
    )


def render_decision(request: HttpRequest, run: Run, shown: Shown) -> HttpResponse:
    decision, roster = shown.decision, shown.roster
    matrix = Matrix(trace := TRACE_FORMAT.unpack(decision.trace), roster.nodes)
    context = {
        "run": run,
        "decision": decision,
        "running_on": shown.running_on,
        "notices": [shown.notices[place] for place in decision.notices],
        "cell": _cell(request, run, shown, matrix),
    }
    if wanted_fragment(request) != "evidence":
        context |= _overview(run, decision, matrix) | _matrix_page(request, decision, matrix)
        if trace.preemption:
            context["preemption"] = _preemption(request, trace.preemption, roster)
    return render_page(request, "scenarios/decision.html", context, ["evidence", "matrix"])


def _overview(run: Run, decision: Decision, matrix: Matrix) -> dict[str, Any]:
    return {
        "trace": matrix.trace,
        "was_filtered": matrix.was_filtered,
        "decision_count": run.decisions.count(),
        "attempts": run.decisions.filter(pod=decision.pod).order_by("index").defer("trace"),
        "unvisited": matrix.unvisited,
        "visited_width": 100 - 100 * matrix.unvisited / max(matrix.trace.node_count, 1),
        "step": run.steps[decision.step - 1] if decision.step else None,
        "funnel": charts.funnel_bars(matrix),
        "feasible_count": int(matrix.feasible.sum()),
        "chart": charts.score_chart(matrix, decision.node or None),
    }


def _matrix_page(request: HttpRequest, decision: Decision, matrix: Matrix) -> dict[str, Any]:
    text, rejector = search_text(request), request.GET.get("rejected_by")
    order = matrix.ranking(decision.nearest_miss or decision.node or None)
    verdict = next((each for each in matrix.trace.filters if each.plugin == rejector), None)
    if verdict:
        order = order[verdict.rejected(len(matrix.names))[order]]
    if text:
        order = order[np.array([text.lower() in name for name in matrix.names], bool)[order]]
    page = Paginator(order.tolist(), _NODES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "q": text,
        "score_columns": len(matrix.trace.scores),
        "rejected_by": verdict,
        "page": page,
        "rows": [matrix.row(node) for node in page],
    }


def _preemption(request: HttpRequest, trace: Preemption, roster: Roster) -> dict[str, Any]:
    total = len(trace.candidates.nodes) if trace.candidates else 0
    page = Paginator(range(total), _CANDIDATES_A_PAGE).get_page(request.GET.get("candidates"))
    return {
        "trace": trace,
        "chosen": roster.nodes[trace.candidates.nodes[0]] if trace.candidates else None,
        "why": preemption.why_chosen(trace),
        "page": page,
        "candidates": preemption.candidates(trace, roster.nodes, roster.pods, list(page)),
        "obstacles": preemption.obstacles(trace, roster.nodes),
        "is_sampled": total > trace.sample_size,
    }


def _cell(request: HttpRequest, run: Run, shown: Shown, matrix: Matrix) -> dict[str, Any] | None:
    """The cell that `?node=` with `filter=` or `score=` names."""
    if (node := request.GET.get("node")) is None:
        return None
    if node not in matrix.names:
        raise Http404
    phase: Phase = "score" if "score" in request.GET else "filter"
    row = matrix.row(matrix.names.index(node))
    cells: dict[str, Any] = {
        cell.plugin: cell for cell in (row.scores if phase == "score" else row.filters)
    }
    if not (stored := cells.get(request.GET.get(phase, ""))):
        raise Http404
    return {
        "node": node,
        "phase": phase,
        "stored": stored,
        "evidence": evidence_for(shown.decision, phase, stored.plugin, node, shown.log),
        "engine_changed": shown.log is None and run.engine != engine_digest(),
    }
