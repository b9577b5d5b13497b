"""Why one node won: its margin, the plugin that made it, and that plugin's arithmetic."""

from contextlib import suppress

from schedviz.analysis.explain.answers.parts import Answer, Margin, Why
from schedviz.analysis.explain.answers.rejection import why_only
from schedviz.kube.taints import BLOCKING_EFFECTS
from schedviz.scheduler.arrays import highest, indices, lowest
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.plugin import PluginError, ScorePlugin, call
from schedviz.scheduler.state.templates import Template
from schedviz.words import counted, listed, printable


def why_chosen(attempt: Attempt, node: int) -> Answer:
    assert attempt.filtering
    names = attempt.cycle.snapshot.nodes.names
    totals = attempt.totals
    feasible = attempt.feasible
    if attempt.was_nominated:
        return Answer(
            Why(
                f"It was nominated for {names[node]} and now fits there, so no other node was scored."
            )
        )
    if len(feasible) == 1:
        return why_only(attempt, node)
    if len(attempt.tied):
        rivals = listed([names[each] for each in attempt.tied[:2].tolist()], 2, len(attempt.tied))
        level = f"at {highest(totals):,} points" if len(totals) else "as no plugin scores this pod"
        answer = Answer(
            Why(f"{names[node]} ties with {rivals} {level}."),
            ["kube-scheduler would pick any of them; schedviz takes the lowest name."],
        )
    else:
        others = totals.copy()
        others[totals.argmax()] = lowest(totals) - 1
        answer = why_ahead(attempt, node, feasible.item(others.argmax()))
    answer.details.append(_on_tolerations(attempt, node))
    return answer


def why_ahead(attempt: Attempt, winner: int, loser: int) -> Answer:
    """Of two nodes that were scored."""
    names = attempt.cycle.snapshot.nodes.names
    totals = attempt.totals
    first, second = attempt.feasible.searchsorted((winner, loser)).tolist()
    leads = {
        s.plugin: (s.normalized.item(first) - s.normalized.item(second)) * s.weight
        for s in attempt.trace.scores
    }
    decider = max(leads, key=leads.__getitem__)
    opponent = min(leads, key=leads.__getitem__)
    reason, formula = _reason(attempt, decider, winner, loser)
    margin = Margin(
        names[loser], int(totals[first] - totals[second]), decider, leads[decider], formula
    )
    headline = (
        f"{names[winner]} beats {names[loser]} by {counted(margin.points, 'point')}, "
        f"{totals[first]:,} to {totals[second]:,}."
    )
    details = [f"Its biggest lead is in {decider} (+{margin.lead:,}){reason and ': '}{reason}."]
    if leads[opponent] * -4 >= margin.lead:
        details.append(
            f"That outweighs the lead of {names[loser]} in {opponent} (+{-leads[opponent]:,})."
        )
    return Answer(Why(headline, margin=margin), details)


def _reason(attempt: Attempt, name: str, winner: int, loser: int) -> tuple[str, str]:
    """In words, and as the winner's formula. An extender gives neither."""
    cycle = attempt.cycle
    plugin = attempt.profile.plugins.get(name)
    if isinstance(plugin, ScorePlugin):
        with suppress(PluginError):
            evidence = call(
                plugin, "Score", plugin.summarize_score, cycle, attempt.feasible, winner
            )
            reason = call(plugin, "Score", plugin.explain_lead, cycle, winner, loser)
            reason = reason or f"on {cycle.snapshot.nodes.names[winner]}, {evidence.summary}"
            return printable(reason), printable(evidence.formula)
    return "", ""


def _on_tolerations(attempt: Attempt, node: int) -> str:
    """People expect a pod to go to the nodes whose taint it tolerates."""
    assert attempt.filtering
    nodes = attempt.cycle.snapshot.nodes
    if not attempt.pod.template.derive(_has_own_toleration):
        return ""
    taints = nodes.untolerated((), BLOCKING_EFFECTS)
    if taints[node]:
        return ""
    open_to_it = indices((taints > 0) & attempt.filtering.feasible)
    if not len(open_to_it):
        return ""
    return (
        f"It tolerates the taint on {nodes.names[open_to_it[0]]}, but a toleration only permits a "
        "node, and does not attract the pod."
    )


def _has_own_toleration(template: Template) -> bool:
    keys = (each.key for each in template.spec.tolerations)
    return any(key and not key.startswith("node.kubernetes.io/") for key in keys)
