"""The routes of studies, the questions that take further simulation."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import only_asks
from schedviz.analysis.fixes import check_is_pending
from schedviz.analysis.fixes.blocked import check_is_blocked, check_is_stuck
from schedviz.analysis.report.json_report import Selection
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.errors import Conflict
from schedviz.api.resources.clusters import ClusterEndpoint
from schedviz.api.resources.runs import UNFINISHED, RunSerializer
from schedviz.api.serializers import ModelSerializer, PageField, TextOrNull, number_field
from schedviz.jobs.models import Job
from schedviz.scenarios.fixes import ask_for_fixes, fixes_of, plan_fix
from schedviz.scenarios.models import Study
from schedviz.scenarios.risks import against, ask_for_proof, report_of, risk_of
from schedviz.scenarios.studies import (
    ask_what_could_go,
    cancel_study,
    progress_of,
    result_of,
    start_study,
    with_parts,
)
from schedviz.scenarios.what_if import baseline_of


class TrialsSerializer(serializers.Serializer[Any]):
    tried = serializers.IntegerField(source="done")
    total = serializers.IntegerField()


class StudySummarySerializer(ModelSerializer):
    """A question about the end of a run that takes further simulation to answer."""

    question = serializers.DictField(
        help_text="What was asked. Only an upgrade's has more than text."
    )
    scenario = serializers.UUIDField(source="revision.scenario_id")
    revision = serializers.IntegerField(source="revision.number")
    status = serializers.ChoiceField(Job.Status.choices, source="progress.status")
    progress = TrialsSerializer()
    error = TextOrNull(source="progress.error")
    page = PageField()

    class Meta:
        model = Study
        fields = [
            "id",
            "kind",
            "question",
            "scenario",
            "revision",
            "status",
            "progress",
            "error",
            "createdAt",
            "page",
        ]

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.progress = progress_of(instance)
        return super().to_representation(instance)


class StudySerializer(StudySummarySerializer):
    """A study, with its result once it has succeeded."""

    result = serializers.SerializerMethodField(help_text="As on the command line.")

    class Meta(StudySummarySerializer.Meta):
        fields = [*StudySummarySerializer.Meta.fields, "result"]

    def get_result(self, study: Any) -> dict[str, Any] | None:
        return result_of(study) if study.progress.status == Job.Status.SUCCEEDED else None


class StudyFilter(filters.FilterSet):
    scenario = filters.UUIDFilter("revision__scenario")
    revision = filters.NumberFilter("revision__number")
    kind = filters.ChoiceFilter(Study.Kind.values)


class FixesSerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(required=False, max_length=600, help_text="NS/NAME")
    step = number_field(required=False, help_text="A blocked step's number, from 1.")
    workload = serializers.CharField(required=False, max_length=600, help_text="KIND/NS/NAME")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"pod": "Give one of pod, step and workload."})
        return attrs


class CapacitySerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(required=False, max_length=600, help_text="NS/NAME")
    workload = serializers.CharField(required=False, max_length=600, help_text="KIND/NS/NAME")
    like = serializers.CharField(required=False, max_length=253, help_text="A node's name.")

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"pod": "Give one of pod, workload and like."})
        return attrs


class TrySerializer(serializers.Serializer[Any]):
    fix = number_field(
        default=0,
        help_text="Its place in the study's `fixes`, from 0. For what could go, 0 only consolidates, "
        "1 is the `best` combination of fixes, and the fixes of the `blockers` follow in order.",
    )
    seen = number_field(
        default=None,
        allow_null=True,
        help_text="The latest revision that you know of. A teammate's later one gives 409.",
    )


class RiskSerializer(serializers.Serializer[Any]):
    risk = serializers.CharField(max_length=2000, help_text="The id of one of the sweep's risks.")


class BaselineQuery(serializers.Serializer[Any]):
    baseline = serializers.UUIDField(required=False, help_text="The id of an earlier sweep.")


class StudyEndpoint(Endpoint):
    """A route about the team's studies."""

    def studies(self) -> QuerySet[Study]:
        studies = Study.objects.filter(revision__scenario__team=self.member.team)
        return studies.select_related("revision").defer("revision__additions")

    def study(self) -> Study:
        return get_or_404(self.studies(), pk=self.kwargs["study_id"])

    def finished_study(self) -> Study:
        study = self.study()
        status = progress_of(study).status
        if status != Job.Status.SUCCEEDED:
            raise Conflict("NotFinished", f"The study is {status}, so it has no result.")
        return study

    def finished_sweep(self) -> Study:
        study = self.finished_study()
        if study.kind != Study.Kind.SWEEP:
            raise Conflict("NotASweep", f"The study is of kind {study.kind}, so it has no risks.")
        return study


class Studies(StudyEndpoint, ListEndpoint):
    """List studies, newest first."""

    serializer_class = StudySummarySerializer
    filterset_class = StudyFilter

    def get_queryset(self) -> QuerySet[Study]:
        return with_parts(self.studies()).order_by("-created_at", "pk")


