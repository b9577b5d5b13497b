"""Node pools that grow, up to their maximum, for pods that would otherwise stay pending."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from schedviz.inputs import scenario
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import ZONE_LABEL, Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.arrays import Mask, indices, nowhere
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError
from schedviz.scheduler.plugins.node_resources.usage import asked
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.new_nodes import pool_name
from schedviz.simulation.node_supply import NodeSupply
from schedviz.simulation.steps.nodes import chosen


class Pool:
    """Constructing it adds the nodes that it starts with, and raises FieldError."""

    def __init__(self, state: ClusterState, written: scenario.NodePool) -> None:
        if written.max is None and not written.count:
            raise FieldError("", "a pool needs a count of nodes to start with, or a max to grow to")
        members = (
            chosen(state.store, scenario.NodeChoice(selector=written.selector))
            if written.selector
            else []
        )
        if members:
            zones = dict.fromkeys(
                filter(None, (n.metadata.labels.get(ZONE_LABEL) for n in members))
            )
            written = replace(
                written, like=written.like or members[0].name, zones=written.zones or tuple(zones)
            )
        self._state, self.name, self.max = state, pool_name(written), written.max or 0
        self.supply = NodeSupply(state.store, written)
        self.supply.add(first := list(islice(self.supply.nodes(), written.count)))
        self._members = [node.name for node in (*members, *first)]
        self.added: list[str] = []

    @property
    def room(self) -> int:
        index = self._state.snapshot.nodes.index
        return self.max - sum(name in index for name in (*self._members, *self.added))

    def candidates(self, nodes: list[Node], taken: set[str]) -> Iterator[Node]:
        """One for each zone that is still there, starting with the zone that has had the fewest."""
        zones = Counter(node.metadata.labels.get(ZONE_LABEL) for node in nodes)
        for zone in sorted(self.supply.shape.zones, key=zones.__getitem__) or [""]:
            node = next(self.supply.nodes(zone, taken))
            if node.metadata.labels.get(ZONE_LABEL, "") not in self._state.lost_zones:
                yield node


class Autoscaler:
    def __init__(self, state: ClusterState, pools: list[Pool]) -> None:
        self._state, self._pools = state, [pool for pool in pools if pool.max]
        self._tried: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._pools)

    def grow(self) -> bool:
        """Add the nodes that a trial packing of the pending pods calls for, trying pools in order."""
        snapshot = self._state.snapshot
        pods = [pod for pod in snapshot.pending() if not pod.spec.scheduling_gates] if self else []
        # If the last nodes placed none of them, something other than a filter holds them back.
        if not pods or self._tried == (rows := {pod.row for pod in pods}):
            return False
        trial = _Trial(self._state, self._pools)
        for pod in sorted(pods, key=_largest_first):
            trial.place(pod)
        for pool, nodes in trial.new_nodes.items():
            pool.supply.add(nodes)
            pool.added += [node.name for node in nodes]
        has_grown = any(trial.new_nodes.values())
        self._tried = rows if has_grown else set()
        return has_grown

    @property
    def added(self) -> list[str]:
        return [name for pool in self._pools for name in pool.added]

    @property
    def outcome(self) -> list[dict[str, Any]]:
        return [
            {"name": pool.name, "added": len(pool.added), "max": pool.max, "full": pool.room <= 0}
            for pool in self._pools
        ]


def _largest_first(pod: PodInfo) -> tuple[int, ...]:
    requests = pod.template.derive(asked)
    return -pod.priority, -requests.get("cpu", 0), -requests.get("memory", 0)


class _Trial:
    """First fit, on a copy of the snapshot."""

    def __init__(self, state: ClusterState, pools: list[Pool]) -> None:
        self._state, self._snapshot = state, state.snapshot.fork()
        self._room, self._taken = {pool: pool.room for pool in pools}, set(state.store.node_names)
        self.new_nodes: dict[Pool, list[Node]] = {pool: [] for pool in pools}
        self._hopeless: set[object] = set()

    def place(self, pod: PodInfo) -> None:
        if (alike := (pod.template, *pod.labels.items())) in self._hopeless:
            return
        # A new node can also let a pod onto an old one, as when it evens out a spread.
        if len(fitting := indices(self._feasible(pod, self._snapshot))):
            self._snapshot.move("place", pod, int(fitting[0]))
        elif not any(
            self._opens_a_node(pool, pod) for pool, room in self._room.items() if room > 0
        ):
            self._hopeless.add(alike)

    def _opens_a_node(self, pool: Pool, pod: PodInfo) -> bool:
        for node in pool.candidates(self.new_nodes[pool], self._taken):
            grown = self._snapshot.fork()
            grown.edit([*pool.supply.with_companions(node), *self._daemons_on(node, pool)])
            if self._feasible(pod, grown)[place := grown.nodes.index[node.name]]:
                grown.move("place", pod, place)
                self._snapshot = grown
                self._room[pool] -= 1
                self._taken.add(node.name)
                self.new_nodes[pool].append(node)
                return True
        return False

    def _daemons_on(self, node: Node, pool: Pool) -> list[Pod]:
        daemon_sets = self._state.workloads.daemon_sets()
        return list(
            filter(None, (each.pod_for(node, pool.supply.shape.like) for each in daemon_sets))
        )

    def _feasible(self, pod: PodInfo, snapshot: Snapshot) -> Mask:
        try:
            return Filtering(
                self._state.start.profiles[pod.object.scheduler], Cycle(pod, snapshot)
            ).feasible
        except PluginError:
            return nowhere(len(snapshot.nodes))
