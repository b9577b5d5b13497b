"""What the server adds to the engine: storing, pages, what-ifs and sweeps. Times are by the clock."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import TypeVar

import click

from benchmarks.measuring import TRIES, Target
from benchmarks.server import Page, Server, serving
from benchmarks.workloads import fleet, node_name

T = TypeVar("T")

_SMALL = 50  # Nodes.


def uploads(nodes: int, folder: Path) -> Iterator[Target]:
    if not (postgres := os.environ.get("TEST_POSTGRES_URL")):
        raise click.UsageError("Set TEST_POSTGRES_URL to a server on which to make a database.")
    path = fleet(nodes).write(folder / "fleet.json")
    command = [sys.executable, "-m", "schedviz", "explain", "--brief", str(path)]
    for database, url in (("SQLite", ""), ("PostgreSQL", postgres)):
        alone, served = [], []
        for _ in range(TRIES):
            alone.append(_timed(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)[0])
            with serving(url) as server:
                _warm_up(server, folder)
                served.append(_timed(server.upload, path)[0])
        click.echo(f"{database}: explain {median(alone):.1f} s; upload {median(served):.1f} s")
        yield Target("  Upload to Succeeded, over explain", median(served) / median(alone), 3)


def what_if(nodes: int, folder: Path) -> Iterator[Target]:
    """Pods that are pending are scheduled again in each run, so the target is for a cluster at rest."""
    for pending in (0, nodes):
        path = fleet(nodes).with_pending(pending).write(folder / "fleet.json")
        with serving() as server:
            _warm_up(server, folder)
            first, run = _timed(server.upload, path)
            drains = [_timed(server.drain, run["cluster"], node_name(n))[0] for n in range(TRIES)]
        each = ", ".join(f"{seconds:.2f}" for seconds in drains)
        click.echo(f"With {pending:,} pending pods: upload {first:.1f} s; drains {each} s")
        if not pending:
            yield Target("  The slowest drain, over the upload", max(drains) / first, 0.2)


def pages(nodes: int, folder: Path) -> Iterator[Target]:
    with serving() as server:
        _warm_up(server, folder)
        small, large = (_pages_of(server, size, folder) for size in (_SMALL, nodes))
    for name, page in large.items():
        click.echo(f"{name}: {page.seconds:.2f} s, and {page.first_seconds:.2f} s the first time")
        yield Target(f"  Time over that at {_SMALL} nodes", page.seconds / small[name].seconds, 5)
        yield Target("  KB of HTML", page.kilobytes, 300)


def memory(nodes: int, folder: Path) -> Iterator[Target]:
    path = fleet(nodes, running=nodes * 30, pending=nodes * 2).write(folder / "largest.json")
    with serving() as server, ThreadPoolExecutor(1) as thread:
        upload, peak = thread.submit(server.upload, path), 0
        while not upload.done():
            peak = max(peak, server.worker_bytes())
            time.sleep(0.05)
        upload.result()
    name = f"Worker's GiB with {nodes * 30:,} running and {nodes * 2:,} pending pods"
    yield Target(name, peak / 2**30, 2)


def sweep(nodes: int, folder: Path) -> Iterator[Target]:
    """Each worker has one place for a large job, and so uses one core."""
    path = fleet(nodes).with_pending(0).write(folder / "fleet.json")
    seconds = []
    for workers in (1, 2):
        with serving(SCHEDVIZ_LARGE_RUNS="1") as server:
            if workers == 2:
                server.add_worker()
            seconds.append(_timed(server.sweep, server.upload(path)["id"])[0])
    click.echo(f"Sweep: {seconds[0]:.0f} s with one worker, {seconds[1]:.0f} s with two")
    yield Target("  Speed of two over one", seconds[0] / seconds[1], 1.7, is_floor=True)


def _pages_of(server: Server, nodes: int, folder: Path) -> dict[str, Page]:
    run = server.upload(fleet(nodes).write(folder / "fleet.json"))
    drained = server.drain(run["cluster"], node_name(0))
    paths = {
        "Run": f"runs/{run['id']}/",
        "First decision": f"runs/{run['id']}/decisions/0/",
        "Last decision": f"runs/{run['id']}/decisions/{nodes - 1}/",
        "Comparison": f"runs/{drained['id']}/compare/{run['id']}/",
    }
    return {name: server.page(path) for name, path in paths.items()}


def _warm_up(server: Server, folder: Path) -> None:
    """So that the server has started, and has run its examples."""
    server.upload(fleet(_SMALL).write(folder / "small.json"))
    while any(
        server.call("GET", f"runs/?status={each}")["count"] for each in ("Queued", "Running")
    ):
        time.sleep(0.2)


def _timed(work: Callable[..., T], *arguments: object, **options: object) -> tuple[float, T]:
    start = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - start, result
