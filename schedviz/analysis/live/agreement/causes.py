"""Puts a disagreement into words: how the two decisions differ, and the likely cause."""

from collections.abc import Iterator, Sequence

from schedviz.analysis.explain.answers.choice import why_ahead
from schedviz.analysis.explain.answers.constraints import Obstacles
from schedviz.analysis.live.agreement import alternatives
from schedviz.analysis.live.agreement.alternatives import ALTERNATIVES, Suggestion
from schedviz.analysis.live.agreement.comparing import messages_of, samples_of, was_ranked
from schedviz.analysis.live.agreement.decisions import RealDecision
from schedviz.analysis.live.agreement.results import Disagreement, Kind
from schedviz.analysis.live.state import LiveState
from schedviz.scheduler.arrays import count
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.words import listed, sentence, shortened

_LONGEST = 1000
_WITHOUT_IMAGES = alternatives.Alternative(False, alternatives.IMAGES, 0).name
_FEW_POINTS = 3

_UNKNOWN = (
    "None of the well-known configurations explains it. The scheduler may have a plugin or an "
    "extender of its own, other arguments for a plugin, or another release than its API server."
)


def disagreement_of(decision: RealDecision, attempt: Attempt, state: LiveState) -> Disagreement:
    node = attempt.cycle.snapshot.nodes.index.get(decision.node)
    explained_by: list[str] = []
    if decision.kind is Kind.FAILURE:
        difference, cause = _of_failure(decision, attempt)
    elif node is not None and was_ranked(attempt, node):
        explained_by = alternatives.choosing(node, attempt, samples_of(attempt, node, state))
        difference, cause = _of_a_lower_score(node, attempt, explained_by)
    else:
        difference, cause = _of_a_node_ruled_out(decision.node, attempt)
    return Disagreement(
        decision.position,
        decision.time,
        decision.kind,
        decision.pod.key,
        decision.node,
        shortened(decision.message, _LONGEST),
        shortened(difference, _LONGEST),
        shortened(next(_not_played(attempt, state), cause), _LONGEST),
        tuple(explained_by),
    )


def likely_cause(cause: str, explained_by: Sequence[str], suggestion: Suggestion | None) -> str:
    """Many configurations give any one binding, so the other bindings have to say which it is."""
    if suggestion and suggestion.alternative.name in explained_by:
        text = suggestion.alternative.text
        return f"A scheduler configuration that schedviz was not given: it {text}."
    if cause:
        return cause
    known = [ALTERNATIVES[name] for name in explained_by if name in ALTERNATIVES]
    if not known:
        return _UNKNOWN
    return (
        "A race that the history does not show, or a scheduler configuration that schedviz was not "
        f"given. One that {known[0].text} would give this node, but it does not fit the other bindings."
    )


def _not_played(attempt: Attempt, state: LiveState) -> Iterator[str]:
    settings = state.settings
    if plugins := attempt.profile.unknown_plugins:
        yield f"The scheduler's configuration enables {listed(plugins)}, which schedviz lacks."
    if any(each.is_interested_in(attempt.pod) for each in settings.left_out.extenders):
        yield "The scheduler asks an extender about this pod, which this check never calls."
    if settings.choice.is_only_the_nearest:
        yield (
            f"The cluster runs Kubernetes {settings.choice.cluster_version}, and the nearest "
            f"release that schedviz plays is {settings.release}."
        )


def _of_a_lower_score(node: int, attempt: Attempt, explained_by: list[str]) -> tuple[str, str]:
    assert attempt.node is not None
    said = why_ahead(attempt, attempt.node, node)
    its_total = attempt.totals[attempt.feasible.searchsorted(node)]
    higher = count(attempt.totals > its_total)
    name = attempt.cycle.snapshot.nodes.names[node]
    difference = (
        f"Of the {len(attempt.feasible):,} nodes that fit, schedviz ranks {higher:,} above {name}. "
        f"{said.why.headline} {said.details[0]}"
    )
    is_close = attempt.totals.max() - its_total <= _FEW_POINTS
    if is_close and _WITHOUT_IMAGES in explained_by:
        return difference, (
            "ImageLocality decides it, by very little. The scheduler's count of the nodes that "
            "hold an image goes stale, in a way that cannot be seen from outside."
        )
    return difference, ""


def _of_a_node_ruled_out(name: str, attempt: Attempt) -> tuple[str, str]:
    nodes = attempt.cycle.snapshot.nodes
    if name not in nodes.index:
        return (
            f"The history has no node named {name} at that time.",
            "Either the node had gone and the scheduler did not know yet, or it had just joined and "
            "the watcher did not know yet.",
        )
    if attempt.stop or not attempt.filtering:
        return (
            f"schedviz could not judge the pod: {attempt.message}",
            "An object that a plugin needs is missing from the history, or schedviz has a fault.",
        )
    if attempt.was_nominated and attempt.node is not None:
        return (
            f"The pod was nominated for {nodes.names[attempt.node]}, where schedviz finds room.",
            "The scheduler had dropped the nomination, or had yet to hear that the room was free.",
        )
    why = Obstacles(attempt).in_words(nodes.index[name]) or attempt.message
    return (
        f"{name} would not take the pod: {why.rstrip('.')}.",
        "Something other than kube-scheduler bound the pod, the scheduler has that filter turned "
        "off, or the watcher may not read an object that the pod needs.",
    )


def _of_failure(decision: RealDecision, attempt: Attempt) -> tuple[str, str]:
    pair = messages_of(decision, attempt)
    nodes = attempt.cycle.snapshot.nodes
    ours = None if attempt.node is None else nodes.names[attempt.node]
    difference = pair.difference(ours)
    if pair.foreign_cause:
        return difference, sentence(pair.foreign_cause)
    if pair.theirs.node_count not in (None, len(nodes)):
        return difference, (
            f"The scheduler counted {pair.theirs.node_count:,} nodes, and the history has "
            f"{len(nodes):,}. One of the two had yet to hear of a node that came or went."
        )
    return difference, (
        "A scheduler configuration that schedviz was not given, such as added affinity or default "
        "spread constraints, or a pod that held room and was never bound."
    )
