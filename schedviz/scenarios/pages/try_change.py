"""Runs a one-click change to a run's revision, and leads to the result."""

from collections.abc import Callable, Mapping

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import MovedOnError
from schedviz.scenarios.models import Run


def try_change(
    request: HttpRequest,
    run: Run,
    revise: Callable[[int | None], Run],
    compares: bool = True,
    query: Mapping[str, str] | None = None,
) -> HttpResponse:
    """Calls `revise` with `seen`, the latest revision that the user knows of.

    If that would leave out a teammate's later revision, it asks the user first.
    `query` is for the comparison's URL.
    """
    seen = request.POST.get("seen", "")[:9]
    try:
        later = revise(int(seen) if seen.isdecimal() else None)
    except InputError as error:
        raise BadRequest(str(error)) from error
    except MovedOnError as error:
        fields = {"fix": request.POST.get("fix", ""), "seen": error.number}
        context = {"run": run, "error": error, "fields": fields}
        return render(request, "scenarios/moved_on.html", context, status=409)
    return redirect(
        reverse("comparison", args=[later.pk, run.pk], query=query) if compares else later
    )
