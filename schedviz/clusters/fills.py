"""How full nodes are, alone and in groups, and who holds their room."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from schedviz.clusters.models import Node, Pod
from schedviz.kube import objects
from schedviz.kube.pools import POOL_LABELS
from schedviz.kube.quantity import amount_of, format_amount

_ALWAYS = ("cpu", "memory", "pods")
_MOST_GROUPS = 12
_MOST_HOLDERS = 6
_GROUP_LABELS = (*POOL_LABELS, "node.kubernetes.io/instance-type")


class Fill(NamedTuple):
    """How much of one resource is requested, out of what is allocatable."""

    resource: str
    used: int
    room: int

    @property
    def percent(self) -> float:
        return 100 * self.used / self.room if self.room else 0

    @property
    def width(self) -> float:
        return min(100, self.percent)

    @property
    def words(self) -> str:
        used, room = (_rounded(self.resource, each) for each in (self.used, self.room))
        return f"{used} of {room}"

    @property
    def free(self) -> str:
        return format_amount(self.resource, max(0, self.room - self.used))


class Holder(NamedTuple):
    """A workload or a bare pod, with all that it requests on one node."""

    name: str
    url: str
    amounts: Counter[str]


class Segment(NamedTuple):
    """One holder's part of a resource's bar. Positions are percentages of the width."""

    number: int  # Its holder's place in the legend.
    start: float
    width: float
    words: str

    @property
    def middle(self) -> float:
        return self.start + self.width / 2


def pool_of(labels: Mapping[str, str], allocatable: Mapping[str, int]) -> str:
    """Without a label that names its pool, a node is grouped with those of its size."""
    name = next((labels[key] for key in _GROUP_LABELS if labels.get(key)), "")
    if name:
        return name
    cpu = allocatable.get("cpu", 0) / 1000
    memory = allocatable.get("memory", 0) / 2**30
    return f"{cpu:.3g} cpu, {memory:.0f}Gi"


def fills_of(requested: Mapping[str, int], allocatable: Mapping[str, int]) -> list[Fill]:
    """The fills of cpu, memory, pods, extended resources, and any other that is in use."""
    names = dict.fromkeys((*_ALWAYS, *sorted(allocatable)))
    fills = (Fill(name, requested.get(name, 0), allocatable.get(name, 0)) for name in names)
    return [
        fill
        for fill in fills
        if fill.resource in _ALWAYS or (fill.room and (fill.used or "/" in fill.resource))
    ]


def node_context(node: objects.Node, holders: Sequence[Holder]) -> dict[str, Any]:
    """What a page shows of a node that has no row: its room, who holds that, and its taints."""
    requested = sum((each.amounts for each in holders), Counter[str]())
    allocatable = {name: amount_of(name, each.milli) for name, each in node.allocatable.items()}
    fills = fills_of(requested, allocatable)
    largest = largest_holders(holders, fills)
    return {
        "node": node,
        "taints": [str(taint) for taint in node.spec.taints],
        "zone": node.zone,
        "pool": pool_of(node.metadata.labels, allocatable),
        "fills": fills,
        "bars": [(fill, segments_of(fill, largest)) for fill in fills],
        "holders": largest,
    }


def overview_of(nodes: Sequence[Node], pods: Iterable[Pod]) -> dict[str, Any]:
    """The totals that `Cluster.overview` stores: for the whole, each zone and each pool."""
    waiting = [pod for pod in pods if not pod.node_name and not pod.is_finished]
    return {
        "whole": _group("", nodes),
        "pending": len(waiting),
        "cordoned": sum(node.cordoned for node in nodes),
        "zone": _groups(nodes, "zone"),
        "pool": _groups(nodes, "pool"),
    }


def holders_of(pods: Iterable[Pod], fills: Sequence[Fill]) -> list[Holder]:
    """The workloads and bare pods that hold most."""
    found: dict[tuple[str, str], Holder] = {}
    for pod in pods:
        name = f"{pod.namespace}/{pod.owner_name or pod.name}"
        url = pod.owner_url or pod.get_absolute_url()
        holder = found.setdefault((pod.owner_kind, name), Holder(name, url, Counter()))
        holder.amounts.update(pod.requests | {"pods": 1})
    return largest_holders(found.values(), fills)


def largest_holders(holders: Iterable[Holder], fills: Sequence[Fill]) -> list[Holder]:
    """By the largest share that each has of anything. The last may stand for all the rest."""

    def share(holder: Holder) -> float:
        return max(fill._replace(used=holder.amounts[fill.resource]).percent for fill in fills)

    ranked = sorted(holders, key=share, reverse=True)
    rest = ranked[_MOST_HOLDERS:]
    if len(rest) > 1:
        others = sum((each.amounts for each in rest), Counter[str]())
        ranked[_MOST_HOLDERS:] = [Holder(f"{len(rest):,} others", "", others)]
    return ranked


def segments_of(fill: Fill, holders: Sequence[Holder]) -> list[Segment]:
    segments = []
    start = 0.0
    for number, holder in enumerate(holders, 1):
        amount = holder.amounts[fill.resource]
        if amount:
            width = 100 * amount / max(fill.room, fill.used, amount)
            words = f"{holder.name}: {format_amount(fill.resource, amount)}"
            segments.append(Segment(number, start, width, words))
            start += width
    return segments


def _rounded(resource: str, amount: int) -> str:
    """Sums over many nodes are not read to the millicore."""
    if resource == "cpu" and amount >= 20_000:
        return f"{amount / 1000:,.0f}"
    if resource in ("memory", "ephemeral-storage") and amount >= 20 * 2**30:
        return f"{amount / 2**40:,.1f}Ti" if amount >= 10 * 2**40 else f"{amount / 2**30:,.0f}Gi"
    return f"{amount:,}" if resource == "pods" else format_amount(resource, amount)


def _groups(nodes: Sequence[Node], field: str) -> dict[str, Any]:
    members = defaultdict(list)
    for node in nodes:
        members[getattr(node, field)].append(node)
    largest = sorted(members, key=lambda name: (-len(members[name]), name))[:_MOST_GROUPS]
    return {
        "count": len(members.keys() - {""}),
        "unlisted": len(members) - len(largest),
        "groups": [_group(name, members[name]) for name in sorted(largest)],
    }


def _group(name: str, nodes: Sequence[Node]) -> dict[str, Any]:
    requested = Counter[str]()
    allocatable = Counter[str]()
    for node in nodes:
        requested.update(node.requested)
        allocatable.update(node.allocatable)
    return {"name": name, "nodes": len(nodes), "requested": requested, "allocatable": allocatable}
