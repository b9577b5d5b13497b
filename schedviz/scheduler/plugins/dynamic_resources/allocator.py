"""Allocates devices to a pod's claims, with one search for each distinct set of devices."""

from collections.abc import Iterator
from functools import cached_property

from schedviz.kube import devices
from schedviz.kube.devices import DeviceClass, ExactDeviceRequest, ResourceClaim, ResourceSlice
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm
from schedviz.scheduler.plugins.dynamic_resources import cel, search
from schedviz.scheduler.plugins.dynamic_resources.inventory import (
    DeviceSet,
    PublishedDevice,
    allocated_devices,
    take_inventory,
)
from schedviz.scheduler.state.snapshot import Snapshot


class Allocator:
    """Finds devices for unallocated claims on every node. Every class that they name must exist."""

    def __init__(self, snapshot: Snapshot, claims: list[ResourceClaim]) -> None:
        self.claims = claims
        self._catalog = snapshot.catalog
        self.inventory = snapshot.catalog.derive(
            take_inventory, ResourceSlice, snapshot.nodes.lasting
        )
        self.holders = snapshot.catalog.grouped(ResourceClaim, allocated_devices)
        self.requests = [(claim, each) for claim in claims for each in claim.spec.devices.requests]

    @cached_property
    def results(self) -> list[search.Result]:
        """One for each device set."""
        return [self._solve(device_set) for device_set in self.inventory.device_sets]

    def device_set_on(self, node: int) -> DeviceSet:
        return self.inventory.device_sets[self.inventory.device_set_of[node]]

    def result_on(self, node: int) -> search.Result:
        return self.results[self.inventory.device_set_of[node]]

    def first_refusal(
        self, ask: ExactDeviceRequest, device: PublishedDevice
    ) -> tuple[str, bool | str] | None:
        """The first selector that does not accept the device, and what it gave."""
        device_class = self._catalog.get(DeviceClass, ask.device_class_name)
        assert device_class
        for selector in (*device_class.spec.selectors, *ask.selectors):
            matched = cel.evaluate(selector.cel.expression, device.id.driver, device.packed_facts)
            if matched is not True:
                return selector.cel.expression, matched
        return None

    def allocations_on(self, node: int) -> Iterator[devices.Allocation]:
        """One for each claim."""
        device_set = self.device_set_on(node)
        grants = self.result_on(node).grants or ()
        for number in range(len(self.claims)):
            own = [(g.option, device_set.devices[g.device]) for g in grants if g.claim == number]
            results = (
                devices.AllocatedDevice(o.name, *device.id, o.admin_access) for o, device in own
            )
            where = _node_selector([device for _, device in own])
            yield devices.Allocation(devices.AllocatedDevices(tuple(results)), where)

    def _solve(self, device_set: DeviceSet) -> search.Result:
        requests: list[search.Request] = []
        attributes: list[tuple[devices.Attribute | None, ...]] = []
        for number, claim in enumerate(self.claims):
            rules = list(enumerate(claim.spec.devices.constraints, len(attributes)))
            attributes += [
                tuple(d.attribute(rule.match_attribute) for d in device_set.devices)
                for _, rule in rules
            ]
            least = 0
            for request in claim.spec.devices.requests:
                options = tuple(
                    self._option(device_set, name, ask, rules) for name, ask in as_judged(request)
                )
                problem = next(
                    filter(None, (_problem_with_all(device_set, each) for each in options)), ""
                )
                if problem:
                    return search.Result(
                        stuck_at=len(requests), error=f"claim {claim.key}, {problem}"
                    )
                least += min(each.size for each in options)
                requests.append(search.Request(number, options))
            if least > search.MAX_DEVICES_PER_CLAIM:
                problem = f"{least} devices are past the limit of {search.MAX_DEVICES_PER_CLAIM}"
                return search.Result(
                    stuck_at=len(requests) - 1, error=f"claim {claim.key}: {problem}"
                )
        taken = frozenset(
            place for place, d in enumerate(device_set.devices) if d.id in self.holders
        )
        return search.solve(search.Problem(tuple(requests), taken, tuple(attributes)))

    def _option(
        self,
        device_set: DeviceSet,
        name: str,
        ask: ExactDeviceRequest,
        rules: list[tuple[int, devices.DeviceConstraint]],
    ) -> search.Option:
        def judge(device: PublishedDevice) -> bool | str:
            pool = f"{device.id.driver}/{device.id.pool}"
            if pool in device_set.invalid:
                return f"pool {pool} is invalid: it has a duplicate device name"
            refusal = self.first_refusal(ask, device)
            return refusal[1] if refusal else True

        amount = None if ask.allocation_mode == "All" else ask.count
        constraints = tuple(place for place, rule in rules if rule.covers(name))
        return search.Option(
            name, amount, ask.admin_access, tuple(map(judge, device_set.devices)), constraints
        )


def as_judged(request: devices.DeviceRequest) -> list[tuple[str, ExactDeviceRequest]]:
    """If the first two alternatives both ask for all devices, v1.34 gives both the first's matches.

    That is a fault in its cache, and it decides where real pods go.
    """
    found = list(request.alternatives)
    if [ask.allocation_mode for _, ask in found[:2]] == ["All", "All"]:
        found[1] = found[1][0], found[0][1]
    return found


def _problem_with_all(device_set: DeviceSet, option: search.Option) -> str:
    """To ask for all devices, one must be able to tell which they are."""
    if option.amount is not None:
        return ""
    if device_set.incomplete:
        pool = device_set.incomplete[0]
        return f"request {option.name}: it asks for all devices, but pool {pool} is incomplete"
    return next(
        (f"request {option.name}: {each}" for each in option.matching if isinstance(each, str)), ""
    )


def _node_selector(granted: list[PublishedDevice]) -> NodeSelector | None:
    """The nodes from which all of these devices can be used."""
    if name := next(filter(None, (device.slice.node_name for device in granted)), None):
        return NodeSelector(
            (NodeSelectorTerm(match_fields=(NodeExpression("metadata.name", "In", (name,)),)),)
        )
    selectors = filter(None, (device.slice.node_selector for device in granted))
    terms = [term for selector in selectors for term in selector.node_selector_terms[:1]]
    joined = NodeSelectorTerm(
        tuple(dict.fromkeys(test for term in terms for test in term.match_expressions)),
        tuple(dict.fromkeys(test for term in terms for test in term.match_fields)),
    )
    return NodeSelector((joined,)) if terms else None
