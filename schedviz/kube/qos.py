"""A pod's quality of service class."""

from typing import Literal

from schedviz.kube.meta import ResourceList
from schedviz.kube.pods import PodSpec

QosClass = Literal["BestEffort", "Burstable", "Guaranteed"]


def qos_class(spec: PodSpec) -> QosClass:
    """Of an admitted pod. Pod-level resources, if it has any, decide alone."""
    containers = [each.resources for each in (*spec.init_containers, *spec.containers)]
    parts = [spec.resources] if spec.resources else containers
    sizes = [(_cpu_and_memory(each.requests), _cpu_and_memory(each.limits)) for each in parts]
    if not any(any(requests + limits) for requests, limits in sizes):
        return "BestEffort"
    is_fixed = all(all(limits) and requests == limits for requests, limits in sizes)
    return "Guaranteed" if is_fixed else "Burstable"


def _cpu_and_memory(resources: ResourceList) -> tuple[int, ...]:
    return tuple(resources[name].milli if name in resources else 0 for name in ("cpu", "memory"))
