"""Allocates devices to a pod's claims, with one search for each distinct set of devices."""

import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cached_property

from msgspec.structs import replace

from schedviz.kube import devices
from schedviz.kube.devices import DeviceClass, DeviceSelector, ExactDeviceRequest, ResourceClaim
from schedviz.kube.meta import fingerprint
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm
from schedviz.scheduler.plugins.dynamic_resources import search
from schedviz.scheduler.plugins.dynamic_resources.capacity import as_quantity, share_of
from schedviz.scheduler.plugins.dynamic_resources.holdings import Holdings
from schedviz.scheduler.plugins.dynamic_resources.inventory import DeviceSet, Offer, inventory_of
from schedviz.scheduler.plugins.dynamic_resources.pools import takes_of
from schedviz.scheduler.plugins.dynamic_resources.published import (
    PublishedDevice,
    has_binding_conditions,
)
from schedviz.scheduler.state.snapshot import Snapshot

_SOME_TIME = datetime.fromtimestamp(0, UTC)  # A run has no clock.
_MOST_RESULTS_KEPT = 16  # For each device set.

_Rules = list[tuple[int, devices.DeviceConstraint]]


class Allocator:
    """Finds devices for unallocated claims on any node. Every class that they name must exist."""

    def __init__(self, snapshot: Snapshot, claims: list[ResourceClaim]) -> None:
        self.claims = claims
        self.release = snapshot.release
        self.inventory = inventory_of(snapshot)
        self.holdings = Holdings(snapshot)
        self.requests = [(claim, each) for claim in claims for each in claim.spec.devices.requests]
        self._catalog = snapshot.catalog
        self._node_names = snapshot.nodes.names
        self._results: dict[int, search.Result] = {}
        self._asks = {id(each): self._as_judged(each) for _, each in self.requests}
        self._asks_capacity = any(ask.capacity for each in self._asks.values() for _, ask in each)

    def device_set_on(self, node: int) -> DeviceSet:
        return self.inventory.device_sets[self.inventory.device_set_of[node]]

    def result_on(self, node: int) -> search.Result:
        place = self.inventory.device_set_of.item(node)
        if place not in self._results:
            self._results[place] = self._recalled_or_solved(node)
        return self._results[place]

    def solve(self, node: int, release: Release) -> search.Result:
        """With the search of that release."""
        posed = self._problem(self.device_set_on(node), release)
        return search.solve(posed) if isinstance(posed, search.Problem) else posed

    def asks_of(self, request: devices.DeviceRequest) -> list[tuple[str, ExactDeviceRequest]]:
        """Its alternatives, as this release reads them."""
        return self._asks[id(request)]

    def selectors_of(self, ask: ExactDeviceRequest) -> tuple[DeviceSelector, ...]:
        device_class = self._catalog.get(DeviceClass, ask.device_class_name)
        assert device_class
        return (*device_class.spec.selectors, *ask.selectors)

    def constraints_of(self, claim: ResourceClaim) -> list[devices.DeviceConstraint]:
        can_differ = self.release.has(Rule.DRA_CONSUMABLE_CAPACITY)
        return [c for c in claim.spec.devices.constraints if c.match_attribute or can_differ]

    def allocations_on(self, node: int) -> Iterator[devices.Allocation]:
        """One for each claim."""
        offers = self.device_set_on(node).offers
        grants = self.result_on(node).grants or ()
        when = _SOME_TIME if has_binding_conditions(self.release) else None
        for number, claim in enumerate(self.claims):
            own = [(g, offers[g.device].device) for g in grants if g.claim == number]
            results = (self._result(claim, place, *pair) for place, pair in enumerate(own))
            where = _node_selector([device for _, device in own], self._node_names[node])
            yield devices.Allocation(devices.AllocatedDevices(tuple(results)), where, when)

    def _recalled_or_solved(self, node: int) -> search.Result:
        """From one replica to the next, only one node's devices change hands."""
        device_set = self.device_set_on(node)
        key = self._question, self.holdings.digest(device_set.ids)
        if known := device_set.results.get(key):
            return known
        result = self.solve(node, self.release)
        if len(device_set.results) >= _MOST_RESULTS_KEPT:
            device_set.results.clear()
        if not result.error:  # That names the claim.
            device_set.results[key] = result
        return result

    @cached_property
    def _question(self) -> bytes:
        """All that the search reads of the claims and their classes."""
        selectors = [self.selectors_of(ask) for each in self._asks.values() for _, ask in each]
        return fingerprint(([claim.spec for claim in self.claims], selectors))

    def _as_judged(self, request: devices.DeviceRequest) -> list[tuple[str, ExactDeviceRequest]]:
        found = list(request.alternatives)
        if not self.release.has(Rule.DRA_ADMIN_ACCESS):
            found = [(name, replace(ask, admin_access=False)) for name, ask in found]
        if not self.release.has(Rule.DRA_CONSUMABLE_CAPACITY):
            found = [(name, replace(ask, capacity=None)) for name, ask in found]
        is_twice_all = [ask.allocation_mode for _, ask in found[:2]] == ["All", "All"]
        if is_twice_all and not self.release.has(Rule.FALLBACK_CAN_ASK_FOR_ALL):
            # A fault in upstream's cache gives the second the matches of the first.
            (_, first), (name, second) = found[:2]
            mixed = replace(
                second, device_class_name=first.device_class_name, selectors=first.selectors
            )
            found[1] = name, mixed
        return found

    def _result(
        self, claim: ResourceClaim, place: int, grant: search.Grant, device: PublishedDevice
    ) -> devices.AllocatedDevice:
        option = grant.option
        details = device.details
        asks = dict(pair for each in claim.spec.devices.requests for pair in self.asks_of(each))
        keeps_tolerations = self.release.has(Rule.ALLOCATIONS_KEEP_TOLERATIONS)
        result = devices.AllocatedDevice(
            option.name,
            *device.id,
            option.admin_access,
            asks[option.name].tolerations if keeps_tolerations else (),
            binding_conditions=details.binding_conditions,
            binding_failure_conditions=details.binding_failure_conditions,
        )
        if not details.allow_multiple_allocations:
            return result
        share = map(as_quantity, option.shares[grant.device] or ())
        return replace(
            result,
            share_id=str(uuid.uuid5(uuid.NAMESPACE_URL, f"{claim.key}/{place}")),
            consumed_capacity=dict(zip(details.capacity, share, strict=True)),
        )

    def _problem(self, device_set: DeviceSet, release: Release) -> search.Problem | search.Result:
        """Or the error that ends the attempt before any search."""
        offers = device_set.offers
        sharing = self._sharing(device_set)
        requests: list[search.Request] = []
        constraints: list[search.Constraint] = []
        for number, claim in enumerate(self.claims):
            rules = list(enumerate(self.constraints_of(claim), len(constraints)))
            constraints += [_constraint(rule, offers, release) for _, rule in rules]
            least = 0
            for request in claim.spec.devices.requests:
                options = tuple(
                    self._option(device_set, name, ask, rules, bool(sharing))
                    for name, ask in self.asks_of(request)
                )
                for option in options:
                    if problem := _problem_with_all(device_set, option):
                        error = f"claim {claim.key}, request {option.name}: {problem}"
                        return search.Result(stuck_at=len(requests), error=error)
                least += min(search.size_of(option, sharing) for option in options)
                requests.append(search.Request(number, options))
            if least > search.MAX_DEVICES_PER_CLAIM:
                problem = f"{least} devices are past the limit of {search.MAX_DEVICES_PER_CLAIM}"
                return search.Result(
                    stuck_at=len(requests) - 1, error=f"claim {claim.key}: {problem}"
                )
        taken = frozenset(
            place for place, offer in enumerate(offers) if self.holdings.is_taken(offer.device.id)
        )
        partitions = self._partitions(offers) if device_set.has_counters else ()
        return search.Problem(
            release, tuple(requests), taken, tuple(constraints), sharing, partitions
        )

    def _option(
        self,
        device_set: DeviceSet,
        name: str,
        ask: ExactDeviceRequest,
        rules: _Rules,
        has_sharing: bool,
    ) -> search.Option:
        offers = device_set.offers
        selectors = self.selectors_of(ask)
        option = search.Option(
            name,
            None if ask.allocation_mode == "All" else ask.count,
            ask.admin_access,
            tuple(self._judge(offer, selectors) for offer in offers),
            tuple(place for place, rule in rules if rule.covers(name)),
        )
        if device_set.has_taints:
            tainted = (n for n, o in enumerate(offers) if o.device.untolerated(ask.tolerations))
            option = option._replace(tainted=frozenset(tainted))
        if has_sharing:
            shares = (share_of(offer.device.details.capacity, ask) for offer in offers)
            option = option._replace(shares=tuple(shares))
        return option

    def _judge(self, offer: Offer, selectors: tuple[DeviceSelector, ...]) -> bool | str:
        """Whether the device matches, or the error that looking at it causes."""
        pool = offer.pool
        if (pool.incomplete or pool.invalid) and self.release.has(Rule.FAULTY_POOLS_ARE_SKIPPED):
            return False
        refusal = offer.device.first_refusal(selectors)
        if pool.invalid and (not refusal or self.release.has(Rule.INVALID_POOL_FAILS_ANY_REQUEST)):
            return f"pool {pool.name} is invalid: it {pool.invalid}"
        return refusal[1] if refusal else offer.is_in_reach

    def _sharing(self, device_set: DeviceSet) -> tuple[search.Sharing, ...]:
        if not device_set.has_shared and not self._asks_capacity:
            return ()
        return tuple(
            search.Sharing(
                offer.device.details.allow_multiple_allocations,
                offer.device.id in self.holdings.holders and bool(offer.device.details.capacity),
                tuple(self.holdings.capacity_left(offer.device).values()),
                offer.slice,
            )
            for offer in device_set.offers
        )

    def _partitions(self, offers: list[Offer]) -> tuple[search.Partition | None, ...]:
        numbers: dict[str, int] = {}
        left: dict[int, search.CounterAmounts] = {}

        def partition(offer: Offer) -> search.Partition | None:
            counters = offer.counters
            if not counters or not offer.device.details.consumes_counters:
                return None
            if id(counters) not in left:
                left[id(counters)] = tuple(self.holdings.counters_left(counters).items())
            number = numbers.setdefault(counters.owner, len(numbers))
            return search.Partition(number, tuple(takes_of(offer.device)), left[id(counters)])

        return tuple(map(partition, offers))


