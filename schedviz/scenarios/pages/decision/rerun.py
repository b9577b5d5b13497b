"""What "Save and run" does with a decision's pod: said beforehand, and again beside the new run."""

from contextlib import suppress
from typing import NamedTuple

from django.http import HttpRequest

from schedviz import allowance
from schedviz.allowance import MIB, Amount, OverAllowance
from schedviz.analysis.explain.forecast import Forecast, forecast
from schedviz.analysis.explain.weights import Weights
from schedviz.clusters import cache
from schedviz.clusters.catalogs import catalog_for
from schedviz.kube.errors import InputError
from schedviz.scenarios.loaded_clusters import initial_state_of
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.workloads import pod_at_end
from schedviz.web import search_text

_TO_PLAY = Amount(seconds=2, memory=256 * MIB)  # Someone is waiting, with a hand on the slider.
_MOST_DECISIONS_PLAYED = 5000
_NOT_PLAYED = (
    "Save and run places every pod again under these weights, so this one may go elsewhere. "
    "The new run will say where."
)


class FollowedPod(NamedTuple):
    """What became of one pod in a new run, and the page that says why."""

    key: str
    text: str
    url: str


def placement_number(decision: Decision) -> int:
    """1, unless the run had placed a pod of this name before."""
    earlier = decision.run.decisions.filter(pod=decision.pod, index__lt=decision.index)
    return earlier.exclude(node="").count() + 1


def forecast_text(decision: Decision, weights: Weights, best: str) -> str:
    """For a decision that a run made. `best` is the node that the weights favour in it."""
    found = _played(decision, weights)
    if not found:
        return _NOT_PLAYED
    if not found.node:
        outcome = "give it no node"
    elif found.node == decision.node:
        outcome = f"leave it on {found.node}"
    else:
        outcome = f"put it on {found.node}"
    if found.node == best:
        return f"Save and run would {outcome}."
    return f"But Save and run would {outcome}. {_first_to_move(decision, found)}".strip()


def _played(decision: Decision, weights: Weights) -> Forecast | None:
    """None if it takes too long, or would call an extender or an added plugin for every pod."""
    if decision.index > _MOST_DECISIONS_PLAYED:
        return None
    cluster = decision.run.revision.cluster
    additions = decision.run.revision.load_additions()
    catalog = catalog_for(cluster, additions)  # As the new revision would get it.
    placement = placement_number(decision)
    with suppress(InputError, OverAllowance), cache.of(cluster).lock:
        initial = initial_state_of(cluster, additions, catalog)
        if initial.has_only_built_in_plugins:
            with allowance.granted(_TO_PLAY, _TO_PLAY):
                return forecast(initial, decision.profile, weights, decision.pod, placement)
    return None


def _first_to_move(decision: Decision, found: Forecast) -> str:
    earlier = decision.run.decisions.filter(index__lt=decision.index).exclude(node="")
    placed = earlier.order_by("index").values_list("pod", "node")
    for (pod, node), before in zip(found.earlier, placed, strict=False):
        if (pod, node) != before:
            return f"The weights move other pods first, beginning with {pod}, to {node}."
    return ""


def followed_pod(request: HttpRequest, before: Run, after: Run) -> FollowedPod | None:
    """The one that `?pod=` names, with `placement=` if the run places it more than once."""
    key = search_text(request, "pod")
    if not key:
        return None
    number = search_text(request, "placement")[:9]
    place = max(int(number), 1) - 1 if number.isdecimal() else 0
    was, now = (_placement(run, key, place) for run in (before, after))
    earlier = f"where before it went to {was.node}" if was else "where before it got no node"
    if now:
        earlier = "as it did before" if was and was.node == now.node else earlier
        return FollowedPod(key, f"goes to {now.node}, {earlier}.", now.get_absolute_url())
    last = after.decisions.filter(pod=key).order_by("index").defer("trace").last()
    if last:
        text = f"gets no node, {earlier if was else 'as before'}."
        return FollowedPod(key, text, last.get_absolute_url())
    if was:
        return FollowedPod(key, f"never reaches the scheduler, {earlier}.", "")
    return _never_tried(after, key)


def _placement(run: Run, key: str, place: int) -> Decision | None:
    placed = run.decisions.filter(pod=key).exclude(node="").order_by("index").defer("trace")
    return next(iter(placed[place : place + 1]), None)


def _never_tried(run: Run, key: str) -> FollowedPod:
    at_end = pod_at_end(run, key)
    if at_end and at_end.node:
        text = f"stays on {at_end.node}, since the scheduler never moves a running pod."
        return FollowedPod(key, text, run.pod_url(key))
    return FollowedPod(key, "is not placed by this run's scheduler, so weights do not move it.", "")
