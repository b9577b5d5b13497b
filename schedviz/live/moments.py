"""A moment as a run's input, kept in this process's cache."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property

from django.conf import settings
from msgspec.structs import replace

from schedviz.clusters import cache
from schedviz.clusters.catalogs import catalog_of, with_catalog
from schedviz.clusters.models import TeamCatalog
from schedviz.inputs.bundle import Bundle, InputNotice
from schedviz.inputs.live.deltas import Moment
from schedviz.live import history
from schedviz.live.models import Gap, LiveCluster
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.initial_state import InitialState
from schedviz.words import at_time

_KEPT = 1  # Each is a whole cluster, and now is another moment every second.


class OpenMoment:
    """A moment, any gap that it stands in for, and the state that a run of it starts from."""

    def __init__(self, moment: Moment, gap: Gap | None, catalog: TeamCatalog | None) -> None:
        self.moment = moment
        self.gap = gap
        self._catalog = catalog

    @cached_property
    def bundle(self) -> Bundle:
        bundle = self.moment.bundle()
        if not self.gap:
            return bundle
        text = (
            f"The cluster was not seen at that time, so this is what was known of it at "
            f"{at_time(self.moment.time)}. {self.gap.cause}"
        )
        return replace(bundle, remarks=(InputNotice("NotSeen", text), *bundle.remarks))

    @cached_property
    def initial(self) -> InitialState:
        """Raises InputError."""
        return prepare(with_catalog(self.bundle, self._catalog), settings.ALLOWED_EXTENDERS)


@contextmanager
def opened(live: LiveCluster, time: datetime | None = None) -> Iterator[OpenMoment]:
    """As last seen by that time, or by now. Use it only in the block. Raises NoSuchMoment."""
    position = history.position_at(live, time)
    gap = history.gap_at(live, time)
    with opened_after(live, position, history.seen_at(live, time), gap) as found:
        yield found


@contextmanager
def opened_after(
    live: LiveCluster, position: int, time: datetime | None = None, gap: Gap | None = None
) -> Iterator[OpenMoment]:
    """`time` is up to when nothing further changed. Raises NoSuchMoment."""
    catalog = catalog_of(live.team)

    def load() -> OpenMoment:
        moment = history.moment_after(live, position)
        moment.time = max(moment.time, time or moment.time)
        return OpenMoment(moment, gap, catalog)

    key = ("moment", position, time, gap and gap.cause, catalog and catalog.pk)
    cached = cache.of(live)
    with cached.lock:
        yield cached.get(key, load, _KEPT)
