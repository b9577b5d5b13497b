"""The NodeDeclaredFeatures plugin."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from schedviz.kube.declared_features import NeededFeature, needed_features
from schedviz.kube.objects import Node
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Mask, count, indices, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.obstacles import AffectedNodes, Description, Nature, Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, IgnoresMoves, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import writes_of
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed

REASON = "node(s) didn't match Pod's required features"
REASON_WITH_NAMES = "node declared features check failed - unsatisfied requirements"

_NEEDED = StateKey[tuple[NeededFeature, ...]]("PreFilterNodeDeclaredFeatures")


class NodeDeclaredFeatures(IgnoresMoves, PreFilterPlugin, FilterPlugin):
    """Rules out nodes whose kubelet does not declare a feature that the pod needs."""

    is_node_local = True
    node_fields = ("status.declaredFeatures",)
    listens_to = writes_of(Node)

    def pre_filter(self, cycle: Cycle) -> Status:
        needed = cycle.pod.template.derive(_needed)
        if not needed:
            return SKIP
        cycle.write(_NEEDED, needed)
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        release = cycle.snapshot.release
        if not release.has(Rule.NODE_DECLARED_FEATURES):
            return
        nodes = cycle.snapshot.nodes
        needed = cycle.read(_NEEDED)
        lacking = nowhere(len(nodes))
        for feature in needed:
            lacking |= nodes.derive_lasting(_lacking, feature.name)
        reason = REASON
        if not release.has(Rule.MISSING_FEATURES_ARE_NOT_NAMED):
            reason = f"{REASON_WITH_NAMES}: {', '.join(each.name for each in needed)}"
        yield Rejection(lacking, reason, "no support for a feature", unresolvable=True)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if update := event.updated(Node):
            return update[0].status.declared_features != update[1].status.declared_features
        return event.added(Node) is not None

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        for feature in cycle.pod.template.derive(_needed):
            lacking = cycle.snapshot.nodes.derive_lasting(_lacking, feature.name)
            describe = partial(_describe, cycle.snapshot.nodes, feature)
            fields = (feature.field, *self.node_fields)
            yield Obstacle(lacking, Nature.STATIC, describe, feature, *fields)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        needed = cycle.pod.template.derive(_needed)
        status = cycle.snapshot.nodes.objects[node].status
        declared = status.declared_features
        summary = "the node declares every feature that the pod needs"
        if missing := [each.name for each in needed if each.name not in declared]:
            version = status.node_info.kubelet_version
            kubelet = f"the node's kubelet ({version})" if version else "the node"
            summary = f"{kubelet} does not declare {listed(missing)}"
        rows = (row(each.name, each.reason, ok=each.name in declared) for each in needed)
        return evidence(
            summary,
            table("The features that the pod needs", "Feature|Because", rows),
            table("The features that the node declares", "Feature", map(row, declared)),
        )


def _needed(template: Template) -> tuple[NeededFeature, ...]:
    if not template.release.has(Rule.NODE_DECLARED_FEATURES):
        return ()
    return needed_features(template.spec, template.release)


def _lacking(nodes: NodeTable, feature: str) -> Mask:
    return np.array([feature not in each.status.declared_features for each in nodes.objects], bool)


def _describe(nodes: NodeTable, feature: NeededFeature, affected: AffectedNodes) -> Description:
    text = f"The pod needs that feature because {feature.reason}."
    kubelets = (nodes.objects[node].status.node_info for node in indices(affected.nodes).tolist())
    if versions := sorted({each.kubelet_version for each in kubelets} - {""}):
        whose = "That node runs" if count(affected.nodes) == 1 else "Those nodes run"
        text += f" {whose} kubelet {listed(versions)}."
    text += " A kubelet declares it if it has the feature gate of that name on."
    return Description("Node feature", f"lacks the feature {feature.name}", text)
