"""Narrows a live cluster's episodes, for its page and for the API."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet

from schedviz.analysis.stuck.selection import SHORT_NAMES
from schedviz.live.models import Episode, EpisodeCause, EpisodePod

_Row = TypeVar("_Row", Episode, EpisodeCause, EpisodePod)


@dataclass(frozen=True)
class Search:
    """What is asked for. A part that is None narrows nothing."""

    q: str | None = None  # Words that must each be in the workload's title or a pod's name.
    workload: str | None = None
    namespace: str | None = None
    pod: str | None = None
    cause: str | None = None
    open: bool | None = None
    since: datetime | None = None
    until: datetime | None = None

    def narrow(self, episodes: QuerySet[Episode]) -> QuerySet[Episode]:
        """The open ones come first, and then the latest."""
        found = self.within(episodes)
        for word in (self.q or "").replace("/", " ").split():
            found = found.filter(_mentioning(word))
        if self.workload is not None:
            found = found.filter(_of_workload(self.workload))
        if self.namespace is not None:
            found = found.filter(namespace=self.namespace)
        if self.pod is not None:
            namespace = self.pod.rpartition("/")[0]
            found = found.filter(Exists(self.pods().filter(episode=OuterRef("pk"))))
            found = found.filter(namespace=namespace) if namespace else found
        if self.cause is not None:
            found = found.filter(Exists(self.causes().filter(episode=OuterRef("pk"))))
        if self.open is not None:
            found = found.filter(ended_at__isnull=self.open)
        return found.order_by(F("ended_at").desc(nulls_first=True), "-began_at", "-pk")

    def causes(self) -> QuerySet[EpisodeCause]:
        """Of any episode."""
        causes = self.within(EpisodeCause.objects.all())
        return causes if self.cause is None else causes.filter(cause__iexact=self.cause)

    def pods(self) -> QuerySet[EpisodePod]:
        """The waits of the pod that is asked about, in any episode."""
        name = (self.pod or "").rpartition("/")[2]
        return self.within(
            EpisodePod.objects.filter(name=name) if name else EpisodePod.objects.none()
        )

    def with_details(self, episodes: QuerySet[Episode]) -> QuerySet[Episode]:
        """Fetches their causes too, and what `asked_pod` gives."""
        pods = Prefetch("pods", self.pods().order_by("-began_at"), to_attr="asked_pods")
        return episodes.prefetch_related("causes", pods)

    def within(self, rows: QuerySet[_Row]) -> QuerySet[_Row]:
        """Those whose time lies at least partly in the window."""
        if self.since:
            rows = rows.filter(Q(ended_at=None) | Q(ended_at__gte=self.since))
        return rows.filter(began_at__lte=self.until) if self.until else rows


def asked_pod(episode: Episode) -> EpisodePod | None:
    """Of an episode that `with_details` fetched: the latest wait of the pod that was asked about."""
    return next(iter(getattr(episode, "asked_pods", ())), None)


def _mentioning(word: str) -> Q:
    pods = EpisodePod.objects.filter(episode=OuterRef("pk"), name__icontains=word)
    in_title = Q(name__icontains=word) | Q(namespace__icontains=word) | _of_kind(word)
    return in_title | Q(Exists(pods))


def _of_workload(written: str) -> Q:
    """As `--workload` takes it: KIND/NAMESPACE/NAME, less any part before the name."""
    match written.strip().replace(" ", "/", 1).split("/"):
        case [name]:
            return Q(name=name)
        case [either, name]:
            return Q(name=name) & (Q(namespace=either) | _of_kind(either))
        case [kind, namespace, name]:
            return Q(name=name, namespace=namespace) & _of_kind(kind)
    return Q(pk=None)


def _of_kind(written: str) -> Q:
    return Q(workload_kind__iexact=SHORT_NAMES.get(written.lower(), written))
