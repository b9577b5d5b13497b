"""What a dry run can take of a step, given that it lacks the nodes which autoscalers launch."""

import re
from typing import Any

from msgspec.structs import asdict, replace

from schedviz.inputs.scenario import NewNodes, NodeChoice, Step
from schedviz.kube.karpenter import NodePool
from schedviz.kube.selectors import parse_selector
from schedviz.simulation.cluster_state import ClusterState

_NUMBERED = re.compile(r".+-[1-9]\d*")
_KEPT_OF_A_NAME = 40  # Autoscalers cut a long pool's name short, though never to less than this.


def without_unlaunched_nodes(state: ClusterState, step: Step) -> Step | None:
    """None if it is only about such nodes. The run itself then checks that they came."""
    verb, body = next((verb, body) for verb, body in asdict(step).items() if body is not None)
    if isinstance(body, NewNodes):
        return None if _may_be_launched(body.like, state) else step
    if not isinstance(body, NodeChoice):
        return step
    if not body.nodes:
        return None if _selects_only_an_empty_pool(body.selector, state) else step
    there = tuple(name for name in body.nodes if not _may_be_launched(name, state))
    narrowed: dict[str, Any] = {verb: replace(body, nodes=there)}
    return Step(**narrowed) if there else None


def _may_be_launched(name: str, state: ClusterState) -> bool:
    """Every autoscaler names a node after its pool, with a number."""
    if name in state.store.node_names or not _NUMBERED.fullmatch(name):
        return False
    return _stem(name).startswith(tuple(map(_stem, _pools(state))))


def _selects_only_an_empty_pool(selector: str, state: ClusterState) -> bool:
    if not selector or set(re.split(r"[\s=,()]+", selector)).isdisjoint(_pools(state)):
        return False
    try:
        return not state.snapshot.nodes.labels.matching(parse_selector(selector)).any()
    except ValueError:
        return False


def _pools(state: ClusterState) -> list[str]:
    groups = state.cluster_autoscaler.groups.all if state.cluster_autoscaler.is_played else ()
    return [
        *(each.name for each in state.snapshot.catalog.all(NodePool)),
        *(each.name for each in groups),
        *(each["name"] for each in state.autoscaler.outcome),
    ]


def _stem(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:_KEPT_OF_A_NAME]
