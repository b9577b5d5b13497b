"""One pod in a run: its attempts or, if it was running from the start, why it is where it is."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import untried_pod
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.decision.views import LoadedDecision, render_decision
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.stored import row_fields, summary_of
from schedviz.web import render_page


@require_safe
def detail(request: HttpRequest, run_id: UUID, namespace: str, name: str) -> HttpResponse:
    run = run_or_404(request, run_id)
    key = f"{namespace}/{name}"
    if run.status != Run.Status.SUCCEEDED or not key.isprintable():
        raise Http404
    attempts = list(run.decisions.filter(pod=key).order_by("index").defer("trace"))
    if not attempts:
        return render_decision(request, run, why_here(run, key))
    context = {
        "run": run,
        "attempts": attempts,
        "last": attempts[-1],
        "is_pending": key in run.pending,
    }
    return render_page(request, "scenarios/pod.html", context)


def why_here(run: Run, key: str) -> LoadedDecision:
    if not key.isprintable():
        raise Http404
    try:
        result = untried_pod(run.pk, key, summary_of(run))
    except InputError as error:
        raise Http404 from error
    found = next((each for each in result.decisions if each.running_on), None)
    if found is None:
        raise Http404
    decision = Decision(run=run, **row_fields(found))
    notices = result.summary.notices
    return LoadedDecision(decision, found.roster, notices, found.running_on, result.log)
