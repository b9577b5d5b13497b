"""How often schedviz's own processes look for garbage. A program that imports it decides for itself."""

import atexit
import gc


def collect_less_often() -> None:
    """By default Python looks after every 700 new objects, and mostly finds code and loaded clusters.

    It also takes all that apart at exit, which with Django loaded takes over half a second.
    """
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
