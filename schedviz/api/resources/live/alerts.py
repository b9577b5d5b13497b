"""The routes of a live cluster's webhooks, their deliveries, and its daily sweep."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import ListEndpoint, get_or_404
from schedviz.api.errors import Conflict
from schedviz.api.resources.live.base import LiveEndpoint
from schedviz.api.serializers import ModelSerializer, TextOrNull
from schedviz.jobs.models import Job
from schedviz.live.alerts import outbox, sweeps, webhooks
from schedviz.live.models import DailySweep, Delivery, Webhook
from schedviz.web import public_url


class _Flag(serializers.BooleanField):
    """DRF's own takes one that a form leaves out for false."""

    default_empty_html = empty


class WebhookSerializer(ModelSerializer):
    """A URL that is told of a live cluster. Of the URL, only the host is ever given."""

    host = serializers.CharField()
    namespaces = serializers.ListField(child=serializers.CharField())
    secret = serializers.SerializerMethodField(help_text="Given once, when the webhook is made.")

    class Meta:
        model = Webhook
        fields = [
            "id",
            "name",
            "host",
            "secret",
            "stuckMinutes",
            "containers",
            "namespaces",
            "risks",
            "paused",
            "createdAt",
        ]
        extra_kwargs = {"paused": {"source": "is_paused"}}

    def get_secret(self, webhook: Webhook) -> str | None:
        return webhook.secret if webhook.is_new else None


class WebhookChangeSerializer(serializers.Serializer[Any]):
    """What a webhook is told. A field that is left out stays as it is."""

    name = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=100,
        validators=[webhooks.check_name],
        help_text="The default is the URL's host.",
    )
    stuckMinutes = serializers.IntegerField(
        source="stuck_minutes",
        required=False,
        allow_null=True,
        min_value=1,
        max_value=webhooks.MOST_MINUTES,
        help_text="How long a workload must be stuck: at first 5. With null, none is told.",
    )
    containers = _Flag(
        required=False, help_text="Whether pods that have a node, and do not start, count."
    )
    namespaces = serializers.ListField(
        child=serializers.RegexField(
            webhooks.NAMESPACE_PATTERN, error_messages={"invalid": webhooks.NAMESPACE_RULE}
        ),
        required=False,
        max_length=webhooks.MOST_NAMESPACES,
        help_text="Whose workloads count. One may have * in it. With none, all do.",
    )
    risks = _Flag(
        required=False, help_text="Whether the cluster is swept daily, and new risks are told."
    )
    paused = _Flag(source="is_paused", required=False)


class NewWebhookSerializer(WebhookChangeSerializer):
    """A new webhook."""

    url = serializers.CharField(
        max_length=webhooks.LONGEST_URL,
        validators=[webhooks.check_url],
        help_text="It must be under one that the server's operator allows.",
    )


class DeliverySerializer(ModelSerializer):
    """One message for a webhook."""

    result = TextOrNull(help_text="Of the last try.")
    payload = serializers.JSONField(help_text="What is sent.")

    class Meta:
        model = Delivery
        fields = [
            "id",
            "type",
            "title",
            "status",
            "tries",
            "result",
            "createdAt",
            "dueAt",
            "payload",
        ]


class DeliveryFilter(filters.FilterSet):
    status = filters.ChoiceFilter(Delivery.Status.values)


class SweepSettingsSerializer(serializers.Serializer[Any]):
    """When a live cluster is swept, and which of its risks are accepted."""

    hour = serializers.IntegerField(required=False, min_value=0, max_value=23, help_text="In UTC.")
    accepted = serializers.CharField(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=sweeps.LONGEST_ACCEPTED,
        help_text="The text of a file for `schedviz sweep --accept`.",
    )


class DailySweepSerializer(ModelSerializer):
    """One sweep of a live cluster, held against the one before it."""

    status = serializers.ChoiceField(Job.Status.choices, source="progress")
    headline = TextOrNull()
    error = TextOrNull()

    class Meta:
        model = DailySweep
        fields = ["id", "status", "headline", "new", "error", "study", "createdAt"]
        extra_kwargs = {"new": {"source": "new_count", "help_text": "How many risks were told."}}


