"""The routes that ask more of a run: comparison, the gate, fixes, capacity and the sweep."""

from uuid import UUID

import msgspec
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from schedviz.accounts.access import only_asks
from schedviz.accounts.authentication import token_member
from schedviz.analysis.fixes import check_is_pending
from schedviz.analysis.gate.formats import FORMATS
from schedviz.analysis.report import Selection
from schedviz.scenarios.api import serializers
from schedviz.scenarios.api.serializers import ProblemSerializer as Problem
from schedviz.scenarios.api.views import finished_run, run_of
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.models import Job, Study
from schedviz.scenarios.results import comparison_of, verdict_of
from schedviz.scenarios.studies import cancel_study, result_of, standing_of, start_study

_OF_A_FINISHED_RUN = {200: OpenApiTypes.OBJECT, 404: Problem, 409: Problem}
_STARTED = {201: serializers.StudySerializer, 400: Problem, 404: Problem}
_FOUND = {200: serializers.StudySerializer, 404: Problem}


class RunComparison(APIView):
    @extend_schema(responses=_OF_A_FINISHED_RUN)
    def get(self, request: Request, run_id: UUID, other_id: UUID) -> HttpResponse:
        """How this run differs from the other, which is taken as the one before."""
        after, before = finished_run(request, run_id), finished_run(request, other_id)
        return HttpResponse(msgspec.json.encode(comparison_of(before, after)), "application/json")


class RunCheck(APIView):
    @extend_schema(
        parameters=[serializers.CheckSerializer], responses=_OF_A_FINISHED_RUN | {400: Problem}
    )
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """The verdict of `schedviz check`. The Schedviz-Result header has it in every format."""
        run, query = (
            finished_run(request, run_id),
            serializers.CheckSerializer(data=request.query_params),
        )
        query.is_valid(raise_exception=True)
        verdict = verdict_of(
            run, {code.strip() for code in query.validated_data["waive"].split(",")}
        )
        write, content_type = FORMATS[query.validated_data["output"]]
        return HttpResponse(
            write(verdict), content_type, headers={"Schedviz-Result": verdict.result}
        )


class RunCapacity(APIView):
    @extend_schema(request=serializers.CapacitySerializer, responses=_STARTED)
    def post(self, request: Request, run_id: UUID) -> Response:
        """Queue a study of how many copies fit, or how many nodes are needed, at the run's end."""
        run, form = run_of(request, run_id), serializers.CapacitySerializer(data=request.data)
        form.is_valid(raise_exception=True)
        study = start_study(run.revision, Study.Kind.CAPACITY, **form.validated_data)
        return _response(request, study, status.HTTP_201_CREATED)


class RunSweep(APIView):
    @extend_schema(request=None, responses=_STARTED)
    def post(self, request: Request, run_id: UUID) -> Response:
        """Queue a study that fails each zone and drains each node, at the run's end."""
        study = start_study(run_of(request, run_id).revision, Study.Kind.SWEEP)
        return _response(request, study, status.HTTP_201_CREATED)


@only_asks
class RunFixes(APIView):
    @extend_schema(request=serializers.FixesSerializer, responses=_STARTED | {409: Problem})
    def post(self, request: Request, run_id: UUID) -> Response:
        """Queue a study that finds and tries fixes for a pod left pending, unless there is one."""
        run, form = finished_run(request, run_id), serializers.FixesSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        check_is_pending(pod := Selection(form.validated_data["pod"]).pod_key or "", run.pending)
        return _response(request, ask_for_fixes(run.revision, pod), status.HTTP_201_CREATED)


class StudyDetail(APIView):
    @extend_schema(responses=_FOUND)
    def get(self, request: Request, study_id: UUID) -> Response:
        """A study's status and progress, and its result once it has succeeded."""
        return _response(request, _study(request, study_id))


class StudyCancel(APIView):
    @extend_schema(request=None, responses=_FOUND)
    def post(self, request: Request, study_id: UUID) -> Response:
        """Cancel a study. One that has ended is left as it is."""
        cancel_study(study := _study(request, study_id))
        return _response(request, study)


def _study(request: Request, study_id: UUID) -> Study:
    team = token_member(request).team
    if study := Study.objects.filter(pk=study_id, revision__scenario__team=team).first():
        return study
    raise NotFound("No study has this id.")


def _response(request: Request, study: Study, code: int = status.HTTP_200_OK) -> Response:
    standing = standing_of(study)
    fields = {
        "id": study.pk,
        "kind": study.kind,
        "status": standing.status,
        "progress": standing,
        "error": standing.error or None,
        "result": result_of(study) if standing.status == Job.Status.SUCCEEDED else None,
        "page": request.build_absolute_uri(study.get_absolute_url()),
    }
    return Response(serializers.StudySerializer(fields).data, code)
