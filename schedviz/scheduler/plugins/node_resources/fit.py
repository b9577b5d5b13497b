"""The NodeResourcesFit plugin."""

from collections.abc import Iterator

import numpy as np

from schedviz import allowance
from schedviz.kube.devices import DeviceClass
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import ResourceList, StrictModel
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import MAX_AMOUNT, amount_of, format_alike
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.requests import STANDARD_RESOURCES, Amounts, held_by, is_extended
from schedviz.scheduler.arrays import Floats, Ints, Mask, Points, is_anywhere, lowest
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin, ScorePlugin
from schedviz.scheduler.framework.status import SUCCESS, Status, unresolvable
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.dynamic_resources.extended import backed_requests, left_to_devices
from schedviz.scheduler.plugins.helpers.hints import node_retainted, writes_of
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.node_resources.headroom import Headroom
from schedviz.scheduler.plugins.node_resources.holds import Hold, holds_on
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage
from schedviz.scheduler.plugins.node_resources.scores import ResourceScorer
from schedviz.scheduler.plugins.node_resources.strategies import ScoringStrategy, build_strategy
from schedviz.scheduler.plugins.node_resources.usage import (
    DEFAULT_RESOURCES,
    REQUEST_FIELDS,
    ResourceUse,
    asked,
    held,
)
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed

REASON_PODS = "Too many pods"
REASON_SIDECARS = (
    "Pod has a restartable init container and the SidecarContainers feature is disabled"
)

_NEEDS = StateKey[Amounts]("PreFilterNodeResourcesFit")


class NodeResourcesFitArgs(StrictModel, frozen=True):
    """The resources that the filter ignores, and the scoring strategy."""

    ignored_resources: tuple[str, ...] = ()
    ignored_resource_groups: tuple[str, ...] = ()
    scoring_strategy: ScoringStrategy = ScoringStrategy("LeastAllocated")


