"""Sweeps for stranded runs until told to stop."""

import logging
import threading

from django.db import DatabaseError, connection

from schedviz.scenarios.lifecycle import HEARTBEAT, sweep

logger = logging.getLogger(__name__)


def keep_sweeping(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            sweep()
        except DatabaseError as error:
            logger.warning("A sweep failed, and will be tried again: %s", error)
        finally:
            connection.close()
        stop.wait(HEARTBEAT.total_seconds())
