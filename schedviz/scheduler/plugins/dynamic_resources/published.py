"""A device as the scheduler sees it: with what its release knows of it, and the taints of rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube import devices
from schedviz.kube.devices import (
    Attribute,
    BasicDevice,
    DeviceClass,
    DeviceSelector,
    DeviceTaint,
    DeviceTaintRule,
    DeviceToleration,
    ResourceSlice,
    SliceSpec,
)
from schedviz.kube.meta import fingerprint
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.state.catalog import Catalog

_BLOCKING_EFFECTS = ("NoSchedule", "NoExecute")


class DeviceId(NamedTuple):
    """What names a device in the whole cluster."""

    driver: str
    pool: str
    name: str


class TaintRule(NamedTuple):
    """A DeviceTaintRule in force. Its class's selectors are among its own."""

    name: str
    taint: DeviceTaint
    selector: devices.DeviceTaintSelector


class PublishedDevice(NamedTuple):
    """A device, with the slice that publishes it."""

    id: DeviceId
    details: BasicDevice  # Less the fields of features that are off.
    packed_facts: bytes
    slice: ResourceSlice
    taints: dict[DeviceTaint, str]  # Each with the rule that adds it, if one does.
    release: Release

    @property
    def reach(self) -> BasicDevice | SliceSpec:
        """What says which nodes can use it."""
        return self.details if self.slice.spec.per_device_node_selection else self.slice.spec

    def attribute(self, qualified: str) -> Attribute | None:
        """A name with no domain is in the driver's."""
        attributes = self.details.attributes
        domain, _, local = qualified.partition("/")
        return attributes.get(qualified) or (
            attributes.get(local) if domain == self.id.driver else None
        )

    def first_refusal(self, selectors: Iterable[DeviceSelector]) -> tuple[str, bool | str] | None:
        """The first selector that does not accept it, and what that gave."""
        for selector in selectors:
            expression = selector.cel.expression
            matched = cel.evaluate(expression, self.id.driver, self.packed_facts, self.release)
            if matched is not True:
                return expression, matched
        return None

    def untolerated(self, tolerations: tuple[DeviceToleration, ...]) -> DeviceTaint | None:
        """The first taint that keeps it from a request with these tolerations."""
        blocking = (taint for taint in self.taints if taint.effect in _BLOCKING_EFFECTS)
        return next((t for t in blocking if not any(o.tolerates(t) for o in tolerations)), None)


def has_binding_conditions(release: Release) -> bool:
    return release.has(Rule.DRA_DEVICE_BINDING_CONDITIONS) and release.has(
        Rule.DRA_RESOURCE_CLAIM_DEVICE_STATUS
    )


def heeds_taint_rules(release: Release) -> bool:
    is_gated_off = release.has(Rule.TAINT_RULES_HAVE_OWN_GATE) and not release.has(
        Rule.DRA_DEVICE_TAINT_RULES
    )
    return release.has(Rule.DRA_DEVICE_TAINTS) and not is_gated_off


def taint_rules(catalog: Catalog, release: Release) -> Iterator[TaintRule]:
    for rule in catalog.all(DeviceTaintRule) if heeds_taint_rules(release) else ():
        if not rule.spec:
            continue
        selector = rule.spec.device_selector or devices.DeviceTaintSelector()
        if selector.device_class_name:
            device_class = catalog.get(DeviceClass, selector.device_class_name)
            if not device_class:
                continue
            selectors = (*device_class.spec.selectors, *selector.selectors)
            selector = replace(selector, selectors=selectors)
        yield TaintRule(rule.name, rule.spec.taint, selector)


def devices_of(
    found: ResourceSlice, release: Release, rules: tuple[TaintRule, ...]
) -> list[PublishedDevice]:
    published = []
    for written in found.spec.devices:
        details = _known_to(release, written.details)
        facts = devices.DeviceFacts(
            details.attributes, details.capacity, details.allow_multiple_allocations
        )
        name = DeviceId(found.spec.driver, found.spec.pool.name, written.name)
        taints = dict.fromkeys(details.taints, "")
        device = PublishedDevice(name, details, fingerprint(facts), found, taints, release)
        taints |= {rule.taint: rule.name for rule in rules if _selects(rule.selector, device)}
        published.append(device)
    return published


def _known_to(release: Release, details: BasicDevice) -> BasicDevice:
    if details.taints and not release.has(Rule.DRA_DEVICE_TAINTS):
        details = replace(details, taints=())
    if details.consumes_counters and not release.has(Rule.DRA_PARTITIONABLE_DEVICES):
        details = replace(details, consumes_counters=())
    if details.allow_multiple_allocations and not release.has(Rule.DRA_CONSUMABLE_CAPACITY):
        details = replace(details, allow_multiple_allocations=False)
    is_prepared = details.binding_conditions or details.binds_to_node
    if is_prepared and not has_binding_conditions(release):
        details = replace(
            details, binds_to_node=False, binding_conditions=(), binding_failure_conditions=()
        )
    return details


def _selects(selector: devices.DeviceTaintSelector, device: PublishedDevice) -> bool:
    wanted = (selector.driver, selector.pool, selector.device)
    is_named = all(part in ("", own) for part, own in zip(wanted, device.id, strict=True))
    return is_named and not device.first_refusal(selector.selectors)
