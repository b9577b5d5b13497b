"""Sends a cluster's dump and batches to a history, whatever goes away meanwhile."""

import gzip
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol, TypeVar
from uuid import UUID

import msgspec

from schedviz.inputs.live.batches import Batch
from schedviz.inputs.live.watching.backoff import Backoff
from schedviz.inputs.live.watching.cluster_watch import (
    OVERTAKING_SECONDS,
    ClusterWatch,
    Dump,
    WatchedCluster,
)
from schedviz.inputs.live.watching.outbox import Outbox
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.errors import InputError

T = TypeVar("T")

STANDBY_SECONDS = 5.0
FLUSH_SECONDS = 10.0

_BATCH_SECONDS = 30.0
_LONGEST_SENDING_PAUSE = 5
_LONGEST_LISTING_PAUSE = 30
_STEADY_SECONDS = 60  # A dump that is outdated sooner is followed by a pause.


class ServerUnavailable(InputError):
    """The schedviz server did not take something that it may take later."""

    retry_after = 0.0


class Superseded(Exception):
    """A newer watcher is sending to the same history."""


class StreamEnded(Exception):
    """The history does not go on from this watcher's dump."""


class NewStream(NamedTuple):
    """The stream that a dump began, and the address of the live cluster's page."""

    stream: UUID
    url: str


class HistoryApi(Protocol):
    """The routes that add to one history. Each raises ServerUnavailable, or else InputError for good."""

    def add_dump(self, content: bytes) -> NewStream: ...

    def add_batch(self, content: bytes, seconds: float) -> None:
        """Also raises Superseded and StreamEnded."""


class Watcher:
    """Keeps one history up with one cluster. `say` takes a line for its user, from any thread."""

    def __init__(
        self, cluster: WatchedCluster, history: HistoryApi, say: Callable[[str], None]
    ) -> None:
        self._cluster = cluster
        self._history = history
        self._say = say
        self._noticed: set[ApiResource] = set()
        self._said_notices: set[str] = set()
        self._url = ""
        self._watch: ClusterWatch | None = None
        self._stream: UUID | None = None

    def run(self) -> None:
        """Goes on until KeyboardInterrupt, and then sends what it holds.

        Raises InputError if the cluster cannot be listed at the start, or the server refuses for good.
        """
        backoff = Backoff(_LONGEST_LISTING_PAUSE)
        try:
            while True:
                began = time.monotonic()
                reason = self._send_a_stream()
                self._say(f"Listing the cluster again, as {reason}.")
                if time.monotonic() - began > _STEADY_SECONDS:
                    backoff.reset()
                time.sleep(backoff.next())
        except KeyboardInterrupt:
            self._flush()
        finally:
            if self._watch:
                self._watch.stop()

    def _send_a_stream(self) -> str:
        """Gives the reason that it ended."""
        watch, stream = self._begin_stream()
        try:
            while not watch.why_outdated or watch.outbox:
                self._send_first(watch.outbox, stream)
            watch.stop()
            while watch.outbox:
                self._send_first(watch.outbox, stream)
        except StreamEnded:
            return "the server asks for that"
        except Superseded:
            self._stream = None
            watch.stop()
            self._stand_by(watch.outbox, stream)
            return "the other watcher has stopped"
        return watch.why_outdated

    def _send_first(self, outbox: Outbox, stream: UUID) -> None:
        if batch := outbox.first(stream, seconds=0.5):
            self._until_taken(partial(self._send, batch))
            outbox.mark_stored()

    def _begin_stream(self) -> tuple[ClusterWatch, UUID]:
        watch, dump = self._list()
        for notice in dump.notices:
            if notice.text not in self._said_notices:
                self._say(f"Notice {notice.code}: {notice.text}")
        self._said_notices = {notice.text for notice in dump.notices}
        self._stream, url = self._until_taken(partial(self._history.add_dump, dump.content))
        link = f" See {url}" if url != self._url else ""
        self._url = url
        self._say(f"Watching {self._cluster.server.access.name}, with {dump.size}.{link}")
        return watch, self._stream

    def _list(self) -> tuple[ClusterWatch, Dump]:
        """A failure at the start is most likely its user's mistake, so only later ones are retried."""
        earlier = self._watch
        if earlier:
            earlier.stop()
        self._stream = None
        backoff = Backoff(_LONGEST_LISTING_PAUSE)
        said = ""
        while True:
            self._watch = ClusterWatch(self._cluster, self._noticed, self._say)
            try:
                return self._watch, self._watch.start()
            except InputError as error:
                if not earlier:
                    raise
                if str(error) != said:
                    said = str(error)
                    self._say(f"The cluster cannot be listed yet: {error}")
            time.sleep(backoff.next())

    def _send(self, batch: Batch, seconds: float = _BATCH_SECONDS) -> None:
        self._history.add_batch(gzip.compress(msgspec.json.encode(batch), 6, mtime=0), seconds)

    def _until_taken(self, send: Callable[[], T]) -> T:
        backoff = Backoff(_LONGEST_SENDING_PAUSE)
        failures = 0
        while True:
            try:
                answer = send()
            except ServerUnavailable as error:
                failures += 1
                if failures == 2:  # One alone is not worth a line.
                    self._say(f"Holding changes until the server is back: {error}")
                time.sleep(error.retry_after + backoff.next())
            else:
                if failures >= 2:
                    self._say("The server is back.")
                return answer

    def _stand_by(self, outbox: Outbox, stream: UUID) -> None:
        self._say("A newer watcher is sending to this name. Standing by, in case it stops.")
        with suppress(StreamEnded):
            while batch := outbox.first(stream):
                time.sleep(STANDBY_SECONDS)
                with suppress(Superseded, ServerUnavailable):
                    self._send(batch)
                    return

    def _flush(self) -> None:
        if not self._watch or not self._stream:
            return
        time.sleep(OVERTAKING_SECONDS)  # For changes that are on their way.
        self._watch.stop()
        deadline = time.monotonic() + FLUSH_SECONDS
        outbox = self._watch.outbox
        with suppress(InputError, Superseded, StreamEnded):
            while (batch := outbox.first(self._stream)) and time.monotonic() < deadline:
                self._send(batch, max(deadline - time.monotonic(), 1))
                outbox.mark_stored()
        lost = " The last changes could not be sent, so the history ends before them."
        self._say(f"Stopped.{lost if outbox else ''}")
