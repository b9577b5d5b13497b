"""The VolumeBinding plugin."""

from collections.abc import Iterator

from schedviz.kube import storage
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Count, StrictModel
from schedviz.kube.objects import Node
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.storage import PersistentVolumeClaim, StorageClass, Volume
from schedviz.scheduler.arrays import Floats, Ints
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.plugin import (
    FilterPlugin,
    IgnoresMoves,
    PreBindPlugin,
    PreFilterPlugin,
    PreScorePlugin,
    ReservePlugin,
    ScorePlugin,
)
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status, unresolvable
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import (
    node_added_or_relabelled,
    node_retainted,
    writes_of,
)
from schedviz.scheduler.plugins.helpers.shape import ShapePoint, scores_on
from schedviz.scheduler.plugins.volumes import binding_evidence, claims, provisioning, scoring
from schedviz.scheduler.plugins.volumes.obstacles import claim_obstacles
from schedviz.scheduler.plugins.volumes.plan import VolumePlan
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis

REASON_IMMEDIATE = "pod has unbound immediate PersistentVolumeClaims"
REASON_OUT_OF_REACH = "node(s) didn't match PersistentVolume's node affinity"
EARLIER_REASON_OUT_OF_REACH = "node(s) had volume node affinity conflict"
REASON_UNSERVED = "node(s) didn't find available persistent volumes to bind"
REASON_NO_SPACE = "node(s) did not have enough free storage"
REASON_NO_VOLUME = "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)"

_PLAN = StateKey[VolumePlan]("VolumeBinding")
_RESERVED = StateKey[bool]("VolumeBindingReserved")


class VolumeBindingArgs(StrictModel, frozen=True):
    """The `pluginConfig` arguments of VolumeBinding."""

    bind_timeout_seconds: Count = 600  # Accepted, but here a binding takes no time.
    shape: tuple[ShapePoint, ...] = ()


class VolumeBinding(
    IgnoresMoves,
    PreFilterPlugin,
    FilterPlugin,
    PreScorePlugin,
    ScorePlugin,
    ReservePlugin,
    PreBindPlugin,
):
    """Requires each claim to have or get a volume that the node can reach, and then binds them."""

    pod_fields = ("spec.volumes",)
    Args = VolumeBindingArgs
    idle_at = ("preScore", "score")
    score_rules = (Rule.STORAGE_CAPACITY_SCORING, Rule.VOLUME_CAPACITY_PRIORITY)
    listens_to = writes_of(
        Node,
        PersistentVolumeClaim,
        StorageClass,
        storage.CSINode,
        storage.CSIStorageCapacity,
        storage.PersistentVolume,
    )

    def __init__(self, args: VolumeBindingArgs) -> None:
        self._own_shape = scores_on(args.shape, "shape") if args.shape else None

    def check_args(self, release: Release) -> None:
        if self._own_shape is not None and not self.scores_in(release):
            gates = "StorageCapacityScoring, or in 1.32 VolumeCapacityPriority"
            raise FieldError("shape", f"this needs the feature gate {gates}")

    def pre_filter(self, cycle: Cycle) -> Status:
        found = []  # As upstream, a claim that two of the pod's volumes name counts twice.
        for volume in cycle.pod.spec.volumes:
            name = volume.claim_name(cycle.pod.object.name)
            if name is not None:
                claim = _usable_claim(cycle, volume, name)
                if isinstance(claim, Status):
                    return claim
                found.append(claim)
        if not found:
            return SKIP
        for claim in found:
            if not claim.is_bound and (why := _why_immediate(cycle, claim)):
                return unresolvable(
                    REASON_IMMEDIATE, f"its claim {claim.name} is not bound yet, and {why}"
                )
        cycle.write(_PLAN, VolumePlan(cycle.snapshot, found))
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        plan = cycle.read(_PLAN)
        is_reworded = cycle.snapshot.release.has(Rule.VOLUME_AFFINITY_REASON_IS_REWORDED)
        reason = REASON_OUT_OF_REACH if is_reworded else EARLIER_REASON_OUT_OF_REACH
        yield Rejection(plan.out_of_reach, reason, "no way to reach its volume", True)
        yield Rejection(plan.unserved, REASON_UNSERVED, "no volume for its claim", True)
        yield Rejection(plan.short_of_space, REASON_NO_SPACE, "too little free storage", True)
        yield Rejection(plan.volume_missing, REASON_NO_VOLUME, "a claim whose volume is gone", True)

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        if cycle.snapshot.release.has(Rule.STORAGE_CAPACITY_SCORING):
            return SUCCESS
        return SUCCESS if any(use.counts[feasible].any() for use in _uses(cycle).values()) else SKIP

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        return scoring.average(_uses(cycle), self._shape(cycle), feasible)

    def reserve(self, cycle: Cycle, node: int) -> Status:
        if plan := cycle.get(_PLAN):
            cycle.snapshot.edit(provisioning.reserved(cycle.snapshot, plan, node))
            cycle.write(_RESERVED, True)
        return SUCCESS

    def unreserve(self, cycle: Cycle, node: int) -> None:
        if cycle.get(_RESERVED):
            cycle.snapshot.edit(provisioning.untouched(cycle.read(_PLAN), node))

    def pre_bind(self, cycle: Cycle, node: int) -> Status:
        if plan := cycle.get(_PLAN):
            cycle.snapshot.edit(provisioning.bound(cycle.snapshot, plan, node))
            cycle.write(_RESERVED, False)  # A volume stays bound even if the pod then is not.
        return SUCCESS

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True
        if classes := event.updated(StorageClass):
            return classes[0].allowed_topologies != classes[1].allowed_topologies
        if capacities := event.updated(storage.CSIStorageCapacity):
            return capacities[1].largest_volume > capacities[0].largest_volume
        if csi_nodes := event.updated(storage.CSINode):
            return csi_nodes[0].metadata.annotations != csi_nodes[1].metadata.annotations
        always = (
            storage.PersistentVolume,
            StorageClass,
            storage.CSIStorageCapacity,
            storage.CSINode,
        )
        return (
            isinstance(event.new, always)
            or claims.is_own_claim(cycle, event.written(PersistentVolumeClaim))
            or node_added_or_relabelled(event)
        )

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        return claim_obstacles(cycle, cycle.read(_PLAN))

    def summarize_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> str:
        return binding_evidence.explain(cycle, cycle.read(_PLAN), node, with_volumes=False).summary

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        return binding_evidence.explain(cycle, cycle.read(_PLAN), node, with_volumes=True)

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        return scoring.explain(_uses(cycle), self._shape(cycle), node)

    def _shape(self, cycle: Cycle) -> Floats:
        own = self._own_shape
        return scoring.default_shape(cycle.snapshot.release) if own is None else own


