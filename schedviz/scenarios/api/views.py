import io
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from schedviz.accounts.access import only_asks
from schedviz.accounts.authentication import token_member
from schedviz.analysis.loading import load
from schedviz.analysis.report import Selection, report_for
from schedviz.kube.reading.sources import SourceReader
from schedviz.scenarios.api import serializers
from schedviz.scenarios.api.errors import Conflict, TooLarge
from schedviz.scenarios.api.serializers import ProblemSerializer as Problem
from schedviz.scenarios.intake import MovedOnError, Upload, create_scenario, revise
from schedviz.scenarios.lifecycle import cancel_run
from schedviz.scenarios.models import Run
from schedviz.scenarios.stored import stored_report
from schedviz.simulation.world import World

MAX_EXPLAIN_BYTES = 2**20
MAX_EXPLAIN_PAIRS = 100_000
MAX_EXPLAIN_FIX_WORK = 2_000


class Scenarios(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=serializers.NewScenarioSerializer,
        responses={201: serializers.CreatedScenarioSerializer, 400: Problem},
    )
    def post(self, request: Request) -> Response:
        """Store the files as a scenario, on their own or over a stored cluster, and queue a run."""
        form, member = serializers.NewScenarioSerializer(data=request.data), token_member(request)
        form.is_valid(raise_exception=True)
        given, cluster = form.validated_data, None
        if given["cluster"] and not (
            cluster := member.team.clusters.filter(pk=given["cluster"]).first()
        ):
            raise ValidationError({"cluster": "No cluster has this id."})
        run = create_scenario(
            member, given["name"], Upload.of(given["file"], "", given["namespace"]), cluster
        )
        created = serializers.CreatedScenarioSerializer(run, context={"request": request})
        return Response(created.data, status.HTTP_201_CREATED)


class Revisions(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=serializers.NewRevisionSerializer,
        responses={201: serializers.RunSerializer, 400: Problem, 404: Problem, 409: Problem},
    )
    def post(self, request: Request, scenario_id: UUID) -> Response:
        """Lay the files over the scenario's latest revision, and queue a run."""
        form, member = serializers.NewRevisionSerializer(data=request.data), token_member(request)
        if not (scenario := member.team.scenarios.filter(pk=scenario_id).first()):
            raise NotFound("No scenario has this id.")
        form.is_valid(raise_exception=True)
        given = form.validated_data
        upload, latest = (
            Upload.of(given["file"], "", given["namespace"]),
            scenario.revisions.latest("number"),
        )
        if given["base"] not in (None, latest.number):
            raise Conflict(f"The latest revision is {latest.number}, not {given['base']}.")
        try:
            run = revise(scenario, member, upload, latest)
        except MovedOnError as error:
            raise Conflict(str(error)) from error
        created = serializers.RunSerializer(run, context={"request": request})
        return Response(created.data, status.HTTP_201_CREATED)


class RunDetail(APIView):
    @extend_schema(responses={200: serializers.RunSerializer, 404: Problem})
    def get(self, request: Request, run_id: UUID) -> Response:
        """A run's status, and its summary once it has succeeded."""
        return _run_response(request, run_id)


class RunCancel(APIView):
    @extend_schema(request=None, responses={200: serializers.RunSerializer, 404: Problem})
    def post(self, request: Request, run_id: UUID) -> Response:
        """Cancel a run. One that has ended is left as it is."""
        cancel_run(run_of(request, run_id))
        return _run_response(request, run_id)


class RunReport(APIView):
    @extend_schema(
        parameters=[serializers.SelectionSerializer],
        responses={200: OpenApiTypes.OBJECT, 400: Problem, 404: Problem, 409: Problem},
    )
    def get(self, request: Request, run_id: UUID) -> StreamingHttpResponse:
        """The report of a run that has succeeded."""
        return _streamed(stored_report(finished_run(request, run_id), _selection(request)))


@only_asks
class Explain(APIView):
    @extend_schema(
        parameters=[serializers.ExplainSerializer],
        request={"application/yaml": OpenApiTypes.STR, "application/json": OpenApiTypes.OBJECT},
        responses={200: OpenApiTypes.OBJECT, 400: Problem, 413: Problem},
    )
    def post(self, request: Request) -> StreamingHttpResponse:
        """Give the report for the YAML or JSON in the body, and store nothing."""
        instead = "Send larger input to /api/v1/scenarios/."
        body = request.stream.read(MAX_EXPLAIN_BYTES + 1) if request.stream else b""
        if len(body) > MAX_EXPLAIN_BYTES:
            raise TooLarge(f"The body is larger than the limit of 1 MB. {instead}")
        query = serializers.ExplainSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        sources = SourceReader(MAX_EXPLAIN_BYTES).read("request body", io.BytesIO(body))
        world = World(load(sources, query.validated_data["namespace"]), settings.ALLOWED_EXTENDERS)

        def guard(pods: int, nodes: int) -> None:
            if (pairs := pods * max(nodes, 1)) > MAX_EXPLAIN_PAIRS:
                raise TooLarge(
                    f"{pairs:,} pod-node pairs are past the limit of {MAX_EXPLAIN_PAIRS:,}. {instead}"
                )

        selection = _selection(request)._replace(fixes=query.validated_data["fixes"])
        return _streamed(report_for(world, selection, guard, MAX_EXPLAIN_FIX_WORK)[1])


@only_asks
class Unknown(APIView):
    """Any other path, so that it too answers 401 without a token, and in JSON."""

    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        raise NotFound("No such route. Routes end in a slash, and /api/v1/schema/ lists them.")


def run_of(request: Request, run_id: UUID) -> Run:
    if run := Run.objects.of(token_member(request).team).filter(pk=run_id).first():
        return run
    raise NotFound("No run has this id.")


def finished_run(request: Request, run_id: UUID) -> Run:
    if (run := run_of(request, run_id)).status != Run.Status.SUCCEEDED:
        raise Conflict(f"The run is {run.status}; only one that has Succeeded has a report.")
    return run


def _run_response(request: Request, run_id: UUID) -> Response:
    return Response(
        serializers.RunSerializer(run_of(request, run_id), context={"request": request}).data
    )


def _selection(request: Request) -> Selection:
    query = serializers.SelectionSerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    return Selection(**query.validated_data)


def _streamed(report: Iterator[bytes]) -> StreamingHttpResponse:
    return StreamingHttpResponse(report, content_type="application/json")
