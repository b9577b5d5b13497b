"""Obstacles that lie in device claims."""

from conformance.families.devices import cel, slice_spec
from conformance.families.retries.builders import (
    NAMESPACE,
    Steps,
    WaitingPod,
    apply,
    delete,
    patch,
    relabel,
)
from conformance.objects import Object, new


def _driver(waiting: WaitingPod) -> str:
    return f"{waiting.name}.example.com"


def _class(name: str, driver: str) -> Object:
    return new("DeviceClass", name, spec={"selectors": cel(f'device.driver == "{driver}"')})


def _slice(name: str, driver: str, node: str) -> Object:
    spec = slice_spec(name, [{"name": "only"}], driver=driver) | {"nodeName": node}
    return new("ResourceSlice", name, spec=spec)


def _claim(waiting: WaitingPod, suffix: str = "") -> Object:
    request = {"name": "r0", "exactly": {"deviceClassName": waiting.name}}
    spec = {"devices": {"requests": [request]}}
    return new("ResourceClaim", waiting.name + suffix, NAMESPACE, spec=spec)


def _withhold(waiting: WaitingPod, kind: str) -> Steps:
    """Give the pod a claim, a class and a device, except for the one of this kind."""
    name, driver = waiting.name, _driver(waiting)
    waiting.spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name}]
    needed = [_claim(waiting), _class(name, driver), _slice(name, driver, waiting.any_node())]
    waiting.settle(*(obj for obj in needed if obj["kind"] != kind))
    near_misses = [
        apply(_claim(waiting, "-other")),
        apply(_class(f"{name}-other", "other.example.com")),
        apply(_slice(f"{name}-other", "other.example.com", waiting.any_node())),
    ]
    if kind != "ResourceClaim":
        near_misses.append(relabel(needed[0], rev="r2"))
    return Steps(near_misses, [apply(obj) for obj in needed if obj["kind"] == kind])


def missing_device_claim(waiting: WaitingPod) -> Steps:
    return _withhold(waiting, "ResourceClaim")


def missing_device_class(waiting: WaitingPod) -> Steps:
    return _withhold(waiting, "DeviceClass")


def missing_device(waiting: WaitingPod) -> Steps:
    return _withhold(waiting, "ResourceSlice")


def taken_device(waiting: WaitingPod) -> Steps:
    near_misses, _ = _withhold(waiting, "")
    result = {"request": "r0", "driver": _driver(waiting), "pool": waiting.name, "device": "only"}
    holder = _claim(waiting, "-holder") | {
        "status": {"allocation": {"devices": {"results": [result]}}}
    }
    waiting.settle(holder)
    return Steps(near_misses, [patch(holder, status={"allocation": None}), delete(holder)])
