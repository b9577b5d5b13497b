"""A required affinity or anti-affinity term in words, with the pods behind it."""

from typing import Literal, NamedTuple

from schedviz.kube.objects import HOSTNAME_LABEL
from schedviz.kube.selectors import describe, matches
from schedviz.scheduler.arrays import Mask, everywhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.obstacles import (
    AffectedNodes,
    Description,
    Nature,
    Obstacle,
    label_field,
)
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.helpers.revisions import other_revisions
from schedviz.scheduler.plugins.inter_pod_affinity.terms import Term
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.measures import Measure
from schedviz.words import listed

_REQUIRED = "spec.affinity.{}.requiredDuringSchedulingIgnoredDuringExecution"


class AffinityRule(NamedTuple):
    """A required term as an obstacle: the pod's affinity or anti-affinity, or another's."""

    cycle: Cycle
    hypothesis: Hypothesis
    relation: Literal["affinity", "anti_affinity", "existing_anti_affinity"]
    term: Term
    pods: Measure

    def obstacle(self, nodes: Mask) -> Obstacle:
        describer, field = {
            "affinity": (self._of_affinity, _REQUIRED.format("podAffinity")),
            "anti_affinity": (self._of_anti_affinity, _REQUIRED.format("podAntiAffinity")),
            "existing_anti_affinity": (self._of_existing_anti_affinity, "metadata.labels"),
        }[self.relation]
        nature = Nature.STATIC if self.relation == "affinity" else Nature.INTER_POD
        return Obstacle(nodes, nature, describer, self, field, label_field(self.term.topology_key))

    def _a_pod(self, article: str) -> str:
        key = self.term.topology_key
        is_local = self.term.namespaces == (self.cycle.pod.namespace,)
        where = "" if key == HOSTNAME_LABEL else f" in the same {key}"
        return (
            f"{article} pod with {describe(self.term.selector) if is_local else self.term}{where}"
        )

    def _of_affinity(self, affected: AffectedNodes) -> Description:
        snapshot = self.cycle.snapshot
        found = snapshot.pods_on(everywhere(len(snapshot.nodes)), self.pods)
        where = [f"{pod.key} on {snapshot.nodes.names[node]}" for pod, node, _ in found[:2]]
        text = f"Its pod affinity ties it to {listed(where, 2, len(found))}."
        if not found:
            text = "No running pod meets its pod affinity."
        elif not snapshot.nodes.topology(self.term.topology_key).labelled.any():
            text = f"No node has the label {self.term.topology_key}."
        problem = f"has {self._a_pod('no')} to meet the pod's affinity"
        return Description("Pod affinity", problem, text, others="that its pod affinity allows")

    def _of_anti_affinity(self, affected: AffectedNodes) -> Description:
        where, pods, is_older = self._around(affected.example)
        text = f"Its anti-affinity keeps it from {pods} {where}."
        if is_older:
            text += " That is of another revision: during a rollout, old replicas count too."
        problem = f"breaks the pod's anti-affinity to {self._a_pod('any')}"
        return Description("Anti-affinity", problem, text)

    def _of_existing_anti_affinity(self, affected: AffectedNodes) -> Description:
        where, pods, is_older = self._around(affected.example)
        text = f"The rule is that of {pods} {where}, against {self._a_pod('any')}."
        if is_older:
            text += " Old replicas keep their old rule, whatever this revision's says."
        return Description(
            "Others' anti-affinity", "is closed to it by another pod's anti-affinity", text
        )

    def _around(self, node: int) -> tuple[str, str, bool]:
        """The node's domain, the pods there, and whether the first is of another revision."""
        cycle = self.cycle
        key = self.term.topology_key
        names = [each.pod for each in occupants(cycle, self.pods, node, self.hypothesis, key)]
        first = cycle.snapshot.pod(names[0]) if names else None
        others = other_revisions(cycle.pod)
        is_older = bool(
            first
            and others
            and matches(others, first.labels)
            and first.namespace == cycle.pod.namespace
            and all(
                cycle.pod.labels.get(k) == v for k, v in first.labels.items() if k != others[0].key
            )
        )
        domain = cycle.snapshot.nodes.topology(key).name_at(node)
        return f"{'on' if key == HOSTNAME_LABEL else 'in'} {domain}", listed(names, 2), is_older
