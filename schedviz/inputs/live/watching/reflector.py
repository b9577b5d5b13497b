"""Keeps up with one kind, as client-go's reflector does."""

import math
import random
import threading
import time
from http import HTTPStatus
from typing import Any

import msgspec

from schedviz.inputs.live.lister import Lister, Listing, query_for
from schedviz.inputs.live.server import Stream, Unreachable
from schedviz.inputs.live.watching.backoff import Backoff
from schedviz.inputs.live.watching.coverage import TOLERANCE_SECONDS, GapCause
from schedviz.inputs.live.watching.delta_queue import DeltaQueue
from schedviz.inputs.live.watching.ordering import revision_of
from schedviz.inputs.parsing.documents import value_at
from schedviz.inputs.readers.event_reader import pruned_event
from schedviz.inputs.readers.salvage import read_observed
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod

# The API server is asked to end each watch within a minute, so one that is silent for longer is
# known to be dead. Load balancers also drop a connection that is idle for a minute.
WATCH_SECONDS = (40, 55)
GRACE_SECONDS = 5.0
POLL_SECONDS = 10.0
PATIENCE_SECONDS = 60.0  # A restarted API server refuses requests for a while.
# A watch does not say when it has replayed what was missed. It has once it has been idle this long.
SETTLING_SECONDS = 1.0

_LONGEST_BACKOFF = 30
_LONGEST_RETRY_AFTER = 120
_HEALTHY_SECONDS = 5
_NO_WATCH = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.METHOD_NOT_ALLOWED)


class _WatchEvent(msgspec.Struct):
    type: str
    object: dict[str, Any]


_decode = msgspec.json.Decoder(_WatchEvent).decode


class _Refusal(Exception):
    """The API server answered a list or a watch with an error."""

    def __init__(self, status: int, retry_after: float | None = None) -> None:
        self.status = status
        self.retry_after = min(retry_after or 0, _LONGEST_RETRY_AFTER)


