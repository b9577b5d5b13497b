"""The quotas of a run: a ledger that follows the feed, and judges what is to be stored."""

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.meta import Object
from schedviz.kube.objects import ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.kube.quotas.verdicts import QuotaRow
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.quotas.existing import identity_of
from schedviz.simulation.quotas.ledger import Ledger, Refusal
from schedviz.simulation.store.feed import EventType, Feed


class Quotas(Forkable):
    """Does what the ResourceQuota admission plugin and controller do, with no delay between them."""

    def __init__(self, ledger: Ledger, snapshot: Snapshot, feed: Feed) -> None:
        self.are_enforced = True
        self._ledger = ledger
        self._snapshot = snapshot
        self._feed = feed
        self._version = 0

    @property
    def refused(self) -> list[Refusal]:
        """The objects that were not created or changed. A controller's pods are not among them."""
        return list(self._current().refused.values()) if self._ledger.refused else []

    def why_refused(self, found: Object) -> QuotaExceeded | None:
        """If it is among those."""
        if not self._ledger.refused:
            return None
        refusal = self._current().refused.get(identity_of(found))
        return refusal.error if refusal else None

    def ledger_for(self, namespace: str) -> Ledger | None:
        """None if there is nothing to judge there."""
        if not self.are_enforced:
            return None
        has_quotas = self._snapshot.catalog.within(ResourceQuota, namespace)
        return self._current() if has_quotas or self._ledger.refused else None

    def admit(self, found: Object) -> None:
        """Charge an object that a controller is about to store. Raises QuotaExceeded."""
        if ledger := self.ledger_for(found.namespace):
            ledger.admit(found, self._snapshot.catalog)

    def admits(self, found: Object) -> bool:
        """As `admit`, but a refusal is kept in `refused`."""
        ledger = self.ledger_for(found.namespace)
        return ledger is None or ledger.admits(found, self._snapshot.catalog)

    def charge(self, found: Object) -> None:
        """For an object that the feed does not show."""
        self._current().charge(found)

    def forget_refusal(self, found: Object) -> None:
        self._ledger.refused.pop(identity_of(found), None)

    def refusal_of(self, found: Object) -> QuotaExceeded | None:
        """For one more such object, whatever its name. Nothing is charged."""
        ledger = self.ledger_for(found.namespace)
        if ledger is None:
            return None
        return next(ledger.refusals_of(found, self._snapshot.catalog, as_new=True), None)

    def rows(self, namespace: str, pod: Pod | None = None) -> list[QuotaRow]:
        """Every limit in a namespace or, given an admitted pod, those of the quotas that cover it."""
        return self._current().rows(namespace, self._snapshot.catalog, pod)

    def _current(self) -> Ledger:
        """The feed is read only when a quota is asked about, so a run with none pays nothing."""
        for event in self._feed.since(self._version):
            if not event.object.namespaced:
                continue
            if event.type in (EventType.DELETED, EventType.PREEMPTED):
                self._ledger.release(event.object)
            elif event.type in (EventType.ADDED, EventType.MODIFIED):
                self._ledger.charge(event.object)
        self._version = len(self._feed)
        return self._ledger
