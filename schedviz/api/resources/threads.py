"""The routes of a review's threads and their comments."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import open_to_viewers
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import ListEndpoint, get_or_404
from schedviz.api.resources.reviews import EventSerializer, ReviewEndpoint
from schedviz.api.serializers import PageField, markdown_field, number_field
from schedviz.reviews import threads
from schedviz.reviews.loaded_threads import load_threads
from schedviz.reviews.models import Thread


class NewCommentSerializer(serializers.Serializer[Any]):
    body = markdown_field()


class NewThreadSerializer(NewCommentSerializer):
    run = serializers.UUIDField(default=None, allow_null=True, help_text="By default, the latest.")
    decision = number_field(default=None, allow_null=True)
    node = serializers.CharField(max_length=253, default="", allow_blank=True)
    plugin = serializers.CharField(max_length=300, default="", allow_blank=True)
    phase = serializers.ChoiceField(["filter", "score"], default="filter")


class ThreadFilter(filters.FilterSet):
    resolved = filters.BooleanFilter("is_resolved")


class ThreadSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="thread.pk")
    review = serializers.UUIDField(source="thread.review_id")
    subject = serializers.CharField(source="thread.__str__")
    resolved = serializers.BooleanField(source="thread.is_resolved")
    run = serializers.UUIDField(source="anchor.run_id")
    revision = serializers.IntegerField(source="anchor.revision_number")
    decision = serializers.IntegerField(source="anchor.decision", allow_null=True)
    pod = serializers.CharField(source="anchor.pod")
    node = serializers.CharField(source="thread.node")
    plugin = serializers.CharField(source="thread.plugin")
    phase = serializers.CharField(source="thread.phase")
    outcome = serializers.CharField(source="anchor.outcome")
    outcomeBefore = serializers.CharField(
        source="anchor.outcome_before", help_text="Only if it changed."
    )
    comments = EventSerializer(many=True)
    page = PageField(source="anchor")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        if isinstance(instance, Thread):
            [instance] = load_threads(Thread.objects.filter(pk=instance.pk))
        return super().to_representation(instance)


class _ThreadEndpoint(ReviewEndpoint):
    def threads(self) -> QuerySet[Thread]:
        return Thread.objects.filter(review__scenario__team=self.member.team)

    def thread(self) -> Thread:
        return get_or_404(self.threads(), pk=self.kwargs["thread_id"])


@open_to_viewers
class Threads(_ThreadEndpoint, ListEndpoint):
    """List a review's threads, each where it last showed."""

    serializer_class = ThreadSerializer
    filterset_class = ThreadFilter

    def get_queryset(self) -> QuerySet[Thread]:
        return self.review().threads.order_by("created_at", "pk")

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        page = super().paginate_queryset(queryset)
        return load_threads(Thread.objects.filter(pk__in=[each.pk for each in page]))

    @creates(ThreadSerializer, _ThreadEndpoint.threads, NewThreadSerializer)
    def post(self, request: Request, review_id: UUID) -> Plan:
        """Start a thread. It is on the run; a `decision`, a `node` or both; or a `plugin`'s cell."""
        review = self.review()
        given = self.validated_body(NewThreadSerializer)
        body = given.pop("body")
        return partial(threads.start_thread, self.member, review, threads.Subject(**given), body)


class ThreadDetail(_ThreadEndpoint):
    """One thread of a review."""

    @extend_schema(responses=ThreadSerializer)
    def get(self, request: Request, thread_id: UUID) -> Response:
        """Get a thread, with its comments."""
        return self.respond(ThreadSerializer, self.thread())


@open_to_viewers
class Comments(_ThreadEndpoint):
    """The comments of a thread."""

    @creates(ThreadSerializer, _ThreadEndpoint.threads, NewCommentSerializer)
    def post(self, request: Request, thread_id: UUID) -> Plan:
        """Reply."""
        thread = self.thread()
        body = self.validated_body(NewCommentSerializer)["body"]

        def add_reply() -> Thread:
            threads.reply(self.member, thread, body)
            return thread

        return add_reply


@open_to_viewers
class Resolution(_ThreadEndpoint):
    """Whether a thread is resolved."""

    is_resolved = True

    @extend_schema(request=None, responses=ThreadSerializer)
    def post(self, request: Request, thread_id: UUID) -> Response:
        """Resolve or reopen a thread. Only an open one is carried to a new revision."""
        thread = self.thread()
        threads.set_resolved(self.member, thread, self.is_resolved)
        return self.respond(ThreadSerializer, thread)
