"""The fixes on a decision's page: asking for them, showing them, and trying one."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from schedviz.accounts.access import only_asks
from schedviz.accounts.teams import acting_member
from schedviz.jobs.models import Job
from schedviz.scenarios.fixes import ask_for_fixes, fixes_study, plan_fix
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.decision.try_change import try_change
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.studies import progress_of, result_of
from schedviz.web import wanted_fragment

# Each trial repeats the run, so for a longer one the search waits for a click.
_QUICK_RUN = timedelta(seconds=10)


def fixes_context(run: Run, decision: Decision) -> dict[str, Any] | None:
    """The state of the pod's fixes. None unless this is the last attempt of a pod left pending."""
    if decision.node or decision.superseded or decision.pod not in run.pending:
        return None
    study = fixes_study(run.revision, decision.pod)
    if not study:
        took = run.finished_at - run.started_at if run.finished_at and run.started_at else None
        return {"starts_itself": took is not None and took < _QUICK_RUN}
    progress = progress_of(study)
    found = result_of(study) if progress.status == Job.Status.SUCCEEDED else None
    return {"study": study, "progress": progress, "found": found}


@only_asks
@require_POST
def ask(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run, decision = _run_and_decision(request, run_id, index)
    if fixes_context(run, decision):
        ask_for_fixes(run.revision, decision.pod)
    if wanted_fragment(request) == "fixes":
        context = {"run": run, "decision": decision, "fixes": fixes_context(run, decision)}
        return render(request, "scenarios/decision/fixes.html", context)
    return redirect(f"{decision.get_absolute_url()}#fixes")


@require_POST
def try_one(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run, decision = _run_and_decision(request, run_id, index)
    found = (fixes_context(run, decision) or {}).get("found") or {"fixes": []}
    offered = {str(place): fix for place, fix in enumerate(found["fixes"])}
    fix = offered.get(request.POST.get("fix", ""))
    if not fix:
        return redirect(f"{decision.get_absolute_url()}#fixes")
    member = acting_member(request)
    return try_change(request, run, lambda seen: plan_fix(run.revision, member, fix, seen)())


def _run_and_decision(request: HttpRequest, run_id: UUID, index: int) -> tuple[Run, Decision]:
    run = run_or_404(request, run_id)
    return run, get_object_or_404(run.decisions.defer("trace"), index=index)
