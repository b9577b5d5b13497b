"""Obstacles that lie in volumes."""

from conformance.families import storage
from conformance.families.retries.stage import (
    NAMESPACE,
    Stage,
    Steps,
    apply,
    delete,
    patch,
    relabel,
)
from conformance.families.storage import LATE, NO_PROVISIONER
from conformance.objects import BIND_COMPLETED, HOSTNAME, ZONE, Object, new


def _claim(name: str, storage_class: str) -> Object:
    return new("PersistentVolumeClaim", name, NAMESPACE, spec=storage.claim_spec(storage_class, 10))


def _own_class(stage: Stage, provisioner: str) -> Object:
    storage.mount_claim(stage.pod, stage.name)
    return new("StorageClass", stage.name, provisioner=provisioner, **LATE)


def _local_volume(stage: Stage, size: int) -> Object:
    spec = storage.volume_spec(stage.name, size) | storage.local_on(stage.any_node())
    return new("PersistentVolume", f"{stage.name}-{size}", spec=spec, status={"phase": "Available"})


def _driver(stage: Stage) -> str:
    return f"{stage.name}.example.com"


def missing_claim(stage: Stage) -> Steps:
    stage.settle(_own_class(stage, _driver(stage)))
    near_misses = [apply(_claim(f"{stage.name}-other", stage.name)), stage.add_node()]
    return Steps(near_misses, [apply(_claim(stage.name, stage.name))])


def no_local_volume(stage: Stage) -> Steps:
    claim = _claim(stage.name, stage.name)
    stage.settle(_own_class(stage, NO_PROVISIONER), claim)
    near_misses = [
        apply(_local_volume(stage, 5)),
        apply(_claim(f"{stage.name}-other", stage.name)),
        apply(new("StorageClass", f"{stage.name}-other", provisioner=NO_PROVISIONER, **LATE)),
        relabel(claim, rev="r2"),
    ]
    return Steps(near_misses, [apply(_local_volume(stage, 20))])


def unbound_immediate_claim(stage: Stage) -> Steps:
    storage.mount_claim(stage.pod, stage.name)
    claim = _claim(stage.name, "eager")
    spec = storage.volume_spec("eager", 10) | storage.csi(stage.name)
    stage.settle(claim)
    binding = patch(
        claim, metadata={"annotations": {BIND_COMPLETED: "yes"}}, spec={"volumeName": stage.name}
    )
    volume = new("PersistentVolume", stage.name, spec=spec, status={"phase": "Available"})
    return Steps([apply(volume), stage.add_node()], [binding])


def no_storage_capacity(stage: Stage) -> Steps:
    def capacity(size: int) -> Object:
        return new(
            "CSIStorageCapacity",
            f"{stage.name}-{size}",
            NAMESPACE,
            storageClassName=stage.name,
            nodeTopology={"matchLabels": {HOSTNAME: stage.any_node()}},
            capacity=f"{size}Gi",
        )

    driver, small = new("CSIDriver", _driver(stage), spec={"storageCapacity": True}), capacity(2)
    stage.settle(_own_class(stage, _driver(stage)), _claim(stage.name, stage.name), driver, small)
    near_misses = [apply(capacity(5)), patch(small, capacity="3Gi"), relabel(driver, rev="r2")]
    cures = [apply(capacity(50)), patch(small, capacity="30Gi")]
    return Steps(near_misses, [*cures, patch(driver, spec={"storageCapacity": False})])


def volume_in_another_zone(stage: Stage) -> Steps:
    storage.mount_claim(stage.pod, stage.name)
    volume = storage.add_bound(stage.draft, stage.name, NAMESPACE, storage.csi(stage.name))
    if stage.draft.chance(0.6):
        volume["metadata"]["labels"] = {ZONE: "zone-y"}
    else:
        volume["spec"] |= storage.pinned(ZONE, "zone-y")
    near_misses = [relabel(volume, rev="r2"), stage.add_node(), apply(_local_volume(stage, 5))]
    return Steps(
        near_misses, [stage.label(**{ZONE: "zone-y"}), relabel(volume, **{ZONE: "zone-a"})]
    )


def claim_in_use(stage: Stage) -> Steps:
    users: list[Object] = []
    for name in (stage.name, f"{stage.name}-other"):
        storage.add_bound(stage.draft, name, NAMESPACE, storage.csi(name), "ReadWriteOncePod")
        users.append(stage.resident(f"user-{len(users)}", stage.any_node()))
        storage.mount_claim(users[-1], name)
    storage.mount_claim(stage.pod, stage.name)
    stage.settle(*users)
    return Steps([delete(users[1]), stage.add_node()], [delete(users[0])])


def attachment_limit(stage: Stage) -> Steps:
    """Each node has room for two volumes: one is in use, and one is still attached."""
    draft, driver = stage.draft, _driver(stage)
    users, attachments = [], []
    csi_nodes = draft.all("CSINode") or [
        draft.add("CSINode", n, spec={"drivers": []}) for n in draft.nodes
    ]
    for on, csi_node in zip(draft.nodes, csi_nodes, strict=True):
        csi_node["spec"]["drivers"].append(
            {"name": driver, "nodeID": on, "allocatable": {"count": 2}}
        )
        used, left = f"{stage.name}-used-{on}", f"{stage.name}-left-{on}"
        for name in (used, left):
            storage.add_bound(draft, name, NAMESPACE, storage.csi(name, driver))
        users.append(stage.resident(f"on-{on}", on))
        storage.mount_claim(users[-1], used)
        spec = {"attacher": driver, "nodeName": on, "source": {"persistentVolumeName": left}}
        attachments.append(draft.add("VolumeAttachment", left, spec=spec))
    storage.add_bound(draft, stage.name, NAMESPACE, storage.csi(stage.name, driver))
    storage.mount_claim(stage.pod, stage.name)
    diskless = stage.resident("diskless", stage.any_node())
    stage.settle(*users, diskless)
    near_misses = [delete(diskless), apply(_claim(f"{stage.name}-other", "eager"))]
    return Steps(near_misses, [delete(users[0]), delete(attachments[1]), stage.add_node()])
