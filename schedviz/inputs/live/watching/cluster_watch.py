"""One listing of a cluster, and the watches that go on from it."""

import gzip
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import NamedTuple, cast

from msgspec.structs import replace

from schedviz.inputs.bundle import Bundle, InputNotice
from schedviz.inputs.live.config_maps import get_config_maps
from schedviz.inputs.live.lister import Lister, Listing, Scope
from schedviz.inputs.live.listing import list_cluster
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.live.watching import reflector
from schedviz.inputs.live.watching.coverage import LISTING, SLOW, TOLERANCE_SECONDS, as_datetime
from schedviz.inputs.live.watching.delta_queue import DeltaQueue
from schedviz.inputs.live.watching.outbox import Outbox
from schedviz.inputs.live.watching.probe import Probe
from schedviz.inputs.live.watching.reflector import Reflector
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.inputs.writing.dumps import dump
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.cluster_autoscaler import (
    PRIORITIES_MAP,
    STATUS_MAP,
    ClusterAutoscalerStatus,
    ExpanderPriorities,
)
from schedviz.kube.custom import Vocabulary
from schedviz.kube.errors import InputError
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.words import counted, listed, mid_sentence

TICK_SECONDS = 1.0
CONFIG_MAP_SECONDS = 15.0
RECHECK_SECONDS = 60.0
OVERTAKING_SECONDS = 0.5  # How long a change waits for an earlier one, on a slower watch.

_FIRST_ATTEMPT_SECONDS = 15
_KIND_OF_MAP = {STATUS_MAP: ClusterAutoscalerStatus, PRIORITIES_MAP: ExpanderPriorities}


class WatchedCluster(NamedTuple):
    """A cluster to watch, and how to read it."""

    server: ApiServer
    vocabulary: Vocabulary
    read_configuration: Callable[[], Bundle] = Bundle  # The scheduler's.


class Dump(NamedTuple):
    """A listing of the cluster, as it is sent."""

    content: bytes
    size: str  # In words.
    notices: tuple[InputNotice, ...]


