"""The DynamicResources plugin, for dynamic resource allocation."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.kube import devices
from schedviz.kube.devices import DeviceClass, ResourceClaim, ResourceClaimStatus
from schedviz.kube.meta import StrictModel
from schedviz.kube.objects import Node
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, constant, count
from schedviz.scheduler.framework import plugin as points
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence
from schedviz.scheduler.framework.plugin import IgnoresMoves
from schedviz.scheduler.framework.status import (
    SKIP,
    SUCCESS,
    Status,
    error,
    unresolvable,
    unschedulable,
)
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.dynamic_resources import explaining, ranking
from schedviz.scheduler.plugins.dynamic_resources.claims import (
    claims_of,
    extended_claim_of,
    is_for_extended_resources,
    other_consumers,
    reserved_for,
)
from schedviz.scheduler.plugins.dynamic_resources.extended import may_need_devices
from schedviz.scheduler.plugins.dynamic_resources.pod_claims import PodClaims
from schedviz.scheduler.plugins.dynamic_resources.published import (
    has_binding_conditions,
    heeds_taint_rules,
)
from schedviz.scheduler.plugins.dynamic_resources.rejections import (
    REASON_ELSEWHERE,
    rejections_of,
)
from schedviz.scheduler.plugins.helpers.hints import (
    node_added_or_relabelled,
    node_retainted,
    own_update,
    writes_of,
)
from schedviz.scheduler.plugins.helpers.normalize import scale_to_best
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis

# None once PreFilter has run for a pod with nothing to allocate or check.
_CLAIMS = StateKey[PodClaims | None]("DynamicResources")
_REACHED = StateKey[bool]("DynamicResourcesReached")
_RESERVED = StateKey[list[ResourceClaim]]("DynamicResourcesReserved")  # As they were before.


class DynamicResourcesArgs(StrictModel, frozen=True):
    """The `pluginConfig` arguments of DynamicResources."""

    filter_timeout: str = ""  # Accepted, but the search is bounded by its steps instead.
    binding_timeout: str = ""  # Accepted, but devices are taken to become ready.


class DynamicResources(
    IgnoresMoves,
    points.PreEnqueuePlugin,
    points.PreFilterPlugin,
    points.FilterPlugin,
    points.PostFilterPlugin,
    points.ScorePlugin,
    points.ReservePlugin,
    points.PreBindPlugin,
):
    """Requires a node to have the devices that the pod's claims ask for, or reach those they hold."""

    pod_fields = ("spec.resourceClaims",)
    annotations = (devices.EXTENDED_CLAIM_ANNOTATION,)
    score_rules = (Rule.DEVICE_RANK_IS_SCORED,)
    Args = DynamicResourcesArgs
    listens_to = (
        *writes_of(
            Node, DeviceClass, ResourceClaim, devices.ResourceSlice, devices.DeviceTaintRule
        ),
        "DeviceTaintRule/Delete",
        "Pod/Update",
    )

    def pre_enqueue(self, cycle: Cycle) -> Status:
        if not _is_on(cycle):
            return SUCCESS
        claims = claims_of(cycle.snapshot.catalog, cycle.pod.object)
        return claims if isinstance(claims, Status) else SUCCESS

    def pre_filter(self, cycle: Cycle) -> Status:
        cycle.write(_CLAIMS, None)
        cycle.write(_REACHED, True)
        if not may_need_devices(cycle.snapshot, cycle.pod.template) or not _is_on(cycle):
            return SKIP
        own = claims_of(cycle.snapshot.catalog, cycle.pod.object)
        if isinstance(own, Status):
            return own
        claims = PodClaims(cycle, own)
        for claim in claims.wanting:
            if refusal := _refusal_of(cycle, claim):
                return refusal
        if not claims.allocated and not claims.allocates:
            return SKIP
        cycle.write(_CLAIMS, claims)
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        if claims := cycle.read(_CLAIMS):
            yield from rejections_of(claims, cycle.snapshot)

    def post_filter(self, cycle: Cycle, diagnosis: points.Diagnosis) -> points.PostFilterResult:
        """Give back the devices of a claim that ties the pod to a node where it does not fit."""
        return points.PostFilterResult(_deallocate(cycle, diagnosis))

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        claims = cycle.get(_CLAIMS)
        if not claims or not claims.allocates:
            return constant(0, len(feasible))
        is_mended = cycle.snapshot.release.has(Rule.ALLOCATED_CLAIMS_ARE_SCORED)
        # kube-scheduler does not score a lone node.
        if claims.allocated and not is_mended and len(feasible) > 1:
            raise ValueError(
                "number of allocations is smaller than number of claims. Before 1.35.6 and 1.36.2, "
                "a pod with both an allocated and an unallocated claim cannot be scored"
            )
        return ranking.raw_scores(claims, feasible)

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Ints:
        return scale_to_best(raw) if cycle.get(_CLAIMS) else raw

    def reserve(self, cycle: Cycle, node: int) -> Status:
        if claims := cycle.get(_CLAIMS):
            allocator = claims.allocator_on(node)
            pairs = zip(allocator.claims, allocator.allocations_on(node), strict=True)
            cycle.snapshot.edit(
                replace(claim, status=ResourceClaimStatus(given)) for claim, given in pairs
            )
            cycle.write(_RESERVED, allocator.claims)
        return SUCCESS

    def unreserve(self, cycle: Cycle, node: int) -> None:
        reserved = cycle.get(_RESERVED) or []
        made = [claim for claim in reserved if is_for_extended_resources(claim)]
        if reserved:
            cycle.snapshot.edit([claim for claim in reserved if claim not in made], removed=made)

    def pre_bind(self, cycle: Cycle, node: int) -> Status:
        if not cycle.get(_CLAIMS):
            return SUCCESS
        pod = cycle.pod.object
        claims = claims_of(cycle.snapshot.catalog, pod)
        if isinstance(claims, Status):
            return claims
        claims += filter(None, [extended_claim_of(cycle.snapshot.catalog, pod)])
        for place, claim in enumerate(claims):
            if problem := _why_not_reserved(cycle, claim):
                # The allocations of the pod's earlier claims have been written, and stay.
                written = {each.key for each in claims[:place]}
                reserved = cycle.get(_RESERVED) or []
                cycle.write(_RESERVED, [each for each in reserved if each.key not in written])
                return error(problem)
        cycle.snapshot.edit(reserved_for(claim, pod) for claim in claims)
        return SUCCESS

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True
        nodes = event.updated(Node)
        is_resized = nodes and nodes[0].allocatable != nodes[1].allocatable
        if is_resized and cycle.snapshot.release.has(Rule.DEVICES_WAKE_ON_ALLOCATABLE):
            return True
        if isinstance(event.new, DeviceClass | devices.ResourceSlice) or node_added_or_relabelled(
            event
        ):
            return True
        if isinstance(event.new or event.old, devices.DeviceTaintRule):  # It changes slices.
            return heeds_taint_rules(cycle.snapshot.release)
        if pods := own_update(cycle, event):
            return pods[0].status.resource_claim_statuses != pods[1].status.resource_claim_statuses
        new = event.written(ResourceClaim)
        if not new:
            return False
        own = claims_of(cycle.snapshot.catalog, cycle.pod.object)
        if isinstance(own, Status):
            return False
        before = event.old.status if isinstance(event.old, ResourceClaim) else None
        was_freed = before is not None and before.allocation and not new.status.allocation
        return bool(was_freed) or (
            before != new.status and any(claim.key == new.key for claim in own)
        )

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        claims = cycle.read(_CLAIMS)
        return explaining.explain(claims, node) if claims else evidence("the pod claims no devices")

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        claims = cycle.get(_CLAIMS)
        if not claims or not claims.allocates:
            return evidence("the pod has no devices to be allocated, so all nodes get 0")
        return ranking.explain(claims, feasible, node)

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        claims = cycle.get(_CLAIMS)
        names = cycle.snapshot.nodes.names
        return ranking.explain_lead(claims, names, winner, loser) if claims else ""


