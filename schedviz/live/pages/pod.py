"""One pod in a history: why it got its node, or why it had none at some moment."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from schedviz.analysis.live.owners import workload_of
from schedviz.analysis.report.json_report import Result, Selection, execute
from schedviz.analysis.stuck.selection import pod_record
from schedviz.clusters import cache
from schedviz.inputs.live.deltas import Moment
from schedviz.kube.errors import InputError
from schedviz.kube.pods import Pod
from schedviz.live import history
from schedviz.live.agreement.bindings import first_seen_bound, pod_after
from schedviz.live.agreement.when_bound import when_bound
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened, opened_after
from schedviz.live.pages.addresses import at_query, pod_url, pod_url_after, workload_url
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.scenarios.pages.decision.provisioning import provisioning_context
from schedviz.scenarios.pages.decision.unstored import unstored_decision_context
from schedviz.scenarios.pages.decision.views import FRAGMENTS
from schedviz.web import render_page, wanted_fragment
from schedviz.words import at_time

Context = dict[str, Any]


@require_safe
def find(request: HttpRequest, live_id: UUID, namespace: str, name: str) -> HttpResponse:
    """Leads to a page with a position in its path, so that its forms and links keep to one moment."""
    live = live_or_404(request, live_id, namespace, name)
    key = f"{namespace}/{name}"
    at = asked_time(request)
    try:
        with opened(live, at) as found:
            moment = found.moment
        pod = moment.get(Pod, key)
        if pod is None:
            text = f"The cluster had no pod of this name at {at_time(moment.time)}."
            return _render(request, live, key, {"time": moment.time, "text": text})
        position = moment.position
        if pod.spec.node_name:
            position = first_seen_bound(live, pod, position)
    except history.NoSuchMoment as error:
        return _render(request, live, key, {"text": str(error)})
    return redirect(pod_url_after(live, key, position) + at_query(at))


@require_safe
def page(
    request: HttpRequest, live_id: UUID, namespace: str, name: str, position: int
) -> HttpResponse:
    live = live_or_404(request, live_id, namespace, name)
    key = f"{namespace}/{name}"
    try:
        pod = pod_after(live, key, position)
        if pod is None:
            context: Context = {"text": "The cluster had no pod of this name at that moment."}
        elif pod.spec.node_name:
            context = _of_bound(request, live, pod, first_seen_bound(live, pod, position))
        else:
            context = _of_waiting(request, live, pod, position)
    except (history.NoSuchMoment, InputError) as error:
        context = {"text": str(error)}
    return _render(request, live, key, context)


def _render(request: HttpRequest, live: LiveCluster, key: str, context: Context) -> HttpResponse:
    context |= {"live": live, "tab": "overview", "key": key, "url": pod_url(live, key)}
    if "decision" not in context:
        return render(request, "live/pod.html", context)
    # A template does not inherit fragments.
    folder = "scenarios" if wanted_fragment(request) in FRAGMENTS else "live"
    return render_page(request, f"{folder}/decision.html", context, FRAGMENTS)


def _of_bound(request: HttpRequest, live: LiveCluster, pod: Pod, position: int) -> Context:
    at = asked_time(request)
    with when_bound(live, pod, position) as bound:
        context = _facts(live, pod, bound.moment, at) | {"bound": bound}
        if not bound.why_here:
            text = f"It was on {pod.spec.node_name}, but it had finished or the node had gone."
            return context | {"text": f"{bound.caveat} {text}"}
        context |= unstored_decision_context(request, bound.initial, *bound.why_here)
    return context if wanted_fragment(request) else context | _if_not_running(live, pod, at)


def _of_waiting(request: HttpRequest, live: LiveCluster, pod: Pod, position: int) -> Context:
    at = asked_time(request)
    gap = history.gap_at(live, at) if at or position == live.position else None
    with opened_after(live, position) as found:

        def play() -> Result:
            initial = found.initial.with_new_plugins()
            return execute(initial, Selection(pod.key), lambda pods, nodes: None)[0]

        summary, decisions, log, _, record = cache.of(live).get(
            ("waiting", pod.key, position), play, most=1
        )
        context = _facts(live, pod, found.moment, at)
        context["gap"] = gap
        stop = record["stop"] if record else None
        if record and not decisions:
            return context | {"text": record["text"], "stops": [stop] if stop else []}
        first = decisions[0]  # Any later one is after a change that only the run made.
        context |= unstored_decision_context(
            request, found.initial, first, log, summary.notices, stop
        )
    if not first.node:
        context |= provisioning_context(summary.provisioning, context["decision"])
    return context


def _facts(live: LiveCluster, pod: Pod, moment: Moment, at: datetime | None) -> Context:
    owner = workload_of(pod, moment)
    return {
        "time": moment.time,
        "owner": owner if pod.metadata.controller and not pod.is_mirror else None,
        "owner_url": workload_url(live, owner, at),
    }


def _if_not_running(live: LiveCluster, pod: Pod, time: datetime | None) -> Context:
    """What kept the pod from running on its node at that time, or keeps it now."""
    with opened(live, time) as found:
        later = found.moment.get(Pod, pod.key)
        if not later or later.metadata.uid != pod.metadata.uid or not later.spec.node_name:
            return {}
        if later.reports_ready and not later.terminating:
            return {}
        record = pod_record(found.initial, pod.key, [])
        stops = [record["stop"]] if record and record["stop"] else []
        return {"later_stops": stops, "later_time": found.moment.time}
