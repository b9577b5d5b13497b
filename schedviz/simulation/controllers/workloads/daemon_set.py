"""DaemonSets: a pod for each node that the template allows, tied to it by node affinity."""

from itertools import compress, islice, pairwise
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.apiserver.defaults import with_host_ports, with_requests_from_limits
from schedviz.kube.meta import Labels
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.selectors import (
    NodeExpression,
    NodeSelector,
    NodeSelectorTerm,
    Selector,
    from_labels,
)
from schedviz.kube.taints import BLOCKING_EFFECTS, Toleration, heeded
from schedviz.kube.workloads import DaemonSet, PodTemplate, scaled_amount
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.simulation.controllers.workloads.differences import is_inferred
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, created_at, tied_to
from schedviz.simulation.controllers.workloads.pod_factory import REVISION_HASH, TEMPLATE_GENERATION
from schedviz.simulation.controllers.workloads.revisions import RevisionReconciler
from schedviz.simulation.store.terminations import came_stuck

_TOLERATIONS = (
    Toleration("node.kubernetes.io/not-ready", "Exists", effect="NoExecute"),
    Toleration("node.kubernetes.io/unreachable", "Exists", effect="NoExecute"),
    *(
        Toleration(f"node.kubernetes.io/{trouble}", "Exists", effect="NoSchedule")
        for trouble in ("disk-pressure", "memory-pressure", "pid-pressure", "unschedulable")
    ),
)
_NO_NETWORK = Toleration("node.kubernetes.io/network-unavailable", "Exists", effect="NoSchedule")


class _Eligible(NamedTuple):
    """Where a pod may start, and where one may stay: a NoSchedule taint evicts nothing."""

    may_start: frozenset[str]
    may_stay: frozenset[str]


