"""The tags that put the fixes of blocked steps, or of a stuck workload, on a page."""

from typing import Any

from django import template

from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.blocked_fixes import blocked_steps, fixes_context, subject_of
from schedviz.simulation.ownership import WorkloadId

register = template.Library()

_MOST_STEPS = 5  # Each starts a search as the page loads.


@register.simple_tag
def fixes_of_steps(run: Run) -> list[dict[str, Any]]:
    subjects = (subject_of(run, step=number) for number in blocked_steps(run)[:_MOST_STEPS])
    return [fixes_context(run, subject) for subject in subjects if subject]


@register.simple_tag
def fixes_of_workload(run: Run, id: WorkloadId) -> dict[str, Any] | None:
    subject = subject_of(run, workload=f"{id.kind}/{id.key}")
    return fixes_context(run, subject) if subject else None
