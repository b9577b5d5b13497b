"""Times schedviz on a file. Times are CPU seconds, so a busy machine matters less."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.measuring import seconds_of_schedviz
from schedviz.analysis.fixes import Fixer
from schedviz.analysis.loading import load
from schedviz.analysis.report.results import Execution
from schedviz.inputs.sources.files import sources_at
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.initial_state import InitialState


class Run(NamedTuple):
    decisions: int
    placed: int
    seconds: float
    bytes_each: float  # A decision's compressed trace, and the rest of it as JSON.

    @property
    def seconds_each(self) -> float:
        return self.seconds / self.decisions


class Fixing(NamedTuple):
    fixes: int
    seconds: float
    seconds_to_load: float


def run(path: Path) -> Run:
    """From a loaded cluster to decisions as they are stored: judged, answered and compressed."""
    execution = Execution(initial_state(path))
    start = time.process_time()
    decisions = list(execution)
    seconds = time.process_time() - start
    stored = sum(
        len(each.trace)
        + len(msgspec.json.encode(msgspec.structs.replace(each, trace=b"", roster=None)))
        for each in decisions
    )
    placed = sum(each.node is not None for each in decisions)
    return Run(len(decisions), placed, seconds, stored / len(decisions))


def seconds_to_load(path: Path) -> float:
    return _timed_load(path)[1]


def fix_first_pending(path: Path) -> Fixing:
    initial, loading = _timed_load(path)
    finished = FinishedRun.of(initial)
    start = time.process_time()
    found = Fixer(finished).fixes_for(finished.ended.snapshot.pending()[0].key)
    return Fixing(len(found["fixes"]), time.process_time() - start, loading)


def seconds_of_command(path: Path, command: Sequence[str] = ("explain", "--brief")) -> float:
    """A `schedviz` command with `-o json`, from start to exit."""
    return seconds_of_schedviz(*command, "-o", "json", path)


def initial_state(path: Path) -> InitialState:
    return prepare(load(sources_at([path])))


def _timed_load(path: Path) -> tuple[InitialState, float]:
    start = time.process_time()
    initial = initial_state(path)
    initial.snapshot()  # Its tables are made on first use, and are part of loading.
    return initial, time.process_time() - start