def _is_on(cycle: Cycle) -> bool:
    """A configuration can list the plugin in a release that has its gate off."""
    return cycle.snapshot.release.has(Rule.DYNAMIC_RESOURCE_ALLOCATION)


def _refusal_of(cycle: Cycle, claim: ResourceClaim) -> Status | None:
    """Why an unallocated claim cannot be met on any node."""
    for request in claim.spec.devices.requests:
        if request.first_available and not cycle.snapshot.release.has(Rule.DRA_PRIORITIZED_LIST):
            return unresolvable(
                f"resource claim {claim.key}, request {request.name}: has subrequests, but the "
                "DRAPrioritizedList feature is disabled",
                f"its device request {request.name} has alternatives, and DRAPrioritizedList is off",
            )
        for name, ask in request.alternatives:
            if not cycle.snapshot.catalog.get(DeviceClass, ask.device_class_name):
                reason = f"request {name}: device class {ask.device_class_name} does not exist"
                return unresolvable(reason, f"its device {reason}")
    return None


def _why_not_reserved(cycle: Cycle, claim: ResourceClaim) -> str:
    """Why PreBind fails to reserve an allocated claim for the pod, if it does."""
    release = cycle.snapshot.release
    others = other_consumers(claim, cycle.pod.object)
    if len(others) < len(claim.status.reserved_for):
        return ""
    if is_for_extended_resources(claim) and not claim.spec.devices.requests:
        return (
            "nil or empty request mappings. kube-scheduler cannot bind a pod that has a claim of "
            "its own, and takes a resource that a DeviceClass names from a device plugin"
        )
    allocation = claim.status.allocation
    if has_binding_conditions(release) and allocation and not allocation.allocation_timestamp:
        return (
            f"claim {claim.key} was allocated with no allocationTimestamp, as it is where "
            "DRADeviceBindingConditions is off. kube-scheduler tries to add one, and the API "
            "server refuses: status.allocation: field is immutable"
        )
    most = 256 if release.has(Rule.CLAIM_CAN_HAVE_256_PODS) else 32
    return f"claim {claim.key} is already reserved for {most} pods" if len(others) >= most else ""


