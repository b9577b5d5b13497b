"""A sweep's page: its risks by root cause, their fixes, and what is new since an earlier sweep."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from schedviz.accounts.teams import acting_member
from schedviz.analysis.studies.risk_fixes import may_have_a_change
from schedviz.analysis.studies.risks.report import Group, Risk, groups_of
from schedviz.analysis.studies.risks.standing import is_open
from schedviz.jobs.models import Job
from schedviz.kube.errors import InputError
from schedviz.scenarios.models import Study
from schedviz.scenarios.risks import against, proofs_of
from schedviz.scenarios.studies import progress_of, result_of
from schedviz.web import render_page, wanted_fragment

_PAGE = 50
_IN_FULL = 3  # Of each group, on the first page.
_MOST_BASELINES = 20


def with_baseline(request: HttpRequest, found: dict[str, Any]) -> dict[str, Any]:
    """The report, held against the sweep that the query names, if it names one."""
    if not request.GET.get("baseline") or "risks" not in found:
        return found
    studies = Study.objects.filter(revision__scenario__team=acting_member(request).team)
    with suppress(Study.DoesNotExist, ValidationError):
        try:
            return against(found, studies.get(pk=request.GET["baseline"]))
        except InputError as error:
            raise BadRequest(str(error)) from error
    raise Http404


def sweep_page(request: HttpRequest, study: Study, context: dict[str, Any]) -> HttpResponse:
    """With `type` or `risk` in the query, it lists those risks alone."""
    found = context["found"]
    risks = found.get("risks", [])
    type, id = request.GET.get("type"), request.GET.get("risk")
    if type or id:
        chosen = [each for each in risks if type == each["type"] or id == each["id"]]
        page = Paginator(chosen, _PAGE).get_page(request.GET.get("page"))
        groups = [_shown(each, _PAGE) for each in groups_of(page)]
    else:
        page = Paginator(found["trials"], _PAGE).get_page(request.GET.get("page"))
        in_order = groups_of(filter(is_open, risks))
        groups = [_shown(each, 0 if each.is_one_line else _IN_FULL) for each in in_order]
    proofs = proofs_of(study.revision)
    for place, risk in enumerate(risk for group in groups for risk in group["shown"]):
        risk["may_have_a_change"] = may_have_a_change(risk)
        risk["place"] = f"proof-{place}"
        risk["proof"] = _proof(proofs[risk["id"]]) if risk["id"] in proofs else None
    context |= {
        "page": page,
        "groups": groups,
        "is_narrowed": bool(type or id),
        "known": groups_of(each for each in risks if not is_open(each)),
        "baselines": _earlier_sweeps(request, study) if "risks" in found else (),
    }
    return render_page(request, "scenarios/sweep.html", context)


def proof_response(request: HttpRequest, study: Study) -> HttpResponse:
    """For a search for a risk's fix: its part of the sweep's page, or the way to that page."""
    question = study.question
    sweep = reverse("study", args=[question["sweep"]])
    place = wanted_fragment(request) or ""
    if not re.fullmatch(r"proof-[0-9]+", place):
        return redirect(f"{sweep}?{urlencode({'risk': question['risk']})}")
    risk = {"id": question["risk"], "proof": _proof(study)}
    context = {"risk": risk, "sweep_id": question["sweep"], "place": place}
    return render(request, "scenarios/sweep_proof.html", context)


def _shown(group: Group, most: int) -> dict[str, Any]:
    rest: list[Risk] = group.risks[most:]
    return {
        "title": group.title,
        "severity": group.severity,
        "type": group.risks[0]["type"],
        "shown": group.risks[:most],
        "rest": [each["object"].rpartition(" ")[2] for each in rest],
    }


def _proof(study: Study) -> dict[str, Any]:
    progress = progress_of(study)
    found = result_of(study) if progress.status == Job.Status.SUCCEEDED else None
    return {"study": study, "progress": progress, "found": found}


def _earlier_sweeps(request: HttpRequest, study: Study) -> list[Study]:
    sweeps = Study.objects.filter(
        revision__scenario__team=acting_member(request).team,
        kind=Study.Kind.SWEEP,
        created_at__lt=study.created_at,
    )
    unfinished = [each for each in Job.Status.values if each != Job.Status.SUCCEEDED]
    finished = sweeps.exclude(parts__status__in=unfinished).select_related("revision__scenario")
    return list(finished.defer("revision__additions").order_by("-created_at")[:_MOST_BASELINES])
