"""Runs a selector on one device."""

from collections import defaultdict
from typing import Any

import msgspec

from schedviz import allowance
from schedviz.kube.devices import Attribute, DeviceFacts
from schedviz.kube.meta import decode_quantity
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.cel import amounts, strings
from schedviz.scheduler.plugins.dynamic_resources.cel.environment import (
    TooCostly,
    compile_selector,
)
from schedviz.scheduler.plugins.dynamic_resources.cel.extents import DeviceSize

_LONGEST_ERROR = 1000


def matches(expression: str, driver: str, packed_facts: bytes, release: Release) -> bool | str:
    """Whether the device matches, or the error's text."""
    allowance.check()
    facts = msgspec.msgpack.decode(packed_facts, type=DeviceFacts, dec_hook=decode_quantity)
    program = compile_selector(expression, release, DeviceSize.of(driver, facts))
    if isinstance(program, str):
        return f"CEL compile error: {program}"
    if isinstance(program, TooCostly):
        return f"CEL runtime error: {program.why}"
    with strings.metered() as meter:
        try:
            result = program.eval(data={"device": _device(driver, facts, release)}).value()
        except (RuntimeError, ValueError) as error:
            result = error
    if meter.is_spent:
        result = strings.CANCELLED
    return result if isinstance(result, bool) else f"CEL runtime error: {result}"[:_LONGEST_ERROR]


def _device(driver: str, facts: DeviceFacts, release: Release) -> dict[str, Any]:
    attributes = {name: _attribute(value) for name, value in facts.attributes.items()}
    capacity = {name: amounts.capacity(each.value) for name, each in facts.capacity.items()}
    device: dict[str, Any] = {
        "driver": driver,
        "attributes": _by_domain(attributes, driver),
        "capacity": _by_domain(capacity, driver),
    }
    if release.has(Rule.DRA_CONSUMABLE_CAPACITY):
        device["allowMultipleAllocations"] = facts.allow_multiple_allocations
    return device


def _by_domain(values: dict[str, Any], driver: str) -> dict[str, dict[str, Any]]:
    domains: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, value in values.items():
        domain, _, local = name.rpartition("/")
        domains[domain or driver][local] = value
    return dict(domains)


def _attribute(value: Attribute) -> Any:
    if value.version is not None:
        return amounts.version(value.version)
    return next(
        (each for each in (value.integer, value.boolean, value.string) if each is not None), None
    )
