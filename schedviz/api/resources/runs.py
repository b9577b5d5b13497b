"""The routes of runs: their status, report, comparison, check and export."""

from collections.abc import Iterator
from functools import partial
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.analysis.comparison import Comparison
from schedviz.analysis.explain.provisioning.history import History
from schedviz.analysis.gate.formats import FORMATS
from schedviz.analysis.report.json_report import ReportedDecision, ReportHead, Selection
from schedviz.analysis.report.provisioning import ReportedBatch
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.errors import ProblemSerializer
from schedviz.api.records import PodRecord, WorkloadRecord
from schedviz.api.releases import ReleaseField
from schedviz.api.serializers import ModelSerializer, PageField, TextOrNull, number_field
from schedviz.inputs.writing.dumps import as_document
from schedviz.jobs.models import Job
from schedviz.scenarios.manifests import Manifests
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.export.views import run_file
from schedviz.scenarios.results import comparison_of, verdict_of
from schedviz.scenarios.runs import cancel_run, queue_run
from schedviz.scenarios.stored import stored_report
from schedviz.scheduler.registry import vocabulary

UNFINISHED: dict[Any, Any] = {409: ProblemSerializer}
HTML_FILE = {(200, "text/html"): OpenApiTypes.STR} | UNFINISHED


class _Decision(ReportedDecision):
    why: Any = None  # msgspec cannot describe the default that it really has.


class Report(ReportHead, kw_only=True):
    """The same document as `schedviz explain -o json` gives."""

    stuck: list[WorkloadRecord] | None  # type: ignore[assignment]
    workload: WorkloadRecord | None = None  # type: ignore[assignment]
    pod: PodRecord | None = None  # type: ignore[assignment]
    provisioning: list[ReportedBatch]  # type: ignore[assignment]
    decisions: list[_Decision]


class Provisioning(msgspec.Struct):
    """The report's `provisioning`."""

    provisioning: list[ReportedBatch]


class SummarySerializer(serializers.Serializer[Any]):
    nodes = serializers.IntegerField()
    running = serializers.IntegerField()
    pending = serializers.IntegerField()


class ProgressSerializer(serializers.Serializer[Any]):
    tried = serializers.IntegerField(source="pods_tried")
    total = serializers.IntegerField(
        source="pods_expected",
        help_text="The pods that it expects to try. 0 while that is not known.",
    )
    fraction = serializers.FloatField(
        source="fraction_done",
        allow_null=True,
        help_text="How much of it is done, from 0 to 1. It never falls. Null while that is not known.",
    )
    doing = TextOrNull()


class RunSerializer(ModelSerializer):
    """One execution of a scenario's revision."""

    scenario = serializers.UUIDField(source="revision.scenario_id")
    revision = serializers.IntegerField(source="revision.number")
    cluster = serializers.UUIDField(source="revision.cluster_id")
    kubernetes = serializers.CharField(source="revision.kubernetes", help_text="The minor release.")
    release = ReleaseField(source="revision.choice")
    progress = ProgressSerializer(source="*")
    summary = SummarySerializer(allow_null=True)
    stuck = serializers.IntegerField(
        source="stuck_count",
        allow_null=True,
        help_text="How many workloads are stuck. Null until it has succeeded, or if it is too old.",
    )
    cost = serializers.DictField(
        allow_null=True,
        help_text="As in the report. Null until it has succeeded, or if it is too old.",
    )
    error = TextOrNull()
    page = PageField()

    class Meta:
        model = Run
        fields = [
            "id",
            "scenario",
            "revision",
            "cluster",
            "kubernetes",
            "release",
            "baseline",
            "status",
            "progress",
            "summary",
            "stuck",
            "cost",
            "error",
            "createdAt",
            "finishedAt",
            "page",
        ]
        extra_kwargs = {"baseline": {"help_text": "The run that it is to be compared with."}}


class RunFilter(filters.FilterSet):
    scenario = filters.UUIDFilter("revision__scenario")
    revision = filters.NumberFilter("revision__number")
    cluster = filters.UUIDFilter("revision__cluster")
    status = filters.ChoiceFilter(Job.Status.values)


class SelectionSerializer(serializers.Serializer[Any]):
    """The query parameters that choose a part of a report."""

    pod = serializers.CharField(default="", allow_blank=True, help_text="Only this pod: NS/NAME.")
    brief = serializers.BooleanField(default=False, help_text="Leave out nodes and candidates.")
    node = serializers.CharField(
        default="", allow_blank=True, help_text="With pod: say why it did not go to this node."
    )
    workload = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=600,
        help_text="Only this workload: KIND/NS/NAME, less any part that is not needed.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["workload"] and attrs["pod"]:
            raise serializers.ValidationError({"workload": "Give this or a pod, not both."})
        if attrs["node"] and not attrs["pod"]:
            raise serializers.ValidationError({"node": "This needs a pod."})
        return attrs


