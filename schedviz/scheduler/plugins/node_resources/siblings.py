"""Finds what nodes offer in place of an extended resource, such as MIG slices for a whole GPU."""

from schedviz.kube.requests import is_extended
from schedviz.scheduler.arrays import Mask, is_anywhere
from schedviz.scheduler.state.nodes import NodeTable


def siblings_of(nodes: NodeTable, resource: str) -> dict[str, Mask]:
    """Each other resource of the same vendor, kind or family, with the nodes that offer it."""
    return nodes.derive_lasting(_siblings, resource)


def _siblings(nodes: NodeTable, resource: str) -> dict[str, Mask]:
    named = {name for node in nodes.objects for name in node.allocatable}
    alike = sorted(name for name in named if _are_siblings(name, resource))
    offered = {name: nodes.allocatable(name) > 0 for name in alike}
    return {name: where for name, where in offered.items() if is_anywhere(where)}


def _are_siblings(one: str, other: str) -> bool:
    if one == other:
        return False
    if one.startswith("hugepages-"):
        return other.startswith("hugepages-")
    if not is_extended(one) or not is_extended(other):
        return False
    parts = zip(one.split("/", 1), other.split("/", 1), strict=True)
    return any(ours == theirs for ours, theirs in parts)
