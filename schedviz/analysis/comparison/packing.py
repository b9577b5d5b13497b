"""How well two runs use their nodes: fill, fragmentation, empty nodes and zone skew."""

from typing import Any, Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from schedviz.analysis.report.placement import RESOURCES, STATIC_POD, Placement
from schedviz.kube.quantity import format_amount
from schedviz.scheduler.arrays import Ints, Mask, count
from schedviz.scheduler.state.hypothesis import UNPLACED

_LARGE_PERCENTILE = 90
_TIED_TO_THEIR_NODES = ("DaemonSet", STATIC_POD)


class Measure(Struct):
    """One figure of how well nodes are used, such as CPU fill, in both runs."""

    name: str
    title: str
    unit: Literal["percent", "count"]
    before: int | float | None  # With `float` alone, a stored count would come back as 1.0.
    after: int | float | None
    meaning: str


class ZoneLoad(Struct):
    """The nodes, pods and requested cpu of one zone in one run."""

    nodes: int
    pods: int
    cpu: float | None  # The percentage requested.


class ZoneChange(Struct):
    """One zone's load in both runs."""

    zone: str
    before: ZoneLoad
    after: ZoneLoad


class _Packing:
    def __init__(self, placement: Placement) -> None:
        self._placement = placement
        size = len(placement.nodes)
        node_of = np.array(placement.node_of, np.int64)
        owner_of = np.array(placement.owner_of, np.int64)
        is_tied = np.array([kind in _TIED_TO_THEIR_NODES for kind, _ in placement.owners], np.bool_)
        placed = node_of != UNPLACED
        self.movable: Mask = placed & ~is_tied[owner_of]
        self.requests = {name: np.array(placement.requests[name], np.float64) for name in RESOURCES}
        self.room = {name: np.array(placement.allocatable[name], np.float64) for name in RESOURCES}
        self.used = {
            n: np.bincount(node_of[placed], self.requests[n][placed], size) for n in RESOURCES
        }
        self.is_open: Mask = ~np.array(placement.cordoned, np.bool_)
        self.pods: Ints = np.bincount(node_of[placed], minlength=size)
        self.is_empty: Mask = np.bincount(node_of[self.movable], minlength=size) == 0
        self._node_of = node_of
        self._owner_of = owner_of

    def fill(self, resource: str, nodes: Mask) -> float | None:
        return _percentage(self.used[resource][nodes], self.room[resource][nodes])

    def fragmentation(self, pod: dict[str, int]) -> float | None:
        free = {
            name: np.maximum(self.room[name] - self.used[name], 0)[self.is_open]
            for name in RESOURCES
        }
        is_too_tight = np.logical_or.reduce([free[name] < pod[name] for name in RESOURCES])
        return _percentage(free["cpu"][is_too_tight], free["cpu"])

    def worst_skew(self) -> int | None:
        zones, zone_of = np.unique(np.array(self._placement.zones, str), return_inverse=True)
        if count(zones != "") < 2:
            return None
        counts = np.zeros((len(self._placement.owners), len(zones)), np.int32)
        np.add.at(counts, (self._owner_of[self.movable], zone_of[self._node_of[self.movable]]), 1)
        return int(np.ptp(counts[:, zones != ""], axis=1).max(initial=0))

    def load_of(self, zone: str) -> ZoneLoad:
        nodes = np.array(self._placement.zones, str) == zone
        return ZoneLoad(count(nodes), int(self.pods[nodes].sum()), self.fill("cpu", nodes))


def measures(before: Placement, after: Placement) -> list[Measure]:
    first, second = _Packing(before), _Packing(after)
    large = _large_pod(first if first.movable.any() else second)
    size = " and ".join(f"{format_amount(name, large[name])} {name}" for name in RESOURCES)
    fills = (
        Measure(
            f"{name}Fill",
            f"{title} fill",
            "percent",
            first.fill(name, first.is_open),
            second.fill(name, second.is_open),
            "Requested, of what uncordoned nodes have.",
        )
        for name, title in zip(RESOURCES, ("CPU", "Memory"), strict=True)
    )
    return [
        *fills,
        Measure(
            "fragmentation",
            "Fragmentation",
            "percent",
            first.fragmentation(large),
            second.fragmentation(large),
            f"Free cpu on nodes with no room for a large pod, of {size}.",
        ),
        Measure(
            "emptyNodes",
            "Empty nodes",
            "count",
            count(first.is_empty),
            count(second.is_empty),
            "With no pods but those of DaemonSets and kubelets.",
        ),
        Measure(
            "zoneSkew",
            "Worst zone skew",
            "count",
            first.worst_skew(),
            second.worst_skew(),
            "Between one workload's fullest and emptiest zone.",
        ),
    ]


def zones(before: Placement, after: Placement) -> list[ZoneChange]:
    old, new = _Packing(before), _Packing(after)
    names = sorted({*before.zones, *after.zones} - {""})
    return [ZoneChange(zone, old.load_of(zone), new.load_of(zone)) for zone in names]


def _large_pod(packing: _Packing) -> dict[str, int]:
    """One size for both runs, so that their figures can be compared."""
    if not packing.movable.any():
        return dict.fromkeys(RESOURCES, 0)
    return {
        name: int(np.percentile(requests[packing.movable], _LARGE_PERCENTILE, method="higher"))
        for name, requests in packing.requests.items()
    }


def _percentage(part: NDArray[Any], whole: NDArray[Any]) -> float | None:
    return round(float(100 * part.sum() / whole.sum()), 1) if whole.sum() else None