class NodeResourcesFit(PreFilterPlugin, FilterPlugin, ScorePlugin):
    """Requires a node to have room for the pod's requests, and scores it on how full it would be."""

    Args = NodeResourcesFitArgs
    idle_at = ("preScore",)
    is_node_local = True
    pod_fields = REQUEST_FIELDS
    node_fields = ("status.allocatable",)
    listens_to = (*writes_of(Node, DeviceClass), "Pod/Update")

    def __init__(self, args: NodeResourcesFitArgs) -> None:
        for index, group in enumerate(args.ignored_resource_groups):
            if "/" in group:
                raise FieldError(
                    f"ignoredResourceGroups[{index}]", "a group is the part before the /"
                )
        self._args = args
        self._strategy = build_strategy(args.scoring_strategy)
        self._scored = args.scoring_strategy.resources or DEFAULT_RESOURCES
        self._scorer = ResourceScorer(self._scored, self._strategy.score, assume_missing=True)

    def check_args(self, release: Release) -> None:
        strategy = self._args.scoring_strategy
        has_shape = bool(strategy.requested_to_capacity_ratio.shape)
        is_stray = has_shape and strategy.type != "RequestedToCapacityRatio"
        if is_stray and release.has(Rule.STRAY_RATIO_SHAPE_IS_REFUSED):
            cause = f"kube-scheduler {release} does not start with this beside type {strategy.type}"
            raise FieldError("scoringStrategy.requestedToCapacityRatio", f"{cause}; remove it")

    def pre_filter(self, cycle: Cycle) -> Status:
        if cycle.pod.template.derive(_has_forbidden_sidecar):
            explanation = "it has a sidecar, and the feature gate SidecarContainers is off"
            return unresolvable(REASON_SIDECARS, explanation)
        cycle.write(_NEEDS, cycle.pod.template.derive(self._needs))
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        for resource, need in _needs_to_check(cycle, hypothesis).items():
            allowance.check()
            short = _free(cycle, hypothesis, resource) < need
            if resource == "pods":
                yield Rejection(short, REASON_PODS, "no free pod slot")
            elif is_anywhere(short):
                reason = f"Insufficient {resource}"
                nodes = cycle.snapshot.nodes
                if nodes.derive_lasting(_smallest, resource) >= need:
                    yield Rejection(short, reason, f"too little free {resource}")
                    continue
                too_small = short & (nodes.allocatable(resource) < need)
                yield Rejection(short & ~too_small, reason, f"too little free {resource}")
                is_final = cycle.snapshot.release.has(Rule.OVERSIZE_REQUESTS_ARE_UNRESOLVABLE)
                cause = f"too little {resource} even when empty"
                yield Rejection(too_small, reason, cause, unresolvable=is_final)

    def score(self, cycle: Cycle, feasible: Ints) -> Points:
        return self._scorer.score(cycle, feasible)

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return moves.departures

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True
        needs = cycle.pod.template.derive(self._needs)
        backed = backed_requests(cycle.snapshot, cycle.pod.template)
        if device_class := event.written(DeviceClass):
            old = event.old if isinstance(event.old, DeviceClass) else None
            is_renamed = (
                not old
                or old.spec.extended_resource_name != device_class.spec.extended_resource_name
            )
            is_heeded = cycle.snapshot.release.has(Rule.EXTENDED_CLAIMS_ARE_MINIMAL)
            return (
                is_heeded
                and is_renamed
                and any(c.name == device_class.name for c in backed.values())
            )
        if node := event.written(Node):
            sizes = [(need, _size(node, r), _size(event.old, r)) for r, need in needs.items()]
            # A resource that is left to devices counts as having grown to fit.
            sizes = [
                (need, need, 0) if resource in backed and not now else (need, now, before)
                for resource, (need, now, before) in zip(needs, sizes, strict=True)
            ]
            is_large_enough = all(need <= now for need, now, _ in sizes)
            return is_large_enough and any(now > before for _, now, before in sizes)
        update = event.updated(Pod)
        if not update or not update[1].spec.node_name:
            return False
        before, now = (held_by(pod, cycle.snapshot.release) for pod in update)
        return any(now.get(resource, 0) < before.get(resource, 0) for resource in needs)

    def shortfall(self, cycle: Cycle, hypothesis: Hypothesis) -> Floats:
        worst = np.zeros(len(cycle.snapshot.nodes))
        for resource, need in _needs_to_check(cycle, hypothesis).items():
            free = _free(cycle, hypothesis, resource)
            if lowest(free) < need:
                share = free / need
                np.maximum(worst, np.subtract(1.0, share, out=share), out=worst)
        return np.minimum(worst, 1, out=worst)

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        scored = {each.name for each in self._scored}
        for resource, need in _needs_to_check(cycle, hypothesis).items():
            free = _free(cycle, hypothesis, resource)
            if lowest(free) < need:
                yield Shortage(
                    cycle, hypothesis, resource, need, free, resource in scored
                ).obstacle()

    def summarize_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> str:
        too_small: list[str] = []
        short: list[str] = []
        for resource, need in _needs_to_check(cycle, hypothesis).items():
            total = cycle.snapshot.nodes.allocatable(resource).item(node)
            free = total - cycle.snapshot.total(held(resource), hypothesis).item(node)
            if free < need and not _is_left_to_devices(cycle, resource, node):
                said = too_small if total < need else short
                said.append(_shortage(resource, need, free, total))
        return "; ".join(too_small + short) or "there is room for all that the pod requests"

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        rows = []
        holders = []
        holds: list[Hold] = []
        for resource, need in cycle.read(_NEEDS).items():
            if _is_left_to_devices(cycle, resource, node):
                rows.append(row(resource, need, "left to DynamicResources", "from devices"))
                continue
            free = int(_free(cycle, hypothesis, resource)[node])
            total = int(cycle.snapshot.nodes.allocatable(resource)[node])
            amounts = format_alike(resource, need, max(free, 0), total)
            rows.append(row(resource, *amounts, ok=free >= need))
            if free < need:
                holders.append(_holders(cycle, hypothesis, node, resource))
            if free < need <= total and resource != "pods":
                holds += holds_on(cycle, hypothesis, resource, node)[:1]
        summary = self.summarize_filter(cycle, hypothesis, node)
        return evidence(
            "; ".join((summary, *(each.text for each in holds))),
            table("Room on the node", "Resource|Needs|Free|Allocatable", rows),
            *holders,
            _request_parts(cycle),
        )

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        rows = []
        for use in self._scorer.uses(cycle, np.array([node])):
            amounts = format_alike(use.resource, use.request, use.used[0], use.allocatable[0])
            score = self._score_of(use)
            rows.append(row(use.resource, *amounts, "left out" if score is None else score))
        brief = self.summarize_score(cycle, feasible, node)
        return evidence(
            brief.summary,
            table("With this pod on the node", "Resource|This pod|In use|Allocatable|Score", rows),
            formula=brief.formula,
        )

    def summarize_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        uses = self._scorer.uses(cycle, np.array([node]))
        terms = []
        weights = 0
        for use in uses:
            score = self._score_of(use)
            if score is not None:
                terms.append(f"{score} × {use.weight}")
                weights += use.weight
        summary = f"with {self._args.scoring_strategy.type}, {self._strategy.rule}"
        if cycle.nodes_look_empty:
            summary += (
                ". An extender returned whole nodes, which kube-scheduler then scores as empty"
            )
        elif any(
            use.used[0] != _really_used(cycle, node, use.resource)
            for use in uses
            if use.resource in STANDARD_RESOURCES
        ):
            summary += ". A container with no request counts here as 100m cpu and 200Mi memory"
        result = self._strategy.score(uses, 1)[0]
        formula = f"({' + '.join(terms)}) ÷ {weights} = {result}" if terms else ""
        return evidence(summary, formula=formula)

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        names = cycle.snapshot.nodes.names
        uses = self._scorer.uses(cycle, np.array([winner, loser]))
        for use in uses:
            if use.allocatable[0] and not use.allocatable[1]:
                return f"{names[loser]} has no {use.resource}, which is scored"
        shares = {use.resource: use.used / use.allocatable for use in uses if use.allocatable.all()}
        if not shares:
            return ""
        first = listed([f"{each[0]:.0%} of its {name}" for name, each in shares.items()], 4)
        second = listed([f"{each[1]:.0%}" for each in shares.values()], 4)
        return (
            f"{self._args.scoring_strategy.type} favours {self._strategy.favours}, and with this "
            f"pod {names[winner]} would use {first}, against {second} on {names[loser]}"
        )

    def _score_of(self, use: ResourceUse) -> int | None:
        """For one node. None if the resource is left out of its average."""
        scores = self._strategy.per_resource(use)
        return int(scores[0]) if self._strategy.counts(use, scores) else None

    def _needs(self, template: Template) -> Amounts:
        requests = template.derive(asked)
        ordered = dict.fromkeys(STANDARD_RESOURCES, 0) | requests
        return {"pods": 1} | {
            r: need for r, need in ordered.items() if need and not self._ignores(r)
        }

    def _ignores(self, resource: str) -> bool:
        return is_extended(resource) and (
            resource in self._args.ignored_resources
            or resource.partition("/")[0] in self._args.ignored_resource_groups
        )


