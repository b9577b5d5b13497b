"""One scale-up: Cluster Autoscaler's loops, until no node group would help any more pods."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.objects import Node
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.cluster_autoscaler.balancing import are_similar, shared_out
from schedviz.simulation.autoscalers.cluster_autoscaler.causes import (
    causes_in_cluster,
    causes_in_selector,
    causes_in_template,
)
from schedviz.simulation.autoscalers.cluster_autoscaler.estimator import Replicas, estimate
from schedviz.simulation.autoscalers.cluster_autoscaler.expanders import Choice, Option, choose
from schedviz.simulation.autoscalers.cluster_autoscaler.gke import by_pool
from schedviz.simulation.autoscalers.cluster_autoscaler.health import too_many_unready
from schedviz.simulation.autoscalers.cluster_autoscaler.node_group import NodeGroup
from schedviz.simulation.autoscalers.cluster_autoscaler.node_groups import NodeGroups
from schedviz.simulation.autoscalers.cluster_autoscaler.node_templates import (
    NodeTemplate,
    NodeTemplates,
)
from schedviz.simulation.autoscalers.cluster_autoscaler.sandbox import Sandbox, likeness
from schedviz.simulation.autoscalers.cluster_autoscaler.settings import settings_of
from schedviz.simulation.autoscalers.cluster_autoscaler.totals import Totals
from schedviz.simulation.autoscalers.node_launches import launch_of
from schedviz.simulation.autoscalers.records import Cause, Launch, PoolRefusal, Reason
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import counted, listed

_UNKNOWN = Cause(Reason.NO_TYPES, "has no node to copy")
_UNFOUND = Cause(Reason.NO_TYPES, "has nodes that no label picks out")
_UNLISTED = Cause(Reason.FIXED_SIZE, "is not among the node groups that it scales")
_ZONE_CHANCE = (
    "{} spans zones, and its cloud chooses among them; here the one with the fewest nodes."
)


class NewNode(NamedTuple):
    """A node that has been asked for."""

    node: Node
    group: NodeGroup
    template: NodeTemplate
    why: str
    chance: str


class ScaleUp:
    """It plans on a sandbox, where the nodes that it has asked for count as there already."""

    def __init__(self, store: ObjectStore, known: NodeGroups, templates: NodeTemplates) -> None:
        self._store = store
        self._flags = settings_of(store.initial).flags
        self._groups = groups = known.sized
        self._sizes = known.sizes(templates.members)
        self._templates_of = templates.of
        self._members = templates.members
        self._all_templates = {each.name: templates.of(each) for each in groups}
        self._zones = {
            g.name: Counter(node.zone for node in self._members.get(g.name, ())) for g in groups
        }
        self._totals = Totals(self._flags, store.snapshot.nodes.objects)
        self._taken = set(store.node_names)
        self._placed: dict[str, list[str]] = defaultdict(list)  # By node, the pods meant for it.
        self._trials: dict[NodeTemplate, Sandbox] = {}  # Each with that template's node in it.
        self._causes: dict[tuple[NodeTemplate, Hashable], list[Cause]] = {}
        self.sandbox = Sandbox(store)
        self.new_nodes: list[NewNode] = []

    def without_those_that_fit(self, pods: list[PodInfo]) -> list[PodInfo]:
        """Places those that fit a node that is there or coming, the most important first."""
        left = []
        for pod in sorted(pods, key=lambda pod: -pod.priority):
            if self.sandbox.snapshot.node_of.item(pod.row) == UNPLACED:
                node = self.sandbox.find_node(pod)
                if node is None:
                    left.append(pod)
                else:
                    self._place(pod, node)
        return left

    def help(self, pods: list[PodInfo]) -> list[PodInfo]:
        """Asks for nodes, for one group and those like it at a time. Returns the pods that get none."""
        while pods and (options := list(self._options(_as_replicas(pods)))):
            choice = choose(options, self._store)
            nodes = self._take(choice)
            left = self.without_those_that_fit(pods)
            # In a group that spans zones, the next node may come where it is needed.
            is_as_expected = not nodes or choice.option.template.zone in {
                node.zone for node in nodes
            }
            if len(left) == len(pods) and is_as_expected:
                break
            pods = left
        return pods

    def reach_minimums(self) -> None:
        for group in self._groups:
            while self._size(group) < group.min and not self._hindrances(group):
                self._add([group], f"was below its minimum of {group.min}", "")

    def launches(self) -> Iterator[Launch]:
        for node, group, _, why, chance in self.new_nodes:
            launch = launch_of(node, group.name, self.sandbox.snapshot, self._placed[node.name])
            yield replace(launch, choice=why, chance=chance)

    def refusals_of(self, pod: PodInfo, unscaled: list[NodeGroup]) -> tuple[PoolRefusal, ...]:
        """`unscaled` are the pools that it is known to leave alone. Those that would do are named."""
        refusals = {group.name: self._refusal(group, pod) for group in self._groups}
        for group in unscaled:
            if group.name not in self._all_templates:
                self._all_templates[group.name] = self._templates_of(group)
            if any(not self._unfit(each, pod) for each in self._all_templates[group.name]):
                refusals[group.name] = PoolRefusal.of(group.name, [_UNLISTED])
        return by_pool([*self._groups, *unscaled], refusals, pod)

    def _refusal(self, group: NodeGroup, pod: PodInfo) -> PoolRefusal:
        templates = self._templates(group)
        unfit = min((self._unfit(each, pod) for each in templates), key=len, default=[])
        ruled_out = [] if self._all_templates[group.name] else causes_in_selector(group, pod)
        causes = ruled_out or [*unfit, *self._hindrances(group)]
        causes = causes or [Cause(Reason.OTHER, "added nodes that the pod would not go to")]
        is_certain = not all(each.reason == Reason.NO_TYPES for each in causes)
        return replace(PoolRefusal.of(group.name, causes), is_certain=is_certain)

    def _options(self, pods: list[Replicas]) -> Iterator[Option]:
        helped: dict[str, tuple[NodeTemplate, list[Replicas]]] = {}
        able = [group for group in self._groups if not self._hindrances(group)]
        for group in able:
            for template in self._templates(group):
                if fitting := [each for each in pods if not self._unfit(template, each[0])]:
                    helped[group.name] = template, fitting
                    break
        able = [group for group in able if group.name in helped]
        for group in able:
            template, fitting = helped[group.name]
            similar = [
                other
                for other in (able if self._flags.balance_similar_node_groups else ())
                if other is not group
                and are_similar(template, helped[other.name][0], self._flags)
                and not any(self._unfit(helped[other.name][0], each[0]) for each in fitting)
            ]
            room = sum({each.bounded: self._room(each) for each in (group, *similar)}.values())
            most = min(room, self._room_in_cluster(), self._flags.max_nodes_per_scaleup or room)
            found = estimate(self.sandbox, template, fitting, most)
            if found.nodes:
                yield Option(group, template, found, similar)

    def _take(self, choice: Choice) -> list[Node]:
        option = choice.option
        sharing = {each.name: each for each in (option.group, *option.similar)}
        room, _ = self._totals.room_for(option.template.node)
        count = int(min(option.nodes, self._room_in_cluster(), room))
        own = {name: self._zones[name].total() + each.unseen for name, each in sharing.items()}
        sizes = ((name, own[name], own[name] + self._room(each)) for name, each in sharing.items())
        groups = [sharing[name] for name in shared_out(count, sizes)]
        why = choice.why
        if option.similar:
            why = f"shares the new nodes with similar groups, as one of {listed(list(sharing))}"
        nodes = self._add(groups, why, choice.chance)
        index = self.sandbox.snapshot.nodes.index
        for node, pods in zip(nodes, option.estimate.nodes, strict=False):
            for pod in pods:
                if self.sandbox.fits(pod, index[node.name]):
                    self._place(pod, index[node.name])
        return nodes

    def _add(self, groups: list[NodeGroup], why: str, chance: str) -> list[Node]:
        """A node for each, as far as the cluster's totals allow."""
        added = []
        for group in groups:
            template, *others = self._templates(group)
            if self._totals.room_for(template.node)[0] >= 1:
                node = template.new_node(self._taken)
                self._taken.add(node.name)
                self._totals.count(node, 1)
                self._zones[group.name][template.zone] += 1
                self._sizes[group.bounded] += 1
                doubts = (chance, _ZONE_CHANCE.format(group.name) * bool(others))
                added.append(NewNode(node, group, template, why, " ".join(filter(None, doubts))))
        self.new_nodes += added
        self.sandbox.edit(each for new in added for each in new.template.as_expected(new.node))
        self._forget_verdicts()
        return [each.node for each in added]

    def _place(self, pod: PodInfo, node: int) -> None:
        self.sandbox.place(pod, node)
        self._placed[self.sandbox.snapshot.nodes.names[node]].append(pod.key)
        self._forget_verdicts()

    def _forget_verdicts(self) -> None:
        self._trials.clear()
        self._causes.clear()

    def _unfit(self, template: NodeTemplate, pod: PodInfo) -> list[Cause]:
        key = template, likeness(pod)
        if key not in self._causes:
            self._causes[key] = causes_in_template(template, pod) or self._tried(template, pod)
        return self._causes[key]

    def _tried(self, template: NodeTemplate, pod: PodInfo) -> list[Cause]:
        node = template.new_node(self._taken)
        if template not in self._trials:
            self._trials[template] = self.sandbox.fork()
            self._trials[template].edit(template.as_expected(node))
        trial = self._trials[template]
        return causes_in_cluster(trial, trial.snapshot.nodes.index[node.name], pod)

    def _templates(self, group: NodeGroup) -> list[NodeTemplate]:
        """Of the zones that are still there, first where the cloud would put the next node."""
        lost = self._store.lost_zones
        there = (each for each in self._all_templates[group.name] if each.zone not in lost)
        return sorted(there, key=lambda each: self._zones[group.name][each.zone])

    def _size(self, group: NodeGroup) -> int:
        return self._sizes[group.bounded]

    def _room(self, group: NodeGroup) -> int:
        return (group.max or 0) - self._size(group)

    def _room_in_cluster(self) -> int:
        """Also under the limit on the nodes that a run adds."""
        by_flag = (self._flags.max_nodes_total or math.inf) - len(self.sandbox.snapshot.nodes)
        added = len(self._taken) - len(self._store.initial.nodes)
        return int(min(by_flag, MAX_ADDED_NODES - added))

    def _hindrances(self, group: NodeGroup) -> list[Cause]:
        """What keeps a group from growing for any pod."""
        causes = list(self._troubles(group))
        for template in self._templates(group)[:1]:
            room, bound = self._totals.room_for(template.node)
            if bound and room < 1:
                now = bound.words(self._totals.amounts[bound.thing])
                text = f"would take the cluster from {now} past the {bound.words(bound.most)} of {bound.flag}"
                causes.append(Cause(Reason.LIMIT, text, bound.flag))
        most = self._flags.max_nodes_total
        if most and len(self.sandbox.snapshot.nodes) >= most:
            text = (
                f"cannot grow, as the cluster has the {counted(most, 'node')} of --max-nodes-total"
            )
            causes.append(Cause(Reason.LIMIT, text, "--max-nodes-total"))
        elif self._room_in_cluster() < 1:
            causes.append(
                Cause(Reason.OTHER, f"cannot grow, as a run adds at most {MAX_ADDED_NODES:,} nodes")
            )
        size = self._size(group)
        if size >= (group.max or 0):
            text = f"is at its maximum, {size:,} of {counted(group.max or 0, 'node')}"
            causes.append(Cause(Reason.MAXIMUM, text, amount=group.max or 0))
        return causes

    def _troubles(self, group: NodeGroup) -> Iterator[Cause]:
        status = group.status
        if status and status.is_backed_off:
            said = f': "{status.error}"' * bool(status.error)
            yield Cause(Reason.NOT_READY, f"is in backoff after a failed scale-up{said}")
        if unready := too_many_unready(self._members.get(group.name, ()), self._store.initial):
            yield Cause(Reason.NOT_READY, f"is unhealthy, as {unready}")
        elif status and status.is_unhealthy:
            yield Cause(Reason.NOT_READY, "is unhealthy, by its status")
        templates = self._all_templates[group.name]
        if not templates:
            yield _UNFOUND if group.unseen else _UNKNOWN
        elif not self._templates(group):
            zones = listed([each.zone for each in templates])
            yield Cause(Reason.OFFERING, f"is only in {zones}, where all nodes were lost")


def _as_replicas(pods: list[PodInfo]) -> list[Replicas]:
    groups = defaultdict(list)
    for pod in pods:
        owner = pod.object.metadata.controller
        groups[(owner, likeness(pod)) if owner else pod.key].append(pod)
    return list(groups.values())
