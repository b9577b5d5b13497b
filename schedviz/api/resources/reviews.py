"""The routes of reviews: their reviewers, verdicts and activity."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import open_to_viewers
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.serializers import ModelSerializer, PageField, markdown_field, number_field
from schedviz.reviews import workflow
from schedviz.reviews.models import Event, Review, ReviewQuerySet, Verdict
from schedviz.scenarios.models import KeptRehearsal

_MOST_REVIEWERS = 100


def _usernames(**options: Any) -> serializers.ListField:
    name = serializers.CharField(max_length=150)
    return serializers.ListField(
        child=name, max_length=_MOST_REVIEWERS, help_text="Usernames.", **options
    )


class NewReviewSerializer(serializers.Serializer[Any]):
    run = serializers.UUIDField()
    baseline = serializers.UUIDField(
        default=None, allow_null=True, help_text="A run to compare with."
    )
    title = serializers.CharField(max_length=200, default="", allow_blank=True)
    description = markdown_field(is_required=False)
    reviewers = _usernames(default=list)


class ReviewFilter(filters.FilterSet):
    scenario = filters.UUIDFilter()
    open = filters.BooleanFilter("is_open")


class NewReviewersSerializer(serializers.Serializer[Any]):
    reviewers = _usernames()


class NewVerdictSerializer(serializers.Serializer[Any]):
    verdict = serializers.ChoiceField(Verdict.Kind.choices)
    revision = number_field(help_text="The number of the revision that you judged.")
    body = markdown_field(is_required=False)


class VerdictSerializer(ModelSerializer):
    """A reviewer's latest verdict. It is stale once the review has moved to another revision."""

    reviewer = serializers.CharField(source="reviewer.username")
    stale = serializers.BooleanField(source="is_stale")

    class Meta:
        model = Verdict
        fields = ["reviewer", "verdict", "revision", "stale"]
        extra_kwargs = {"verdict": {"source": "kind"}, "revision": {"source": "revision_number"}}


class ReviewSummarySerializer(ModelSerializer):
    """A review of a scenario. While it is open, it follows the newest revision."""

    author = serializers.CharField(source="author.username", allow_null=True)
    status = serializers.ChoiceField(Review.Status.choices)
    page = PageField()

    class Meta:
        model = Review
        fields = [
            "id",
            "title",
            "author",
            "scenario",
            "revision",
            "run",
            "baseline",
            "status",
            "open",
            "page",
        ]
        extra_kwargs = {"revision": {"source": "revision_number"}, "open": {"source": "is_open"}}


class RehearsalSerializer(ModelSerializer):
    """What the rehearsal of an upgrade found. The run's `rehearsal/` has the whole report."""

    class Meta:
        model = KeptRehearsal
        fields = ["result", "text", "study"]


class ReviewSerializer(ReviewSummarySerializer):
    """A review, with its reviewers and their verdicts."""

    reviewers = serializers.SerializerMethodField()
    verdicts = serializers.SerializerMethodField()
    rehearsal = serializers.SerializerMethodField(
        help_text="Null unless the revision under review plays the rehearsal of an upgrade."
    )
    openThreads = serializers.SerializerMethodField("count_open_threads")

    class Meta(ReviewSummarySerializer.Meta):
        fields = [
            *ReviewSummarySerializer.Meta.fields,
            "description",
            "reviewers",
            "verdicts",
            "openThreads",
            "rehearsal",
        ]

    def get_reviewers(self, review: Review) -> list[str]:
        return [user.username for user in review.reviewers.all()]

    @extend_schema_field(VerdictSerializer(many=True))
    def get_verdicts(self, review: Review) -> Any:
        return VerdictSerializer(review.counted_verdicts, many=True).data

    @extend_schema_field(RehearsalSerializer(allow_null=True))
    def get_rehearsal(self, review: Review) -> Any:
        rehearsal = KeptRehearsal.objects.filter(revision__runs=review.run_id).first()
        return rehearsal and RehearsalSerializer(rehearsal).data

    def count_open_threads(self, review: Review) -> int:
        return review.threads.filter(is_resolved=False).count()


class EventSerializer(ModelSerializer):
    """A line of a review's activity. A comment is one too."""

    text = serializers.CharField(source="__str__")

    class Meta:
        model = Event
        fields = ["id", "kind", "author", "text", "body", "revision", "thread", "createdAt"]
        extra_kwargs = {"author": {"source": "username"}, "revision": {"source": "revision_number"}}


class ReviewEndpoint(Endpoint):
    """A route about the team's reviews."""

    def reviews(self) -> ReviewQuerySet:
        return Review.objects.of(self.member.team)

    def review(self) -> Review:
        return get_or_404(self.reviews(), pk=self.kwargs["review_id"])


class Reviews(ReviewEndpoint, ListEndpoint):
    """List reviews, newest first."""

    serializer_class = ReviewSummarySerializer
    filterset_class = ReviewFilter

    def get_queryset(self) -> QuerySet[Review]:
        return self.reviews().with_verdicts().order_by("-created_at", "pk")

    @creates(ReviewSerializer, ReviewEndpoint.reviews, NewReviewSerializer)
    def post(self, request: Request) -> Plan:
        """Open a review of a run. The run need not have finished."""
        given = self.validated_body(NewReviewSerializer)
        for field in ("run", "baseline"):
            if given[field]:
                given[field] = self.runs().filter(pk=given[field]).first()
                if not given[field]:
                    raise ValidationError({field: "No run has this id."})
        return partial(workflow.open_review, self.member, **given)


class ReviewDetail(ReviewEndpoint):
    """One review."""

    @extend_schema(responses=ReviewSerializer)
    def get(self, request: Request, review_id: UUID) -> Response:
        """Get a review. Its `status` is that of its latest revision."""
        return self.respond(ReviewSerializer, self.review())


class Reviewers(ReviewEndpoint):
    """The people who are asked for a review."""

    @extend_schema(request=NewReviewersSerializer, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Ask more teammates."""
        review = self.review()
        workflow.ask(self.member, review, self.validated_body(NewReviewersSerializer)["reviewers"])
        return self.respond(ReviewSerializer, review)


@open_to_viewers
class Verdicts(ReviewEndpoint):
    """The reviewers' verdicts."""

    @extend_schema(request=NewVerdictSerializer, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Approve, or request changes. It takes the place of your earlier verdict."""
        review = self.review()
        given = self.validated_body(NewVerdictSerializer)
        workflow.give_verdict(
            self.member, review, given["verdict"], given["revision"], given["body"]
        )
        return self.respond(ReviewSerializer, review)


class Close(ReviewEndpoint):
    """The action that closes a review."""

    @extend_schema(request=None, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Close a review. It follows its scenario no longer."""
        review = self.review()
        workflow.close(self.member, review)
        return self.respond(ReviewSerializer, review)


class Reopen(ReviewEndpoint):
    """The action that reopens a review."""

    @extend_schema(request=None, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Reopen a review. It moves to its scenario's newest revision."""
        review = self.review()
        workflow.reopen(self.member, review)
        return self.respond(ReviewSerializer, review)


class Activity(ReviewEndpoint, ListEndpoint):
    """List a review's trail, oldest first."""

    serializer_class = EventSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return self.review().events.order_by("pk")