def _has_forbidden_sidecar(template: Template) -> bool:
    has_sidecar = any(each.is_sidecar for each in template.spec.init_containers)
    return has_sidecar and not template.release.has(Rule.SIDECAR_CONTAINERS)


def _needs_to_check(cycle: Cycle, hypothesis: Hypothesis) -> Amounts:
    """The pod's needs, less those that every node surely meets."""
    needs = cycle.read(_NEEDS)
    return needs if hypothesis.adds_pods else cycle.snapshot.index(Headroom).lacking(needs)


def _free(cycle: Cycle, hypothesis: Hypothesis, resource: str) -> Ints:
    snapshot = cycle.snapshot
    free = snapshot.nodes.allocatable(resource) - snapshot.total(held(resource), hypothesis)
    unchecked = left_to_devices(snapshot, cycle.pod.template, resource)
    return free if unchecked is None else np.where(unchecked, MAX_AMOUNT, free)


def _is_left_to_devices(cycle: Cycle, resource: str, node: int) -> bool:
    unchecked = left_to_devices(cycle.snapshot, cycle.pod.template, resource)
    return unchecked is not None and bool(unchecked[node])


def _smallest(nodes: NodeTable, resource: str) -> int:
    return lowest(nodes.allocatable(resource))


def _size(node: object, resource: str) -> int:
    stated = node.allocatable.get(resource) if isinstance(node, Node) else None
    return amount_of(resource, stated.milli) if stated else 0


def _really_used(cycle: Cycle, node: int, resource: str) -> int:
    request = cycle.pod.template.derive(asked).get(resource, 0)
    return int(cycle.snapshot.total(held(resource))[node]) + request


def _shortage(resource: str, need: int, free: int, total: int) -> str:
    if resource == "pods":
        return f"all {total} pod slots are taken" if total else "the node states no pod capacity"
    needs, left, size, lacking = format_alike(resource, need, max(free, 0), total, need - free)
    has = f"{left} free of {size} ({lacking} short)"
    if total < need:
        has = f"only {size} in all" if total else "none"
    return f"the pod needs {needs} {resource}, and the node has {has}"


def _holders(cycle: Cycle, hypothesis: Hypothesis, node: int, resource: str) -> Table:
    found = sorted(
        occupants(cycle, held(resource), node, hypothesis), key=lambda each: -each.amount
    )
    amounts = format_alike(resource, *(each.amount for each in found))
    rows = (row(each.pod, amount) for each, amount in zip(found, amounts, strict=True))
    what = "pod slots" if resource == "pods" else resource
    return table(f"Who holds the node's {what}", "Pod|Holds", rows, len(found))


def _request_parts(cycle: Cycle) -> Table:
    spec = cycle.pod.spec
    parts: list[tuple[str, ResourceList]] = [
        (f"{'sidecar' if c.is_sidecar else 'init container'} {c.name}", c.resources.requests)
        for c in spec.init_containers
    ]
    parts += [(f"container {c.name}", c.resources.requests) for c in spec.containers]
    if spec.resources and spec.resources.requests:
        parts.append(("the pod as a whole, in place of its containers", spec.resources.requests))
    if spec.overhead:
        parts.append(("runtime overhead", spec.overhead))
    rows = (
        row(part, ", ".join(f"{amount} {name}" for name, amount in requests.items()) or "nothing")
        for part, requests in parts
    )
    return table("Where the request comes from", "Part|Requests", rows)
