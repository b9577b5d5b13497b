"""What goes with a pod: the claims that were made for it, and its hold on shared ones."""

from collections.abc import Iterable

from schedviz.kube.devices import ResourceClaim
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.plugins.dynamic_resources.claims import extended_claim_of, released_by
from schedviz.scheduler.state.snapshot import Snapshot


def clean_up_after(snapshot: Snapshot, pods: Iterable[Pod]) -> None:
    """Delete the claims that were made for these pods, and release the device claims they shared."""
    catalog = snapshot.catalog
    if not (catalog.of_kind("PersistentVolumeClaim") or catalog.of_kind("ResourceClaim")):
        return
    for pod in pods:
        ephemeral = (each.claim_name(pod.name) or "" for each in pod.spec.volumes if each.ephemeral)
        devices = (pod.device_claim_name(entry) or "" for entry in pod.spec.resource_claims)
        claims: list[Object | None] = [
            *(catalog.get(PersistentVolumeClaim, name, pod.namespace) for name in ephemeral),
            *(catalog.get(ResourceClaim, name, pod.namespace) for name in dict.fromkeys(devices)),
            extended_claim_of(catalog, pod),
        ]
        owned = [claim for claim in claims if claim and claim.is_owned_by(pod)]
        held = (claim for claim in claims if isinstance(claim, ResourceClaim))
        used = (c for c in held if any(each.name == pod.name for each in c.status.reserved_for))
        snapshot.edit(put=[released_by(claim, pod) for claim in used])
        snapshot.edit(removed=owned)
