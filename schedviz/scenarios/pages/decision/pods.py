"""One pod in a run: its attempts, why it is where it is, or why the scheduler never tried it."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from schedviz.analysis.report.json_report import Result
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import PENDING_STAGES
from schedviz.clusters.reports import id_in, stops_of
from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import untried_pod
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.decision.views import LoadedDecision, render_decision
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.scenarios.stored import row_fields, summary_of
from schedviz.scenarios.workloads import pod_at_end, pods_of, record_of
from schedviz.web import render_page


@require_safe
def detail(request: HttpRequest, run_id: UUID, namespace: str, name: str) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    key = f"{namespace}/{name}"
    if not key.isprintable():
        raise Http404
    attempts = list(run.decisions.filter(pod=key).order_by("index").defer("trace"))
    if not attempts:
        return _untried(request, run, key)
    stops = stops_of(key, run.stuck or [])
    context = {
        "run": run,
        "attempts": attempts,
        "last": attempts[-1],
        "is_pending": key in run.pending,
        "is_gone": bool(run.placement) and not pod_at_end(run, key),
        # The attempts say why it is Pending.
        "stops": [each for each in stops if each["stage"] not in PENDING_STAGES],
    }
    return render_page(request, "scenarios/pod.html", context)


def why_here(run: Run, key: str) -> LoadedDecision:
    result = _result_for(run, key) if key.isprintable() else None
    if not (result and result.decisions):
        raise Http404
    return _loaded(run, result)


def _untried(request: HttpRequest, run: Run, key: str) -> HttpResponse:
    result = _result_for(run, key)
    if result and result.decisions:
        return render_decision(request, run, _loaded(run, result))
    pod = result.pod if result else _made_with_a_node(run, key)
    assert pod
    namespace, _, name = key.partition("/")
    context = {
        "run": run,
        "pod": pod,
        "stops": [pod["stop"]] if pod["stop"] else [],
        "owner": _owner(run, pod),
        "is_in_input": run.revision.cluster.pods.filter(namespace=namespace, name=name).exists(),
    }
    return render_page(request, "scenarios/untried_pod.html", context)


def _result_for(run: Run, key: str) -> Result | None:
    try:
        return untried_pod(run.pk, key, summary_of(run))
    except InputError:
        return None


def _made_with_a_node(run: Run, key: str) -> Record:
    try:
        placed = pod_at_end(run, key)
    except InputError as error:
        raise Http404 from error
    if not (placed and placed.node):
        raise Http404
    text = f"It was made with nodeName: {placed.node}, so it skipped the scheduler."
    return {"name": key, "workload": placed.workload, "text": text, "stop": None}


def _loaded(run: Run, result: Result) -> LoadedDecision:
    [found] = result.decisions
    pod = result.pod
    assert pod
    return LoadedDecision(
        Decision(run=run, **row_fields(found) | {"workload": _owner(run, pod)}),
        found.roster,
        result.summary.notices,
        found.running_on,
        result.log,
        found.waits_for,
        pod["stop"],
    )


def _owner(run: Run, pod: Record) -> str:
    """Empty for a bare pod, and if the run has no page for the owner, as with a finished Job."""
    id = id_in(pod["workload"])
    if (id.kind, id.key) == (BARE, pod["name"]):
        return ""
    return str(id) if record_of(run, id) or pods_of(run, id) is not None else ""
