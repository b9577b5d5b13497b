"""Node pools that grow, up to their maximum, for pods that would otherwise stay pending."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from schedviz.inputs.scenario import NodeChoice, NodePool, PoolSizes
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.daemons import is_daemon
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.objects import Node
from schedviz.scheduler.arrays import Mask, indices, nowhere
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError
from schedviz.scheduler.plugins.node_resources.usage import asked
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.autoscalers.node_autoscaler import NodeAutoscaler
from schedviz.simulation.autoscalers.node_launches import launch_of
from schedviz.simulation.autoscalers.provisioning import Provisioning
from schedviz.simulation.autoscalers.records import (
    Batch,
    Cause,
    Launcher,
    PoolRefusal,
    Reason,
    Refusal,
)
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.new_nodes import pool_name
from schedviz.simulation.store.feed import WatchEvent
from schedviz.simulation.store.node_choice import chosen
from schedviz.simulation.store.node_supply import NodeSupply
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import counted

_NEEDS_ITS_RULES = "this is for Cluster Autoscaler; add clusterAutoscaler: {} to the Scenario"


class PoolAutoscaler(NodeAutoscaler):
    """Grows a Scenario's `nodePools`, trying them in order, by a trial packing of the pending pods."""

    def __init__(
        self, store: ObjectStore, workloads: Workloads, provisioning: Provisioning
    ) -> None:
        super().__init__(store, workloads, provisioning)
        self._groups: list[_NodeGroup] = []
        self._has_new_pool = False
        self._grew_for: set[int] = set()  # The rows that were pending when it last added nodes.

    def add_pool(self, pool: NodePool) -> None:
        """Adds the nodes that the pool starts with. Raises FieldError."""
        group = _NodeGroup(self._store, pool)
        if group.max:
            self._groups.append(group)
            self._has_new_pool = True

    def replace_pools(self, pool: NodePool) -> None:
        self._groups = []
        self._grew_for = set()
        self.add_pool(pool)

    def resize(self, sizes: PoolSizes) -> None:
        """Raises FieldError."""
        named = [group for group in self._groups if group.name == sizes.name]
        if not named:
            hint = did_you_mean(sizes.name, [group.name for group in self._groups])
            raise FieldError("name", f"no pool that grows is named {quoted(sizes.name)}{hint}")
        if sizes.min is not None or sizes.max is None:
            raise FieldError("min", _NEEDS_ITS_RULES)
        for group in named:
            group.max = sizes.max
        self._has_new_pool = True
        self._grew_for = set()

    def take_over(self, old: str, new: str) -> None:
        """A node that replaces another is in the same pools."""
        for group in self._groups:
            if old in group.members:
                group.members.add(new)

    def reconcile(self, events: list[WatchEvent]) -> bool:
        if not self._groups or not (events or self._has_new_pool):
            return False
        self._has_new_pool = False
        pods = [pod for pod in self._store.snapshot.pending() if not pod.spec.scheduling_gates]
        rows = {pod.row for pod in pods}
        # If the last nodes placed none of them, something other than a filter holds them back.
        if not pods or rows == self._grew_for:
            return False
        packing = _Packing(self._store, self._workloads, self._groups)
        for pod in sorted(pods, key=_largest_first):
            packing.place(pod)
        self._provisioning.record(packing.batch(self._store.step))
        for group, nodes in packing.new_nodes.items():
            group.grow_by(nodes)
        has_grown = any(packing.new_nodes.values())
        self._grew_for = rows if has_grown else set()
        return has_grown

    @property
    def added(self) -> list[str]:
        return [name for group in self._groups for name in group.added]

    @property
    def outcome(self) -> list[dict[str, Any]]:
        return [
            {"name": each.name, "added": len(each.added), "max": each.max, "full": each.room <= 0}
            for each in self._groups
        ]


