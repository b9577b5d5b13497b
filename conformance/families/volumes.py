"""Claims that are bound, local, provisioned or unusable; generic ephemeral volumes."""

from conformance.families import storage
from conformance.families.draft import ZONES, Feature
from conformance.families.storage import DRIVER, LATE, NO_PROVISIONER
from conformance.objects import ZONE, Object, name_of, namespace_of


class Volumes(Feature):
    """The feature that adds storage classes, volumes and claims."""

    def cluster(self) -> None:
        draft = self.draft
        allowed = [{"matchLabelExpressions": [{"key": ZONE, "values": draft.some(ZONES)}]}]
        draft.add("StorageClass", "local", provisioner=NO_PROVISIONER, **LATE)
        draft.add("StorageClass", "dynamic", provisioner=DRIVER, allowedTopologies=allowed, **LATE)
        draft.add("StorageClass", "eager", provisioner=DRIVER)
        for node in draft.nodes:
            driver = {"name": DRIVER, "nodeID": node, "allocatable": {"count": draft.randint(1, 4)}}
            draft.add("CSINode", node, spec={"drivers": [driver]})
        # Sizes all differ, since upstream picks among equal volumes in map order.
        for number, size in enumerate(draft.sample(range(1, 40), draft.randint(2, 7))):
            spec = storage.volume_spec("local", size) | storage.local_on(draft.choice(draft.nodes))
            storage.add_available(draft, f"local-{number}", spec)

    def running(self, pod: Object) -> None:
        if self.often(0.6):
            storage.mount_claim(pod, self._bound_claim(pod))

    def replica(self, pod: Object) -> None:
        if not self.often(0.9):
            return
        draft, name = self.draft, f"data-{name_of(pod)}"
        kind = draft.choices(["bound", "local", "dynamic", "eager", "missing"], [10, 10, 10, 3, 2])[
            0
        ]
        if kind == "bound":
            name = self._claim_to_share(pod) if draft.chance(0.5) else self._bound_claim(pod)
        elif kind != "missing":
            spec = storage.claim_spec(kind, draft.randint(1, 20))
            draft.add("PersistentVolumeClaim", name, namespace_of(pod), spec=spec)
        storage.mount_claim(pod, name)

    def _claim_to_share(self, pod: Object) -> str:
        bound = [
            name_of(claim)
            for claim in self.draft.all("PersistentVolumeClaim")
            if namespace_of(claim) == namespace_of(pod) and "volumeName" in claim["spec"]
        ]
        return self.draft.choice(bound) if bound else self._bound_claim(pod)

    def _bound_claim(self, pod: Object) -> str:
        draft, name = self.draft, f"data-{name_of(pod)}"
        mode, zone = draft.one("ReadWriteOnce", "ReadWriteOncePod"), draft.choice(ZONES)
        volume = storage.add_bound(draft, name, namespace_of(pod), storage.csi(name), mode)
        if draft.chance(0.35):
            volume["metadata"]["labels"] = {ZONE: zone}
        else:
            volume["spec"] |= storage.pinned(ZONE, zone)
        return name


class ContestedVolumes(Feature):
    """Attachment limits and ReadWriteOncePod claims that only preemption can free."""

    def cluster(self) -> None:
        draft = self.draft
        draft.add("StorageClass", "eager", provisioner=DRIVER)
        draft.add("StorageClass", "dynamic", provisioner=DRIVER, **LATE)
        for node in draft.nodes:
            driver = {"name": DRIVER, "nodeID": node, "allocatable": {"count": draft.randint(1, 3)}}
            draft.add("CSINode", node, spec={"drivers": [driver]})

    def pod(self, pod: Object) -> None:
        if self.draft.chance(0.8):  # Leave the volumes to decide.
            pod["spec"]["containers"] = [{"name": "c0", "image": "tiny:1"}]

    def template(self, pod: Object) -> None:
        pod["spec"] |= self.draft.maybe(0.7, priorityClassName="high")

    def running(self, pod: Object) -> None:
        if self.draft.chance(0.8):
            storage.mount_claim(pod, self._claim(pod, ["ReadWriteMany"] * self.draft.chance(0.25)))

    def replica(self, pod: Object) -> None:
        draft = self.draft
        modes = draft.one([], ["ReadWriteOncePod"], ["ReadWriteOncePod"], ["ReadWriteMany"])
        storage.mount_claim(pod, self._claim(pod, modes))
        if draft.chance(0.25):
            name, spec = f"scratch-{name_of(pod)}", storage.claim_spec("dynamic", 1)
            draft.add("PersistentVolumeClaim", name, namespace_of(pod), spec=spec)
            storage.mount_claim(pod, name)

    def _claim(self, pod: Object, shared_modes: list[str]) -> str:
        """An existing claim with these access modes, or else a new one."""
        draft, name = self.draft, f"data-{name_of(pod)}"
        existing = [
            name_of(claim)
            for claim in draft.all("PersistentVolumeClaim")
            if namespace_of(claim) == namespace_of(pod)
            and claim["spec"]["accessModes"] == shared_modes
        ]
        if existing:
            return draft.choice(existing)
        mode = draft.one("ReadWriteMany", "ReadWriteOncePod")
        storage.add_bound(draft, name, namespace_of(pod), storage.csi(name), mode)
        return name


class Ephemeral(Volumes):
    """Generic ephemeral volumes, and claims that leave their class to the cluster's default."""

    def cluster(self) -> None:
        super().cluster()
        default = self.draft.one("dynamic", "dynamic", "local", "local", "eager", "none")
        for storage_class in self.draft.all("StorageClass"):
            if name_of(storage_class) == default:
                annotations = {"storageclass.kubernetes.io/is-default-class": "true"}
                storage_class["metadata"]["annotations"] = annotations

    def template(self, pod: Object) -> None:
        for _ in range(self.draft.one(0, 1, 1, 1, 2)):
            storage.mount(pod, {"ephemeral": {"volumeClaimTemplate": {"spec": self._spec(pod)}}})

    def replica(self, pod: Object) -> None:
        if self.draft.chance(0.35):
            name = f"data-{name_of(pod)}"
            self.draft.add("PersistentVolumeClaim", name, namespace_of(pod), spec=self._spec(pod))
            storage.mount_claim(pod, name)

    def _spec(self, pod: Object) -> Object:
        classes = [None, "dynamic", "local", "eager", ""]
        storage_class = self.draft.choices(classes, [10, 8, 6, 1, 1])[0]
        # Sizes differ within a pod, since upstream's sort of its claims is not stable.
        size = 3 * self.draft.randint(0, 5) + 1 + len(pod["spec"].get("volumes", []))
        return storage.claim_spec(storage_class, size)
