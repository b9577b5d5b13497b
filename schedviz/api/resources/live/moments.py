"""The routes that read a history: a moment's report, freezing a moment, and the gaps."""

from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from schedviz.analysis.report.json_report import Selection
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import ListEndpoint
from schedviz.api.resources.live.base import LiveEndpoint, MomentSerializer, TimeField
from schedviz.api.resources.runs import Report, SelectionSerializer, streaming_json_response
from schedviz.api.serializers import ModelSerializer, PageField
from schedviz.clusters.models import Cluster
from schedviz.live.freezing import plan_freezing
from schedviz.live.models import FrozenMoment, Gap
from schedviz.live.reports import report_at


class ReportQuery(SelectionSerializer, MomentSerializer):
    """The query parameters that choose a moment, and a part of its report."""


class CaptureSerializer(serializers.Serializer[Any]):
    """A moment that was frozen as a stored cluster."""

    id = serializers.UUIDField(help_text="The stored cluster's.")
    name = serializers.CharField()
    capturedAt = serializers.DateTimeField(source="captured_at")
    run = serializers.SerializerMethodField(help_text="The first that was made on it.")
    page = PageField()

    def get_run(self, cluster: Cluster) -> str | None:
        runs = cluster.revisions.order_by("runs__created_at").exclude(runs=None)
        first = runs.values_list("runs", flat=True).first()
        return str(first) if first else None


class GapSerializer(ModelSerializer):
    """A span in which the cluster was not seen."""

    class Meta:
        model = Gap
        fields = ["start", "end", "cause"]


class GapFilter(filters.FilterSet):
    since = filters.Filter(TimeField(required=False), "end", "gte")
    until = filters.Filter(TimeField(required=False), "start", "lte")


class LiveReport(LiveEndpoint):
    """The report on a live cluster."""

    @extend_schema(parameters=[ReportQuery], responses=Report)
    def get(self, request: Request, live_name: str) -> StreamingHttpResponse:
        """Get the report for the cluster as it is now, or as it was.

        A `pod` that has a node is judged against the cluster as it was when the pod was bound.
        """
        live = self.live()
        asked = self.validated_query(ReportQuery)
        at = asked.pop("at")
        return streaming_json_response(report_at(live, at, Selection(**asked)))


class Captures(LiveEndpoint, ListEndpoint):
    """List the moments that were frozen, newest first."""

    serializer_class = CaptureSerializer

    def get_queryset(self) -> QuerySet[Cluster]:
        frozen = FrozenMoment.objects.filter(live=self.live())
        return Cluster.objects.filter(frozen_moment__in=frozen).order_by("-captured_at", "pk")

    @creates(CaptureSerializer, lambda view: view.get_queryset(), MomentSerializer)
    def post(self, request: Request, live_name: str) -> Plan:
        """Freeze now, or a past moment, as a stored cluster. `at` may also be in the query."""
        live = self.live()
        at = (
            self.validated_body(MomentSerializer)["at"]
            or self.validated_query(MomentSerializer)["at"]
        )
        store = plan_freezing(live, at, self.member)
        return lambda: store().revision.cluster


class Gaps(LiveEndpoint, ListEndpoint):
    """List a history's gaps, newest first. The time since `observedAt` is not yet among them."""

    serializer_class = GapSerializer
    filterset_class = GapFilter

    def get_queryset(self) -> QuerySet[Gap]:
        return self.live().gaps.order_by("-start", "-pk")
