"""What Kubernetes' controllers do for a pod's claims, when the pod is created and when it goes."""

from collections.abc import Iterable

from msgspec.structs import replace

from schedviz.kube.admission import Admission
from schedviz.kube.devices import ResourceClaim, ResourceClaimTemplate
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod, PodResourceClaim
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.plugins.dynamic_resources.claims import released_by
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.snapshot import Snapshot


def with_claims(
    pod: Pod, catalog: Catalog, admission: Admission
) -> tuple[Pod, list[ClusterObject]]:
    """Make the claims that an authored pod's ephemeral volumes and claim templates call for."""
    made: list[ClusterObject] = []
    if pod.observed:
        return pod, made
    for volume in pod.spec.volumes:
        name = volume.claim_name(pod.name) or ""
        if volume.ephemeral and not catalog.get(PersistentVolumeClaim, name, pod.namespace):
            written = volume.ephemeral.volume_claim_template
            claim = PersistentVolumeClaim(_owned(written.metadata, name, pod), written.spec)
            made.append(admission.admit_claim(claim))
    for entry in pod.spec.resource_claims:
        template = catalog.get(
            ResourceClaimTemplate, entry.resource_claim_template_name, pod.namespace
        )
        if template and pod.device_claim_name(entry) is None:
            name = f"{pod.name}-{entry.name}"
            while catalog.get(ResourceClaim, name, pod.namespace):
                name += "-x"
            made.append(ResourceClaim(_owned(ObjectMeta(), name, pod), template.spec.spec))
            statuses = (*pod.status.resource_claim_statuses, PodResourceClaim(entry.name, name))
            pod = replace(pod, status=replace(pod.status, resource_claim_statuses=statuses))
    return pod, made


def clean_up_after(snapshot: Snapshot, pods: Iterable[Pod]) -> None:
    """Delete the claims that were made for these pods, and release the device claims they shared."""
    catalog = snapshot.catalog
    for pod in pods:
        ephemeral = (each.claim_name(pod.name) or "" for each in pod.spec.volumes if each.ephemeral)
        devices = (pod.device_claim_name(entry) or "" for entry in pod.spec.resource_claims)
        claims: list[Object | None] = [
            *(catalog.get(PersistentVolumeClaim, name, pod.namespace) for name in ephemeral),
            *(catalog.get(ResourceClaim, name, pod.namespace) for name in dict.fromkeys(devices)),
        ]
        owned = [claim for claim in claims if claim and claim.is_owned_by(pod)]
        held = (claim for claim in claims if isinstance(claim, ResourceClaim))
        used = (c for c in held if any(each.name == pod.name for each in c.status.reserved_for))
        snapshot.edit(put=[released_by(claim, pod) for claim in used])
        snapshot.edit(removed=owned)


def _owned(metadata: ObjectMeta, name: str, pod: Pod) -> ObjectMeta:
    owner = OwnerReference("v1", "Pod", pod.name, pod.metadata.uid, controller=True)
    return replace(metadata, name=name, namespace=pod.namespace, owner_references=(owner,))
