"""How many pods waited at each time, as the steps by which that number rose and fell."""

from collections.abc import Sequence
from datetime import datetime

MOST_STEPS = 128

# Milliseconds since 1970, and by how many the number changed then. They are in no set order.
Step = tuple[int, int]


def add_step(steps: list[Step], time: datetime, change: int) -> None:
    when = _milliseconds(time)
    if steps and steps[-1][0] == when:
        change += steps.pop()[1]
    if change:
        steps.append((when, change))
    if len(steps) > MOST_STEPS:
        rises = sorted(each for each in steps if each[1] > 0)
        falls = sorted(each for each in steps if each[1] < 0)
        steps[:] = _thinned(rises) + _thinned(falls)


def pod_seconds(steps: Sequence[Sequence[int]], start: datetime, end: datetime) -> float:
    """The waits of all the pods together, within a window."""
    first = _milliseconds(start)
    last = _milliseconds(end)
    total = sum(change * max(0, last - max(first, when)) for when, change in steps)
    return max(0, total) / 1000


def _thinned(steps: list[Step]) -> list[Step]:
    """Joins the nearest neighbours at their weighted mean, which leaves the whole sum as it was."""
    pauses = sorted(range(1, len(steps)), key=lambda at: steps[at - 1][0] - steps[at][0])
    starts = [0, *sorted(pauses[: MOST_STEPS // 4 - 1])] if steps else []
    thinned = []
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=False):
        change = sum(each[1] for each in steps[start:end])
        weighted = sum(when * each for when, each in steps[start:end])
        thinned.append((round(weighted / change), change))
    return thinned


def _milliseconds(time: datetime) -> int:
    return round(time.timestamp() * 1000)
