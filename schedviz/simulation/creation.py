"""How an object enters the cluster, whether it is in the input, in a step or a controller's."""

from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz import allowance
from schedviz.kube.admission.chain import Admission
from schedviz.kube.devices import ResourceClaim, ResourceClaimTemplate
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod, PodResourceClaim
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.quotas.ledger import Ledger

T = TypeVar("T", bound=Object)


class Created(NamedTuple, Generic[T]):
    """An admitted object, with the claims that Kubernetes' controllers make for it at once."""

    object: T
    claims: list[ClusterObject]
    assumptions: tuple[str, ...]


def create(
    found: T,
    admission: Admission,
    catalog: Catalog,
    is_copy: bool = False,
    ledger: Ledger | None = None,
) -> Created[T]:
    """What there is to store for a new object. Raises FieldError if admission refuses it.

    Given a ledger, quotas judge the object last, and are charged for it.
    """
    allowance.check()
    admitted: Any
    admitted, assumptions = admission.admit(found, is_copy)
    if ledger:
        ledger.admit(admitted, catalog)
    claims: list[ClusterObject] = []
    if isinstance(admitted, Pod):
        admitted, claims = with_claims(admitted, admission, catalog, ledger)
    return Created(admitted, claims, assumptions)


def with_claims(
    pod: Pod, admission: Admission, catalog: Catalog, ledger: Ledger | None = None
) -> tuple[Pod, list[ClusterObject]]:
    """Make the claims that an authored pod's ephemeral volumes and claim templates still lack.

    If a quota refuses a claim, the pod exists all the same, and waits for it.
    """
    made: list[ClusterObject] = []
    if pod.observed:
        return pod, made
    for volume in pod.spec.volumes:
        name = volume.claim_name(pod.name) or ""
        if volume.ephemeral and not catalog.get(PersistentVolumeClaim, name, pod.namespace):
            written = volume.ephemeral.volume_claim_template
            claim = PersistentVolumeClaim(_owned(written.metadata, name, pod), written.spec)
            claim = create(claim, admission, catalog).object
            if not ledger or ledger.admits(claim, catalog):
                made.append(claim)
    for entry in pod.spec.resource_claims:
        template = catalog.get(
            ResourceClaimTemplate, entry.resource_claim_template_name, pod.namespace
        )
        if template and pod.device_claim_name(entry) is None:
            name = f"{pod.name}-{entry.name}"
            while catalog.get(ResourceClaim, name, pod.namespace):
                name += "-x"
            devices = ResourceClaim(_owned(ObjectMeta(), name, pod), template.spec.spec)
            if ledger and not ledger.admits(devices, catalog):
                continue
            made.append(devices)
            statuses = (*pod.status.resource_claim_statuses, PodResourceClaim(entry.name, name))
            pod = replace(pod, status=replace(pod.status, resource_claim_statuses=statuses))
    return pod, made


def _owned(metadata: ObjectMeta, name: str, pod: Pod) -> ObjectMeta:
    owner = OwnerReference("v1", "Pod", pod.name, pod.metadata.uid, controller=True)
    return replace(metadata, name=name, namespace=pod.namespace, owner_references=(owner,))
