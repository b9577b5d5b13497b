"""Late binding in depth: storage capacity, volume matching, and claims that pods share."""

from conformance.families import storage
from conformance.families.draft import ZONES, Draft, Feature
from conformance.families.storage import DRIVER, LATE, NO_PROVISIONER
from conformance.objects import HOSTNAME, SELECTED_NODE, ZONE, Object, name_of, namespace_of

_UNTRACKED = "files.example.com"
_DELETING = {"deletionTimestamp": "2025-04-01T00:00:00Z", "finalizers": ["example.com/keep"]}


class Capacity(Feature):
    """The feature that adds storage capacities, free volumes and the claims that compete for them."""

    def __init__(self, draft: Draft, is_main: bool) -> None:
        super().__init__(draft, is_main)
        # Upstream orders neither equal claims nor equal volumes.
        self._claim_sizes = draft.sample(range(1, 91), 90)
        self._volume_sizes = draft.sample(range(20, 140), 120)

    def cluster(self) -> None:
        draft = self.draft
        draft.add("CSIDriver", DRIVER, spec={"storageCapacity": True})
        if draft.chance(0.5):
            draft.add("CSIDriver", _UNTRACKED, spec={"storageCapacity": False})
        classes = {"tracked": DRIVER, "untracked": _UNTRACKED, "local": NO_PROVISIONER}
        for name, provisioner in classes.items():
            draft.add("StorageClass", name, provisioner=provisioner, **LATE)
        key = draft.one(ZONE, HOSTNAME)
        for node in draft.all("Node"):
            known = {"topologyKeys": [key]} if key in node["metadata"]["labels"] else {}
            drivers = [{"name": DRIVER, "nodeID": name_of(node)} | known]
            draft.add("CSINode", name_of(node), spec={"drivers": drivers})
        for domain in ZONES if key == ZONE else draft.nodes:
            for number in range(draft.one(0, 1, 1, 1, 2)):
                self._add_capacity(f"{domain}-{number}", {"matchLabels": {key: domain}})
        for number in range(draft.randint(8, 14)):
            self._add_volume(f"static-{number}", draft.one("local", "local", "local", "tracked"))

    def replica(self, pod: Object) -> None:
        draft, names = self.draft, set()
        shareable = [
            name_of(claim)
            for claim in draft.all("PersistentVolumeClaim")
            if namespace_of(claim) == namespace_of(pod)
        ]
        for number in range(draft.one(1, 1, 2, 2, 3)):
            if shareable and draft.chance(0.25):
                names.add(draft.choice(shareable))
            else:
                names.add(self._add_claim(f"{name_of(pod)}-data-{number}", namespace_of(pod)))
        for name in sorted(names):
            storage.mount_claim(pod, name)

    def _add_capacity(self, name: str, selector: Object) -> None:
        draft = self.draft
        draft.add(
            "CSIStorageCapacity",
            name,
            "lab",
            storageClassName="tracked" if draft.chance(0.9) else "untracked",
            **draft.maybe(0.92, nodeTopology=selector if draft.chance(0.92) else {}),
            **draft.maybe(0.9, capacity=f"{draft.randint(20, 120)}Gi"),
            **draft.maybe(0.4, maximumVolumeSize=f"{draft.randint(10, 100)}Gi"),
        )

    def _add_volume(self, name: str, storage_class: str) -> Object:
        draft = self.draft
        spec = storage.volume_spec(storage_class, self._volume_sizes.pop())
        spec |= storage.local_on(draft.choice(draft.nodes))
        spec |= draft.maybe(0.15, volumeMode="Block")
        spec |= draft.maybe(0.3, accessModes=["ReadWriteOnce", "ReadWriteMany"])
        volume = storage.add_available(draft, name, spec)
        volume["metadata"]["labels"] = {"speed": draft.one("fast", "slow")}
        if draft.chance(0.06):
            volume["status"]["phase"] = "Released"
        elif draft.chance(0.06):
            volume["metadata"] |= _DELETING
        return volume

    def _add_claim(self, name: str, namespace: str) -> str:
        draft = self.draft
        storage_class = draft.one("tracked", "tracked", "tracked", "untracked", "local", "local")
        spec = storage.claim_spec(storage_class, self._claim_sizes.pop())
        spec |= draft.maybe(0.1, volumeMode="Block")
        spec |= draft.maybe(0.1, accessModes=["ReadWriteMany"])
        spec |= draft.maybe(0.2, selector={"matchLabels": {"speed": "fast"}})
        claim = draft.add("PersistentVolumeClaim", name, namespace, spec=spec)
        if draft.chance(0.12):
            claim["metadata"]["annotations"] = {SELECTED_NODE: draft.choice(draft.nodes)}
        elif draft.chance(0.15):
            volume = self._add_volume(f"for-{name}", storage_class)
            volume["spec"]["claimRef"] = {"namespace": namespace, "name": name}
        elif draft.chance(0.02):
            claim["metadata"] |= _DELETING
        return name
