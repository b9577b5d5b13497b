"""Stands in for the claims and volumes that a dump lacks, but that its pods prove to exist.

A stand-in can be used from every node, since nothing says where the real one can.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.kube.devices import (
    ClaimTemplateSpec,
    ResourceClaim,
    ResourceClaimSpec,
    ResourceClaimTemplate,
    ResourceSlice,
)
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, ObjectMeta, OwnerReference, uid_of
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from schedviz.scheduler.plugins.volumes.provisioning import bound_together
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.initial_state import InitialState

_MARK = {"schedviz/stand-in": "true"}
# The scheduler says none of these of a pod whose claims it found, and found no fault with.
_COMPLAINTS = ("claim", "volume")


def is_stand_in(found: Object | None) -> bool:
    return found is not None and _MARK.items() <= found.metadata.annotations.items()


def stand_ins(initial: InitialState) -> list[ClusterObject]:
    users = filter(uses_claims, initial.admitted)
    made = (each for pod in users for each in stand_ins_for(pod, initial.catalog))
    return list({each.title: each for each in made}.values())


def uses_claims(pod: Pod) -> bool:
    return bool(pod.spec.volumes or pod.spec.resource_claims)


def stand_ins_for(pod: Pod, catalog: Catalog) -> Iterator[ClusterObject]:
    """The catalog must hold no stand-ins itself."""
    is_running = pod.observed and bool(pod.spec.node_name)
    if is_running or (_waits_for_something_else(pod) and not has_claims(catalog)):
        yield from _for_volumes(pod, catalog)
    if is_running:
        yield from _for_devices(pod, catalog)


def has_claims(catalog: Catalog) -> bool:
    """If not, whoever took the dump may have been forbidden to read them."""
    claims = catalog.of_kind(PersistentVolumeClaim.__name__).values()
    return any(each.observed for each in claims)


def has_devices(catalog: Catalog) -> bool:
    return bool(catalog.of_kind(ResourceSlice.__name__))


def rests_on_stand_ins(pod: Pod, catalog: Catalog) -> bool:
    namespace = pod.namespace
    for name in pod.claim_names:
        claim = catalog.get(PersistentVolumeClaim, name, namespace)
        if claim and is_stand_in(catalog.get(PersistentVolume, claim.spec.volume_name)):
            return True
    return any(
        is_stand_in(catalog.get(ResourceClaim, entry.resource_claim_name, namespace))
        or is_stand_in(
            catalog.get(ResourceClaimTemplate, entry.resource_claim_template_name, namespace)
        )
        for entry in pod.spec.resource_claims
    )


def _waits_for_something_else(pod: Pod) -> bool:
    message = pod.recorded_message.lower()
    return pod.observed and bool(message) and not any(word in message for word in _COMPLAINTS)


def _for_volumes(pod: Pod, catalog: Catalog) -> Iterator[ClusterObject]:
    for source in pod.spec.volumes:
        name = source.claim_name(pod.name)
        if not name:
            continue
        claim = catalog.get(PersistentVolumeClaim, name, pod.namespace)
        if claim and claim.is_bound and catalog.get(PersistentVolume, claim.spec.volume_name):
            continue
        if claim and claim.observed and not claim.spec.volume_name:
            continue
        claim = claim or PersistentVolumeClaim(_metadata(name, pod, bool(source.ephemeral)))
        if wanted := claim.spec.volume_name:
            volume = catalog.get(PersistentVolume, wanted)
        else:
            kept = catalog.grouped(PersistentVolume, _claim_key).get(claim.key)
            volume = kept[max(kept)] if kept else None
        metadata = ObjectMeta(wanted or f"unknown-{uid_of(claim)}", annotations=_MARK)
        yield from bound_together(volume or PersistentVolume(metadata), claim)


def _claim_key(volume: PersistentVolume) -> list[str]:
    claim = volume.spec.claim_ref
    return [f"{claim.namespace}/{claim.name}"] if claim else []


def _for_devices(pod: Pod, catalog: Catalog) -> Iterator[ClusterObject]:
    """They ask for nothing. With no devices in the dump, they also hide the ones that do ask."""
    for entry in pod.spec.resource_claims:
        if name := entry.resource_claim_template_name:
            template = catalog.get(ResourceClaimTemplate, name, pod.namespace)
            if not template or not has_devices(catalog):
                yield ResourceClaimTemplate(_metadata(name, pod), ClaimTemplateSpec())
        if name := pod.device_claim_name(entry) or "":
            claim = catalog.get(ResourceClaim, name, pod.namespace)
            if not claim or not has_devices(catalog):
                metadata = _metadata(name, pod, is_owned=not entry.resource_claim_name)
                stand_in = ResourceClaim(metadata, ResourceClaimSpec())
                yield replace(stand_in, status=claim.status) if claim else stand_in


def _metadata(name: str, pod: Pod, is_owned: bool = False) -> ObjectMeta:
    owner = OwnerReference("v1", "Pod", pod.name, pod.metadata.uid, controller=True)
    owners = (owner,) if is_owned else ()
    return ObjectMeta(name, namespace=pod.namespace, annotations=_MARK, owner_references=owners)
