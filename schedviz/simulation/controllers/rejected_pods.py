"""Lets the workloads whose pods a kubelet rejected try again, once something may have made room."""

from schedviz.kube.errors import KubeletRejection
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.store.feed import EventType, WatchEvent
from schedviz.simulation.store.object_store import ObjectStore

_MAY_MAKE_ROOM = (EventType.DELETED, EventType.PREEMPTED, EventType.MODIFIED)


class KubeletRetries(Controller):
    """Stands for a real controller's endless making of pods that fail.

    Of those pods, the store keeps only the latest of each workload that is still rejected.
    """

    phase = Phase.WORKLOADS
    watches = (Pod, Node)

    def __init__(self, store: ObjectStore, workloads: Workloads) -> None:
        self._store = store
        self._workloads = workloads

    def reconcile(self, events: list[WatchEvent]) -> bool:
        rejected = self._store.kubelets.rejected
        if not rejected:
            return False
        waiting = {
            each.refusal.pod: id
            for id, each in self._workloads.reconcilers.items()
            if isinstance(each.refusal, KubeletRejection)
        }
        for key in [key for key in rejected if key not in waiting]:
            if self._store.was_made_by_a_controller(key):
                del rejected[key]
        if not any(each.type in _MAY_MAKE_ROOM or isinstance(each.object, Node) for each in events):
            return False
        for id in waiting.values():
            self._workloads.enqueue(id)
        return bool(waiting)
