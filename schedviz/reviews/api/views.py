from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.generics import GenericAPIView, ListAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import open_to_viewers
from schedviz.accounts.authentication import token_member
from schedviz.accounts.models import Membership
from schedviz.reviews import discussing, inbox, reviewing
from schedviz.reviews.api import serializers as shapes
from schedviz.reviews.errors import RefusedError
from schedviz.reviews.models import Event, Notification, Review, Thread
from schedviz.reviews.showing import shown
from schedviz.scenarios.api.serializers import ProblemSerializer as Problem
from schedviz.scenarios.models import Run

_REFUSED = {400: Problem, 403: Problem, 404: Problem, 409: Problem}
_A_REVIEW = {200: shapes.ReviewSerializer} | _REFUSED
_A_THREAD = {200: shapes.ThreadSerializer} | _REFUSED


class _Pages(PageNumberPagination):
    page_size = 100


class _View(GenericAPIView[Any]):
    pagination_class = _Pages

    @property
    def member(self) -> Membership:
        return token_member(self.request)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RefusedError):
            return Response({"detail": str(exc)}, exc.status)
        return super().handle_exception(exc)

    def given(self, shape: type[shapes.Body]) -> dict[str, Any]:
        form = shape(data=self.request.data)
        form.is_valid(raise_exception=True)
        return dict(form.validated_data)

    def review(self) -> Review:
        if found := Review.objects.of(self.member.team).filter(pk=self.kwargs["review_id"]).first():
            return found
        raise NotFound("No review has this id.")

    def thread(self) -> Thread:
        threads = Thread.objects.filter(review__scenario__team=self.member.team)
        if found := threads.filter(pk=self.kwargs["thread_id"]).first():
            return found
        raise NotFound("No thread has this id.")

    def with_review(self, review: Review, code: int = status.HTTP_200_OK) -> Response:
        return Response(
            shapes.ReviewSerializer(review, context={"request": self.request}).data, code
        )

    def with_thread(self, thread: Thread, code: int = status.HTTP_200_OK) -> Response:
        [found] = shown(Thread.objects.filter(pk=thread.pk))
        return Response(
            shapes.ThreadSerializer(found, context={"request": self.request}).data, code
        )


@extend_schema_view(get=extend_schema(parameters=[shapes.ReviewFilterSerializer]))
class Reviews(_View, ListAPIView[Review]):
    """The team's reviews, newest first."""

    serializer_class = shapes.ReviewSummarySerializer

    def get_queryset(self) -> QuerySet[Review]:
        query = shapes.ReviewFilterSerializer(data=self.request.query_params.dict())
        query.is_valid(raise_exception=True)
        wanted = {
            "scenario": query.validated_data.get("scenario"),
            "is_open": query.validated_data["open"],
        }
        reviews = Review.objects.of(self.member.team).order_by("-created_at")
        return reviews.filter(
            **{field: value for field, value in wanted.items() if value is not None}
        )

    @extend_schema(
        request=shapes.NewReviewSerializer, responses={201: shapes.ReviewSerializer} | _REFUSED
    )
    def post(self, request: Request) -> Response:
        """Open a review of a run, which need not have finished."""
        given = self.given(shapes.NewReviewSerializer)
        for field in ("run", "baseline"):
            if given[field]:
                given[field] = Run.objects.of(self.member.team).filter(pk=given[field]).first()
                if not given[field]:
                    raise ValidationError({field: "No run has this id."})
        return self.with_review(
            reviewing.open_review(self.member, **given), status.HTTP_201_CREATED
        )


class ReviewDetail(_View):
    @extend_schema(responses=_A_REVIEW)
    def get(self, request: Request, review_id: UUID) -> Response:
        """A review. Its `status` is that of its latest revision."""
        return self.with_review(self.review())


