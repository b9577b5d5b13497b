"""The devices that each node can use. Nodes that see the same devices share one device set."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from schedviz.kube.devices import BasicDevice, ResourceSlice, SliceSpec
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, indices, zeros
from schedviz.scheduler.plugins.dynamic_resources.pools import Counters, Pool, Slice, pool_of
from schedviz.scheduler.plugins.dynamic_resources.published import (
    DeviceId,
    PublishedDevice,
    TaintRule,
    devices_of,
    taint_rules,
)
from schedviz.scheduler.plugins.dynamic_resources.search import Result
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.snapshot import Snapshot

_PoolId = tuple[str, str]
# A slice's place, and that of one of its devices if each names its own nodes.
_Sight = tuple[int, int | None]


class Offer(NamedTuple):
    """One device, as it is offered to one node."""

    device: PublishedDevice
    pool: Pool
    is_in_reach: bool  # It may not be, if each device of its slice names its own nodes.
    slice: range  # The places in the device set of all the devices of its slice.

    @property
    def counters(self) -> Counters | None:
        return self.pool.counters.get(self.device.slice.name)


class DeviceSet(NamedTuple):
    """All the devices that one node sees, taken or not, in the order in which they are tried."""

    offers: list[Offer]
    faulty: list[Pool]
    has_taints: bool
    has_counters: bool
    has_shared: bool
    ids: frozenset[DeviceId]  # Of these devices, and of all that share counters with them.
    results: dict[Hashable, Result]  # Of the latest searches, by what was asked and what was held.


class Inventory(NamedTuple):
    """The distinct device sets of a cluster, and which one each node has."""

    device_sets: list[DeviceSet]
    device_set_of: Ints  # For each node, its place in `device_sets`.
    devices: dict[DeviceId, PublishedDevice]


def inventory_of(snapshot: Snapshot) -> Inventory:
    catalog = snapshot.catalog
    rules = tuple(taint_rules(catalog, snapshot.release))
    return catalog.derive(_take, ResourceSlice, snapshot.nodes.lasting, snapshot.release, rules)


def nodes_served(nodes: NodeTable, reach: SliceSpec | BasicDevice) -> list[int]:
    if reach.node_name:
        return [nodes.index[reach.node_name]] if reach.node_name in nodes.index else []
    is_wide = reach.all_nodes or reach.node_selector
    return indices(nodes.selected(reach.node_selector)).tolist() if is_wide else []


def _take(
    catalog: Catalog, nodes: NodeTable, release: Release, rules: tuple[TaintRule, ...]
) -> Inventory:
    slices = list(_slices(catalog, release, rules))
    sights: list[list[_Sight]] = [[] for _ in nodes.names]
    for number, each in enumerate(slices):
        for place, reach in _reaches(each):
            for node in nodes_served(nodes, reach):
                sights[node].append((number, place))
    places: dict[tuple[_Sight, ...], int] = {}
    device_set_of = zeros(len(nodes))
    for node, own in enumerate(sights):
        device_set_of[node] = places.setdefault(tuple(own), len(places))
    builder = _Builder(slices, release)
    by_age = sorted(slices, key=lambda each: each.generation)
    devices = {device.id: device for each in by_age for device in each.devices}
    return Inventory([builder.device_set(each) for each in places], device_set_of, devices)


def _slices(catalog: Catalog, release: Release, rules: tuple[TaintRule, ...]) -> Iterator[Slice]:
    """By name, as 1.36 has them. Earlier releases leave the order to chance."""
    is_partitionable = release.has(Rule.DRA_PARTITIONABLE_DEVICES)
    for found in sorted(catalog.all(ResourceSlice), key=lambda s: (_pool_id(s), s.name)):
        if is_partitionable or not found.spec.per_device_node_selection:
            counter_sets = found.spec.shared_counters if is_partitionable else ()
            yield Slice(found, devices_of(found, release, rules), counter_sets)


def _reaches(found: Slice) -> list[tuple[int | None, SliceSpec | BasicDevice]]:
    if found.object.spec.per_device_node_selection:
        return [(place, device.details) for place, device in enumerate(found.devices)]
    return [(None, found.object.spec)]


def _pool_id(found: ResourceSlice) -> _PoolId:
    return found.spec.driver, found.spec.pool.name


class _Builder:
    """Makes device sets from a cluster's slices."""

    def __init__(self, slices: list[Slice], release: Release) -> None:
        self._slices = slices
        self._release = release
        self._whole: dict[_PoolId, list[Slice]] = defaultdict(list)
        # Every node sees the slices that have only counters, and so the faults of their pools.
        self._seen_by_all: dict[_PoolId, set[int]] = defaultdict(set)
        for number, each in enumerate(slices):
            self._whole[_pool_id(each.object)].append(each)
            if each.counter_sets and not each.devices:
                self._seen_by_all[_pool_id(each.object)].add(number)
        self._faulty_for_all = []
        if release.has(Rule.FAULTY_POOLS_ARE_SKIPPED):
            pools = ((id, self._pool(id, set())) for id in list(self._seen_by_all))
            self._faulty_for_all = [id for id, pool in pools if pool and _is_faulty(pool)]

    def device_set(self, sights: tuple[_Sight, ...]) -> DeviceSet:
        seen: dict[_PoolId, set[int]] = defaultdict(set, {id: set() for id in self._faulty_for_all})
        in_reach = set()
        for number, place in sights:
            found = self._slices[number]
            seen[_pool_id(found.object)].add(number)
            in_reach.add((found.object.name, place))
        pools = list(filter(None, (self._pool(id, seen[id]) for id in sorted(seen))))
        offers: list[Offer] = []
        for pool in sorted(pools, key=lambda each: each.has_binding_conditions):
            for each in pool.slices:
                name = each.object.name
                places = range(len(offers), len(offers) + len(each.devices))
                offers += [
                    Offer(device, pool, bool({(name, None), (name, place)} & in_reach), places)
                    for place, device in enumerate(each.devices)
                ]
        details = [offer.device.details for offer in offers]
        counters = (shared for pool in pools for shared in pool.counters.values())
        sharers = (device.id for shared in counters for device in shared.devices)
        return DeviceSet(
            offers,
            [pool for pool in pools if _is_faulty(pool)],
            has_taints=any(offer.device.taints for offer in offers),
            has_counters=any(each.consumes_counters for each in details),
            has_shared=any(each.allow_multiple_allocations for each in details),
            ids=frozenset((*(offer.device.id for offer in offers), *sharers)),
            results={},
        )

    def _pool(self, id: _PoolId, seen: set[int]) -> Pool | None:
        slices = [self._slices[number] for number in sorted(seen | self._seen_by_all[id])]
        return pool_of(slices, self._whole[id], self._release)


def _is_faulty(pool: Pool) -> bool:
    return bool(pool.incomplete or pool.invalid)