class ClusterWatch:
    """Fills an outbox with what changes in a cluster, on threads of its own, until it is stopped.

    `noticed` has the kinds whose unreadable objects have had a dump. It is kept from one to the next.
    """

    def __init__(
        self, cluster: WatchedCluster, noticed: set[ApiResource], say: Callable[[str], None]
    ) -> None:
        self.outbox = Outbox(cluster.vocabulary)
        self._cluster = cluster
        self._noticed = noticed
        self._say = say
        self._lister = Lister(cluster.server, ObjectReader(cluster.vocabulary))
        self._reflectors: list[Reflector] = []
        self._stopping = threading.Event()
        self._crash: Exception | None = None
        self._has_told_of_stall = False
        self._back_at = 0.0

    @property
    def why_outdated(self) -> str:
        """Why a new dump is needed, if one is. Raises what has ended any of its threads."""
        if self._crash:
            raise self._crash
        return self._queue.why_outdated

    def start(self) -> Dump:
        """Raises InputError if the cluster cannot be listed."""
        server, vocabulary, read_configuration = self._cluster
        self._configuration = read_configuration()
        listed_at = time.time()
        bundle, listings = list_cluster(server, vocabulary)
        objects = (cast(ClusterObject, entry.object) for entry in bundle.entries)
        self._queue = DeltaQueue(objects, listed_at, self.outbox)
        self._start_reflectors(listings)
        self._probe = Probe(server, self._queue.coverage, bundle.server_version)
        self._repeat(self._tick, TICK_SECONDS)
        self._repeat(self._poll_config_maps, CONFIG_MAP_SECONDS)
        self._repeat(self._recheck_configuration, RECHECK_SECONDS)
        for resource, listing in listings.items():
            if listing.faults or listing.notices:
                self._noticed.add(resource)
        lacking = {each: _scope_of(listing) for each, listing in listings.items()}
        lacking = {each: scope for each, scope in lacking.items() if not scope or scope.namespace}
        self._repeat(partial(self._recheck_kinds, lacking), RECHECK_SECONDS)
        return self._dump(replace(bundle, captured_at=as_datetime(listed_at)))

    def stop(self) -> None:
        """What has been seen goes into a last batch."""
        if self._stopping.is_set() or not self._reflectors:
            return
        self._stopping.set()
        now = time.time()
        coverage = self._queue.coverage
        if coverage.cause in (None, LISTING) and not coverage.is_stalled(now):
            self._advance(now, now)
        self._queue.cut(is_last=True)
        for each in self._reflectors:
            each.stop()

    def _start_reflectors(self, listings: dict[ApiResource, Listing]) -> None:
        """Waits for each one's first attempt, which tells whether its kind may be watched."""
        for resource, listing in listings.items():
            if listing.status == HTTPStatus.OK:
                self._reflectors.append(Reflector(resource, listing, self._lister, self._queue))
                self._spawn(self._reflectors[-1].run)
        deadline = time.monotonic() + _FIRST_ATTEMPT_SECONDS
        for each in self._reflectors:
            each.has_tried.wait(deadline - time.monotonic())

    def _dump(self, bundle: Bundle) -> Dump:
        if polled := [each.resource.plural for each in self._reflectors if each.is_polled]:
            text = (
                f"The watcher's user may list {listed(polled, 5)}, but may not watch them. So their "
                f"changes are seen {reflector.POLL_SECONDS:g} seconds late or more, and short-lived "
                "ones are missed. deploy/clusterrole.yaml grants `watch`."
            )
            notice = InputNotice("OptionalNotRead", text)
            bundle = replace(bundle, remarks=(*bundle.remarks, notice))
        bundle = replace(
            bundle,
            entries=(*bundle.entries, *self._configuration.entries),
            remarks=(*bundle.remarks, *self._configuration.remarks),
        )
        content = gzip.compress(b"".join(dump(bundle, self._cluster.vocabulary)), 6)
        size = f"{counted(len(bundle.of(Node)), 'node')} and {counted(len(bundle.of(Pod)), 'pod')}"
        return Dump(content, size, bundle.remarks)

    def _spawn(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except Exception as error:
                self._crash = error

        threading.Thread(target=run, daemon=True).start()

    def _repeat(self, work: Callable[[], None], seconds: float) -> None:
        def run() -> None:
            while not self._stopping.wait(seconds):
                work()

        self._spawn(run)

    def _tick(self) -> None:
        now = time.time()
        if self._probe.is_answered(now):
            if self._probe.is_back:
                self._back_at = now
                self._cluster.server.drop_connections()
                for each in self._reflectors:
                    each.interrupt()
            watches = {each.resource.plural: each.is_caught_up(now) for each in self._reflectors}
            if caught_up_at := self._queue.coverage.all_caught_up_at(now, watches):
                self._advance(caught_up_at, caught_up_at - OVERTAKING_SECONDS)
        self._queue.cut()
        self._tell_of_stall()
        self._check_dump()

    def _advance(self, now: float, until: float) -> None:
        seen_until = min(until, *(each.seen_until for each in self._reflectors))
        gap = self._queue.advance(now, seen_until)
        if gap and gap.cause != LISTING.text:
            seconds = (gap.end - gap.start).total_seconds()
            self._say(f"Caught up, with a gap of {seconds:,.0f} s in the history. {gap.cause}")
        self._has_told_of_stall = False

    def _tell_of_stall(self) -> None:
        coverage = self._queue.coverage
        cause = coverage.cause or SLOW
        if cause is LISTING or self._has_told_of_stall or self._stopping.is_set():
            return
        now = time.time()
        if coverage.is_stalled(now) and now - self._back_at > TOLERANCE_SECONDS:
            self._has_told_of_stall = True
            self._say(f"Waiting for the cluster: {cause.detail or mid_sentence(cause.text)}")

    def _check_dump(self) -> None:
        """Whether the last one still says all that only a dump can."""
        queue = self._queue
        if version := self._probe.new_version:
            queue.outdate(f"the control plane is now at {version}")
        for resource in queue.faulty - self._noticed:
            self._noticed.add(resource)
            queue.outdate(f"one of its {resource.plural} cannot be read whole")
        if queue.is_full:
            queue.outdate("more had changed than the watcher can hold")
            self._say("No more changes can be held, so the history will have a gap from now.")
            self.stop()

    def _poll_config_maps(self) -> None:
        """RBAC grants them by name, and to `get` only. One that cannot be read stays as it was."""
        lister = self._lister
        with suppress(InputError):
            maps, _ = get_config_maps(lister.server, lister.reader, self._queue.autoscaler)
            for name, found in maps.items():
                self._queue.replace(_KIND_OF_MAP[name].__name__, [found] if found else [])

    def _recheck_kinds(self, lacking: dict[ApiResource, Scope | None]) -> None:
        """A CRD may have been installed since, or a role widened."""
        with suppress(InputError):
            for resource, earlier in lacking.items():
                scope = _scope_of(self._lister.list(resource))
                if scope and not (earlier and scope.namespace):
                    self._queue.outdate(f"{resource.plural} can now be listed")
                    return

    def _recheck_configuration(self) -> None:
        latest = self._cluster.read_configuration()
        if [e.object for e in latest.entries] != [e.object for e in self._configuration.entries]:
            self._queue.outdate("the scheduler configuration has changed")


def _scope_of(listing: Listing) -> Scope | None:
    return listing.scope if listing.status == HTTPStatus.OK else None
