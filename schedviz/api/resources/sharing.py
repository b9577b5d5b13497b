"""The routes of a run's share links."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import for_editors
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.serializers import (
    ModelSerializer,
)
from schedviz.sharing.links import new_link, open_links
from schedviz.sharing.models import ShareLink
from schedviz.web import public_url


class ShareLinkSerializer(ModelSerializer):
    """A read-only link to a run, for someone with no account."""

    author = serializers.CharField(source="maker.user.username")
    url = serializers.SerializerMethodField(help_text="Given once, when the link is made.")

    class Meta:
        model = ShareLink
        fields = ["id", "run", "note", "author", "url", "expiresAt", "lastOpenedAt"]

    def get_url(self, link: ShareLink) -> str | None:
        return public_url(link.path, self.context["request"]) if link.path else None


class NewShareLinkSerializer(serializers.Serializer[Any]):
    days = serializers.IntegerField(min_value=1, max_value=90, default=7)
    note = serializers.CharField(max_length=100, default="", allow_blank=True)


class _LinkEndpoint(Endpoint):
    def links(self) -> QuerySet[ShareLink]:
        return open_links().filter(run=self.run()).select_related("maker__user")


@for_editors
class ShareLinks(_LinkEndpoint, ListEndpoint):
    """List a run's share links."""

    serializer_class = ShareLinkSerializer

    def get_queryset(self) -> QuerySet[ShareLink]:
        return self.links().order_by("-created_at", "pk")

    @creates(ShareLinkSerializer, _LinkEndpoint.links, NewShareLinkSerializer)
    def post(self, request: Request, run_id: UUID) -> Plan:
        """Make a read-only link to a run, for someone with no account."""
        run = self.finished_run()
        given = self.validated_body(NewShareLinkSerializer)
        return lambda: new_link(run, self.member, **given)


class ShareLinkDetail(_LinkEndpoint):
    """One share link."""

    @extend_schema(responses={204: None})
    def delete(self, request: Request, run_id: UUID, link_id: UUID) -> Response:
        """Revoke a share link."""
        get_or_404(self.links(), pk=link_id).delete()
        return Response(status=204)
