"""The part of a decision's page that the weights change: who wins, the bars, and the words for that."""

from typing import Any

from django.utils.http import urlencode

from schedviz.analysis.explain.matrix import Matrix
from schedviz.analysis.explain.weights import Weights
from schedviz.analysis.explain.why_not import standing
from schedviz.scenarios.models import Decision
from schedviz.scenarios.pages.decision import charts
from schedviz.scenarios.pages.decision.weights import as_query
from schedviz.scheduler.registry import title_of
from schedviz.words import listed


def winner_of(matrix: Matrix, running_on: str) -> str:
    """A tie goes to the lowest name, as in a run, unless the pod runs on one of those that tie."""
    leaders = matrix.leaders()
    return running_on if running_on in leaders else leaders[0]


def ranking_context(
    decision: Decision, matrix: Matrix, best: str, home: str, own: Weights, changed: Weights
) -> dict[str, Any]:
    """`home` is the node that the pod has, and `own` are the profile's weights."""
    context = {
        "chart": charts.score_chart(matrix, best or None, home),
        "best": best,
        "home": home,
        "tie_count": decision.tied_count,
    }
    if not changed:
        return context
    return context | {
        "tie_count": len(matrix.leaders()) - 1,
        "weights": changed,
        "weights_query": urlencode({"profile": decision.profile} | as_query(changed)),
        "reweighted_answer": f"With {_in_words(changed)}, {standing(matrix, best)}.",
        "own_weights": _in_words({name: own[name] for name in changed}),
    }


def _in_words(weights: Weights) -> str:
    parts = [
        f"{title_of(name)} at {weight:,}" if weight else f"{title_of(name)} off"
        for name, weight in weights.items()
    ]
    return listed(parts, len(parts))