class DaemonSetReconciler(RevisionReconciler[DaemonSet]):
    """Keeps a DaemonSet's pod on each node that it suits."""

    def _start(self, pods: list[Pod]) -> None:
        super()._start(sorted(pods, key=created_at))
        self._nodes = self.store.initial.nodes
        self._may_start, self._may_stay = self._eligible(self._nodes)
        initial = self.store.initial
        held = (pod for pod in pods if not pod.terminating or came_stuck(pod.key, initial))
        self._served = set(map(tied_to, held))
        self._left: set[str] = set()  # Nodes that it no longer suits, whose pods have yet to go.

    @property
    def wanted(self) -> int:
        return len(self._served & self._may_start.union(self.members.per_node()))

    @property
    def is_inferred(self) -> bool:
        """Whether it is known only from its pods."""
        return self.workload.template is not None and is_inferred(self.workload.template)

    def _inferred(self, workload: DaemonSet, pods: list[Pod]) -> DaemonSet:
        assert workload.template
        template = replace(workload.template, spec=with_tie(None, workload.template.spec))
        return replace(workload, spec=replace(workload.spec, template=template))

    def _as_in_pod(self, template: PodTemplate) -> PodTemplate:
        return replace(template, spec=with_tie(None, template.spec))

    def _revision_labels(self, revision: str) -> Labels:
        return {REVISION_HASH: revision, TEMPLATE_GENERATION: str(len(self._history) + 1)}

    def _take_up(self, old: DaemonSet, is_new_template: bool) -> None:
        self._follow_nodes()
        self._may_start, self._may_stay = self._eligible(self._nodes)
        if self.workload.template and not is_inferred(self.workload.template):
            self._served |= self._may_start
        if is_new_template:
            self._left |= set(self._nodes.names) - self._may_stay
        super()._take_up(old, is_new_template)

    def _sync(self) -> None:
        self._follow_nodes()
        if not self.members.per_node().keys().isdisjoint(self._left):
            self.store.delete_pods(
                [m.pod for m in self.members.active() if m.tied_to in self._left]
            )
        self._left.clear()
        if lacking := self._lacking():
            self._create(sorted(lacking))
        elif self.is_rolling:
            members = sorted(self._on_known_nodes(), key=attrgetter("tied_to"))
            (self._surge if self._pace()[0] else self._replace)(members)

    def outdated(self) -> list[Pod]:
        return [each.pod for each in self._on_known_nodes() if each.revision != self._revision]

    def held_by(self) -> list[OwnedPod]:
        """In a rollout, even a node that is to get no new pod counts towards maxUnavailable."""
        is_paced = self.is_rolling and not self._pace()[0] and bool(self.outdated())
        return [
            each for each in self.members.stuck() if is_paced or each.tied_to in self._may_start
        ]

    def rollout_limit(self) -> str:
        surge, unavailable = self._pace()
        return f"maxSurge is {surge}" if surge else f"maxUnavailable is {unavailable}"

    def pod_for(self, alone: NodeTable, like: str) -> Pod | None:
        """The pod that a new node would come to have, already on it. The table has only that node."""
        self._follow_nodes()
        [node] = alone.objects
        if not self.latest or not self._eligible(alone).may_start or not self.would_serve(like):
            return None
        pod = self.latest.make(
            self.id.namespace, f"{self.id.name}-on-{node.name}", self.owner(), {}
        )
        spec = replace(with_requests_from_limits(with_host_ports(pod.spec)), node_name=node.name)
        return replace(pod, spec=spec)

    def would_serve(self, like: str) -> bool:
        """Its pods do not show its node affinity, so a new node is judged by the one it is like."""
        if not self.is_inferred:
            return True
        return like in self._served if like else self._may_start <= self._served

    def spec_of_next_pod(self) -> PodSpec | None:
        """That of its last pod, or else its template's, but with the template's node affinity."""
        template = self.workload.template
        if not template:
            return None
        last = next(reversed(self.members.live().values()), None)
        spec = last.pod.spec if last else with_requests_from_limits(with_host_ports(template.spec))
        return replace(spec, affinity=template.spec.affinity)

    def _lacking(self) -> set[str]:
        """The nodes that should have a pod, and have none that is active or stuck."""
        empty = self._served.intersection(self._may_start.difference(self.members.per_node()))
        return empty - {each.tied_to for each in self.members.stuck()} if empty else empty

    def _on_known_nodes(self) -> list[OwnedPod]:
        known = self.store.snapshot.nodes.index
        return [each for each in self.members.active() if each.tied_to in known]

    def _replace(self, members: list[OwnedPod]) -> None:
        if surplus := [b.pod for a, b in pairwise(members) if a.tied_to == b.tied_to]:
            self.store.delete_pods(surplus)  # Left by a surge. The oldest on each node stays.
            return
        revision = self._revision
        unready = [each for each in members if not each.is_ready]
        healthy = (each for each in members if each.is_ready and each.revision != revision)
        emptied = {each.tied_to for each in self.members.stuck()} - {m.tied_to for m in members}
        spare = islice(healthy, max(0, self._pace()[1] - len(unready) - len(emptied)))
        self.store.delete_pods([m.pod for m in (*unready, *spare) if m.revision != revision])

    def _surge(self, members: list[OwnedPod]) -> None:
        revision = self._revision
        spare, _ = self._pace()
        done: list[Pod] = []
        stranded: list[Pod] = []
        urgent: list[str] = []
        waiting: list[str] = []
        new = {each.tied_to: each for each in members if each.revision == revision}
        for old in (each for each in members if each.revision != revision):
            node = old.tied_to
            if node not in self._may_start:
                stranded.append(old.pod)  # A taint keeps a new pod off, and the old one still goes.
            elif node not in new:
                (waiting if old.is_ready else urgent).append(node)
            elif new[node].is_ready or not old.is_ready:
                done.append(old.pod)
            else:
                spare -= 1
        self.store.delete_pods(done)
        self._create(list(dict.fromkeys((*urgent, *waiting[: max(0, spare)]))))
        self.store.delete_pods(stranded)

    def _pace(self) -> tuple[int, int]:
        rules = self.workload.spec.update_strategy.rolling_update
        total = len(self._may_start)
        surge = scaled_amount(rules.max_surge or 0, total, round_up=True)
        unavailable = 1 if rules.max_unavailable is None else rules.max_unavailable
        return surge, max(scaled_amount(unavailable, total, round_up=True), 0 if surge else 1)

    def _create(self, nodes: list[str]) -> None:
        factory = self.latest
        if not nodes or not factory:
            return
        namespace = self.id.namespace
        spec = _tolerant(factory.spec)
        names = self.store.new_names(namespace, self.id.name, len(nodes))
        pods = [
            factory._replace(spec=with_tie(node, spec)).make(namespace, name, self.owner(), {})
            for node, name in zip(nodes, names, strict=True)
        ]
        self.members.create(pods, factory.makes_copies)

    def _follow_nodes(self) -> None:
        """Serve the nodes that have come to suit it, and leave those that have ceased to."""
        nodes = self.store.snapshot.nodes
        if nodes is self._nodes:
            return
        may_start, may_stay = self._eligible(nodes)
        models = self.store.node_models
        come = may_start - self._may_start
        serves = {like: self.would_serve(like) for like in {models.get(node, "") for node in come}}
        self._served |= {node for node in come if serves[models.get(node, "")]}
        self._left |= self._may_stay - may_stay
        self._nodes = nodes
        self._may_start = may_start
        self._may_stay = may_stay

    def _eligible(self, nodes: NodeTable) -> _Eligible:
        if not self.workload.template:
            return _Eligible(frozenset(), frozenset())
        spec = _tolerant(self.workload.template.spec)
        labels = from_labels(spec.node_selector)
        tolerations = heeded(spec.tolerations, self.store.snapshot.release)
        required = spec.affinity.node_affinity.required
        return nodes.derive(_eligible_in, spec.node_name, labels, required, tolerations)


def _eligible_in(
    nodes: NodeTable,
    node_name: str,
    labels: Selector,
    required: NodeSelector | None,
    tolerations: tuple[Toleration, ...],
) -> _Eligible:
    suited = nodes.selected(required) & nodes.labels.matching(labels)

    def without_taints(effects: tuple[str, ...]) -> frozenset[str]:
        allowed = suited & (nodes.untolerated(tolerations, effects) == 0)
        names = frozenset(compress(nodes.names, allowed.tolist()))
        return names & {node_name} if node_name else names

    return _Eligible(without_taints(BLOCKING_EFFECTS), without_taints(("NoExecute",)))


def _tolerant(spec: PodSpec) -> PodSpec:
    added = (*_TOLERATIONS, *[_NO_NETWORK] * spec.host_network)
    own = (each for each in spec.tolerations if replace(each, toleration_seconds=None) not in added)
    return replace(spec, tolerations=(*own, *added))


def with_tie(node: str | None, spec: PodSpec) -> PodSpec:
    """The tie replaces the template's own required node affinity."""
    term = NodeSelectorTerm(match_fields=(NodeExpression("metadata.name", "In", (node or "",)),))
    affinity = replace(
        spec.affinity.node_affinity, required=NodeSelector((term,)) if node else None
    )
    return replace(spec, affinity=replace(spec.affinity, node_affinity=affinity))
