"""The Celery worker that `schedviz serve` starts. It lives until its standard input closes."""

import os
import sys
import threading
import warnings

from celery.exceptions import SecurityWarning

from schedviz.site.celery import app

_ALONE = ["--without-mingle", "--without-gossip", "--without-heartbeat"]


def _exit_with_parent() -> None:
    """Waits for the server's pipe to close, as it does even after `kill -9`, and then exits."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    # Running as root is the user's choice, and the advice names a flag that `serve` lacks.
    warnings.simplefilter("ignore", SecurityWarning)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # They would load every page's code.
    app.start(["--quiet", "worker", "--loglevel=WARNING", *_ALONE])
