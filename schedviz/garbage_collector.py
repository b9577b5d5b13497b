"""How often schedviz's own processes look for garbage. A program that imports it decides for itself."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_less_often() -> None:
    """By default Python looks after every 700 new objects, and mostly finds code and loaded clusters.

    It also takes all that apart at exit, which with Django loaded takes over half a second.
    """
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For code and clusters that last until the process ends, so that the collector never walks them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(10_000_000)
    try:
        yield
        gc.freeze()
    finally:
        gc.set_threshold(*thresholds)
