"""Compares one real decision with an attempt of ours, on one view of the cluster."""

from typing import NamedTuple

from schedviz.analysis.explain.recorded import MessagePair
from schedviz.analysis.live.agreement.decisions import RealDecision
from schedviz.analysis.live.agreement.results import Kind, Result
from schedviz.analysis.live.agreement.sampling import NodeSamples
from schedviz.analysis.live.state import LiveState
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.message import NO_NODES

_RULED_OUT = 10**9  # Further off than any score.


class Comparison(NamedTuple):
    """Our attempt, and how near it comes to the real decision."""

    attempt: Attempt
    result: Result
    distance: int = 0  # 0 if they agree. A search for a view in which they do can follow it down.

    @property
    def agrees(self) -> bool:
        return self.result is not Result.DISAGREED


def compare(decision: RealDecision, state: LiveState) -> Comparison:
    attempt = state.consider(decision.pod)
    if decision.kind is Kind.FAILURE:
        return _of_failure(decision, attempt)
    node = attempt.cycle.snapshot.nodes.index.get(decision.node)
    if attempt.was_nominated and attempt.node == node:
        return Comparison(attempt, Result.NOMINATED)
    if node is None or not was_ranked(attempt, node):
        return Comparison(attempt, Result.DISAGREED, _RULED_OUT)
    if attempt.node == node or node in attempt.tied:
        return Comparison(attempt, Result.TIE if len(attempt.tied) else Result.SAME)
    if samples_of(attempt, node, state).has_one_that_it_wins():
        return Comparison(attempt, Result.SAMPLED)
    leads = attempt.totals.astype(int) - int(attempt.totals[attempt.feasible.searchsorted(node)])
    return Comparison(attempt, Result.DISAGREED, int(leads[leads > 0].sum()))


def was_ranked(attempt: Attempt, node: int | None) -> bool:
    return attempt.node is not None and node in attempt.feasible


def samples_of(attempt: Attempt, node: int, state: LiveState) -> NodeSamples:
    return NodeSamples(
        attempt, node, state.settings.profiles[attempt.profile.name].sample_percentage
    )


def messages_of(decision: RealDecision, attempt: Attempt) -> MessagePair:
    snapshot = attempt.cycle.snapshot
    ours = attempt.message if len(snapshot.nodes) else NO_NODES
    return MessagePair.of(decision.decided, ours, snapshot.release)


def _of_failure(decision: RealDecision, attempt: Attempt) -> Comparison:
    pair = messages_of(decision, attempt)
    if pair.agrees:
        return Comparison(attempt, Result.SAME)
    snapshot = attempt.cycle.snapshot
    if attempt.node is not None and attempt.filtering:  # The other nodes still have their reasons.
        pair = MessagePair.of(decision.decided, attempt.filtering.message(""), snapshot.release)
    gaps = [abs(pair.theirs.reasons[each] - pair.ours.reasons[each]) for each in pair.differing]
    gaps.append(abs((pair.theirs.node_count or len(snapshot.nodes)) - len(snapshot.nodes)))
    return Comparison(attempt, Result.DISAGREED, 1 + sum(gaps))
