"""The Celery worker that `schedviz serve` starts. It lives until its standard input closes."""

import os
import warnings

from celery.exceptions import SecurityWarning

from schedviz.cli.children import exit_with_parent
from schedviz.site.celery import app

_ALONE = ["--without-mingle", "--without-gossip", "--without-heartbeat"]


if __name__ == "__main__":
    # Running as root is the user's choice, and the advice names a flag that `serve` lacks.
    warnings.simplefilter("ignore", SecurityWarning)
    exit_with_parent()
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # They would load every page's code.
    app.start(["--quiet", "worker", "--loglevel=WARNING", *_ALONE])
