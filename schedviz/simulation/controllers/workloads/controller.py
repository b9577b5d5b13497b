"""Follows what happens to pods and nodes, and runs the reconcilers of the workloads that it concerns."""

from collections import Counter

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.controllers.workloads.copies import CopyReconciler, is_copied
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.controllers.workloads.rollout import RolloutReconciler
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.feed import EventType, WatchEvent
from schedviz.simulation.store.object_store import ObjectStore

# The default preemption cannot loop, as victims rank below the pod that evicts them. A plugin can.
MAX_PREEMPTIONS_A_POD = 20

_RESUMED = ("Deployment", "StatefulSet")


class WorkloadController(Controller):
    """The controller of Deployments, StatefulSets and every other kind that makes pods."""

    phase = Phase.WORKLOADS
    watches = (Pod, Node)

    def __init__(self, store: ObjectStore, workloads: Workloads) -> None:
        self._store = store
        self._workloads = workloads
        self._preemptions: Counter[WorkloadId] = Counter()
        self._unreplaced: dict[str, None] = {}

    def unreplaced(self) -> list[str]:
        """The pods that went, and that nothing replaces."""
        return [key for key in self._unreplaced if not self._store.has_active_pod(key)]

    def begin_step(self) -> None:
        """A step may remove what admission objected to, or what a dumped workload was waiting for."""
        workloads = self._workloads
        self._preemptions.clear()
        waiting = (pod.object for pod in self._store.snapshot.pending() if pod.object.observed)
        for id in dict.fromkeys(filter(None, map(workloads.owner_of, waiting))):
            if id.is_known and id.kind in _RESUMED and id not in workloads.deleted:
                workloads.reconciler(id).resume()
        for id, reconciler in workloads.reconcilers.items():
            if reconciler.refusal or reconciler.is_halted:
                reconciler.is_halted = False
                workloads.enqueue(id)

    def reconcile(self, events: list[WatchEvent]) -> bool:
        workloads = self._workloads
        for event in events:
            if isinstance(event.object, Pod):
                self._on_pod(event.type, event.object)
                if isinstance(event.old, Pod) and event.object.terminating > event.old.terminating:
                    self._lose(event.old)
        if any(map(_matters_to_daemons, events)):
            for each in workloads.daemon_sets():
                workloads.enqueue(each.id)
        due = workloads.take_queued()
        for reconciler in due:
            reconciler.sync()
            if isinstance(reconciler, CopyReconciler) and reconciler.copied:
                self._note_copies_of(reconciler.id)
            elif isinstance(reconciler, RolloutReconciler):
                workloads.scale_down_source_of(reconciler)
        return bool(due)

    def _on_pod(self, type: EventType, pod: Pod) -> None:
        workloads = self._workloads
        if type in (EventType.DELETED, EventType.PREEMPTED):
            latest = self._store.snapshot.pods.get(pod.key)  # It may have been made anew since.
            self._lose(latest.object if latest else pod)
            if type is EventType.PREEMPTED:
                self._count_preemption(pod)
        elif type is not EventType.STATUS_CHANGED and workloads.reconcilers:
            id = workloads.owner_of(pod)
            if id and id in workloads.reconcilers:
                workloads.enqueue(id)

    def _lose(self, pod: Pod) -> None:
        workloads = self._workloads
        id = None if pod.key in workloads.unmanaged else workloads.owner_of(pod)
        if id in workloads.deleted or (not id and pod.key in self._store.kubelets.rejected):
            return
        if id and (id.is_known or is_copied(id)):
            workloads.reconciler(id).lose(pod)
            workloads.enqueue(id)
        elif not pod.is_mirror and not pod.terminating and not self._store.has_active_pod(pod.key):
            self._unreplaced[pod.key] = None
            if id:
                before = f"A {id.kind} runs each pod once, so schedviz does not replace "
                after = ". Its controller may try again."
                self._store.notices.post_about("PodsNotReplaced", before, pod.key, after)

    def _note_copies_of(self, id: WorkloadId) -> None:
        self._store.notices.post_about(
            "PodsCopied",
            "schedviz does not play the controller of ",
            id,
            ", and assumes that it replaces each lost pod with a copy.",
            self._workloads.is_copy,
        )

    def _count_preemption(self, pod: Pod) -> None:
        id = self._workloads.owner_of(pod)
        if id and (reconciler := self._workloads.reconcilers.get(id)):
            self._preemptions[id] += 1
            if self._preemptions[id] > MAX_PREEMPTIONS_A_POD * max(1, reconciler.wanted):
                reconciler.is_halted = True


def _matters_to_daemons(event: WatchEvent) -> bool:
    node = event.object
    old = event.old
    if not isinstance(node, Node):
        return False
    if not isinstance(old, Node):
        return True
    return old.metadata.labels != node.metadata.labels or old.spec.taints != node.spec.taints
