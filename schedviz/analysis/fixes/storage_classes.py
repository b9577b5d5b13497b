"""Gives a claim the StorageClass that it lacks: a default one, or one of the name that it asks for."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.analysis.fixes.changes import patch_change
from schedviz.analysis.fixes.kubectl import kubectl
from schedviz.analysis.fixes.remedy import Cost, ObjectChange, Plain, Remedy
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.storage import DEFAULT_CLASS, CSINode, PersistentVolumeClaim, StorageClass
from schedviz.scheduler.plugins.volumes.plan import can_provision
from schedviz.scheduler.plugins.volumes.provisioning import bound_together, new_volume
from schedviz.scheduler.state.catalog import Catalog

_NEW_CLASS = "standard"
_PLACEHOLDER = "csi.example.com"
_AS_DEFAULT = {"annotations": {DEFAULT_CLASS[0]: "true"}}
_FOR_ALL = "Every claim in the cluster that names no class then gets it, now and later."
_RETRY = "schedviz/retry"
_MOST_OFFERED = 2


def classes_for(catalog: Catalog, claims: list[PersistentVolumeClaim]) -> Iterator[Remedy]:
    """For the first of a pod's unbound claims, and the others that are like it."""
    claim = claims[0]
    alike = [each for each in claims if each.storage_class == claim.storage_class]
    classes = sorted(catalog.all(StorageClass), key=lambda each: (not each.binds_late, each.name))
    if claim.spec.volume_name or claim.spec.selector:
        return
    if claim.storage_class:
        is_left_out = claim.observed and not classes
        if not is_left_out and not catalog.get(StorageClass, claim.storage_class):
            yield _new_class(catalog, classes, alike, {"name": claim.storage_class})
    elif claim.spec.storage_class_name is None and not any(each.is_default for each in classes):
        able = list(filter(can_provision, classes))
        for place, each in enumerate(able[:_MOST_OFFERED]):
            yield Remedy(
                f"class {each.name}",
                f"make {each.name} the default StorageClass",
                Cost.SLIGHT + place,
                _FOR_ALL,
                changes=(patch_change(each, {"metadata": _AS_DEFAULT}), *_waking(alike, each)),
                put=_classed(alike, each),
            )
        if not able:
            name = _NEW_CLASS + "-csi" * bool(catalog.get(StorageClass, _NEW_CLASS))
            yield _new_class(catalog, classes, alike, {"name": name} | _AS_DEFAULT)


def _new_class(
    catalog: Catalog,
    classes: list[StorageClass],
    claims: list[PersistentVolumeClaim],
    metadata: Plain,
) -> Remedy:
    provisioner = _provisioner(catalog, classes)
    document = {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": metadata,
        "provisioner": provisioner or _PLACEHOLDER,
        "volumeBindingMode": "WaitForFirstConsumer",
    }
    new = decode(document, StorageClass)
    caution = "The provisioner is a placeholder: install a CSI driver, and put in its name."
    if provisioner:
        caution = f"Add any parameters that {provisioner} needs, such as the type of disk."
    which = "a default StorageClass," if new.is_default else "the StorageClass"
    return Remedy(
        f"class {new.name}",
        f"create {which} {new.name}",
        Cost.SMALL,
        f"{caution} {_FOR_ALL}" if new.is_default else caution,
        step={"apply": [document]},
        changes=tuple(_waking(claims, new)) if new.is_default else (),
        put=(new, *_classed(claims, new)),
    )


def _waking(claims: list[PersistentVolumeClaim], default: StorageClass) -> Iterator[ObjectChange]:
    """The scheduler may retry before it sees a claim's new class, and then not for five minutes.

    An annotation that comes and goes has both the volume controller and the scheduler look again.
    """
    for claim in (each for each in claims if each.observed and default.binds_late):
        naming = (f"--namespace={claim.namespace}", f"pvc/{claim.name}")
        has_class = f"--for=jsonpath={{.spec.storageClassName}}={default.name}"
        lines = (
            kubectl("annotate", *naming, "--overwrite", f"{_RETRY}=true"),
            kubectl("wait", *naming, has_class),
            kubectl("annotate", *naming, f"{_RETRY}-"),
        )
        caution = "The claim is annotated for a moment, so that its pod is tried again at once."
        yield ObjectChange([], claim.title, [], "\n".join(lines), caution)


def _provisioner(catalog: Catalog, classes: list[StorageClass]) -> str:
    """One that the cluster shows. A driver of disks has a topology, and one of secrets has none."""
    used = sorted(filter(can_provision, classes), key=lambda each: not each.is_default)
    drivers = (driver for node in catalog.all(CSINode) for driver in node.spec.drivers)
    of_disks = (each.name for each in drivers if each.topology_keys or each.allocatable.count)
    return used[0].provisioner if used else next(of_disks, "")


def _classed(claims: list[PersistentVolumeClaim], given: StorageClass) -> tuple[ClusterObject, ...]:
    classed = [replace(c, spec=replace(c.spec, storage_class_name=given.name)) for c in claims]
    if given.binds_late:
        return tuple(classed)
    pairs = (bound_together(new_volume(each, given.provisioner, None), each) for each in classed)
    return tuple(each for pair in pairs for each in pair)
