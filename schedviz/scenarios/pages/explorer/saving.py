"""Stores a tray as one revision, and leads to its comparison with where it started."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from schedviz.accounts.teams import acting_member
from schedviz.analysis.explorer.actions import Settings, as_bundle, in_words, setting_in, step_in
from schedviz.analysis.explorer.titles import title_of_tray
from schedviz.clusters.views import cluster_or_404
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import Start, tray_in
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.pages.lookups import finished_run_or_404
from schedviz.scenarios.pages.try_change import try_change
from schedviz.scenarios.what_if import plan_step
from schedviz.web import error_page


@require_POST
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """It becomes the next revision of the run's scenario."""
    run = finished_run_or_404(request, run_id)
    base = run.revision
    try:
        upload = _upload_of(Start.of_run(run), tray_in(request.GET))
    except InputError as error:
        return _refusal(request, error)
    save = partial(revise, base.scenario, acting_member(request), upload, base)
    return try_change(request, run, save)


@require_POST
def of_cluster(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    """It becomes a scenario of its own."""
    cluster = cluster_or_404(request, cluster_id)
    tray = tray_in(request.GET)
    try:
        upload = _upload_of(Start.of_cluster(cluster), tray)
        run = plan_step(acting_member(request), cluster, title_of_tray(tray), None, upload)()
    except InputError as error:
        return _refusal(request, error)
    return redirect("comparison", run.pk, run.baseline_id)


def _upload_of(start: Start, tray: list[str]) -> Upload:
    """It plays nothing, so a tray that is too much for a request can be saved. Raises InputError."""
    if not tray:
        raise InputError("the tray is empty")
    settings = Settings()
    for action in tray:
        settings = settings._replace(**setting_in(action))
    bundle = start.configuration_for(settings)
    if steps := [step_in(action) for action in tray if not setting_in(action)]:
        bundle = bundle.overlaid_with(as_bundle(steps))
    return Upload(bundle, kubernetes=settings.kubernetes)


def _refusal(request: HttpRequest, error: InputError) -> HttpResponse:
    text = f"{in_words(error)} Go back to change the tray."
    return error_page(request, 400, "The tray cannot be saved", text)