class _NodeGroup(Forkable):
    """The nodes of one pool. Constructing it adds those that it starts with, and raises FieldError."""

    def __init__(self, store: ObjectStore, pool: NodePool) -> None:
        if pool.max is None and not pool.count:
            raise FieldError("", "a pool needs a count of nodes to start with, or a max to grow to")
        stated = {"min": pool.min, "capacity": pool.capacity, "instanceType": pool.instance_type}
        for field in filter(stated.get, stated):
            raise FieldError(field, _NEEDS_ITS_RULES)
        members = chosen(store, NodeChoice(selector=pool.selector)) if pool.selector else []
        if members:
            labelled = (node.zone for node in members)
            zones = tuple(dict.fromkeys(filter(None, labelled)))
            pool = replace(pool, like=pool.like or members[0].name, zones=pool.zones or zones)
        self._store = store
        self.name = pool_name(pool)
        self.max = pool.max or 0
        self.supply = NodeSupply(store, pool)
        first = list(islice(self.supply.nodes(), pool.count))
        self.supply.add(first)
        self.members = {node.name for node in (*members, *first)}  # Those that are gone too.
        self.added: list[str] = []

    @property
    def room(self) -> int:
        index = self._store.snapshot.nodes.index
        return self.max - sum(name in index for name in self.members - self._store.surplus_nodes)

    def grow_by(self, nodes: list[Node]) -> None:
        self.supply.add(nodes)
        self.added += [node.name for node in nodes]
        self.members.update(node.name for node in nodes)

    def refusal(self, is_full: bool) -> PoolRefusal:
        if is_full:
            text = f"is at its maximum of {counted(self.max, 'node')}"
            return PoolRefusal.of(self.name, [Cause(Reason.MAXIMUM, text, amount=self.max)])
        return PoolRefusal.of(self.name, [Cause(Reason.OTHER, "has no node that would do")])

    def candidates(self, nodes: list[Node], taken: set[str]) -> Iterator[Node]:
        """One for each zone that is still there, starting with the zone that has had the fewest."""
        zones = Counter(node.zone for node in nodes)
        for zone in sorted(self.supply.shape.zones, key=zones.__getitem__) or [""]:
            node = next(self.supply.nodes(zone, taken))
            if node.zone not in self._store.lost_zones:
                yield node


class _Packing:
    """First fit, on a fork of the snapshot."""

    def __init__(self, store: ObjectStore, workloads: Workloads, groups: list[_NodeGroup]) -> None:
        self._profiles = store.initial.profiles
        self._workloads = workloads
        self._snapshot = store.snapshot.fork()
        self._room = {group: group.room for group in groups}
        self._taken = set(store.node_names)
        self._hopeless: dict[object, list[str]] = {}  # The keys of pods that are alike.
        self._placed: dict[str, list[str]] = defaultdict(list)  # By node.
        self.new_nodes: dict[_NodeGroup, list[Node]] = {group: [] for group in groups}

    def place(self, pod: PodInfo) -> None:
        alike = (pod.template, *pod.labels.items())
        if alike in self._hopeless:
            self._hopeless[alike].append(pod.key)
            return
        # A new node can also let a pod onto an old one, as when it evens out a spread.
        fitting = indices(self._feasible(pod, self._snapshot))
        if len(fitting):
            self._snapshot.move("place", pod, int(fitting[0]))
            self._placed[self._snapshot.nodes.names[fitting[0]]].append(pod.key)
        elif not any(self._opens_a_node(each, pod) for each in self._room if self._room[each] > 0):
            self._hopeless[alike] = [pod.key]

    def batch(self, step: int) -> Batch:
        launched = (
            launch_of(node, group.name, self._snapshot, self._placed[node.name])
            for group, nodes in self.new_nodes.items()
            for node in nodes
        )
        pools = tuple(group.refusal(is_full=room <= 0) for group, room in self._room.items())
        by_key = self._snapshot.pods.by_key
        # A DaemonSet's pod waits for its own node, so no pool is to blame.
        hopeless = (
            each for each in self._hopeless.values() if not is_daemon(by_key[each[0]].object)
        )
        refusals = tuple(Refusal(tuple(pods), pools) for pods in hopeless)
        unplaced = tuple(key for each in refusals for key in each.pods)
        return Batch(step, Launcher.NODE_POOLS, tuple(launched), unplaced, refusals)

    def _opens_a_node(self, group: _NodeGroup, pod: PodInfo) -> bool:
        for node in group.candidates(self.new_nodes[group], self._taken):
            grown = self._snapshot.fork()
            daemons = self._workloads.daemon_pods_for(node, group.supply.shape.like)
            grown.edit([*group.supply.companions.with_node(node), *daemons])
            place = grown.nodes.index[node.name]
            if self._feasible(pod, grown)[place]:
                grown.move("place", pod, place)
                self._snapshot = grown
                self._room[group] -= 1
                self._taken.add(node.name)
                self._placed[node.name].append(pod.key)
                self.new_nodes[group].append(node)
                return True
        return False

    def _feasible(self, pod: PodInfo, snapshot: Snapshot) -> Mask:
        try:
            return Filtering(self._profiles[pod.object.scheduler], Cycle(pod, snapshot)).feasible
        except PluginError:
            return nowhere(len(snapshot.nodes))


def _largest_first(pod: PodInfo) -> tuple[int, ...]:
    requests = pod.template.derive(asked)
    return -pod.priority, -requests.get("cpu", 0), -requests.get("memory", 0)
