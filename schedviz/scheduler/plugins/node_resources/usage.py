"""How much of a node's resources pods hold, shared by the two resource plugins."""

from functools import lru_cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from schedviz.kube.meta import StrictModel
from schedviz.kube.requests import (
    STANDARD_RESOURCES,
    Amounts,
    assumed_incoming,
    assumed_placed,
    requests_of,
)
from schedviz.scheduler.arrays import Floats, Ints
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.dynamic_resources.extended import device_totals, scored_classes
from schedviz.scheduler.state.measures import Held
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template


class ResourceWeight(StrictModel, frozen=True):
    """A resource to score, and its weight."""

    name: str
    weight: Annotated[int, Meta(ge=0, le=100)] = 0  # 0 means 1.


DEFAULT_RESOURCES = (ResourceWeight("cpu"), ResourceWeight("memory"))
REQUEST_FIELDS = ("spec.containers", "spec.initContainers", "spec.resources", "spec.overhead")


def asked(template: Template) -> Amounts:
    return requests_of(template.spec)


def asked_or_assumed(template: Template) -> Amounts:
    if _states_all(template):
        return template.derive(asked)
    return assumed_incoming(template.spec, template.release)


def holdings_of(template: Template) -> Amounts:
    if is_resized(template):
        return requests_of(template.spec, template.resize) | {"pods": 1}
    return template.derive(asked) | {"pods": 1}


def _held_or_assumed(template: Template) -> Amounts:
    if _states_all(template) and not is_resized(template):
        return template.derive(asked)
    return assumed_placed(template.spec, template.resize)


def _states_all(template: Template) -> bool:
    """Whether scoring has nothing to assume, and no pod-level request to treat in its own way."""
    spec = template.spec
    stated = (each.resources.requests for each in (*spec.init_containers, *spec.containers))
    return not spec.resources and all("cpu" in each and "memory" in each for each in stated)


def is_resized(template: Template) -> bool:
    resize = template.resize
    return bool(resize.container_statuses or resize.init_container_statuses or resize.resources)


@lru_cache(maxsize=256)
def held(resource: str, assume_missing: bool = False) -> Held:
    assumed = assume_missing and resource in ("cpu", "memory")
    return Held(_held_or_assumed if assumed else holdings_of, resource)


class Capacity(Struct, frozen=True, gc=False):
    """Some nodes' allocatable amounts of one resource."""

    amounts: Ints
    as_floats: Floats
    divisors: Floats  # The same, but never 0.
    is_everywhere: bool  # No node of the cluster lacks the resource.
    is_small: bool  # A hundred times any node's amount is exact as a float.

    def of(self, nodes: Ints) -> "Capacity":
        floats = self.as_floats.take(nodes)
        divisors = floats if self.is_everywhere else self.divisors.take(nodes)
        return replace(self, amounts=self.amounts.take(nodes), as_floats=floats, divisors=divisors)


class ResourceUse(Struct, frozen=True, gc=False):
    """How much of one resource each of some nodes would use with the pod on it."""

    resource: str
    weight: int
    request: int
    others: Ints
    capacity: Capacity

    @property
    def used(self) -> Ints:
        return self.others + self.request

    @property
    def allocatable(self) -> Ints:
        return self.capacity.amounts

    def filled(self) -> Floats:
        """What is used, up to what is allocatable, in a new array."""
        if not self.capacity.is_small:
            return np.minimum(self.used, self.allocatable).astype(np.float64)
        filled = self.others.astype(np.float64)
        filled += float(self.request)
        return np.minimum(filled, self.capacity.as_floats, out=filled)


def uses_with_pod(
    cycle: Cycle,
    resources: tuple[ResourceWeight, ...],
    nodes: Ints | None,
    assume_missing: bool,
    replicas: Ints | None = None,
) -> list[ResourceUse]:
    """`nodes` of None means all. `replicas` supposes that each first takes so many more such pods.

    A resource such as a GPU is scored only for pods that ask for it.
    """
    snapshot = cycle.snapshot
    uses = []
    requests = cycle.pod.template.derive(asked_or_assumed if assume_missing else asked)
    for each in resources:
        request = requests.get(each.name, 0)
        if request or each.name in STANDARD_RESOURCES:
            measure = held(each.name, assume_missing)
            others = snapshot.total(measure)
            if replicas is not None:
                others = others + replicas * measure.of_one(snapshot.pods, cycle.pod)
            if cycle.nodes_look_empty:
                others = others * 0
            capacity = snapshot.nodes.derive_lasting(_capacity, each.name)
            if each.name not in STANDARD_RESOURCES and each.name in scored_classes(snapshot):
                devices, allocated = device_totals(snapshot, scored_classes(snapshot)[each.name])
                has_plugin = capacity.amounts > 0
                others = np.where(has_plugin, others, allocated)
                capacity = _as_capacity(np.where(has_plugin, capacity.amounts, devices))
            if nodes is not None:
                others = others.take(nodes)
                capacity = capacity.of(nodes)
            uses.append(ResourceUse(each.name, each.weight or 1, request, others, capacity))
    return uses


def _capacity(nodes: NodeTable, resource: str) -> Capacity:
    return _as_capacity(nodes.allocatable(resource))


def _as_capacity(amounts: Ints) -> Capacity:
    floats = amounts.astype(np.float64)
    is_everywhere = bool((amounts > 0).all())
    divisors = floats if is_everywhere else np.maximum(floats, 1)
    return Capacity(amounts, floats, divisors, is_everywhere, bool((amounts < 2**46).all()))
