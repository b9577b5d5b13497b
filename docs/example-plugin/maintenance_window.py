"""Keeps a job off nodes that will be drained before it ends, and prefers the latest drain."""

from collections.abc import Iterator

import numpy as np

from schedviz import plugins
from schedviz.plugins import Cycle, Evidence, Hypothesis, Ints

DRAINS_IN = "example.com/drains-in-hours"
RUNS_FOR = "example.com/runs-for-hours"
A_WEEK = 168


class WindowArgs(plugins.StrictModel, frozen=True):
    margin_hours: int = 0  # Written as marginHours.


class MaintenanceWindow(
    plugins.IgnoresMoves, plugins.PreFilterPlugin, plugins.FilterPlugin, plugins.ScorePlugin
):
    title = "Maintenance"
    Args = WindowArgs
    annotations = (DRAINS_IN, RUNS_FOR)

    def __init__(self, args: WindowArgs) -> None:
        self._margin = args.margin_hours

    def pre_filter(self, cycle: Cycle) -> plugins.Status:
        is_job = RUNS_FOR in cycle.pod.object.metadata.annotations
        return plugins.SUCCESS if is_job else plugins.SKIP

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[plugins.Rejection]:
        too_soon = _hours_left(cycle) < self._hours_needed(cycle)
        reason = "node(s) will be drained too soon"
        yield plugins.Rejection(too_soon, reason, "a drain too soon", unresolvable=True)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        needed, left = self._hours_needed(cycle), _hours_left(cycle)[node]
        return plugins.evidence(f"the pod needs {needed} hours, and the node has {left}")

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        return _hours_left(cycle)[feasible] * plugins.MAX_SCORE // A_WEEK

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        return plugins.evidence(f"the node has {_hours_left(cycle)[node]} hours, out of {A_WEEK}")

    def event_could_help(self, cycle: Cycle, event: plugins.Event) -> bool:
        return event.written(plugins.Node) is not None

    def _hours_needed(self, cycle: Cycle) -> int:
        return int(cycle.pod.object.metadata.annotations[RUNS_FOR]) + self._margin


def _hours_left(cycle: Cycle) -> Ints:
    return cycle.snapshot.nodes.derive(_read_windows)  # Worked out once, not once for each pod.


def _read_windows(nodes: plugins.NodeTable) -> Ints:
    hours = [int(node.metadata.annotations.get(DRAINS_IN, A_WEEK)) for node in nodes.objects]
    return np.clip(hours, 0, A_WEEK)
