"""InterPodAffinity's filter: the pod's required terms, and the anti-affinity of placed pods."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from schedviz.kube.objects import Node
from schedviz.scheduler.arrays import Ints, Mask, Rows, count, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, Row, evidence, row, table
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import writes_of
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.inter_pod_affinity import hints
from schedviz.scheduler.plugins.inter_pod_affinity.obstacles import AffinityRule
from schedviz.scheduler.plugins.inter_pod_affinity.terms import (
    Term,
    is_involved,
    required_affinity,
    required_anti_affinity,
    terms_selecting,
)
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.measures import Held, Matching, Measure
from schedviz.scheduler.state.pods import PodTable
from schedviz.words import listed

REASON_AFFINITY = "node(s) didn't match pod affinity rules"
REASON_ANTI_AFFINITY = "node(s) didn't match pod anti-affinity rules"
REASON_EXISTING = "node(s) didn't satisfy existing pods anti-affinity rules"


class _MatchingAll(Measure, frozen=True):
    parts: tuple[Matching, ...]

    def of(self, pods: PodTable, rows: Rows) -> Mask:
        return np.logical_and.reduce([part.of(pods, rows) for part in self.parts])


class _Rule(NamedTuple):
    """A required term, and the pods that it counts within each domain of its key."""

    term: Term
    pods: Measure

    def nearby(self, cycle: Cycle, hypothesis: Hypothesis) -> Ints:
        topology = cycle.snapshot.nodes.topology(self.term.topology_key)
        counts = topology.pooled(cycle.snapshot.total(self.pods))
        return counts + hypothesis.change(self.pods) * topology.labelled if hypothesis else counts


class _Rules(NamedTuple):
    affinity: list[_Rule]
    anti_affinity: list[_Rule]
    existing_anti_affinity: list[_Rule]  # Placed pods whose own anti-affinity selects this one.


_RULES = StateKey[_Rules]("PreFilterInterPodAffinity")


class AffinityFilter(PreFilterPlugin, FilterPlugin):
    """The half of InterPodAffinity that enforces required terms."""

    listens_to = (*writes_of(Node), "Pod/Update")

    def pre_filter(self, cycle: Cycle) -> Status:
        if not cycle.derive(is_involved):
            return SKIP
        rules = cycle.derive(_rules)
        # Skipping also blinds the filter to nominated pods, as it does upstream.
        if not rules.affinity and not rules.anti_affinity:
            as_it_is = cycle.snapshot.as_it_is
            if not any(
                count(rule.nearby(cycle, as_it_is)) for rule in rules.existing_anti_affinity
            ):
                return SKIP
        cycle.write(_RULES, rules)
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        rules = cycle.read(_RULES)
        passing = _meets_affinity(cycle, hypothesis, rules.affinity)
        if rules.affinity:
            yield Rejection(~passing, REASON_AFFINITY, "no pod to meet its affinity", True)
        for anti_affinity, reason, cause in (
            (rules.anti_affinity, REASON_ANTI_AFFINITY, "a conflict with its anti-affinity"),
            (
                rules.existing_anti_affinity,
                REASON_EXISTING,
                "a conflict with another pod's anti-affinity",
            ),
        ):
            if anti_affinity:
                nearby = (rule.nearby(cycle, hypothesis) > 0 for rule in anti_affinity)
                crowded = passing & reduce(np.logical_or, nearby)
                yield Rejection(crowded, reason, cause)
                passing ^= crowded

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return hints.moves_could_help(cycle, moves)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        return hints.event_could_help(cycle, event)

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        rules = cycle.read(_RULES)
        alone = ~_meets_affinity(cycle, hypothesis, rules.affinity)
        for rule in rules.affinity:
            lacking = alone & (rule.nearby(cycle, hypothesis) <= 0)
            yield AffinityRule(cycle, hypothesis, "affinity", *rule).obstacle(lacking)
        for rule in rules.anti_affinity:
            crowded = rule.nearby(cycle, hypothesis) > 0
            yield AffinityRule(cycle, hypothesis, "anti_affinity", *rule).obstacle(crowded)
        for rule in rules.existing_anti_affinity:
            crowded = rule.nearby(cycle, hypothesis) > 0
            yield AffinityRule(cycle, hypothesis, "existing_anti_affinity", *rule).obstacle(crowded)

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        rules = cycle.read(_RULES)
        problems = []
        rows: dict[str, list[Row]] = {"near": [], "away": [], "repelled": []}
        meets_affinity = _meets_affinity(cycle, hypothesis, rules.affinity)[node]
        for rule in rules.affinity:
            where, pods = _neighbours(cycle, hypothesis, rule, node)
            alone = "none, but it may be the first of its kind" if meets_affinity else "none"
            rows["near"].append(
                row(rule.term, where, pods or alone, ok=bool(pods) or meets_affinity)
            )
            if not pods and not meets_affinity:
                wanted = " and ".join(str(each.term) for each in rules.affinity)
                problems.append(
                    f"the pod has affinity to a pod with {wanted}, and {where} has none"
                )
        for rule in rules.anti_affinity:
            where, pods = _neighbours(cycle, hypothesis, rule, node)
            rows["away"].append(row(rule.term, where, pods or "none", ok=not pods))
            if pods:
                problems.append(
                    f"the pod has anti-affinity to pods with {rule.term}, and {where} has {pods}"
                )
        for rule in rules.existing_anti_affinity:
            where, pods = _neighbours(cycle, hypothesis, rule, node)
            if pods:
                rows["repelled"].append(row(rule.term, where, pods, ok=False))
                problems.append(
                    f"the anti-affinity of {pods} keeps pods with {rule.term} out of {where}"
                )
        return evidence(
            problems[0] if problems else "every required affinity and anti-affinity rule is met",
            table("Its affinity", "Pods with|Within|Found", rows["near"]),
            table("Its anti-affinity", "Pods with|Within|Found", rows["away"]),
            table("Other pods' anti-affinity", "Keeps out|Of|Set by", rows["repelled"]),
        )


def _rules(cycle: Cycle) -> _Rules:
    template = cycle.pod.template
    affinity = template.derive(required_affinity)
    # Only a pod that matches every affinity term counts for any of them.
    affinity_rule = _MatchingAll(tuple(term.pods(cycle) for term in affinity))
    return _Rules(
        [_Rule(term, affinity_rule) for term in affinity],
        [_Rule(term, term.pods(cycle)) for term in template.derive(required_anti_affinity)],
        [
            _Rule(t, Held(required_anti_affinity, t))
            for t in terms_selecting(cycle, required_anti_affinity)
        ],
    )


def _meets_affinity(cycle: Cycle, hypothesis: Hypothesis, affinity: list[_Rule]) -> Mask:
    snapshot = cycle.snapshot
    if not affinity:
        return everywhere(len(snapshot.nodes))
    has_all_keys = everywhere(len(snapshot.nodes))
    has_any_key = nowhere(len(snapshot.nodes))
    found = everywhere(len(snapshot.nodes))
    affinity_rule = affinity[0].pods
    for rule in affinity:
        labelled = snapshot.nodes.topology(rule.term.topology_key).labelled
        has_all_keys &= labelled
        has_any_key |= labelled
        found &= rule.nearby(cycle, hypothesis) > 0
    if count(affinity_rule.of(snapshot.pods, np.array([cycle.pod.row])) > 0):
        # The first pod of a group that seeks its own kind has to be able to start somewhere.
        anywhere = snapshot.total(affinity_rule)[has_any_key].sum()
        found |= anywhere + hypothesis.change(affinity_rule) == 0
    return found & has_all_keys


def _neighbours(cycle: Cycle, hypothesis: Hypothesis, rule: _Rule, node: int) -> tuple[str, str]:
    """The node's domain, and the rule's pods there, both in words."""
    key = rule.term.topology_key
    domain = cycle.snapshot.nodes.topology(key).name_at(node)
    if domain is None:
        return f"a node with no {key} label", ""
    return domain, listed([each.pod for each in occupants(cycle, rule.pods, node, hypothesis, key)])
