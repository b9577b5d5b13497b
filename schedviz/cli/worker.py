"""The Celery worker that `schedviz serve` starts. It lives until its standard input closes."""

import os
import sys
import threading
import warnings

from celery.exceptions import SecurityWarning

from schedviz.site.celery import app

# Threads, so that it is one process on every platform. With two, a small run can pass a large one.
_ARGUMENTS = ["--pool=threads", "--concurrency=2", "--loglevel=WARNING"]
_ALONE = ["--without-mingle", "--without-gossip", "--without-heartbeat"]


def _exit_with_parent() -> None:
    """The pipe closes however the server ends, even by `kill -9`. An unfinished run is queued again."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    # Running as root is the user's choice, and the advice names a flag that `serve` lacks.
    warnings.simplefilter("ignore", SecurityWarning)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    app.start(["--quiet", "worker", *_ARGUMENTS, *_ALONE])
