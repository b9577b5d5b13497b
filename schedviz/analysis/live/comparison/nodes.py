"""The nodes that differ between two moments."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from schedviz.inputs.live.deltas import Difference
from schedviz.kube.objects import Node
from schedviz.kube.pools import pool_of
from schedviz.kube.taints import CORDON

_ORDER = ("left", "joined", "replaced", "changed")


class NodeChange(Struct):
    """A node that only one of two moments has, or that differs. A replaced one has another uid."""

    name: str
    change: Literal["left", "joined", "replaced", "changed"]
    zone: str
    pool: str
    details: list[str]  # Its state, taints, labels and allocatable amounts, where they differ.


def node_changes(differences: Iterable[Difference]) -> list[NodeChange]:
    changes = []
    for old, new in differences:
        node = new or old
        if not isinstance(node, Node):
            continue
        place = node.zone, pool_of(node)
        if not isinstance(old, Node) or not isinstance(new, Node):
            changes.append(NodeChange(node.name, "joined" if new else "left", *place, []))
        elif old.metadata.uid != new.metadata.uid:
            changes.append(NodeChange(node.name, "replaced", *place, list(_details(old, new))))
        elif details := list(_details(old, new)):
            changes.append(NodeChange(node.name, "changed", *place, details))
    return sorted(changes, key=lambda each: _ORDER.index(each.change))


def _details(old: Node, new: Node) -> Iterator[str]:
    if _health(old) != _health(new):
        yield f"{_health(old)} → {_health(new)}"
    if old.spec.unschedulable != new.spec.unschedulable:
        yield "Cordoned" if new.spec.unschedulable else "Uncordoned"
    then, now = ({str(taint) for taint in each.spec.taints} - {str(CORDON)} for each in (old, new))
    yield from (f"Taint {taint} was added" for taint in sorted(now - then))
    yield from (f"Taint {taint} was removed" for taint in sorted(then - now))
    for key in sorted(old.metadata.labels | new.metadata.labels):
        before, after = (each.metadata.labels.get(key) for each in (old, new))
        if before is None:
            yield f"Label {key}={after} was added"
        elif after is None:
            yield f"Label {key}={before} was removed"
        elif before != after:
            yield f"Label {key}: {before} → {after}"
    for name in sorted(old.allocatable | new.allocatable):
        had, has = (each.allocatable.get(name) for each in (old, new))
        if had != has:
            yield f"Allocatable {name}: {had or 0} → {has or 0}"


def _health(node: Node) -> str:
    if node.is_unreachable:
        return "Unreachable"
    return "NotReady" if node.is_not_ready else "Ready"
