"""The decision page's context, for a decision that belongs to no stored run."""

from contextlib import nullcontext
from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.weights import weights_of
from schedviz.analysis.report.results import Decision
from schedviz.analysis.stuck.selection import Record
from schedviz.scenarios import models
from schedviz.scenarios.pages.decision.views import LoadedDecision, Lookups, judgement_context
from schedviz.scenarios.stored import row_fields
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState


def unstored_decision_context(
    request: HttpRequest,
    initial: InitialState,
    decision: Decision,
    log: list[Change],
    notices: list[dict[str, str]],
    stop: Record | None = None,
) -> dict[str, Any]:
    @cache
    def inspection() -> Inspection:
        trace = TRACE_FORMAT.unpack(decision.trace)
        return Inspection(initial, log[: decision.position], decision.pod, trace)

    def zones() -> dict[str, str]:
        return {node.name: node.zone for node in initial.nodes.objects}

    loaded = LoadedDecision(
        models.Decision(**row_fields(decision)),
        decision.roster,
        notices,
        decision.running_on,
        log,
        decision.waits_for,
        stop,
    )
    weights = partial(weights_of, initial.configuration, decision.profile, initial.release)
    lookups = Lookups(lambda: nullcontext(inspection()), zones, weights)
    return judgement_context(request, loaded, lookups)
