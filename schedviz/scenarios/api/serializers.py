from typing import Any

from rest_framework import serializers

from schedviz.scenarios.models import Run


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
    progress = ProgressSerializer(source="*")
    summary = SummarySerializer(allow_null=True)
    error = serializers.SerializerMethodField()
    page = serializers.SerializerMethodField()

    class Meta:
        model = Run
        fields = ["id", "scenario", "status", "progress", "summary", "error", "page"]

    def get_error(self, run: Run) -> str | None:
        return run.error or None

    def get_page(self, run: Run) -> str:
        return str(self.context["request"].build_absolute_uri(run.get_absolute_url()))


class NewScenarioSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=200, default="", allow_blank=True)
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), min_length=1)
    cluster = serializers.UUIDField(default=None, allow_null=True)


class CreatedScenarioSerializer(serializers.Serializer[Run]):
    id = serializers.UUIDField(source="revision.scenario_id")
    name = serializers.CharField(source="revision.scenario.name")
    cluster = serializers.UUIDField(source="revision.cluster_id")
    run = RunSerializer(source="*")


class SelectionSerializer(serializers.Serializer[Any]):
    pod = serializers.CharField(default="", allow_blank=True, help_text="Only this pod: NS/NAME.")
    brief = serializers.BooleanField(default=False, help_text="Leave out nodes and candidates.")
