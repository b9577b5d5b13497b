"""The LimitRanger admission plugin: defaults for containers, then the bounds."""

from collections.abc import Mapping

from msgspec.structs import replace

from schedviz.kube.admission.policies import AdmissionRequest
from schedviz.kube.apiserver.defaults import map_containers
from schedviz.kube.apiserver.validation import check_pod_spec, containers_of
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import ResourceList
from schedviz.kube.objects import LimitRange, LimitRangeItem
from schedviz.kube.pods import Container, PodSpec, Resources
from schedviz.kube.requests import container_total, millis


def limit_ranger(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    limit_ranges = request.policies.limit_ranges.get(request.namespace, {}).values()
    for limit_range in limit_ranges:
        spec = _with_defaults(spec, limit_range)
        try:
            check_pod_spec(spec)
        except FieldError as error:
            cause = f"{error.cause}, after the defaults of {limit_range.title}"
            raise FieldError(error.field, cause) from None
    for limit_range in limit_ranges:
        _check_bounds(spec, limit_range)
    return spec


def completed(item: LimitRangeItem) -> LimitRangeItem:
    """As the API server stores it, with the defaults that its bounds imply."""
    if item.type != "Container":
        return item
    default = item.max | item.default
    return replace(item, default=default, default_request=item.min | default | item.default_request)


def _with_defaults(spec: PodSpec, limit_range: LimitRange) -> PodSpec:
    limits: ResourceList = {}
    requests: ResourceList = {}
    for item in map(completed, limit_range.spec.limits):
        if item.type == "Container":
            limits |= item.default
            requests |= item.default_request

    def fill(container: Container) -> Container:
        own = container.resources
        return replace(container, resources=Resources(requests | own.requests, limits | own.limits))

    return map_containers(spec, fill)


def _check_bounds(spec: PodSpec, limit_range: LimitRange) -> None:
    for item in limit_range.spec.limits:
        if item.type == "Container":
            for path, container in containers_of(spec):
                own = container.resources
                _check(
                    item, millis(own.requests), millis(own.limits), f"{path}.resources", limit_range
                )
        elif item.type == "Pod":
            own = spec.resources or Resources()
            requests = container_total(spec, lambda c: millis(c.resources.requests))
            limits = container_total(spec, lambda c: millis(c.resources.limits))
            _check(
                item,
                requests | millis(own.requests),
                limits | millis(own.limits),
                "spec",
                limit_range,
            )


def _check(
    item: LimitRangeItem,
    requests: Mapping[str, int],
    limits: Mapping[str, int],
    path: str,
    limit_range: LimitRange,
) -> None:
    def refuse(rule: str) -> FieldError:
        return FieldError(path, f"{limit_range.title} requires {rule} for each {item.type.lower()}")

    for name, least in item.min.items():
        if name not in requests or requests[name] < least.milli:
            raise refuse(f"a {name} request of at least {least}")
    for name, most in item.max.items():
        if name not in limits or max(limits[name], requests.get(name, 0)) > most.milli:
            raise refuse(f"a {name} request and limit of at most {most}")
    for name, ratio in item.max_limit_request_ratio.items():
        if not limits.get(name) or limits[name] * 1000 > requests.get(name, 0) * ratio.milli:
            raise refuse(f"a {name} limit of at most {ratio} times the request")
