"""What waits for a member. Each of a user's teams has its own inbox."""

from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet

from schedviz.accounts.models import Membership, User
from schedviz.reviews.models import Notification, Review, Verdict


def notifications_of(member: Membership) -> QuerySet[Notification]:
    mine = member.user.notifications.filter(event__review__scenario__team=member.team_id)
    return mine.select_related("event__review").order_by("-pk")


def unread_by_team(user: User) -> dict[UUID, int]:
    unread = user.notifications.filter(is_read=False)
    return dict(unread.values_list("event__review__scenario__team").annotate(Count("pk")))


def waiting_for(member: Membership) -> QuerySet[Review]:
    """The open reviews that ask them for a verdict which they have not given on this revision."""
    user = member.user
    given = Verdict.objects.filter(
        review=OuterRef("pk"), reviewer=user, revision_number=OuterRef("revision_number")
    )
    asked = Review.objects.of(member.team).filter(is_open=True, reviewers=user)
    reviews = asked.exclude(Exists(given)).exclude(run__revision__author=user)
    return reviews.with_verdicts().order_by("-updated_at")


def mark_read(notifications: QuerySet[Notification]) -> None:
    unread = list(notifications.filter(is_read=False).values_list("pk", flat=True))
    if unread:
        Notification.objects.filter(pk__in=unread).update(is_read=True)
