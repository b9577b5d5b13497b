"""NodeAffinity's obstacles: a pod's nodeSelector and required terms, one requirement at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from schedviz.kube.selectors import NodeSelector, Requirement, describe, from_expressions
from schedviz.scheduler.arrays import Mask, count
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.obstacles import (
    AffectedNodes,
    Description,
    Nature,
    Obstacle,
    label_field,
    some_of,
)
from schedviz.scheduler.state.labels import ABSENT
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.words import listed

TERMS_FIELD = (
    "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"
)


class LabelRequirement(NamedTuple):
    """One test of a node's labels as an obstacle, from the nodeSelector or from node affinity."""

    nodes: NodeTable
    requirement: Requirement
    is_in_selector: bool

    def obstacle(self, field: str) -> Obstacle:
        node_field = label_field(self.requirement.key)
        return Obstacle(~self._met, Nature.STATIC, self._describe, self, field, node_field)

    @property
    def _met(self) -> Mask:
        return self.nodes.labels.matching((self.requirement,))

    def _describe(self, affected: AffectedNodes) -> Description:
        wanted = self.requirement
        topology = self.nodes.topology(self.requirement.key)
        source = "nodeSelector" if self.is_in_selector else "node affinity"
        problem = f"fails its {source} {wanted}"
        others = f"that its {source} allows"
        if wanted.operator == "In" and len(wanted.values) == 1:
            problem = f"lacks the label {wanted}"
            others = f"with {wanted}"
        met = self._met
        if count(met):
            text = f"Its {source} allows only {some_of(self.nodes.names, met)}."
        elif not count(topology.labelled):
            text = f"Its {source} asks for that, and no node has a label {wanted.key}."
        else:
            commonest = np.argsort(-topology.per_domain(topology.labelled), kind="stable")
            values = [topology.names[each] or '""' for each in commonest[:5] if each != ABSENT]
            have = listed(values, 4, len(topology.names) - 1)
            text = f"Its {source} asks for that, and the nodes have {have}."
        return Description("Node labels", problem, text, others=others)


def label_obstacles(cycle: Cycle) -> Iterator[Obstacle]:
    nodes = cycle.snapshot.nodes
    spec = cycle.pod.spec
    for key, value in spec.node_selector.items():
        wanted = LabelRequirement(nodes, Requirement(key, "In", (value,)), is_in_selector=True)
        yield wanted.obstacle(f'spec.nodeSelector["{key}"]')
    required = spec.affinity.node_affinity.required
    if not required:
        return
    terms = required.node_selector_terms
    if len(terms) == 1 and terms[0].match_expressions and not terms[0].match_fields:
        for place, each in enumerate(terms[0].match_expressions):
            wanted = LabelRequirement(
                nodes, Requirement(each.key, each.operator, each.values), False
            )
            yield wanted.obstacle(f"{TERMS_FIELD}[0].matchExpressions[{place}]")
    else:
        allowed = nodes.selected(required)
        description = _of_terms(nodes, required, allowed)
        yield Obstacle(
            ~allowed, Nature.STATIC, lambda _: description, required, TERMS_FIELD, "metadata.labels"
        )


def _of_terms(nodes: NodeTable, required: NodeSelector, allowed: Mask) -> Description:
    terms = required.node_selector_terms
    others = "that its node affinity allows"
    if len(terms) == 1 and not terms[0].match_expressions and count(allowed) == 1:
        name = some_of(nodes.names, allowed)
        text = f"Its node affinity names {name}."
        return Description("Tied to one node", f"is not {name}", text, others=others)
    tests = (from_expressions((*each.match_expressions, *each.match_fields)) for each in terms[:4])
    wanted = "; or ".join(describe(each) if each else "an empty term" for each in tests)
    allows = f"only {some_of(nodes.names, allowed)}" if count(allowed) else "no node"
    text = f"Its node affinity needs {wanted or 'one of no terms'}, which allows {allows}."
    return Description("Node labels", "fails its node affinity", text, others=others)
