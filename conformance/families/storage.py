"""Builders for the storage objects that several families use."""

from conformance.families.draft import Draft
from conformance.objects import BIND_COMPLETED, HOSTNAME, Object, label_in, node_selector

DRIVER = "disk.example.com"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
LATE: Object = {"volumeBindingMode": "WaitForFirstConsumer"}


def pinned(key: str, value: str) -> Object:
    return {"nodeAffinity": {"required": node_selector(label_in(key, value))}}


def csi(handle: str, driver: str = DRIVER) -> Object:
    return {"csi": {"driver": driver, "volumeHandle": handle}}


def local_on(node: str) -> Object:
    return {"local": {"path": "/data"}} | pinned(HOSTNAME, node)


def claim_spec(storage_class: str | None, gibibytes: int, mode: str = "ReadWriteOnce") -> Object:
    spec = {"accessModes": [mode], "resources": {"requests": {"storage": f"{gibibytes}Gi"}}}
    return spec | ({} if storage_class is None else {"storageClassName": storage_class})


def volume_spec(storage_class: str, gibibytes: int, mode: str = "ReadWriteOnce") -> Object:
    capacity = {"storage": f"{gibibytes}Gi"}
    return {"storageClassName": storage_class, "capacity": capacity, "accessModes": [mode]}


def add_available(draft: Draft, name: str, spec: Object) -> Object:
    return draft.add("PersistentVolume", name, spec=spec, status={"phase": "Available"})


def add_bound(
    draft: Draft, name: str, namespace: str, source: Object, mode: str = "ReadWriteOnce"
) -> Object:
    """Add a claim and a volume of one name, bound to each other. Gives the volume."""
    draft.add(
        "PersistentVolumeClaim",
        name,
        namespace,
        annotations={BIND_COMPLETED: "yes"},
        spec=claim_spec("eager", 1, mode) | {"volumeName": name},
        status={"phase": "Bound"},
    )
    spec = volume_spec("eager", 1, mode) | {"claimRef": {"namespace": namespace, "name": name}}
    return draft.add("PersistentVolume", name, spec=spec | source, status={"phase": "Bound"})


def mount(pod: Object, source: Object) -> None:
    volumes = pod["spec"].setdefault("volumes", [])
    volumes.append({"name": f"v{len(volumes)}"} | source)


def mount_claim(pod: Object, name: str) -> None:
    mount(pod, {"persistentVolumeClaim": {"claimName": name}})
