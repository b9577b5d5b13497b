"""Karpenter's nodes, each with what holds it before any scheduling is simulated."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from schedviz.inputs.capture_time import is_plausible
from schedviz.kube.instances import INSTANCE_TYPE_LABEL
from schedviz.kube.karpenter import (
    CAPACITY_TYPE_LABEL,
    DO_NOT_DISRUPT,
    NODE_POOL_LABEL,
    NodeClaim,
    NodePool,
)
from schedviz.kube.objects import ZONE_LABEL, Node
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.instance_types import listed_types
from schedviz.simulation.autoscalers.karpenter.scheduling.solver import solve
from schedviz.simulation.autoscalers.karpenter.scheduling.view import ClusterView
from schedviz.simulation.consolidation.karpenter.clock import age, seconds
from schedviz.simulation.consolidation.karpenter.node_pods import PodsByNode
from schedviz.simulation.consolidation.records import Blocker, Reason
from schedviz.simulation.initial_state import InitialState
from schedviz.words import listed


class Candidate(NamedTuple):
    """One of Karpenter's nodes. It may be disrupted only if it has no blockers."""

    node: Node
    pool: NodePool | None
    pods: tuple[PodInfo, ...]  # Those that would need another place. With none, it is empty.
    cost: float  # Karpenter tries first the nodes that cost least to disrupt.
    blockers: tuple[Blocker, ...]
    not_before: datetime | None  # The end of consolidateAfter, if that is after the dump.

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def pool_name(self) -> str:
        return self.node.metadata.labels[NODE_POOL_LABEL]


