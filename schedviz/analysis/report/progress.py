"""How far a run has come."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from schedviz.analysis.report.results import Decision, Execution
from schedviz.words import counted

# A reading looks at every pod of a rollout, so large runs take fewer.
_LEAST_SECONDS_APART = 0.2
_SHARE_OF_TIME = 0.02


class Reading(NamedTuple):
    """A run's progress at one moment."""

    tried: int = 0  # Pods.
    total: int = 0  # The pods that it expects to try, or 0 if that is not known.
    fraction: float | None = None  # Of the whole run, if that is known.
    doing: str = ""


class ProgressMeter:
    """Counts an execution's decisions, and tells its progress.

    A reading is never behind an earlier one. `earlier` is from a try at the run that was stopped.
    """

    def __init__(self, execution: Execution, earlier: Reading | None = None) -> None:
        self._execution = execution
        self._due_at = 0.0
        self.tried = 0
        self._latest = earlier or Reading()

    @property
    def reading(self) -> Reading:
        """All but `tried` may be a moment old."""
        tried, total, fraction, doing = self._latest
        tried = max(self.tried, tried)
        return Reading(tried, total and max(total, tried), fraction, doing)

    def __iter__(self) -> Iterator[Decision]:
        """The execution's decisions."""
        unplaced: set[str] = set()
        for decision in self._execution:
            # Not by its attempt's number, which goes on for a new pod with an old one's name.
            self.tried += decision.pod not in unplaced
            if decision.node is None:
                unplaced.add(decision.pod)
            else:
                unplaced.discard(decision.pod)
            if time.monotonic() >= self._due_at:
                self._renew()
            yield decision

    def _renew(self) -> None:
        started = time.monotonic()
        if self.tried >= self._latest.tried:
            self._latest = self._read()
        seconds = time.monotonic() - started
        self._due_at = started + max(_LEAST_SECONDS_APART, seconds / _SHARE_OF_TIME)

    def _read(self) -> Reading:
        simulation = self._execution.simulation
        steps = len(simulation.initial.steps)
        is_last_part = simulation.steps_begun == steps
        to_come = simulation.pods_to_come() if is_last_part else None
        nodes = simulation.operation.nodes_done()
        total = 0 if to_come is None else max(self.tried, self._execution.pods_to_try + to_come)
        fraction = None
        if total:
            fraction = self.tried / total
        elif nodes and is_last_part:
            fraction = nodes.done / max(nodes.total, 1)
        if fraction is not None:
            fraction = max(fraction, self._latest.fraction or 0)
        doing = "Scheduling"
        if nodes:
            doing = f"{nodes.verb} {nodes.done:,} of {counted(nodes.total, 'node')}"
        if steps > 1 and simulation.steps_begun:
            doing = f"Step {simulation.steps_begun:,} of {steps:,}: {doing}"
        return Reading(self.tried, total, fraction, doing)
