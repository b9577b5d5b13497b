"""Adds events to a review's activity, and notifies those whom they concern."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from schedviz.accounts.models import User
from schedviz.reviews import mail
from schedviz.reviews.markup import mentions_in
from schedviz.reviews.models import Event, Notification, Review, Thread
from schedviz.scenarios.models import Scenario


@contextmanager
def locked(review: Review) -> Iterator[None]:
    """A transaction that holds the review's row and saves it, so that changes take turns."""
    with transaction.atomic():
        review.refresh_from_db(from_queryset=Review.objects.select_for_update())
        yield
        review.save()


def teammates(scenario: Scenario) -> QuerySet[User]:
    return User.objects.filter(memberships__team=scenario.team_id, is_active=True)


def record(
    review: Review,
    actor: User | None,
    kind: Event.Kind,
    deed: str,
    body: str = "",
    thread: Thread | None = None,
    asked: Collection[User] = (),
) -> Event:
    event = Event.objects.create(
        review=review,
        thread=thread,
        kind=kind,
        username=actor.username if actor else "",
        name=actor.display_name if actor else "A former member",
        deed=deed,
        body=body,
        revision_number=review.revision_number,
    )
    mentioned = mentions_in(body)
    following = _following(review, kind, thread)
    notifications = []
    for user in (each for each in teammates(review.scenario) if each != actor):
        reasons = {
            Notification.Reason.ASKED: user in asked,
            Notification.Reason.MENTIONED: user.username.lower() in mentioned,
            Notification.Reason.FOLLOWING: user.username in following,
        }
        reason = next((reason for reason, holds in reasons.items() if holds), None)
        if reason:
            notifications.append(Notification(user=user, event=event, reason=reason))
    mail.deliver(notifications)
    return event


def _following(review: Review, kind: Event.Kind, thread: Thread | None) -> set[str]:
    """A reply concerns its thread; the rest concerns everyone who has taken part."""
    if kind in (Event.Kind.OPENED, Event.Kind.ASKED):
        return set()
    names = {review.author.username} if review.author else set()
    if thread and thread.events.count() > 1:
        return names | set(thread.events.values_list("username", flat=True))
    names |= set(review.reviewers.values_list("username", flat=True))
    return names | set(review.events.values_list("username", flat=True))
