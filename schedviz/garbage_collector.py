"""How often schedviz's own processes look for garbage. A program that imports it decides for itself."""

import gc


def collect_less_often() -> None:
    """By default Python looks after every 700 new objects, and mostly finds code and loaded clusters."""
    gc.set_threshold(50_000)
