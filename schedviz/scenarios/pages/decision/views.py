"""One decision: the answer, the pictures, the table of nodes, and the evidence behind a cell."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from schedviz.analysis.engine_version import engine_has_changed
from schedviz.analysis.explain import preemption
from schedviz.analysis.explain.matrix import Matrix
from schedviz.analysis.explain.weights import Weights, reweighted
from schedviz.analysis.explain.why_not import why_not
from schedviz.analysis.report.results import Roster
from schedviz.clusters.models import Node
from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import Phase, evidence_for
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.decision import charts
from schedviz.scenarios.pages.decision.fixes import fixes_context
from schedviz.scenarios.pages.decision.node_table import Zones, node_table
from schedviz.scenarios.pages.decision.provisioning import provisioning_context
from schedviz.scenarios.pages.decision.weights import changed_weights, sliders
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT, Preemption
from schedviz.scheduler.state.changes import Change
from schedviz.web import render_page, search_text, wanted_fragment

_CANDIDATES_A_PAGE = 10
_MOST_NAMES_SUGGESTED = 300
FRAGMENTS = ("evidence", "fixes", "matrix", "ranking")

FindEvidence = Callable[[Phase, str, str], Evidence]  # Of a plugin, on a node.


class LoadedDecision(NamedTuple):
    """A decision, with what its page and its export need from the run."""

    decision: Decision
    roster: Roster
    notices: list[dict[str, str]]
    # For a running pod: its node, and the log that leads to its decision, which is not stored.
    running_on: str = ""
    log: list[Change] | None = None
    waits_for: str = ""  # For another scheduler's pod, whose decision is not stored either.
    stop: dict[str, Any] | None = None  # What holds up a pod of either sort.


@require_safe
def detail(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run = run_or_404(request, run_id)
    if run.status != Run.Status.SUCCEEDED:
        raise Http404
    decision = get_object_or_404(run.decisions, index=index)
    return render_decision(
        request, run, LoadedDecision(decision, load_roster(decision.roster_id), run.notices)
    )


def render_decision(request: HttpRequest, run: Run, loaded: LoadedDecision) -> HttpResponse:
    context = decision_context(request, run, loaded)
    return render_page(request, "scenarios/decision.html", context, FRAGMENTS)


def decision_context(request: HttpRequest, run: Run, loaded: LoadedDecision) -> dict[str, Any]:
    decision = loaded.decision
    fragment = wanted_fragment(request)
    context: dict[str, Any] = {"run": run, "decision": decision}
    if fragment in ("fixes", None) and decision.pk:
        context["fixes"] = fixes_context(run, decision)
    if fragment == "fixes":
        return context
    nodes = Node.objects.filter(cluster=run.revision.cluster_id)
    context |= judgement_context(
        request,
        loaded,
        partial(evidence_for, decision, log=loaded.log),
        lambda: dict(nodes.values_list("name", "zone")),
    )
    if "asked_node" in context:
        context["engine_changed"] = loaded.log is None and engine_has_changed(run.engine)
    if fragment == "evidence":
        return context
    context |= {
        "decision_count": run.decisions.count(),
        "attempts": run.decisions.filter(pod=decision.pod).order_by("index").defer("trace"),
        "step": run.steps[decision.step - 1] if decision.step else None,
    }
    if decision.pk and not fragment:
        context |= provisioning_context(run.provisioning, decision)
    return context


def judgement_context(
    request: HttpRequest, loaded: LoadedDecision, evidence: FindEvidence, zones: Zones
) -> dict[str, Any]:
    """The part of the page that needs no stored run."""
    decision = loaded.decision
    roster = loaded.roster
    context: dict[str, Any] = {
        "decision": decision,
        "running_on": loaded.running_on,
        "waits_for": loaded.waits_for,
        "stop": loaded.stop,
    }
    trace = TRACE_FORMAT.unpack(decision.trace)
    weights = changed_weights(trace, request.GET)
    recorded = Matrix(trace, roster.nodes)
    matrix = Matrix(reweighted(trace, weights), roster.nodes) if weights else recorded
    context |= _aside(request, decision, evidence, recorded, matrix)
    if wanted_fragment(request) == "evidence":
        return context
    context |= (
        _answer(decision, loaded.stop) | _overview(matrix) | _ranking(decision, matrix, weights)
    )
    context |= node_table(request, decision, matrix, context["best"], zones)
    context["notices"] = [loaded.notices[place] for place in decision.notices]
    context["sliders"] = sliders(trace, weights) if context["feasible_count"] > 1 else []
    if trace.preemption:
        context["preemption"] = _preemption(request, trace.preemption, roster)
    return context


def _answer(decision: Decision, stop: dict[str, Any] | None) -> dict[str, Any]:
    """A run of an earlier release has only the answer's text."""
    why = decision.why or {"headline": decision.answer}
    details = decision.answer.removeprefix(why["headline"]).removesuffix(
        " ".join(why.get("typos", ()))
    )
    if stop:  # The page shows its text and its quotes apart.
        details = details.strip().removeprefix(stop["text"].partition(". ")[2])
        for quote in stop["quotes"]:
            details = details.replace(f'{quote["source"]}: "{quote["text"]}"', "")
    return {
        "why": why,
        "details": details.strip(),
        "figures": [charts.figure_chart(each) for each in why.get("figures", ())],
    }


