"""The NodeAffinity plugin."""

from collections.abc import Iterator

from schedviz.kube import pods
from schedviz.kube.apiserver.validation import check_node_affinity
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import StrictModel
from schedviz.kube.objects import Node
from schedviz.kube.selectors import (
    NodeSelector,
    NodeSelectorTerm,
    Requirement,
    Selector,
    describe,
    from_expressions,
    from_labels,
    is_integer,
)
from schedviz.scheduler.arrays import Ints, Mask, count, zeros
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, Table, evidence, row, table
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.plugin import (
    MAX_SCORE,
    FilterPlugin,
    IgnoresMoves,
    PreFilterPlugin,
    PreFilterResult,
    PreScorePlugin,
    ScorePlugin,
)
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status, unresolvable
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import (
    node_added_or_relabelled,
    node_retainted,
    writes_of,
)
from schedviz.scheduler.plugins.helpers.normalize import scale_to_best
from schedviz.scheduler.plugins.node_affinity.obstacles import label_obstacles
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed

REASON = "node(s) didn't match Pod's node affinity/selector"
REASON_ENFORCED = "node(s) didn't match scheduler-enforced node affinity"
REASON_CONFLICT = "pod affinity terms conflict"

_NAME_FIELD = "metadata.name"


class NodeAffinityArgs(StrictModel, frozen=True):
    """The node affinity that a profile adds to every pod."""

    added_affinity: pods.NodeAffinity = pods.NodeAffinity()


class NodeAffinity(IgnoresMoves, PreFilterPlugin, FilterPlugin, PreScorePlugin, ScorePlugin):
    """Filters and scores nodes by nodeSelector, node affinity and the profile's added affinity."""

    Args = NodeAffinityArgs
    is_node_local = True
    pod_fields = ("spec.nodeSelector", "spec.affinity.nodeAffinity")
    node_fields = ("metadata.labels",)
    listens_to = writes_of(Node)

    def __init__(self, args: NodeAffinityArgs) -> None:
        self._added = args.added_affinity
        check_node_affinity(self._added, "addedAffinity")
        if problem := _unparsable(self._added.preferred):
            raise FieldError("addedAffinity", problem)

    def pre_filter(self, cycle: Cycle) -> Status | PreFilterResult:
        required = cycle.pod.spec.affinity.node_affinity.required
        if required is None:
            return SUCCESS if cycle.pod.spec.node_selector or self._added.required else SKIP
        names = _named_nodes(required)
        if names is None:
            return SUCCESS
        if names:
            return PreFilterResult(names)
        return unresolvable(
            REASON_CONFLICT, "its node affinity asks for two different node names at once"
        )

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        unwanted = ~nodes_wanted_by(cycle)
        if self._added.required:
            allowed = cycle.snapshot.nodes.derive(_selected, (), self._added.required)
            yield Rejection(~allowed, REASON_ENFORCED, "a label that the profile rules out", True)
            unwanted &= allowed
        yield Rejection(unwanted, REASON, "a mismatch of labels", unresolvable=True)

    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        return SUCCESS if self._preferences(cycle) else SKIP

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        return cycle.snapshot.nodes.derive(_preference_sums, self._preferences(cycle))[feasible]

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Ints:
        return scale_to_best(raw)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        if node_retainted(event):
            return True

        def is_wanted(node: object) -> bool:
            rules = cycle.pod.template.derive(_hard_rules)
            return isinstance(node, Node) and _selected(NodeTable([node]), *rules)[0]

        node = event.written(Node)
        if not node or not node_added_or_relabelled(event):
            return False
        is_allowed = NodeTable([node]).selected(self._added.required)[0]
        return is_allowed and is_wanted(node) and not is_wanted(event.old)

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        return label_obstacles(cycle)

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        nodes = cycle.snapshot.nodes
        met = []
        for each in self._preferences(cycle):
            matching = nodes.matching(each.preference)
            if matching[winner] and not matching[loser]:
                met.append(f"{describe(_requirements(each.preference))} (weight {each.weight})")
        return f"it prefers {listed(met)}, which {nodes.names[loser]} lacks"

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        nodes = cycle.snapshot.nodes
        spec = cycle.pod.spec
        rules = {
            "The profile's added affinity": _alternatives(self._added.required),
            "nodeSelector": [from_labels(spec.node_selector)] if spec.node_selector else [],
            "Required node affinity": _alternatives(spec.affinity.node_affinity.required),
        }
        tables = []
        misses = []
        for title, terms in rules.items():
            unmet = [
                [r for r in term if not r.accepts(_value(nodes.objects[node], r))] for term in terms
            ]
            if terms and all(missed or not term for missed, term in zip(unmet, terms, strict=True)):
                nearest = min(filter(None, unmet), key=len, default=[])
                misses += [_miss(nodes, node, r) for r in nearest] or ["a term that is not empty"]
            for number, term in enumerate(terms, 1):
                heading = f"{title}, alternative {number} of {len(terms)}" if terms[1:] else title
                tables.append(_requirement_table(heading, term, nodes.objects[node]))
        if misses:
            return evidence(f"the pod needs {listed(misses)}", *tables)
        return evidence("the node has the labels that the pod needs", *tables)

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        nodes = cycle.snapshot.nodes
        preferences = self._preferences(cycle)
        sums = nodes.derive(_preference_sums, preferences)
        here = int(sums[node])
        best = int(sums[feasible].max())
        rows = []
        for each in preferences:
            met = nodes.matching(each.preference)[node]
            wanted = ", ".join(map(str, _requirements(each.preference))) or "nothing"
            rows.append(row(wanted, each.weight, each.weight * met, ok=met))
        return evidence(
            f"the node meets preferences worth {here}; the best feasible node has {best}",
            table("Preferred node affinity", "Preference|Weight|Earned", rows),
            formula=f"100 × {here} ÷ {best} = {MAX_SCORE * here // best}" if best else "",
        )

    def _preferences(self, cycle: Cycle) -> tuple[pods.PreferredNodeTerm, ...]:
        own = cycle.pod.spec.affinity.node_affinity.preferred
        if own and (problem := _unparsable(own)):
            raise ValueError(problem)
        return self._added.preferred + own


