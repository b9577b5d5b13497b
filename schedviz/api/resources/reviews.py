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
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, Listing, one
from schedviz.api.shapes import Filter, PageField, Shape, markdown_field, number
from schedviz.reviews import reviewing
from schedviz.reviews.models import Event, Review, Verdict

_MOST_REVIEWERS = 100


def _usernames(**options: Any) -> serializers.ListField:
    name = serializers.CharField(max_length=150)
    return serializers.ListField(
        child=name, max_length=_MOST_REVIEWERS, help_text="Usernames.", **options
    )


class NewReviewSerializer(Shape):
    run = serializers.UUIDField()
    baseline = serializers.UUIDField(
        default=None, allow_null=True, help_text="A run to compare with."
    )
    title = serializers.CharField(max_length=200, default="", allow_blank=True)
    description = markdown_field(is_required=False)
    reviewers = _usernames(default=list)


class ReviewFilter(Filter):
    scenario = serializers.UUIDField(required=False)
    open = serializers.BooleanField(required=False, source="is_open")


class NewReviewersSerializer(Shape):
    reviewers = _usernames()


class NewVerdictSerializer(Shape):
    verdict = serializers.ChoiceField(Verdict.Kind.values)
    revision = number(help_text="The number of the revision that you judged.")
    body = markdown_field(is_required=False)


class VerdictSerializer(Shape):
    reviewer = serializers.CharField(source="reviewer.username")
    verdict = serializers.ChoiceField(Verdict.Kind.values, source="kind")
    revision = serializers.IntegerField(source="revision_number")
    stale = serializers.BooleanField(source="is_stale")


class ReviewSummarySerializer(Shape):
    id = serializers.UUIDField()
    title = serializers.CharField()
    author = serializers.CharField(source="author.username", allow_null=True)
    scenario = serializers.UUIDField(source="scenario_id")
    revision = serializers.IntegerField(source="revision_number")
    run = serializers.UUIDField(source="run_id")
    baseline = serializers.UUIDField(source="baseline_id", allow_null=True)
    status = serializers.ChoiceField(Review.Status.choices)
    open = serializers.BooleanField(source="is_open")
    page = PageField()


class ReviewSerializer(ReviewSummarySerializer):
    description = serializers.CharField()
    reviewers = serializers.SerializerMethodField()
    verdicts = serializers.SerializerMethodField()
    openThreads = serializers.SerializerMethodField("count_open_threads")

    def get_reviewers(self, review: Review) -> list[str]:
        return [user.username for user in review.reviewers.all()]

    @extend_schema_field(VerdictSerializer(many=True))
    def get_verdicts(self, review: Review) -> Any:
        return VerdictSerializer(list(reviewing.standing_verdicts(review).values()), many=True).data

    def count_open_threads(self, review: Review) -> int:
        return review.threads.filter(is_resolved=False).count()


class EventSerializer(Shape):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Event.Kind.choices)
    author = serializers.CharField(source="username")
    text = serializers.CharField(source="__str__")
    body = serializers.CharField()
    revision = serializers.IntegerField(source="revision_number")
    thread = serializers.UUIDField(source="thread_id", allow_null=True)
    createdAt = serializers.DateTimeField(source="created_at")


class OfReviews(Endpoint):
    def reviews(self) -> QuerySet[Review]:
        return Review.objects.of(self.member.team)

    def review(self) -> Review:
        return one(self.reviews(), pk=self.kwargs["review_id"])


class Reviews(OfReviews, Listing):
    """List reviews, newest first."""

    serializer_class, filter_class = ReviewSummarySerializer, ReviewFilter

    def get_queryset(self) -> QuerySet[Review]:
        return self.reviews().order_by("-created_at", "pk")

    @creates(ReviewSerializer, OfReviews.reviews, NewReviewSerializer)
    def post(self, request: Request) -> Plan:
        """Open a review of a run. The run need not have finished."""
        given = self.given(NewReviewSerializer)
        for field in ("run", "baseline"):
            if given[field]:
                given[field] = self.runs().filter(pk=given[field]).first()
                if not given[field]:
                    raise ValidationError({field: "No run has this id."})
        return partial(reviewing.open_review, self.member, **given)


class ReviewDetail(OfReviews):
    @extend_schema(responses=ReviewSerializer)
    def get(self, request: Request, review_id: UUID) -> Response:
        """Get a review. Its `status` is that of its latest revision."""
        return self.reply(ReviewSerializer, self.review())


class Reviewers(OfReviews):
    @extend_schema(request=NewReviewersSerializer, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Ask more teammates."""
        review = self.review()
        reviewing.ask(self.member, review, self.given(NewReviewersSerializer)["reviewers"])
        return self.reply(ReviewSerializer, review)


@open_to_viewers
class Verdicts(OfReviews):
    @extend_schema(request=NewVerdictSerializer, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Approve, or request changes. It takes the place of your earlier verdict."""
        review, given = self.review(), self.given(NewVerdictSerializer)
        reviewing.give_verdict(
            self.member, review, given["verdict"], given["revision"], given["body"]
        )
        return self.reply(ReviewSerializer, review)


class Close(OfReviews):
    @extend_schema(request=None, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Close a review. It follows its scenario no longer."""
        reviewing.close(self.member, review := self.review())
        return self.reply(ReviewSerializer, review)


class Reopen(OfReviews):
    @extend_schema(request=None, responses=ReviewSerializer)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Reopen a review. It moves to any revision made since."""
        reviewing.reopen(self.member, review := self.review())
        return self.reply(ReviewSerializer, review)


class Activity(OfReviews, Listing):
    """List a review's trail, oldest first."""

    serializer_class = EventSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return self.review().events.order_by("pk")
