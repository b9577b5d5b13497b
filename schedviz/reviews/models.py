"""Reviews, with their verdicts, threads, events and notifications."""

import uuid
from typing import Any, NoReturn

from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.http import urlencode

from schedviz.accounts.models import Membership, Team, User
from schedviz.scenarios.models import Run, Scenario
from schedviz.scheduler.registry import title_of

LONGEST_TEXT = 20_000


class ReviewQuerySet(models.QuerySet["Review"]):
    """Reviews, which are always looked up within one team."""

    def of(self, team: Team) -> "ReviewQuerySet":
        return self.filter(scenario__team=team).select_related("scenario", "author")

    def with_verdicts(self) -> "ReviewQuerySet":
        """For a list that shows each one's status, which would otherwise take a query a row."""
        counted = Prefetch("verdicts", Verdict.objects.counted(), to_attr="counted_verdicts")
        return self.prefetch_related(counted)  # type: ignore[no-redef]


class Review(models.Model):
    """A request for teammates to judge a scenario. While open, it follows the newest revision."""

    class Status(models.TextChoices):
        WAITING = "Waiting", "Waiting for review"
        APPROVED = "Approved", "Approved"
        CHANGES_REQUESTED = "ChangesRequested", "Changes requested"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="reviews")
    title = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    revision_number = models.PositiveIntegerField()  # Of `run`.
    runs = models.ManyToManyField(Run, related_name="reviews")  # All that have been under review.
    baseline = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="reviews_against")
    has_lost_baseline = models.BooleanField(default=False)  # It had one, which was deleted.
    reviewers = models.ManyToManyField(User, related_name="+")
    is_open = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    objects = ReviewQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["scenario"], condition=models.Q(is_open=True), name="one_open_review"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("review", args=[self.pk])

    def refresh_from_db(self, *arguments: Any, **options: Any) -> None:
        vars(self).pop("counted_verdicts", None)
        super().refresh_from_db(*arguments, **options)

    @cached_property
    def counted_verdicts(self) -> list["Verdict"]:
        return list(self.verdicts.counted())

    @property
    def status(self) -> Status:
        """What the verdicts come to. It is never stored, so it cannot disagree with them."""
        kinds = {each.kind for each in self.counted_verdicts if not each.is_stale}
        if Verdict.Kind.REQUEST_CHANGES in kinds:
            return self.Status.CHANGES_REQUESTED
        return self.Status.APPROVED if kinds else self.Status.WAITING


class VerdictQuerySet(models.QuerySet["Verdict"]):
    """Verdicts, of which only some count."""

    def counted(self) -> "VerdictQuerySet":
        """Each reviewer's latest, if they are in the team, or were when the review was closed."""
        later = Verdict.objects.filter(
            review=OuterRef("review"), reviewer=OuterRef("reviewer"), pk__gt=OuterRef("pk")
        )
        membership = Membership.objects.filter(
            team=OuterRef("review__scenario__team"), user=OuterRef("reviewer"), user__is_active=True
        )
        while_open = Q(Exists(membership), ~Exists(later), review__is_open=True)
        once_closed = Q(counted_at_close=True, review__is_open=False)
        found = self.filter(while_open | once_closed, reviewer__isnull=False)
        return found.select_related("reviewer").order_by("pk")


class Verdict(models.Model):
    """A reviewer's judgement of one revision. It is stale once the review has moved to another."""

    class Kind(models.TextChoices):
        APPROVE = "Approve", "Approved"
        REQUEST_CHANGES = "RequestChanges", "Requested changes"

    review = models.ForeignKey(Review, models.CASCADE, related_name="verdicts")
    reviewer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    revision_number = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    counted_at_close = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = VerdictQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} by {self.reviewer}"

    @property
    def is_stale(self) -> bool:
        return self.revision_number != self.review.revision_number


