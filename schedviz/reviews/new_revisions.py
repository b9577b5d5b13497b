"""Moves an open review to each new revision, and carries its open threads along."""

from typing import Any

from schedviz.reviews.activity import locked, record
from schedviz.reviews.anchors import AnchorFactory
from schedviz.reviews.models import Event, Review
from schedviz.scenarios.models import Run


def on_run_queued(run: Run, **_: Any) -> None:
    review = Review.objects.filter(scenario=run.revision.scenario_id, is_open=True).first()
    if review:
        with locked(review):
            follow(review, run)


def on_run_succeeded(run: Run, **_: Any) -> None:
    review = Review.objects.filter(run=run, is_open=True).first()
    if review:
        with locked(review):
            carry_threads(review)


def follow(review: Review, run: Run) -> None:
    """Moves the review to this run, if it is of a newer revision or repeats one that failed.

    It moves at once, so that no verdict on the last revision counts for this one while it runs.
    """
    revision = run.revision
    is_newer = revision.number > review.revision_number and revision.created_at > review.created_at
    is_retry = revision.number == review.revision_number and review.run.status in (
        Run.Status.FAILED,
        Run.Status.CANCELLED,
    )
    if not review.is_open or not (is_newer or is_retry):
        return
    review.run = run
    review.revision_number = revision.number
    review.runs.add(run)
    if is_newer:
        review.status = Review.Status.WAITING
        record(review, revision.author, Event.Kind.REVISED, f"made revision {revision.number}")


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