def _overview(matrix: Matrix) -> dict[str, Any]:
    return {
        "trace": matrix.trace,
        "was_filtered": matrix.was_filtered,
        "unvisited": matrix.unvisited,
        "visited_width": 100 - 100 * matrix.unvisited / max(matrix.trace.node_count, 1),
        "funnel": charts.funnel_bars(matrix),
        "feasible_count": int(matrix.feasible.sum()),
        "node_names": matrix.names if len(matrix.names) <= _MOST_NAMES_SUGGESTED else (),
    }


def _ranking(decision: Decision, matrix: Matrix, weights: Weights) -> dict[str, Any]:
    chart = charts.score_chart(matrix, None if weights else decision.node or None)
    if not chart or not weights:
        return {"chart": chart, "best": decision.node, "tie_count": decision.tied_count}
    totals = matrix.trace.totals()
    named = {f"weight.{name}": weights[name] for name in weights}
    return {
        "chart": chart,
        "best": chart.bars[0].node,
        "tie_count": int((totals == totals.max()).sum()) - 1,
        "weights": named,
        "weights_query": urlencode([("profile", decision.profile), *named.items()]),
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


def _aside(
    request: HttpRequest,
    decision: Decision,
    evidence: FindEvidence,
    recorded: Matrix,
    matrix: Matrix,
) -> dict[str, Any]:
    """`?node=` asks why not there; with `filter=` or `score=`, it names a cell."""
    node = search_text(request, "node")
    if not node:
        return {}
    context = {"asked_node": node}
    if "score" in request.GET or "filter" in request.GET:
        return context | {"cell": _cell(request, evidence, matrix, node)}
    try:
        found = why_not(recorded, decision.node or None, node, partial(evidence, "filter"))
    except InputError as error:
        return context | {"no_such_node": error.cause}
    return context | {"why_not": found}


def _cell(
    request: HttpRequest, evidence: FindEvidence, matrix: Matrix, node: str
) -> dict[str, Any]:
    if node not in matrix.names:
        raise Http404
    phase: Phase = "score" if "score" in request.GET else "filter"
    row = matrix.row(matrix.names.index(node))
    cells: dict[str, Any] = {
        cell.plugin: cell for cell in (row.scores if phase == "score" else row.filters)
    }
    stored = cells.get(request.GET.get(phase, ""))
    if not stored:
        raise Http404
    return {
        "node": node,
        "phase": phase,
        "stored": stored,
        "evidence": evidence(phase, stored.plugin, node),
    }
