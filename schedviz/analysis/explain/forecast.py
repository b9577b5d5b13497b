"""Where a run would place one pod under other weights, found by playing it again up to that pod."""

from typing import NamedTuple

from schedviz.analysis.explain.weights import Weights, with_weights
from schedviz.scheduler.scheduler import attempts_in
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.simulation import Simulation


class Forecast(NamedTuple):
    """The node that a pod would get, if any, and the pods that would be placed before it."""

    node: str | None
    earlier: list[tuple[str, str]]  # Each pod with its node, in order.


def forecast(
    initial: InitialState, profile: str, weights: Weights, pod: str, placement: int = 1
) -> Forecast:
    """`placement` counts from 1, since a run may place pods of one name more than once."""
    config = with_weights(initial.configuration, profile, weights)
    earlier: list[tuple[str, str]] = []
    for attempt in attempts_in(Simulation(initial.with_configuration(config))):
        if attempt.node is None:
            continue
        node = attempt.cycle.snapshot.nodes.names[attempt.node]
        if attempt.pod.key == pod:
            placement -= 1
            if not placement:
                return Forecast(node, earlier)
        earlier.append((attempt.pod.key, node))
    return Forecast(None, earlier)