class Reviewers(_View):
    @extend_schema(request=shapes.NewReviewersSerializer, responses=_A_REVIEW)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Ask more teammates."""
        review = self.review()
        reviewing.ask(self.member, review, self.given(shapes.NewReviewersSerializer)["reviewers"])
        return self.with_review(review)


@open_to_viewers
class Verdicts(_View):
    @extend_schema(request=shapes.NewVerdictSerializer, responses=_A_REVIEW)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Approve, or request changes. It takes the place of your earlier verdict."""
        review, given = self.review(), self.given(shapes.NewVerdictSerializer)
        reviewing.give_verdict(
            self.member, review, given["verdict"], given["revision"], given["body"]
        )
        return self.with_review(review)


class Close(_View):
    @extend_schema(request=None, responses=_A_REVIEW)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Close a review, so that it follows its scenario no longer."""
        reviewing.close(self.member, review := self.review())
        return self.with_review(review)


class Reopen(_View):
    @extend_schema(request=None, responses=_A_REVIEW)
    def post(self, request: Request, review_id: UUID) -> Response:
        """Reopen a review. It moves to any revision made since."""
        reviewing.reopen(self.member, review := self.review())
        return self.with_review(review)


class Activity(_View, ListAPIView[Event]):
    """A review's trail, oldest first."""

    serializer_class = shapes.EventSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return self.review().events.order_by("pk")


@open_to_viewers
class Threads(_View, ListAPIView[Thread]):
    """A review's threads, each where it last showed."""

    serializer_class = shapes.ThreadSerializer

    def get_queryset(self) -> QuerySet[Thread]:
        return self.review().threads.order_by("created_at")

    def paginate_queryset(self, queryset: Any) -> Any:
        page = super().paginate_queryset(queryset) or ()
        return shown(Thread.objects.filter(pk__in=[each.pk for each in page]))

    @extend_schema(
        request=shapes.NewThreadSerializer, responses={201: shapes.ThreadSerializer} | _REFUSED
    )
    def post(self, request: Request, review_id: UUID) -> Response:
        """Start a thread on the run; a `decision`, a `node` or both; or with a `plugin`, their cell."""
        review, given = self.review(), self.given(shapes.NewThreadSerializer)
        body = given.pop("body")
        thread = discussing.start_thread(self.member, review, discussing.Place(**given), body)
        return self.with_thread(thread, status.HTTP_201_CREATED)


class ThreadDetail(_View):
    @extend_schema(responses=_A_THREAD)
    def get(self, request: Request, thread_id: UUID) -> Response:
        """A thread, with its comments."""
        return self.with_thread(self.thread())


@open_to_viewers
class Comments(_View):
    @extend_schema(
        request=shapes.NewCommentSerializer, responses={201: shapes.ThreadSerializer} | _REFUSED
    )
    def post(self, request: Request, thread_id: UUID) -> Response:
        """Reply."""
        discussing.reply(
            self.member, thread := self.thread(), self.given(shapes.NewCommentSerializer)["body"]
        )
        return self.with_thread(thread, status.HTTP_201_CREATED)


@open_to_viewers
class Resolution(_View):
    is_resolved = True

    @extend_schema(request=None, responses=_A_THREAD)
    def post(self, request: Request, thread_id: UUID) -> Response:
        """Resolve or reopen a thread. Only an open one is carried to a new revision."""
        discussing.set_resolved(self.member, thread := self.thread(), self.is_resolved)
        return self.with_thread(thread)


class Inbox(_View, ListAPIView[Notification]):
    """Your notifications in this team, newest first."""

    serializer_class = shapes.NotificationSerializer

    def get_queryset(self) -> QuerySet[Notification]:
        return _notifications(self.member)


@open_to_viewers
class InboxRead(_View):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mark them all as read."""
        inbox.mark_read(_notifications(self.member))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Members(_View, ListAPIView[Membership]):
    """Those who can be asked or mentioned."""

    serializer_class = shapes.MemberSerializer

    def get_queryset(self) -> QuerySet[Membership]:
        return self.member.team.memberships.select_related("user").order_by("user__username")


def _notifications(member: Membership) -> QuerySet[Notification]:
    return inbox.notifications_of(member.user).filter(event__review__scenario__team=member.team)
