"""DaemonSets: a pod for each node that the template allows, tied to it by node affinity."""

from collections import defaultdict
from itertools import compress

from msgspec.structs import replace

from schedviz.kube.defaults import with_host_ports, with_requests_from_limits
from schedviz.kube.meta import Labels
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.selectors import NodeExpression, NodeSelector, NodeSelectorTerm, from_labels
from schedviz.kube.taints import BLOCKING_EFFECTS, Toleration
from schedviz.kube.workloads import DaemonSet, PodTemplate, scaled_amount
from schedviz.scheduler.nodes import NodeTable
from schedviz.simulation.workloads.blueprints import REVISION_HASH, TEMPLATE_GENERATION
from schedviz.simulation.workloads.differences import is_inferred
from schedviz.simulation.workloads.members import created_at
from schedviz.simulation.workloads.revisions import RevisedController

_TOLERATIONS = (
    Toleration("node.kubernetes.io/not-ready", "Exists", effect="NoExecute"),
    Toleration("node.kubernetes.io/unreachable", "Exists", effect="NoExecute"),
    *(
        Toleration(f"node.kubernetes.io/{trouble}", "Exists", effect="NoSchedule")
        for trouble in ("disk-pressure", "memory-pressure", "pid-pressure", "unschedulable")
    ),
)
_NO_NETWORK = Toleration("node.kubernetes.io/network-unavailable", "Exists", effect="NoSchedule")


