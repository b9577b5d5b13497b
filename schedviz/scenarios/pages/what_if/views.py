"""The what-ifs that are stored at once, and so do not go by way of the explorer."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz.accounts.access import for_editors
from schedviz.accounts.teams import acting_member
from schedviz.clusters.views import cluster_or_404
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import Upload
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.pages.scenario.forms import RescheduleForm
from schedviz.scenarios.pages.what_if import pool_form
from schedviz.scenarios.pages.what_if.step_form import StepForm
from schedviz.scenarios.previews import configuration_alone
from schedviz.scenarios.what_if import (
    BUILT_POOLS,
    add_to_cluster,
    baseline_of,
    nearest_run,
    plan_step,
)
from schedviz.web import error_page
from schedviz.words import sentence


@require_POST
def step(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    form = StepForm(request.POST)
    if form.is_valid():
        try:
            return _to_comparison(plan_step(acting_member(request), cluster, *form.step())())
        except InputError as error:
            form.add_error(None, sentence(error.cause))
    return render(request, "scenarios/step.html", {"cluster": cluster, "form": form}, status=400)


@require_POST
def as_it_is(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    """For a cluster whose report of what is stuck is missing or outdated. The run writes it."""
    cluster = cluster_or_404(request, cluster_id)
    try:
        return redirect(baseline_of(cluster, acting_member(request)))
    except InputError as error:
        return error_page(request, 400, "This cluster cannot be run alone", sentence(str(error)))


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def reschedule(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    is_post = request.method == "POST"
    form = RescheduleForm(request.POST, request.FILES) if is_post else RescheduleForm()
    if form.is_valid():
        try:
            upload = None if form.is_empty else configuration_alone(form.upload())
            given = form.cleaned_data
            body = {
                "selector": given["selector"],
                "profile": given["profile"] or _only_profile(upload),
            }
            title = f"Reschedule under {body['profile']}" if body["profile"] else "Reschedule"
            body = {key: value for key, value in body.items() if value}
            return _to_comparison(
                plan_step(acting_member(request), cluster, title, {"reschedule": body}, upload)()
            )
        except InputError as error:
            form.add_error(
                None, sentence(error.cause) if error.object == "Scenario" else str(error)
            )
    context = {"cluster": cluster, "form": form}
    return render(request, "scenarios/reschedule.html", context, status=400 if form.errors else 200)


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def node_pools(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    if request.method == "POST":
        pools = pool_form.Pools(request.POST)
        with_storage = "storage" in request.POST
    else:
        cluster = run.revision.cluster.browse()
        pools = pool_form.pools_in(cluster)
        with_storage = pool_form.has_storage(cluster)
    problem = ""
    if pools.is_valid():
        try:
            others = run.revision.load().where(lambda entry: not pool_form.is_from_the_form(entry))
            objects = list(pool_form.objects_for(pools, with_storage, others))
            return redirect(
                add_to_cluster(run.revision, acting_member(request), objects, BUILT_POOLS)
            )
        except InputError as error:
            problem = str(error)
    context = {"run": run, "pools": pools, "with_storage": with_storage, "problem": problem}
    return render(
        request, "scenarios/node_pools.html", context, status=400 if pools.is_bound else 200
    )


@require_safe
def why_here(request: HttpRequest, cluster_id: UUID, namespace: str, name: str) -> HttpResponse:
    """A pod is explained within a run."""
    cluster = cluster_or_404(request, cluster_id, namespace, name)
    run = nearest_run(cluster, Run.objects.filter(status=Run.Status.SUCCEEDED))
    return redirect("run-pod", run.pk, namespace, name) if run else redirect(cluster)


def _only_profile(upload: Upload | None) -> str:
    configs = upload.bundle.of(KubeSchedulerConfiguration) if upload else []
    names = [profile.scheduler_name for config in configs for profile in config.profiles]
    return names[0] if len(names) == 1 else ""


def _to_comparison(run: Run) -> HttpResponse:
    return redirect("comparison", run.pk, run.baseline_id)
