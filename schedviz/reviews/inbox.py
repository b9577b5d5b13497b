"""What waits for a user, in the teams that they are still in."""

from django.db.models import Exists, OuterRef, QuerySet

from schedviz.accounts.models import User
from schedviz.reviews.models import Notification, Review, Verdict


def notifications_of(user: User) -> QuerySet[Notification]:
    mine = user.notifications.filter(event__review__scenario__team__memberships__user=user)
    return mine.select_related("event__review").order_by("-pk")


def waiting_for(user: User) -> QuerySet[Review]:
    """The open reviews that ask them for a verdict which they have not given on this revision."""
    given = Verdict.objects.filter(
        review=OuterRef("pk"), reviewer=user, revision_number=OuterRef("revision_number")
    )
    asked = Review.objects.filter(
        is_open=True, reviewers=user, scenario__team__memberships__user=user
    )
    reviews = asked.exclude(Exists(given)).exclude(run__revision__author=user)
    return reviews.select_related("scenario", "author").order_by("-updated_at")


def mark_read(notifications: QuerySet[Notification]) -> None:
    unread = list(notifications.filter(is_read=False).values_list("pk", flat=True))
    if unread:
        Notification.objects.filter(pk__in=unread).update(is_read=True)
