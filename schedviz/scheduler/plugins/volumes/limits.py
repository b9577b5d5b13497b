"""The NodeVolumeLimits plugin."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from schedviz.kube.releases.rules import Rule
from schedviz.kube.storage import CSINode, PersistentVolumeClaim, VolumeAttachment
from schedviz.scheduler.arrays import Ints, Mask, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.obstacles import AffectedNodes, Description, Nature, Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import writes_of
from schedviz.scheduler.plugins.volumes import claims
from schedviz.scheduler.plugins.volumes.attachments import Attachments, VolumeHandle, handle_of
from schedviz.scheduler.plugins.volumes.drivers import missing_drivers
from schedviz.scheduler.plugins.volumes.migration import in_tree_disk
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.measures import Held
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.scheduler.state.templates import Template
from schedviz.words import counted

REASON = "node(s) exceed max volume count"

_NO_LIMIT = 2**31


class _Slots(NamedTuple):
    driver: str
    attached: Ints
    new: Ints
    limit: Ints

    @property
    def exceeded(self) -> Mask:
        return (self.new > 0) & (self.attached + self.new > self.limit)


class NodeVolumeLimits(PreFilterPlugin, FilterPlugin):
    """Rules out nodes where a CSI driver would have more volumes attached than it allows.

    With VolumeLimitScaling, it also rules out those on which the driver is not installed.
    """

    pod_fields = ("spec.volumes",)
    listens_to = (*writes_of(CSINode), "PersistentVolumeClaim/Add", "VolumeAttachment/Delete")

    def pre_filter(self, cycle: Cycle) -> Status:
        return SUCCESS if cycle.pod.template.derive(_attachable) else SKIP

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        size = len(cycle.snapshot.nodes)
        if name := _first_missing_claim(cycle):
            missing = claims.missing_claim(cycle, name).reason
            reason = f"looking up PVC {cycle.pod.namespace}/{name}: {missing}"
            yield Rejection(everywhere(size), reason, "a missing claim", unresolvable=True)
            return
        passing = everywhere(size)
        for driver, lacking in missing_drivers(cycle).items():
            reason = f"{driver} CSI driver is not installed on the node"
            yield Rejection(lacking & passing, reason, f"no CSI driver {driver}")
            passing &= ~lacking
        full = nowhere(size)
        for slots in _slots(cycle, hypothesis):
            full |= slots.exceeded
        yield Rejection(full & passing, REASON, "no free volume slot")

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        for driver, lacking in missing_drivers(cycle).items():
            describe = partial(_describe_missing, driver)
            yield Obstacle(lacking, Nature.STATIC, describe, pod_field="spec.volumes")

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return moves.departures & (Held(_attachable, True).of(cycle.snapshot.pods, moves.rows) > 0)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if not cycle.snapshot.release.has(Rule.VOLUME_SLOTS_WAKE_VOLUME_LIMITS):
            if event.deleted(VolumeAttachment):
                return True
        elif update := event.updated(CSINode):
            before, now = (
                {d.name: d.allocatable.count or 0 for d in each.spec.drivers} for each in update
            )
            return any(limit > before.get(driver, 0) for driver, limit in now.items())
        elif attachment := event.deleted(VolumeAttachment):
            return bool(claims.claim_names(cycle.pod)) or attachment.spec.attacher in _wanted(cycle)
        return event.added(CSINode) is not None or claims.is_own_claim(
            cycle, event.added(PersistentVolumeClaim)
        )

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        if name := _first_missing_claim(cycle):
            return evidence(claims.missing_claim(cycle, name).explanation)
        rows = []
        problems = [
            f"the node's CSINode does not list driver {driver}, so it is not installed there"
            for driver, lacking in missing_drivers(cycle).items()
            if lacking[node]
        ]
        for each in _slots(cycle, hypothesis):
            attached, new, limit = (int(column[node]) for column in each[1:])
            rows.append(
                row(
                    each.driver,
                    attached,
                    new,
                    "none" if limit == _NO_LIMIT else limit,
                    ok=not each.exceeded[node],
                )
            )
            if each.exceeded[node]:
                problems.append(
                    f"driver {each.driver} allows {counted(limit, 'volume')} here, has {attached} attached, "
                    f"and the pod needs {new} more"
                )
        own = (
            (
                v.claim_name(cycle.pod.object.name) or v.name,
                handle_of(cycle.snapshot.catalog, cycle.pod, v),
            )
            for v in cycle.pod.spec.volumes
        )
        return evidence(
            "; ".join(problems) or "no driver's limit on attached volumes is in the way",
            table("Volume slots", "Driver|Attached|New|Limit", rows),
            table(
                "The pod's volumes",
                "Claim or volume|Driver",
                (row(name, h.driver) for name, h in own if h),
            ),
        )


def _describe_missing(driver: str, affected: AffectedNodes) -> Description:
    text = "A driver counts as installed once the node's CSINode lists it."
    return Description("CSI driver", f"has no CSI driver {driver}", text)


def _attachable(template: Template) -> dict[bool, int]:
    volumes = template.spec.volumes
    return (
        {True: 1}
        if any(v.persistent_volume_claim or v.ephemeral or in_tree_disk(v) for v in volumes)
        else {}
    )


def _first_missing_claim(cycle: Cycle) -> str | None:
    return next(
        (name for name in claims.claim_names(cycle.pod) if not claims.find_claim(cycle, name)), None
    )


def _wanted(cycle: Cycle) -> dict[str, set[VolumeHandle]]:
    wanted = defaultdict(set)
    for volume in cycle.pod.spec.volumes:
        if handle := handle_of(cycle.snapshot.catalog, cycle.pod, volume):
            wanted[handle.driver].add(handle)
    return wanted


def _slots(cycle: Cycle, hypothesis: Hypothesis) -> Iterator[_Slots]:
    """For each of the pod's drivers that has a limit on any node."""
    snapshot = cycle.snapshot
    for driver, handles in _wanted(cycle).items():
        limit = attach_limits(snapshot, driver)
        if limit.min() < _NO_LIMIT:
            node_of = hypothesis.node_of(snapshot.node_of)
            yield _Slots(
                driver, *snapshot.index(Attachments).counts(node_of, driver, handles), limit
            )


def attach_limits(snapshot: Snapshot, driver: str) -> Ints:
    """For each node. One that states no limit has a huge one."""
    return snapshot.catalog.derive(_limits, CSINode, snapshot.nodes.lasting, driver)


def _limits(catalog: Catalog, nodes: NodeTable, name: str) -> Ints:
    limits = np.full(len(nodes), _NO_LIMIT)
    for (driver, limit), names in catalog.grouped(CSINode, _stated_limits).items():
        if driver == name and limit is not None:
            limits[[nodes.index[each] for each in names if each in nodes.index]] = limit
    return limits


def _stated_limits(node: CSINode) -> set[tuple[str, int | None]]:
    first = {each.name: each for each in reversed(node.spec.drivers)}
    return {(name, driver.allocatable.count) for name, driver in first.items()}
