"""The VolumeRestrictions plugin."""

from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.objects import Node
from schedviz.kube.releases.rules import Rule
from schedviz.kube.storage import PersistentVolumeClaim, Volume
from schedviz.scheduler.arrays import Mask, everywhere, nowhere, zeros
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import node_retainted, writes_of
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.volumes import claims
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.measures import Held
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed

REASON_DISK = "node(s) had no available disk"
REASON_CLAIM = (
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode "
    "already in-use by another pod"
)
EARLIER_REASON_CLAIM = (
    "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode"
)


class _Mount(NamedTuple):
    disk: str
    shareable: bool  # With other mounts that are.


class _Exclusive(NamedTuple):
    claims: list[str]
    in_use: int


_EXCLUSIVE = StateKey[_Exclusive]("PreFilterVolumeRestrictions")


class VolumeRestrictions(PreFilterPlugin, FilterPlugin):
    """Keeps two pods from sharing a disk on one node, or a ReadWriteOncePod claim anywhere."""

    pod_fields = ("spec.volumes",)
    listens_to = (*writes_of(Node), "PersistentVolumeClaim/Add")

    def pre_filter(self, cycle: Cycle) -> Status:
        if not cycle.pod.spec.volumes:
            return SKIP
        exclusive = []
        for name in dict.fromkeys(claims.claim_names(cycle.pod, ephemeral=False)):
            claim = claims.find_claim(cycle, name)
            if not claim:
                return claims.missing_claim(cycle, name)
            exclusive += [name] * ("ReadWriteOncePod" in claim.spec.access_modes)
        in_use = sum(bool(cycle.snapshot.total(_users(cycle, name)).any()) for name in exclusive)
        if not in_use and not cycle.pod.template.derive(_mounts):
            return SKIP
        cycle.write(_EXCLUSIVE, _Exclusive(exclusive, in_use))
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        size = len(cycle.snapshot.nodes)
        exclusive = cycle.read(_EXCLUSIVE)
        clash = nowhere(size)
        in_use = zeros(size) + exclusive.in_use
        for _, conflict in _conflicts(cycle):
            clash |= cycle.snapshot.total(conflict, hypothesis) > 0
        for name in exclusive.claims:  # Here upstream compares names, and forgets namespaces.
            in_use += hypothesis.change(Held(_claims, name))
        yield Rejection(clash, REASON_DISK, "its disk mounted by another pod")
        is_reworded = cycle.snapshot.release.has(Rule.READ_WRITE_ONCE_POD_REASON_IS_REWORDED)
        reason = REASON_CLAIM if is_reworded else EARLIER_REASON_CLAIM
        yield Rejection(~clash & (in_use > 0), reason, "another user of its ReadWriteOncePod claim")

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        shared = [_users(cycle, name) for name in claims.claim_names(cycle.pod, ephemeral=False)]
        helpful = nowhere(len(moves.rows))
        for measure in (*shared, *(conflict for _, conflict in _conflicts(cycle))):
            helpful |= measure.of(cycle.snapshot.pods, moves.rows) > 0
        return helpful & moves.departures

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        claim = event.added(PersistentVolumeClaim)
        return (
            event.added(Node) is not None
            or node_retainted(event)
            or claims.is_own_claim(cycle, claim, ephemeral=False)
        )

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        snapshot = cycle.snapshot
        users: dict[str, list[str]] = {}
        for disk, conflict in _conflicts(cycle):
            users.setdefault(disk, []).extend(
                each.pod for each in occupants(cycle, conflict, node, hypothesis)
            )
        for name in cycle.read(_EXCLUSIVE).claims:
            found = snapshot.pods_on(everywhere(len(snapshot.nodes)), _users(cycle, name))
            users[f"the ReadWriteOncePod claim {name}"] = [
                f"{pod.key} on {snapshot.nodes.names[at]}" for pod, at, _ in found
            ]
        taken = [f"{what} is in use by {listed(pods)}" for what, pods in users.items() if pods]
        rows = (row(what, listed(pods) or "nobody", ok=not pods) for what, pods in users.items())
        return evidence(
            "; ".join(taken) or "no other pod is in the way of its disks",
            table("What it cannot share", "Volume|In use by", rows),
        )


def _conflicts(cycle: Cycle) -> Iterator[tuple[str, Held]]:
    """Each of the pod's disks, with each way of mounting it that would clash."""
    for disk, shareable in cycle.pod.template.derive(_mounts):
        for other in (False,) if shareable else (False, True):
            yield disk, Held(_mounts, _Mount(disk, other))


def _users(cycle: Cycle, claim: str) -> Held:
    return Held(_claims, (cycle.pod.namespace, claim))


def _claims(template: Template) -> dict[object, int]:
    """Each claim, both with its namespace and by its bare name."""
    sources = filter(None, (volume.persistent_volume_claim for volume in template.spec.volumes))
    return {
        key: 1
        for each in sources
        for key in (each.claim_name, (template.namespace, each.claim_name))
    }


def _mounts(template: Template) -> dict[_Mount, int]:
    return {mount: 1 for volume in template.spec.volumes for mount in _mounts_of(volume)}


def _mounts_of(volume: Volume) -> Iterator[_Mount]:
    if disk := volume.aws_elastic_block_store:
        yield _Mount(f"EBS volume {disk.id}", False)
    if disk := volume.gce_persistent_disk:
        yield _Mount(f"GCE disk {disk.id}", disk.read_only)
    if volume.iscsi:
        yield _Mount(f"iSCSI target {volume.iscsi.iqn}", volume.iscsi.read_only)
    if image := volume.rbd:
        for monitor in image.monitors:
            yield _Mount(f"RBD image {image.pool}/{image.image} at {monitor}", image.read_only)