class Reflector:
    """Watches one kind from where a listing ended, and lists it again when it must.

    It polls a kind that its user may list but not watch. `run` is for a thread of its own.
    """

    def __init__(
        self, resource: ApiResource, listing: Listing, lister: Lister, queue: DeltaQueue
    ) -> None:
        self.resource = resource
        self.is_polled = False
        self.has_tried = threading.Event()  # From then on, `is_polled` stays as it is.
        self._scope = listing.scope
        self._resource_version = listing.resource_version
        self._server = lister.server
        self._lister = lister
        self._queue = queue
        self._backoff = Backoff(_LONGEST_BACKOFF)
        self._stream: Stream | None = None
        self._stopping = threading.Event()
        self._interrupted = threading.Event()
        self._must_list = False
        self._caught_up_from = math.inf
        self._listed_at = queue.coverage.observed_at
        self._listing_seconds = 0.0
        self._timed_out_at = -math.inf
        self._refused_since: float | None = None
        # An Event states its own time and stays for an hour, so one that comes late makes no gap.
        self._makes_gaps = resource.kind is not Event

    def is_caught_up(self, now: float) -> bool:
        is_current = not self._interrupted.is_set() and now >= self._caught_up_from
        return is_current or not self._makes_gaps

    @property
    def seen_until(self) -> float:
        """A history is no newer than its pods and nodes. Of other polled kinds, a notice tells."""
        is_behind = self.is_polled and self.resource.kind in (Pod, Node)
        return self._listed_at if is_behind else math.inf

    def interrupt(self) -> None:
        """The API server is back, so give up the connection or the pause, and watch again."""
        self._interrupted.set()
        if stream := self._stream:
            stream.close()

    def stop(self) -> None:
        self._stopping.set()
        self.interrupt()

    def run(self) -> None:
        while not self._stopping.is_set():
            pause = self._attempt()
            self.has_tried.set()
            if self._interrupted.wait(pause):
                self._caught_up_from = math.inf
                self._interrupted.clear()
                self._backoff.reset()

    def _attempt(self) -> float:
        """Gives the seconds to wait before the next."""
        try:
            if self._must_list:
                self._list()
            return self._watch()
        except _Refusal as refusal:
            self._caught_up_from = math.inf
            self._on_refusal(refusal.status)
            self.has_tried.set()
            self._stopping.wait(refusal.retry_after)
        except InputError as error:
            self._caught_up_from = math.inf
            self._refused_since = None
            self._blame(GapCause(f"The watch on {self.resource.plural} was cut off.", str(error)))
        return self._backoff.next()

    def _on_refusal(self, status: int) -> None:
        plural = self.resource.plural
        self._refused_since = self._refused_since or time.monotonic()
        self._blame(GapCause(f"The API server answered HTTP {status} for {plural}."))
        if time.monotonic() - self._refused_since > PATIENCE_SECONDS:
            self._queue.outdate(f"the API server keeps answering HTTP {status} for {plural}")

    def _blame(self, cause: GapCause) -> None:
        if self._makes_gaps:
            self._queue.coverage.blame(cause)

    def _list(self) -> None:
        began = time.monotonic()
        listing = self._lister.list_in(self.resource, self._scope)
        if listing.status == HTTPStatus.NOT_FOUND:
            self._queue.outdate(f"the API server has stopped serving {self.resource.plural}")
        if listing.status != HTTPStatus.OK:
            raise _Refusal(listing.status)
        self._queue.replace(self.resource.kind.__name__, listing.objects())
        if listing.faults or listing.notices:
            self._queue.note_fault(self.resource)
        self._resource_version = listing.resource_version
        self._must_list = False
        self._listed_at = time.time()
        self._listing_seconds = time.monotonic() - began

    def _watch(self) -> float:
        seconds = random.randint(*WATCH_SECONDS)
        query = query_for(self.resource) | {
            "watch": "true",
            "resourceVersion": self._resource_version,
            "allowWatchBookmarks": "true",
            "timeoutSeconds": str(seconds),
        }
        path = self.resource.path(*self._scope)
        with self._server.stream(path, query, seconds + GRACE_SECONDS) as stream:
            if stream.status in _NO_WATCH and (self.is_polled or not self.has_tried.is_set()):
                return self._poll()
            if stream.status in (HTTPStatus.GONE, HTTPStatus.NOT_FOUND):
                self._lose_place(stream.status)
            if stream.status != HTTPStatus.OK:
                raise _Refusal(stream.status, stream.retry_after)
            if self.is_polled:
                self._queue.outdate(f"{self.resource.plural} may now be watched")
            self.has_tried.set()
            return self._follow(stream, seconds)

    def _poll(self) -> float:
        self.is_polled = self._must_list = True
        self._caught_up_from = 0
        self._recover()
        return max(POLL_SECONDS, 10 * self._listing_seconds)

    def _follow(self, stream: Stream, seconds: int) -> float:
        opened_at = heard_at = time.time()
        is_renewal = opened_at - self._timed_out_at < SETTLING_SECONDS
        self._caught_up_from = opened_at + (0 if is_renewal else SETTLING_SECONDS)
        self._stream = stream
        try:
            for line in () if self._interrupted.is_set() else stream.lines():
                heard_at = time.time()
                self._take(line)
                if heard_at < self._caught_up_from:
                    self._caught_up_from += time.time() - heard_at
        except Unreachable:
            if time.time() - heard_at >= seconds:
                self._on_silence(heard_at)
            raise
        finally:
            self._caught_up_from = math.inf
            self._stream = None
            lasted = time.time() - opened_at
            if lasted >= min(_HEALTHY_SECONDS, seconds / 2):
                self._recover()
        if lasted < seconds / 2 or self._interrupted.is_set():
            return self._backoff.next()
        self._timed_out_at = time.time()
        return 0

    def _recover(self) -> None:
        self._backoff.reset()
        self._refused_since = None

    def _on_silence(self, heard_at: float) -> None:
        """If the probes went on working, the watch has been passing for alive."""
        coverage = self._queue.coverage
        if self._makes_gaps and time.time() - coverage.reached_at < TOLERANCE_SECONDS:
            coverage.lose(GapCause(f"The watch on {self.resource.plural} fell silent."), heard_at)

    def _lose_place(self, status: int) -> None:
        """The watch cannot go on from where it was, so what has come and gone since is lost."""
        self._must_list = True
        self._caught_up_from = math.inf
        if self._makes_gaps:
            text = f"The API server could not replay changes to {self.resource.plural} (HTTP {status})."
            self._queue.coverage.lose(GapCause(text))

    def _take(self, line: bytes) -> None:
        try:
            event = _decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            # Half a line, most likely. The next watch starts after the last whole one.
            raise Unreachable(f"{self._server.address} sent something that is no event") from None
        content = event.object
        if event.type == "ERROR":
            raise self._refusal_in(content)
        version = str(value_at(content, "metadata", "resourceVersion") or "")
        if event.type in ("ADDED", "MODIFIED", "DELETED"):
            self._record(content, event.type == "DELETED", revision_of(version))
        self._resource_version = version or self._resource_version  # All that a BOOKMARK has.

    def _refusal_in(self, status: dict[str, Any]) -> _Refusal:
        code = status.get("code")
        code = code if isinstance(code, int) else HTTPStatus.INTERNAL_SERVER_ERROR.value
        if code != HTTPStatus.TOO_MANY_REQUESTS:
            self._lose_place(code)
        seconds = value_at(status, "details", "retryAfterSeconds")
        return _Refusal(code, seconds if isinstance(seconds, int) else None)

    def _record(self, content: dict[str, Any], is_deleted: bool, revision: int) -> None:
        kind = self.resource.kind
        if kind is Event:
            if event := pruned_event(content):
                (self._queue.expire if is_deleted else self._queue.write)(event, revision)
        elif not is_deleted and (found := self._read(content)):
            self._queue.write(found, revision)
        else:
            self._queue.delete(kind.__name__, _key_of(content, kind.namespaced), revision)

    def _read(self, content: dict[str, Any]) -> ClusterObject | None:
        """None for an object that cannot be read, which a dump would lack too."""
        try:
            found, faults = read_observed(content, self.resource.kind, self._lister.reader)
        except FieldError:
            self._queue.note_fault(self.resource)
            return None
        if faults:
            self._queue.note_fault(self.resource)
        return found


def _key_of(content: dict[str, Any], is_namespaced: bool) -> str:
    name = value_at(content, "metadata", "name")
    namespace = value_at(content, "metadata", "namespace") or DEFAULT_NAMESPACE
    return f"{namespace}/{name}" if is_namespaced else str(name)
