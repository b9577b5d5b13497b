"""A cordoned node takes only pods that tolerate the cordon."""

from collections.abc import Iterator

import numpy as np

from schedviz.kube.taints import Taint, Toleration, toleration_for
from schedviz.scheduler.arrays import Mask
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.evidence import Evidence, evidence
from schedviz.scheduler.hypothesis import Hypothesis
from schedviz.scheduler.nodes import NodeTable
from schedviz.scheduler.plugins.node_rule import NodeRule
from schedviz.scheduler.pods import Template
from schedviz.scheduler.trace import Rejection

REASON = "node(s) were unschedulable"
_CORDON = Taint("node.kubernetes.io/unschedulable", "NoSchedule")


class NodeUnschedulable(NodeRule):
    title = "Cordon"

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        if not cycle.pod.template.derive(_cordon_toleration):
            cordoned = cycle.snapshot.nodes.derive(_cordoned)
            yield Rejection(cordoned, REASON, "a cordon", unresolvable=True)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        if not cycle.snapshot.nodes.objects[node].spec.unschedulable:
            return evidence("the node is not cordoned")
        if toleration := _cordon_toleration(cycle.pod.template):
            return evidence(f"the node is cordoned, but the pod tolerates {toleration}")
        return evidence(f"the node is cordoned, and the pod does not tolerate {_CORDON}")


def _cordoned(nodes: NodeTable) -> Mask:
    return np.array([node.spec.unschedulable for node in nodes.objects])


def _cordon_toleration(template: Template) -> Toleration | None:
    return toleration_for(_CORDON, template.spec.tolerations)
