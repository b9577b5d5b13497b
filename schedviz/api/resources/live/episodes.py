"""The routes of a live cluster's episodes, and of their sums by cause."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.analysis.live.episodes.records import EndingKind
from schedviz.api import filters
from schedviz.api.endpoint import ListEndpoint, get_or_404
from schedviz.api.resources.live.base import LiveEndpoint, TimeField
from schedviz.api.serializers import (
    ModelSerializer,
    PageField,
    TextOrNull,
    refuse_unknown_filters,
    search_field,
)
from schedviz.live.episodes.search import Search, asked_pod
from schedviz.live.episodes.sums import sums_by_cause
from schedviz.live.models import Episode, EpisodeCause, EpisodePod

MOST_CAUSES_LISTED = 20


class _SecondsField(serializers.FloatField):
    def to_representation(self, value: Any) -> Any:
        return round(float(value.total_seconds()), 3)


class EpisodeQuery(serializers.Serializer[Any]):
    """The query parameters that choose episodes."""

    q = search_field("Words that are each in the workload's title, or in a pod's name.")
    workload = search_field("Deployment/shop/web, shop/web or web.")
    namespace = search_field()
    pod = search_field("shop/web-5d8-x7k2p, or only its name.")
    cause = search_field("One that held at some time in the window, such as Too little cpu.")
    open = serializers.BooleanField(required=False)
    since = TimeField(required=False, help_text="The window's start.")
    until = TimeField(required=False, help_text="Its end. Equal times ask about one moment.")


class EpisodeFilter(filters.FilterSet):
    """The same parameters, for a list."""

    @classmethod
    def get_filters(cls) -> dict[str, filters.Filter]:
        parsers = EpisodeQuery._declared_fields
        return {name: filters.Filter(parser, name) for name, parser in parsers.items()}

    def filter_queryset(self, queryset: QuerySet[Episode]) -> QuerySet[Episode]:
        search = Search(**self.form.cleaned_data)
        return search.with_details(search.narrow(queryset))


class EpisodePodFilter(filters.FilterSet):
    name = filters.TextFilter()
    open = filters.BooleanFilter("ended_at", "isnull")


class EndingSerializer(serializers.Serializer[Any]):
    """How a wait ended, with the change that ended it if that is known."""

    kind = serializers.CharField(help_text=f"One of {', '.join(EndingKind)}.")
    text = serializers.CharField()
    object = TextOrNull(source="changed", help_text="What changed, such as Node node-7.")
    changedAt = serializers.DateTimeField(source="changed_at", allow_null=True)


class EpisodeQuoteSerializer(serializers.Serializer[Any]):
    """A message in the cluster's own words."""

    source = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()


class EpisodeCauseSerializer(ModelSerializer):
    """A time for which one cause held some of an episode's pods."""

    stage = serializers.CharField(help_text="As in a report's `stuck`.")
    quotes = EpisodeQuoteSerializer(many=True)
    pod = TextOrNull(help_text="The one that `text` is about.")
    seenAt = serializers.DateTimeField(
        source="seen_at", help_text="The report `at` this moment has the full answer."
    )
    mostPods = serializers.IntegerField(source="most")

    class Meta:
        model = EpisodeCause
        fields = [
            "cause",
            "stage",
            "text",
            "quotes",
            "pod",
            "seenAt",
            "beganAt",
            "endedAt",
            "mostPods",
        ]


class EpisodePodSerializer(ModelSerializer):
    """One pod's wait."""

    name = TextOrNull(help_text="Null for the pods that were not created.")
    node = TextOrNull()
    ending = EndingSerializer(source="how_ended", allow_null=True)

    class Meta:
        model = EpisodePod
        fields = ["name", "beganAt", "endedAt", "node", "ending"]


class _Shown(NamedTuple):
    """An episode, with the parts of it that a request asks about."""

    episode: Episode
    main_cause: EpisodeCause | None
    causes: list[EpisodeCause]
    pod: EpisodePod | None

    @classmethod
    def of(cls, episode: Episode, search: Search, most_causes: int | None = None) -> "_Shown":
        causes = list(episode.causes.all())
        main_cause = episode.main_cause(search.since, search.until)
        latest = causes[-most_causes:] if most_causes else causes
        return cls(episode, main_cause, latest, asked_pod(episode))


