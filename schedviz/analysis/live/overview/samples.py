"""The counts of Pending pods and nodes over time, thinned so that no spike is lost."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from schedviz.blocks import BlockFormat

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Sample(Struct, array_like=True, frozen=True, gc=False):
    """The counts of one real moment. They hold until the next sample."""

    time: int  # In milliseconds since 1970.
    pending: int
    nodes: int


SAMPLES_FORMAT = BlockFormat(list[Sample], 1)


def milliseconds(time: datetime) -> int:
    """Rounded up, so that the moment at a sample's time has the change that it counted."""
    return -((_EPOCH - time) // _MILLISECOND)


def time_of(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def thinned(samples: Iterable[Sample], width: int) -> list[Sample]:
    """Of each `width` milliseconds, only the extremes and the last. Thinning again changes nothing."""
    kept = []
    for _, group in groupby(samples, lambda sample: sample.time // width):
        own = list(group)
        chosen = {
            max(own, key=attrgetter("pending")),
            min(own, key=attrgetter("nodes")),
            max(own, key=attrgetter("nodes")),
            own[-1],
        }
        kept += sorted(chosen, key=attrgetter("time"))
    return kept
