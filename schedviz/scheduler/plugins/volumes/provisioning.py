"""What the scheduler writes when it reserves volumes, and what the controllers then make of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.kube import storage
from schedviz.kube.meta import ObjectMeta, uid_of
from schedviz.kube.objects import ZONE_LABEL
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from schedviz.scheduler.plugins.volumes.migration import driver_for
from schedviz.scheduler.plugins.volumes.plan import VolumePlan
from schedviz.scheduler.state.snapshot import Snapshot

Written = PersistentVolume | PersistentVolumeClaim

_BOUND = storage.Phase("Bound")


def untouched(plan: VolumePlan, node: int) -> list[Written]:
    """The objects that `reserved` replaces."""
    return [plan.volume_on(claim, node) or claim for claim in plan.unbound]


def reserved(snapshot: Snapshot, plan: VolumePlan, node: int) -> Iterator[Written]:
    for claim in plan.unbound:
        if volume := plan.volume_on(claim, node):
            yield _kept_for(volume, claim)
        else:
            yield annotated(claim, storage.SELECTED_NODE, snapshot.nodes.names[node])


def bound(snapshot: Snapshot, plan: VolumePlan, node: int) -> Iterator[Written]:
    for claim in plan.unbound:
        current = snapshot.catalog.get(PersistentVolumeClaim, claim.name, claim.namespace)
        if current and not current.is_bound:  # A pod that shares the claim may have bound it.
            volume = plan.volume_on(claim, node) or _provisioned(snapshot, plan, claim, node)
            yield from bound_together(volume, current)


def bound_together(volume: PersistentVolume, claim: PersistentVolumeClaim) -> Iterator[Written]:
    yield replace(_kept_for(volume, claim), status=_BOUND)
    done = annotated(claim, storage.BIND_COMPLETED, "yes")
    yield replace(done, spec=replace(done.spec, volume_name=volume.name), status=_BOUND)


def _provisioned(
    snapshot: Snapshot, plan: VolumePlan, claim: PersistentVolumeClaim, node: int
) -> PersistentVolume:
    """A new volume, tied to the node's place in the topology that its driver reports there."""
    driver = driver_for(plan.class_of(claim).provisioner)
    host = snapshot.nodes.objects[node]
    csi_node = snapshot.catalog.get(storage.CSINode, host.name)
    labels = host.metadata.labels
    node_driver = csi_node.driver(driver) if csi_node else None
    keys = node_driver.topology_keys if node_driver else ()
    keys = (ZONE_LABEL,) if storage.TAKEN_AS_ZONAL in claim.metadata.annotations else keys
    tests = tuple(NodeExpression(key, "In", (labels[key],)) for key in keys if key in labels)
    return new_volume(claim, driver, NodeSelector((NodeSelectorTerm(tests),)) if tests else None)


def new_volume(
    claim: PersistentVolumeClaim, provisioner: str, reach: NodeSelector | None
) -> PersistentVolume:
    name = f"pvc-{uid_of(claim)}"
    spec = storage.PersistentVolumeSpec(
        access_modes=claim.spec.access_modes,
        capacity=claim.spec.resources.requests,
        csi=storage.CsiSource(driver_for(provisioner), name),
        node_affinity=storage.VolumeNodeAffinity(reach),
        storage_class_name=claim.storage_class,
        volume_mode=claim.spec.volume_mode,
    )
    return PersistentVolume(ObjectMeta(name), spec)


def _kept_for(volume: PersistentVolume, claim: PersistentVolumeClaim) -> PersistentVolume:
    reference = storage.ClaimReference(claim.namespace, claim.name, claim.metadata.uid)
    return replace(volume, spec=replace(volume.spec, claim_ref=reference))


def annotated(claim: PersistentVolumeClaim, key: str, value: str) -> PersistentVolumeClaim:
    annotations = claim.metadata.annotations | {key: value}
    return replace(claim, metadata=replace(claim.metadata, annotations=annotations))
