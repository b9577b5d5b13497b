"""Looks for sets of remedies that let a pod through the filters, least invasive first.

This is a quick look at a fork of the snapshot. `trials` has the last word.
"""

import heapq
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from schedviz.analysis.explain.answers import answer
from schedviz.analysis.explain.answers.constraints import Obstacles
from schedviz.analysis.explain.answers.typos import typos
from schedviz.analysis.fixes import nodes, rules, storage
from schedviz.analysis.fixes.moves import make_room
from schedviz.analysis.fixes.priority import raise_priority
from schedviz.analysis.fixes.remedy import Cost, Plan, Remedy, kinds_of
from schedviz.analysis.fixes.requests import lower_request
from schedviz.analysis.fixes.rollouts import stop_surging
from schedviz.analysis.fixes.siblings import sibling_resources
from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.fixes.typos import corrections
from schedviz.kube.devices import ResourceSlice
from schedviz.kube.objects import ZONE_LABEL
from schedviz.kube.selectors import NodeSelector
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.kube.taints import CORDON, Taint
from schedviz.scheduler.arrays import Floats, Ints, everywhere, kinds_of_row, zeros
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.obstacles import Nature, Obstacle
from schedviz.scheduler.plugins.dynamic_resources.extended import may_need_devices
from schedviz.scheduler.plugins.inter_pod_affinity.obstacles import AffinityRule
from schedviz.scheduler.plugins.node_affinity import REASON_CONFLICT
from schedviz.scheduler.plugins.node_affinity.obstacles import LabelRequirement
from schedviz.scheduler.plugins.node_ports import HostPort
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage
from schedviz.scheduler.plugins.pod_topology_spread.obstacles import Skew
from schedviz.scheduler.scheduler import Scheduler
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.new_nodes import is_passing

MOST_LOOKS = 80
_MOST_REMEDIES = 7
_NODES_AIMED_AT, _MODELS = 8, 4  # How many different nodes to aim at, and to add more like.


class _Option(NamedTuple):
    remedy: Remedy
    node: str  # The one that further remedies should aim at, once that is settled.
    still_in_the_way: int = 0


