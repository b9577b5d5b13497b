"""A moment's overview: as the follower stored it for now, and worked out again for the past."""

from datetime import datetime
from typing import NamedTuple

from schedviz.analysis.live.overview import OVERVIEW_FORMAT, Overview, overview_of
from schedviz.analysis.live.overview.findings import findings_of
from schedviz.analysis.live.overview.occupancy import NODES_FORMAT, MappedNodes, Occupancy
from schedviz.clusters import cache
from schedviz.clusters.catalogs import catalog_of
from schedviz.live import history
from schedviz.live.models import Gap, LatestOverview, LiveCluster
from schedviz.live.moments import OpenMoment, opened

_KEPT = 8  # Far smaller than the moments that they are of, and a scrubber goes back and forth.


class Seen(NamedTuple):
    """A moment as a page shows it."""

    overview: Overview
    nodes: MappedNodes
    time: datetime  # When the cluster was so.
    checked_at: datetime  # When it was as the run found it.
    gap: Gap | None = None  # The one in which the time that was asked for lies.


def latest(live: LiveCluster) -> Seen | None:
    """None until the follower has read a dump."""
    row = LatestOverview.objects.filter(live=live).first()
    if not row:
        return None
    overview = OVERVIEW_FORMAT.unpack(row.content)
    return Seen(overview, NODES_FORMAT.unpack(row.mapped_nodes), row.time, row.checked_at)


def seen_by(live: LiveCluster, time: datetime) -> Seen:
    """The cluster as it was last seen by that time. Raises NoSuchMoment."""

    def work_out() -> Seen:
        with opened(live, time) as found:
            return seen_in(found)

    position = history.position_at(live, time)
    gap = history.gap_at(live, time)
    catalog = catalog_of(live.team)
    key = ("overview", position, history.seen_at(live, time), catalog and catalog.pk)
    return cache.of(live).get(key, work_out, _KEPT)._replace(gap=gap)


def seen_in(found: OpenMoment) -> Seen:
    moment = found.moment
    occupancy = Occupancy(moment)
    findings = findings_of(moment.time, lambda: found.initial)
    # Whoever shows this says so of a gap, and the same moment can be asked for from outside it.
    notices = [each for each in findings.notices if each["code"] != "NotSeen"]
    overview = overview_of(moment.time, moment, occupancy, findings._replace(notices=notices))
    return Seen(overview, occupancy.nodes(), moment.time, moment.time, found.gap)
