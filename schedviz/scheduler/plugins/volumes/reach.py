"""The nodes from which a volume can be used, or on which a class can make one."""

import numpy as np
from msgspec.structs import replace

from schedviz.kube.quantity import amount_of
from schedviz.kube.selectors import (
    NodeSelector,
    Requirement,
    Selector,
    compile_selector,
    from_expressions,
)
from schedviz.kube.storage import (
    MIGRATED_PLUGINS,
    CSIDriver,
    CSINode,
    CSIStorageCapacity,
    PersistentVolume,
    PersistentVolumeClaim,
    StorageClass,
)
from schedviz.scheduler.arrays import Ints, Mask, everywhere, indices, nowhere, only_at
from schedviz.scheduler.plugins.volumes.migration import in_tree_disk, migrated_affinity
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.snapshot import Snapshot

UNLIMITED = 2**62


def within_reach(nodes: NodeTable, required: NodeSelector | None) -> Ints:
    """Kept as indices, since a cluster may have a local volume, and so a selector, for each node."""
    known = nodes.derive_lasting(_no_selectors_yet)
    if required not in known:
        known[required] = indices(nodes.selected(_by_labels_alone(required)))
    return known[required]


def bound_volume_reach(snapshot: Snapshot, volume: PersistentVolume) -> Mask:
    nodes = snapshot.nodes
    reach = _as_mask(nodes, volume.spec.node_affinity.required)
    disk = in_tree_disk(volume.spec)
    if disk and disk[0].zone_label:
        migrated = migrated_nodes(snapshot, disk[0].plugin)
        return np.where(
            migrated, _as_mask(nodes, migrated_affinity(volume, disk[0].zone_label)), reach
        )
    return reach


def affinity_seen_from(snapshot: Snapshot, volume: PersistentVolume, node: int) -> list[Selector]:
    """The volume's alternatives, for evidence."""
    required = volume.spec.node_affinity.required
    disk = in_tree_disk(volume.spec)
    if disk and disk[0].zone_label:
        migrated = migrated_nodes(snapshot, disk[0].plugin)
        required = migrated_affinity(volume, disk[0].zone_label) if migrated[node] else required
    return [
        from_expressions(term.match_expressions)
        for term in (required.node_selector_terms if required else ())
    ]


def migrated_nodes(snapshot: Snapshot, plugin: str) -> Mask:
    return snapshot.catalog.derive(_migrated_nodes, CSINode, snapshot.nodes.lasting, plugin)


def allowed_topologies(storage_class: StorageClass) -> list[Selector]:
    return [
        tuple(Requirement(each.key, "In", each.values) for each in term.match_label_expressions)
        for term in storage_class.allowed_topologies
    ]


def provisioning_reach(nodes: NodeTable, storage_class: StorageClass) -> Mask:
    allowed = nowhere(len(nodes)) if storage_class.allowed_topologies else everywhere(len(nodes))
    for term in filter(None, allowed_topologies(storage_class)):
        allowed |= nodes.labels.matching(term)
    return allowed


def largest_new_volume(snapshot: Snapshot, storage_class: StorageClass) -> Ints:
    """For each node: -1 if no capacity is published for it, UNLIMITED if the driver publishes none."""
    catalog = snapshot.catalog
    nodes = snapshot.nodes
    if not _publishes_capacity(catalog, storage_class):
        return np.full(len(nodes), UNLIMITED)
    return catalog.derive(
        _published_capacity, CSIStorageCapacity, nodes.lasting, storage_class.name
    )


def serving_capacity(
    snapshot: Snapshot, storage_class: StorageClass, claim: PersistentVolumeClaim
) -> Ints:
    """For each node, the published capacity from which the claim's volume would be made, or -1.

    Where several would do, kube-scheduler takes any, and this takes the largest.
    """
    catalog = snapshot.catalog
    nodes = snapshot.nodes
    states_size = "storage" in claim.spec.resources.requests
    if not states_size or not _publishes_capacity(catalog, storage_class):
        return np.full(len(nodes), -1)
    return catalog.derive(
        _serving_capacity, CSIStorageCapacity, nodes.lasting, storage_class.name, claim.size
    )


def _publishes_capacity(catalog: Catalog, storage_class: StorageClass) -> bool:
    driver = catalog.get(CSIDriver, storage_class.provisioner)
    return bool(driver and driver.spec.storage_capacity)


def _serving_capacity(catalog: Catalog, nodes: NodeTable, storage_class: str, size: int) -> Ints:
    largest = np.full(len(nodes), -1)
    for each in catalog.all(CSIStorageCapacity):
        if each.storage_class_name == storage_class and each.largest_volume >= size:
            served = nodes.labels.matching(compile_selector(each.node_topology))
            capacity = amount_of("storage", each.capacity.milli) if each.capacity else 0
            largest[served] = np.maximum(largest[served], capacity)
    return largest


def _published_capacity(catalog: Catalog, nodes: NodeTable, storage_class: str) -> Ints:
    largest = np.full(len(nodes), -1)
    for each in catalog.all(CSIStorageCapacity):
        if each.storage_class_name == storage_class:
            served = nodes.labels.matching(compile_selector(each.node_topology))
            largest[served] = np.maximum(largest[served], each.largest_volume)
    return largest


def _migrated_nodes(catalog: Catalog, nodes: NodeTable, plugin: str) -> Mask:
    names = catalog.grouped(CSINode, _migrated_plugins).get(plugin, ())
    places = [nodes.index[name] for name in names if name in nodes.index]
    return only_at(np.array(places, np.int64), len(nodes))


def _migrated_plugins(node: CSINode) -> set[str]:
    return set(node.metadata.annotations.get(MIGRATED_PLUGINS, "").split(","))


def _no_selectors_yet(nodes: NodeTable) -> dict[NodeSelector | None, Ints]:
    return {}


def _as_mask(nodes: NodeTable, required: NodeSelector | None) -> Mask:
    return only_at(within_reach(nodes, required), len(nodes))


def _by_labels_alone(required: NodeSelector | None) -> NodeSelector | None:
    """Upstream ignores a volume's matchFields, so a term that has only those matches every node."""
    terms = required.node_selector_terms if required else ()
    if required is None or any(term.match_fields and not term.match_expressions for term in terms):
        return None
    return NodeSelector(tuple(replace(term, match_fields=()) for term in terms))