class Search:
    """A best-first search for plans for one pod."""

    def __init__(self, target: FixTarget) -> None:
        self._target = target
        # By their kinds, plans that nothing could complete, each with what was still in the way.
        self.dead_ends: dict[frozenset[str], tuple[Plan, str]] = {}

    def plans(self, is_wanted: Callable[[Plan], bool]) -> Iterator[Plan]:
        order = count()
        queue: list[tuple[float, int, Plan, str]] = [(0, next(order), (), "")]
        looks = 0
        seen: set[frozenset[str]] = set()
        while queue and looks < MOST_LOOKS:
            _, _, plan, node = heapq.heappop(queue)
            if not is_wanted(plan):
                continue
            attempt = self._attempt_after(plan)
            looks += 1
            if attempt.node is not None:
                plan = self._without_needless(plan)
                texts = frozenset(each.text for each in plan)
                if plan and is_wanted(plan) and texts not in seen:
                    seen.add(texts)
                    yield plan
                continue
            offered = self._options(attempt, node, plan) if len(plan) < _MOST_REMEDIES else ()
            options = [o for o in offered if all(o.remedy.text != each.text for each in plan)]
            for option in options:
                longer = (*plan, option.remedy)
                guess = sum(each.cost for each in longer) + Cost.SMALL * option.still_in_the_way
                heapq.heappush(queue, (guess, next(order), longer, option.node))
            if plan and not options and kinds_of(plan) not in self.dead_ends:
                self.dead_ends[kinds_of(plan)] = plan, _what_is_left(attempt, node)

    def _attempt_after(self, plan: Plan) -> Attempt:
        target = self._target
        snapshot = target.state.snapshot.fork()
        spec = target.pod.spec
        for remedy in plan:
            spec = remedy.edit(spec) if remedy.edit else spec
            snapshot.edit(remedy.put, (each for each in remedy.removed if snapshot.pod(each.key)))
        if spec != target.pod.spec:
            snapshot.edit([replace(target.pod, spec=spec)])
        scheduler = Scheduler(snapshot, target.state.initial.profiles)
        scheduler.scores_a_lone_node = False
        return scheduler.consider(snapshot.pods.by_key[target.key], heeds_gates=True)

    def _without_needless(self, plan: Plan) -> Plan:
        """The last remedy was needed, but it may have made an earlier one pointless."""
        for remedy in plan[:-1]:
            rest = tuple(each for each in plan if each is not remedy)
            is_built_on = remedy.put and any(each.step for each in rest)
            if not is_built_on and self._attempt_after(rest).node is not None:
                plan = rest
        return plan

    def _options(self, attempt: Attempt, node: str, plan: Plan) -> Iterator[_Option]:
        cycle = attempt.cycle
        filtering = attempt.filtering
        if cycle.pod.spec.scheduling_gates:
            yield _Option(rules.remove_gates(cycle.pod.spec), node)
            return
        if not node:
            yield from (_Option(each, node) for each in corrections(cycle))
        if attempt.stop or not filtering or not len(cycle.snapshot.nodes):
            return
        if refusal := filtering.before.refusal:
            if refusal[1].reason == REASON_CONFLICT:
                yield _Option(rules.drop_affinity(), node)
            yield from (_Option(each, node) for each in storage.for_unusable_claim(cycle))
            return
        obstacles = Obstacles(attempt)
        table = cycle.snapshot.nodes
        kinds = kinds_of_row((each.nodes for each in obstacles.all), len(table))
        distances = obstacles.distances()
        aimed_at = [table.index[node]] if node else _one_of_each(kinds, distances, _NODES_AIMED_AT)
        for node_index in aimed_at:
            there = obstacles.on(node_index)
            for remedy in self._remedies(attempt, obstacles, there[0], node_index):
                yield _Option(remedy, table.names[node_index], len(there) - 1)
            name = table.names[node_index]
            if self._target.is_rolling and any(each.nature is not Nature.STATIC for each in there):
                for remedy in nodes.replace_first(self._target, name):
                    yield _Option(remedy, name)
                yield from (_Option(each, name) for each in stop_surging(self._target, name))
            is_full = all(isinstance(each.subject, Shortage) for each in there)
            if is_full and self._target.is_in("DaemonSet"):
                yield from (_Option(each, name) for each in raise_priority(self._target, name))
        for each in obstacles.all if not node else ():
            if isinstance(each.subject, Shortage) and not _has_sibling(plan):
                yield from (_Option(remedy, "") for remedy in sibling_resources(each.subject))
        if not plan:
            yield from (_Option(each, "") for each in make_room(self._target, obstacles))
        if not node and not self._target.is_in("DaemonSet"):
            yield from self._new_nodes(attempt, obstacles, kinds)

    def _remedies(
        self, attempt: Attempt, obstacles: Obstacles, obstacle: Obstacle, node_index: int
    ) -> Iterator[Remedy]:
        snapshot = attempt.cycle.snapshot
        spec = attempt.pod.spec
        node = snapshot.nodes.objects[node_index]
        required = spec.affinity.node_affinity.required
        match obstacle.subject:
            case Taint() as taint if taint == CORDON:
                yield from nodes.uncordon(self._target, node)
            case Taint() as taint if not is_passing(taint):
                yield rules.tolerate(taint)
            case LabelRequirement(is_in_selector=True) as wanted:
                yield rules.drop_selector(wanted.requirement)
            case LabelRequirement() | NodeSelector() if required and not self._target.is_in(
                "DaemonSet"
            ):
                yield from rules.widen_affinity(required, node)
            case Shortage() as shortage:
                usable = everywhere(len(snapshot.nodes))
                for each in obstacles.all:
                    usable &= ~each.nodes | (each.nature is not Nature.STATIC)
                yield from lower_request(self._target, shortage, node_index, usable)
            case HostPort() as port if not spec.host_network:
                yield rules.drop_host_port(port)
            case Skew() as skew if spec.topology_spread_constraints:
                yield from rules.relax_spread(skew, node_index)
            case AffinityRule() as affinity_rule if (
                affinity_rule.relation != "existing_anti_affinity"
            ):
                yield rules.relax_affinity(affinity_rule)
            case PersistentVolumeClaim() as claim:
                yield from filter(None, [storage.new_volume(snapshot.catalog, claim, node)])

    def _new_nodes(self, attempt: Attempt, obstacles: Obstacles, kinds: Ints) -> Iterator[_Option]:
        """Like the nodes whose faults a fresh copy would be likeliest to lack."""
        snapshot = attempt.cycle.snapshot
        lasting = zeros(len(snapshot.nodes)).astype(np.float64)
        for each in obstacles.all:
            lasting += each.nodes * _how_lasting(each, snapshot)
        zones = snapshot.nodes.topology(ZONE_LABEL)
        kinds = kinds * len(zones.names) + zones.domain_of
        if may_need_devices(snapshot, attempt.pod.template):
            devices = zeros(len(snapshot.nodes))
            for offer in snapshot.catalog.all(ResourceSlice):
                if offer.spec.node_name in snapshot.nodes.index:
                    devices[snapshot.nodes.index[offer.spec.node_name]] += len(offer.spec.devices)
            lasting += 1 / (1 + devices)
            kinds = kinds * (devices.max() + 1) + devices
        # A step cannot name a node that only an autoscaler made.
        index = snapshot.nodes.index
        launches = self._target.state.provisioning.launches
        grown = [index[each.node] for each in launches if each.node in index]
        lasting[grown] += 99
        mistyped = {each.written for each in typos(attempt.cycle, is_placed=False)}
        for model in (each for each in _one_of_each(kinds, lasting, _MODELS) if each not in grown):
            for remedy in nodes.add_nodes(
                self._target, attempt.cycle, snapshot.nodes.objects[model]
            ):
                if not _spells_a_typo(remedy, mistyped):
                    yield _Option(remedy, remedy.new_node, int(lasting[model]))


