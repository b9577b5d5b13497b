"""Creates the claim or the volume that a pod lacks."""

from collections.abc import Iterator

from schedviz.analysis.fixes.remedy import Cost, Plain, Remedy
from schedviz.analysis.fixes.storage_classes import classes_for
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.meta import as_plain
from schedviz.kube.objects import HOSTNAME_LABEL, Node
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim, StorageClass
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.volumes.claims import claim_names, find_claim
from schedviz.scheduler.plugins.volumes.plan import can_provision
from schedviz.scheduler.plugins.volumes.provisioning import bound_together
from schedviz.scheduler.state.catalog import Catalog

_ASSUMED_SIZE = "1Gi"


def for_unusable_claim(cycle: Cycle) -> Iterator[Remedy]:
    """For the first claim that keeps every node from being tried."""
    catalog = cycle.snapshot.catalog
    for name in claim_names(cycle.pod, ephemeral=False):
        if not find_claim(cycle, name):
            yield from _new_claims(catalog, cycle.pod.namespace, name)
            return
    claims = list(filter(None, (find_claim(cycle, name) for name in claim_names(cycle.pod))))
    for place, claim in enumerate(claims):
        storage_class = catalog.get(StorageClass, claim.storage_class)
        waits_for_pod = storage_class and storage_class.binds_late and not claim.spec.volume_name
        if not waits_for_pod and (remedy := new_volume(catalog, claim, None)):
            unbound = [claim, *(each for each in claims[place + 1 :] if not each.is_bound)]
            # A class serves every replica's claim, where a volume serves one.
            yield from list(classes_for(catalog, unbound)) or [remedy]
            return


def new_volume(catalog: Catalog, claim: PersistentVolumeClaim, node: Node | None) -> Remedy | None:
    """Kept for the claim, and on a node's own disk if one is given. None if it has a volume."""
    if catalog.get(PersistentVolume, claim.spec.volume_name):
        return None
    name = claim.spec.volume_name or f"{claim.namespace}-{claim.name}"[:240]
    while catalog.get(PersistentVolume, name):
        name += "-2"
    size = str(claim.spec.resources.requests.get("storage", _ASSUMED_SIZE))
    host = node.metadata.labels.get(HOSTNAME_LABEL) if node else None
    spec = {
        "capacity": {"storage": size},
        "accessModes": list(claim.spec.access_modes or ["ReadWriteOnce"]),
        "storageClassName": claim.storage_class,
        "claimRef": {"namespace": claim.namespace, "name": claim.name},
        **{key: value for key, value in as_plain(claim.spec).items() if key in _MUST_MATCH},
        **(
            _on_host(host, name)
            if host
            else {"nfs": {"server": "nfs.example.com", "path": f"/{name}"}}
        ),
    }
    document = {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name},
        "spec": spec,
    }
    where = f" on {node.name}" if node and host else ""
    lost = " The data of the volume that is gone does not come back." * claim.is_bound
    return Remedy(
        "volume",
        f"create a volume of {size}{where} for claim {claim.name}",
        Cost.MODERATE,
        f"The volume's {'path' if host else 'NFS address'} is a placeholder: put in real storage.{lost}",
        step={"apply": [document]},
        put=tuple(bound_together(decode(document, PersistentVolume), claim)),
    )


_MUST_MATCH = ("volumeMode", "volumeAttributesClassName")


def _on_host(host: str, name: str) -> Plain:
    term = {"matchExpressions": [{"key": HOSTNAME_LABEL, "operator": "In", "values": [host]}]}
    return {
        "local": {"path": f"/mnt/{name}"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}},
    }


def _new_claims(catalog: Catalog, namespace: str, name: str) -> Iterator[Remedy]:
    """Of a class that makes its volume where the pod goes; failing that, of none."""
    able = (each for each in catalog.all(StorageClass) if each.binds_late and can_provision(each))
    classes = [
        each.name for each in sorted(able, key=lambda each: (not each.is_default, each.name))
    ]
    for place, storage_class in enumerate((*classes[:2], "")):
        document = {
            "apiVersion": "v1",
            "kind": "PersistentVolumeClaim",
            "metadata": {"name": name, "namespace": namespace},
            "spec": {
                "accessModes": ["ReadWriteOnce"],
                "storageClassName": storage_class,
                "resources": {"requests": {"storage": _ASSUMED_SIZE}},
            },
        }
        yield Remedy(
            "claim",
            f"create the claim {name}" + (f", of class {storage_class}" if storage_class else ""),
            Cost.SMALL + place,
            f"The claim's size of {_ASSUMED_SIZE} is a guess.",
            step={"apply": [document]},
            put=(decode(document, PersistentVolumeClaim),),
        )
