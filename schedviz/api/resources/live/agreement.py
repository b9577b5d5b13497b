"""The routes that say how far schedviz agrees with a live cluster's own scheduler."""

from typing import Any

from django.db.models import QuerySet
from django.utils.functional import SimpleLazyObject
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.analysis.live.agreement.results import Kind, Result, Tally
from schedviz.api import filters
from schedviz.api.endpoint import ListEndpoint
from schedviz.api.resources.live.base import LiveEndpoint, TimeField
from schedviz.api.serializers import ModelSerializer, TextOrNull
from schedviz.live.agreement.reading import Agreement
from schedviz.live.models import Disagreement


class SpanQuery(serializers.Serializer[Any]):
    """The parameters that choose a span. Counts are kept by the hour, so it grows to whole hours."""

    since = TimeField(default=None, help_text="The default is the start of the history.")
    until = TimeField(default=None, help_text="The default is now.")


class ChecksSerializer(serializers.Serializer[Any]):
    """How the checks of one kind of decision ended."""

    rate = serializers.FloatField(allow_null=True, help_text="The share of the judged that agreed.")
    agreed = serializers.IntegerField()
    disagreed = serializers.IntegerField()
    notJudged = serializers.IntegerField()
    results = serializers.DictField(
        child=serializers.IntegerField(), help_text=f"Counts of: {', '.join(Result)}."
    )


class HourSerializer(serializers.Serializer[Any]):
    """The checks of one hour."""

    start = serializers.DateTimeField()
    bindings = ChecksSerializer()
    failures = ChecksSerializer()


class SuggestionSerializer(serializers.Serializer[Any]):
    """A well-known scheduler configuration that the real bindings fit better."""

    name = serializers.CharField(source="alternative.name")
    text = serializers.CharField()
    configuration = serializers.CharField(source="alternative.as_yaml", help_text="As YAML.")


class AgreementSerializer(serializers.Serializer[Any]):
    """How far schedviz has agreed with the cluster's scheduler."""

    rate = serializers.FloatField(allow_null=True, help_text="Of bindings and failures together.")
    bindings = ChecksSerializer()
    failures = ChecksSerializer()
    stillOpen = serializers.IntegerField(help_text="Decisions that are being checked now.")
    suggestion = SuggestionSerializer(allow_null=True)
    hours = HourSerializer(many=True)


class DisagreementSerializer(ModelSerializer):
    """A real decision that schedviz would not have made."""

    node = TextOrNull(help_text="Where a binding put the pod.")
    message = TextOrNull(help_text="What the scheduler said of a failure.")
    likelyCause = serializers.SerializerMethodField()

    class Meta:
        model = Disagreement
        fields = ["time", "kind", "pod", "node", "message", "difference", "likelyCause"]

    def get_likelyCause(self, row: Disagreement) -> str:
        agreement: Agreement = self.context["agreement"]
        return agreement.cause_of(row)


class DisagreementFilter(filters.FilterSet):
    since = filters.Filter(TimeField(required=False), "time", "gte")
    until = filters.Filter(TimeField(required=False), "time", "lte")
    kind = filters.ChoiceFilter([each.value for each in Kind])
    pod = filters.TextFilter(help_text="Its namespace and name.")


class LiveAgreement(LiveEndpoint):
    """The check of a live cluster's real decisions."""

    @extend_schema(parameters=[SpanQuery], responses=AgreementSerializer)
    def get(self, request: Request, live_name: str) -> Response:
        """Get how many real bindings and FailedScheduling messages schedviz agrees with."""
        agreement = Agreement(self.live(), **self.validated_query(SpanQuery))
        hours = [{"start": start} | _by_kind(each) for start, each in agreement.by_hour.items()]
        found = _by_kind(agreement.total) | {
            "rate": agreement.total.rate(),
            "stillOpen": agreement.still_open,
            "suggestion": agreement.suggestion,
            "hours": hours,
        }
        return self.respond(AgreementSerializer, found)


class Disagreements(LiveEndpoint, ListEndpoint):
    """List the real decisions that schedviz would not have made, newest first."""

    serializer_class = DisagreementSerializer
    filterset_class = DisagreementFilter

    def get_queryset(self) -> QuerySet[Disagreement]:
        return self.live().disagreements.order_by("-time", "-position")

    def get_serializer_context(self) -> dict[str, Any]:
        # The schema asks for this too, with no live cluster.
        return {"agreement": SimpleLazyObject(lambda: Agreement(self.live()))}


def _by_kind(tally: Tally) -> dict[str, Any]:
    return {"bindings": _checks(tally, Kind.BINDING), "failures": _checks(tally, Kind.FAILURE)}


def _checks(tally: Tally, kind: Kind) -> dict[str, Any]:
    return {
        "rate": tally.rate(kind),
        "agreed": tally.agreed(kind),
        "disagreed": tally.disagreed(kind),
        "notJudged": tally.not_judged(kind),
        "results": {each: number for each in Result if (number := tally.results[kind, each])},
    }
