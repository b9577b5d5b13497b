"""The pace of a roll, and the batches that follow from it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from schedviz.inputs.scenario import ReplaceNodes
from schedviz.kube.apiserver.validation import check_amount
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node
from schedviz.kube.workloads import scaled_amount
from schedviz.simulation.steps.replace_nodes.presets import Preset


class Pace(NamedTuple):
    """A roll's settings, in nodes."""

    surge: int  # How many new nodes come before an old one goes.
    unavailable: int
    at_once: int  # How many are drained together.


class PlannedBatch(NamedTuple):
    """Old nodes that are drained together."""

    nodes: tuple[str, ...]
    surge: tuple[str, ...] = ()  # The old nodes, of any batch, whose surge nodes come first.


def pace_of(request: ReplaceNodes, preset: Preset, nodes: list[Node]) -> Pace:
    """Percentages are of the chosen nodes, rounded up. Raises FieldError."""
    if request.max_surge is not None and not preset.has_surge_setting:
        cause = "EKS has no maxSurge: the preset EKS adds nodes first, and EKSMinimal adds none"
        raise FieldError("maxSurge", cause)
    surge = _amount(request.max_surge, preset.max_surge, "maxSurge", preset, len(nodes))
    unavailable = _amount(
        request.max_unavailable, preset.max_unavailable, "maxUnavailable", preset, len(nodes)
    )
    if not surge and request.max_unavailable is None:
        unavailable = 1
    if not surge and not unavailable:
        both = "maxSurge and maxUnavailable cannot both be 0"
        alone = "EKS needs a maxUnavailable of 1 or more"
        raise FieldError("maxUnavailable", both if preset.has_surge_setting else alone)
    if preset.uses_buffers and surge:
        unavailable = 0  # It is only for when the cloud has no surge node to give.
    most = preset.most_at_once or surge + unavailable
    surge = min(surge, most)
    unavailable = min(unavailable, most - surge)
    at_once = surge + unavailable
    if preset.surge_per_zone:
        surge = max(preset.surge_per_zone * len(_by_zone(nodes)), unavailable)
    return Pace(surge, unavailable, at_once)


def batches_of(nodes: list[Node], preset: Preset, pace: Pace) -> Iterator[PlannedBatch]:
    """A cloud's order is undefined, so this one is by zone, and then as the nodes are given."""
    zones = _by_zone(nodes)
    if preset.is_zone_by_zone:
        runs = zones
    elif preset.is_a_cloud:
        runs = [list(filter(None, chain.from_iterable(zip_longest(*zones))))]
    else:
        runs = [[node.name for node in nodes]]
    for names in runs:
        for start in range(0, len(names), pace.at_once):
            is_surged = not (preset.uses_buffers and start)
            surge = names[start : start + pace.surge] if is_surged else ()
            yield PlannedBatch(tuple(names[start : start + pace.at_once]), tuple(surge))


def _amount(given: int | str | None, default: int, field: str, preset: Preset, total: int) -> int:
    check_amount(given, field)
    if isinstance(given, str) and not preset.takes_percentages:
        raise FieldError(field, f"{preset.title} takes a number for {field}, not a percentage")
    return scaled_amount(default if given is None else given, max(total, 1), round_up=True)


def _by_zone(nodes: list[Node]) -> list[list[str]]:
    names = defaultdict(list)
    for node in nodes:
        names[node.zone].append(node.name)
    return [names[zone] for zone in sorted(names)]