class ProvisioningQuery(serializers.Serializer[Any]):
    pod = serializers.CharField(
        default="", allow_blank=True, help_text="Only what was done about this pod: NS/NAME."
    )


class CheckSerializer(serializers.Serializer[Any]):
    output = serializers.ChoiceField(list(FORMATS), default="json")
    waive = serializers.CharField(
        default="", allow_blank=True, help_text="Notice codes, with commas between."
    )


class ManifestQuery(serializers.Serializer[Any]):
    kind = serializers.CharField(max_length=253)
    key = serializers.CharField(max_length=600, help_text="NS/NAME, or NAME.")
    decision = number_field(
        required=False, help_text="As it was at this decision, and not at the start."
    )


class Runs(ListEndpoint):
    """List runs, newest first."""

    serializer_class = RunSerializer
    filterset_class = RunFilter

    def get_queryset(self) -> QuerySet[Run]:
        return self.runs().order_by("-created_at", "pk")


class RunDetail(Endpoint):
    """One run."""

    @extend_schema(responses=RunSerializer)
    def get(self, request: Request, run_id: UUID) -> Response:
        """Get a run's status. It has a summary once it has succeeded."""
        return self.respond(RunSerializer, self.run())


class RunCancel(Endpoint):
    """The action that cancels a run."""

    @extend_schema(request=None, responses=RunSerializer)
    def post(self, request: Request, run_id: UUID) -> Response:
        """Cancel a run. One that has ended is left as it is."""
        cancel_run(self.run())
        return self.respond(RunSerializer, self.run())


class RunAgain(Endpoint):
    """The action that repeats a run."""

    @creates(RunSerializer, Endpoint.runs)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Queue another run of the same revision."""
        run = self.run()
        return partial(queue_run, run.revision, run.baseline)


class RunReport(Endpoint):
    """A run's report."""

    @extend_schema(parameters=[SelectionSerializer], responses={200: Report} | UNFINISHED)
    def get(self, request: Request, run_id: UUID) -> StreamingHttpResponse:
        """Get the report of a run that has succeeded."""
        run = self.finished_run()
        return streaming_json_response(
            stored_report(run, Selection(**self.validated_query(SelectionSerializer)))
        )


class RunProvisioning(Endpoint):
    """What the node autoscalers did in a run."""

    @extend_schema(parameters=[ProvisioningQuery], responses={200: Provisioning} | UNFINISHED)
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """Get the nodes that were launched, and why each pool refused the pods that got none."""
        batches = self.finished_run().provisioning
        pod = Selection(**self.validated_query(ProvisioningQuery)).pod_key
        return json_response({"provisioning": History(batches).about(pod) if pod else batches})


class RunComparison(Endpoint):
    """The comparison of two runs."""

    @extend_schema(responses={200: Comparison} | UNFINISHED)
    def get(self, request: Request, run_id: UUID, other_id: UUID) -> HttpResponse:
        """Compare two runs. The other is taken as the one before."""
        after = self.finished_run()
        before = self.finished_run("other_id")
        return json_response(comparison_of(before, after))


class RunCheck(Endpoint):
    """The gate's report on a run."""

    @extend_schema(
        parameters=[CheckSerializer],
        responses={
            (200, kind.partition(";")[0]): OpenApiTypes.OBJECT
            if name == "json"
            else OpenApiTypes.STR
            for name, (_, kind) in FORMATS.items()
        }
        | UNFINISHED,
    )
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """Get the verdict of `schedviz check`. The Schedviz-Result header has it in every format."""
        run = self.finished_run()
        asked = self.validated_query(CheckSerializer)
        verdict = verdict_of(run, {code.strip() for code in asked["waive"].split(",")})
        write, content_type = FORMATS[asked["output"]]
        return HttpResponse(
            write(verdict), content_type, headers={"Schedviz-Result": verdict.result}
        )


class RunManifest(Endpoint):
    """One object of a run."""

    @extend_schema(parameters=[ManifestQuery], responses={200: OpenApiTypes.OBJECT} | UNFINISHED)
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """Get an object that a run was given or made. Evidence names its `kind` and `key`."""
        run = self.finished_run()
        asked = self.validated_query(ManifestQuery)
        position = None
        if "decision" in asked:
            position = get_or_404(run.decisions.all(), index=asked["decision"]).position
        found = Manifests.of(run, position).find(asked["kind"], asked["key"])
        if not found:
            raise NotFound("The run has no object of this kind and key.")
        return json_response(as_document(found.object, vocabulary()))


class RunExport(Endpoint):
    """A run as a file."""

    @extend_schema(responses=HTML_FILE)
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """Export a run as one HTML file."""
        return run_file(self.finished_run(), QueryDict())


def json_response(value: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json")


def streaming_json_response(pieces: Iterator[bytes]) -> StreamingHttpResponse:
    return StreamingHttpResponse(pieces, content_type="application/json")
