"""Chooses among the nodes where eviction makes room."""

import numpy as np

from schedviz.scheduler.arrays import Ints, Mask, count, highest, lowest, zeros
from schedviz.scheduler.framework.trace import Candidates, Criterion, Victims
from schedviz.scheduler.state.pods import PodTable

# Added to each priority, so that one more victim never lowers the sum, even a negative one.
PRIORITY_OFFSET = 2**31


def rank(victims: Victims, first: Ints, counts: Ints, pods: PodTable) -> Candidates:
    """`first` is where each node's victims start, and `counts` how many they are."""
    unranked = Candidates(
        nodes=victims.nodes.take(first),
        violations=_sums(victims.breaks_budget, first),
        top_priority=victims.priority.take(first),
        priority_sum=_sums(victims.priority, first) + counts * PRIORITY_OFFSET,
        victims=counts,
        started=pods.started.take(victims.rows.take(first)),
    )
    differing = [key for key in _keys(unranked).values() if lowest(key) < highest(key)]
    if not differing:
        return unranked
    order = np.lexsort(differing[::-1])
    return Candidates(*(getattr(unranked, field)[order] for field in Candidates.__struct_fields__))


def deciding_criterion(candidates: Candidates, place: int) -> Criterion:
    """The first criterion on which the candidate in this place lost to the best one."""
    if place >= len(candidates.nodes):
        return "only"
    keys = _keys(candidates).items()
    criterion: Criterion = next((name for name, key in keys if key[place] != key[0]), "tie")
    # With the offset, the sum mostly counts victims, which is the plainer thing to say.
    has_more = candidates.victims[place] > candidates.victims[0]
    return "victims" if criterion == "priority_sum" and has_more else criterion


def _sums(values: Ints | Mask, first: Ints) -> Ints:
    """Of each run. Most are of zeros, and `reduceat` is slow on short runs."""
    return np.add.reduceat(values, first, dtype=np.int64) if count(values) else zeros(len(first))


def _keys(candidates: Candidates) -> dict[Criterion, Ints]:
    """In order of importance. Lower is better."""
    return {
        "violations": candidates.violations,
        "top_priority": candidates.top_priority,
        "priority_sum": candidates.priority_sum,
        "victims": candidates.victims,
        "started": -candidates.started,
    }
