"""A run or a decision as one HTML file, for a ticket."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

import schedviz
from schedviz.scenarios.overview import tally_of
from schedviz.scenarios.pages.run.causes import causes_context, stuck_in
from schedviz.scenarios.pages.run.listing import listing_context
from schedviz.scenarios.pages.run.map import map_context
from schedviz.scenarios.pages.run.outcome import outcome_context
from schedviz.scenarios.pages.run.plugins import plugins_context
from schedviz.scenarios.pages.runs import finished_run_or_404
from schedviz.scenarios.pages.standalone import standalone

_MOST_DECISIONS = 200
_MOST_WORKLOADS = 100
_MOST_STEPS = 50
_MOST_EXPECTATIONS = 50
_MOST_CAUSES = 20
_MOST_WORKLOADS_A_CAUSE = 10


@require_safe
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """The map is as the query has it."""
    run = finished_run_or_404(request, run_id)
    stuck, tally = stuck_in(run), tally_of(run.pk)
    context: dict[str, Any] = (
        {"run": run}
        | outcome_context(run, {}, _MOST_WORKLOADS)
        | causes_context(run, stuck, _MOST_CAUSES, _MOST_WORKLOADS_A_CAUSE)
        | map_context(run, request.GET)
        | plugins_context(tally)
        | listing_context(run, {}, stuck, tally, _MOST_DECISIONS)
    )
    steps, expectations = context["steps"], sorted(run.expectations, key=lambda each: each["met"])
    context |= {
        "steps": steps[: _MOST_STEPS + 1],  # The first is the start.
        "steps_left_out": len(steps[_MOST_STEPS + 1 :]),
        "expectations": expectations[:_MOST_EXPECTATIONS],
    }
    return _file(request, "scenarios/export/run.html", context, run.revision.scenario.name)


def _file(request: HttpRequest, template: str, context: dict[str, Any], name: str) -> HttpResponse:
    stamp = {"is_export": True, "version": schedviz.__version__, "exported_at": timezone.now()}
    page = standalone(render_to_string(template, context | stamp, request))
    parts = ("schedviz", slugify(name)[:80], str(context["run"].pk)[:8])
    disposition = content_disposition_header(True, f"{'-'.join(filter(None, parts))}.html")
    return HttpResponse(page, headers={"Content-Disposition": disposition})
