"""Plays a run's start while the user is still choosing, so that the first action need not."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from schedviz.allowance import OverAllowance
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import Start
from schedviz.scenarios.pages.lookups import finished_run_or_404


@require_safe
@never_cache
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    start = Start.of_run(finished_run_or_404(request, run_id))
    with suppress(InputError, OverAllowance):  # The action will say what is wrong.
        start.play(())
    return HttpResponse(status=204)
