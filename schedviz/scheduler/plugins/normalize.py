"""The usual NormalizeScore."""

from schedviz.scheduler.arrays import Ints
from schedviz.scheduler.plugin import MAX_SCORE


def scale_to_best(raw: Ints) -> Ints:
    """The highest raw score becomes MAX_SCORE."""
    highest = int(raw.max())
    return raw * MAX_SCORE // highest if highest else raw.copy()
