"""The TaintToleration plugin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from schedviz.kube.objects import Node
from schedviz.kube.releases.rules import Rule
from schedviz.kube.taints import BLOCKING_EFFECTS, Taint, Toleration, toleration_for, whole_number
from schedviz.scheduler.arrays import Ints, Mask, constant, is_constant, only_at
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.framework.obstacles import AffectedNodes, Description, Nature, Obstacle
from schedviz.scheduler.framework.plugin import (
    MAX_SCORE,
    FilterPlugin,
    IgnoresMoves,
    PreScorePlugin,
    ScorePlugin,
)
from schedviz.scheduler.framework.status import SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import gained_tolerations, writes_of
from schedviz.scheduler.plugins.helpers.normalize import scale_to_best
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.words import counted, listed

REASON = "node(s) had untolerated taint(s)"

_CAUSE = "an untolerated taint"
_SOFT_EFFECTS = ("PreferNoSchedule",)
_SOFT_COUNTS = StateKey[Ints]("PreScoreTaintToleration")


class TaintToleration(IgnoresMoves, FilterPlugin, PreScorePlugin, ScorePlugin):
    """Rules out nodes with an untolerated taint, or marks them down if it is PreferNoSchedule."""

    is_node_local = True
    pod_fields = ("spec.tolerations",)
    node_fields = ("spec.taints",)
    listens_to = (*writes_of(Node), "Pod/Update")

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterable[Rejection]:
        nodes = cycle.snapshot.nodes
        if not nodes.tainted:
            return ()
        are_named = not cycle.snapshot.release.has(Rule.TAINTS_ARE_NOT_NAMED)
        return nodes.derive(_rejections, cycle.pod.template.tolerations, are_named)

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        nodes = cycle.snapshot.nodes
        counts = constant(0, len(nodes.names))
        if nodes.has_soft_taints:
            counts = nodes.untolerated(cycle.pod.template.tolerations, _SOFT_EFFECTS)
        cycle.write(_SOFT_COUNTS, counts)
        return SUCCESS

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        counts = cycle.read(_SOFT_COUNTS)
        return constant(0, len(feasible)) if is_constant(counts) else counts[feasible]

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Ints:
        return constant(MAX_SCORE, len(raw)) if is_constant(raw) else MAX_SCORE - scale_to_best(raw)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        def is_open(node: object) -> bool:
            return isinstance(node, Node) and all(
                taint.effect not in BLOCKING_EFFECTS
                or toleration_for(taint, cycle.pod.template.tolerations)
                for taint in node.spec.taints
            )

        return (is_open(event.new) and not is_open(event.old)) or gained_tolerations(cycle, event)

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        nodes = cycle.snapshot.nodes
        tolerations = cycle.pod.template.tolerations
        for taint, holders in sorted(nodes.tainted.items(), key=lambda each: -len(each[1])):
            if taint.effect in BLOCKING_EFFECTS and not toleration_for(taint, tolerations):
                describe = partial(_describe, cycle, taint)
                fields = (*self.pod_fields, *self.node_fields)
                yield Obstacle(
                    only_at(holders, len(nodes)), Nature.STATIC, describe, taint, *fields
                )

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        tolerations = cycle.pod.template.tolerations
        name = cycle.snapshot.nodes.names[loser]
        taints = [
            str(t)
            for t in _taints(cycle, loser, _SOFT_EFFECTS)
            if not toleration_for(t, tolerations)
        ]
        return f"{name} has the taint {listed(taints)}, which the pod does not tolerate"

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        taints = _taints(cycle, node, BLOCKING_EFFECTS)
        blocking = [str(t) for t in taints if not toleration_for(t, cycle.pod.template.tolerations)]
        if blocking:
            summary = f"the pod does not tolerate {listed(blocking)}"
        elif taints:
            summary = f"the pod tolerates {listed([str(taint) for taint in taints])}"
        else:
            summary = "the node has no NoSchedule or NoExecute taint"
        own = (row(toleration) for toleration in cycle.pod.spec.tolerations if taints)
        return evidence(
            summary, _table(cycle, taints), table("The pod's tolerations", "Tolerates", own)
        )

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        counts = cycle.read(_SOFT_COUNTS)
        here = int(counts[node])
        most = int(counts[feasible].max())
        taints = _table(cycle, _taints(cycle, node, _SOFT_EFFECTS))
        if not most:
            return evidence(
                "no feasible node has an untolerated PreferNoSchedule taint, so all get 100", taints
            )
        return evidence(
            f"the node has {counted(here, 'untolerated PreferNoSchedule taint')}; "
            f"the most on any feasible node is {most}",
            taints,
            formula=f"100 − 100 × {here} ÷ {most} = {MAX_SCORE - MAX_SCORE * here // most}",
        )


def _rejections(
    nodes: NodeTable, tolerations: tuple[Toleration, ...], are_named: bool
) -> list[Rejection]:
    untolerated = nodes.untolerated(tolerations, BLOCKING_EFFECTS)
    if is_constant(untolerated):
        return []
    by_reason = {REASON: untolerated > 0}
    if are_named:
        # Pods differ in tolerations far more often than in the taints that those leave.
        by_reason = nodes.derive(_by_first_taint, _blocking_taints(nodes, tolerations))
    return [Rejection(tainted, reason, _CAUSE, True) for reason, tainted in by_reason.items()]


def _blocking_taints(nodes: NodeTable, tolerations: tuple[Toleration, ...]) -> frozenset[Taint]:
    blocking = (taint for taint in nodes.tainted if taint.effect in BLOCKING_EFFECTS)
    return frozenset(taint for taint in blocking if not toleration_for(taint, tolerations))


def _by_first_taint(nodes: NodeTable, blocking: frozenset[Taint]) -> dict[str, Mask]:
    """The nodes under each reason, where a reason names the first of a node's blocking taints."""
    groups = defaultdict(list)
    for place, node in enumerate(nodes.objects):
        if first := next((taint for taint in node.spec.taints if taint in blocking), None):
            groups[f"node(s) had untolerated taint {{{first.key}: {first.value}}}"].append(place)
    return {reason: only_at(np.array(places), len(nodes)) for reason, places in groups.items()}


