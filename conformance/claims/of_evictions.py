"""Claims about a preemption: whom it evicts, and why its node beat the other candidates."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from conformance.claims.claim import Found, claim, is_list_of, number
from conformance.claims.moment import Moment


class _Candidate(NamedTuple):
    """A node's victims, by each thing that counts, in order. Lower is better."""

    violations: int
    top_priority: int
    victims: int
    total_priority: int
    earliness: float
    name: str


_CRITERIA = {
    "its victims break the fewest disruption budgets": "violations",
    "its most important victim has the lowest priority": "top_priority",
    "it has the fewest victims": "victims",
    "its victims have the lowest total priority": "total_priority",
    "its most important victim started last": "earliness",
    "it has the lowest name": "name",
}
_LEADS = {
    r"(\S+) of its victims would break a disruption budget, against (\S+)": "violations",
    r"its most important victim has priority (\S+), against (\S+)": "top_priority",
    r"it has (\S+) victims?, against (\S+) victims?": "victims",
    r"its victims' priorities add up to (\S+), against (\S+)": "total_priority",
    r"its most important victim is newer, as it (.*), against one that (.*)": "earliness",
}


@claim(r"It evicts (.*?)(?: from <name>| and goes|, but)")
def victims(moment: Moment, found: Found) -> bool:
    return is_list_of(found[1], moment.decision.victims)


@claim(r"the only node where eviction makes room")
def only_candidate(moment: Moment, found: Found) -> bool:
    return len(_candidates(moment)) == 1


@claim(
    rf"chosen from (<number>) candidates because(?:, of (those|the <number>) .*?,)? ({'|'.join(_CRITERIA)})"
)
def best_candidate(moment: Moment, found: Found) -> bool:
    everyone = _candidates(moment)
    chosen = everyone[0]
    place = _Candidate._fields.index(_CRITERIA[found[3]])
    rivals = everyone
    if found[2] == "those":
        rivals = [each for each in everyone if each.violations == min(everyone).violations]
    elif found[2]:
        rivals = [each for each in everyone if each[:place] == chosen[:place]]
        if len(rivals) != number(found[2].split()[1]):
            return False
    is_best = min(rivals, key=lambda each: each[place : place + 1])[place] == chosen[place]
    return is_best and len(everyone) == number(found[1])


@claim(r"make room on (<name>) too, but preemption prefers (<name>): (.*) on \1<end>")
def lost_preemption(moment: Moment, found: Found) -> bool:
    """The figures are true, and nothing that counts before them tells the two nodes apart."""
    chosen, other = _pair(moment, found[2], found[1])
    figures, field = next(
        (match.groups(), field)
        for pattern, field in _LEADS.items()
        if (match := re.fullmatch(pattern, found[3]))
    )
    place = _Candidate._fields.index(field)
    read = _earliness if field == "earliness" else number
    ours, theirs = (0 if each == "none" else read(each) for each in figures)
    is_as_said = (ours, theirs) == (chosen[place], other[place])
    return is_as_said and ours < theirs and chosen[:place] == other[:place]


@claim(r"make room on (<name>) too, and it is level with (<name>) on all that counts")
def tied_preemption(moment: Moment, found: Found) -> bool:
    chosen, other = _pair(moment, found[2], found[1])
    return chosen[:-1] == other[:-1]


@claim(r"It is no candidate for preemption(: no pod there has a lower priority)?")
def no_candidate(moment: Moment, found: Found) -> bool:
    node = found.string.split()[0]
    own = moment.pod.spec.priority or 0
    has_lesser = any((pod.spec.priority or 0) < own for pod in moment.placed[node])
    is_candidate = node in (each.name for each in _candidates(moment))
    return not is_candidate and not (found[1] and has_lesser)


def _pair(moment: Moment, chosen: str, other: str) -> tuple[_Candidate, _Candidate]:
    """Raises KeyError unless the first was chosen, and the second is another candidate."""
    first, *rest = _candidates(moment)
    return {first.name: first}[chosen], {each.name: each for each in rest}[other]


def _earliness(text: str) -> float:
    if text == "has not started yet":
        return float("-inf")
    started = datetime.strptime(text, "started at %Y-%m-%d %H:%M:%S UTC").replace(tzinfo=UTC)
    return -started.timestamp()


def _candidates(moment: Moment) -> list[_Candidate]:
    """The chosen one first."""
    preemption = moment.trace.preemption
    assert preemption
    assert preemption.candidates
    assert preemption.victims
    listed = preemption.victims
    found = []
    for node in preemption.candidates.nodes.tolist():
        here = listed.nodes == node
        keys = {moment.decision.roster.pods[row] for row in listed.rows[here].tolist()}
        pods = [pod for pod in moment.placed[moment.names[node]] if pod.key in keys]
        priorities = [pod.spec.priority or 0 for pod in pods]
        started = min(
            pod.status.start_time.timestamp() if pod.status.start_time else float("inf")
            for pod, priority in zip(pods, priorities, strict=True)
            if priority == max(priorities)
        )
        violations = int(listed.breaks_budget[here].sum())
        ranks = violations, max(priorities), len(pods), sum(priorities), -started
        found.append(_Candidate(*ranks, moment.names[node]))
    return found
