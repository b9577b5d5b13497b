"""Carries out one removal: the replacement, the taint, the evictions, and then the deletion."""

from collections import defaultdict

from msgspec.structs import replace

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.autoscalers.prices import price_of
from schedviz.simulation.autoscalers.records import Launch
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.consolidator import (
    Consolidator,
    Removal,
    stays_with_its_node,
)
from schedviz.simulation.consolidation.records import Action, Blocker, Reason
from schedviz.simulation.evictions import Evictions


class RemovalInProgress(Forkable):
    """Constructing it taints the nodes and launches their replacement."""

    def __init__(self, state: ClusterState, consolidator: Consolidator, removal: Removal) -> None:
        self._state = state
        self._consolidator = consolidator
        store = state.store
        present = {node.name: store.pods_on(node.name) for node in removal.nodes}
        moved = [pod for pods in present.values() for pod in pods if not stays_with_its_node(pod)]
        self._prices = [price_of(node, state.snapshot.catalog) for node in removal.nodes]
        store.put(_tainted(node, consolidator) for node in removal.nodes)
        self._action = Action(
            consolidator.autoscaler,
            removal.method,
            removed=tuple(present),
            launched=removal.launch() if removal.launch else None,
            moved=tuple(pod.key for pod in moved),
            chance=removal.chance,
            wait=removal.wait,
        )
        # For each node that is still there, the groups of pods that have yet to be evicted.
        self._left = {name: consolidator.evictions(pods) for name, pods in present.items()}
        self.held: dict[str, list[tuple[Pod, str]]] = {}  # By node, the refused pods, and why.

    @property
    def nodes_left(self) -> list[str]:
        return list(self._left)

    def advance(self) -> bool:
        """A node goes a turn after its last pod, so the scheduler still sees it as it places them."""
        store = self._state.store
        if empty := [name for name, groups in self._left.items() if not groups]:
            self._consolidator.delete([store.node_named(name, "") for name in empty])
            self._left = {name: groups for name, groups in self._left.items() if groups}
        evictions = Evictions(self._state)
        evicted = [pod for name in self._left for pod in self._evict_from(name, evictions)]
        self._state.grace_periods.begin(evicted)
        return bool(empty or evicted) or not all(self._left.values())

    def action(self, relaunched: list[Launch]) -> Action:
        """With the nodes that were launched in its wake."""
        action = self._action
        removed = {
            name: price
            for name, price in zip(action.removed, self._prices, strict=True)
            if name not in self._left
        }
        added = [launch.price for launch in (action.launched, *relaunched) if launch]
        saving = None
        if None not in (*removed.values(), *added):
            saving = round(sum(filter(None, removed.values())) - sum(filter(None, added)), 6)
        held = {pod.key for groups in self._left.values() for pods in groups for pod in pods}
        moved = tuple(key for key in action.moved if key not in held)
        return replace(
            action, removed=tuple(removed), moved=moved, relaunched=tuple(relaunched), saving=saving
        )

    def stalls(self, node: str) -> list[Blocker]:
        """Why a node that is left does not empty."""
        by_reason = defaultdict(list)
        for pod, why in self.held[node]:
            by_reason[why].append(pod)
        found = []
        for why, pods in by_reason.items():
            budgets = self._state.budgets.covering(pods[0])
            found.append(
                Blocker(
                    Reason.STALLED,
                    f"its removal has begun and cannot finish: {why}",
                    budgets[0].title,
                    pods=tuple(pod.key for pod in pods),
                    budgets=tuple(each.key for each in budgets),
                )
            )
        return found

    def _evict_from(self, node: str, evictions: Evictions) -> list[Pod]:
        store = self._state.store
        groups = self._left[node]
        evicted: list[Pod] = []
        while groups:
            there = [pod for pod in groups[0] if store.node_of(pod.key) == node]
            refusals = [(pod, evictions.request(pod)) for pod in there]
            evicted += (pod for pod, why in refusals if not why)
            self.held[node] = [(pod, why) for pod, why in refusals if why]
            if self.held[node]:
                groups[0] = [pod for pod, _ in self.held[node]]
                break
            del groups[0]
        return evicted


def _tainted(node: Node, consolidator: Consolidator) -> Node:
    taints = tuple(dict.fromkeys((*node.spec.taints, consolidator.taint)))
    return replace(node, spec=replace(node.spec, taints=taints))
