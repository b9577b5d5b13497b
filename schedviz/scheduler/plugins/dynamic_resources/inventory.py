"""The devices that each node can use. Nodes that see the same slices share one device set."""

from collections import defaultdict
from typing import NamedTuple

from schedviz.kube.devices import Attribute, DeviceFacts, ResourceClaim, ResourceSlice, SliceSpec
from schedviz.kube.meta import fingerprint
from schedviz.scheduler.arrays import Ints, indices, zeros
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.nodes import NodeTable


class DeviceId(NamedTuple):
    """What names a device in the whole cluster."""

    driver: str
    pool: str
    name: str


class PublishedDevice(NamedTuple):
    """A device, with its attributes and the slice that publishes it."""

    id: DeviceId
    facts: DeviceFacts
    packed_facts: bytes
    slice: SliceSpec

    def attribute(self, qualified: str) -> Attribute | None:
        """A name with no domain is in the driver's."""
        attributes = self.facts.attributes
        domain, _, local = qualified.partition("/")
        return attributes.get(qualified) or (
            attributes.get(local) if domain == self.id.driver else None
        )


class DeviceSet(NamedTuple):
    """All the devices that one node can use, taken or not."""

    devices: list[PublishedDevice]
    incomplete: list[str]  # Pools that are still being published.
    invalid: list[str]  # Pools that name a device twice.


class Inventory(NamedTuple):
    """The distinct device sets of a cluster, and which one each node has."""

    device_sets: list[DeviceSet]
    device_set_of: Ints  # For each node, its place in `device_sets`.


def take_inventory(catalog: Catalog, nodes: NodeTable) -> Inventory:
    slices = sorted(
        catalog.all(ResourceSlice), key=lambda s: (s.spec.driver, s.spec.pool.name, s.name)
    )
    seen: list[list[int]] = [[] for _ in nodes.names]
    for number, each in enumerate(slices):
        for node in _nodes_served(nodes, each.spec):
            seen[node].append(number)
    places: dict[tuple[int, ...], int] = {}
    device_set_of = zeros(len(nodes))
    for node, numbers in enumerate(seen):
        device_set_of[node] = places.setdefault(tuple(numbers), len(places))
    return Inventory(
        [_device_set([slices[number].spec for number in each]) for each in places], device_set_of
    )


def allocated_devices(claim: ResourceClaim) -> list[DeviceId]:
    """Admin access does not take a device from others."""
    results = claim.status.allocation.devices.results if claim.status.allocation else ()
    return [
        DeviceId(each.driver, each.pool, each.device) for each in results if not each.admin_access
    ]


def _nodes_served(nodes: NodeTable, spec: SliceSpec) -> list[int]:
    if spec.node_name:
        return [nodes.index[spec.node_name]] if spec.node_name in nodes.index else []
    return (
        indices(nodes.selected(spec.node_selector)).tolist()
        if spec.all_nodes or spec.node_selector
        else []
    )


def _device_set(slices: list[SliceSpec]) -> DeviceSet:
    pools = defaultdict(list)
    device_set = DeviceSet([], [], [])
    for each in slices:
        pools[each.driver, each.pool.name].append(each)
    for (driver, pool), published in pools.items():
        newest = max(each.pool.generation for each in published)
        current = [each for each in published if each.pool.generation == newest]
        devices = [
            PublishedDevice(
                DeviceId(driver, pool, device.name), device.facts, fingerprint(device.facts), each
            )
            for each in current
            for device in each.devices
        ]
        device_set.devices.extend(devices)
        if len(current) != current[0].pool.resource_slice_count:
            device_set.incomplete.append(f"{driver}/{pool}")
        if len({device.id for device in devices}) < len(devices):
            device_set.invalid.append(f"{driver}/{pool}")
    return device_set