def _constraint(
    rule: devices.DeviceConstraint, offers: list[Offer], release: Release
) -> search.Constraint:
    values = tuple(offer.device.attribute(rule.attribute) for offer in offers)
    is_distinct = not rule.match_attribute
    if is_distinct and not release.has(Rule.DISTINCT_VALUES_ARE_COMPARED):
        # 1.34 compares where the values are stored, so a device equals only itself.
        places = (place if value else None for place, value in enumerate(values))
        return search.Constraint(is_distinct, tuple(places))
    return search.Constraint(is_distinct, values)


def _problem_with_all(device_set: DeviceSet, option: search.Option) -> str:
    """To ask for all devices, one must be able to tell which they are."""
    if option.amount is not None:
        return ""
    for pool in device_set.faulty:
        return f"it asks for all devices, but pool {pool.name} {pool.incomplete or pool.invalid}"
    return next((each for each in option.matching if isinstance(each, str)), "")


def _node_selector(granted: list[PublishedDevice], node: str) -> NodeSelector | None:
    """The nodes from which all of these devices can be used, once they are allocated for this one."""
    if any(device.reach.node_name or device.details.binds_to_node for device in granted):
        return NodeSelector(
            (NodeSelectorTerm(match_fields=(NodeExpression("metadata.name", "In", (node,)),)),)
        )
    selectors = filter(None, (device.reach.node_selector for device in granted))
    terms = [term for selector in selectors for term in selector.node_selector_terms[:1]]
    joined = NodeSelectorTerm(
        tuple(dict.fromkeys(test for term in terms for test in term.match_expressions)),
        tuple(dict.fromkeys(test for term in terms for test in term.match_fields)),
    )
    return NodeSelector((joined,)) if terms else None
