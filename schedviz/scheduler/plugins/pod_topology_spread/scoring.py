"""PodTopologySpread's score: the fewer matching pods in a node's domains, the better."""

import math
from functools import reduce
from typing import NamedTuple

import numpy as np

from schedviz.kube.objects import HOSTNAME_LABEL
from schedviz.kube.selectors import describe
from schedviz.scheduler.arrays import (
    Floats,
    Ints,
    Mask,
    at,
    count,
    everywhere,
    highest,
    lowest,
    only_at,
    round_half_up,
    zeros,
)
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import MAX_SCORE, PreScorePlugin, ScorePlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.plugins.pod_topology_spread.constraints import (
    Constraint,
    SpreadBase,
    having_every_key,
)
from schedviz.scheduler.state.labels import ABSENT
from schedviz.words import counted


class _DomainCounts(NamedTuple):
    constraint: Constraint
    pods: Ints  # For each node, the matching pods in its domain.
    domains: int  # Among the feasible nodes.

    def penalty(self, nodes: Ints) -> Floats:
        penalty = self.pods.take(nodes).astype(np.float64)
        penalty *= math.log(self.domains + 2)
        penalty += float(self.constraint.written.max_skew - 1)
        topology = self.constraint.topology
        return penalty if topology.covers_all else penalty * topology.labelled.take(nodes)


class _State(NamedTuple):
    domain_counts: list[_DomainCounts]
    ranked: Mask  # Other nodes lack a key, and get 0.
    ranks_all: bool


_STATE = StateKey[_State]("PreScorePodTopologySpread")


class SpreadScore(SpreadBase, PreScorePlugin, ScorePlugin):
    """The half of PodTopologySpread that scores ScheduleAnyway constraints."""

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        constraints = cycle.derive(self.constraints, "ScheduleAnyway")
        if not constraints:
            return SKIP
        # The built-in defaults must work in clusters that have no zone labels.
        lenient = self.system_defaults and not cycle.pod.spec.topology_spread_constraints
        size = len(cycle.snapshot.nodes)
        ranked = everywhere(size) if lenient else having_every_key(cycle, constraints)
        ranks_all = count(ranked) == size
        candidates = feasible if ranks_all else feasible[ranked[feasible]]
        domain_counts = [_count_domains(cycle, each, ranked, candidates) for each in constraints]
        cycle.write(_STATE, _State(domain_counts, ranked, ranks_all))
        return SUCCESS

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        state = cycle.read(_STATE)
        penalties = (each.penalty(feasible) for each in state.domain_counts)
        raw = round_half_up(reduce(np.add, penalties))
        return raw if state.ranks_all else raw * at(state.ranked, feasible)

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Ints:
        state = cycle.read(_STATE)
        worst = highest(raw)
        if worst and state.ranks_all:
            return MAX_SCORE * (worst + lowest(raw) - raw) // worst
        ranked = at(state.ranked, feasible)
        if not worst:
            return ranked * np.int64(MAX_SCORE)
        return MAX_SCORE * (worst + lowest(raw[ranked]) - raw) // worst * ranked

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        pair = np.array([winner, loser])
        domain_counts = cycle.read(_STATE).domain_counts
        most = max(domain_counts, key=lambda each: float(np.diff(each.penalty(pair))[0]))
        topology = most.constraint.topology
        here, there = most.pods[pair].tolist()
        if here >= there or not topology.labelled[pair].all():
            return ""
        text = (
            f"{topology.name_at(loser)} already has {counted(there, 'pod')} with "
            f"{describe(most.constraint.selector)}, against {here:,} for {topology.name_at(winner)}"
        )
        if cycle.pod.spec.topology_spread_constraints:
            return text
        return f"replicas are spread by default, and {text}"

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        state = cycle.read(_STATE)
        alone = np.array([node])
        if not state.ranked[node]:
            keys = (each.constraint.topology for each in state.domain_counts)
            missing = next(topology.key for topology in keys if not topology.labelled[node])
            return evidence(
                f"the node has no {missing} label, which the pod spreads by, so it gets 0"
            )
        rows = []
        for each in state.domain_counts:
            written = each.constraint.written
            domain = each.constraint.topology.name_at(node)
            sum_ = f"{each.pods[node]} × ln({each.domains} + 2) + {written.max_skew - 1}"
            penalty = "none" if domain is None else f"{sum_} = {each.penalty(alone)[0]:.2f}"
            where = f"no {written.topology_key} label" if domain is None else domain
            rows.append(row(describe(each.constraint.selector), where, each.pods[node], penalty))
        raw = self.score(cycle, feasible)[state.ranked[feasible]]
        here = int(self.score(cycle, alone)[0])
        low = int(raw.min())
        high = int(raw.max())
        summary = f"matching pods nearby give a penalty of {here}; feasible nodes range from {low} to {high}"
        if not cycle.pod.spec.topology_spread_constraints:
            summary += (
                ". The pod sets no constraints, so the defaults for its Service or owner apply"
            )
        result = MAX_SCORE * (high + low - here) // high if high else MAX_SCORE
        return evidence(
            summary,
            table(
                "Penalty: pods × ln(domains + 2) + maxSkew − 1",
                "Pods with|Domain|Pods|Penalty",
                rows,
            ),
            formula=f"100 × ({high} + {low} − {here}) ÷ {high} = {result}" if high else "",
        )


def _count_domains(
    cycle: Cycle, constraint: Constraint, ranked: Mask, candidates: Ints
) -> _DomainCounts:
    per_node = cycle.snapshot.total(constraint.counted)
    topology = constraint.topology
    if topology.key == HOSTNAME_LABEL:
        pods = zeros(len(per_node)) if cycle.nodes_look_empty else per_node.copy()
        return _DomainCounts(constraint, pods, len(candidates))
    pods = topology.per_domain(per_node * constraint.included(cycle, ranked))
    seen = only_at(topology.domain_of[candidates], len(pods))
    if "" in topology.names:  # Upstream cannot tell an empty value from a missing label here.
        empty = topology.names.index("")
        pods[empty] += pods[ABSENT]
        seen[empty] = seen[empty] | seen[ABSENT]
        seen[ABSENT] = False
    return _DomainCounts(constraint, pods[topology.domain_of], count(seen))
