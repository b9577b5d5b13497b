"""The questions that take further simulation: fixes, capacity and the sweep."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import only_asks
from schedviz.analysis.fixes import check_is_pending
from schedviz.analysis.report.json_report import Selection
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, Listing, one
from schedviz.api.errors import Conflict
from schedviz.api.resources.runs import RunSerializer
from schedviz.api.shapes import Filter, PageField, Shape, TextOrNull, number
from schedviz.jobs.models import Job
from schedviz.scenarios.fixes import ask_for_fixes, plan_fix
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import cancel_study, progress_of, result_of, start_study, with_parts


class TrialsSerializer(Shape):
    tried = serializers.IntegerField(source="done")
    total = serializers.IntegerField()


class StudySummarySerializer(Shape):
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Study.Kind.choices)
    question = serializers.DictField(child=serializers.CharField())
    scenario = serializers.UUIDField(source="revision.scenario_id")
    revision = serializers.IntegerField(source="revision.number")
    status = serializers.ChoiceField(Job.Status.choices, source="standing.status")
    progress = TrialsSerializer(source="standing")
    error = TextOrNull(source="standing.error")
    createdAt = serializers.DateTimeField(source="created_at")
    page = PageField()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.standing = progress_of(instance)
        return super().to_representation(instance)


class StudySerializer(StudySummarySerializer):
    result = serializers.SerializerMethodField(help_text="As on the command line.")

    def get_result(self, study: Any) -> dict[str, Any] | None:
        return result_of(study) if study.standing.status == Job.Status.SUCCEEDED else None


class StudyFilter(Filter):
    scenario = serializers.UUIDField(required=False, source="revision__scenario")
    revision = number(required=False, source="revision__number")
    kind = serializers.ChoiceField(Study.Kind.values, required=False)


class FixesSerializer(Shape):
    pod = serializers.CharField(max_length=600, help_text="NS/NAME")


class CapacitySerializer(Shape):
    pod = serializers.CharField(required=False, max_length=600, help_text="NS/NAME")
    workload = serializers.CharField(required=False, max_length=600, help_text="KIND/NS/NAME")
    like = serializers.CharField(required=False, max_length=253, help_text="A node's name.")

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"pod": "Give one of pod, workload and like."})
        return attrs


class TrySerializer(Shape):
    fix = number(default=0, help_text="Its place in the study's `fixes`, from 0.")
    seen = number(
        default=None,
        allow_null=True,
        help_text="The latest revision that you know of. A teammate's later one gives 409.",
    )


class _OfStudies(Endpoint):
    def studies(self) -> QuerySet[Study]:
        studies = Study.objects.filter(revision__scenario__team=self.member.team)
        return studies.select_related("revision").defer("revision__additions")

    def study(self) -> Study:
        return one(self.studies(), pk=self.kwargs["study_id"])


class Studies(_OfStudies, Listing):
    """List studies, newest first."""

    serializer_class, filter_class = StudySummarySerializer, StudyFilter

    def get_queryset(self) -> QuerySet[Study]:
        return with_parts(self.studies()).order_by("-created_at", "pk")


class RunCapacity(_OfStudies):
    @creates(StudySerializer, _OfStudies.studies, CapacitySerializer)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Ask how many copies fit, or how many nodes are needed, at a run's end."""
        revision = self.run().revision
        return partial(start_study, revision, Study.Kind.CAPACITY, **self.given(CapacitySerializer))


class RunSweep(_OfStudies):
    @creates(StudySerializer, _OfStudies.studies)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Fail each zone and drain each node, at a run's end."""
        return partial(start_study, self.run().revision, Study.Kind.SWEEP)


@only_asks
class RunFixes(_OfStudies):
    @creates(StudySerializer, _OfStudies.studies, FixesSerializer)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Find and prove fixes for a pod left pending. If that was asked before, it gives that study."""
        run = self.finished_run()
        pod = Selection(self.given(FixesSerializer)["pod"]).pod_key or ""
        check_is_pending(pod, run.pending)
        return partial(ask_for_fixes, run.revision, pod)


class StudyDetail(_OfStudies):
    @extend_schema(responses=StudySerializer)
    def get(self, request: Request, study_id: UUID) -> Response:
        """Get a study's status. It has a result once it has succeeded."""
        return self.reply(StudySerializer, self.study())


class StudyCancel(_OfStudies):
    @extend_schema(request=None, responses=StudySerializer)
    def post(self, request: Request, study_id: UUID) -> Response:
        """Cancel a study. One that has ended is left as it is."""
        cancel_study(study := self.study())
        return self.reply(StudySerializer, study)


class StudyTry(_OfStudies):
    @creates(RunSerializer, Endpoint.runs, TrySerializer)
    def post(self, request: Request, study_id: UUID) -> Plan:
        """Run one of a study's fixes as a new revision."""
        study, given = self.study(), self.given(TrySerializer)
        if (status := progress_of(study).status) != Job.Status.SUCCEEDED:
            raise Conflict("NotFinished", f"The study is {status}, so it has no fixes.")
        if given["fix"] >= len(fixes := result_of(study).get("fixes", ())):
            raise NotFound(f"The study has no fix {given['fix']}; it has {len(fixes)}.")
        return plan_fix(study.revision, self.member, fixes[given["fix"]], given["seen"])
