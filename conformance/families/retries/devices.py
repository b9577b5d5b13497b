"""Obstacles that lie in device claims."""

from conformance.families.devices import cel, slice_spec
from conformance.families.retries.stage import (
    NAMESPACE,
    Stage,
    Steps,
    apply,
    delete,
    patch,
    relabel,
)
from conformance.objects import Object, new


def _driver(stage: Stage) -> str:
    return f"{stage.name}.example.com"


def _class(name: str, driver: str) -> Object:
    return new("DeviceClass", name, spec={"selectors": cel(f'device.driver == "{driver}"')})


def _slice(name: str, driver: str, node: str) -> Object:
    spec = slice_spec(name, [{"name": "only"}], driver=driver) | {"nodeName": node}
    return new("ResourceSlice", name, spec=spec)


def _claim(stage: Stage, suffix: str = "") -> Object:
    request = {"name": "r0", "exactly": {"deviceClassName": stage.name}}
    spec = {"devices": {"requests": [request]}}
    return new("ResourceClaim", stage.name + suffix, NAMESPACE, spec=spec)


def _withhold(stage: Stage, kind: str) -> Steps:
    """Give the pod a claim, a class and a device, except for the one of this kind."""
    name, driver = stage.name, _driver(stage)
    stage.spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name}]
    needed = [_claim(stage), _class(name, driver), _slice(name, driver, stage.any_node())]
    stage.settle(*(obj for obj in needed if obj["kind"] != kind))
    near_misses = [
        apply(_claim(stage, "-other")),
        apply(_class(f"{name}-other", "other.example.com")),
        apply(_slice(f"{name}-other", "other.example.com", stage.any_node())),
    ]
    if kind != "ResourceClaim":
        near_misses.append(relabel(needed[0], rev="r2"))
    return Steps(near_misses, [apply(obj) for obj in needed if obj["kind"] == kind])


def missing_device_claim(stage: Stage) -> Steps:
    return _withhold(stage, "ResourceClaim")


def missing_device_class(stage: Stage) -> Steps:
    return _withhold(stage, "DeviceClass")


def missing_device(stage: Stage) -> Steps:
    return _withhold(stage, "ResourceSlice")


def taken_device(stage: Stage) -> Steps:
    near_misses, _ = _withhold(stage, "")
    result = {"request": "r0", "driver": _driver(stage), "pool": stage.name, "device": "only"}
    holder = _claim(stage, "-holder") | {
        "status": {"allocation": {"devices": {"results": [result]}}}
    }
    stage.settle(holder)
    return Steps(near_misses, [patch(holder, status={"allocation": None}), delete(holder)])
