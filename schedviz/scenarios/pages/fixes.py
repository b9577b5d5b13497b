"""What every list of fixes on a page shares: how far its study has come, and trying one."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse

from schedviz.accounts.teams import acting_member
from schedviz.jobs.models import Job
from schedviz.scenarios.fixes import fixes_study, plan_fix
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.try_change import try_change
from schedviz.scenarios.studies import progress_of, result_of

# Each trial repeats the run, so for a longer one the search waits for a click.
_QUICK_RUN = timedelta(seconds=10)


def state_of_fixes(run: Run, **question: str) -> dict[str, Any]:
    study = fixes_study(run.revision, **question)
    if not study:
        took = run.finished_at - run.started_at if run.finished_at and run.started_at else None
        return {"starts_itself": took is not None and took < _QUICK_RUN}
    progress = progress_of(study)
    found = result_of(study) if progress.status == Job.Status.SUCCEEDED else None
    return {"study": study, "progress": progress, "found": found}


def try_fix(request: HttpRequest, run: Run, state: dict[str, Any]) -> HttpResponse | None:
    """Runs the one that the form names. None if there is no such fix."""
    found = state.get("found") or {"fixes": []}
    offered = {str(place): fix for place, fix in enumerate(found["fixes"])}
    fix = offered.get(request.POST.get("fix", ""))
    if not fix:
        return None
    member = acting_member(request)
    return try_change(request, run, lambda seen: plan_fix(run.revision, member, fix, seen)())
