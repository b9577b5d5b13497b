"""Finds the nodes that fit a pod, and picks the best."""

from contextlib import suppress
from operator import attrgetter

from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, Mask, count, every_index, highest, indices, only_at
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.cycle.sampling import Sampler
from schedviz.scheduler.cycle.scoring import add_up, score_nodes
from schedviz.scheduler.framework.extender import ExtenderError
from schedviz.scheduler.framework.plugin import PluginError
from schedviz.scheduler.framework.trace import FilterResult

_plugin_of = attrgetter("plugin")


def choose_node(attempt: Attempt, sampler: Sampler, scores_a_lone_node: bool = True) -> int | None:
    """The best node for the pod, or None. Fills in the attempt's trace. Raises PluginError."""
    cycle = attempt.cycle
    trace = attempt.trace
    attempt.filtering = filtering = Filtering(attempt.profile, cycle)
    trace.skipped_filters = filtering.before.skipped
    try:
        nominated = cycle.snapshot.nominations.get(cycle.pod.row)
        if nominated is not None and _takes_nominated_node(attempt, filtering, nominated):
            attempt.was_nominated = True
            return nominated
        visited = sampler.visit(attempt.profile, cycle.snapshot.nodes, filtering)
        if visited is not None:
            trace.visited = visited
            filtering.keep_only(visited)
        filtering.raise_errors()
        if attempt.profile.extenders:
            for result in _ask_extenders(attempt, filtering.feasible):
                filtering.add(result)
    finally:
        trace.filters = filtering.results
        trace.funnel = filtering.funnel
    is_open = filtering.feasible_count == trace.node_count
    feasible = every_index(trace.node_count) if is_open else indices(filtering.feasible)
    attempt.feasible = feasible
    if len(feasible) == 1 and not scores_a_lone_node:
        return int(feasible[0])
    return _best_of(attempt, feasible) if len(feasible) else None


def _takes_nominated_node(attempt: Attempt, filtering: Filtering, node: int) -> bool:
    if not filtering.feasible[node]:
        return False
    alone = only_at(node, len(filtering.feasible))
    with suppress(PluginError):  # Upstream then goes on to try every node.
        results = _ask_extenders(attempt, alone)
        if not any(result.rejections for result in results):
            for result in results:
                filtering.add(result)
            return True
    return False


def _ask_extenders(attempt: Attempt, feasible: Mask) -> list[FilterResult]:
    """Each is sent only what the one before it passed."""
    results = []
    attempt.cycle.nodes_look_empty = False
    for extender in attempt.profile.extenders:
        if (
            count(feasible)
            and extender.config.filter_verb
            and extender.is_interested_in(attempt.pod)
        ):
            try:
                result, whole_nodes = extender.filter(attempt.cycle, feasible)
            except ExtenderError as error:
                if not extender.config.ignorable:
                    raise PluginError(extender, "Filter", str(error)) from None
                attempt.trace.remark(f"{extender.name} failed to filter, and is ignorable: {error}")
                continue
            if whole_nodes and attempt.cycle.snapshot.release.has(Rule.EXTENDER_NODES_LOOK_EMPTY):
                attempt.cycle.nodes_look_empty = True
            results.append(result)
            feasible = feasible & ~result.rejected(len(feasible))
    return results


def _best_of(attempt: Attempt, feasible: Ints) -> int:
    profile = attempt.profile
    cycle = attempt.cycle
    trace = attempt.trace
    trace.nodes_look_empty = cycle.nodes_look_empty
    if len(feasible) == 1:
        with suppress(PluginError):  # Upstream does not score a lone node, so cannot fail here.
            trace.scores = score_nodes(profile, cycle, feasible)
    else:
        trace.scores = score_nodes(profile, cycle, feasible)
        for extender in profile.extenders:
            if extender.config.prioritize_verb and extender.is_interested_in(cycle.pod):
                try:
                    trace.scores += (extender.prioritize(cycle, feasible),)
                except ExtenderError as error:
                    trace.remark(f"{extender.name} failed to score, and is left out: {error}")
    trace.skipped_scorers = profile.scorer_names_but(tuple(map(_plugin_of, trace.scores)))
    best = feasible
    if trace.scores:
        attempt.totals = totals = add_up(trace.scores)
        best = indices(totals == highest(totals))
        best = best if len(feasible) == trace.node_count else feasible.take(best)
    attempt.tied = best[1:]
    return int(best[0])