class EpisodeSerializer(serializers.Serializer[Any]):
    """One workload's wait, from its first waiting pod until none waits."""

    id = serializers.IntegerField(source="episode.pk")
    workload = serializers.CharField(source="episode.workload")
    kind = serializers.CharField(source="episode.workload_kind")
    namespace = serializers.CharField(source="episode.namespace")
    name = serializers.CharField(source="episode.name")
    beganAt = serializers.DateTimeField(source="episode.began_at")
    endedAt = serializers.DateTimeField(source="episode.ended_at", allow_null=True)
    seconds = _SecondsField(source="episode.length", help_text="So far, if it is open.")
    podCount = serializers.IntegerField(source="episode.pod_count")
    cause = serializers.CharField(source="main_cause.cause", default="", help_text="The main one.")
    text = serializers.CharField(source="main_cause.text", default="")
    causes = EpisodeCauseSerializer(many=True)
    ending = EndingSerializer(
        source="episode.how_ended", allow_null=True, help_text="Its last pod's."
    )
    pod = EpisodePodSerializer(allow_null=True, help_text="The one that was asked about.")
    page = PageField(source="episode")


class WorkloadSumSerializer(serializers.Serializer[Any]):
    """One workload's part of a sum."""

    workload = serializers.CharField()
    podSeconds = serializers.FloatField(source="pod_seconds")


class CauseSumSerializer(serializers.Serializer[Any]):
    """How long one cause made pods wait."""

    cause = serializers.CharField()
    podSeconds = serializers.FloatField(source="pod_seconds", help_text="Summed over the pods.")
    episodes = serializers.IntegerField()
    workloadCount = serializers.IntegerField(source="workload_count")
    workloads = WorkloadSumSerializer(many=True, help_text="The three that waited longest.")


class SumsSerializer(serializers.Serializer[Any]):
    """The waits of a window, by cause and longest first."""

    since = serializers.DateTimeField(allow_null=True, help_text="Cut to the history.")
    until = serializers.DateTimeField(allow_null=True)
    unseenSeconds = _SecondsField(
        source="unseen", help_text="Of the window. They go to the nearest seen cause."
    )
    causes = CauseSumSerializer(many=True)


class _EpisodeEndpoint(LiveEndpoint):
    def episode(self) -> Episode:
        return get_or_404(self.live().episodes.all(), pk=self.kwargs["episode_id"])

    def search(self) -> Search:
        return Search(**self.validated_query(EpisodeQuery))


class Episodes(_EpisodeEndpoint, ListEndpoint):
    """List the episodes: the open ones, and then the latest to end."""

    serializer_class = EpisodeSerializer
    filterset_class = EpisodeFilter

    def get_queryset(self) -> QuerySet[Episode]:
        return self.live().episodes.all()

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        search = self.search()
        page = super().paginate_queryset(queryset)
        return [_Shown.of(each, search, MOST_CAUSES_LISTED) for each in page]


class EpisodeDetail(_EpisodeEndpoint):
    """One episode."""

    @extend_schema(responses=EpisodeSerializer)
    def get(self, request: Request, live_name: str, episode_id: int) -> Response:
        """Get an episode, with all its causes."""
        return self.respond(EpisodeSerializer, _Shown.of(self.episode(), Search()))


class EpisodePods(_EpisodeEndpoint, ListEndpoint):
    """List an episode's pods, in the order in which they began to wait."""

    serializer_class = EpisodePodSerializer
    filterset_class = EpisodePodFilter

    def get_queryset(self) -> QuerySet[EpisodePod]:
        return self.episode().pods.order_by("began_at", "pk")


class Causes(_EpisodeEndpoint):
    """The sums of episodes."""

    @extend_schema(parameters=[EpisodeQuery], responses=SumsSerializer)
    def get(self, request: Request, live_name: str) -> Response:
        """Sum by cause the time that pods waited."""
        live = self.live()
        refuse_unknown_filters(request.query_params, list(EpisodeQuery().fields))
        return self.respond(SumsSerializer, sums_by_cause(live, self.search()))
