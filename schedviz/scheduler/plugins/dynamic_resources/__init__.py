"""The DynamicResources plugin, for dynamic resource allocation."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from schedviz.kube.devices import DeviceClass, ResourceClaim, ResourceClaimStatus, ResourceSlice
from schedviz.kube.meta import StrictModel
from schedviz.kube.objects import Node
from schedviz.scheduler.arrays import Mask, count, nowhere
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
from schedviz.scheduler.framework.trace import Rejection, failure
from schedviz.scheduler.plugins.dynamic_resources import explaining
from schedviz.scheduler.plugins.dynamic_resources.allocator import Allocator
from schedviz.scheduler.plugins.dynamic_resources.claims import (
    claims_of,
    other_consumers,
    reserved_for,
)
from schedviz.scheduler.plugins.helpers.hints import (
    node_added_or_relabelled,
    node_retainted,
    own_update,
)
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis

REASON_UNMET = "cannot allocate all claims"
REASON_ELSEWHERE = "resourceclaim not available on the node"
REASON_TIMEOUT = "timed out trying to allocate devices"

_MAX_CONSUMERS = 256


class _Claims(NamedTuple):
    allocated: list[ResourceClaim]
    allocator: Allocator  # For the rest.


# None once PreFilter has run for a pod with nothing to allocate or check.
_CLAIMS = StateKey[_Claims | None]("DynamicResources")
_REACHED = StateKey[bool]("DynamicResourcesReached")
_RESERVED = StateKey[bool]("DynamicResourcesReserved")


class DynamicResourcesArgs(StrictModel, frozen=True):
    """The `pluginConfig` arguments of DynamicResources."""

    filter_timeout: str = ""  # Accepted, but the search is bounded by its steps instead.


class DynamicResources(
    IgnoresMoves,
    points.PreEnqueuePlugin,
    points.PreFilterPlugin,
    points.FilterPlugin,
    points.PostFilterPlugin,
    points.ReservePlugin,
    points.PreBindPlugin,
):
    """Requires a node to have the devices that the pod's claims ask for, or reach those they hold."""

    pod_fields = ("spec.resourceClaims",)
    Args = DynamicResourcesArgs

    def pre_enqueue(self, cycle: Cycle) -> Status:
        claims = claims_of(cycle.snapshot.catalog, cycle.pod.object)
        return claims if isinstance(claims, Status) else SUCCESS

    def pre_filter(self, cycle: Cycle) -> Status:
        cycle.write(_CLAIMS, None)
        cycle.write(_REACHED, True)
        claims = claims_of(cycle.snapshot.catalog, cycle.pod.object)
        if isinstance(claims, Status) or not claims:
            return claims if isinstance(claims, Status) else SKIP
        wanting = [claim for claim in claims if not claim.status.allocation]
        for name, ask in (
            a for c in wanting for r in c.spec.devices.requests for a in r.alternatives
        ):
            if not cycle.snapshot.catalog.get(DeviceClass, ask.device_class_name):
                reason = f"request {name}: device class {ask.device_class_name} does not exist"
                return unresolvable(reason, f"its device {reason}")
        allocated = [claim for claim in claims if claim.status.allocation]
        cycle.write(_CLAIMS, _Claims(allocated, Allocator(cycle.snapshot, wanting)))
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        claims = cycle.read(_CLAIMS)
        if not claims:
            return
        results = claims.allocator.results
        device_set_of = claims.allocator.inventory.device_set_of
        for problem in dict.fromkeys(filter(None, (each.error for each in results))):
            yield failure(
                np.array([each.error == problem for each in results])[device_set_of], problem
            )
        met = np.array([each.grants is not None for each in results])[device_set_of]
        gave_up = np.array([each.timed_out for each in results])[device_set_of]
        unmet = np.array([each.grants is None and not each.error for each in results])[
            device_set_of
        ]
        elsewhere = nowhere(len(device_set_of))
        for claim in claims.allocated:
            elsewhere |= _out_of_reach(cycle, claim)
        yield Rejection(gave_up, REASON_TIMEOUT, "too long a search for devices", unresolvable=True)
        yield Rejection(
            unmet & ~gave_up, REASON_UNMET, "too few devices for its claim", unresolvable=True
        )
        yield Rejection(met & elsewhere, REASON_ELSEWHERE, "no way to reach its devices", True)

    def post_filter(self, cycle: Cycle, diagnosis: points.Diagnosis) -> points.PostFilterResult:
        """Give back the devices of a claim that ties the pod to a node where it does not fit."""
        if not cycle.get(_REACHED):
            # An earlier PreFilter gave up first. Upstream's error ends PostFilter, and the message.
            return points.PostFilterResult(error("not found"))
        claims = cycle.read(_CLAIMS)
        if not claims:
            return points.PostFilterResult(unschedulable("no new claims to deallocate"))
        stopped = [
            rejection.nodes
            for result in diagnosis.first_failures
            for rejection in result.rejections
            if rejection.reason == REASON_ELSEWHERE
        ]
        for claim in claims.allocated:
            is_in_the_way = any(count(nodes & _out_of_reach(cycle, claim)) for nodes in stopped)
            if is_in_the_way and not other_consumers(claim, cycle.pod.object):
                cycle.snapshot.edit([replace(claim, status=ResourceClaimStatus())])
                explanation = f"no other pod uses claim {claim.name}, so its devices are given back"
                return points.PostFilterResult(
                    unschedulable("deallocation of ResourceClaim completed", explanation)
                )
        return points.PostFilterResult(unschedulable("still not schedulable"))

    def reserve(self, cycle: Cycle, node: int) -> Status:
        if claims := cycle.get(_CLAIMS):
            pairs = zip(claims.allocator.claims, claims.allocator.allocations_on(node), strict=True)
            cycle.snapshot.edit(
                replace(claim, status=ResourceClaimStatus(given)) for claim, given in pairs
            )
            cycle.write(_RESERVED, True)
        return SUCCESS

    def unreserve(self, cycle: Cycle, node: int) -> None:
        if cycle.get(_RESERVED) and (claims := cycle.read(_CLAIMS)):
            cycle.snapshot.edit(claims.allocator.claims)

    def pre_bind(self, cycle: Cycle, node: int) -> Status:
        if not cycle.get(_CLAIMS):
            return SUCCESS
        pod = cycle.pod.object
        claims = claims_of(cycle.snapshot.catalog, pod)
        if isinstance(claims, Status):
            return claims
        full = [claim for claim in claims if len(other_consumers(claim, pod)) >= _MAX_CONSUMERS]
        if full:
            return error(f"claim {full[0].key} is already reserved for {_MAX_CONSUMERS} pods")
        cycle.snapshot.edit(reserved_for(claim, pod) for claim in claims)
        return SUCCESS

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True
        nodes = event.updated(Node)
        if nodes and nodes[0].allocatable != nodes[1].allocatable:
            return True
        if isinstance(event.new, DeviceClass | ResourceSlice) or node_added_or_relabelled(event):
            return True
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
        if not claims:
            return evidence("the pod claims no devices")
        return explaining.explain(cycle.snapshot.nodes, claims.allocated, claims.allocator, node)


def _out_of_reach(cycle: Cycle, claim: ResourceClaim) -> Mask:
    allocation = claim.status.allocation
    return ~cycle.snapshot.nodes.selected(allocation.node_selector if allocation else None)
