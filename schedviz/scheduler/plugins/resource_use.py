"""How much of a node's resources pods hold, shared by the two resource plugins."""

from functools import lru_cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from schedviz.kube.meta import StrictModel
from schedviz.kube.requests import (
    STANDARD_RESOURCES,
    Amounts,
    assumed_incoming,
    assumed_placed,
    requests_of,
)
from schedviz.scheduler.arrays import ALL, Floats, Ints, Rows
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.measures import Held
from schedviz.scheduler.nodes import NodeTable
from schedviz.scheduler.pods import Template


class ResourceWeight(StrictModel, frozen=True):
    name: str
    weight: Annotated[int, Meta(ge=0, le=100)] = 0  # 0 means 1.


DEFAULT_RESOURCES = (ResourceWeight("cpu"), ResourceWeight("memory"))
REQUEST_FIELDS = ("spec.containers", "spec.initContainers", "spec.resources", "spec.overhead")


def asked(template: Template) -> Amounts:
    return requests_of(template.spec)


def asked_or_assumed(template: Template) -> Amounts:
    return template.derive(asked) if _states_all(template) else assumed_incoming(template.spec)


def holdings_of(template: Template) -> Amounts:
    if _is_resized(template):
        return requests_of(template.spec, template.resize) | {"pods": 1}
    return template.derive(asked) | {"pods": 1}


def _held_or_assumed(template: Template) -> Amounts:
    if _states_all(template) and not _is_resized(template):
        return template.derive(asked)
    return assumed_placed(template.spec, template.resize)


def _states_all(template: Template) -> bool:
    """Whether scoring has nothing to assume, and no pod-level request to treat in its own way."""
    spec = template.spec
    stated = (each.resources.requests for each in (*spec.init_containers, *spec.containers))
    return not spec.resources and all("cpu" in each and "memory" in each for each in stated)


def _is_resized(template: Template) -> bool:
    return bool(template.resize.container_statuses or template.resize.init_container_statuses)


@lru_cache(maxsize=256)
def held(resource: str, assume_missing: bool = False) -> Held:
    assumed = assume_missing and resource in ("cpu", "memory")
    return Held(_held_or_assumed if assumed else holdings_of, resource)


class Use(Struct, frozen=True, gc=False):
    """One resource on each of some nodes, once the pod is there."""

    resource: str
    weight: int
    request: int
    used: Ints
    allocatable: Ints
    divisors: Floats  # The same, but never 0.
    is_everywhere: bool  # No node of the cluster lacks the resource.
    is_small: bool  # A hundred times any node's amount is exact as a float.


def uses_with_pod(
    cycle: Cycle,
    resources: tuple[ResourceWeight, ...],
    nodes: Rows,
    assume_missing: bool,
    replicas: Ints | None = None,
) -> list[Use]:
    """`replicas` supposes that each node first takes so many more pods like this one.

    A resource such as a GPU is scored only for pods that ask for it.
    """
    snapshot, uses = cycle.snapshot, []
    requests = cycle.pod.template.derive(asked_or_assumed if assume_missing else asked)
    for each in resources:
        request = requests.get(each.name, 0)
        if request or each.name in STANDARD_RESOURCES:
            others = snapshot.total(measure := held(each.name, assume_missing))
            if replicas is not None:
                others = others + replicas * measure.of_one(snapshot.pods, cycle.pod)
            sizes, divisors, is_everywhere, is_small = snapshot.nodes.derive_lasting(
                _capacity, each.name
            )
            if nodes is not ALL:
                others, sizes, divisors = others[nodes], sizes[nodes], divisors[nodes]
            used = (others * 0 if cycle.nodes_look_empty else others) + request
            uses.append(
                Use(
                    each.name,
                    each.weight or 1,
                    request,
                    used,
                    sizes,
                    divisors,
                    is_everywhere,
                    is_small,
                )
            )
    return uses


def _capacity(nodes: NodeTable, resource: str) -> tuple[Ints, Floats, bool, bool]:
    """The last four fields of a Use."""
    amounts = nodes.allocatable(resource)
    divisors = np.maximum(amounts, 1).astype(np.float64)
    return amounts, divisors, bool((amounts > 0).all()), bool((amounts < 2**46).all())
