"""One workload in a run: how far its pods got, and where the rest stop."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.stops import PENDING_STAGES
from schedviz.clusters.what_ifs import workload_what_ifs
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.scenarios.pages.run.summary import REFUSALS
from schedviz.scenarios.workloads import pods_of, record_of
from schedviz.simulation.controllers.workloads.scalers import as_scaler
from schedviz.simulation.ownership import WorkloadId

_PAGE = 25


@require_safe
def detail(
    request: HttpRequest, run_id: UUID, kind: str, namespace: str, name: str
) -> HttpResponse:
    run = finished_run_or_404(request, run_id)
    id = WorkloadId(kind, namespace, name)
    if not str(id).isprintable():
        raise Http404
    record = record_of(run, id)
    pods = pods_of(run, id)
    outcome = next(iter(_about(id, run.workloads)), None)
    dips = _dips(run, id)
    decisions = run.decisions.filter(workload=str(id))
    if not (record or outcome or dips or pods is not None or decisions.exists()):
        raise Http404
    stops = [_with_links(run, stop) for stop in record["stops"]] if record else []
    stage_of = {key: stop["stage"] for stop in stops for key in stop["pods"]}
    worst_first = sorted(pods or [], key=lambda pod: (bool(pod.node), pod.key not in stage_of))
    page = Paginator(worst_first, _PAGE).get_page(request.GET.get("page"))
    context = {
        "run": run,
        "id": id,
        "title": str(id),
        "record": record,
        "stops": stops,
        "outcome": outcome,
        "tells_outcome": not any(stop["stage"] in REFUSALS for stop in stops),
        "dips": dips,
        "page": page,
        "pods": [(pod, stage_of.get(pod.key)) for pod in page],
        "decision_count": decisions.count(),
    }
    if record or pods:
        context |= workload_what_ifs(id, record["wanted"] if record else len(pods or ()))
        context["autoscaler"] = _autoscaler_of(run, id)
    return render(request, "scenarios/workload.html", context)


def _autoscaler_of(run: Run, id: WorkloadId) -> str:
    """Its title, from the revision's manifests or else the cluster. Empty if it has none."""
    scalers = (as_scaler(entry.object) for entry in run.revision.load_additions().entries)
    added = (each.title for each in scalers if each and each.target == id)
    rows = run.revision.cluster.workloads.filter(kind=id.kind, namespace=id.namespace, name=id.name)
    return next(added, "") or rows.values_list("autoscaler", flat=True).first() or ""


def _with_links(run: Run, stop: dict[str, Any]) -> dict[str, Any]:
    links: dict[str, Any] = {"links": [(key, run.pod_url(key)) for key in stop["pods"]]}
    if stop["stage"] in PENDING_STAGES:
        attempts = run.decisions.filter(pod__in=stop["pods"][:1]).only("run", "index")
        links["decision"] = attempts.order_by("index").last()
    return stop | links


def _dips(run: Run, id: WorkloadId) -> Records:
    """Each time that it lost ready pods, by the step's number. The start is 0."""
    phases = (run.disruptions, *(step.get("workloads", []) for step in run.steps))
    return [each | {"step": n} for n, dips in enumerate(phases) for each in _about(id, dips)]


def _about(id: WorkloadId, records: Records) -> Records:
    return [each for each in records if (each["kind"], each["name"]) == (id.kind, id.key)]
