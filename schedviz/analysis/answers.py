"""One or two plain sentences on why a pod went where it did, or went nowhere."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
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
    nearest = _nearest_miss(attempt, attempt.filtering)
    node, detail = attempt.cycle.snapshot.nodes.names[nearest], obstacles_on(attempt, nearest)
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
    runner_up = np.where(feasible == attempt.node, totals.min() - 1, totals).argmax()
    return biggest_lead(attempt, attempt.node, int(feasible[runner_up]))


def biggest_lead(attempt: Attempt, winner: int, loser: int) -> str:
    """Of two nodes that were scored."""
    assert attempt.filtering
    names, totals = attempt.cycle.snapshot.nodes.names, attempt.totals
    first, second = np.searchsorted(indices(attempt.filtering.feasible), (winner, loser))
    leads = {
        s.plugin: int(s.normalized[first] - s.normalized[second]) * s.weight
        for s in attempt.trace.scores
    }
    decider = max(leads, key=leads.__getitem__)
    return (
        f"{names[winner]} beats {names[loser]} by "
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


def obstacles_on(attempt: Attempt, node: int) -> str:
    """What each plugin that rejects the node has against it."""
    filtering, cycle = attempt.filtering, attempt.cycle
    assert filtering
    hypothesis = filtering.hypotheses(cycle.snapshot.as_it_is)[0]
    said = [(v.plugin, r) for v in filtering.verdicts for r in v.rejections if r.nodes[node]]
    plugins = {plugin.name: plugin for plugin in filtering.plugins}
    obstacles = [
        f'{name} says "{r.reason}"' for name, r in said if name not in plugins and r.reason
    ]
    try:
        obstacles += [
            call(plugin, "Filter", plugin.summarize_filter, cycle, hypothesis, node)
            for name, plugin in plugins.items()
            if name in dict(said)
        ]
    except PluginError:  # The verdicts stand even if a plugin cannot explain its own.
        return ""
    return "; also, ".join(obstacles)


def _nearest_miss(attempt: Attempt, filtering: Filtering) -> int:
    """The node with the fewest and smallest obstacles."""
    cycle, size = attempt.cycle, attempt.trace.node_count
    hypothesis = filtering.hypotheses(cycle.snapshot.as_it_is)[0]
    plugins: dict[str, FilterPlugin] = {plugin.name: plugin for plugin in filtering.plugins}
    distance = np.zeros(size)
    with suppress(PluginError):
        for verdict in (each for each in filtering.verdicts if each.rejections):
            plugin = plugins.get(verdict.plugin)
            gap = call(plugin, "Filter", plugin.shortfall, cycle, hypothesis) if plugin else None
            distance += verdict.rejected(size) * (2 + (1 if gap is None else gap))
    return int(distance.argmin())
