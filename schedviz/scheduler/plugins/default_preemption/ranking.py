"""Chooses among the nodes where eviction makes room."""

import numpy as np

from schedviz.scheduler.arrays import Ints, highest, lowest, runs_of
from schedviz.scheduler.pods import PodTable
from schedviz.scheduler.trace import Candidates, Criterion, Victims

# Added to each priority, so that one more victim never lowers the sum, even a negative one.
PRIORITY_OFFSET = 2**31


def rank(victims: Victims, pods: PodTable) -> Candidates:
    first, counts = runs_of(victims.nodes)
    unranked = Candidates(
        nodes=victims.nodes[first],
        violations=np.add.reduceat(victims.breaks_budget, first, dtype=np.int64),
        top_priority=victims.priority[first],
        priority_sum=np.add.reduceat(victims.priority + PRIORITY_OFFSET, first),
        victims=counts,
        started=pods.started[victims.rows[first]],
    )
    if not (telling := [key for key in _keys(unranked).values() if lowest(key) < highest(key)]):
        return unranked
    order = np.lexsort(telling[::-1])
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


def _keys(candidates: Candidates) -> dict[Criterion, Ints]:
    """In order of importance. Lower is better."""
    return {
        "violations": candidates.violations,
        "top_priority": candidates.top_priority,
        "priority_sum": candidates.priority_sum,
        "victims": candidates.victims,
        "started": -candidates.started,
    }
