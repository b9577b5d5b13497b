"""Why one node won: its margin, the leads that made it, and the biggest one's arithmetic."""

from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate

from schedviz.analysis.explain.answers.parts import Answer, Margin, Why
from schedviz.analysis.explain.answers.rejection import why_only
from schedviz.kube.releases.rules import Rule
from schedviz.kube.taints import BLOCKING_EFFECTS
from schedviz.scheduler.arrays import highest, indices, lowest
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.plugin import PluginError, ScorePlugin, call
from schedviz.scheduler.registry import title_of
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
            [f"kube-scheduler would {_way_with_ties(attempt)}; schedviz takes the lowest name."],
        )
    else:
        others = totals.copy()
        others[totals.argmax()] = lowest(totals) - 1
        answer = why_ahead(attempt, node, feasible.item(others.argmax()))
    answer.details.append(_on_tolerations(attempt, node))
    return answer


def _way_with_ties(attempt: Attempt) -> str:
    """An extender's scores bring back the random draw."""
    extenders = attempt.profile.extenders
    is_drawn = extenders and any(each.config.prioritize_verb for each in extenders)
    if is_drawn or not attempt.cycle.snapshot.release.has(Rule.TIES_FOLLOW_THE_SEARCH):
        return "pick any of them"
    return "pick one by the order in which it happened to check them"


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
    reason, formula = _reason(attempt, decider, winner, loser)
    margin = Margin(
        names[loser], int(totals[first] - totals[second]), decider, leads[decider], formula
    )
    headline = (
        f"{names[winner]} beats {names[loser]} by {counted(margin.points, 'point')}, "
        f"{totals[first]:,} to {totals[second]:,}."
    )
    biggest = f"Its biggest lead is in {_with_lead(decider, margin.lead)}"
    details = [f"{biggest}{reason and ': '}{reason}.", _how_it_adds_up(leads, names[loser])]
    return Answer(Why(headline, margin=margin), details)


def _how_it_adds_up(leads: dict[str, int], loser: str) -> str:
    """The fewest of the winner's leads that outweigh all of the loser's. Empty if those are slight."""
    ranked = sorted(leads.items(), key=lambda each: -abs(each[1]))
    ours = [(plugin, lead) for plugin, lead in ranked if lead > 0]
    theirs = [(plugin, -lead) for plugin, lead in ranked if lead < 0]
    against = sum(lead for _, lead in theirs)
    if not ours or against * 4 < ours[0][1]:
        return ""
    sums = list(accumulate(lead for _, lead in ours))
    needed = bisect_right(sums, against) + 1
    outweighs = f"outweighs the lead{'s' * (len(theirs) > 1)} of {loser} in {_with_leads(theirs)}"
    if needed == 1:
        return f"That {outweighs}."
    together = f"With {_with_leads(ours[1:needed])} that makes +{sums[needed - 1]:,}"
    return f"{together}, which {outweighs}."


def _with_leads(leads: list[tuple[str, int]]) -> str:
    return listed([_with_lead(*each) for each in leads], len(leads))


def _with_lead(plugin: str, lead: int) -> str:
    return f"{title_of(plugin)} (+{lead:,})"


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
