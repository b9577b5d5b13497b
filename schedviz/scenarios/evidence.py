"""What is worked out from a stored run on a click: evidence, and why a running pod is where it is."""

import threading
from functools import lru_cache
from typing import Literal
from uuid import UUID

from django.conf import settings

from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.why_here import is_running
from schedviz.analysis.report import results
from schedviz.analysis.report.json_report import (
    Extras,
    Result,
    for_running_pod,
    no_such_pod,
    why_not_there,
)
from schedviz.analysis.report.placement import Placement, placement_of
from schedviz.analysis.report.results import LOG_FORMAT
from schedviz.analysis.report.summary import Summary
from schedviz.inputs.bundle import Bundle
from schedviz.scenarios.models import Decision, Run
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState

Phase = Literal["filter", "score"]

_lock = threading.Lock()  # A world's caches are not safe to fill from two threads.


def evidence_for(
    decision: Decision, phase: Phase, plugin: str, node: str, log: list[Change] | None = None
) -> Evidence:
    """`log` is for a decision that is not one of its run's own."""
    with _lock:
        run, trace = decision.run_id, bytes(decision.trace)
        if log is None:
            inspection = _inspection(run, decision.position, decision.pod, trace)
        else:
            inspection = Inspection(
                _starting_point(run)[0], log, decision.pod, TRACE_FORMAT.unpack(trace)
            )
        return (inspection.of_filter if phase == "filter" else inspection.of_score)(plugin, node)


def running_pod(run_id: UUID, key: str, summary: Summary) -> Result:
    """Raises InputError if the run starts with no such pod on a node."""
    with _lock:
        initial, _ = _starting_point(run_id)
        if not is_running(initial, key):
            tried = Decision.objects.filter(run=run_id).values_list("pod", flat=True)
            raise no_such_pod(key, [*tried, *initial.pods.by_key])
        return for_running_pod(initial, key, summary)


def why_not_at(
    run_id: UUID, decision: results.Decision, node: str | None, log: list[Change] | None = None
) -> Extras:
    """Raises InputError if there is no such node."""
    if not node:
        return {}
    with _lock:
        initial, own_log = _starting_point(run_id)
        return why_not_there(initial, decision, own_log if log is None else log, node)


def replayed_placement(run_id: UUID) -> Placement:
    """For a run from a release that did not store it."""
    with _lock:
        initial, log = _starting_point(run_id)
        return placement_of(initial.snapshot(log), initial.ownership.owner_of)


def input_and_log(run_id: UUID) -> tuple[Bundle, list[Change]]:
    with _lock:
        initial, log = _starting_point(run_id)
        return initial.bundle, log


def forget_runs() -> None:
    with _lock:
        _inspection.cache_clear()
        _starting_point.cache_clear()


@lru_cache(maxsize=1)
def _inspection(run_id: UUID, position: int, pod: str, trace: bytes) -> Inspection:
    initial, log = _starting_point(run_id)
    return Inspection(initial, log[:position], pod, TRACE_FORMAT.unpack(trace))


@lru_cache(maxsize=2)
def _starting_point(run_id: UUID) -> tuple[InitialState, list[Change]]:
    run = Run.objects.select_related("revision__cluster").get(pk=run_id)
    return InitialState(run.revision.load(), settings.ALLOWED_EXTENDERS), LOG_FORMAT.unpack(run.log)
