"""What is worked out from a stored run on a click: evidence, and why a running pod is where it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple
from uuid import UUID

from schedviz import allowance
from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.report import results
from schedviz.analysis.report.json_report import (
    Extras,
    Result,
    for_untried_pod,
    why_not_there,
)
from schedviz.analysis.report.placement import Placement, placement_of
from schedviz.analysis.report.results import LOG_FORMAT
from schedviz.analysis.report.summary import Summary
from schedviz.clusters import cache
from schedviz.clusters.models import Cluster
from schedviz.inputs.bundle import Bundle
from schedviz.scenarios.loaded_clusters import initial_state_of
from schedviz.scenarios.models import Decision, Run
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState

Phase = Literal["filter", "score"]


class Replay(NamedTuple):
    """All that it takes to rebuild any moment of a stored run."""

    initial: InitialState
    log: list[Change]
    cached: cache.CachedCluster


@contextmanager
def replay_of(run_id: UUID) -> Iterator[Replay]:
    """Raises InputError if this release refuses the run's input."""

    def load() -> tuple[InitialState, list[Change]]:
        run = Run.objects.select_related("revision__cluster").get(pk=run_id)
        revision = run.revision
        log = LOG_FORMAT.unpack(run.log)  # First, as its size adds to the request's allowance.
        initial = initial_state_of(revision.cluster, revision.load_additions(), revision.catalog)
        return initial, log

    key = "replay", run_id
    cached = cache.holding(key) or cache.of(Cluster.objects.get(revisions__runs=run_id))
    with cached.lock:
        initial, log = cached.get(key, load)
        allowance.count_objects(key, len(log))
        yield Replay(initial, log, cached)


def evidence_for(
    decision: Decision, phase: Phase, plugin: str, node: str, log: list[Change] | None = None
) -> Evidence:
    with inspection_of(decision, log) as inspection:
        return (inspection.of_filter if phase == "filter" else inspection.of_score)(plugin, node)


@contextmanager
def inspection_of(decision: Decision, log: list[Change] | None = None) -> Iterator[Inspection]:
    """`log` is for a decision that is not one of its run's own."""
    with replay_of(decision.run_id) as replay:

        def inspect() -> Inspection:
            earlier = replay.log[: decision.position] if log is None else log
            trace = TRACE_FORMAT.unpack(decision.trace)
            return Inspection(replay.initial, earlier, decision.pod, trace)

        key = "inspection", decision.run_id, decision.index, decision.pod, log is None
        yield replay.cached.get(key, inspect, most=1)


def untried_pod(run_id: UUID, key: str, summary: Summary) -> Result:
    """For a pod with no decision in the run. Raises InputError if there is no such pod."""
    tried = Decision.objects.filter(run=run_id).values_list("pod", flat=True)
    with replay_of(run_id) as replay:
        return for_untried_pod(replay.initial, key, summary, tried)


def why_not_at(
    run_id: UUID, decision: results.Decision, node: str | None, log: list[Change] | None = None
) -> Extras:
    """Raises InputError if there is no such node."""
    if not node:
        return {}
    with replay_of(run_id) as replay:
        return why_not_there(replay.initial, decision, replay.log if log is None else log, node)


def replayed_placement(run_id: UUID) -> Placement:
    """For a run from a release that did not store it."""
    with replay_of(run_id) as (initial, log, _):
        return placement_of(initial.snapshot(log), initial.ownership.owner_of)


def input_and_log(run_id: UUID) -> tuple[Bundle, list[Change]]:
    with replay_of(run_id) as replay:
        return replay.initial.bundle, replay.log
