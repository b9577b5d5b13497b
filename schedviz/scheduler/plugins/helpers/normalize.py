"""The NormalizeScore that several plugins share."""

from schedviz.scheduler.arrays import Ints, highest
from schedviz.scheduler.framework.plugin import MAX_SCORE


def scale_to_best(raw: Ints) -> Ints:
    """The highest raw score becomes MAX_SCORE."""
    best = highest(raw)
    return raw * MAX_SCORE // best if best else raw.copy()
