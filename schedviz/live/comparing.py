"""Compares two moments of a live cluster, for its page and the API."""

from datetime import datetime

from django.utils import timezone

from schedviz.analysis.live.comparison import Compared, MomentComparison, compare
from schedviz.clusters import cache
from schedviz.live import history
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened
from schedviz.live.overview.reading import seen_by


def compare_moments(
    live: LiveCluster, first: datetime, second: datetime | None = None
) -> MomentComparison:
    """The earlier is taken as the one before. None means now. Raises NoSuchMoment."""
    times = sorted((first, second or max(timezone.now(), first)))
    positions = [history.position_at(live, time) for time in times]
    seen = [history.seen_at(live, time) for time in times]
    key = ("comparison", *positions, *seen, *(bool(history.gap_at(live, time)) for time in times))
    return cache.of(live).get(key, lambda: compare(*(_compared(live, time) for time in times)))


def _compared(live: LiveCluster, time: datetime) -> Compared:
    overview = seen_by(live, time).overview
    with opened(live, time) as found:
        return Compared(found.moment, overview, found.gap.cause if found.gap else "")
