"""How much of a node's resources pods hold, shared by the two resource plugins."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from schedviz.kube.meta import StrictModel
from schedviz.kube.requests import (
    STANDARD_RESOURCES,
    Amounts,
    assumed_incoming,
    assumed_placed,
    requests_of,
)
from schedviz.scheduler.arrays import Ints
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.measures import Held
from schedviz.scheduler.pods import Template


class ResourceWeight(StrictModel, frozen=True):
    name: str
    weight: Annotated[int, Meta(ge=0, le=100)] = 0  # 0 means 1.


DEFAULT_RESOURCES = (ResourceWeight("cpu"), ResourceWeight("memory"))
REQUEST_FIELDS = ("spec.containers", "spec.initContainers", "spec.resources", "spec.overhead")


def asked(template: Template) -> Amounts:
    return requests_of(template.spec)


def asked_or_assumed(template: Template) -> Amounts:
    return assumed_incoming(template.spec)


def _held(template: Template) -> Amounts:
    return requests_of(template.spec, template.resize) | {"pods": 1}


def _held_or_assumed(template: Template) -> Amounts:
    return assumed_placed(template.spec, template.resize)


@lru_cache(maxsize=256)
def held(resource: str, assume_missing: bool = False) -> Held:
    assumed = assume_missing and resource in ("cpu", "memory")
    return Held(_held_or_assumed if assumed else _held, resource)


class Use(NamedTuple):
    """One resource on each of some nodes, once the pod is there."""

    resource: str
    weight: int
    request: int
    used: Ints
    allocatable: Ints


def uses_with_pod(
    cycle: Cycle, resources: tuple[ResourceWeight, ...], nodes: Ints, assume_missing: bool
) -> list[Use]:
    """A resource such as a GPU is scored only for pods that ask for it."""
    snapshot, uses = cycle.snapshot, []
    requests = cycle.pod.template.derive(asked_or_assumed if assume_missing else asked)
    for each in resources:
        request = requests.get(each.name, 0)
        if request or each.name in STANDARD_RESOURCES:
            others = snapshot.total(held(each.name, assume_missing))[nodes]
            used = (others * 0 if cycle.nodes_look_empty else others) + request
            allocatable = snapshot.nodes.allocatable(each.name)[nodes]
            uses.append(Use(each.name, each.weight or 1, request, used, allocatable))
    return uses