def _deallocate(cycle: Cycle, diagnosis: points.Diagnosis) -> Status:
    pod = cycle.pod.object
    if not _is_on(cycle):
        return unschedulable("plugin disabled")
    if not pod.spec.resource_claims and not cycle.snapshot.release.has(
        Rule.CLAIMLESS_PODS_HEAR_OF_CLAIMS
    ):
        return unschedulable("")
    if not cycle.get(_REACHED):
        # An earlier PreFilter gave up first. Upstream's error ends PostFilter, and the message.
        return error("not found")
    claims = cycle.read(_CLAIMS)
    if not claims:
        return unschedulable("no new claims to deallocate")
    if claims.leftover:
        cycle.snapshot.edit(removed=[claims.leftover])
        explanation = f"claim {claims.leftover.name}, from an earlier attempt, is deleted"
        return unschedulable("deletion of ResourceClaim completed", explanation)
    stopped = [
        rejection.nodes
        for result in diagnosis.first_failures
        for rejection in result.rejections
        if rejection.reason == REASON_ELSEWHERE
    ]
    for claim in claims.allocated:
        is_in_the_way = any(count(nodes & claims.out_of_reach(claim)) for nodes in stopped)
        if is_in_the_way and not other_consumers(claim, pod):
            cycle.snapshot.edit([replace(claim, status=ResourceClaimStatus())])
            explanation = f"no other pod uses claim {claim.name}, so its devices are given back"
            return unschedulable("deallocation of ResourceClaim completed", explanation)
    return unschedulable("still not schedulable")
