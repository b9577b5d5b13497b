"""DoNotSchedule: a domain may not get more than maxSkew ahead of the emptiest one."""

from collections.abc import Iterator

import numpy as np

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import describe, matches
from schedviz.scheduler.arrays import Ints, Mask, everywhere, indices, nowhere, only_at
from schedviz.scheduler.changes import Event
from schedviz.scheduler.cycle import Cycle, StateKey
from schedviz.scheduler.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.hypothesis import Hypothesis, Moves
from schedviz.scheduler.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.plugins.hints import gained_tolerations
from schedviz.scheduler.plugins.pod_topology_spread.constraints import (
    Constraint,
    SpreadBase,
    having_every_key,
)
from schedviz.scheduler.status import SKIP, SUCCESS, Status
from schedviz.scheduler.trace import Rejection
from schedviz.words import counted

REASON = "node(s) didn't match pod topology spread constraints"
REASON_NO_LABEL = f"{REASON} (missing required label)"

_UNBOUNDED = 2**31


class _Counts:
    """One hard constraint's matching pods in each domain."""

    def __init__(self, cycle: Cycle, constraint: Constraint, keyed: Mask) -> None:
        self.constraint, self.topology = constraint, constraint.topology
        self.included = constraint.included(cycle, keyed)
        per_node = cycle.snapshot.total(constraint.counted) * self.included
        self.per_domain = self.topology.per_domain(per_node)
        exists = only_at(self.topology.domain_of[self.included], len(self.per_domain))
        self.domains = indices(exists)
        self.too_few_domains = len(self.domains) < (constraint.written.min_domains or 1)
        self.own = int(matches(constraint.selector, cycle.pod.labels))

    def at_each_node(self, hypothesis: Hypothesis) -> Ints:
        counts = self.per_domain[self.topology.domain_of]
        if hypothesis:
            counts += hypothesis.change(self.constraint.selected) * self.included
        return counts

    def too_skewed(self, hypothesis: Hypothesis) -> Mask:
        skew = self.at_each_node(hypothesis) + self.own - self.floor(hypothesis)
        return skew > self.constraint.written.max_skew

    def floor(self, hypothesis: Hypothesis) -> Ints | int:
        """The count to measure skew from. Under a hypothesis, a node's own domain has moved."""
        if self.too_few_domains:
            return 0
        counts = self.per_domain[self.domains]
        lowest = int(counts.argmin())
        if not hypothesis:
            return int(counts[lowest])
        runner_up = np.delete(counts, lowest).min(initial=_UNBOUNDED)
        in_lowest = self.topology.domain_of == self.domains[lowest]
        elsewhere = np.where(in_lowest, runner_up, counts[lowest])
        return np.minimum(
            elsewhere, np.where(self.included, self.at_each_node(hypothesis), counts[lowest])
        )


_COUNTS = StateKey[list[_Counts]]("PreFilterPodTopologySpread")


class SpreadFilter(SpreadBase, PreFilterPlugin, FilterPlugin):
    def pre_filter(self, cycle: Cycle) -> Status:
        if not (constraints := self.constraints(cycle, "DoNotSchedule")):
            return SKIP
        keyed = having_every_key(cycle, constraints)
        cycle.write(_COUNTS, [_Counts(cycle, constraint, keyed) for constraint in constraints])
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        passing = everywhere(len(cycle.snapshot.nodes))
        for counts in cycle.read(_COUNTS):
            key, labelled = counts.topology.key, counts.topology.labelled
            yield Rejection(
                passing & ~labelled, REASON_NO_LABEL, f"no {key} label to spread by", True
            )
            skewed = passing & labelled & counts.too_skewed(hypothesis)
            yield Rejection(skewed, REASON, f"too much skew across {key}")
            passing &= labelled & ~skewed

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        helpful = nowhere(len(moves.rows))
        for constraint in self.constraints(cycle, "DoNotSchedule"):
            helpful |= constraint.selected.of(cycle.snapshot.pods, moves.rows)
        return helpful

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        constraints = self.constraints(cycle, "DoNotSchedule")

        def standing(node: object) -> object:
            """What spreading sees of a node; None if it does not count at all."""
            if not isinstance(node, Node):
                return None
            domains = [node.metadata.labels.get(each.topology.key) for each in constraints]
            return None if None in domains else (domains, node.spec.taints)

        if not (update := event.updated(Pod)):
            return standing(event.old) != standing(event.new)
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

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        all_counts = cycle.read(_COUNTS)
        accounts = [_account(counts, hypothesis, node) for counts in all_counts]
        failed = [text for passed, text in accounts if not passed]
        return evidence(
            failed[0] if failed else "; ".join(text for _, text in accounts),
            *(_domain_table(counts, hypothesis, node) for counts in all_counts),
        )


def _account(counts: _Counts, hypothesis: Hypothesis, node: int) -> tuple[bool, str]:
    written, domain = counts.constraint.written, counts.topology.name_at(node)
    if domain is None:
        return False, f"the node has no {written.topology_key} label, which the pod spreads by"
    here = int(counts.at_each_node(hypothesis)[node]) + counts.own
    floor = int(np.broadcast_to(counts.floor(hypothesis), counts.included.shape)[node])
    if counts.too_few_domains:
        domains = counted(len(counts.domains), "domain")
        against = f"0, as there are {domains} and minDomains is {written.min_domains or 1}"
    else:
        emptiest = counts.domains[counts.per_domain[counts.domains].argmin()]
        is_emptiest = counts.topology.names[emptiest] == domain
        against = f"{floor} in {'the emptiest domain' if is_emptiest else counts.topology.names[emptiest]}"
    passed = here - floor <= written.max_skew
    return passed, (
        f"{domain} would have {counted(here, 'pod')} with {describe(counts.constraint.selector)} "
        f"against {against}: a skew of {max(here - floor, 0)}, "
        f"{'within' if passed else 'above'} maxSkew {written.max_skew}"
    )


def _domain_table(counts: _Counts, hypothesis: Hypothesis, node: int) -> Table:
    """The node's own domain first, then the emptiest."""
    own, sizes = counts.topology.domain_of[node], counts.topology.per_domain(counts.included)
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