def _uses(cycle: Cycle) -> dict[str, scoring.ClassUse]:
    plan = cycle.get(_PLAN)
    return scoring.uses_by_class(cycle.snapshot, plan) if plan else {}


def _usable_claim(cycle: Cycle, volume: Volume, name: str) -> PersistentVolumeClaim | Status:
    claim = claims.find_claim(cycle, name)
    pod = cycle.pod
    if claim is None and volume.ephemeral:
        reason = (
            f'waiting for ephemeral volume controller to create the persistentvolumeclaim "{name}"'
        )
        return unresolvable(
            reason, f"the claim {name} for its ephemeral volume has not been made yet"
        )
    if claim is None:
        return claims.missing_claim(cycle, name)
    if claim.status.phase == "Lost":
        lost = claim.spec.volume_name
        reason = f'persistentvolumeclaim "{name}" bound to non-existent persistentvolume "{lost}"'
        return unresolvable(reason, f"its claim {name} has lost its volume, {lost}")
    if claim.metadata.deletion_timestamp:
        return unresolvable(
            f'persistentvolumeclaim "{name}" is being deleted', f"its claim {name} is being deleted"
        )
    if volume.ephemeral and not claim.is_owned_by(pod.object):
        reason = f"PVC {claim.key} was not created for pod {pod.key} (pod is not owner)"
        return unresolvable(
            reason, f"the name of its ephemeral claim, {name}, is taken by another claim"
        )
    return claim


def _why_immediate(cycle: Cycle, claim: PersistentVolumeClaim) -> str:
    """Why the scheduler must wait for someone else to bind this claim; empty if it need not."""
    storage_class = cycle.snapshot.catalog.get(StorageClass, claim.storage_class)
    if claim.spec.volume_name:
        return f"its binding to volume {claim.spec.volume_name} is not complete"
    if not claim.storage_class:
        return "it has no storage class that could make a volume"
    if storage_class is None:
        return f"its storage class {claim.storage_class} does not exist"
    if not storage_class.binds_late:
        return f"class {storage_class.name} binds immediately, so the pod waits for its provisioner"
    return ""
