"""Starts, answers and resolves threads. All raise RefusedError."""

from typing import NamedTuple
from uuid import UUID

from schedviz.accounts.models import Membership
from schedviz.reviews.activity import locked, record
from schedviz.reviews.anchors import AnchorFactory
from schedviz.reviews.errors import ConflictError, RefusedError
from schedviz.reviews.markup import clean_text
from schedviz.reviews.models import Anchor, Event, Review, Thread
from schedviz.reviews.new_revisions import carry_threads
from schedviz.reviews.workflow import check_is_open
from schedviz.scenarios.models import Run
from schedviz.words import printable


class Subject(NamedTuple):
    """What a new thread is about: a run, and perhaps a decision, a node or a cell in it."""

    run: UUID | None = None  # By default, the one under review.
    decision: int | None = None
    node: str = ""
    plugin: str = ""
    phase: str = "filter"


def start_thread(member: Membership, review: Review, subject: Subject, body: str) -> Thread:
    """Starts a thread with its first comment. One on an earlier revision is carried to the latest."""
    with locked(review):
        check_is_open(review)
        anchor = _anchor_at(review, subject)
        thread = anchor.thread
        thread.save()
        anchor.save()
        record(
            review,
            member.user,
            Event.Kind.COMMENTED,
            f"commented on {thread}",
            clean_text(body),
            thread,
        )
        carry_threads(review)
    return thread


def reply(member: Membership, thread: Thread, body: str) -> Event:
    review = thread.review
    with locked(review):
        check_is_open(review)
        return record(
            review,
            member.user,
            Event.Kind.COMMENTED,
            f"replied on {thread}",
            clean_text(body),
            thread,
        )


def set_resolved(member: Membership, thread: Thread, is_resolved: bool) -> None:
    review = thread.review
    with locked(review):
        check_is_open(review)
        thread.is_resolved = is_resolved
        to_change = review.threads.filter(pk=thread.pk).exclude(is_resolved=is_resolved)
        if to_change.update(is_resolved=is_resolved):
            kind = Event.Kind.RESOLVED if is_resolved else Event.Kind.UNRESOLVED
            verb = "resolved" if is_resolved else "reopened"
            record(review, member.user, kind, f"{verb} the thread on {thread}", thread=thread)
            carry_threads(review)


def _anchor_at(review: Review, subject: Subject) -> Anchor:
    """A new thread's first anchor, with the thread. Neither is saved."""
    runs = review.runs.select_related("revision").defer("revision__additions", "log", "timeline")
    run = runs.filter(pk=subject.run or review.run_id).first()
    if not run:
        raise RefusedError("That run is not part of this review.")
    thread = Thread(review=review, node=printable(subject.node))
    if run.status != Run.Status.SUCCEEDED:
        if subject.decision is not None or subject.node or subject.plugin:
            raise ConflictError(
                f"The run is {run.status}, so only the whole of it can be discussed."
            )
        return Anchor(thread=thread, run=run, revision_number=run.revision.number, outcome="")
    decision = None
    if subject.decision is not None:
        decision = run.decisions.filter(index=subject.decision).first()
        if not decision:
            raise RefusedError(f"The run has no decision {subject.decision}.")
        thread.pod = decision.pod
        thread.workload = decision.workload
    if subject.plugin:
        thread.plugin = printable(subject.plugin)
        thread.phase = subject.phase
    anchor = AnchorFactory(run).anchor(thread, decision)
    if subject.plugin and not anchor.has_cell:
        raise RefusedError(
            f"There is no such cell. It takes a decision, a node and a {subject.phase} plugin."
        )
    if subject.node and not anchor.node:
        raise RefusedError(f"The run has no node {thread.node}{' at its end' * (not decision)}.")
    return anchor
