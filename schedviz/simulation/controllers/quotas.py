"""Lets the workloads that a quota refused try again, once something may have made room."""

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.meta import Object
from schedviz.kube.objects import LimitRange, ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.simulation.controllers.caught_short import Caught, caught_short
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.feed import EventType, WatchEvent
from schedviz.simulation.store.object_store import ObjectStore


class QuotaRetries(Controller):
    """Stands for the backoff with which a refused controller tries again.

    A workload that the dump caught short of pods goes on trying if a quota refuses it here too.
    If none does, its pods may be larger than the dump shows, so it waits for a quota to change.
    """

    phase = Phase.WORKLOADS
    watches = (Object,)

    def __init__(self, store: ObjectStore, workloads: Workloads) -> None:
        self._store = store
        self._workloads = workloads
        self._waiting: list[WorkloadId] = []
        for caught in store.initial.derive(caught_short) if store.quotas.are_enforced else ():
            if self._has_new_rules(caught) or self._is_refused(caught.id):
                self._resume(caught.id)
            elif caught.is_recorded:
                self._waiting.append(caught.id)

    def reconcile(self, events: list[WatchEvent]) -> bool:
        ruled = {event.object.namespace for event in events if _changes_the_rules(event)}
        eased = ruled | {event.object.namespace for event in events if _may_free_quota(event)}
        if not eased:
            return False
        version = len(self._store.feed)
        if any(each.object.metadata.controller for each in self._store.quotas.refused):
            self._store.supply_waiting_pods()  # Some claims that were made for pods were refused.
        resumed = [id for id in self._waiting if id.namespace in ruled]
        for id in resumed:
            self._waiting.remove(id)
            self._resume(id)
        refused = [
            id
            for id, reconciler in self._workloads.reconcilers.items()
            if isinstance(reconciler.refusal, QuotaExceeded) and id.namespace in eased
        ]
        for id in refused:
            self._workloads.enqueue(id)
        return bool(resumed or refused) or len(self._store.feed) > version

    def _resume(self, id: WorkloadId) -> None:
        if id not in self._workloads.deleted:
            reconciler = self._workloads.reconciler(id)
            if not reconciler.changes:
                reconciler.catch_up()
            self._workloads.enqueue(id)

    def _is_refused(self, id: WorkloadId) -> bool:
        """Whether its very next pod is, as a fork shows."""
        trial = self._workloads.fork().reconciler(id)
        trial.catch_up()
        trial.sync()
        return isinstance(trial.refusal, QuotaExceeded) and not trial.store.pods_made

    def _has_new_rules(self, caught: Caught) -> bool:
        """Whether manifests have changed what its namespace allows, since the dump."""
        catalog = self._store.snapshot.catalog
        quotas = catalog.within(ResourceQuota, caught.id.namespace)
        if any(each.status.hard and each.status.hard != each.hard for each in quotas):
            return True
        rules = (*quotas, *catalog.within(LimitRange, caught.id.namespace))
        return caught.is_recorded and not all(each.observed for each in rules)


def _changes_the_rules(event: WatchEvent) -> bool:
    found = event.object
    if not isinstance(found, ResourceQuota | LimitRange):
        return False
    return not isinstance(event.old, ResourceQuota | LimitRange) or event.old.spec != found.spec


def _may_free_quota(event: WatchEvent) -> bool:
    is_leaving = isinstance(event.object, Pod) and event.object.terminating
    return is_leaving or event.type in (EventType.DELETED, EventType.PREEMPTED)
