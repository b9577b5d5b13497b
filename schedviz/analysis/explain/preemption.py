"""Puts a preemption's trace into words and rows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from schedviz.scheduler.arrays import Mask, count, everywhere, indices
from schedviz.scheduler.framework.trace import Candidates, Criterion, Preemption, Rejection
from schedviz.scheduler.plugins.default_preemption import (
    REASON_NEEDLESS,
    REASON_NO_VICTIMS,
    REASON_UNHELPFUL,
    REASON_VETOED,
)
from schedviz.scheduler.plugins.default_preemption.ranking import (
    PRIORITY_OFFSET,
    deciding_criterion,
)
from schedviz.scheduler.registry import title_of
from schedviz.scheduler.state.pods import NOT_STARTED
from schedviz.words import at_time, counted, listed, sentence

_WINS: dict[Criterion, str] = {
    "violations": "its victims break the fewest disruption budgets",
    "top_priority": "its most important victim has the lowest priority",
    "priority_sum": "its victims have the lowest total priority",
    "victims": "it has the fewest victims",
    "started": "its most important victim started last",
    "tie": "it has the lowest name; they tie, and kube-scheduler would pick any",
}
# With the chosen node's figure, and then the other's.
_LEADS: dict[Criterion, str] = {
    "violations": "{} of its victims would break a disruption budget, against {}",
    "top_priority": "its most important victim has priority {}, against {}",
    "priority_sum": "its victims' priorities add up to {}, against {}",
    "victims": "it has {}, against {}",
    "started": "its most important victim is newer, as it {}, against one that {}",
}


class Victim(NamedTuple):
    """A pod that preemption would evict."""

    pod: str
    priority: int
    breaks_budget: bool


class Candidate(NamedTuple):
    """A node where eviction makes room, with its victims and what it was ranked by."""

    node: str
    victims: list[Victim]
    violations: int
    top_priority: int
    total_priority: int
    started: datetime | None
    lost_on: Criterion | None  # None for the chosen one.


class Exclusion(NamedTuple):
    """One reason why eviction does not help, and the nodes that it holds for."""

    plugin: str
    text: str
    node_count: int
    examples: str


def why_chosen(preemption: Preemption) -> str:
    ranked = preemption.candidates
    criterion = preemption.criterion
    if ranked is None or criterion == "only":
        return "the only node where eviction makes room"
    return (
        f"chosen from {counted(len(ranked.nodes), 'candidate')} because"
        f"{_among(ranked, criterion)} {_WINS[criterion]}"
    )


def _among(ranked: Candidates, criterion: Criterion) -> str:
    """A criterion is put only to the candidates that the ones before it left level."""
    # The sum of priorities is offset for each victim, so in effect their number counts before it.
    in_order = ("violations", "top_priority", "victims", "priority_sum", "started", "tie")
    is_level = everywhere(len(ranked.nodes))
    for earlier in in_order[: in_order.index(criterion)]:
        column = getattr(ranked, earlier)
        is_level &= column == column[0]
    level = count(is_level)
    if level == len(is_level):
        return ""
    if level == count(ranked.violations == ranked.violations[0]):
        return ", of those that break the fewest disruption budgets,"
    return f", of the {level:,} that are level on all that counts first,"


def why_not_chosen(preemption: Preemption, nodes: Sequence[str], node: int) -> str:
    """What preemption made of one node, when it had candidates."""
    ranked = preemption.candidates
    assert ranked
    places = indices(ranked.nodes == node)
    if not len(places):
        reasons = (
            _why_unhelpful(result.plugin, each)
            for result in preemption.unhelpful
            for each in result.rejections
            if each.nodes[node]
        )
        why = "; ".join(dict.fromkeys(reasons))
        return f"It is no candidate for preemption{why and ': '}{why}."
    place = places.item(0)
    if not place:
        return f"It is {why_chosen(preemption)}."
    lead = f"Eviction would make room on {nodes[node]} too"
    winner = nodes[ranked.nodes[0]]
    criterion = deciding_criterion(ranked, place)
    if criterion == "tie":
        level = f"it is level with {winner} on all that counts"
        return f"{lead}, and {level}, so kube-scheduler would pick either."
    why = _LEADS[criterion].format(_figure(ranked, criterion, 0), _figure(ranked, criterion, place))
    return f"{lead}, but preemption prefers {winner}: {why} on {nodes[node]}."


def _figure(ranked: Candidates, criterion: Criterion, place: int) -> str:
    if criterion == "started":
        time = _time(int(ranked.started[place]))
        return f"started at {at_time(time)}" if time else "has not started yet"
    if criterion == "victims":
        return counted(int(ranked.victims[place]), "victim")
    if criterion == "priority_sum":
        return f"{_total_priority(ranked, place):,}"
    if criterion == "violations" and not ranked.violations[place]:
        return "none"
    return f"{getattr(ranked, criterion)[place]:,}"


def _total_priority(ranked: Candidates, place: int) -> int:
    return int(ranked.priority_sum[place] - ranked.victims[place] * PRIORITY_OFFSET)


def victims_by_node(preemption: Preemption, pods: Sequence[str]) -> dict[int, list[Victim]]:
    found: dict[int, list[Victim]] = defaultdict(list)
    if each := preemption.victims:
        columns = (each.nodes, each.rows, each.priority, each.breaks_budget)
        for node, row, priority, breaks in zip(
            *(column.tolist() for column in columns), strict=True
        ):
            found[node].append(Victim(pods[row], priority, breaks))
    return found


def candidates(
    preemption: Preemption, nodes: Sequence[str], pods: Sequence[str], places: Iterable[int]
) -> list[Candidate]:
    """The candidates in these places of the ranking."""
    ranked = preemption.candidates
    victims = victims_by_node(preemption, pods)
    if ranked is None:
        return []
    return [
        Candidate(
            nodes[ranked.nodes[place]],
            victims[int(ranked.nodes[place])],
            int(ranked.violations[place]),
            int(ranked.top_priority[place]),
            _total_priority(ranked, place),
            _time(int(ranked.started[place])),
            deciding_criterion(ranked, place) if place else None,
        )
        for place in places
    ]


def obstacles(preemption: Preemption, nodes: Sequence[str]) -> list[Exclusion]:
    """Why eviction does not help on the nodes that are no candidates, commonest reason first."""
    masks: dict[tuple[str, str], Mask] = {}
    for result in preemption.unhelpful:
        for each in result.rejections:
            text = _why_unhelpful(result.plugin, each)
            masks[result.plugin, text] = each.nodes | masks.get((result.plugin, text), False)
    found = []
    for (plugin, text), mask in masks.items():
        examples = listed([nodes[node] for node in indices(mask)[:4]], 4, count(mask))
        found.append(Exclusion(plugin, sentence(text), count(mask), examples))
    return sorted(found, key=lambda obstacle: -obstacle.node_count)


def _why_unhelpful(plugin: str, rejection: Rejection) -> str:
    if rejection.reason == REASON_NO_VICTIMS:
        return "no pod there has a lower priority, so none may be evicted"
    if rejection.reason == REASON_UNHELPFUL:
        return f"there is {rejection.cause}, and the scheduler does not evict for that"
    if rejection.reason == REASON_NEEDLESS:
        return "every filter passes with no eviction; it is an extender that rejects the node"
    if rejection.reason == REASON_VETOED:
        return f"eviction would make room, but {title_of(plugin)} does not allow it"
    return f"with every pod of lower priority gone, there is still {rejection.cause}"


def _time(seconds: int) -> datetime | None:
    return None if seconds == NOT_STARTED else datetime.fromtimestamp(seconds, UTC)
