"""One pod in a history: why it got its node, or why it had none at some moment."""

from datetime import datetime
from functools import cache as remembered
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.live.owners import workload_of
from schedviz.analysis.report.json_report import Result, Selection, execute
from schedviz.analysis.report.results import Decision
from schedviz.analysis.stuck.selection import Record, pod_record
from schedviz.clusters import cache
from schedviz.inputs.live.deltas import Moment
from schedviz.kube.errors import InputError
from schedviz.kube.objects import ZONE_LABEL
from schedviz.kube.pods import Pod
from schedviz.live.agreement.bindings import delta_with_a_node, first_seen_bound
from schedviz.live.agreement.when_bound import when_bound
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened, opened_after
from schedviz.live.pages.addresses import at_query, pod_url_after, workload_url
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.scenarios import models
from schedviz.scenarios.evidence import Phase
from schedviz.scenarios.pages.decision.provisioning import provisioning_context
from schedviz.scenarios.pages.decision.views import FRAGMENTS, LoadedDecision, judgement_context
from schedviz.scenarios.stored import row_fields
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState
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
            pod = found.moment.get(Pod, key)
            position = found.moment.position
            if pod is None:
                return _no_decision(request, live, key, _is_missing(found.moment))
        if pod.spec.node_name:
            position = first_seen_bound(live, pod, position)
    except NoSuchMoment as error:
        return _no_decision(request, live, key, {"text": str(error)})
    return redirect(pod_url_after(live, key, position) + at_query(at))


@require_safe
def page(
    request: HttpRequest, live_id: UUID, namespace: str, name: str, position: int
) -> HttpResponse:
    live = live_or_404(request, live_id, namespace, name)
    key = f"{namespace}/{name}"
    try:
        context = _context(request, live, key, min(position, live.position + 1))
    except (NoSuchMoment, InputError) as error:
        context = {"text": str(error)}
    if isinstance(context, int):
        return redirect(pod_url_after(live, key, context))
    if "decision" not in context:
        return _no_decision(request, live, key, context)
    if wanted_fragment(request) in FRAGMENTS:
        return render_page(request, "scenarios/decision.html", context, FRAGMENTS)
    return render_page(request, "live/decision.html", context | {"live": live})


def _context(request: HttpRequest, live: LiveCluster, key: str, position: int) -> Context | int:
    """Or the earlier position to go to, if the pod has had its node since then."""
    delta = delta_with_a_node(live, key, position) if position <= live.position else None
    pod = delta.object if delta else None
    if not isinstance(pod, Pod):
        with opened_after(live, position) as found:
            pod = found.moment.get(Pod, key)
            if pod is None:
                return _is_missing(found.moment)
            if not pod.spec.node_name:
                context = _of_waiting(request, live, pod, position, found.initial)
                return context | _facts(request, live, pod, found.moment)
    if wanted_fragment(request) is None:
        first = first_seen_bound(live, pod, position)
        if first < position:
            return first
    return _of_bound(request, live, pod, position)


def _of_bound(request: HttpRequest, live: LiveCluster, pod: Pod, position: int) -> Context:
    with when_bound(live, pod, position) as bound:
        context = _facts(request, live, pod, bound.moment) | {"bound": bound}
        if not bound.why_here:
            text = f"It was on {pod.spec.node_name}, but it had finished or the node had gone."
            return context | {"text": f"{bound.caveat} {text}"}
        context |= _judgement(request, bound.initial, *bound.why_here, stop=None)
    if wanted_fragment(request) is None:
        context["later_stops"] = _stops_at(live, pod, asked_time(request))
    return context


def _of_waiting(
    request: HttpRequest, live: LiveCluster, pod: Pod, position: int, initial: InitialState
) -> Context:
    def play() -> Result:
        selection = Selection(pod.key)
        return execute(initial.with_new_plugins(), selection, lambda pods, nodes: None)[0]

    result = cache.of(live).get(("waiting", pod.key, position), play, most=1)
    record = result.pod or {}
    if not result.decisions:
        return {"text": record["text"], "stops": [record["stop"]] if record["stop"] else []}
    decision = result.decisions[0]  # Any later one is after a change that only the run made.
    summary = result.summary
    context = _judgement(
        request, initial, decision, result.log, summary.notices, record.get("stop")
    )
    if not decision.node:
        context |= provisioning_context(summary.provisioning, context["decision"])
    return context


def _judgement(
    request: HttpRequest,
    initial: InitialState,
    decision: Decision,
    log: list[Change],
    notices: list[dict[str, str]],
    stop: Record | None,
) -> Context:
    @remembered
    def inspection() -> Inspection:
        trace = TRACE_FORMAT.unpack(decision.trace)
        return Inspection(initial, log[: decision.position], decision.pod, trace)

    def evidence(phase: Phase, plugin: str, node: str) -> Evidence:
        return (inspection().of_filter if phase == "filter" else inspection().of_score)(
            plugin, node
        )

    def zones() -> dict[str, str]:
        return {
            node.name: node.metadata.labels.get(ZONE_LABEL, "") for node in initial.nodes.objects
        }

    loaded = LoadedDecision(
        models.Decision(**row_fields(decision)),
        decision.roster,
        notices,
        decision.running_on,
        log,
        decision.waits_for,
        stop,
    )
    return judgement_context(request, loaded, evidence, zones)


def _facts(request: HttpRequest, live: LiveCluster, pod: Pod, moment: Moment) -> Context:
    at = asked_time(request)
    owner = workload_of(pod, moment)
    return {
        "at": at,
        "time": moment.time,
        "owner": owner if pod.metadata.controller and not pod.is_mirror else None,
        "owner_url": workload_url(live, owner, at),
    }


def _stops_at(live: LiveCluster, pod: Pod, time: datetime | None) -> list[Record]:
    """What kept the pod from running on its node at that time, or keeps it now."""
    with opened(live, time) as found:
        later = found.moment.get(Pod, pod.key)
        if not later or later.metadata.uid != pod.metadata.uid or not later.spec.node_name:
            return []
        if later.reports_ready and not later.terminating:
            return []
        record = pod_record(found.initial, pod.key, [])
    return [record["stop"]] if record and record["stop"] else []


def _is_missing(moment: Moment) -> Context:
    return {
        "time": moment.time,
        "text": f"The cluster had no pod of this name at {at_time(moment.time)}.",
    }


def _no_decision(request: HttpRequest, live: LiveCluster, key: str, found: Context) -> HttpResponse:
    return render(request, "live/pod.html", found | {"live": live, "tab": "overview", "key": key})
