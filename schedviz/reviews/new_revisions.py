"""Moves an open review to each new revision, and carries its open threads along."""

from typing import Any

from django.db.models import Q

from schedviz.reviews.activity import locked, record
from schedviz.reviews.anchors import AnchorFactory
from schedviz.reviews.models import Event, Review
from schedviz.scenarios.models import Run


def on_run_queued(run: Run, **_: Any) -> None:
    """The review moves at once, so that no verdict on the last revision counts while this one runs."""
    _replace_abandoned_baselines(run)
    review = Review.objects.filter(scenario=run.revision.scenario_id, is_open=True).first()
    if not review:
        return
    with locked(review):
        # A review that was opened on an earlier revision stays there when a later one is run again.
        was_passed_over = (
            run.revision.number > review.revision_number
            and run.revision.created_at <= review.created_at
        )
        if review.is_open and not was_passed_over:
            _follow(review, run)


def on_run_succeeded(run: Run, **_: Any) -> None:
    review = Review.objects.filter(run=run, is_open=True).first()
    if review:
        with locked(review):
            carry_threads(review)


def catch_up(review: Review) -> None:
    """Moves a review to its scenario's newest revision: to a run that has a result, if one has."""
    runs = Run.objects.filter(revision__scenario=review.scenario_id)
    runs = runs.annotate(has_result=Q(status=Run.Status.SUCCEEDED))
    _follow(review, runs.latest("revision__number", "has_result", "created_at"))
    carry_threads(review)


def carry_threads(review: Review) -> None:
    """Anchors the open threads in the run under review, once that has succeeded."""
    run = Run.objects.select_related("revision").defer("revision__additions").get(pk=review.run_id)
    if run.status != Run.Status.SUCCEEDED:
        return
    anchors = AnchorFactory(run)
    for thread in review.threads.filter(is_resolved=False).exclude(anchors__run=run):
        last = thread.anchors.latest("revision_number", "pk")
        anchor = anchors.anchor(
            thread, anchors.decision_for(thread, last.pod) if thread.pod else None
        )
        anchor.outcome_before = last.outcome if last.outcome != anchor.outcome else ""
        anchor.save()


def _replace_abandoned_baselines(run: Run) -> None:
    """A baseline that gave no result gives way to its revision's next run."""
    reviews = Review.objects.filter(is_open=True, baseline__revision=run.revision)
    reviews = reviews.filter(baseline__status__in=(Run.Status.FAILED, Run.Status.CANCELLED))
    reviews.exclude(run__revision=run.revision).update(baseline=run)


def _follow(review: Review, run: Run) -> None:
    """Moves the review to this run, if it is of a newer revision or repeats one that failed."""
    revision = run.revision
    is_newer = revision.number > review.revision_number
    has_failed = review.run.status in (Run.Status.FAILED, Run.Status.CANCELLED)
    is_retry = has_failed and revision.number == review.revision_number
    if not (is_newer or is_retry):
        return
    review.run = run
    review.revision_number = revision.number
    review.runs.add(run)
    if review.baseline_id == run.pk:  # Against itself, it would seem to change nothing.
        review.baseline = None
    if is_newer:
        record(review, revision.author, Event.Kind.REVISED, f"made revision {revision.number}")
