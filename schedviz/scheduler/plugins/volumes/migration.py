"""Translates in-tree cloud disks to the CSI drivers that now serve them."""

from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.objects import BETA_REGION_LABEL, BETA_ZONE_LABEL, REGION_LABEL, ZONE_LABEL
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm
from schedviz.kube.storage import CloudDisk, InTreeSource, PersistentVolume

# The one plugin whose disks count against a limit only on nodes that say they have migrated it.
PORTWORX = "kubernetes.io/portworx-volume"


class Migration(NamedTuple):
    """An in-tree volume plugin, and the CSI driver that took its place."""

    plugin: str
    driver: str
    zone_label: str | None  # The driver's own, if it replaces the usual one on a volume.


_BY_FIELD = {
    "aws_elastic_block_store": Migration(
        "kubernetes.io/aws-ebs", "ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"
    ),
    "gce_persistent_disk": Migration(
        "kubernetes.io/gce-pd", "pd.csi.storage.gke.io", "topology.gke.io/zone"
    ),
    "azure_disk": Migration("kubernetes.io/azure-disk", "disk.csi.azure.com", None),
    "cinder": Migration(
        "kubernetes.io/cinder", "cinder.csi.openstack.org", "topology.cinder.csi.openstack.org/zone"
    ),
    "portworx_volume": Migration(PORTWORX, "pxd.portworx.com", None),
}
_DRIVERS = {each.plugin: each.driver for each in _BY_FIELD.values()}


def driver_for(provisioner: str) -> str:
    return _DRIVERS.get(provisioner, provisioner)


def in_tree_disk(source: InTreeSource) -> tuple[Migration, CloudDisk] | None:
    found = ((each, getattr(source, field)) for field, each in _BY_FIELD.items())
    return next((pair for pair in found if pair[1]), None)


def csi_handle(source: InTreeSource, labels: dict[str, str]) -> tuple[str, str] | None:
    """The driver, and the name by which it knows the disk."""
    found = in_tree_disk(source)
    if not found:
        return None
    migration, disk = found
    if not source.gce_persistent_disk:
        is_url = disk.id.startswith("aws://")
        return migration.driver, disk.id.rpartition("/")[2] if is_url else disk.id
    zones = (labels.get(BETA_ZONE_LABEL) or labels.get(ZONE_LABEL) or "UNSPECIFIED").split("__")
    place = f"regions/{zones[0].rpartition('-')[0]}" if zones[1:] else f"zones/{zones[0]}"
    return migration.driver, f"projects/UNSPECIFIED/{place}/disks/{disk.id}"


def migrated_affinity(volume: PersistentVolume, zone_label: str) -> NodeSelector | None:
    """The volume's node affinity as a migrated node sees it: by the driver's own zone label."""
    required = volume.spec.node_affinity.required
    labels = volume.metadata.labels
    terms = required.node_selector_terms if required else ()
    keys = {test.key for term in terms for test in term.match_expressions}
    old = next(
        (key for known in (keys, labels) for key in (ZONE_LABEL, BETA_ZONE_LABEL) if key in known),
        None,
    )
    if old is None:
        return required
    renamed = {old: zone_label} | (
        {BETA_REGION_LABEL: REGION_LABEL} if old == BETA_ZONE_LABEL else {}
    )
    added = (
        () if old in keys else (NodeExpression(zone_label, "In", tuple(labels[old].split("__"))),)
    )

    def translate(term: NodeSelectorTerm) -> NodeSelectorTerm:
        tests = (
            replace(test, key=renamed.get(test.key, test.key)) for test in term.match_expressions
        )
        return replace(term, match_expressions=(*tests, *added))

    return NodeSelector(tuple(map(translate, terms or (NodeSelectorTerm(),))))
