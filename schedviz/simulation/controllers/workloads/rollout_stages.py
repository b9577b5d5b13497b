"""The sizes that an Argo Rollout's new and stable ReplicaSets pass through."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from schedviz.kube.argo import Canary, CanaryScale, Rollout
from schedviz.kube.workloads import scaled_amount

_PERCENTAGE = re.compile(r"[0-9]{1,9}%")
_FULL_WEIGHT = 100


class Stage(NamedTuple):
    """The sizes that a step ends with."""

    new: int
    stable: int


def stages_of(rollout: Rollout) -> list[Stage]:
    """One for each canary step, and then the promotion."""
    total = rollout.replicas or 0
    strategy = rollout.spec.strategy
    if rules := strategy.blue_green:
        preview = total if rules.preview_replica_count is None else rules.preview_replica_count
        steps = [Stage(preview if total else 0, total), Stage(total, total)]
    elif strategy.canary.traffic_routing:
        steps = list(_routed(strategy.canary, total))
    else:
        may_surge = pace_of(rollout)[0] > 0
        steps = [_by_count(total, each, may_surge) for each in _weights(strategy.canary)]
    return [*steps, Stage(total, 0)]


def is_paced(rollout: Rollout) -> bool:
    """Whether maxSurge and maxUnavailable bound its rollout."""
    strategy = rollout.spec.strategy
    return not strategy.blue_green and not strategy.canary.traffic_routing


def pace_of(rollout: Rollout) -> tuple[int, int]:
    """maxSurge and maxUnavailable, in pods."""
    total = rollout.replicas or 0
    strategy = rollout.spec.strategy
    if strategy.blue_green:
        return 0, min(total, _pods(strategy.blue_green.max_unavailable, total, round_up=False))
    surge = _pods(strategy.canary.max_surge, total, round_up=True)
    unavailable = _pods(strategy.canary.max_unavailable, total, round_up=False)
    return surge, min(total, unavailable if surge or unavailable else 1)


def _pods(amount: int | str | None, total: int, round_up: bool) -> int:
    """The API server stores any text here, as the kind is a custom one."""
    if amount is None or (isinstance(amount, str) and not _PERCENTAGE.fullmatch(amount)):
        amount = "25%"
    return scaled_amount(amount, total, round_up)


def _weights(canary: Canary) -> Iterator[int]:
    """The weight in force at each step."""
    weight = 0
    for step in canary.steps:
        weight = weight if step.set_weight is None else step.set_weight
        yield weight


def _by_count(total: int, weight: int, may_surge: bool) -> Stage:
    """With no traffic routing, the split of pods that comes nearest to the weight.

    It may have one pod extra, and where it can it leaves neither revision with none.
    """
    share = Fraction(min(weight, _FULL_WEIGHT), _FULL_WEIGHT)
    if not total or share in (0, 1):
        return Stage(int(total * share), int(total * (1 - share)))
    if total == 1 and not may_surge:
        return Stage(1, 0) if 2 * share >= 1 else Stage(0, 1)
    splits = []
    for size in (total, total + 1) if may_surge else (total,):
        is_halfway = (size * share).denominator == 2
        for new in (ceil(total * share), *[floor(total * share)] * (not is_halfway)):
            if 0 < new < size:
                splits.append(Stage(new, size - new))
    return min(splits, key=lambda s: abs(Fraction(s.new, sum(s)) - share), default=Stage(0, total))


def _routed(canary: Canary, total: int) -> Iterator[Stage]:
    assert canary.traffic_routing
    full = canary.traffic_routing.max_traffic_weight or _FULL_WEIGHT

    def pods_for(weight: int) -> int:
        count = ceil(Fraction(total * min(max(weight, 0), full), full))
        return count and max(count, min(canary.min_pods_per_replica_set, total))

    scale = CanaryScale()
    for step, traffic in zip(canary.steps, _weights(canary), strict=True):
        scale = step.set_canary_scale or scale
        weight = traffic if scale.weight is None else scale.weight
        new = pods_for(weight) if scale.replicas is None else scale.replicas
        shrinks = canary.dynamic_stable_scale and scale.replicas is None
        yield Stage(new, pods_for(full - min(weight, traffic)) if shrinks else total)
