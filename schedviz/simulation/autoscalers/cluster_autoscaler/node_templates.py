"""What Cluster Autoscaler expects a group's next node to be."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from schedviz.inputs.cluster_autoscaler.flags import Flags
from schedviz.inputs.scenario import NodePool
from schedviz.kube import pods
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.cluster_autoscaler import DAEMONSET_POD, TO_BE_DELETED_TAINT
from schedviz.kube.daemons import is_daemon
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.instances import INSTANCE_TYPE_LABEL
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.objects import HOSTNAME_LABEL, Node
from schedviz.kube.pods import Pod, PodSpec, Resources
from schedviz.kube.pools import POOL_LABEL, pool_of
from schedviz.kube.quantity import amount_of, parse_quantity
from schedviz.kube.requests import Amounts, requests_of
from schedviz.kube.storage import CSINode
from schedviz.kube.taints import Taint
from schedviz.simulation.autoscalers.cluster_autoscaler.node_group import NodeGroup
from schedviz.simulation.autoscalers.cluster_autoscaler.node_groups import NodeGroups
from schedviz.simulation.autoscalers.cluster_autoscaler.settings import settings_of
from schedviz.simulation.autoscalers.instance_types import listed_types
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.new_nodes import new_nodes
from schedviz.simulation.store.companions import Companions
from schedviz.simulation.store.node_supply import NodeSupply
from schedviz.simulation.store.object_store import ObjectStore

# Every cloud's template for a group with no nodes has this on it.
_KUBE_PROXY = Pod(
    ObjectMeta("kube-proxy", namespace="kube-system"),
    PodSpec((pods.Container(resources=Resources({"cpu": parse_quantity("100m")})),)),
)
_PASSING_TAINTS = (
    "ignore-taint.cluster-autoscaler.kubernetes.io/",
    "startup-taint.cluster-autoscaler.kubernetes.io/",
    "status-taint.cluster-autoscaler.kubernetes.io/",
    "cloud.google.com/impending-node-termination",
    "NodeWithImpairedVolumes",
)


class NodeTemplate:
    """A group's next node in one zone, with the pods that it is expected to start with."""

    def __init__(
        self,
        store: ObjectStore,
        workloads: Workloads,
        group: NodeGroup,
        model: Node | None,
        zone: str,
    ) -> None:
        """Raises FieldError."""
        self._store = store
        self._workloads = workloads
        self._flags = settings_of(store.initial).flags
        self._stem = re.sub("[^a-z0-9]+", "-", group.name.lower())[:50].strip("-") or "node"
        self._is_a_copy = model is not None and not _has_a_shape(group.shape)
        self.zone = zone
        like = model.name if model else ""
        self.companions = Companions(store, like)
        shape = replace(_with_its_type(group.shape, store), like=like, zones=(zone,) * bool(zone))
        if shape.name and group.id:  # The cloud's name for it need not suit a label.
            shape = replace(shape, name=self._stem)
        node = next(new_nodes(shape, model, ()))
        labels = {k: v for k, v in node.metadata.labels.items() if k != POOL_LABEL}
        if not self._is_a_copy:  # So that it is in the group, and what selects the group finds it.
            labels |= group.labels
        if shape.name and not pool_of(Node(ObjectMeta(labels=labels))):
            labels[POOL_LABEL] = shape.name
        capacity = (model.status.capacity if model else {}) or node.allocatable
        self.node = Node(
            replace(node.metadata, labels=labels),
            replace(node.spec, taints=tuple(t for t in node.spec.taints if lasts(t, self._flags))),
            replace(node.status, capacity=capacity | shape.size | shape.capacity),
        )

    def new_node(self, taken: Container[str]) -> Node:
        names = (f"{self._stem}-{number}" for number in count(1))
        return self.named(next(name for name in names if name not in taken))

    def named(self, name: str) -> Node:
        metadata = self.node.metadata
        labels = metadata.labels | {HOSTNAME_LABEL: name}
        return replace(self.node, metadata=replace(metadata, name=name, labels=labels))

    def as_expected(self, node: Node) -> Iterator[ClusterObject]:
        """A node of this template, with what is expected on it.

        By default that is no volume limit. With no model, it is no declared feature either.
        """
        yield node
        for each in self.companions.beside(node):
            if self._flags.enable_csi_node_aware_scheduling or not isinstance(each, CSINode):
                yield each
        for pod in self._daemons:
            metadata = replace(pod.metadata, name=f"{pod.name}-on-{node.name}")
            yield Pod(metadata, replace(pod.spec, node_name=node.name))

    @cached_property
    def taken(self) -> Amounts:
        """What its own pods request."""
        total: Counter[str] = Counter()
        for pod in (*self.companions.static_pods_for(self.node), *self._daemons):
            total.update(requests_of(pod.spec) | {"pods": 1})
        return dict(total)

    def free(self, resource: str) -> int:
        stated = self.node.allocatable.get(resource)
        return (amount_of(resource, stated.milli) if stated else 0) - self.taken.get(resource, 0)

    @cached_property
    def _daemons(self) -> list[Pod]:
        """A copy has its model's. Of those that the model lacks, it gets only what would preempt."""
        like = self.companions.like
        due = self._workloads.daemon_pods_for(self.node, like)
        if not like:
            return [*due, _KUBE_PROXY]
        if not self._is_a_copy or like not in self._store.snapshot.nodes.index:
            return due
        there = (pod for pod in self._store.pods_on(like) if not pod.terminating)
        running = [pod for pod in there if counts_as_a_daemon(pod)]
        owners = set(map(self._workloads.owner_of, running))
        lacking = (pod for pod in due if self._workloads.owner_of(pod) not in owners)
        return running + [pod for pod in lacking if self._flags.force_ds or _is_critical(pod)]


