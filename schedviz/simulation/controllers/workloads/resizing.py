"""Tells why a pod's requests differ from its template's, and so which of them a new pod gets."""

import re

from msgspec.structs import replace

from schedviz.kube.apiserver.defaults import map_containers, with_requests_from_limits
from schedviz.kube.autoscaling import VPA_UPDATES, VerticalPodAutoscaler
from schedviz.kube.meta import ResourceList
from schedviz.kube.pods import Container, Pod, PodSpec, Resources
from schedviz.kube.quantity import Quantity, parse_quantity
from schedviz.simulation.initial_state import InitialState

_MINOR = re.compile(r"v?1\.(\d+)")
_FIRST_MINOR_THAT_RESIZES = 33


def has_first_size(pod: Pod, initial: InitialState) -> bool:
    """Whether the dump proves that it was never resized in place."""
    if pod.status.condition("PodResizePending"):
        return False
    if pod.metadata.generation:
        return pod.metadata.generation == 1
    node = initial.nodes.get(pod.spec.node_name)
    minor = _MINOR.match(node.status.node_info.kubelet_version) if node else None
    return minor is not None and int(minor[1]) < _FIRST_MINOR_THAT_RESIZES


def was_sized_by_a_vpa(pod: Pod) -> bool:
    return VPA_UPDATES in pod.metadata.annotations


def is_untouched(pod: Pod) -> bool:
    """Its size is what its template and admission gave it."""
    return pod.metadata.generation == 1 and not was_sized_by_a_vpa(pod)


def sized_as(spec: PodSpec, model: PodSpec) -> PodSpec:
    """With the requests and limits that the model states. Those that were filled in stay."""
    if (resources_by_container(spec), spec.resources) == (
        resources_by_container(model),
        model.resources,
    ):
        return spec
    stated = resources_by_container(with_requests_from_limits(model))

    def resize(container: Container) -> Container:
        own = container.resources
        its = stated.get(container.name, own)
        resources = Resources(own.requests | its.requests, own.limits | its.limits)
        return replace(container, resources=resources)

    resized = map_containers(spec, resize)
    if model.resources and spec.resources:
        whole = Resources(
            spec.resources.requests | model.resources.requests,
            spec.resources.limits | model.resources.limits,
        )
        resized = replace(resized, resources=whole)
    return spec if resized == spec else resized


def as_sized_by_a_vpa(spec: PodSpec, model: PodSpec) -> PodSpec:
    """With the model's cpu and memory, which are all that one sets."""

    def only(amounts: ResourceList) -> ResourceList:
        return {name: each for name, each in amounts.items() if name in ("cpu", "memory")}

    sizes = resources_by_container(model)
    containers = (
        Container(name, resources=Resources(only(each.requests), only(each.limits)))
        for name, each in sizes.items()
    )
    return sized_as(spec, PodSpec(tuple(containers)))


def as_recommended(spec: PodSpec, scaler: VerticalPodAutoscaler) -> PodSpec:
    """As its admission controller leaves a new pod. Limits keep their ratio to requests."""
    targets = {each.container_name: each.target for each in scaler.recommendations}

    def resize(container: Container) -> Container:
        policy = scaler.policy_for(container.name)
        target = targets.get(container.name)
        if not target or policy.mode == "Off":
            return container
        limits = container.resources.limits
        requests = limits | container.resources.requests
        if policy.controlled_values != "RequestsOnly":
            limits = limits | _in_proportion(limits, requests, target)
        capped = {
            name: min(amount, limits.get(name, amount), key=lambda each: each.milli)
            for name, amount in target.items()
        }
        return replace(container, resources=Resources(requests | capped, limits))

    return replace(spec, containers=tuple(map(resize, spec.containers)))


def resources_by_container(spec: PodSpec) -> dict[str, Resources]:
    return {each.name: each.resources for each in (*spec.init_containers, *spec.containers)}


def _in_proportion(limits: ResourceList, before: ResourceList, after: ResourceList) -> ResourceList:
    scaled = {}
    for name in limits.keys() & after.keys():
        request = before[name].milli or limits[name].milli
        scaled[name] = _quantity(name, limits[name].milli * after[name].milli // max(request, 1))
    return scaled


def _quantity(resource: str, milli: int) -> Quantity:
    return parse_quantity(f"{milli}m" if resource == "cpu" else str(milli // 1000))
