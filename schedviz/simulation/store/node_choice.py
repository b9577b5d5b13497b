"""Finds the nodes that a step or a pool chooses, by name, by selector or by zone."""

from collections.abc import Sequence

from schedviz.inputs.scenario import Fail, NodeChoice
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.objects import Node
from schedviz.kube.selectors import parse_selector
from schedviz.scheduler.arrays import indices
from schedviz.simulation.store.object_store import ObjectStore


def chosen(store: ObjectStore, choice: NodeChoice) -> list[Node]:
    """Raises FieldError if there is none."""
    nodes = store.snapshot.nodes
    if isinstance(choice, Fail) and choice.zone:
        return _in_zone(nodes.objects, choice)
    if bool(choice.nodes) == bool(choice.selector):
        raise FieldError("", "choose nodes with one of nodes and selector")
    if choice.nodes:
        named = (
            store.node_named(name, f"nodes[{place}]") for place, name in enumerate(choice.nodes)
        )
        return list({node.name: node for node in named}.values())
    try:
        matching = indices(nodes.labels.matching(parse_selector(choice.selector)))
    except ValueError as error:
        raise FieldError("selector", str(error)) from None
    if not len(matching):
        labels = {f"{k}={v}" for node in nodes.objects for k, v in node.metadata.labels.items()}
        raise FieldError(
            "selector",
            f"no node matches {quoted(choice.selector)}{did_you_mean(choice.selector, labels)}",
        )
    return [nodes.objects[node] for node in matching]


def _in_zone(nodes: Sequence[Node], choice: Fail) -> list[Node]:
    if choice.nodes or choice.selector:
        raise FieldError("", "choose nodes with one of nodes, selector and zone")
    found = [node for node in nodes if node.zone == choice.zone]
    if not found:
        hint = did_you_mean(choice.zone, {node.zone for node in nodes})
        raise FieldError("zone", f"no node is in the zone {quoted(choice.zone)}{hint}")
    return found
