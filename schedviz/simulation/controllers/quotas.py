"""Lets the workloads that a quota refused try again, once something may have made room."""

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.meta import Object
from schedviz.kube.objects import LimitRange, ResourceQuota
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.store.feed import EventType, WatchEvent
from schedviz.simulation.store.object_store import ObjectStore


class QuotaRetries(Controller):
    """Stands for the backoff with which a controller tries again.

    It comes after the workloads' own turn, so one that loses a pod has first call on its quota.
    """

    phase = Phase.WORKLOADS
    watches = (Object,)

    def __init__(self, store: ObjectStore, workloads: Workloads) -> None:
        self._store = store
        self._workloads = workloads

    def reconcile(self, events: list[WatchEvent]) -> bool:
        eased = {event.object.namespace for event in events if _may_make_room(event)}
        if not eased:
            return False
        version = len(self._store.feed)
        if any(each.object.metadata.controller for each in self._store.quotas.refused):
            self._store.supply_waiting_pods()  # Some claims that were made for pods were refused.
        refused = [
            id
            for id, reconciler in self._workloads.reconcilers.items()
            if isinstance(reconciler.refusal, QuotaExceeded) and id.namespace in eased
        ]
        for id in refused:
            self._workloads.enqueue(id)
        return bool(refused) or len(self._store.feed) > version


def _may_make_room(event: WatchEvent) -> bool:
    is_freed = event.type in (EventType.DELETED, EventType.PREEMPTED, EventType.MODIFIED)
    return is_freed or isinstance(event.object, ResourceQuota | LimitRange)
