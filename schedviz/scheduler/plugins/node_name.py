"""The NodeName plugin."""

from collections.abc import Iterator

from schedviz.kube.objects import Node
from schedviz.scheduler.arrays import everywhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, evidence
from schedviz.scheduler.framework.plugin import FilterPlugin, IgnoresMoves
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import node_retainted, writes_of
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis

REASON = "node(s) didn't match the requested node name"


class NodeName(IgnoresMoves, FilterPlugin):
    """Allows a pod that names a node to go only there."""

    is_node_local = True
    pod_fields = ("spec.nodeName",)
    listens_to = writes_of(Node)

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        if wanted := cycle.pod.object.spec.node_name:
            nodes = cycle.snapshot.nodes
            others = everywhere(len(nodes))
            if wanted in nodes.index:
                others[nodes.index[wanted]] = False
            yield Rejection(others, REASON, f"a name other than {wanted}", unresolvable=True)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        return event.added(Node) is not None or node_retainted(event)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        wanted = cycle.pod.object.spec.node_name
        if not wanted:
            return evidence("the pod sets no spec.nodeName, so any name will do")
        return evidence(
            f"the pod asks for {wanted}, and this is {cycle.snapshot.nodes.names[node]}"
        )
