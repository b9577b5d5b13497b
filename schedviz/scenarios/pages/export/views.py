"""A run or a decision as one HTML file, for a ticket."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_safe

import schedviz
from schedviz.analysis.engine_version import engine_has_changed
from schedviz.analysis.explain.matrix import FilterCell, Matrix, ScoreCell
from schedviz.analysis.explain.weights import Weights
from schedviz.scenarios.evidence import Phase, evidence_for
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import tally_of
from schedviz.scenarios.pages.decision.pods import why_here
from schedviz.scenarios.pages.decision.views import LoadedDecision, decision_context
from schedviz.scenarios.pages.decision.weights import as_query, weights_in
from schedviz.scenarios.pages.export.standalone import standalone
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.scenarios.pages.map.explorer import exported_map_context
from schedviz.scenarios.pages.run.causes import causes_context, pending_pods
from schedviz.scenarios.pages.run.decision_table import decision_table_context
from schedviz.scenarios.pages.run.plugin_bars import plugin_bars_context
from schedviz.scenarios.pages.run.stuck import stuck_context
from schedviz.scenarios.pages.run.summary import summary_context
from schedviz.scenarios.stored import load_roster

_MOST_DECISIONS = 200
_MOST_WORKLOADS = 100
_MOST_STUCK = 50
_MOST_STEPS = 50
_MOST_EXPECTATIONS = 50
_MOST_ATTEMPTS = 20
_MOST_CAUSES = 20
_MOST_WORKLOADS_A_CAUSE = 10


@require_safe
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    return run_file(finished_run_or_404(request, run_id), request.GET)


def run_file(run: Run, query: QueryDict) -> HttpResponse:
    """A run as a download. The map is as the query has it."""
    pending = pending_pods(run)
    tally = tally_of(run.pk)
    context: dict[str, Any] = (
        {"run": run}
        | summary_context(run, {}, _MOST_WORKLOADS)
        | causes_context(run, pending, _MOST_CAUSES, _MOST_WORKLOADS_A_CAUSE)
        | stuck_context(run, pending, {}, _MOST_STUCK)
        | exported_map_context(run, query)
        | plugin_bars_context(tally)
        | decision_table_context(run, {}, pending, tally, _MOST_DECISIONS)
    )
    steps = context["steps"]
    expectations = sorted(run.expectations, key=lambda each: each["met"])
    context |= {
        "steps": steps[: _MOST_STEPS + 1],  # The first is the start.
        "steps_left_out": len(steps[_MOST_STEPS + 1 :]),
        "expectations": expectations[:_MOST_EXPECTATIONS],
    }
    return html_file("scenarios/export/run.html", context, run.revision.scenario.name, run.pk)


@require_safe
def of_decision(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    decision = get_object_or_404(run.decisions, index=index)
    loaded = LoadedDecision(decision, load_roster(decision.roster_id), run.notices)
    return decision_file(run, loaded, weights_in(request.GET))


@require_safe
def of_running_pod(request: HttpRequest, run_id: UUID, namespace: str, name: str) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    return decision_file(run, why_here(run, f"{namespace}/{name}"), weights_in(request.GET))


def decision_file(run: Run, loaded: LoadedDecision, weights: Weights | None = None) -> HttpResponse:
    """A decision as a download. It has the page's weights, but not its search or its panel."""
    request = HttpRequest()
    request.GET = QueryDict(urlencode(as_query(weights or {})))
    context = decision_context(request, run, loaded)
    attempts = list(context["attempts"])
    context |= {
        "layout": "scenarios/export/base.html",
        "attempts": attempts[-_MOST_ATTEMPTS:],
        "attempts_left_out": len(attempts[:-_MOST_ATTEMPTS]),
        "other_notices": len(loaded.notices) - len(context["notices"]),
        "cells": _deciding_cells(
            loaded, Matrix(context["trace"], loaded.roster.nodes), context["best"]
        ),
        "engine_changed": loaded.log is None and engine_has_changed(run.engine),
    }
    name = loaded.decision.pod.replace("/", "-")
    return html_file("scenarios/export/decision.html", context, name, run.pk)


def _deciding_cells(loaded: LoadedDecision, matrix: Matrix, best: str) -> list[dict[str, Any]]:
    """What rejects the node; failing that, what scored it apart from others; or what it passed."""
    decision = loaded.decision
    node = loaded.running_on or best or decision.nearest_miss
    if node not in matrix.names or not matrix.was_filtered:
        return []
    row = matrix.row(matrix.names.index(node))
    varied = {s.plugin for s in matrix.trace.scores if s.normalized.min() != s.normalized.max()}
    rejections = [cell for cell in row.filters if not cell.passed]
    scores = [cell for cell in row.scores if cell.plugin in varied and cell.weight]
    phase: Phase = "score" if scores else "filter"
    cells: Sequence[FilterCell | ScoreCell] = scores or rejections or row.filters
    return [
        {
            "node": node,
            "phase": phase,
            "stored": cell,
            "evidence": evidence_for(decision, phase, cell.plugin, node, loaded.log),
        }
        for cell in cells
    ]


def html_file(template: str, context: dict[str, Any], name: str, id: UUID) -> HttpResponse:
    stamp = {"is_export": True, "version": schedviz.__version__, "exported_at": timezone.now()}
    page = standalone(render_to_string(template, context | stamp, HttpRequest()))
    return HttpResponse(page, headers=attachment(name, id, "html"))


def attachment(name: str, id: UUID, suffix: str) -> dict[str, str | None]:
    """The header of a download."""
    parts = ("schedviz", slugify(name)[:80], str(id)[:8])
    file_name = f"{'-'.join(filter(None, parts))}.{suffix}"
    return {"Content-Disposition": content_disposition_header(True, file_name)}
