"""Whom a token acts as, their teammates and their inbox."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import open_to_viewers
from schedviz.accounts.models import Membership, Role, Token
from schedviz.api.endpoint import Endpoint, Listing
from schedviz.api.resources.reviews import EventSerializer
from schedviz.api.shapes import Filter, PageField, Shape
from schedviz.reviews import inbox
from schedviz.reviews.models import Notification


class MemberSerializer(Shape):
    username = serializers.CharField(source="user.username")
    name = serializers.CharField(source="user.display_name")
    role = serializers.ChoiceField(Role.values)


class CallerSerializer(Shape):
    member = MemberSerializer(source="membership")
    team = serializers.CharField(source="membership.team.name")
    scope = serializers.ChoiceField(Token.Scope.values)


class NotificationSerializer(Shape):
    reason = serializers.ChoiceField(Notification.Reason.values)
    read = serializers.BooleanField(source="is_read")
    review = serializers.UUIDField(source="event.review_id")
    event = EventSerializer()
    page = PageField(source="event")


class NotificationFilter(Filter):
    read = serializers.BooleanField(required=False, source="is_read")


class Me(Endpoint):
    @extend_schema(responses=CallerSerializer)
    def get(self, request: Request) -> Response:
        """Say whom this token acts as."""
        return self.reply(CallerSerializer, request.auth)


class Members(Listing):
    """List those who can be asked or mentioned."""

    serializer_class = MemberSerializer

    def get_queryset(self) -> QuerySet[Membership]:
        return self.member.team.memberships.select_related("user").order_by("user__username")


class Inbox(Listing):
    """List your notifications in this team, newest first."""

    serializer_class, filter_class = NotificationSerializer, NotificationFilter

    def get_queryset(self) -> QuerySet[Notification]:
        return _notifications(self.member)


@open_to_viewers
class InboxRead(Endpoint):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mark your notifications as read."""
        inbox.mark_read(_notifications(self.member))
        return Response(status=204)


def _notifications(member: Membership) -> QuerySet[Notification]:
    return inbox.notifications_of(member.user).filter(event__review__scenario__team=member.team)
