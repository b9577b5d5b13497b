"""How an object enters the cluster, whether it is in the input, in a step or a controller's."""

from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz.kube.admission.chain import Admission
from schedviz.kube.devices import ResourceClaim, ResourceClaimTemplate
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod, PodResourceClaim
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.state.catalog import Catalog

T = TypeVar("T", bound=Object)


class Created(NamedTuple, Generic[T]):
    """An admitted object, with the claims that Kubernetes' controllers make for it at once."""

    object: T
    claims: list[ClusterObject]
    assumptions: tuple[str, ...]


def create(found: T, admission: Admission, catalog: Catalog, is_copy: bool = False) -> Created[T]:
    """What there is to store for a new object. Raises FieldError if admission refuses it."""
    admitted: Any
    admitted, assumptions = admission.admit(found, is_copy)
    claims: list[ClusterObject] = []
    if isinstance(admitted, Pod):
        admitted, claims = with_claims(admitted, admission, catalog)
    return Created(admitted, claims, assumptions)


def with_claims(
    pod: Pod, admission: Admission, catalog: Catalog
) -> tuple[Pod, list[ClusterObject]]:
    """Make the claims that an authored pod's ephemeral volumes and claim templates still lack."""
    made: list[ClusterObject] = []
    if pod.observed:
        return pod, made
    for volume in pod.spec.volumes:
        name = volume.claim_name(pod.name) or ""
        if volume.ephemeral and not catalog.get(PersistentVolumeClaim, name, pod.namespace):
            written = volume.ephemeral.volume_claim_template
            claim = PersistentVolumeClaim(_owned(written.metadata, name, pod), written.spec)
            made.append(create(claim, admission, catalog).object)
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


def _owned(metadata: ObjectMeta, name: str, pod: Pod) -> ObjectMeta:
    owner = OwnerReference("v1", "Pod", pod.name, pod.metadata.uid, controller=True)
    return replace(metadata, name=name, namespace=pod.namespace, owner_references=(owner,))
