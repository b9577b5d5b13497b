"""Stand-ins for the volume controller and a CSI provisioner, which finish what PreBind begins."""

from conformance.objects import (
    BIND_COMPLETED,
    SELECTED_NODE,
    Object,
    label_in,
    name_of,
    namespace_of,
    new,
    node_selector,
)
from conformance.recorder.api import Api

_BETA_CLASS = "volume.beta.kubernetes.io/storage-class"
_MIGRATED = {
    "kubernetes.io/aws-ebs": "ebs.csi.aws.com",
    "kubernetes.io/gce-pd": "pd.csi.storage.gke.io",
}


def bind_volumes(api: Api, pod: Object) -> None:
    """Bind each of the pod's claims that has been given a volume or a node."""
    names = {
        volume["persistentVolumeClaim"]["claimName"]
        if "persistentVolumeClaim" in volume
        else f"{name_of(pod)}-{volume['name']}"
        for volume in pod["spec"].get("volumes", [])
    }
    if not names:
        return
    reserved = {
        volume["spec"]["claimRef"].get("uid"): volume
        for volume in api.items("PersistentVolume")
        if "claimRef" in volume["spec"]
    }
    for claim in api.items("PersistentVolumeClaim", namespace_of(pod)):
        if name_of(claim) not in names or claim["spec"].get("volumeName"):
            continue
        node = claim["metadata"].get("annotations", {}).get(SELECTED_NODE)
        if volume := reserved.get(claim["metadata"]["uid"]):
            _bind(api, claim, volume)
        elif node:
            _bind(api, claim, _provision(api, claim, node))


def _bind(api: Api, claim: Object, volume: Object) -> None:
    api.patch_status(volume, {"phase": "Bound"})
    done = {"annotations": {BIND_COMPLETED: "yes"}}
    api.patch(claim, {"metadata": done, "spec": {"volumeName": name_of(volume)}})
    api.patch_status(claim, {"phase": "Bound"})


def _provision(api: Api, claim: Object, node: str) -> Object:
    name, wanted = f"pvc-{claim['metadata']['uid']}", claim["spec"]
    of_class = claim["metadata"]["annotations"].get(_BETA_CLASS) or wanted["storageClassName"]
    provisioner: str = api.get("StorageClass", of_class)["provisioner"]
    driver = _MIGRATED.get(provisioner, provisioner)
    spec = {
        "capacity": wanted["resources"]["requests"],
        "accessModes": wanted["accessModes"],
        "volumeMode": wanted["volumeMode"],
        "storageClassName": of_class,
        "claimRef": {field: claim["metadata"][field] for field in ("namespace", "name", "uid")},
        "csi": {"driver": driver, "volumeHandle": name},
    }
    if topology := _topology(api, driver, node):
        spec["nodeAffinity"] = {"required": node_selector(*topology)}
    return api.create(new("PersistentVolume", name, spec=spec))


def _topology(api: Api, driver: str, node: str) -> list[Object]:
    """The node's values for the topology keys that the driver reports there."""
    labels, csi_node = api.get("Node", node)["metadata"]["labels"], api.find("CSINode", node)
    return [
        label_in(key, labels[key])
        for each in (csi_node["spec"]["drivers"] or [] if csi_node else [])
        if each["name"] == driver
        for key in each.get("topologyKeys") or []
        if key in labels
    ]