def _spells_a_typo(remedy: Remedy, mistyped: set[str]) -> bool:
    """Nobody wants new nodes that are labelled to match a mistake."""
    shape = remedy.step["addNodes"] if remedy.step else {}
    labels = shape.get("labels", {})
    return not mistyped.isdisjoint((*labels, *labels.values(), *shape.get("zones", ())))


def _has_sibling(plan: Plan) -> bool:
    return any(each.kind.startswith(("resource ", "typo ")) for each in plan)


def _what_is_left(attempt: Attempt, node: str) -> str:
    if node and attempt.filtering and not attempt.stop:
        left = Obstacles(attempt).in_words(attempt.cycle.snapshot.nodes.index[node])
        return f"Even then, on {node}, {left}."
    headline = answer(attempt).why.headline
    return f"Even then, {headline[:1].lower()}{headline[1:]}"


def _how_lasting(obstacle: Obstacle, snapshot: Snapshot) -> Floats | float:
    """1 if a new node like this one would have the obstacle too, and less the less likely that is."""
    match obstacle.subject:
        case Shortage() as shortage:
            sizes = snapshot.nodes.allocatable(shortage.resource)
            return (sizes < shortage.need) * (0.9 - 0.4 * sizes / shortage.need)
        case Taint() as taint:
            return 0.01 if is_passing(taint) else 1
        case None:
            return 0.1
    return 1 if obstacle.nature is Nature.STATIC else 0.1


def _one_of_each(kinds: Ints, badness: Floats, most: int) -> list[int]:
    """The best node of each kind, best first."""
    order = np.argsort(badness, kind="stable")
    firsts = np.sort(np.unique(kinds[order], return_index=True)[1])
    best: list[int] = order[firsts[:most]].tolist()
    return best