class Thread(models.Model):
    """A discussion of a run; or of a decision, a node or both; or, with a plugin too, of one cell."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    review = models.ForeignKey(Review, models.CASCADE, related_name="threads")
    pod = models.CharField(max_length=512, blank=True)
    workload = models.TextField(blank=True)
    node = models.CharField(max_length=253, blank=True)
    plugin = models.TextField(blank=True)
    phase = models.CharField(max_length=8, blank=True)  # "filter" or "score", for a cell.
    is_resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        if self.plugin:
            return f"{title_of(self.plugin)} on {self.node}, for {self.pod}"
        return " on ".join(filter(None, (self.pod, self.node))) or "the whole run"

    def get_absolute_url(self) -> str:
        return f"{reverse('review', args=[self.review_id])}#thread-{self.pk}"


class Anchor(models.Model):
    """Where a thread shows in one run, and what became of its subject there."""

    thread = models.ForeignKey(Thread, models.CASCADE, related_name="anchors")
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    revision_number = models.PositiveIntegerField()
    # These are left empty where the run has no such thing.
    decision = models.PositiveIntegerField(null=True)
    pod = models.CharField(max_length=512, blank=True)
    node = models.CharField(max_length=253, blank=True)
    has_cell = models.BooleanField(default=False)
    outcome = models.TextField()
    outcome_before = models.TextField(blank=True)  # Only if it differs.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "run"], name="one_anchor_a_run")]

    def __str__(self) -> str:
        return f"{self.thread} in revision {self.revision_number}"

    def get_absolute_url(self) -> str:
        query = {"node": self.node} if self.node else {}
        query |= {self.thread.phase: self.thread.plugin} if self.has_cell else {}
        path = reverse("run", args=[self.run_id])
        if self.decision is not None:
            path = reverse("decision", args=[self.run_id, self.decision])
        return f"{path}{'?' * bool(query)}{urlencode(query)}#thread-{self.thread_id}"


class ImmutableEventError(Exception):
    """Something tried to change or delete an event."""


class EventQuerySet(models.QuerySet["Event"]):
    """Events, which refuse to be updated or deleted in bulk."""

    def update(self, **fields: Any) -> NoReturn:
        raise ImmutableEventError

    def delete(self) -> NoReturn:
        raise ImmutableEventError


class Event(models.Model):
    """A line of a review's activity, or a comment. It never changes, and goes only with its review."""

    class Kind(models.TextChoices):
        OPENED = "Opened"
        ASKED = "Asked"
        COMMENTED = "Commented"
        RESOLVED = "Resolved"
        UNRESOLVED = "Unresolved"
        APPROVED = "Approved"
        CHANGES_REQUESTED = "ChangesRequested"
        REVISED = "Revised"
        CLOSED = "Closed"
        REOPENED = "Reopened"

    review = models.ForeignKey(Review, models.CASCADE, related_name="events")
    thread = models.ForeignKey(Thread, models.CASCADE, null=True, related_name="events")
    kind = models.CharField(max_length=20, choices=Kind)
    # As they were then, so that renaming or deleting a user rewrites nothing.
    username = models.CharField(max_length=150)
    name = models.CharField(max_length=150)
    deed = models.TextField()  # Reads on from the name: "approved revision 2".
    body = models.TextField(blank=True)  # Markdown.
    revision_number = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    objects = EventQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.name} {self.deed}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise ImmutableEventError
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"{reverse('review', args=[self.review_id])}#{self.element_id}"

    @property
    def element_id(self) -> str:
        """The id of what shows it on its review's page."""
        return f"thread-{self.thread_id}" if self.thread_id else f"event-{self.pk}"

    def delete(self, *arguments: Any, **options: Any) -> NoReturn:
        raise ImmutableEventError


class Notification(models.Model):
    """An event in one user's inbox, and the state of its email."""

    class Reason(models.TextChoices):
        ASKED = "Asked", "Review requested"
        MENTIONED = "Mentioned", "Mentioned"
        FOLLOWING = "Following", "Following"

    user = models.ForeignKey(User, models.CASCADE, related_name="notifications")
    event = models.ForeignKey(Event, models.CASCADE, related_name="notifications")
    reason = models.CharField(max_length=16, choices=Reason)
    is_read = models.BooleanField(default=False)
    mail_due_at = models.DateTimeField(null=True, db_index=True)  # Null if there is none to send.
    mail_tries = models.PositiveSmallIntegerField(default=0)
    made_at_url = models.TextField(blank=True)  # Where the request that caused it came.

    class Meta:
        indexes = [models.Index(fields=["user", "is_read"])]

    def __str__(self) -> str:
        return f"For {self.user}: {self.event}"
