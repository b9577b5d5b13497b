"""Finds the first decision on which two runs differ, and the plugin that made the difference."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct

from schedviz.analysis.explain.matrix import Matrix, NodeRow
from schedviz.analysis.report.placement import Placement
from schedviz.scheduler.registry import title_of
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.words import counted


class ComparedDecision(NamedTuple):
    """A decision, reduced to what tells whether two runs decided alike."""

    number: int
    pod: str
    outcome: str
    node: str | None


class Choice(Struct):
    """What one run decided for the pod."""

    index: int
    outcome: str
    node: str | None


class Divergence(Struct):
    """The first pod for which two runs decided differently, and why."""

    pod: str
    before: Choice | None  # None if that run has no such decision.
    after: Choice | None
    plugin: str | None
    text: str


MatrixOf = Callable[[int], Matrix]


def first_divergence(
    before: Iterable[ComparedDecision],
    after: Iterable[ComparedDecision],
    old_matrix: MatrixOf,
    new_matrix: MatrixOf,
    placed: Placement,
) -> Divergence | None:
    """The first difference between two runs' decisions, or None.

    `placed` is the end of the first run. To place a pod where it already was is no difference.
    """
    earlier: dict[str, deque[ComparedDecision]] = defaultdict(deque)
    for decision in before:
        earlier[decision.pod].append(decision)
    homes = {
        key: placed.nodes[n]
        for key, n in zip(placed.pods, placed.node_of, strict=True)
        if n != UNPLACED
    }
    for new in after:
        old = earlier[new.pod].popleft() if earlier[new.pod] else None
        home = homes.get(new.pod)
        if old and (old.outcome, old.node) != (new.outcome, new.node):
            plugin, why = _cause(old_matrix(old.number), old.node, new_matrix(new.number), new.node)
            text = f"{new.pod} {_went(new)}, where before it {_went(old, past=True)}. {why}"
            return Divergence(new.pod, _choice(old), _choice(new), plugin, text.strip())
        if not old and (home is None or home != new.node):
            plugin, why = _cause(None, home, new_matrix(new.number), new.node)
            text = f"{new.pod} {_went(new)}, where before it was on {home}. {why}"
            if home is None:
                text = f"{new.pod} {_went(new)}, a decision that the first run does not have. {why}"
            return Divergence(new.pod, None, _choice(new), plugin, text.strip())
    unmatched = [decisions[0] for decisions in earlier.values() if decisions]
    if unmatched:
        old = min(unmatched)
        text = f"{old.pod} {_went(old, past=True)}, a decision that the second run does not have."
        return Divergence(old.pod, _choice(old), None, None, text)
    return None


def _cause(
    old: Matrix | None, was: str | None, new: Matrix, now: str | None
) -> tuple[str | None, str]:
    if was and was == now:
        return None, ""
    if was and was not in new.names:
        return None, f"{was} is gone."
    if was and (rejection := _rejection(new, was)):
        return rejection[0], f"{title_of(rejection[0])} now rejects {was}: {rejection[1]}."
    if now and old and now not in old.names:
        return None, f"{now} is new."
    if now and old and (rejection := _rejection(old, now)):
        return rejection[0], f"{title_of(rejection[0])} no longer rejects {now}."
    if was and now:
        return _rescored(old, was, new, now)
    if now is None and (funnel := new.funnel()):
        last = funnel[-1]
        removed = counted(last.removed, "node")
        return last.plugin, f"{title_of(last.plugin)} rules out the last {removed}."
    return _decider(new, now) if now else (None, "")


def _rescored(old: Matrix | None, was: str, new: Matrix, now: str) -> tuple[str | None, str]:
    """The scorer whose preference between the two nodes moved the furthest towards the new one."""
    leads = _leads(new, now, was)
    earlier = _leads(old, now, was) if old else {}
    shifts = {name: leads.get(name, 0) - earlier.get(name, 0) for name in (*leads, *earlier)}
    if not shifts or max(shifts.values()) <= 0 or (not old and sum(leads.values()) == 0):
        return None, "The two nodes tie, and schedviz takes the lowest name."
    plugin = max(shifts, key=shifts.__getitem__)
    if plugin not in leads:
        points = counted(-earlier[plugin], "point")
        return plugin, f"{title_of(plugin)}, which favoured {was} by {points}, no longer scores."
    text = f"{title_of(plugin)} gives {now} {leads[plugin]:+,} points over {was}"
    return plugin, text + (f", where it gave {earlier.get(plugin, 0):+,}." if old else ".")


def _decider(matrix: Matrix, node: str) -> tuple[str | None, str]:
    rivals = [matrix.names[each] for each in matrix.ranking(node)[1:2] if matrix.feasible[each]]
    if not rivals:
        return None, "No other node fits."
    leads = _leads(matrix, node, rivals[0])
    if sum(leads.values()) <= 0:
        return None, f"It ties with {rivals[0]}."
    plugin = max(leads, key=leads.__getitem__)
    most = f"the most over {rivals[0]}, {leads[plugin]:+,} points"
    return plugin, f"{title_of(plugin)} gives it {most}."


def _leads(matrix: Matrix, node: str, other: str) -> dict[str, int]:
    ours = _row(matrix, node).scores
    theirs = _row(matrix, other).scores
    return {a.plugin: a.weighted - b.weighted for a, b in zip(ours, theirs, strict=False)}


def _rejection(matrix: Matrix, node: str) -> tuple[str, str] | None:
    return next(
        ((c.plugin, c.reasons[0]) for c in _row(matrix, node).filters if not c.passed), None
    )


def _row(matrix: Matrix, node: str) -> NodeRow:
    return matrix.row(matrix.names.index(node))


def _went(decision: ComparedDecision, past: bool = False) -> str:
    if decision.node:
        how = " by evicting" if decision.outcome == "Preempted" else ""
        return f"{'went' if past else 'goes'} to {decision.node}{how}"
    return f"{'was' if past else 'is'} {decision.outcome}"


def _choice(decision: ComparedDecision) -> Choice:
    return Choice(decision.number, decision.outcome, decision.node)
