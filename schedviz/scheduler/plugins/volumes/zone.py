"""The VolumeZone plugin."""

from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.objects import BETA_REGION_LABEL, BETA_ZONE_LABEL, REGION_LABEL, ZONE_LABEL, Node
from schedviz.kube.selectors import Requirement
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim, StorageClass
from schedviz.scheduler.arrays import Mask, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import FilterPlugin, IgnoresMoves, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status, unresolvable
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import (
    node_added_or_relabelled,
    node_retainted,
    writes_of,
)
from schedviz.scheduler.plugins.volumes import claims
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.nodes import NodeTable

REASON = "node(s) had no available volume zone"

# Each label, and the one to try on a node that lacks it.
_LABELS = {
    BETA_ZONE_LABEL: ZONE_LABEL,
    BETA_REGION_LABEL: REGION_LABEL,
    ZONE_LABEL: ZONE_LABEL,
    REGION_LABEL: REGION_LABEL,
}


class _VolumeTopology(NamedTuple):
    claim: str
    volume: str
    key: str
    places: tuple[str, ...]


_TOPOLOGIES = StateKey[list[_VolumeTopology]]("PreFilterVolumeZone")


class VolumeZone(IgnoresMoves, PreFilterPlugin, FilterPlugin):
    """Requires the zone and region labels of a bound volume to match the node's."""

    pod_fields = ("spec.volumes",)
    listens_to = writes_of(Node, PersistentVolume, PersistentVolumeClaim, StorageClass)

    def pre_filter(self, cycle: Cycle) -> Status:
        if not cycle.pod.spec.volumes:
            return SKIP
        topologies = _topologies(cycle)
        if isinstance(topologies, Status):
            return topologies
        cycle.write(_TOPOLOGIES, topologies)
        return SUCCESS if topologies else SKIP

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        nodes = cycle.snapshot.nodes
        topologies = cycle.get(_TOPOLOGIES) or _topologies(cycle)
        wrong = nowhere(len(nodes))
        if isinstance(topologies, Status):
            yield Rejection(~wrong, topologies.reason, "an unusable claim", unresolvable=True)
            return
        for each in topologies:
            wrong |= nodes.derive(_elsewhere, each.key, each.places)
        yield Rejection(wrong, REASON, "a zone other than its volume's", unresolvable=True)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True
        if volumes := event.updated(PersistentVolume):
            return places_of(volumes[0]) != places_of(volumes[1])
        if storage_class := event.added(StorageClass):
            return storage_class.binds_late
        own = claims.is_own_claim(cycle, event.written(PersistentVolumeClaim), ephemeral=False)
        return own or event.added(PersistentVolume) is not None or node_added_or_relabelled(event)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        nodes = cycle.snapshot.nodes
        topologies = _topologies(cycle)
        rows = []
        problems = []
        if isinstance(topologies, Status):
            return evidence(topologies.explanation)
        labels = nodes.objects[node].metadata.labels
        for each in topologies:
            here = labels.get(each.key, labels.get(_LABELS[each.key], "no such label"))
            fits = not nodes.derive(_elsewhere, each.key, each.places)[node]
            where = " or ".join(each.places)
            rows.append(row(each.claim, each.volume, where, here, ok=fits))
            if not fits:
                problems.append(
                    f"volume {each.volume} of claim {each.claim} is in {where}, and the node has {here}"
                )
        fine = (
            "the node is where the pod's volumes are"
            if labels.keys() & _LABELS
            else "the node has no zone or region label, so any volume passes"
        )
        return evidence(
            "; ".join(problems) or fine,
            table("Zones and regions", "Claim|Volume|Is in|The node has", rows),
        )


def places_of(volume: PersistentVolume) -> dict[str, tuple[str, ...]]:
    labels = volume.metadata.labels
    found = {
        key: tuple(map(str.strip, labels[key].split("__"))) for key in _LABELS if key in labels
    }
    return {key: places for key, places in found.items() if all(places)}


def _topologies(cycle: Cycle) -> list[_VolumeTopology] | Status:
    catalog = cycle.snapshot.catalog
    found = []
    for name in claims.claim_names(cycle.pod, ephemeral=False):
        claim = claims.find_claim(cycle, name)
        if not claim:
            return claims.missing_claim(cycle, name)
        if volume_name := claim.spec.volume_name:
            volume = catalog.get(PersistentVolume, volume_name)
            if not volume:
                explanation = f"its claim {name} names volume {volume_name}, which does not exist"
                return unresolvable(f'persistentvolume "{volume_name}" not found', explanation)
            found += [
                _VolumeTopology(name, volume_name, *place) for place in places_of(volume).items()
            ]
        elif reason := _why_no_volume_is_coming(cycle, claim):
            return unresolvable(
                reason, f"its claim {name} has no volume yet, so it has no zone to check"
            )
    return found


def _why_no_volume_is_coming(cycle: Cycle, claim: PersistentVolumeClaim) -> str:
    if not claim.storage_class:
        return "PersistentVolumeClaim had no pv name and storageClass name"
    storage_class = cycle.snapshot.catalog.get(StorageClass, claim.storage_class)
    if not storage_class:
        return f'storageclass.storage.k8s.io "{claim.storage_class}" not found'
    return "" if storage_class.binds_late else "PersistentVolume had no name"


def _elsewhere(nodes: NodeTable, key: str, places: tuple[str, ...]) -> Mask:
    """A node with none of the four labels is taken to be in a cluster without zones."""
    own, fallback = (
        nodes.labels.matching((Requirement(k, "In", places),)) for k in (key, _LABELS[key])
    )
    zoned = nowhere(len(nodes))
    for label in _LABELS:
        zoned |= nodes.topology(label).labelled
    return zoned & ~own & ~(fallback & ~nodes.topology(key).labelled)
