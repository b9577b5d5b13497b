"""The fixes on a decision's page: asking for them, showing them, and trying one."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from schedviz.accounts.access import only_asks
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.fixes import state_of_fixes, try_fix
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.web import wanted_fragment


def fixes_context(run: Run, decision: Decision) -> dict[str, Any] | None:
    """The state of the pod's fixes. None unless this is the last attempt of a pod left pending."""
    if decision.node or decision.superseded or decision.pod not in run.pending:
        return None
    return state_of_fixes(run, pod=decision.pod) | {
        "anchor": "fixes",
        "aim": "place this pod",
        "ask_url": reverse("ask-for-fixes", args=[run.pk, decision.index]),
        "poll_url": decision.get_absolute_url(),
        "try_url": reverse("try-fix", args=[run.pk, decision.index]),
    }


@only_asks
@require_POST
def ask(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run, decision = _run_and_decision(request, run_id, index)
    if fixes_context(run, decision):
        ask_for_fixes(run.revision, decision.pod)
    if wanted_fragment(request) == "fixes":
        context = {"run": run, "decision": decision, "fixes": fixes_context(run, decision)}
        return render(request, "scenarios/fixes.html", context)
    return redirect(f"{decision.get_absolute_url()}#fixes")


@require_POST
def try_one(request: HttpRequest, run_id: UUID, index: int) -> HttpResponse:
    run, decision = _run_and_decision(request, run_id, index)
    tried = try_fix(request, run, fixes_context(run, decision) or {})
    return tried or redirect(f"{decision.get_absolute_url()}#fixes")


def _run_and_decision(request: HttpRequest, run_id: UUID, index: int) -> tuple[Run, Decision]:
    run = run_or_404(request, run_id)
    return run, get_object_or_404(run.decisions.defer("trace"), index=index)
