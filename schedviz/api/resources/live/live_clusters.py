"""The routes that list, make, change and delete live clusters, and make their watchers' tokens."""

from functools import partial
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import ListEndpoint
from schedviz.api.errors import Conflict
from schedviz.api.resources.live.base import LiveEndpoint
from schedviz.api.serializers import ModelSerializer, PageField, TextOrNull
from schedviz.inputs.live.names import NAME_PATTERN, NAME_RULE
from schedviz.live import history
from schedviz.live.live_clusters import delete_live_cluster, ensure_live_cluster, new_watch_token
from schedviz.live.models import LiveCluster
from schedviz.live.models.live_cluster import (
    RETENTION_BYTES,
    RETENTION_DAYS,
)


class LiveClusterSerializer(ModelSerializer):
    """A name with a history."""

    stale = serializers.BooleanField(source="is_stale", help_text="Not seen for 15 seconds.")
    watched = serializers.BooleanField(source="has_watcher", help_text="A watcher is sending.")
    followedTo = serializers.DateTimeField(
        source="cursor.time", allow_null=True, help_text="Up to when episodes are worked out."
    )
    bytes = serializers.SerializerMethodField(help_text="Of its keyframes and deltas.")
    page = PageField()

    class Meta:
        model = LiveCluster
        fields = [
            "id",
            "name",
            "nodes",
            "pods",
            "startsAt",
            "observedAt",
            "followedTo",
            "stale",
            "watched",
            "position",
            "bytes",
            "retentionDays",
            "retentionBytes",
            "createdAt",
            "page",
        ]
        extra_kwargs = {
            "nodes": {"source": "node_count"},
            "pods": {"source": "pod_count"},
            "startsAt": {"help_text": "The oldest moment that is kept."},
            "observedAt": {"help_text": "Up to when the cluster was seen."},
            "position": {"help_text": "How many deltas and dumps it has had."},
        }

    def get_bytes(self, live: LiveCluster) -> int:
        return history.stored_bytes(live)


class RetentionSerializer(serializers.Serializer[Any]):
    """How much of a history is kept. Whichever limit comes first holds."""

    retentionDays = serializers.IntegerField(
        source="retention_days",
        required=False,
        min_value=RETENTION_DAYS[0],
        max_value=RETENTION_DAYS[1],
    )
    retentionBytes = serializers.IntegerField(
        source="retention_bytes",
        required=False,
        min_value=RETENTION_BYTES[0],
        max_value=RETENTION_BYTES[1],
    )


class NewLiveClusterSerializer(RetentionSerializer):
    """A new live cluster's name and retention."""

    name = serializers.RegexField(NAME_PATTERN, error_messages={"invalid": NAME_RULE})


class WatchTokenSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    token = TextOrNull(source="secret", help_text="Given once, when it is made.")


class LiveClusterFilter(filters.FilterSet):
    name = filters.TextFilter()


class LiveClusters(LiveEndpoint, ListEndpoint):
    """List live clusters, by name."""

    serializer_class = LiveClusterSerializer
    filterset_class = LiveClusterFilter

    def get_queryset(self) -> QuerySet[LiveCluster]:
        return self.live_clusters().select_related("cursor").order_by("name")

    @creates(LiveClusterSerializer, LiveEndpoint.live_clusters, NewLiveClusterSerializer)
    def post(self, request: Request) -> Plan:
        """Make a live cluster. The first dump that is sent to a name makes one too."""
        given = self.validated_body(NewLiveClusterSerializer)

        def store() -> LiveCluster:
            live, is_new = ensure_live_cluster(self.member.team, **given)
            if not is_new:
                raise Conflict("AlreadyExists", f"A live cluster is already named {live.name}.")
            return live

        return store


class LiveClusterDetail(LiveEndpoint):
    """One live cluster."""

    @extend_schema(responses=LiveClusterSerializer)
    def get(self, request: Request, live_name: str) -> Response:
        """Get a live cluster."""
        return self.respond(LiveClusterSerializer, self.live())

    @extend_schema(request=RetentionSerializer, responses=LiveClusterSerializer)
    def patch(self, request: Request, live_name: str) -> Response:
        """Change a live cluster's retention."""
        live = self.live()
        self.live_clusters().filter(pk=live.pk).update(**self.validated_body(RetentionSerializer))
        return self.respond(LiveClusterSerializer, self.live())

    @extend_schema(responses={204: None})
    def delete(self, request: Request, live_name: str) -> Response:
        """Delete a live cluster. Its history and watchers' tokens go, and frozen moments stay."""
        delete_live_cluster(self.live())
        return Response(status=204)


class WatchTokens(LiveEndpoint):
    """The tokens of a live cluster's watchers."""

    @creates(WatchTokenSerializer, lambda view: view.live().tokens.all())
    def post(self, request: Request, live_name: str) -> Plan:
        """Make a watcher's token. It can add to this history, and do nothing else."""
        return partial(new_watch_token, self.member, self.live())