class Candidates:
    """Makes the candidates of one settled state."""

    def __init__(self, view: ClusterView, pods: PodsByNode, initial: InitialState) -> None:
        self._view = view
        self._pods = pods
        self._initial = initial
        self._listed = {name.lower() for name in listed_types(view.snapshot.catalog)}
        waiting = [*view.pending(), *view.leaving()]
        self._nominations = solve(view, waiting).nominations if waiting else {}

    def of(self, node: Node) -> Candidate:
        name = node.metadata.labels[NODE_POOL_LABEL]
        pool = self._view.pools[name].object if name in self._view.pools else None
        claim = self._view.nodes.claims.get(node.name)
        pods = self._pods[node.name]
        blockers = [*self._of_node(node), *self._pods.blockers(node.name)]
        if pool:
            blockers += self._of_pool(node, pool, is_empty=not pods.reschedulable)
        else:
            # With no NodePool at all, it is the input that lacks it, and not the cluster.
            blockers.insert(0 if self._view.pools else len(blockers), self._no_pool(name))
        return Candidate(
            node,
            pool,
            pods.reschedulable,
            pods.cost * self._life_left(node, claim, pool),
            tuple(blockers),
            self._not_before(claim, pool) if claim and pool else None,
        )

    def _of_node(self, node: Node) -> Iterator[Blocker]:
        place = self._view.snapshot.nodes.index[node.name]
        if not self._view.nodes.initialized[place]:
            text = "Karpenter has not marked it as initialized"
            claim = self._view.nodes.claims.get(node.name)
            condition = claim.status.condition("Initialized") if claim else None
            if condition and condition.status != "True" and condition.reason:
                text += f", with the reason {condition.reason}"
            yield Blocker(Reason.NOT_INITIALIZED, text, node.title, event="Node isn't initialized")
        if self._view.nodes.deleting[place]:
            event = "Node is deleting or marked for deletion"
            yield Blocker(
                Reason.DELETING, "Karpenter is removing it already", node.title, event=event
            )
        if awaited := [pod.key for pod in self._nominations.get(node.name, ())]:
            text = f"Karpenter expects {listed(awaited)} to go there"
            event = "Node is nominated for a pending pod"
            yield Blocker(Reason.NOMINATED, text, f"Pod {awaited[0]}", event=event)
        if node.metadata.annotations.get(DO_NOT_DISRUPT) == "true":
            yield self._annotated(node)

    def _annotated(self, node: Node) -> Blocker:
        text = f"it has the annotation {DO_NOT_DISRUPT}"
        event = f'Disruption is blocked through the "{DO_NOT_DISRUPT}" annotation'
        pool = self._view.pools.get(node.metadata.labels[NODE_POOL_LABEL])
        if pool and DO_NOT_DISRUPT in pool.object.spec.template.metadata.annotations:
            text += f", which {pool.object.title} gives all its nodes"
        return Blocker(Reason.NODE_ANNOTATION, text, node.title, event=event)

    def _no_pool(self, name: str) -> Blocker:
        if not self._view.pools:
            text = f"the input lacks NodePool {name}, which says when its nodes may go"
            return Blocker(Reason.NO_NODE_POOL, text, f"NodePool {name}")
        text = f"there is no NodePool {name}, which its label names"
        event = f"NodePool not found (NodePool={name})"
        return Blocker(Reason.NO_NODE_POOL, text, f"NodePool {name}", event=event)

    def _of_pool(self, node: Node, pool: NodePool, is_empty: bool) -> Iterator[Blocker]:
        disruption = pool.spec.disruption
        if pool.spec.replicas is not None:
            text = f"{pool.title} is static, with replicas: {pool.spec.replicas}"
            yield Blocker(Reason.STATIC_POOL, text, pool.title)
            return
        if not is_empty:
            yield from self._of_labels(node)
        if seconds(disruption.consolidate_after) is None:
            text = f"{pool.title} has consolidateAfter: {disruption.consolidate_after}"
            event = f'NodePool "{pool.name}" has consolidation disabled'
            yield Blocker(Reason.CONSOLIDATION_DISABLED, text, pool.title, event=event)
        if disruption.consolidation_policy == "WhenEmpty" and not is_empty:
            text = f"it is not empty, and {pool.title} has consolidationPolicy: WhenEmpty"
            event = f'NodePool "{pool.name}" has non-empty consolidation disabled'
            yield Blocker(Reason.WHEN_EMPTY, text, pool.title, event=event)

    def _of_labels(self, node: Node) -> Iterator[Blocker]:
        """Karpenter wants to know a node's price, even if it would only delete the node."""
        labels = node.metadata.labels
        kind = labels.get(INSTANCE_TYPE_LABEL, "")
        if not kind or (self._listed and kind.lower() not in self._listed):
            text = f"the catalog lacks its type, {kind}, and Karpenter keeps a type that it does not know"
            text = text if kind else f"it has no label {INSTANCE_TYPE_LABEL}"
            event = f'Instance Type "{kind}" not found'
            yield Blocker(Reason.UNKNOWN_INSTANCE_TYPE, text, node.title, event=event)
        for key in (CAPACITY_TYPE_LABEL, ZONE_LABEL):
            if key not in labels:
                event = f'Node does not have label "{key}"'
                yield Blocker(
                    Reason.MISSING_LABEL, f"it has no label {key}", node.title, event=event
                )

    def _life_left(self, node: Node, claim: NodeClaim | None, pool: NodePool | None) -> float:
        """As a share of expireAfter. A node that will soon expire costs little to disrupt."""
        spec = claim.spec if claim else pool.spec.template.spec if pool else None
        lived = age((claim or node).metadata.creation_timestamp, self._initial)
        life = seconds(spec.expire_after) if spec and lived else None
        return min(1, max(0, 1 - lived / life)) if lived and life else 1

    def _not_before(self, claim: NodeClaim, pool: NodePool) -> datetime | None:
        if claim.status.is_true("Consolidatable"):
            return None
        initialized = claim.status.condition("Initialized")
        since = claim.status.last_pod_event_time
        if since is None and initialized:
            since = initialized.last_transition_time
        quiet = age(since, self._initial)
        needed = seconds(pool.spec.disruption.consolidate_after)
        if since is None or quiet is None or not needed or quiet >= needed:
            return None
        return since + timedelta(seconds=needed) if is_plausible(since) else since
