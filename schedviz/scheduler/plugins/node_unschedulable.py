"""The NodeUnschedulable plugin."""

from collections.abc import Iterator

from schedviz.kube.objects import Node
from schedviz.kube.taints import CORDON, Toleration, toleration_for
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, evidence
from schedviz.scheduler.framework.obstacles import Description, Nature, Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, IgnoresMoves
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import gained_tolerations, writes_of
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.templates import Template

REASON = "node(s) were unschedulable"


class NodeUnschedulable(IgnoresMoves, FilterPlugin):
    """Rules out cordoned nodes, unless the pod tolerates the cordon."""

    is_node_local = True
    node_fields = ("spec.unschedulable",)
    listens_to = (*writes_of(Node), "Pod/Update")

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        nodes = cycle.snapshot.nodes
        if nodes.has_cordons and not cycle.pod.template.derive(_cordon_toleration):
            yield Rejection(nodes.cordoned, REASON, "a cordon", unresolvable=True)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node := event.written(Node):
            was_closed = not isinstance(event.old, Node) or event.old.spec.unschedulable
            return was_closed and not node.spec.unschedulable
        return gained_tolerations(cycle, event) and bool(_cordon_toleration(cycle.pod.template))

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        cordoned = cycle.snapshot.nodes.cordoned
        description = Description("Cordon", "is cordoned")
        yield Obstacle(
            cordoned, Nature.STATIC, lambda _: description, CORDON, "", *self.node_fields
        )

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        if not cycle.snapshot.nodes.objects[node].spec.unschedulable:
            return evidence("the node is not cordoned")
        if toleration := _cordon_toleration(cycle.pod.template):
            return evidence(f"the node is cordoned, but the pod tolerates {toleration}")
        return evidence(f"the node is cordoned, and the pod does not tolerate {CORDON}")


def _cordon_toleration(template: Template) -> Toleration | None:
    return toleration_for(CORDON, template.spec.tolerations)
