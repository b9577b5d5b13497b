"""What the volume controller and a provisioner do for a new volume, and for a workload's claims."""

from msgspec.structs import replace

from schedviz.kube import storage
from schedviz.kube.admission.chain import Admission
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim, StorageClass
from schedviz.scheduler.plugins.volumes.matching import fitting_volumes, why_unfit
from schedviz.scheduler.plugins.volumes.provisioning import annotated, bound_together, new_volume
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.creation import create
from schedviz.simulation.notices.notices import Notices


def bind_claims_of(pod: Pod, snapshot: Snapshot, admission: Admission, notices: Notices) -> None:
    """Those that do not wait for the scheduler. An observed claim that is unbound stays so."""
    catalog = snapshot.catalog
    for name in pod.claim_names:
        claim = catalog.get(PersistentVolumeClaim, name, pod.namespace)
        if claim and not claim.observed and not claim.is_bound:
            classed = create(claim, admission, catalog).object
            if classed is not claim:  # A default class has come since it was created.
                claim = classed
                snapshot.edit([claim])
            storage_class = catalog.get(StorageClass, claim.storage_class)
            if volume := _volume_for(claim, storage_class, snapshot, notices):
                snapshot.edit(bound_together(volume, claim))
            elif storage_class and storage_class.binds_late and not catalog.of_kind("CSINode"):
                snapshot.edit([annotated(claim, storage.TAKEN_AS_ZONAL, "true")])
        elif claim and storage.TAKEN_AS_ZONAL in claim.metadata.annotations:
            notices.assume(
                "the input has no CSINode, so the volume is taken to stay in its zone",
                f"claim {claim.key}",
            )


def take_up_class(new: StorageClass, snapshot: Snapshot, notices: Notices) -> None:
    """A default class goes to the unbound claims that name none, however old they are."""
    for claim in list(snapshot.catalog.all(PersistentVolumeClaim)) if new.is_default else ():
        names_one = claim.storage_class or claim.spec.storage_class_name is not None
        if not names_one and not claim.spec.volume_name:
            classed = replace(claim, spec=replace(claim.spec, storage_class_name=new.name))
            volume = _volume_for(classed, new, snapshot, notices)
            snapshot.edit(bound_together(volume, classed) if volume else [classed])


def bind_if_kept(volume: PersistentVolume, snapshot: Snapshot) -> None:
    """A new volume that names a claim is bound to it at once, whatever its class."""
    kept = volume.spec.claim_ref
    claim = kept and snapshot.catalog.get(PersistentVolumeClaim, kept.name, kept.namespace)
    is_wanted = claim and claim.spec.volume_name in ("", volume.name)
    if (
        claim
        and is_wanted
        and not volume.status.phase
        and not why_unfit(volume, claim, snapshot.release)
    ):
        snapshot.edit(bound_together(volume, claim))


def _volume_for(
    claim: PersistentVolumeClaim,
    storage_class: StorageClass | None,
    snapshot: Snapshot,
    notices: Notices,
) -> PersistentVolume | None:
    fit = fitting_volumes(snapshot, claim)
    if claim.spec.volume_name:
        return next((each for each in fit if each.name == claim.spec.volume_name), None)
    if storage_class and storage_class.binds_late:
        return None
    if fit:
        return min(fit, key=lambda each: (not each.spec.claim_ref, each.size, each.name))
    if not storage_class or storage_class.provisioner in ("", storage.NO_PROVISIONER):
        return None
    notices.assume(
        f"class {storage_class.name} is taken to make its volume at once, and in no particular zone",
        f"claim {claim.key}",
    )
    terms = tuple(
        NodeSelectorTerm(
            tuple(NodeExpression(r.key, "In", r.values) for r in term.match_label_expressions)
        )
        for term in storage_class.allowed_topologies
    )
    return new_volume(claim, storage_class.provisioner, NodeSelector(terms) if terms else None)