class NodeTemplates:
    """Chooses the nodes that templates are copied from. It is good until the cluster changes.

    `preferred` names the nodes to copy before any other, and `unsettled` those too new to copy.
    """

    def __init__(
        self,
        store: ObjectStore,
        workloads: Workloads,
        groups: NodeGroups,
        preferred: Container[str] = (),
        unsettled: Container[str] = (),
    ) -> None:
        self._store = store
        self._workloads = workloads
        self._groups = groups
        self._preferred = preferred
        self._unsettled = unsettled
        self.members = groups.members(store.snapshot.nodes)

    def of(self, group: NodeGroup) -> list[NodeTemplate]:
        """One for each zone that it has had, or none if its nodes are unknown. Raises FieldError."""
        shape = group.shape
        models = self._models(group)
        if shape.like:
            models = list(filter(None, [NodeSupply(self._store, shape).model]))
        if not models and not _has_a_shape(shape):
            return []
        own = (group.zone,) if group.zone else sorted({node.zone for node in models})
        templates = []
        for zone in shape.zones or own or [""]:
            there = (node for node in models if node.zone == zone)
            model = next(there, models[0] if models else None)
            templates.append(NodeTemplate(self._store, self._workloads, group, model, zone))
        return templates

    def _models(self, group: NodeGroup) -> list[Node]:
        """The best first. It remembers the nodes that a group has lost."""
        present = self.members.get(group.name, [])
        settled = [n for n in present if n.name in self._preferred or n.name not in self._unsettled]
        index = self._store.snapshot.nodes.index
        lost = [node for node in self._at_first.get(group.name, ()) if node.name not in index]
        if models := [*sorted(settled, key=self._rank), *lost]:
            return models
        siblings = (g for g in self._groups.all if group.zone and g.pool == group.pool)
        return [node for each in siblings for node in self._at_first.get(each.name, ())]

    def _rank(self, node: Node) -> tuple[int, ...]:
        """It copies any ready node, so a taint that only some have does not hold it up for long."""
        is_unfit = node.is_down or node.spec.unschedulable or node.has_taint(TO_BE_DELETED_TAINT)
        is_new = node.name not in self._store.initial.nodes.index
        return is_unfit, node.name not in self._preferred, len(node.spec.taints), is_new

    @cached_property
    def _at_first(self) -> dict[str, list[Node]]:
        return self._groups.members(self._store.initial.nodes)


def lasts(taint: Taint, flags: Flags) -> bool:
    """Whether a node is expected to keep it."""
    is_named = taint.key in (*flags.startup_taint, *flags.ignore_taint, *flags.status_taint)
    return not is_named and not taint.key.startswith(_PASSING_TAINTS + flags.startup_taint_prefix)


def counts_as_a_daemon(pod: Pod) -> bool:
    return is_daemon(pod) or pod.metadata.annotations.get(DAEMONSET_POD) == "true"


def _is_critical(pod: Pod) -> bool:
    spec = pod.spec
    return spec.priority_class_name == "system-node-critical" and spec.preemption_policy != "Never"


def _has_a_shape(pool: NodePool) -> bool:
    return bool(pool.like or pool.size or pool.instance_type)


def _with_its_type(pool: NodePool, store: ObjectStore) -> NodePool:
    if not pool.instance_type:
        return pool
    types = listed_types(store.snapshot.catalog)
    if pool.instance_type not in types:
        hint = did_you_mean(pool.instance_type, types)
        raise FieldError("instanceType", f"no catalog lists {quoted(pool.instance_type)}{hint}")
    kind = types[pool.instance_type]
    return replace(
        pool,
        size=(kind.allocatable or kind.capacity) | pool.size,
        capacity=kind.capacity | pool.capacity,
        labels=kind.labels | {INSTANCE_TYPE_LABEL: kind.name} | pool.labels,
    )
