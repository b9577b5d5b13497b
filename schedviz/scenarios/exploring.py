"""Explores a stored cluster or run: where a tray starts, and what comes of it. Nothing is stored."""

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Self, TypeVar

from django.conf import settings as site
from django.core.exceptions import BadRequest
from django.http import QueryDict

from schedviz import allowance
from schedviz.analysis.explorer.actions import ORIGIN, TOO_LONG, Settings, in_words, is_too_long
from schedviz.analysis.explorer.outcomes import Outcome, Status
from schedviz.analysis.explorer.playthrough import Ending
from schedviz.analysis.explorer.schedulers import configuration_in, switched
from schedviz.analysis.explorer.tray import PlayedTray, TrayPlayer
from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.report.placement import Placement
from schedviz.analysis.report.summary import Records, Summary
from schedviz.clusters import cache
from schedviz.clusters.catalogs import catalog_for
from schedviz.clusters.models import Cluster, TeamCatalog
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.kube.errors import InputError, Origin
from schedviz.scenarios.as_it_is import configuration_of
from schedviz.scenarios.loaded_clusters import initial_state_of, with_release
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import timeline_reader_of
from schedviz.scenarios.results import placement_at_end
from schedviz.scenarios.stored import summary_of
from schedviz.scenarios.what_if import revision_as_it_is
from schedviz.simulation.initial_state import InitialState

T = TypeVar("T")

TRY = "try"  # The query's parameter, which is repeated for each action.

_MOST_QUERY_BYTES = 50_000  # A page has hundreds of links, which each repeat its query.
_turns = threading.BoundedSemaphore(2)
_MOST_OBJECTS_TO_TAKE_TURNS = 4000


@dataclass
class Start:
    """Where a tray starts: at the end of a run that has succeeded, or on a cluster as it is."""

    cluster: Cluster
    run: Run | None  # A cluster may have none.
    is_the_cluster: bool

    @classmethod
    def of_run(cls, run: Run) -> Self:
        return cls(run.revision.cluster, run, is_the_cluster=False)

    @classmethod
    def of_cluster(cls, cluster: Cluster) -> Self:
        runs = Run.objects.of(cluster.team).filter(
            revision=revision_as_it_is(cluster),
            status=Run.Status.SUCCEEDED,
            stuck_by_stage__isnull=False,
        )
        return cls(cluster, runs.order_by("created_at").last(), is_the_cluster=True)

    @property
    def url(self) -> str:
        if self.run and not self.is_the_cluster:
            return self.run.get_absolute_url()
        return self.cluster.get_absolute_url()

    @cached_property
    def additions(self) -> Bundle:
        return self.run.revision.load_additions() if self.run else configuration_of(self.cluster)

    @cached_property
    def catalog(self) -> TeamCatalog | None:
        """Today's, whichever the run had, since a saved tray gets that one."""
        return catalog_for(self.cluster, self.additions)

    def configuration_for(self, settings: Settings) -> Bundle:
        """Empty if they keep the start's scheduler configuration. Raises InputError."""
        if not settings.scheduler:
            return Bundle()
        config = switched(configuration_in(self.additions), settings.scheduler)
        return Bundle((Entry(config, Origin(ORIGIN)),))

    def play(self, tray: Sequence[str]) -> PlayedTray:
        """Raises InputError and OverAllowance."""
        with self.player(self.catalog) as player:
            return player.play(tray)

    @contextmanager
    def player(self, catalog: TeamCatalog | None) -> Iterator[TrayPlayer]:
        """It holds the lock of the cluster's cache."""
        cached = cache.of(self.cluster)
        revision = self.run and self.run.revision_id
        key = "trays", revision, catalog and catalog.pk, *site.ALLOWED_EXTENDERS
        if self.run:
            allowance.count_objects(self.run.pk, self.run.pods_to_try)
        with cached.lock:
            yield cached.get(key, lambda: TrayPlayer(partial(self._initial_state, catalog)))

    def _initial_state(self, catalog: TeamCatalog | None, settings: Settings) -> InitialState:
        additions = self.additions.revised_by(self.configuration_for(settings))
        additions = with_release(self.cluster, additions, settings.kubernetes)
        return initial_state_of(self.cluster, additions, catalog)