def nodes_wanted_by(cycle: Cycle) -> Mask:
    """The nodes that meet the pod's own nodeSelector and required node affinity."""
    return cycle.snapshot.nodes.derive(_selected, *cycle.pod.template.derive(_hard_rules))


def _hard_rules(template: Template) -> tuple[Selector, NodeSelector | None]:
    return from_labels(template.spec.node_selector), template.spec.affinity.node_affinity.required


def _selected(nodes: NodeTable, labels: Selector, required: NodeSelector | None) -> Mask:
    return nodes.selected(required) & nodes.labels.matching(labels)


def _preference_sums(nodes: NodeTable, preferences: tuple[pods.PreferredNodeTerm, ...]) -> Ints:
    sums = zeros(len(nodes))
    for each in preferences:
        sums += each.weight * nodes.matching(each.preference)
    return sums


def _named_nodes(required: NodeSelector) -> frozenset[str] | None:
    """The only nodes that can match, if every term names its nodes; else None."""
    names: frozenset[str] = frozenset()
    for term in required.node_selector_terms:
        named = [
            frozenset(f.values)
            for f in term.match_fields
            if (f.key, f.operator) == (_NAME_FIELD, "In")
        ]
        if not named:
            return None
        names |= frozenset.intersection(*named)
    return names if required.node_selector_terms else None


def _unparsable(preferences: tuple[pods.PreferredNodeTerm, ...]) -> str:
    """The API server lets this through. A required term then matches nothing; a preferred one fails."""
    for each in preferences:
        for test in each.preference.match_expressions:
            if test.operator in ("Gt", "Lt") and not all(map(is_integer, test.values)):
                return f"operator {test.operator} on {test.key} needs an integer"
    return ""


def _requirements(term: NodeSelectorTerm) -> Selector:
    return from_expressions((*term.match_expressions, *term.match_fields))


def _alternatives(required: NodeSelector | None) -> list[Selector]:
    return [_requirements(term) for term in required.node_selector_terms] if required else []


def _value(node: Node, requirement: Requirement) -> str | None:
    return (
        node.name if requirement.key == _NAME_FIELD else node.metadata.labels.get(requirement.key)
    )


def _miss(nodes: NodeTable, node: int, requirement: Requirement) -> str:
    value = _value(nodes.objects[node], requirement)
    if requirement.key == _NAME_FIELD:
        return str(requirement)
    if not count(nodes.topology(requirement.key).labelled):
        return f"{requirement} (no node has that label)"
    return (
        f"{requirement} (the node has {'no such label' if value is None else value or 'it empty'})"
    )


def _requirement_table(title: str, term: Selector, node: Node) -> Table:
    values = [(requirement, _value(node, requirement)) for requirement in term]
    rows = (row(r, "no such label" if v is None else v or '""', ok=r.accepts(v)) for r, v in values)
    return table(title, "Needs|The node has", rows)
