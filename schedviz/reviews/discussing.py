"""Starts, answers and resolves threads. All raise RefusedError."""

from typing import NamedTuple
from uuid import UUID

from schedviz.accounts.models import Membership
from schedviz.reviews.errors import ConflictError, RefusedError
from schedviz.reviews.following import carry_threads
from schedviz.reviews.markup import checked
from schedviz.reviews.models import Anchor, Event, Review, Thread
from schedviz.reviews.reviewing import check_is_open
from schedviz.reviews.subjects import Subjects
from schedviz.reviews.trail import locked, record
from schedviz.scenarios.models import Run
from schedviz.words import printable


class Place(NamedTuple):
    run: UUID | None = None  # By default, the one under review.
    decision: int | None = None
    node: str = ""
    plugin: str = ""
    phase: str = "filter"


def start_thread(member: Membership, review: Review, place: Place, body: str) -> Thread:
    """One on an earlier revision is carried to the latest at once."""
    with locked(review):
        check_is_open(review)
        anchor = _anchor_at(review, place)
        thread = anchor.thread
        thread.save()
        anchor.save()
        record(
            review,
            member.user,
            Event.Kind.COMMENTED,
            f"commented on {thread}",
            checked(body),
            thread,
        )
        carry_threads(review)
    return thread


def reply(member: Membership, thread: Thread, body: str) -> Event:
    with locked(review := thread.review):
        check_is_open(review)
        return record(
            review, member.user, Event.Kind.COMMENTED, f"replied on {thread}", checked(body), thread
        )


def set_resolved(member: Membership, thread: Thread, is_resolved: bool) -> None:
    with locked(review := thread.review):
        check_is_open(review)
        thread.is_resolved = is_resolved
        if (
            review.threads.filter(pk=thread.pk)
            .exclude(is_resolved=is_resolved)
            .update(is_resolved=is_resolved)
        ):
            kind, verb = (
                (Event.Kind.RESOLVED, "resolved")
                if is_resolved
                else (Event.Kind.UNRESOLVED, "reopened")
            )
            record(review, member.user, kind, f"{verb} the thread on {thread}", thread=thread)
            carry_threads(review)


def _anchor_at(review: Review, place: Place) -> Anchor:
    """With its thread. Neither is saved."""
    runs = review.runs.select_related("revision").defer("revision__additions", "log", "timeline")
    if not (run := runs.filter(pk=place.run or review.run_id).first()):
        raise RefusedError("That run is not part of this review.")
    thread = Thread(review=review, node=printable(place.node))
    if run.status != Run.Status.SUCCEEDED:
        if place.decision is not None or place.node or place.plugin:
            raise ConflictError(
                f"The run is {run.status}, so only the whole of it can be discussed."
            )
        return Anchor(thread=thread, run=run, revision_number=run.revision.number, outcome="")
    decision = None
    if place.decision is not None:
        if not (decision := run.decisions.filter(index=place.decision).first()):
            raise RefusedError(f"The run has no decision {place.decision}.")
        thread.pod, thread.workload = decision.pod, decision.workload
    if place.plugin:
        thread.plugin, thread.phase = printable(place.plugin), place.phase
    anchor = Subjects(run).anchor(thread, decision)
    if place.plugin and not anchor.has_cell:
        raise RefusedError(
            f"There is no such cell. It takes a decision, a node and a {place.phase} plugin."
        )
    if place.node and not anchor.node:
        raise RefusedError(f"The run has no node {thread.node}{' at its end' * (not decision)}.")
    return anchor
