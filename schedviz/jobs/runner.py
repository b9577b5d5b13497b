"""The process that does a worker's jobs, one at a time, so that one can be stopped alone.

It writes a line whenever it is free, and reads a line for each job: its task, id and claim.
"""

import logging
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import django
from django.db import connection

logger = logging.getLogger("schedviz.runner")


def _read_orders(orders: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        orders.put(line)
    os._exit(0)  # The pipe closes however the worker ends, even by `kill -9`.


def _serve() -> None:
    replies = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A plugin may print.
    with suppress(OSError):  # If Linux runs out of memory, it should end this and not a server.
        Path("/proc/self/oom_score_adj").write_text("1000")
    orders = SimpleQueue[str]()
    threading.Thread(target=_read_orders, args=[orders], daemon=True).start()
    django.setup()
    from schedviz.jobs.leases import Lease, execute
    from schedviz.jobs.models import job_models

    models = {model.TASK: model for model in job_models()}
    for model in models.values():
        model.import_work()
    while True:
        try:
            os.write(replies, b"free\n")
        except BrokenPipeError:  # The worker has ended, and the reading thread is about to see it.
            os._exit(0)
        task, job_id, number = orders.get().split()
        execute(Lease(models[task], job_id, int(number)))
        connection.close()


if __name__ == "__main__":
    try:
        _serve()
    except Exception:
        logger.exception("A runner stopped")
    finally:
        os._exit(1)  # An ordinary exit would wait for the thread that holds standard input.
