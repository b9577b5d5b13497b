"""Template tags that lead from a study or a run to a further question about the same run."""

from typing import Any

from django import template
from django.template import Context
from django.utils.http import urlencode

from schedviz.analysis.explorer.actions import action_text
from schedviz.analysis.playback.timeline import NodeState
from schedviz.analysis.studies.sweep import Trial
from schedviz.clusters.fills import pool_of
from schedviz.kube.errors import InputError
from schedviz.kube.meta import as_plain
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import timeline_reader_of

register = template.Library()

_MOST_POOLS = 50


@register.filter
def node_url(run: Run | None, name: str) -> str:
    return run.node_url(name) if run else ""


@register.simple_tag
def trial_url(run: Run, trial: dict[str, Any]) -> str:
    """To the run's explorer, with a sweep's trial in its tray."""
    return _with_action(run, as_plain(Trial(trial["action"], trial["target"]).step))


@register.simple_tag
def added_nodes_url(run: Run, like: str, count: int) -> str:
    return _with_action(run, {"addNodes": {"like": like, "count": count}})


@register.inclusion_tag("scenarios/run/nodes_needed.html", takes_context=True)
def nodes_needed(context: Context, run: Run) -> dict[str, Any]:
    """A form that asks how many nodes would place the run's Pending pods, if it has any."""
    member = context.get("member")
    request = context.get("request")
    may_ask = member and member.can_edit and request and not request.share
    if not (may_ask and run.summary and run.summary["pending"]):
        return {}
    return {"run": run, "models": _one_of_each_pool(run), "csrf_token": context.get("csrf_token")}


def _with_action(run: Run, step: dict[str, Any]) -> str:
    return f"{run.get_absolute_url()}?{urlencode({'try': action_text(step)})}"


def _one_of_each_pool(run: Run) -> list[tuple[str, str]]:
    """Pools, each with the name of a node of it that takes pods at the end."""
    try:
        reader = timeline_reader_of(run)
    except InputError:
        return []
    timeline = reader.timeline
    pools: dict[str, str] = {}
    for node, last in {each.node: each for each in timeline.versions}.items():
        if last.state == NodeState.READY:
            allocatable = dict(zip(timeline.resources, last.allocatable, strict=True))
            pools.setdefault(pool_of(timeline.labels[node], allocatable), timeline.nodes[node])
    return sorted(pools.items())[:_MOST_POOLS]
