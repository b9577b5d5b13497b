"""PodTopologySpread's filter: no domain may get more than maxSkew ahead of the emptiest one."""

from collections.abc import Iterator

import numpy as np

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import matches
from schedviz.scheduler.arrays import Mask, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import (
    gained_tolerations,
    heeded_by_topology,
    writes_of,
)
from schedviz.scheduler.plugins.pod_topology_spread.constraints import (
    SpreadBase,
    having_every_key,
)
from schedviz.scheduler.plugins.pod_topology_spread.counts import Counts, Layout, layout_of
from schedviz.scheduler.plugins.pod_topology_spread.obstacles import obstacles_of
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves

REASON = "node(s) didn't match pod topology spread constraints"
REASON_NO_LABEL = f"{REASON} (missing required label)"


_COUNTS = StateKey[list[Counts]]("PreFilterPodTopologySpread")


class SpreadFilter(SpreadBase, PreFilterPlugin, FilterPlugin):
    """The half of PodTopologySpread that enforces DoNotSchedule constraints."""

    listens_to = (*writes_of(Node), "Node/Delete", "Pod/Update")

    def pre_filter(self, cycle: Cycle) -> Status:
        layouts = cycle.derive(self._layouts)
        if not layouts:
            return SKIP
        cycle.write(_COUNTS, [Counts(cycle, layout) for layout in layouts])
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        passing = everywhere(len(cycle.snapshot.nodes))
        for counts in cycle.read(_COUNTS):
            key = counts.topology.key
            labelled = counts.topology.labelled
            if not counts.topology.covers_all:
                cause = f"no {key} label to spread by"
                yield Rejection(passing & ~labelled, REASON_NO_LABEL, cause, unresolvable=True)
                passing &= labelled
            skewed = passing & counts.too_skewed(hypothesis)
            yield Rejection(skewed, REASON, f"too much skew across {key}")
            passing ^= skewed

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        helpful = nowhere(len(moves.rows))
        for constraint in self.constraints(cycle, "DoNotSchedule"):
            helpful |= constraint.selected.of(cycle.snapshot.pods, moves.rows)
        return helpful & heeded_by_topology(cycle, moves)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        constraints = self.constraints(cycle, "DoNotSchedule")

        def as_spread_sees(node: object) -> object:
            """What spreading sees of a node; None if it does not count at all."""
            if not isinstance(node, Node):
                return None
            domains = [node.metadata.labels.get(each.topology.key) for each in constraints]
            return None if None in domains else (domains, node.spec.taints)

        update = event.updated(Pod)
        if not update:
            return as_spread_sees(event.old) != as_spread_sees(event.new)
        if gained_tolerations(cycle, event) and any(
            c.written.node_taints_policy == "Honor" for c in constraints
        ):
            return True
        old, new = update
        counts = new.key == cycle.pod.key or (
            new.spec.node_name and new.namespace == cycle.pod.namespace
        )
        return bool(counts) and any(
            matches(each.selector, old.metadata.labels)
            != matches(each.selector, new.metadata.labels)
            for each in constraints
        )

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        for counts in cycle.read(_COUNTS):
            yield from obstacles_of(cycle, hypothesis, counts)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        all_counts = cycle.read(_COUNTS)
        checks = [counts.judge(hypothesis, node) for counts in all_counts]
        failed = [text for passed, text in checks if not passed]
        return evidence(
            failed[0] if failed else "; ".join(text for _, text in checks),
            *(_domain_table(counts, hypothesis, node) for counts in all_counts),
        )

    def _layouts(self, cycle: Cycle) -> list[Layout]:
        constraints = self.constraints(cycle, "DoNotSchedule")
        if not constraints:
            return []
        keyed = having_every_key(cycle, constraints)
        return [layout_of(cycle, constraint, keyed) for constraint in constraints]


def _domain_table(counts: Counts, hypothesis: Hypothesis, node: int) -> Table:
    """The node's own domain first, then the emptiest."""
    own = counts.topology.domain_of[node]
    sizes = counts.topology.per_domain(counts.included)
    order = counts.domains[np.lexsort((counts.per_domain[counts.domains], counts.domains != own))]
    passed = not counts.too_skewed(hypothesis)[node]
    rows = (
        row(
            counts.topology.names[d],
            counts.per_domain[d],
            sizes[d],
            ok=passed if d == own else None,
        )
        for d in order
    )
    return table(counts.constraint.title, "Domain|Pods now|Nodes counted", rows, len(order))
