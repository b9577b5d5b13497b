"""The routes about whom a token acts as, their teammates and their inbox."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import open_to_viewers
from schedviz.accounts.models import Membership, Token
from schedviz.api import filters
from schedviz.api.endpoint import Endpoint, ListEndpoint
from schedviz.api.resources.reviews import EventSerializer
from schedviz.api.serializers import (
    ModelSerializer,
    PageField,
)
from schedviz.reviews import inbox
from schedviz.reviews.models import Notification


class MemberSerializer(ModelSerializer):
    """A user, and their role in the team."""

    username = serializers.CharField(source="user.username")
    name = serializers.CharField(source="user.display_name")

    class Meta:
        model = Membership
        fields = ["username", "name", "role"]


class CallerSerializer(ModelSerializer):
    """Whom a token acts as, and whether it may write."""

    member = MemberSerializer(source="membership")
    team = serializers.CharField(source="membership.team.name")

    class Meta:
        model = Token
        fields = ["member", "team", "scope"]


class NotificationSerializer(ModelSerializer):
    """An event of a review, and why you are told of it."""

    review = serializers.UUIDField(source="event.review_id")
    event = EventSerializer()
    page = PageField(source="event")

    class Meta:
        model = Notification
        fields = ["reason", "read", "review", "event", "page"]
        extra_kwargs = {"read": {"source": "is_read"}}


class NotificationFilter(filters.FilterSet):
    read = filters.BooleanFilter("is_read")


class Me(Endpoint):
    """The holder of the token."""

    @extend_schema(responses=CallerSerializer)
    def get(self, request: Request) -> Response:
        """Say whom this token acts as."""
        return self.respond(CallerSerializer, request.auth)


class Members(ListEndpoint):
    """List those who can be asked or mentioned."""

    serializer_class = MemberSerializer

    def get_queryset(self) -> QuerySet[Membership]:
        return self.member.team.memberships.select_related("user").order_by("user__username")


class Inbox(ListEndpoint):
    """List your notifications in this team, newest first."""

    serializer_class = NotificationSerializer
    filterset_class = NotificationFilter

    def get_queryset(self) -> QuerySet[Notification]:
        return inbox.notifications_of(self.member)


@open_to_viewers
class InboxRead(Endpoint):
    """The action that marks the inbox as read."""

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mark your notifications as read."""
        inbox.mark_read(inbox.notifications_of(self.member))
        return Response(status=204)
