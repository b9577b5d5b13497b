"""How a pod's request adds up from its containers, its overhead and defaults."""

from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.meta import ResourceList
from schedviz.kube.pods import Container, PodSpec
from schedviz.kube.quantity import amount_of, format_alike
from schedviz.kube.requests import is_extended, is_pod_level, requests_of
from schedviz.scheduler.framework.obstacles import Bar, Figure
from schedviz.words import listed


class _Part(NamedTuple):
    name: str
    amount: int
    source: str = ""  # If its author did not write it.
    why_idle: str = ""  # If it adds nothing.


def request_sentence(spec: PodSpec, written: PodSpec | None, resource: str) -> str:
    """Empty if the request is simply what its containers state. `written` is before admission."""
    parts = [each for each in _parts(spec, written, resource) if not each.why_idle]
    if all(each.name.startswith("container ") and not each.source for each in parts):
        return ""
    amounts = format_alike(resource, *(each.amount for each in parts))
    told = [
        f"{amount} {resource} for {each.name}" + (f" ({each.source})" if each.source else "")
        for each, amount in zip(parts, amounts, strict=True)
    ]
    text = f"It requests {listed(told, 4)}"
    if any(each.name.startswith("init ") for each in parts):
        text += ": the largest init container counts, if it needs more than the others together"
    return f"{text}."


def request_figure(spec: PodSpec, written: PodSpec | None, resource: str) -> Figure | None:
    parts = _parts(spec, written, resource)
    if len(parts) < 2 and not any(each.source for each in parts):
        return None
    total = requests_of(spec)[resource]
    whole, *texts = format_alike(resource, total, *(each.amount for each in parts))
    bars = (
        Bar(p.name, p.amount, text, p.why_idle or p.source, "idle" if p.why_idle else "plain")
        for p, text in zip(parts, texts, strict=True)
    )
    return Figure(
        "request",
        f"How its request for {resource} adds up",
        (*bars, Bar("The pod", total, whole, role="asked")),
    )


def _parts(spec: PodSpec, written: PodSpec | None, resource: str) -> list[_Part]:
    parts = list(_containers(spec, written, resource))
    whole = spec.resources.requests if spec.resources and is_pod_level(resource) else {}
    if amount := _amount(whole, resource):
        parts = [each._replace(why_idle="within the pod's own request") for each in parts]
        parts.append(_Part("the pod as a whole", amount))
    parts.append(_Part("runtime overhead", _amount(spec.overhead, resource)))
    return [each for each in parts if each.amount]


def _containers(spec: PodSpec, written: PodSpec | None, resource: str) -> Iterator[_Part]:
    """What counts is the most that runs at once: one init container, or all the long-lived ones."""
    sizes = [_amount(each.resources.requests, resource) for each in spec.init_containers]
    sidecars = 0
    peak = 0
    peak_at = -1
    for place, (container, size) in enumerate(zip(spec.init_containers, sizes, strict=True)):
        if not container.is_sidecar and sidecars + size > peak:
            peak = sidecars + size
            peak_at = place
        sidecars += size * container.is_sidecar
    steady = sidecars + sum(_amount(each.resources.requests, resource) for each in spec.containers)
    later = "starts after the largest init container" if peak > steady else ""
    for place, (container, size) in enumerate(zip(spec.init_containers, sizes, strict=True)):
        source = _source(container, written, resource)
        if container.is_sidecar:
            yield _Part(f"sidecar {container.name}", size, source, later * (place > peak_at))
        else:
            idle = "" if later and place == peak_at else "ends first, and needs less"
            yield _Part(f"init container {container.name}", size, source, idle)
    for container in spec.containers:
        size = _amount(container.resources.requests, resource)
        yield _Part(
            f"container {container.name}", size, _source(container, written, resource), later
        )


def _source(container: Container, written: PodSpec | None, resource: str) -> str:
    own = (*written.init_containers, *written.containers) if written else ()
    stated = next((each.resources for each in own if each.name == container.name), None)
    if stated is None or resource in stated.requests or is_extended(resource):
        return ""
    if resource in stated.limits:
        return "its limit, as it states no request"
    return "a LimitRange's default"


def _amount(resources: ResourceList, resource: str) -> int:
    return amount_of(resource, resources[resource].milli) if resource in resources else 0
