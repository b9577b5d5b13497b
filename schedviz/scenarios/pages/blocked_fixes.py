"""The fixes of a blocked step or a stuck workload: asking for them, showing them, and trying one."""

from typing import Any, NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from schedviz.accounts.access import only_asks
from schedviz.analysis.fixes.blocked import may_have_fixes, still_blocked
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.fixes import state_of_fixes, try_fix
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.workloads import record_of
from schedviz.simulation.ownership import WorkloadId
from schedviz.web import wanted_fragment


class Subject(NamedTuple):
    """What the fixes are for, and where they are shown."""

    question: dict[str, str]
    page: str
    anchor: str
    name: str  # Reads on from "Fixes for".
    aim: str  # Reads on from "changes that".

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}"


def blocked_steps(run: Run) -> list[str]:
    """Their numbers."""
    return [str(number) for number in still_blocked(run.steps, run.stuck or [])]


def subject_of(run: Run, step: str = "", workload: str = "") -> Subject | None:
    """None unless that step is blocked, or that workload, given as KIND/NS/NAME, may have fixes."""
    if step in blocked_steps(run):
        page = reverse("run", args=[run.pk], query={"tab": "steps"})
        return Subject({"step": step}, page, f"fixes-{step}", f"step {step}", "let it finish")
    parts = workload.split("/", 2)
    if len(parts) < 3 or not workload.isprintable():
        return None
    record = record_of(run, WorkloadId(parts[0], parts[1], parts[2]))
    if not record or not may_have_fixes(record):
        return None
    page = reverse("run-workload", args=[run.pk, *parts])
    return Subject({"workload": workload}, page, "fixes", "", "give it its pods")


def fixes_context(run: Run, subject: Subject) -> dict[str, Any]:
    query = urlencode(subject.question)
    ask = f"{reverse('run-fixes', args=[run.pk])}?{query}"
    return state_of_fixes(run, **subject.question) | {
        "anchor": subject.anchor,
        "name": subject.name,
        "aim": subject.aim,
        "ask_url": ask,
        "poll_url": ask,
        "try_url": f"{reverse('try-run-fix', args=[run.pk])}?{query}",
    }


@only_asks
@require_http_methods(["GET", "HEAD", "POST"])
def ask(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    subject = _subject_in(request, run)
    if not subject:
        return redirect(run)
    if request.method == "POST":
        ask_for_fixes(run.revision, **subject.question)
    if wanted_fragment(request) == subject.anchor:
        return render(request, "scenarios/fixes.html", {"fixes": fixes_context(run, subject)})
    return redirect(subject.url)


@require_POST
def try_one(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    subject = _subject_in(request, run)
    if not subject:
        return redirect(run)
    return try_fix(request, run, state_of_fixes(run, **subject.question)) or redirect(subject.url)


def _subject_in(request: HttpRequest, run: Run) -> Subject | None:
    return subject_of(run, request.GET.get("step", ""), request.GET.get("workload", ""))
