"""Loads threads for a page or the API, in a constant number of queries."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from schedviz.reviews.models import Anchor, Event, Thread


class LoadedThread(NamedTuple):
    """A thread with its comments, and the anchor at which to show it."""

    thread: Thread
    anchor: Anchor
    first_anchor: Anchor
    comments: list[Event]
    resolved_by: str


def load_threads(threads: QuerySet[Thread], run: UUID | None = None) -> list[LoadedThread]:
    """The threads, oldest first. Each is at its anchor in `run`, or else at its latest."""
    threads = threads.select_related("review").prefetch_related(
        Prefetch("anchors", Anchor.objects.order_by("revision_number", "pk")),
        Prefetch("events", Event.objects.order_by("pk")),
    )
    return [_loaded(thread, run) for thread in threads.order_by("created_at")]


def _loaded(thread: Thread, run: UUID | None) -> LoadedThread:
    anchors = list(thread.anchors.all())
    events = list(thread.events.all())
    resolvers = [each.name for each in events if each.kind == Event.Kind.RESOLVED]
    return LoadedThread(
        thread,
        next((each for each in anchors if each.run_id == run), anchors[-1]),
        anchors[0],
        [each for each in events if each.kind == Event.Kind.COMMENTED],
        resolvers[-1] if thread.is_resolved else "",
    )