class _WebhookEndpoint(LiveEndpoint):
    def webhooks(self) -> QuerySet[Webhook]:
        return self.live().webhooks.order_by("created_at")

    def webhook(self) -> Webhook:
        return get_or_404(self.webhooks(), pk=self.kwargs["webhook_id"])

    def deliveries(self) -> QuerySet[Delivery]:
        return self.webhook().deliveries.order_by("-number")


class Webhooks(_WebhookEndpoint, ListEndpoint):
    """List a live cluster's webhooks."""

    serializer_class = WebhookSerializer

    def get_queryset(self) -> QuerySet[Webhook]:
        return self.webhooks()

    @creates(WebhookSerializer, _WebhookEndpoint.webhooks, NewWebhookSerializer)
    def post(self, request: Request, live_name: str) -> Plan:
        """Add a webhook. The answer has the secret with which its messages are signed."""
        live = self.live()
        given = self.validated_body(NewWebhookSerializer)
        if not webhooks.has_room(live):
            raise Conflict("TooMany", webhooks.NO_ROOM)
        return lambda: webhooks.add_webhook(live, self.member, public_url("/", request), **given)


class WebhookDetail(_WebhookEndpoint):
    """One webhook."""

    @extend_schema(responses=WebhookSerializer)
    def get(self, request: Request, live_name: str, webhook_id: UUID) -> Response:
        """Get a webhook."""
        return self.respond(WebhookSerializer, self.webhook())

    @extend_schema(request=WebhookChangeSerializer, responses=WebhookSerializer)
    def patch(self, request: Request, live_name: str, webhook_id: UUID) -> Response:
        """Change what a webhook is told, or pause it."""
        webhook = self.webhook()
        webhooks.change_webhook(webhook, **self.validated_body(WebhookChangeSerializer))
        return self.respond(WebhookSerializer, webhook)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, live_name: str, webhook_id: UUID) -> Response:
        """Delete a webhook, with its deliveries."""
        webhooks.delete_webhook(self.webhook())
        return Response(status=204)


class WebhookTest(_WebhookEndpoint):
    """The action that tests a webhook."""

    @creates(DeliverySerializer, _WebhookEndpoint.deliveries)
    def post(self, request: Request, live_name: str, webhook_id: UUID) -> Plan:
        """Send a webhook a test message. It is tried once, and its delivery then has the result."""
        webhook = self.webhook()
        return lambda: outbox.queue_test(webhook)


class Deliveries(_WebhookEndpoint, ListEndpoint):
    """List a webhook's recent deliveries, newest first."""

    serializer_class = DeliverySerializer
    filterset_class = DeliveryFilter

    def get_queryset(self) -> QuerySet[Delivery]:
        return self.deliveries()


class DailySweeps(LiveEndpoint, ListEndpoint):
    """List the daily sweeps that are kept, newest first."""

    serializer_class = DailySweepSerializer

    def get_queryset(self) -> QuerySet[DailySweep]:
        return sweeps.sweeps_of(self.live())

    @creates(DailySweepSerializer, lambda view: view.get_queryset())
    def post(self, request: Request, live_name: str) -> Plan:
        """Sweep a live cluster now. If a sweep is under way, this gives that one."""
        live = self.live()
        return lambda: sweeps.start(live, self.member)


class DailySweepSettings(LiveEndpoint):
    """The settings of a live cluster's daily sweep."""

    @extend_schema(responses=SweepSettingsSerializer)
    def get(self, request: Request, live_name: str) -> Response:
        """Get the daily sweep's hour and accepted risks."""
        return self.respond(SweepSettingsSerializer, sweeps.settings_of(self.live()))

    @extend_schema(request=SweepSettingsSerializer, responses=SweepSettingsSerializer)
    def patch(self, request: Request, live_name: str) -> Response:
        """Change the daily sweep's hour or accepted risks."""
        live = self.live()
        given = self.validated_body(SweepSettingsSerializer)
        return self.respond(SweepSettingsSerializer, sweeps.change_settings(live, **given))
