"""Counts a DoNotSchedule constraint's matching pods in each domain."""

from typing import NamedTuple

import numpy as np

from schedviz.kube.selectors import describe, matches
from schedviz.scheduler.arrays import Ints, Mask, count, is_anywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.pod_topology_spread.constraints import Constraint
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.words import counted

_UNBOUNDED = 2**31


class Layout(NamedTuple):
    """The nodes and domains that a constraint counts, which do not depend on where pods are."""

    constraint: Constraint
    included: Mask
    includes_all: bool
    domains: Ints
    own: int  # 1 if the pod itself matches.


def layout_of(cycle: Cycle, constraint: Constraint, keyed: Mask) -> Layout:
    included = constraint.included(cycle, keyed)
    domains = constraint.topology.domains_with(included)
    own = int(matches(constraint.selector, cycle.pod.labels))
    return Layout(constraint, included, count(included) == len(included), domains, own)


class Counts:
    """One constraint's matching pods in each domain, and the skew that the pod would cause."""

    def __init__(self, cycle: Cycle, layout: Layout) -> None:
        self.constraint, self.included, includes_all, self.domains, self.own = layout
        self.topology = self.constraint.topology
        pods = cycle.snapshot.total(self.constraint.counted)
        self.per_domain = self.topology.per_domain(pods if includes_all else pods * self.included)
        self.too_few_domains = len(self.domains) < (self.constraint.written.min_domains or 1)

    def at_each_node(self, hypothesis: Hypothesis) -> Ints:
        counts = self.per_domain.take(self.topology.domain_of)
        if hypothesis:
            counts += hypothesis.change(self.constraint.selected) * self.included
        return counts

    def too_skewed(self, hypothesis: Hypothesis) -> Mask:
        most = self.floor(hypothesis) + (self.constraint.written.max_skew - self.own)
        if hypothesis:
            return self.at_each_node(hypothesis) > most
        too_full = self.per_domain > most
        if not is_anywhere(too_full):
            return nowhere(len(self.included))
        return too_full.take(self.topology.domain_of)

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

    def skew_at(self, hypothesis: Hypothesis, node: int) -> int:
        return int((self.at_each_node(hypothesis) + self.own - self.floor(hypothesis))[node])

    def judge(self, hypothesis: Hypothesis, node: int) -> tuple[bool, str]:
        """Whether the node passes, and why."""
        written = self.constraint.written
        domain = self.topology.name_at(node)
        if domain is None:
            return False, f"the node has no {written.topology_key} label, which the pod spreads by"
        here = int(self.at_each_node(hypothesis)[node]) + self.own
        floor = here - self.skew_at(hypothesis, node)
        if self.too_few_domains:
            domains = counted(len(self.domains), "domain")
            against = f"0, as there are {domains} and minDomains is {written.min_domains or 1}"
        else:
            emptiest = self.domains[self.per_domain[self.domains].argmin()]
            is_emptiest = self.topology.names[emptiest] == domain
            against = f"{floor} in {'the emptiest domain' if is_emptiest else self.topology.names[emptiest]}"
        passed = here - floor <= written.max_skew
        return passed, (
            f"{domain} would have {counted(here, 'pod')} with {describe(self.constraint.selector)} "
            f"against {against}: a skew of {max(here - floor, 0)}, "
            f"{'within' if passed else 'above'} maxSkew {written.max_skew}"
        )
