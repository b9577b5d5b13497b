"""Why a pod did not go to some node: what blocks it, or how it scores beside the one that won."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from schedviz.analysis.explain.matrix import Matrix, NodeRow
from schedviz.analysis.explain.preemption import why_not_chosen
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import Scores
from schedviz.scheduler.registry import title_of
from schedviz.words import counted, listed, printable, sentence

HEAVIEST = 100  # A weight past this is no longer tuning.


class Blocker(Struct):
    """A filter that rejects the node, and its reason in words."""

    plugin: str
    text: str


class Contest(Struct, rename="camel"):
    """One scorer's points for both nodes."""

    plugin: str
    weight: int
    chosen: int
    here: int
    turning_weight: int | None  # The nearest at which this node beats all others. 0 turns it off.


class WhyNot(Struct):
    """The answer to "why not this node?": the filters that reject it, or else its scores."""

    node: str
    text: str
    blockers: list[Blocker] = []
    scores: list[Contest] = []


def why_not(
    matrix: Matrix,
    chosen: str | None,
    name: str,
    evidence: Callable[[str, str], Evidence],
    is_supposed: bool = False,
) -> WhyNot:
    """`evidence` is given a filter and a node. Raises InputError if there is no such node.

    With `is_supposed`, `chosen` is only where the pod would go.
    """
    if name not in matrix.names:
        raise InputError(f"no node is named {quoted(name)}{did_you_mean(name, matrix.names)}")
    node = matrix.names.index(name)
    row = matrix.row(node)
    if not matrix.was_filtered:
        return WhyNot(name, f"{name} was never tried, and nor was any other node.")
    if not row.visited:
        return WhyNot(name, f"{name} was not among the nodes that the profile sampled.")
    if failed := [cell.plugin for cell in row.filters if not cell.passed]:
        blockers = [Blocker(p, printable(sentence(evidence(p, name).summary))) for p in failed]
        return WhyNot(name, _ruled_out(matrix, node, failed, name == chosen), blockers)
    if name == chosen:
        went = "would go" if is_supposed else "went"
        had_rivals = row.scores and matrix.feasible.sum() > 1
        lead = f"{standing(matrix, name)}, and" if had_rivals else name
        return WhyNot(name, f"{lead} is the node that it {went} to.")
    # A pod that was refused after scoring has no node, but one had won.
    winner = matrix.ranking(chosen).item(0)
    if node == winner or not row.scores:
        return WhyNot(name, f"{name} passes every filter, and no score counted against it.")
    return _beside(matrix, matrix.row(winner), row, node)


def standing(matrix: Matrix, best: str) -> str:
    """How the best of several nodes that fit compares with the next, as a clause."""
    first, second = map(matrix.row, matrix.ranking(best)[:2])
    ours = first.total or 0
    theirs = second.total or 0
    if ours > theirs:
        margin = counted(ours - theirs, "point")
        return f"{best} beats {second.name} by {margin}, {ours:,} to {theirs:,}"
    rivals = [name for name in matrix.leaders() if name != best]
    return f"{best} ties with {listed(rivals, 2)} at {counted(ours, 'point')}"


def _ruled_out(matrix: Matrix, node: int, failed: list[str], is_chosen: bool) -> str:
    """Filters rule out every node for a pod that preempts, so they are not why it went elsewhere."""
    text = f"{matrix.names[node]} is ruled out by {listed([*map(title_of, failed)], len(failed))}"
    text += ", until pods are evicted from it." if is_chosen else "."
    preemption = matrix.trace.preemption
    if not (preemption and preemption.candidates):
        return text
    verdict = why_not_chosen(preemption, matrix.names, node)
    return verdict if node in preemption.candidates.nodes[1:] else f"{text} {verdict}"


def _beside(matrix: Matrix, winner: NodeRow, row: NodeRow, node: int) -> WhyNot:
    assert winner.total is not None
    assert row.total is not None
    place = int(matrix.feasible[:node].sum())
    scores = matrix.trace.scores
    contests = [
        Contest(
            each.plugin, each.weight, won.weighted, here.weighted, _turning(matrix, each, place)
        )
        for each, won, here in zip(scores, winner.scores, row.scores, strict=True)
    ]
    behind = winner.total - row.total
    if not behind:
        text = f"{row.name} ties with {winner.name}, and kube-scheduler would pick either."
        return WhyNot(row.name, text, scores=contests)
    worst = max(contests, key=lambda each: each.chosen - each.here)
    text = (
        f"{row.name} fits, but is {counted(behind, 'point')} behind {winner.name}, most of all in "
        f"{title_of(worst.plugin)} (−{worst.chosen - worst.here:,}). "
    )
    turns = [
        (abs(c.turning_weight - c.weight), c) for c in contests if c.turning_weight is not None
    ]
    if turns:
        turn = min(turns, key=lambda each: each[0])[1]
        change = f"had a weight of {turn.turning_weight}, not {turn.weight}"
        change = change if turn.turning_weight else "were turned off"
        text += f"It would win if {title_of(turn.plugin)} {change}."
    elif all(
        here.normalized <= won.normalized
        for won, here in zip(winner.scores, row.scores, strict=True)
    ):
        text += "It leads in nothing, so no weights would make it win."
    else:
        text += f"No one weight, up to {HEAVIEST}, would make it win."
    return WhyNot(row.name, text, scores=contests)


def _turning(matrix: Matrix, scores: Scores, place: int) -> int | None:
    rest = matrix.trace.totals() - scores.normalized * scores.weight
    weights = np.arange(max(HEAVIEST, min(scores.weight, 10 * HEAVIEST)) + 1)
    lead, slope = (np.delete(each[place] - each, place) for each in (rest, scores.normalized))
    pairs = np.unique(np.stack((lead, slope)), axis=1)
    wins = weights[(pairs[0] + np.outer(weights, pairs[1]) > 0).all(axis=1)]
    return int(wins[np.abs(wins - scores.weight).argmin()]) if len(wins) else None
