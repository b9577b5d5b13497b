"""Inline and in-tree volumes: clashes on one disk, and CSI limits after migration."""

from conformance.families import storage
from conformance.families.draft import ZONES, Feature
from conformance.objects import ZONE, Object, name_of, namespace_of

_EBS, _EBS_ZONE = "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"
_DRIVERS = {
    "kubernetes.io/aws-ebs": _EBS,
    "kubernetes.io/gce-pd": "pd.csi.storage.gke.io",
    "kubernetes.io/portworx-volume": "pxd.portworx.com",
    "kubernetes.io/cinder": "cinder.csi.openstack.org",
}


class Inline(Feature):
    """The feature that adds inline and in-tree volumes."""

    def node(self, node: Object) -> None:
        labels = node["metadata"]["labels"]
        if ZONE in labels and self.draft.chance(0.7):
            labels[_EBS_ZONE] = labels[ZONE]

    def cluster(self) -> None:
        draft = self.draft
        draft.add("StorageClass", "eager", provisioner=_EBS)
        draft.add("StorageClass", "in-tree", provisioner="kubernetes.io/aws-ebs", **storage.LATE)
        for node in draft.nodes:
            if draft.chance(0.9):
                self._add_csi_node(node)
            if draft.chance(0.4):
                self._add_leftover_attachment(node)

    def pod(self, pod: Object) -> None:
        for _ in range(self.draft.one(0, 1, 1, 2)):
            storage.mount(pod, self._inline_source())

    def running(self, pod: Object) -> None:
        if self.draft.chance(0.4):
            self._mount_bound(pod)

    def replica(self, pod: Object) -> None:
        draft = self.draft
        if draft.chance(0.4):
            self._mount_bound(pod)
        elif draft.chance(0.3):
            name, spec = f"data-{name_of(pod)}", storage.claim_spec("in-tree", 1)
            draft.add("PersistentVolumeClaim", name, namespace_of(pod), spec=spec)
            storage.mount_claim(pod, name)

    def _add_csi_node(self, node: str) -> None:
        draft = self.draft
        drivers = [
            {"name": driver, "nodeID": node}
            | draft.maybe(0.85, allocatable={"count": draft.one(0, 1, 1, 2, 2, 3)})
            for driver in _DRIVERS.values()
        ]
        migrated = {
            "storage.alpha.kubernetes.io/migrated-plugins": ",".join(draft.some(_DRIVERS, 4))
        }
        draft.add(
            "CSINode", node, spec={"drivers": drivers}, **draft.maybe(0.7, annotations=migrated)
        )

    def _add_leftover_attachment(self, node: str) -> None:
        draft, name = self.draft, f"left-on-{node}"
        handle = f"vol-{draft.randint(1, 6)}"
        source = draft.one(
            *[storage.csi(handle, _EBS)] * 3, {"awsElasticBlockStore": {"volumeID": handle}}
        )
        spec = storage.volume_spec("eager", 1) | source
        draft.add("PersistentVolume", name, spec=spec, status={"phase": "Released"})
        attached = {"persistentVolumeName": name if draft.chance(0.9) else "gone"}
        spec = {"attacher": _EBS, "nodeName": node, "source": attached}
        draft.add("VolumeAttachment", name, spec=spec)

    def _inline_source(self) -> Object:
        draft = self.draft
        disk, mode = draft.randint(1, 3), draft.maybe(0.5, readOnly=True)
        portal = {"targetPortal": draft.one("192.0.2.1:3260", "192.0.2.2:3260"), "lun": disk}
        monitors = draft.some(["192.0.2.1:6789", "192.0.2.2:6789", "192.0.2.3:6789"])
        pool = draft.maybe(0.5, pool=draft.one("rbd", "fast"))
        sources: Object = {
            "awsElasticBlockStore": {"volumeID": draft.one("", "aws://zone-a/") + f"vol-{disk}"}
            | mode,
            "gcePersistentDisk": {"pdName": f"pd-{disk}"} | mode,
            "iscsi": portal | {"iqn": f"iqn.2001-04.com.example:d{draft.randint(1, 2)}"} | mode,
            "rbd": {"monitors": monitors, "image": "image"} | pool | mode,
            "portworxVolume": {"volumeID": f"px-{disk}"},
            "cinder": {"volumeID": f"cinder-{disk}"},
            "csi": {"driver": _EBS},
        }
        kind = draft.choices(list(sources), [4, 4, 3, 3, 2, 1, 1])[0]
        return {kind: sources[kind]}

    def _mount_bound(self, pod: Object) -> None:
        draft, name, disk = self.draft, f"data-{name_of(pod)}", self.draft.randint(1, 6)
        source = draft.one(
            {"awsElasticBlockStore": {"volumeID": f"vol-{disk}"}},
            {"gcePersistentDisk": {"pdName": f"pd-{disk}"}},
            storage.csi(f"vol-{disk}", _EBS),
        )
        volume = storage.add_bound(draft, name, namespace_of(pod), source)
        if draft.chance(0.3):
            volume["metadata"]["labels"] = {ZONE: draft.choice(ZONES)}
        storage.mount_claim(pod, name)
