"""Sweeps for stranded runs until told to stop."""

import logging
import threading
from collections.abc import Callable

from django.db import Error, connection

from schedviz.scenarios.lifecycle import HEARTBEAT, sweep

logger = logging.getLogger(__name__)


def keep_sweeping(stop: threading.Event, after_each: Callable[[], None] = lambda: None) -> None:
    while not stop.is_set():
        try:
            sweep()
            after_each()
        except Error as error:
            logger.warning("A sweep failed, and will be tried again: %s", error)
        finally:
            connection.close()
        stop.wait(HEARTBEAT.total_seconds())
