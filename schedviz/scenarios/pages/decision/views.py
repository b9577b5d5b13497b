"""One decision: the answer, the pictures, the table of nodes, and the evidence behind a cell."""

from collections.abc import Callable
from contextlib import AbstractContextManager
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
from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.matrix import Matrix
from schedviz.analysis.explain.weights import Weights, reweighted, weights_of
from schedviz.analysis.explain.why_not import why_not
from schedviz.analysis.report.results import Roster
from schedviz.clusters.models import Node
from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import Phase, inspection_of
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.decision import charts
from schedviz.scenarios.pages.decision.fixes import fixes_context
from schedviz.scenarios.pages.decision.node_table import Zones, node_table
from schedviz.scenarios.pages.decision.provisioning import provisioning_context
from schedviz.scenarios.pages.decision.ranking import ranking_context, winner_of
from schedviz.scenarios.pages.decision.rerun import forecast_text, placement_number
from schedviz.scenarios.pages.decision.weights import (
    as_query,
    changed_weights,
    configuration_in,
    own_weights,
    sliders,
    weights_in,
)
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT, Preemption, Scores
from schedviz.scheduler.state.changes import Change
from schedviz.web import render_page, search_text, wanted_fragment

_CANDIDATES_A_PAGE = 10
_MOST_NAMES_SUGGESTED = 300
FRAGMENTS = ("evidence", "fixes", "forecast", "matrix", "ranking")

Inspect = Callable[[], AbstractContextManager[Inspection]]


class Lookups(NamedTuple):
    """What a decision does not hold. Each takes time, so it is called only if it is needed."""

    inspect: Inspect
    zones: Zones
    weights: Callable[[], Weights]  # Of its profile.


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
    revision = run.revision
    fragment = wanted_fragment(request)
    context: dict[str, Any] = {"run": run, "decision": decision}
    if fragment in ("fixes", None) and decision.pk:
        context["fixes"] = fixes_context(run, decision)
    if fragment == "fixes":
        return context
    nodes = Node.objects.filter(cluster=revision.cluster_id)
    lookups = Lookups(
        partial(inspection_of, decision, loaded.log),
        lambda: dict(nodes.values_list("name", "zone")),
        lambda: weights_of(configuration_in(revision), decision.profile, revision.choice.release),
    )
    context |= judgement_context(request, loaded, lookups)
    if "asked_node" in context:
        context["engine_changed"] = loaded.log is None and engine_has_changed(run.engine)
    if fragment == "evidence":
        return context
    context |= {
        "decision_count": run.decisions.count(),
        "attempts": run.decisions.filter(pod=decision.pod).order_by("index").defer("trace"),
        "step": run.steps[decision.step - 1] if decision.step else None,
    }
    if decision.pk and "weights" in context:
        context["placement"] = placement_number(decision)
        # The template calls it, since only those who can save see it, and it takes a while.
        context["forecast"] = partial(forecast_text, decision, context["weights"], context["best"])
    if decision.pk and fragment in ("ranking", None):
        context |= provisioning_context(run.provisioning, decision)
    return context


def judgement_context(
    request: HttpRequest, loaded: LoadedDecision, lookups: Lookups
) -> dict[str, Any]:
    """The part of the page that needs no stored run. All of it is under the query's weights."""
    decision = loaded.decision
    roster = loaded.roster
    trace = TRACE_FORMAT.unpack(decision.trace)
    recorded = Matrix(trace, roster.nodes)
    own = own_weights(trace, lookups.weights()) if _was_contested(decision, recorded) else {}
    changed = changed_weights(own, request.GET)
    turned_off = _scores_turned_off(request, lookups.inspect, own, changed)
    # The panel also tells of scorers that stay off, as one of them might turn the decision.
    whole = Matrix(reweighted(trace, changed, turned_off), roster.nodes)
    turned_on = [each for each in turned_off if each.plugin in changed]
    matrix = Matrix(reweighted(trace, changed, turned_on), roster.nodes)
    best = winner_of(matrix, loaded.running_on) if changed else decision.node
    is_supposed = bool(changed or loaded.running_on or loaded.waits_for)
    context: dict[str, Any] = {
        "decision": decision,
        "running_on": loaded.running_on,
        "waits_for": loaded.waits_for,
        "stop": loaded.stop,
        "best": best,
    }
    context |= _aside(request, lookups.inspect, whole, best, is_supposed)
    if wanted_fragment(request) == "evidence":
        return context
    context |= _answer(decision, loaded.stop) | _overview(matrix)
    home = loaded.running_on or decision.node
    context |= ranking_context(decision, matrix, best, home, own, changed)
    context |= node_table(request, decision, matrix, best, lookups.zones)
    context["notices"] = [loaded.notices[place] for place in decision.notices]
    context["sliders"] = sliders(trace, own, changed)
    # A decision with no sliders hands the weights on to the next.
    onward = urlencode(as_query(changed if own else weights_in(request.GET)))
    context["onward_query"] = onward and f"?{onward}"
    if trace.preemption:
        context["preemption"] = _preemption(request, trace.preemption, roster)
    return context


def _was_contested(decision: Decision, matrix: Matrix) -> bool:
    """Whether scores chose among several nodes, or would have if any scorer were on."""
    is_scored = matrix.trace.scores or decision.tied_count
    return bool(is_scored) and matrix.feasible.sum() > 1


def _scores_turned_off(
    request: HttpRequest, inspect: Inspect, own: Weights, changed: Weights
) -> tuple[Scores, ...]:
    """They are not stored, so they are worked out only for a page that shows them."""
    off = {name for name, weight in own.items() if not weight}
    if not (off & changed.keys() or (off and search_text(request, "node"))):
        return ()
    with inspect() as inspection:
        return inspection.scores_turned_off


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
    request: HttpRequest, inspect: Inspect, matrix: Matrix, best: str, is_supposed: bool
) -> dict[str, Any]:
    """`?node=` asks why not there; with `filter=` or `score=`, it names a cell."""
    node = search_text(request, "node")
    if not node:
        return {}
    context = {"asked_node": node}
    if "score" in request.GET or "filter" in request.GET:
        return context | {"cell": _cell(request, inspect, matrix, node)}
    try:
        evidence = partial(_evidence, inspect, "filter")
        found = why_not(matrix, best or None, node, evidence, is_supposed)
    except InputError as error:
        return context | {"no_such_node": error.cause}
    return context | {"why_not": found}


def _evidence(inspect: Inspect, phase: Phase, plugin: str, node: str) -> Evidence:
    with inspect() as inspection:
        return (inspection.of_filter if phase == "filter" else inspection.of_score)(plugin, node)


def _cell(request: HttpRequest, inspect: Inspect, matrix: Matrix, node: str) -> dict[str, Any]:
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
        "evidence": _evidence(inspect, phase, stored.plugin, node),
    }
