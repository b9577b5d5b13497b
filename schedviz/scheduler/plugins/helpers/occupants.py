"""Finds the pods that are in the way on a node, or that affect its score, for evidence."""

from typing import NamedTuple

from schedviz.scheduler.arrays import Mask, only_at
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.measures import Measure


class Occupant(NamedTuple):
    """A pod on a node, and how much of a measure it has."""

    pod: str
    node: str
    amount: int


def occupants(
    cycle: Cycle,
    measure: Measure,
    node: int,
    hypothesis: Hypothesis | None = None,
    domain: str | None = None,
) -> list[Occupant]:
    """Pods with some of the measure on a node or, given a label key, in the node's domain.

    Under a hypothesis, the pods nominated for the node are among them.
    """
    snapshot = cycle.snapshot
    names = snapshot.nodes.names
    found = []
    for pod, at, amount in snapshot.pods_on(_nodes_beside(cycle, node, domain), measure):
        note = " (terminating)" if pod.object.terminating else ""
        found.append(Occupant(pod.key + note, names[at], amount))
    if hypothesis:
        rows, nodes = snapshot.nominees_against(cycle.pod)
        rows = rows[nodes == node]
        for row, value in zip(rows, measure.of(snapshot.pods, rows), strict=True):
            if value:
                found.append(
                    Occupant(f"{snapshot.pods.infos[row].key} (nominated)", names[node], int(value))
                )
    return found


def _nodes_beside(cycle: Cycle, node: int, key: str | None) -> Mask:
    if key is None:
        return only_at(node, len(cycle.snapshot.nodes))
    topology = cycle.snapshot.nodes.topology(key)
    same: Mask = topology.domain_of == topology.domain_of[node]
    return same & topology.labelled
