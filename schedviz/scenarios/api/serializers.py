from typing import Any

from rest_framework import serializers

from schedviz.analysis.gate.formats import FORMATS
from schedviz.scenarios.models import Job, Run, Study

_NAMESPACE = "For objects that name none."


class ProblemSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()
    file = serializers.CharField(required=False)
    line = serializers.IntegerField(required=False)
    object = serializers.CharField(required=False)
    field = serializers.CharField(required=False)


class SummarySerializer(serializers.Serializer[Any]):
    nodes = serializers.IntegerField()
    running = serializers.IntegerField()
    pending = serializers.IntegerField()


class ProgressSerializer(serializers.Serializer[Any]):
    tried = serializers.IntegerField(source="pods_tried")
    total = serializers.IntegerField(source="pods_to_try")


class RunSerializer(serializers.ModelSerializer[Run]):
    scenario = serializers.UUIDField(source="revision.scenario_id")
    revision = serializers.IntegerField(source="revision.number")
    progress = ProgressSerializer(source="*")
    summary = SummarySerializer(allow_null=True)
    error = serializers.SerializerMethodField()
    page = serializers.SerializerMethodField()

    class Meta:
        model = Run
        fields = ["id", "scenario", "revision", "status", "progress", "summary", "error", "page"]

    def get_error(self, run: Run) -> str | None:
        return run.error or None

    def get_page(self, run: Run) -> str:
        return str(self.context["request"].build_absolute_uri(run.get_absolute_url()))


class NewScenarioSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=200, default="", allow_blank=True)
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    cluster = serializers.UUIDField(default=None, allow_null=True)
    namespace = serializers.CharField(
        max_length=63, default="", allow_blank=True, help_text=_NAMESPACE
    )


class NewRevisionSerializer(serializers.Serializer[Any]):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    base = serializers.IntegerField(
        default=None,
        allow_null=True,
        help_text="Answer 409 unless this is the latest revision's number.",
    )
    namespace = serializers.CharField(
        max_length=63, default="", allow_blank=True, help_text=_NAMESPACE
    )


class CreatedScenarioSerializer(serializers.Serializer[Run]):
    id = serializers.UUIDField(source="revision.scenario_id")
    name = serializers.CharField(source="revision.scenario.name")
    cluster = serializers.UUIDField(source="revision.cluster_id")
    run = RunSerializer(source="*")


class SelectionSerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(default="", allow_blank=True, help_text="Only this pod: NS/NAME.")
    brief = serializers.BooleanField(default=False, help_text="Leave out nodes and candidates.")
    node = serializers.CharField(
        default="", allow_blank=True, help_text="With pod: say why it did not go to this node."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["node"] and not attrs["pod"]:
            raise serializers.ValidationError({"node": "This needs a pod."})
        return attrs


class FixesSerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(max_length=600, help_text="NS/NAME")


class ExplainSerializer(SelectionSerializer):
    fixes = serializers.BooleanField(default=False, help_text="Find fixes for the pending pods.")
    namespace = serializers.CharField(
        max_length=63, default="", allow_blank=True, help_text=_NAMESPACE
    )


class CheckSerializer(serializers.Serializer[Any]):
    output = serializers.ChoiceField(list(FORMATS), default="json")
    waive = serializers.CharField(
        default="", allow_blank=True, help_text="Notice codes, with commas between."
    )


class CapacitySerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(required=False, max_length=600, help_text="NS/NAME")
    workload = serializers.CharField(required=False, max_length=600, help_text="KIND/NS/NAME")
    like = serializers.CharField(required=False, max_length=253, help_text="A node's name.")

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"pod": "Give one of pod, workload and like."})
        return attrs


class TrialsSerializer(serializers.Serializer[Any]):
    tried = serializers.IntegerField(source="done")
    total = serializers.IntegerField()


class StudySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Study.Kind.choices)
    status = serializers.ChoiceField(Job.Status.choices)
    progress = TrialsSerializer()
    error = serializers.CharField(allow_null=True)
    result = serializers.JSONField(allow_null=True)
    page = serializers.URLField()
