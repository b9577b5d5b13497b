"""One or two plain sentences on why a pod went where it did, or went nowhere."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from schedviz.analysis.preemption import why_chosen
from schedviz.scheduler.arrays import count, indices
from schedviz.scheduler.attempt import Attempt, Outcome, Stop
from schedviz.scheduler.filtering import Filtering
from schedviz.scheduler.plugin import FilterPlugin, PluginError, call
from schedviz.scheduler.trace import Verdict
from schedviz.words import counted, listed, printable, sentence


class Answer(NamedTuple):
    text: str
    nearest_miss: str | None = None


def answer(attempt: Attempt) -> Answer:
    """Call this before the run goes on: a failure is explained from the live snapshot."""
    text, nearest = _answer(attempt)
    return Answer(printable(" ".join((text, *map(sentence, attempt.trace.remarks)))), nearest)


def _answer(attempt: Attempt) -> Answer:
    if attempt.stop:
        return Answer(sentence(_why_stopped(attempt, attempt.stop)))
    if attempt.filtering is None:
        return Answer("There are no nodes to schedule on.")
    if attempt.outcome is Outcome.SCHEDULED:
        return Answer(_why_here(attempt))
    blockers = causes(attempt.filtering.first_failures)
    if attempt.victims:
        return Answer(f"No node fitted: there was {blockers}. {_why_evicted(attempt)}")
    if refusal := attempt.filtering.before.refusal:
        plugin, status = refusal
        why = status.explanation or f"{plugin} refused the pod: {status.reason}"
        return Answer(sentence(f"no node was tried, because {why}"))
    node, detail = _nearest_miss(attempt, attempt.filtering)
    text = f"No node fits: there is {blockers}."
    if detail and attempt.trace.node_count == 1:
        text = f"The only node, {node}, does not fit: {detail}."
    elif detail:
        text += f" The nearest miss is {node}: {detail}."
    if attempt.trace.preemption and attempt.trace.preemption.refusal:
        text += f" {sentence(attempt.trace.preemption.refusal)}"
    return Answer(text, node)


def causes(first_failures: Iterable[Verdict]) -> str:
    nodes: Counter[str] = Counter()
    for verdict in first_failures:
        for rejection in verdict.rejections:
            nodes[rejection.cause] += count(rejection.nodes)
    return listed([f"{cause} on {counted(n, 'node')}" for cause, n in nodes.most_common()], 5)


def _why_stopped(attempt: Attempt, stop: Stop) -> str:
    if attempt.outcome is Outcome.ERROR:
        return f"the {stop.plugin} plugin failed at {stop.point}: {stop.reason}"
    if attempt.turned_down is None:
        return stop.explanation or f"{stop.plugin} keeps it out of the queue: {stop.reason}"
    node = attempt.cycle.snapshot.nodes.names[attempt.turned_down]
    why = stop.explanation or stop.reason
    return f"it fitted on {node}, but {stop.plugin} refused it at {stop.point}: {why}"


def _why_here(attempt: Attempt) -> str:
    assert attempt.node is not None
    assert attempt.filtering
    names, trace = attempt.cycle.snapshot.nodes.names, attempt.trace
    chosen, feasible = names[attempt.node], indices(attempt.filtering.feasible)
    if attempt.was_nominated:
        return f"It was nominated for {chosen} and now fits there, so no other node was scored."
    if len(feasible) == 1:
        others = causes(attempt.filtering.first_failures)
        return (
            f"Only {chosen} fits: there is {others}."
            if others
            else f"{chosen} is the only node, and it fits."
        )
    totals = attempt.totals
    if len(attempt.tied):
        rivals = listed([names[node] for node in attempt.tied[:2]], 2, len(attempt.tied))
        level = f"at {totals.max():,} points" if trace.scores else "as no plugin scores this pod"
        return (
            f"{chosen} ties with {rivals} {level}. "
            "kube-scheduler would pick any of them; schedviz takes the lowest name."
        )
    first = int(totals.argmax())
    second = int(np.where(feasible == attempt.node, totals.min() - 1, totals).argmax())
    leads = {
        s.plugin: int(s.normalized[first] - s.normalized[second]) * s.weight for s in trace.scores
    }
    decider = max(leads, key=leads.__getitem__)
    return (
        f"{chosen} beats {names[feasible[second]]} by "
        f"{counted(int(totals[first] - totals[second]), 'point')}, {totals[first]:,} to "
        f"{totals[second]:,}. Its biggest lead is in {decider} (+{leads[decider]:,})."
    )


def _why_evicted(attempt: Attempt) -> str:
    preemption, names = attempt.trace.preemption, attempt.cycle.snapshot.nodes.names
    evicts = f"It evicts {listed([victim.key for victim in attempt.victims])}"
    if attempt.node is None:
        return f"{evicts}, but even then does not fit."
    if preemption is None or preemption.candidates is None:
        return f"{evicts} and goes to {names[attempt.node]}."
    candidate = int(preemption.candidates.nodes[0])
    moved = "" if candidate == attempt.node else f" In the end it fits on {names[attempt.node]}."
    return f"{evicts} from {names[candidate]}, {why_chosen(preemption)}.{moved}"


def _nearest_miss(attempt: Attempt, filtering: Filtering) -> tuple[str, str]:
    """The node with the fewest and smallest obstacles, and what they are."""
    cycle, size = attempt.cycle, attempt.trace.node_count
    hypothesis = filtering.hypotheses(cycle.snapshot.as_it_is)[0]
    plugins: dict[str, FilterPlugin] = {plugin.name: plugin for plugin in filtering.plugins}
    rejected = {v.plugin: v.rejected(size) for v in filtering.verdicts if v.rejections}
    distance = np.zeros(size)
    try:
        for name, nodes in rejected.items():
            plugin = plugins.get(name)
            gap = call(plugin, "Filter", plugin.shortfall, cycle, hypothesis) if plugin else None
            distance += nodes * (2 + (1 if gap is None else gap))
        node = int(distance.argmin())
        said = [(v.plugin, r) for v in filtering.verdicts for r in v.rejections if r.nodes[node]]
        obstacles = [
            f'{name} says "{r.reason}"' for name, r in said if name not in plugins and r.reason
        ]
        obstacles += [
            call(plugin, "Filter", plugin.summarize_filter, cycle, hypothesis, node)
            for name, plugin in plugins.items()
            if name in rejected and rejected[name][node]
        ]
    except PluginError:  # The verdicts stand even if a plugin cannot explain its own.
        node, obstacles = int(distance.argmin()), []
    return cycle.snapshot.nodes.names[node], "; also, ".join(obstacles)
