"""A study's page: asking, waiting, and the answer."""

from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.access import only_asks
from schedviz.accounts.teams import acting_member
from schedviz.clusters.views import cluster_or_404
from schedviz.jobs.models import Job
from schedviz.kube.errors import InputError
from schedviz.scenarios.fixes import fixes_of
from schedviz.scenarios.intake import latest_run
from schedviz.scenarios.models import Decision, Revision, Study
from schedviz.scenarios.pages.blocked_fixes import subject_of
from schedviz.scenarios.pages.fixes import try_fix
from schedviz.scenarios.pages.lookups import run_or_404, study_or_404
from schedviz.scenarios.pages.upgrade.views import rehearsal_page
from schedviz.scenarios.pages.what_if.could_go import could_go_page
from schedviz.scenarios.pages.what_if.risks import proof_response, sweep_page, with_baseline
from schedviz.scenarios.risks import ask_for_proof, risk_of
from schedviz.scenarios.studies import cancel_study, is_sound, progress_of, result_of, start_study
from schedviz.scenarios.what_if import baseline_of
from schedviz.web import render_page, wanted_fragment
from schedviz.words import printable


@require_POST
def of_cluster(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    return _start(request, baseline_of(cluster, acting_member(request)).revision)


@require_POST
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    return _start(request, run_or_404(request, run_id).revision)


@require_safe
def detail(request: HttpRequest, study_id: UUID) -> HttpResponse:
    study = study_or_404(request, study_id)
    if "risk" in study.question and request.GET.get("format") != "json":
        return proof_response(request, study)
    progress = progress_of(study)
    if wanted_fragment(request) == "progress" and not progress.is_active:
        return HttpResponseClientRefresh()
    context: dict[str, Any] = {"study": study, "progress": progress}
    context["run"] = latest_run(study.revision)
    if progress.status != Job.Status.SUCCEEDED:
        return render_page(request, "scenarios/study_unfinished.html", context, ["progress"])
    if study.kind == Study.Kind.UPGRADE:
        return rehearsal_page(request, study)
    found = with_baseline(request, result_of(study))
    if request.GET.get("format") == "json":
        return JsonResponse(found)
    if study.kind == Study.Kind.FIXES and "pod" not in study.question:
        run = study.revision.runs.filter(status=Job.Status.SUCCEEDED).first()
        subject = run and subject_of(run, **study.question)
        return redirect(subject.url if subject else study.revision.scenario)
    if study.kind == Study.Kind.FIXES:
        attempts = Decision.objects.filter(run__revision=study.revision, pod=study.question["pod"])
        last = attempts.filter(run__status=Job.Status.SUCCEEDED).order_by("-index").first()
        return redirect(f"{last.get_absolute_url()}#fixes" if last else study.revision.scenario)
    context["found"] = found
    if study.kind == Study.Kind.CONSOLIDATION:
        return could_go_page(request, study, context)
    if study.kind == Study.Kind.SWEEP:
        return sweep_page(request, study, context)
    nodes = found.get("nodes", [])
    context["bars"] = [
        each | {"width": 100 * each["copies"] / nodes[0]["copies"]} for each in nodes
    ]
    return render_page(request, "scenarios/capacity.html", context)


@only_asks
@require_POST
def prove_fix(request: HttpRequest, study_id: UUID) -> HttpResponse:
    sweep = study_or_404(request, study_id)
    try:
        risk = risk_of(sweep, request.POST.get("risk", ""))
    except InputError as error:
        raise BadRequest(str(error)) from error
    return proof_response(request, ask_for_proof(sweep, risk))


@require_POST
def try_one(request: HttpRequest, study_id: UUID) -> HttpResponse:
    study = study_or_404(request, study_id)
    run = latest_run(study.revision)
    if not run or progress_of(study).status != Job.Status.SUCCEEDED:
        return redirect(study)
    return try_fix(request, run, {"found": {"fixes": fixes_of(study)}}) or redirect(study)


@require_POST
def cancel(request: HttpRequest, study_id: UUID) -> HttpResponse:
    study = study_or_404(request, study_id)
    cancel_study(study)
    return redirect(study)


@require_POST
def again(request: HttpRequest, study_id: UUID) -> HttpResponse:
    """Asks the same question anew, if the study failed or was cancelled."""
    study = study_or_404(request, study_id)
    if is_sound(study):
        return redirect(study)
    return redirect(start_study(study.revision, Study.Kind(study.kind), **study.question))


def _start(request: HttpRequest, revision: Revision) -> HttpResponse:
    for name in ("pod", "workload", "like"):
        value = printable(request.POST.get(name, "")[:600])
        if value:
            return redirect(start_study(revision, Study.Kind.CAPACITY, **{name: value}))
    return redirect(start_study(revision, Study.Kind.SWEEP))
