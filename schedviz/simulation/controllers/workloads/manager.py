"""Follows what happens to pods and nodes, and runs the controllers that it concerns."""

from collections import Counter
from collections.abc import Iterable, Iterator

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.changes import Move
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.object_store import ObjectStore
from schedviz.simulation.ownership import WorkloadId

# The default preemption cannot loop, as victims rank below the pod that evicts them. A plugin can.
MAX_PREEMPTIONS_A_POD = 20

_RESUMED = ("Deployment", "StatefulSet")


class ControllerManager:
    def __init__(self, workloads: Workloads, store: ObjectStore) -> None:
        self._workloads, self._store_, self._snapshot = workloads, store, store.snapshot
        self._log_seen = self._events_seen = 0
        self._preemptions: Counter[WorkloadId] = Counter()
        self._unreplaced: dict[str, None] = {}

    def gone(self) -> list[str]:
        """The pods that went, and have no controller that we know."""
        return [key for key in self._unreplaced if not self._store_.has_pod(key)]

    def begin_step(self) -> None:
        """A step may remove what admission objected to, or what a dumped workload was waiting for."""
        workloads = self._workloads
        self._preemptions.clear()
        waiting = (
            workloads.owner_of(p.object) for p in self._snapshot.pending() if p.object.observed
        )
        for id in dict.fromkeys(filter(None, waiting)):
            if id.is_known and id.kind in _RESUMED and id not in workloads.deleted:
                workloads.controller(id).resume()
        for id, controller in workloads.controllers.items():
            if controller.refusal or controller.is_halted:
                controller.is_halted, workloads.due[id] = False, None

    def sync(self) -> None:
        """Until the controllers have nothing left to do but wait for the scheduler."""
        workloads = self._workloads
        while self._hear_news():
            due, workloads.due = workloads.due, {}
            for controller in filter(None, map(workloads.controllers.get, due)):
                controller.sync()

    def _hear_news(self) -> bool:
        snapshot, workloads = self._snapshot, self._workloads
        for pod in self._lost_pods():
            self._lose(pod)
        self._log_seen, self._store_.unseen_deletions = len(snapshot.log), []
        events, self._events_seen = snapshot.events[self._events_seen :], len(snapshot.events)
        if any(_matters_to_daemons(event.old, event.new) for event in events):
            workloads.due |= {each.id: None for each in workloads.daemon_sets()}
        return bool(workloads.due)

    def _lost_pods(self) -> Iterator[Pod]:
        """Also notes the workloads whose pods were made, changed or placed."""
        by_key = self._snapshot.pods.by_key
        yield from self._store_.unseen_deletions
        for change in self._snapshot.log[self._log_seen :]:
            if not isinstance(change, Move):
                yield from (by_key[key].object for kind, key in change.removed if kind == "Pod")
                self._wake(each for each in change.put if isinstance(each, Pod))
            elif change.action == "evict":
                yield by_key[change.pod].object
                self._count_preemption(by_key[change.pod].object)
            elif change.action == "place":
                self._wake([by_key[change.pod].object])

    def _wake(self, pods: Iterable[Pod]) -> None:
        workloads = self._workloads
        for pod in pods if workloads.controllers else ():
            if (id := workloads.owner_of(pod)) and id in workloads.controllers:
                workloads.due[id] = None

    def _lose(self, pod: Pod) -> None:
        workloads = self._workloads
        id = None if pod.key in workloads.strays else workloads.owner_of(pod)
        if id and id.is_known:
            if id not in workloads.deleted:
                workloads.controller(id).lose(pod)
                workloads.due[id] = None
        elif not pod.is_mirror and not pod.terminating and not self._store_.has_pod(pod.key):
            self._unreplaced[pod.key] = None
            if id:
                before = f"schedviz does not know the {id.kind} controller, so it does not replace "
                self._store_.board.post_about("PodsNotReplaced", before, pod.key, ".")

    def _count_preemption(self, pod: Pod) -> None:
        id = self._workloads.owner_of(pod)
        if id and (controller := self._workloads.controllers.get(id)):
            self._preemptions[id] += 1
            if self._preemptions[id] > MAX_PREEMPTIONS_A_POD * max(1, controller.wanted):
                controller.is_halted = True


def _matters_to_daemons(old: object, new: object) -> bool:
    if isinstance(old, Node) and isinstance(new, Node):
        return (old.metadata.labels, old.spec.taints) != (new.metadata.labels, new.spec.taints)
    return isinstance(old or new, Node)
