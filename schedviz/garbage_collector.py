"""How often schedviz's own processes look for garbage. A program that imports it decides for itself."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_M_ARENA_MAX = -8  # From malloc.h.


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


def share_one_heap() -> None:
    """Call it before threads start.

    glibc gives each thread a heap, where what it frees is of no use to the others. A server would
    then come to hold its largest request's memory once for every thread.
    """
    import ctypes
    import platform

    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
