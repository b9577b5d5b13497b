"""The NodeResourcesBalancedAllocation plugin."""

import numpy as np
from msgspec.structs import replace

from schedviz.kube.errors import FieldError
from schedviz.kube.meta import StrictModel
from schedviz.kube.quantity import format_amount
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Floats, Ints, Points, constant
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.framework.plugin import MAX_SCORE, PreScorePlugin, ScorePlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.plugins.node_resources.scores import ResourceScorer
from schedviz.scheduler.plugins.node_resources.usage import (
    DEFAULT_RESOURCES,
    REQUEST_FIELDS,
    ResourceUse,
    ResourceWeight,
    asked,
)
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed


class BalancedAllocationArgs(StrictModel, frozen=True):
    """The resources to balance. By default they are cpu and memory."""

    resources: tuple[ResourceWeight, ...] = ()


class NodeResourcesBalancedAllocation(PreScorePlugin, ScorePlugin):
    """Favours nodes whose resources would be about equally full.

    Later releases favour those that the pod brings nearer to that, however far from it they stay.
    """

    Args = BalancedAllocationArgs
    pod_fields = REQUEST_FIELDS
    node_fields = ("status.allocatable",)

    def __init__(self, args: BalancedAllocationArgs) -> None:
        resources = args.resources or DEFAULT_RESOURCES
        self.resources = [each.name for each in resources]
        self._of_result = ResourceScorer(resources, _evenness, assume_missing=False)
        self._of_change = ResourceScorer(resources, _improvement, assume_missing=False)
        listed = set()
        for index, each in enumerate(args.resources):
            if each.weight > 1:
                raise FieldError(f"resources[{index}].weight", "this must be 1")
            if each.name in listed:
                raise FieldError(f"resources[{index}].name", "this resource is listed twice")
            listed.add(each.name)

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        return SUCCESS if cycle.pod.template.derive(self._is_scored) else SKIP

    def score(self, cycle: Cycle, feasible: Ints) -> Ints | Points:
        if not cycle.pod.template.derive(self._is_scored):
            return constant(0, len(feasible))
        scorer = self._of_change if _scores_change(cycle) else self._of_result
        return scorer.score(cycle, feasible)

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        if not _scores_change(cycle):
            return ""
        names = cycle.snapshot.nodes.names
        uses = self._of_change.uses(cycle, np.array([winner, loser]))
        before = _evenness(_without_pod(uses), 2)
        after = _evenness(uses, 2)
        return (
            f"this pod takes the balance of {listed([use.resource for use in uses], 5)} from "
            f"{before[0]} to {after[0]} on {names[winner]}, and from {before[1]} to {after[1]} on "
            f"{names[loser]}, where 100 is even"
        )

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        if not self._is_scored(cycle.pod.template):
            return evidence("the pod requests none of the balanced resources, so all nodes get 0")
        uses = self._of_result.uses(cycle, np.array([node]))
        return _explain_change(uses) if _scores_change(cycle) else _explain_result(uses)

    def _is_scored(self, template: Template) -> bool:
        requests_any = any(map(template.derive(asked).get, self.resources))
        return requests_any or not template.release.has(Rule.BALANCE_SKIPS_BEST_EFFORT_PODS)


def _scores_change(cycle: Cycle) -> bool:
    return cycle.snapshot.release.has(Rule.BALANCE_CHANGE_IS_SCORED)


def _explain_result(uses: list[ResourceUse]) -> Evidence:
    present = [use for use in uses if use.allocatable[0]]
    shares = [f"{_percent(use)} of its {use.resource}" for use in present]
    return evidence(
        f"the node would use {listed(shares, 5) or 'nothing that it has'}; the closer, the better",
        _table("With this pod on the node", uses),
        formula=_evenness_formula(uses),
    )


def _explain_change(uses: list[ResourceUse]) -> Evidence:
    alone = _without_pod(uses)
    before = _evenness(alone, 1)[0]
    after = _evenness(uses, 1)[0]
    change = f"leaves the node's balance at {after}"
    if after != before:
        change = f"takes the node's balance from {before} to {after}"
    steps = (row("Before", _evenness_formula(alone)), row("After", _evenness_formula(uses)))
    return evidence(
        f"the pod {change}, where 100 is even; no change scores 75, and an improvement more",
        _table("Before this pod", alone),
        _table("With this pod on the node", uses),
        table("Balance", "When|From the shares", steps),
        formula=f"50 + (50 + {after} − {before}) ÷ 2 = {_improvement(uses, 1)[0]}",
    )


def _table(title: str, uses: list[ResourceUse]) -> Table:
    rows = []
    for use in uses:
        if use.allocatable[0]:
            amounts = (format_amount(use.resource, a) for a in (use.used[0], use.allocatable[0]))
            rows.append(row(use.resource, *amounts, _percent(use)))
    return table(title, "Resource|In use|Allocatable|Share", rows)


def _percent(use: ResourceUse) -> str:
    return f"{_share(use)[0]:.1%}"


def _evenness_formula(uses: list[ResourceUse]) -> str:
    return f"100 × (1 − {_deviation(uses, 1)[0]:.4f} standard deviation) = {_evenness(uses, 1)[0]}"


def _without_pod(uses: list[ResourceUse]) -> list[ResourceUse]:
    return [replace(use, request=0) for use in uses]


def _improvement(uses: list[ResourceUse], size: int) -> Points:
    """From 50 to 100. Evenness is in that range too, so no step here overflows a byte."""
    points = _evenness(uses, size)
    points += MAX_SCORE // 2
    points -= _evenness(_without_pod(uses), size)
    points //= 2
    points += MAX_SCORE // 2
    return points


def _evenness(uses: list[ResourceUse], size: int) -> Points:
    evenness = _deviation(uses, size)
    np.subtract(1.0, evenness, out=evenness)
    evenness *= MAX_SCORE
    return evenness.astype(np.uint8)


def _share(use: ResourceUse) -> Floats:
    """0 where the node has none of the resource."""
    share = use.filled()
    share /= use.capacity.divisors
    return share


def _deviation(uses: list[ResourceUse], size: int) -> Floats:
    """Over the resources that each node has. In a new array.

    The order of operations decides the last bit.
    """
    if not uses:
        return np.zeros(size)
    shares = [_share(use) for use in uses]
    if len(uses) == 2 and uses[0].capacity.is_everywhere and uses[1].capacity.is_everywhere:
        gap = shares[0]
        gap -= shares[1]
        gap *= 0.5
        return np.abs(gap, out=gap)
    has = [use.allocatable > 0 for use in uses]
    present = np.sum(has, axis=0)
    mean = sum(shares) / np.maximum(present, 1)
    squares = sum(
        (share - mean) * (share - mean) * here for share, here in zip(shares, has, strict=True)
    )
    highest = np.max(shares, axis=0)
    lowest = np.min(np.where(has, shares, 1), axis=0)
    of_two = np.abs((highest - lowest) / 2)
    of_more = np.sqrt(squares / np.maximum(present, 1))
    return np.where(present == 2, of_two, of_more)
