"""A cluster under a real watcher and server, and the figures that are taken of them."""

import os
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlencode

import click

from benchmarks import loading
from benchmarks.live.churn import Churn
from benchmarks.live.controlplane import FilledPlane
from benchmarks.live.reader import Reader
from benchmarks.live.usage import Program, keyframes, table_bytes
from benchmarks.measuring import Target
from benchmarks.server import Server
from conformance.recorder.waiting import wait_for

NAME = "benchmark"

_WARM_UP_SECONDS = 15  # Until pods at every point of their lives are about.
_SPARE = 1.02  # The pace is a little above the rate that must be stored.
_KEYFRAMES = "live_keyframe"


class Reading(NamedTuple):
    """The counters at one time."""

    time: float
    position: int
    server_cpu: Counter[str]
    watcher_cpu: Counter[str]
    tables: Counter[str]


class Watched:
    """Constructing it starts the watcher, and waits until the server has followed its dump."""

    def __init__(self, plane: FilledPlane, server: Server, dump: Path) -> None:
        self._plane = plane
        self._server = server
        self._dump = dump  # Where a snapshot of the cluster is kept.
        self._serving = Program(server.pid)
        self._watching = Program(server.add_watcher(NAME, plane.kubeconfig))
        self._lags: list[float] = []
        started_at = time.monotonic()
        wait_for(lambda: self._sample() < 3, "current history", seconds=900, pause=0.25)
        live = self._live()
        self._page = f"live/{live['id']}/"
        click.echo(
            f"{live['nodes']:,} nodes and {live['pods']:,} pods were listed, sent and followed "
            f"in {time.monotonic() - started_at:.0f} s."
        )

    def targets(self, churn: Churn, rate: int, seconds: int) -> Iterator[Target]:
        stop = threading.Event()
        reader = Reader(self._server, self._page, self._plane.connect(), stop)
        with ThreadPoolExecutor() as threads:
            work = [threads.submit(churn.run, rate * _SPARE), threads.submit(reader.poll)]
            try:
                self._keep_sampling(_WARM_UP_SECONDS)
                work.append(threads.submit(reader.probe))
                self._lags.clear()
                first = self._read()
                self._keep_sampling(seconds)
                last = self._read()
            finally:
                churn.stop()
                stop.set()
            for each in work:
                each.result()
        click.echo(f"The load average was {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
        changes = last.position - first.position
        yield Target("Changes stored in a second", changes / (last.time - first.time), rate, True)
        yield Target("Longest lag of the follower behind the clock, s", max(self._lags), 5)
        click.echo(f"  {len(reader.delays)} probes, with a median of {median(reader.delays):.1f} s")
        yield Target("Longest delay from a new stuck pod to the page, s", max(reader.delays), 5)
        yield from self._cores(first, last)
        yield self._stored_bytes(first, last)
        yield self._past_moments()
        for name, program in (("Watcher", self._watching), ("Server", self._serving)):
            _itemise(program.peak_by_process, 1 / 2**20, "{:,.0f} MiB")
            yield Target(f"{name}: peak GiB", program.peak_bytes / 2**30, 1)

    def _cores(self, first: Reading, last: Reading) -> Iterator[Target]:
        seconds = last.time - first.time
        yield Target(
            "Watcher: cores", (last.watcher_cpu - first.watcher_cpu).total() / seconds, 0.5
        )
        used = last.server_cpu - first.server_cpu
        _itemise(used, 1 / seconds, "{:.3f}")
        yield Target("Server: cores", used.total() / seconds, 0.5)

    def _stored_bytes(self, first: Reading, last: Reading) -> Target:
        """A keyframe is written once in as many changes as the cluster has objects."""
        changes = last.position - first.position
        grown = last.tables - first.tables
        live = self._live()
        newest = keyframes(self._server)[-1]
        grown[_KEYFRAMES] = newest.size * changes // (live["nodes"] + live["pods"])
        _itemise(grown, 1 / changes, "{:.0f}")
        return Target("Stored bytes for a change", grown.total() / changes, 300)

    def _past_moments(self) -> Target:
        """The slowest of the first moment, the last, and the one before each later keyframe."""
        wait_for(lambda: self._sample() < 3, "current history", seconds=900, pause=0.25)
        stored = keyframes(self._server)
        ends = [*(each.time for each in stored[1:]), datetime.now(UTC) - timedelta(seconds=3)]
        times = [stored[0].time + timedelta(seconds=1), *(e - timedelta(seconds=1) for e in ends)]
        slowest = max(map(self._open, times))
        if not self._dump.exists():
            command = ["schedviz", "snapshot", "--kubeconfig", str(self._plane.kubeconfig)]
            self._dump.write_bytes(subprocess.check_output([sys.executable, "-m", *command]))
        loaded = loading.cost(loading.schedviz, self._dump)
        return Target("Opening a past moment, over loading a dump", slowest / loaded.seconds, 2)

    def _open(self, at: datetime) -> float:
        """The web process's CPU seconds for a page that it has not shown before."""
        before = self._serving.cpu_seconds()
        with ThreadPoolExecutor() as threads:
            visit = threads.submit(self._server.visit, f"{self._page}?{urlencode({'at': at})}")
            while not visit.done():
                self._serving.sample_memory()
                time.sleep(0.1)
        if "app-" not in visit.result().text:
            raise click.ClickException(f"The page for {at} lists no stuck workload.")
        seconds = (self._serving.cpu_seconds() - before)["web"]
        by_clock = visit.result().elapsed.total_seconds()
        click.echo(
            f"  {at:%H:%M:%S} opened in {seconds:.2f} s of CPU, {by_clock:.2f} s by the clock"
        )
        return seconds

    def _read(self) -> Reading:
        return Reading(
            time.monotonic(),
            self._live()["position"],
            self._serving.cpu_seconds(),
            self._watching.cpu_seconds(),
            table_bytes(self._server),
        )

    def _keep_sampling(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._lags.append(self._sample())
            time.sleep(min(1, left))

    def _sample(self) -> float:
        """Notes the memory in use, and returns how far the follower is behind the clock."""
        self._serving.sample_memory()
        self._watching.sample_memory()
        followed_to = self._live()["followedTo"]
        if not followed_to:
            return float("inf")
        return (datetime.now(UTC) - datetime.fromisoformat(followed_to)).total_seconds()

    def _live(self) -> dict[str, Any]:
        return self._server.call("GET", f"live/{NAME}/")


def _itemise(amounts: Counter[str], scale: float, form: str) -> None:
    parts = (f"{name} {form.format(amount * scale)}" for name, amount in amounts.most_common())
    click.echo(f"  {', '.join(parts)}")