class RunCapacity(StudyEndpoint):
    """The action that starts a capacity study of a run."""

    @creates(StudySerializer, StudyEndpoint.studies, CapacitySerializer)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Ask how many copies fit, or how many nodes are needed, at a run's end."""
        revision = self.run().revision
        return partial(
            start_study, revision, Study.Kind.CAPACITY, **self.validated_body(CapacitySerializer)
        )


class RunSweep(StudyEndpoint):
    """The action that starts a sweep of a run."""

    @creates(StudySerializer, StudyEndpoint.studies)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Fail each zone and drain each node, at a run's end."""
        return partial(start_study, self.run().revision, Study.Kind.SWEEP)


class RunConsolidation(StudyEndpoint):
    """The action that asks what could go at the end of a run."""

    @creates(StudySerializer, StudyEndpoint.studies)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Ask which nodes could go at a run's end, and what holds the rest.

        If that was asked before, it gives that study.
        """
        return partial(ask_what_could_go, self.run().revision)


class ClusterConsolidation(StudyEndpoint, ClusterEndpoint):
    """The action that asks what could go in a cluster."""

    @creates(StudySerializer, StudyEndpoint.studies)
    def post(self, request: Request, cluster_id: UUID) -> Plan:
        """Ask which of a cluster's nodes could go, and what holds the rest.

        If that was asked before, it gives that study.
        """
        return partial(ask_what_could_go, baseline_of(self.cluster(), self.member).revision)


@only_asks
class RunFixes(StudyEndpoint):
    """The action that starts a search for fixes."""

    @creates(StudySerializer, StudyEndpoint.studies, FixesSerializer)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Find and prove fixes for a pod left pending, a blocked step or a stuck workload.

        If that was asked before, it gives that study.
        """
        run = self.finished_run()
        asked = self.validated_body(FixesSerializer)
        if "step" in asked:
            check_is_blocked(asked["step"], run.steps)
            return partial(ask_for_fixes, run.revision, step=str(asked["step"]))
        if "workload" in asked:
            check_is_stuck(asked["workload"], run.stuck or [])
            return partial(ask_for_fixes, run.revision, workload=asked["workload"])
        pod = Selection(asked["pod"]).pod_key or ""
        check_is_pending(pod, run.pending)
        return partial(ask_for_fixes, run.revision, pod)


class StudyDetail(StudyEndpoint):
    """One study."""

    @extend_schema(responses=StudySerializer)
    def get(self, request: Request, study_id: UUID) -> Response:
        """Get a study's status. It has a result once it has succeeded."""
        return self.respond(StudySerializer, self.study())


class StudyRisks(StudyEndpoint):
    """A sweep's risks."""

    @extend_schema(parameters=[BaselineQuery], responses={200: OpenApiTypes.OBJECT} | UNFINISHED)
    def get(self, request: Request, study_id: UUID) -> Response:
        """Get a sweep's result without its trials. With a baseline, it says which risks are new."""
        report = report_of(self.finished_sweep())
        if baseline := self.validated_query(BaselineQuery).get("baseline"):
            report = against(report, get_or_404(self.studies(), pk=baseline))
        return Response({name: value for name, value in report.items() if name != "trials"})


@only_asks
class StudyFixes(StudyEndpoint):
    """The action that starts a search for a risk's fix."""

    @creates(StudySerializer, StudyEndpoint.studies, RiskSerializer)
    def post(self, request: Request, study_id: UUID) -> Plan:
        """Find and prove a fix for a sweep's risk. If that was asked before, it gives that study."""
        sweep = self.finished_sweep()
        risk = risk_of(sweep, self.validated_body(RiskSerializer)["risk"])
        return partial(ask_for_proof, sweep, risk)


class StudyCancel(StudyEndpoint):
    """The action that cancels a study."""

    @extend_schema(request=None, responses=StudySerializer)
    def post(self, request: Request, study_id: UUID) -> Response:
        """Cancel a study. One that has ended is left as it is."""
        study = self.study()
        cancel_study(study)
        return self.respond(StudySerializer, study)


class StudyTry(StudyEndpoint):
    """The action that runs one of a study's fixes."""

    @creates(RunSerializer, Endpoint.runs, TrySerializer)
    def post(self, request: Request, study_id: UUID) -> Plan:
        """Run one of a study's fixes as a new revision."""
        study = self.study()
        given = self.validated_body(TrySerializer)
        status = progress_of(study).status
        if status != Job.Status.SUCCEEDED:
            raise Conflict("NotFinished", f"The study is {status}, so it has no fixes.")
        if study.kind == Study.Kind.UPGRADE:
            raise Conflict("IsAnUpgrade", "Try an upgrade's fixes with the study's rehearse/.")
        fixes = fixes_of(study)
        if given["fix"] >= len(fixes):
            raise NotFound(f"The study has no fix {given['fix']}; it has {len(fixes)}.")
        return plan_fix(study.revision, self.member, fixes[given["fix"]], given["seen"])
