"""The processes that `schedviz serve` keeps running beside the web server."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress

import click
import msgspec

from schedviz.cli.exits import EXIT_BAD_INPUT
from schedviz.cli.watch import WatchOptions


def keep_a_worker(stopping: threading.Event) -> None:
    _keep_running("worker", stopping, _take_back_its_jobs)


def keep_a_follower(stopping: threading.Event) -> None:
    """It is started only once there is a live cluster, which many installations never have."""
    while not _has_a_live_cluster():
        if stopping.wait(0.5):
            return
    _keep_running("follower", stopping)


def keep_a_watcher(options: WatchOptions, stopping: threading.Event) -> None:
    _keep_running("watcher", stopping, given=msgspec.json.encode(options) + b"\n")


def exit_with_parent() -> None:
    """In a child: exits when the server's pipe closes, as it does even after `kill -9`."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _keep_running(
    name: str,
    stopping: threading.Event,
    after_a_death: Callable[[], None] = lambda: None,
    given: bytes = b"",
) -> None:
    """`given` goes to its standard input."""
    # -P keeps the current folder off the path, and a session of its own keeps Ctrl-C away from it.
    command = [sys.executable, "-P", "-m", f"schedviz.cli.{name}"]
    while not stopping.is_set():
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
            assert child.stdin
            with suppress(OSError):  # It has died already.
                os.write(child.stdin.fileno(), given)
            while child.poll() is None and not stopping.wait(0.5):
                pass
            child.kill()
        if given and child.returncode == EXIT_BAD_INPUT:  # It has said why, and would again.
            click.echo(f"The {name} has stopped. Restart schedviz once that is mended.", err=True)
            return
        if not stopping.wait(1):
            click.echo(f"The {name} stopped. Starting another.", err=True)
            after_a_death()


def _has_a_live_cluster() -> bool:
    from django.db import Error, connection

    from schedviz.live.models import LiveCluster

    with suppress(Error), closing(connection):
        return LiveCluster.objects.exists()
    return False


def _take_back_its_jobs() -> None:
    from django.conf import settings
    from django.db import Error, connection

    from schedviz.jobs.reaper import requeue_unfinished

    if settings.EMBEDDED_BROKER:  # So it was the only worker.
        with suppress(Error), closing(connection):  # Failing this, their leases expire.
            requeue_unfinished(worker_died=True)