def _describe(cycle: Cycle, taint: Taint, affected: AffectedNodes) -> Description:
    nodes = cycle.snapshot.nodes
    text = ""
    idle = [
        each
        for each in cycle.pod.template.tolerations
        if not each.key.startswith("node.kubernetes.io/")
        and not any(map(each.tolerates, nodes.tainted))
    ]
    if comparison := _comparison_with(taint, cycle.pod.spec.tolerations):
        text = f"Its toleration ({comparison}) {_why_unmet(comparison, taint)}."
    elif near := next((each for each in idle if each.key == taint.key), None):
        differs = "value" if near.effect in ("", taint.effect) else "effect"
        text = f"Its toleration ({near}) has the right key, but another {differs}."
    elif idle:
        text = f"Its toleration names another key, {idle[0].key or 'none'}, and matches no node's taint."
    return Description("Taint", f"has the untolerated taint {taint}", text)


def _comparison_with(taint: Taint, tolerations: tuple[Toleration, ...]) -> Toleration | None:
    meant = (t for t in tolerations if t.key == taint.key and t.effect in ("", taint.effect))
    return next((each for each in meant if each.compares), None)


def _why_unmet(comparison: Toleration, taint: Taint) -> str:
    if comparison.tolerates(taint):
        return "would match, but needs the feature gate TaintTolerationComparisonOperators"
    if whole_number(taint.value) is None:
        return "matches a plain whole number, which the taint's value is not"
    return f"does not take in {taint.value}"


def _taints(cycle: Cycle, node: int, effects: tuple[str, ...]) -> list[Taint]:
    return [t for t in cycle.snapshot.nodes.objects[node].spec.taints if t.effect in effects]


def _table(cycle: Cycle, taints: list[Taint]) -> Table:
    pairs = [(taint, toleration_for(taint, cycle.pod.template.tolerations)) for taint in taints]
    rows = (row(taint, match or "nothing", ok=bool(match)) for taint, match in pairs)
    return table("The node's taints", "Taint|Tolerated by", rows)
