"""Rebuilds a cell's evidence from a stored run."""

import threading
from functools import lru_cache
from typing import Literal
from uuid import UUID

from schedviz.analysis.inspection import Inspection
from schedviz.analysis.results import LOG_FORMAT
from schedviz.scenarios.models import Decision, Run
from schedviz.scheduler.changes import Change
from schedviz.scheduler.evidence import Evidence
from schedviz.scheduler.trace import TRACE_FORMAT
from schedviz.simulation.world import World

Phase = Literal["filter", "score"]

_lock = threading.Lock()  # A world's caches are not safe to fill from two threads.


def evidence_for(decision: Decision, phase: Phase, plugin: str, node: str) -> Evidence:
    with _lock:
        inspection = _inspection(
            decision.run_id, decision.position, decision.pod, bytes(decision.trace)
        )
        return (inspection.of_filter if phase == "filter" else inspection.of_score)(plugin, node)


@lru_cache(maxsize=1)
def _inspection(run_id: UUID, position: int, pod: str, trace: bytes) -> Inspection:
    world, log = _starting_point(run_id)
    return Inspection(world, log[:position], pod, TRACE_FORMAT.unpack(trace))


@lru_cache(maxsize=2)
def _starting_point(run_id: UUID) -> tuple[World, list[Change]]:
    run = Run.objects.select_related("revision__cluster").get(pk=run_id)
    bundle = run.revision.cluster.load().overlaid_with(run.revision.load_additions())
    return World(bundle), LOG_FORMAT.unpack(run.log)