class Exploration:
    """A start, a tray, and how they end. An empty tray on a stored run loads no cluster.

    If the tray could not be played, `problem` says why, and the rest is of the start alone. If that
    has no run either, there is no result.
    """

    def __init__(self, start: Start, tray: Sequence[str] = ()) -> None:
        self.start = start
        self.tray = list(tray)
        self.played: PlayedTray | None = None
        self.problem = ""
        self.is_too_much = False  # For a request. A worker could play it.
        if tray or not start.run:
            self._play()

    @property
    def has_result(self) -> bool:
        """Without one, there is no summary, reader or placement."""
        return bool(self.played or self.start.run)

    @property
    def is_stored(self) -> bool:
        """Whether what it shows is the start's run, with that run's decisions."""
        return not self.played and self.has_result

    @property
    def outcomes(self) -> list[Outcome]:
        """One for each action."""
        return self.played.outcomes if self.played else [Outcome(Status.UNPLAYED)] * len(self.tray)

    @property
    def settings(self) -> Settings:
        return self.played.settings if self.played else Settings()

    @cached_property
    def summary(self) -> Summary:
        return self.played.ending.summary if self.played else summary_of(self._run)

    @property
    def pods_in_headline(self) -> int:
        return self.played.ending.pod_count if self.played else self._run.pods_in_headline

    @property
    def added_risks(self) -> Records:
        return self.played.ending.added_risks if self.played else self._run.added_risks

    @property
    def reader(self) -> TimelineReader:
        """Raises InputError for an old run whose input this release refuses."""
        return self.played.ending.reader if self.played else timeline_reader_of(self._run)

    @cached_property
    def placement(self) -> Placement:
        if not self.played:
            return placement_at_end(self._run)
        with self.ending() as ending:
            return ending.placement

    @cached_property
    def before(self) -> "Exploration":
        """The same start with an empty tray."""
        return Exploration(self.start) if self.tray else self

    @contextmanager
    def ending(self) -> Iterator[Ending]:
        """The engine's last state, to read or to fork. It may load the cluster. Raises InputError."""
        if self.played:
            with cache.of(self.start.cluster).lock:
                yield self.played.ending
        else:  # As the run ended, and so with the catalog that it had.
            with self.start.player(self._run.revision.catalog) as player:
                yield player.play(()).ending

    def remembered(self, sort: str, compute: Callable[[], T], which: Hashable = None) -> T:
        """`compute()`, which is about this end. A tray's is kept no longer than its states are."""
        if self.played:
            return self.played.ending.remembered(sort, which, compute)
        return cache.of(self.start.cluster).get((sort, self._run.pk, which), compute)

    @property
    def _run(self) -> Run:
        assert self.start.run
        return self.start.run

    def _play(self) -> None:
        try:
            self.played = self.start.play(self.tray)
        except InputError as error:
            self.problem = in_words(error)
        except allowance.OverAllowance as error:
            self.problem = str(error)
            self.is_too_much = True


def turn_for(cluster: Cluster, query: QueryDict) -> AbstractContextManager[object]:
    """Hold it while a tray is played and drawn, since each may take much memory until then.

    A large cluster takes no turns, as loading it would hold up all the others.
    """
    is_small = cluster.node_count + cluster.pod_count <= _MOST_OBJECTS_TO_TAKE_TURNS
    return _turns if is_small and (TRY in query or "do" in query) else nullcontext()


def tray_in(query: QueryDict) -> list[str]:
    """Raises BadRequest for one that no page would have made."""
    tray = [action.strip() for action in query.getlist(TRY) if action.strip()]
    if is_too_long(tray):
        raise BadRequest(TOO_LONG)
    values = (value for _, own in query.lists() for value in own)
    if sum(len(value.encode()) for value in values) > _MOST_QUERY_BYTES:
        raise BadRequest("This URL is too long.")
    return tray


def explored(start: Start, query: QueryDict) -> Exploration:
    return Exploration(start, tray_in(query))
