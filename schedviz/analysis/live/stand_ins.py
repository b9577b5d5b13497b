"""Keeps the stand-ins for missing claims and volumes right as a live cluster changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain

from schedviz.inputs.live.deltas import Id
from schedviz.kube.devices import ResourceClaim, ResourceClaimTemplate
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.stand_ins import has_claims, has_devices, stand_ins_for, uses_claims

_CLAIMS = (PersistentVolumeClaim, ResourceClaim, ResourceClaimTemplate)


class StandIns:
    """Lays stand-ins over a cluster's objects. A change has only the pods near it looked at again."""

    def __init__(self) -> None:
        self._real = Catalog()
        self._users: dict[str, dict[str, Pod]] = defaultdict(dict)  # By namespace, then key.
        self._needed: dict[str, list[ClusterObject]] = {}  # By the key of the pod that needs them.
        self._made: dict[Id, ClusterObject] = {}

    def follow(
        self, objects: Mapping[Id, ClusterObject | None], pods: Mapping[str, Pod | None]
    ) -> dict[Id, ClusterObject | None]:
        """Given what has changed, what has to change in the scheduler's catalog."""
        suspects = set(self._note_pods(pods))
        for namespace in self._note_objects(objects):
            suspects.update(self._users.get(namespace, ()))
        changed = dict(objects)
        if [key for key in suspects if self._needs_others(key)]:
            earlier = self._made
            needed = chain.from_iterable(self._needed[key] for key in sorted(self._needed))
            self._made = {(each.kind, each.key): each for each in needed}
            changed |= {id: self._real_one(id) for id in earlier.keys() - self._made.keys()}
            changed |= {id: each for id, each in self._made.items() if earlier.get(id) != each}
        return {id: self._made.get(id, each) for id, each in changed.items()}

    def _real_one(self, id: Id) -> ClusterObject | None:
        kind, key = id
        return self._real.of_kind(kind).get(key)  # type: ignore[return-value]

    def _note_pods(self, pods: Mapping[str, Pod | None]) -> Iterable[str]:
        for key, pod in pods.items():
            users = self._users[_namespace_of(key)]
            if pod and uses_claims(pod):
                users[key] = pod
                yield key
            elif users.pop(key, None):
                yield key

    def _note_objects(self, objects: Mapping[Id, ClusterObject | None]) -> Iterable[str]:
        """Returns the namespaces whose pods may now need other stand-ins."""
        had = has_claims(self._real), has_devices(self._real)
        namespaces: set[str] = set()
        for (kind, key), new in objects.items():
            old = self._real.replace(kind, key, new)
            if isinstance(found := new or old, _CLAIMS):
                namespaces.add(found.namespace)
            elif isinstance(found, PersistentVolume):
                claims = self._real.grouped(PersistentVolumeClaim, _volume_name).get(key, {})
                namespaces.update(each.namespace for each in claims.values())
                volumes = (each for each in (old, new) if isinstance(each, PersistentVolume))
                references = (each.spec.claim_ref for each in volumes)
                namespaces.update(each.namespace for each in references if each)
        is_same = had == (has_claims(self._real), has_devices(self._real))
        return namespaces if is_same else list(self._users)

    def _needs_others(self, key: str) -> bool:
        """Works out the pod's stand-ins again, and says whether they have changed."""
        pod = self._users[_namespace_of(key)].get(key)
        earlier = self._needed.pop(key, [])
        needed = list(stand_ins_for(pod, self._real)) if pod else []
        if needed:
            self._needed[key] = needed
        return needed != earlier


def _namespace_of(key: str) -> str:
    return key.partition("/")[0]


def _volume_name(claim: PersistentVolumeClaim) -> list[str]:
    return [claim.spec.volume_name] if claim.spec.volume_name else []
