from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from schedviz.accounts.models import Role
from schedviz.reviews.models import Event, Notification, Review, Verdict
from schedviz.reviews.reviewing import standing_verdicts

_MOST_REVIEWERS = 100


class Body(serializers.Serializer[Any]):
    pass


class PageField(serializers.URLField):
    """The address of the page that shows its source."""

    def __init__(self, source: str = "*") -> None:
        super().__init__(source=source, read_only=True)

    def to_representation(self, value: Any) -> str:
        url: str = self.context["request"].build_absolute_uri(value.get_absolute_url())
        return url


def _text(is_required: bool = True) -> serializers.CharField:
    optional: dict[str, Any] = {} if is_required else {"default": "", "allow_blank": True}
    return serializers.CharField(
        trim_whitespace=False, help_text="Markdown, with @mentions.", **optional
    )


def _usernames(**options: Any) -> serializers.ListField:
    name = serializers.CharField(max_length=150)
    return serializers.ListField(
        child=name, max_length=_MOST_REVIEWERS, help_text="Usernames.", **options
    )


class NewReviewSerializer(Body):
    run = serializers.UUIDField()
    baseline = serializers.UUIDField(
        default=None, allow_null=True, help_text="A run to compare with."
    )
    title = serializers.CharField(max_length=200, default="", allow_blank=True)
    description = _text(is_required=False)
    reviewers = _usernames(default=list)


class ReviewFilterSerializer(Body):
    scenario = serializers.UUIDField(required=False)
    open = serializers.BooleanField(default=None, allow_null=True)


class NewReviewersSerializer(Body):
    reviewers = _usernames()


class NewVerdictSerializer(Body):
    verdict = serializers.ChoiceField(Verdict.Kind.values)
    revision = serializers.IntegerField(help_text="The number of the revision that you judged.")
    body = _text(is_required=False)


class NewCommentSerializer(Body):
    body = _text()


class NewThreadSerializer(NewCommentSerializer):
    run = serializers.UUIDField(default=None, allow_null=True, help_text="By default, the latest.")
    decision = serializers.IntegerField(
        default=None, allow_null=True, min_value=0, max_value=2**31 - 1
    )
    node = serializers.CharField(max_length=253, default="", allow_blank=True)
    plugin = serializers.CharField(max_length=300, default="", allow_blank=True)
    phase = serializers.ChoiceField(["filter", "score"], default="filter")


class VerdictSerializer(Body):
    reviewer = serializers.CharField(source="reviewer.username")
    verdict = serializers.ChoiceField(Verdict.Kind.values, source="kind")
    revision = serializers.IntegerField(source="revision_number")
    stale = serializers.BooleanField(source="is_stale")


class ReviewSummarySerializer(Body):
    id = serializers.UUIDField()
    title = serializers.CharField()
    author = serializers.CharField(source="author.username", allow_null=True)
    scenario = serializers.UUIDField(source="scenario_id")
    revision = serializers.IntegerField(source="revision_number")
    run = serializers.UUIDField(source="run_id")
    baseline = serializers.UUIDField(source="baseline_id", allow_null=True)
    status = serializers.ChoiceField(Review.Status.values)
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
        return VerdictSerializer(list(standing_verdicts(review).values()), many=True).data

    def count_open_threads(self, review: Review) -> int:
        return review.threads.filter(is_resolved=False).count()


class EventSerializer(Body):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Event.Kind.values)
    author = serializers.CharField(source="username")
    text = serializers.CharField(source="__str__")
    body = serializers.CharField()
    revision = serializers.IntegerField(source="revision_number")
    thread = serializers.UUIDField(source="thread_id", allow_null=True)
    createdAt = serializers.DateTimeField(source="created_at")


class ThreadSerializer(Body):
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


class NotificationSerializer(Body):
    reason = serializers.ChoiceField(Notification.Reason.values)
    read = serializers.BooleanField(source="is_read")
    review = serializers.UUIDField(source="event.review_id")
    event = EventSerializer()
    page = PageField(source="event")


class MemberSerializer(Body):
    username = serializers.CharField(source="user.username")
    name = serializers.CharField(source="user.display_name")
    role = serializers.ChoiceField(Role.values)
