"""Obstacles that lie in volumes."""

from conformance.families import storage
from conformance.families.retries.builders import (
    NAMESPACE,
    Steps,
    WaitingPod,
    apply,
    delete,
    patch,
    relabel,
)
from conformance.families.storage import LATE, NO_PROVISIONER
from conformance.objects import BIND_COMPLETED, HOSTNAME, ZONE, Object, new


def _claim(name: str, storage_class: str) -> Object:
    return new("PersistentVolumeClaim", name, NAMESPACE, spec=storage.claim_spec(storage_class, 10))


def _own_class(waiting: WaitingPod, provisioner: str) -> Object:
    storage.mount_claim(waiting.pod, waiting.name)
    return new("StorageClass", waiting.name, provisioner=provisioner, **LATE)


def _local_volume(waiting: WaitingPod, size: int) -> Object:
    spec = storage.volume_spec(waiting.name, size) | storage.local_on(waiting.any_node())
    return new(
        "PersistentVolume", f"{waiting.name}-{size}", spec=spec, status={"phase": "Available"}
    )


def _driver(waiting: WaitingPod) -> str:
    return f"{waiting.name}.example.com"


def missing_claim(waiting: WaitingPod) -> Steps:
    waiting.settle(_own_class(waiting, _driver(waiting)))
    near_misses = [apply(_claim(f"{waiting.name}-other", waiting.name)), waiting.add_node()]
    return Steps(near_misses, [apply(_claim(waiting.name, waiting.name))])


def no_local_volume(waiting: WaitingPod) -> Steps:
    claim = _claim(waiting.name, waiting.name)
    waiting.settle(_own_class(waiting, NO_PROVISIONER), claim)
    near_misses = [
        apply(_local_volume(waiting, 5)),
        apply(_claim(f"{waiting.name}-other", waiting.name)),
        apply(new("StorageClass", f"{waiting.name}-other", provisioner=NO_PROVISIONER, **LATE)),
        relabel(claim, rev="r2"),
    ]
    return Steps(near_misses, [apply(_local_volume(waiting, 20))])


def unbound_immediate_claim(waiting: WaitingPod) -> Steps:
    storage.mount_claim(waiting.pod, waiting.name)
    claim = _claim(waiting.name, "eager")
    spec = storage.volume_spec("eager", 10) | storage.csi(waiting.name)
    waiting.settle(claim)
    binding = patch(
        claim, metadata={"annotations": {BIND_COMPLETED: "yes"}}, spec={"volumeName": waiting.name}
    )
    volume = new("PersistentVolume", waiting.name, spec=spec, status={"phase": "Available"})
    return Steps([apply(volume), waiting.add_node()], [binding])


def no_storage_capacity(waiting: WaitingPod) -> Steps:
    def capacity(size: int) -> Object:
        return new(
            "CSIStorageCapacity",
            f"{waiting.name}-{size}",
            NAMESPACE,
            storageClassName=waiting.name,
            nodeTopology={"matchLabels": {HOSTNAME: waiting.any_node()}},
            capacity=f"{size}Gi",
        )

    driver, small = new("CSIDriver", _driver(waiting), spec={"storageCapacity": True}), capacity(2)
    waiting.settle(
        _own_class(waiting, _driver(waiting)), _claim(waiting.name, waiting.name), driver, small
    )
    near_misses = [apply(capacity(5)), patch(small, capacity="3Gi"), relabel(driver, rev="r2")]
    cures = [apply(capacity(50)), patch(small, capacity="30Gi")]
    return Steps(near_misses, [*cures, patch(driver, spec={"storageCapacity": False})])


def volume_in_another_zone(waiting: WaitingPod) -> Steps:
    storage.mount_claim(waiting.pod, waiting.name)
    volume = storage.add_bound(waiting.draft, waiting.name, NAMESPACE, storage.csi(waiting.name))
    if waiting.draft.chance(0.6):
        volume["metadata"]["labels"] = {ZONE: "zone-y"}
    else:
        volume["spec"] |= storage.pinned(ZONE, "zone-y")
    near_misses = [relabel(volume, rev="r2"), waiting.add_node(), apply(_local_volume(waiting, 5))]
    return Steps(
        near_misses, [waiting.label(**{ZONE: "zone-y"}), relabel(volume, **{ZONE: "zone-a"})]
    )


def claim_in_use(waiting: WaitingPod) -> Steps:
    users: list[Object] = []
    for name in (waiting.name, f"{waiting.name}-other"):
        storage.add_bound(waiting.draft, name, NAMESPACE, storage.csi(name), "ReadWriteOncePod")
        users.append(waiting.resident(f"user-{len(users)}", waiting.any_node()))
        storage.mount_claim(users[-1], name)
    storage.mount_claim(waiting.pod, waiting.name)
    waiting.settle(*users)
    return Steps([delete(users[1]), waiting.add_node()], [delete(users[0])])


def attachment_limit(waiting: WaitingPod) -> Steps:
    """Each node has room for two volumes: one is in use, and one is still attached."""
    draft, driver = waiting.draft, _driver(waiting)
    users, attachments = [], []
    csi_nodes = draft.all("CSINode") or [
        draft.add("CSINode", n, spec={"drivers": []}) for n in draft.nodes
    ]
    for on, csi_node in zip(draft.nodes, csi_nodes, strict=True):
        csi_node["spec"]["drivers"].append(
            {"name": driver, "nodeID": on, "allocatable": {"count": 2}}
        )
        used, left = f"{waiting.name}-used-{on}", f"{waiting.name}-left-{on}"
        for name in (used, left):
            storage.add_bound(draft, name, NAMESPACE, storage.csi(name, driver))
        users.append(waiting.resident(f"on-{on}", on))
        storage.mount_claim(users[-1], used)
        spec = {"attacher": driver, "nodeName": on, "source": {"persistentVolumeName": left}}
        attachments.append(draft.add("VolumeAttachment", left, spec=spec))
    storage.add_bound(draft, waiting.name, NAMESPACE, storage.csi(waiting.name, driver))
    storage.mount_claim(waiting.pod, waiting.name)
    diskless = waiting.resident("diskless", waiting.any_node())
    waiting.settle(*users, diskless)
    near_misses = [delete(diskless), apply(_claim(f"{waiting.name}-other", "eager"))]
    return Steps(near_misses, [delete(users[0]), delete(attachments[1]), waiting.add_node()])
