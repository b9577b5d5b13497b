"""InterPodAffinity's score: the preferred terms of the pod and of placed pods, summed by domain."""

from typing import NamedTuple

import numpy as np

from schedviz.kube.meta import Percentage, StrictModel
from schedviz.scheduler.arrays import Ints, Points, at, highest, lowest
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import MAX_SCORE, PreScorePlugin, ScorePlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.inter_pod_affinity.terms import (
    Term,
    is_involved,
    preferred_affinity,
    preferred_anti_affinity,
    required_affinity,
    terms_selecting,
)
from schedviz.scheduler.state.measures import Held, Measure
from schedviz.words import listed


class InterPodAffinityArgs(StrictModel, frozen=True):
    """How much the terms of placed pods count in the score."""

    hard_pod_affinity_weight: Percentage = 1
    ignore_preferred_terms_of_existing_pods: bool = False


class _WeightedTerm(NamedTuple):
    """A term that scores: each unit of the measure in a node's domain adds `weight` to the node."""

    source: str
    term: Term
    pods: Measure
    weight: int


class _State(NamedTuple):
    weighted_terms: list[_WeightedTerm]
    sums: Ints


_STATE = StateKey[_State]("PreScoreInterPodAffinity")


class AffinityScore(PreScorePlugin, ScorePlugin):
    """The half of InterPodAffinity that scores preferred terms."""

    def __init__(self, args: InterPodAffinityArgs) -> None:
        self._args = args

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        if not cycle.derive(is_involved):
            return SKIP
        snapshot = cycle.snapshot
        active = []
        sums = None
        for weighted in cycle.derive(self._weighted_terms):
            topology = snapshot.nodes.topology(weighted.term.topology_key)
            nearby = topology.pooled(snapshot.total(weighted.pods))
            if highest(nearby):
                points = nearby * weighted.weight
                sums = points if sums is None else np.add(sums, points, out=sums)
                active.append(weighted)
        if sums is None:
            return SKIP
        cycle.write(_STATE, _State(active, sums))
        return SUCCESS

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        return at(cycle.read(_STATE).sums, feasible)

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Points:
        return _scaled(raw, lowest(raw), highest(raw))

    def summarize_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        sums = cycle.read(_STATE).sums
        here = sums.item(node)
        raw = at(sums, feasible)
        low = lowest(raw)
        high = highest(raw)
        if low == high:
            return evidence(f"the weights add up to {here} on every feasible node, so all get 0")
        result = _scaled(sums[node : node + 1], low, high).item()
        return evidence(
            f"the weights of nearby pods add up to {here}; feasible nodes range from {low} to {high}",
            formula=f"100 × {here - low} above the lowest ÷ {high - low} of range = {result}",
        )

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        state = cycle.read(_STATE)
        rows = []
        for weighted in state.weighted_terms:
            key = weighted.term.topology_key
            if pods := occupants(cycle, weighted.pods, node, domain=key):
                points = sum(each.amount for each in pods) * weighted.weight
                domain = cycle.snapshot.nodes.topology(key).name_at(node)
                where = f"{listed([each.pod for each in pods])} in {domain}"
                rows.append(
                    row(f"{weighted.source} {weighted.term}", where, f"{points:+}", ok=points > 0)
                )
        brief = self.summarize_score(cycle, feasible, node)
        terms = table("What adds up", "Rule|Because of|Points", rows)
        return evidence(brief.summary, terms, formula=brief.formula)

    def _weighted_terms(self, cycle: Cycle) -> list[_WeightedTerm]:
        template = cycle.pod.template
        own = [
            _WeightedTerm(source, term, term.pods(cycle), sign * weight)
            for source, terms, sign in (
                ("Its preferred affinity", template.derive(preferred_affinity), 1),
                ("Its preferred anti-affinity", template.derive(preferred_anti_affinity), -1),
            )
            for term, weight in terms.items()
        ]
        if not own and self._args.ignore_preferred_terms_of_existing_pods:
            return []
        return own + [
            _WeightedTerm(source, term, Held(holdings, term), weight)
            for source, holdings, weight in (
                (
                    "Others' required affinity",
                    required_affinity,
                    self._args.hard_pod_affinity_weight,
                ),
                ("Others' preferred affinity", preferred_affinity, 1),
                ("Others' preferred anti-affinity", preferred_anti_affinity, -1),
            )
            if weight
            for term in terms_selecting(cycle, holdings)
        ]


def _scaled(raw: Ints, low: int, high: int) -> Points:
    """In floats, as upstream: 29 of 100 comes out as 28."""
    share = (raw - low if low else raw).astype(np.float64)
    share /= max(high - low, 1)
    share *= MAX_SCORE
    return share.astype(np.uint8)
