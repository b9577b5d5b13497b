"""Nodes that Karpenter has asked for and that are not ready yet, as it expects them to turn out."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from msgspec.structs import replace

from schedviz.inputs.capture_time import capture_time
from schedviz.kube.karpenter import GROUP, NODE_POOL_LABEL, NodeClaim
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.objects import (
    HOSTNAME_LABEL,
    NOT_READY_TAINT,
    UNREACHABLE_TAINT,
    ZONE_LABEL,
    Node,
    NodeSpec,
    NodeStatus,
)
from schedviz.kube.taints import Taint
from schedviz.simulation.autoscalers.failed_launches import has_failed
from schedviz.simulation.autoscalers.karpenter.pools.claims import NewNodeClaim
from schedviz.simulation.autoscalers.karpenter.pools.launching import STARTED, choose, node_for
from schedviz.simulation.autoscalers.karpenter.pools.pool import Pool
from schedviz.simulation.autoscalers.karpenter.requirements import Requirements
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.store.object_store import ObjectStore

UNREGISTERED_TAINT = f"{GROUP}/unregistered"
TIME_TO_START = timedelta(minutes=15)  # Karpenter waits so long for a node to register.

# Every node has some of these for a while.
PASSING_TAINTS = (
    NOT_READY_TAINT,
    UNREACHABLE_TAINT,
    UNREGISTERED_TAINT,
    "node.cloudprovider.kubernetes.io/uninitialized",
    "readiness.k8s.io/",
)


def nodes_in_flight(store: ObjectStore, pools: Mapping[str, Pool]) -> Iterator[Node]:
    """One for each NodeClaim that has no node yet, under the claim's name."""
    for claim in store.snapshot.catalog.all(NodeClaim):
        labels = claim.metadata.labels
        has_had_a_node = claim.status.node_name or claim.name in store.node_names
        is_lost = ZONE_LABEL in labels and labels[ZONE_LABEL] in store.lost_zones
        if not (has_had_a_node or is_lost or claim.metadata.deletion_timestamp):
            yield _as_node(claim, pools.get(labels.get(NODE_POOL_LABEL, "")))


def is_overdue(initial: InitialState, waited_for: Node | NodeClaim) -> bool:
    """Whether the dump shows that it is not coming, or not by itself."""
    created = waited_for.metadata.creation_timestamp
    now = initial.derive(_capture_time)
    if created and now and now - created > TIME_TO_START:
        return True
    launched = (
        waited_for.status.condition("Launched") if isinstance(waited_for, NodeClaim) else None
    )
    return launched is not None and has_failed(launched)


def as_started(node: Node) -> Node:
    metadata = replace(node.metadata, labels=node.metadata.labels | STARTED)
    return replace(node, metadata=metadata, status=replace(node.status, conditions=()))


def once_started(node: Node, claim: NodeClaim | None, pool: Pool | None) -> Node:
    """Without its startup taints, and with the devices that its plugins have yet to report."""
    spec = claim.spec if claim else pool.object.spec.template.spec if pool else None
    passing = {(each.key, each.effect) for each in spec.startup_taints} if spec else set()

    def stays(taint: Taint) -> bool:
        return not taint.key.startswith(PASSING_TAINTS) and (taint.key, taint.effect) not in passing

    node = replace(node, spec=replace(node.spec, taints=tuple(filter(stays, node.spec.taints))))
    if not claim:
        return node
    reported = {name: each for name, each in node.allocatable.items() if each.milli}
    counted = {name: each for name, each in node.status.capacity.items() if each.milli}
    allocatable = claim.status.allocatable | reported
    capacity = claim.status.capacity | counted
    return replace(node, status=replace(node.status, allocatable=allocatable, capacity=capacity))


def _capture_time(initial: InitialState) -> datetime | None:
    return capture_time(initial.bundle)


def _as_node(claim: NodeClaim, pool: Pool | None) -> Node:
    labels = claim.metadata.labels | {HOSTNAME_LABEL: claim.name}
    status = NodeStatus(claim.status.capacity, claim.status.allocatable)
    if pool and not status.allocatable:
        # The cloud has not answered yet, so it is taken to be the cheapest that it allows.
        asked = pool.requirements & Requirements.from_expressions(claim.spec.requirements)
        options = pool.table.suiting(asked)
        if options.any():
            likely = NewNodeClaim(pool, asked, options)
            node = node_for(likely, choose(likely), claim.name)
            labels = node.metadata.labels | labels
            status = node.status
    return Node(ObjectMeta(claim.name, labels=labels), NodeSpec(taints=claim.spec.taints), status)