class DaemonSetController(RevisedController[DaemonSet]):
    def _start(self, pods: list[Pod]) -> None:
        super()._start(sorted(pods, key=created_at))
        self._nodes = self.editor.first_nodes
        self._may_start, self._may_stay = self._eligible(self._nodes)
        self._served = {_node_of(pod) for pod in pods if not pod.terminating}
        self._left: set[str] = set()  # Nodes that it no longer suits, whose pods have yet to go.

    @property
    def wanted(self) -> int:
        return len(self._served & (self._may_start | {_node_of(pod) for pod in self.pods()}))

    def _inferred(self, workload: DaemonSet, pods: list[Pod]) -> DaemonSet:
        assert workload.template
        template = replace(workload.template, spec=_tied_to(None, workload.template.spec))
        return replace(workload, spec=replace(workload.spec, template=template))

    def _as_in_pod(self, template: PodTemplate) -> PodTemplate:
        return replace(template, spec=_tied_to(None, template.spec))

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
        if self._left:
            self.editor.delete_pods([pod for pod in self.pods() if _node_of(pod) in self._left])
            self._left.clear()
        on_node = defaultdict(list)
        for pod in self.pods():
            if (node := _node_of(pod)) in self._nodes.index:
                on_node[node].append(pod)
        due = sorted(self._served & self._may_start)
        if lacking := [node for node in due if node not in on_node]:
            self._create(lacking)
        elif self.is_rolling:
            (self._surge if self._pace()[0] else self._replace)(on_node)

    def outdated(self) -> list[Pod]:
        known = self.editor.snapshot.nodes.index
        return [pod for pod in self.pods() if not self.is_current(pod) and _node_of(pod) in known]

    def holdup(self) -> str:
        surge, unavailable = self._pace()
        return f"maxSurge is {surge}" if surge else f"maxUnavailable is {unavailable}"

    def pod_for(self, node: Node, like: str) -> Pod | None:
        """The pod that a new node would come to have, already on it."""
        self._follow_nodes()
        if (
            not self.latest
            or not self._eligible(NodeTable([node]))[0]
            or not self._would_serve(like)
        ):
            return None
        pod = self.latest.stamp(
            self.id.namespace, f"{self.id.name}-on-{node.name}", self.owner(), {}
        )
        spec = replace(with_requests_from_limits(with_host_ports(pod.spec)), node_name=node.name)
        return replace(pod, spec=spec)

    def _replace(self, on_node: dict[str, list[Pod]]) -> None:
        if surplus := [pod for pods in on_node.values() for pod in pods[1:]]:
            self.editor.delete_pods(surplus)  # Left by a surge. The oldest on each node stays.
            return
        is_ready, pods = self.editor.is_ready, [on_node[node][0] for node in sorted(on_node)]
        old = [pod for pod in pods if not self.is_current(pod)]
        spare = self._pace()[1] - sum(not is_ready(pod.key) for pod in pods)
        healthy = [pod for pod in old if is_ready(pod.key)]
        self.editor.delete_pods(
            [*(p for p in old if not is_ready(p.key)), *healthy[: max(0, spare)]]
        )

    def _surge(self, on_node: dict[str, list[Pod]]) -> None:
        is_ready, spare = self.editor.is_ready, self._pace()[0]
        done, stranded = list[Pod](), list[Pod]()
        urgent, waiting = list[str](), list[str]()
        for node, pods in sorted(on_node.items()):
            old = [pod for pod in pods if not self.is_current(pod)]
            new = [pod for pod in pods if self.is_current(pod)]
            if node not in self._may_start:  # A taint keeps a new pod off, and the old one goes.
                stranded += old
            elif not new:
                (waiting if any(is_ready(pod.key) for pod in old) else urgent).append(node)
            elif is_ready(new[0].key) or not any(is_ready(pod.key) for pod in old):
                done += old
            else:
                spare -= 1
        self.editor.delete_pods(done)
        self._create([*urgent, *waiting[: max(0, spare)]])
        self.editor.delete_pods(stranded)

    def _pace(self) -> tuple[int, int]:
        rules, total = self.workload.spec.update_strategy.rolling_update, len(self._may_start)
        surge = scaled_amount(rules.max_surge or 0, total, round_up=True)
        unavailable = 1 if rules.max_unavailable is None else rules.max_unavailable
        return surge, max(scaled_amount(unavailable, total, round_up=True), 0 if surge else 1)

    def _create(self, nodes: list[str]) -> None:
        if not nodes or not (blueprint := self.latest):
            return
        namespace, spec = self.id.namespace, _tolerant(blueprint.spec)
        names = self.editor.new_names(namespace, self.id.name, len(nodes))
        pods = [
            blueprint._replace(spec=_tied_to(node, spec)).stamp(namespace, name, self.owner(), {})
            for node, name in zip(nodes, names, strict=True)
        ]
        self.members.create(pods, blueprint.is_admitted)

    def _follow_nodes(self) -> None:
        """Serve the nodes that have come to suit it, and leave those that have ceased to."""
        if (nodes := self.editor.snapshot.nodes) is self._nodes:
            return
        may_start, may_stay = self._eligible(nodes)
        models, come = self.editor.node_models, may_start - self._may_start
        serves = {like: self._would_serve(like) for like in {models.get(node, "") for node in come}}
        self._served |= {node for node in come if serves[models.get(node, "")]}
        self._left |= self._may_stay - may_stay
        self._nodes, self._may_start, self._may_stay = nodes, may_start, may_stay

    def _would_serve(self, like: str) -> bool:
        """Its pods do not show its node affinity, so a new node is judged by the one it is like."""
        if not self.workload.template or not is_inferred(self.workload.template):
            return True
        return like in self._served if like else self._may_start <= self._served

    def _eligible(self, nodes: NodeTable) -> tuple[set[str], set[str]]:
        """Where a pod may start, and where one may stay: a NoSchedule taint evicts nothing."""
        if not self.workload.template:
            return set(), set()
        spec = _tolerant(self.workload.template.spec)
        suited = nodes.selected(spec.affinity.node_affinity.required)
        suited &= nodes.labels.matching(from_labels(spec.node_selector))
        may_start, may_stay = (
            set(compress(nodes.names, suited & (nodes.untolerated(spec.tolerations, effects) == 0)))
            for effects in (BLOCKING_EFFECTS, ("NoExecute",))
        )
        pinned = {spec.node_name} if spec.node_name else may_stay
        return may_start & pinned, may_stay & pinned


def _tolerant(spec: PodSpec) -> PodSpec:
    added = (*_TOLERATIONS, *[_NO_NETWORK] * spec.host_network)
    own = (each for each in spec.tolerations if replace(each, toleration_seconds=None) not in added)
    return replace(spec, tolerations=(*own, *added))


def _tied_to(node: str | None, spec: PodSpec) -> PodSpec:
    """The tie replaces the template's own required node affinity."""
    term = NodeSelectorTerm(match_fields=(NodeExpression("metadata.name", "In", (node or "",)),))
    affinity = replace(
        spec.affinity.node_affinity, required=NodeSelector((term,)) if node else None
    )
    return replace(spec, affinity=replace(spec.affinity, node_affinity=affinity))


def _node_of(pod: Pod) -> str:
    if pod.spec.node_name or not (required := pod.spec.affinity.node_affinity.required):
        return pod.spec.node_name
    fields = (field for term in required.node_selector_terms for field in term.match_fields)
    return next((value for field in fields for value in field.values), "")
