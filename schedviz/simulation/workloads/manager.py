"""Starts a workload's controller when it is first needed, and runs those that have news."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from schedviz.kube.decoding import did_you_mean
from schedviz.kube.errors import FieldError, InputError, quoted
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.workload_checks import check_workload
from schedviz.kube.workloads import ReplicaSet, Workload
from schedviz.scheduler.changes import Move
from schedviz.simulation.editor import Editor
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.start import Start
from schedviz.simulation.workloads.controller import MAX_REPLICAS, Controller
from schedviz.simulation.workloads.daemon_set import DaemonSetController
from schedviz.simulation.workloads.deployment import DeploymentController
from schedviz.simulation.workloads.job import JobController
from schedviz.simulation.workloads.replica_set import ReplicaSetController
from schedviz.simulation.workloads.stateful_set import StatefulSetController

# The default preemption cannot loop, as victims rank below the pod that evicts them. A plugin can.
MAX_PREEMPTIONS_A_POD = 20

_CONTROLLERS: dict[str, type[Controller[Any]]] = {
    "Deployment": DeploymentController,
    "ReplicaSet": ReplicaSetController,
    "ReplicationController": ReplicaSetController,
    "StatefulSet": StatefulSetController,
    "DaemonSet": DaemonSetController,
    "Job": JobController,
    "CronJob": JobController,
}


class Workloads:
    def __init__(self, start: Start, editor: Editor) -> None:
        self._start, self._editor, self._snapshot = start, editor, editor.snapshot
        self._controllers: dict[WorkloadId, Controller[Any]] = {}
        self._deleted: set[WorkloadId] = set()
        self._due: dict[WorkloadId, None] = {}
        self._log_seen = self._events_seen = 0
        self._preemptions: Counter[WorkloadId] = Counter()
        self._unreplaced: dict[str, None] = {}
        self.touched: list[Controller[Any]] = []  # Those applied during the present step.

    @property
    def applied(self) -> list[Controller[Any]]:
        return [each for each in self._controllers.values() if each.is_applied]

    @property
    def reported(self) -> list[Controller[Any]]:
        """Those that were applied, and any other that has something to say."""
        return [
            c
            for c in self._controllers.values()
            if c.is_applied or c.refusal or c.is_halted or c.remark
        ]

    def daemon_sets(self) -> list[DaemonSetController]:
        all_of_them = [self._controller(id) for id in self._ids() if id.kind == "DaemonSet"]
        return [each for each in all_of_them if isinstance(each, DaemonSetController)]

    def owner_of(self, pod: Pod) -> WorkloadId | None:
        owner = self._start.ownership.owner_of(pod)
        if owner and owner.kind == "Job" and owner.name.endswith("-1"):
            cron_job = WorkloadId("CronJob", owner.namespace, owner.name[:-2])
            return cron_job if cron_job in self._controllers else owner
        return owner

    def has_observed_pods(self, pod: Pod) -> bool:
        """Then its controller knows what webhooks add to them."""
        owner = self.owner_of(pod)
        controller = self._controllers.get(owner) if owner else None
        return bool(controller and controller.model and controller.model.observed)

    def failures(self) -> list[str]:
        """Of Jobs, during the present step."""
        jobs = (each for each in self._controllers.values() if isinstance(each, JobController))
        return [each.remark for each in jobs if each.has_just_failed]

    def gone(self) -> list[str]:
        """The pods that went, and have no controller that we know."""
        return [key for key in self._unreplaced if not self._editor.has_pod(key)]

    def ready_count(self, id: WorkloadId) -> int:
        controller = self._controllers.get(id)
        pods = controller.pods() if controller else self._start.ownership.members.get(id, [])
        return sum(self._editor.is_ready(pod.key) for pod in pods)

    def size_of(self, id: WorkloadId) -> int:
        if id in self._controllers:
            return self._controllers[id].wanted
        return 0 if id in self._deleted else self.first_size_of(id)

    def first_size_of(self, id: WorkloadId) -> int:
        known = self._start.observed_workloads.get(id)
        if known and known.replicas is not None:
            return known.replicas
        return sum(not pod.terminating for pod in self._start.ownership.members.get(id, ()))

    def find(self, id: WorkloadId) -> Controller[Any]:
        """Raises FieldError."""
        if id in (ids := self._ids()):
            return self._controller(id)
        stored = self._snapshot.catalog.get(ReplicaSet, id.name, id.namespace)
        if id.kind == "ReplicaSet" and stored and (owner := stored.metadata.controller):
            raise FieldError(
                "name", f"{id} belongs to {owner.kind} {owner.name}; name that instead"
            )
        hint = did_you_mean(id.key, [each.key for each in ids if each.kind == id.kind])
        if other := next((each for each in ids if each.key == id.key), None):
            hint = f"; did you mean {other}?"
        raise FieldError("name", f"no {id.kind} is named {quoted(id.key)}{hint}")

    def could_make(self, key: str) -> bool:
        """Whether a controller might come to make a pod of this name."""
        stem, _, number = key.rpartition("-")
        for id in self._ids() if number.isdecimal() else ():
            is_numbered = len(number) >= 5 and (stem + "-").startswith(id.key + "-")
            if id.kind != "StatefulSet" and is_numbered:
                return True
            if id.kind == "StatefulSet" and stem == id.key and len(number) < 10:
                spec = self._controller(id).workload.spec
                return int(number) - spec.ordinals.start in range(spec.replicas)
        return False

    def apply_manifests(self) -> None:
        start = self._start
        for id, workload in start.authored_workloads:
            pods = start.ownership.members.get(id, ())
            over_observed = id in start.observed_workloads or any(pod.observed for pod in pods)
            (controller := self._controller(id)).apply(workload, over_observed)
            controller.is_stated = True
            self._due[id] = None

    def apply(self, workload: Workload, is_whole: bool = True) -> None:
        """`is_whole` is False for a change made to what is known of it. Raises FieldError."""
        check_workload(workload)
        controller = self._controller(id := WorkloadId.of(workload))
        controller.apply(workload)
        controller.is_stated |= is_whole
        if controller.is_rolling and not controller.is_stated:
            self._editor.board.assume(
                "the input lacks the object, so the default strategy is taken", id
            )
        self._editor.put([controller.workload])
        self._due[id] = None
        self._deleted.discard(id)
        self.touched += [] if controller in self.touched else [controller]

    def check_size(self) -> None:
        if (total := sum(each.wanted for each in self.applied)) > MAX_REPLICAS:
            largest = max(self.applied, key=lambda each: each.wanted)
            raise InputError(
                f"the workloads ask for {total:,} pods, past the limit of {MAX_REPLICAS:,}; "
                f"{largest.id} asks for {largest.wanted:,}"
            )

    def delete(self, controller: Controller[Any]) -> list[Pod]:
        """Returns the pods that went with it."""
        del self._controllers[id := controller.id]
        self._deleted.add(id)
        self.touched = [each for each in self.touched if each is not controller]
        stored = self._snapshot.catalog.of_kind(id.kind).get(id.key)
        self._snapshot.edit(removed=filter(None, [stored]))
        return self._editor.delete_pods(controller.pods())

    def begin_step(self) -> None:
        """A step may have removed what admission objected to."""
        self._preemptions.clear()
        self.touched = []
        self._resume_stateful_sets()
        for id, controller in self._controllers.items():
            if isinstance(controller, JobController):
                controller.has_just_failed = False
            if controller.refusal or controller.is_halted:
                controller.is_halted, self._due[id] = False, None

    def sync(self) -> None:
        """Until the controllers have nothing left to do but wait for the scheduler."""
        while self._hear_news():
            due, self._due = self._due, {}
            for controller in filter(None, map(self._controllers.get, due)):
                made = self._editor.pods_made
                controller.sync()
                if (
                    self._editor.pods_made > made
                ):  # The log does not show those of another scheduler.
                    self._due[controller.id] = None

    def _resume_stateful_sets(self) -> None:
        """One whose last pod is pending has more to make, if a step lets that pod run."""
        for pod in self._snapshot.pending():
            id = self.owner_of(pod.object) if pod.object.observed else None
            if id in self._start.observed_workloads and id and id not in self._deleted:
                controller = self._controller(id) if id.kind == "StatefulSet" else None
                if isinstance(controller, StatefulSetController):
                    controller.go_on_after(pod.object)

    def _ids(self) -> dict[WorkloadId, None]:
        start = self._start
        ids = (*start.observed_workloads, *start.ownership.members, *self._controllers)
        return {id: None for id in ids if id.is_known and id not in self._deleted}

    def _controller(self, id: WorkloadId) -> Controller[Any]:
        if id not in self._controllers:
            is_new = id in self._deleted
            known = None if is_new else self._start.observed_workloads.get(id)
            pods = [] if is_new else self._start.ownership.members.get(id, [])
            self._controllers[id] = _CONTROLLERS[id.kind](id, known, pods, self._editor)
        return self._controllers[id]

    def _hear_news(self) -> bool:
        snapshot, editor = self._snapshot, self._editor
        for pod in self._lost_pods():
            self._lose(pod)
        self._log_seen, editor.unseen_deletions = len(snapshot.log), []
        events, self._events_seen = snapshot.events[self._events_seen :], len(snapshot.events)
        if any(_matters_to_daemons(event.old, event.new) for event in events):
            self._due |= {each.id: None for each in self.daemon_sets()}
        return bool(self._due)

    def _lost_pods(self) -> Iterator[Pod]:
        """Also notes the workloads whose pods were made, changed or placed."""
        by_key = self._snapshot.pods.by_key
        yield from self._editor.unseen_deletions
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
        for pod in pods if self._controllers else ():
            if (id := self.owner_of(pod)) and id in self._controllers:
                self._due[id] = None

    def _lose(self, pod: Pod) -> None:
        id = self.owner_of(pod)
        if id and id.is_known:
            if id not in self._deleted:
                self._controller(id).lose(pod)
                self._due[id] = None
        elif not pod.is_mirror and not pod.terminating and not self._editor.has_pod(pod.key):
            self._unreplaced[pod.key] = None
            if id:
                before = f"schedviz does not know the {id.kind} controller, so it does not replace "
                self._editor.board.post_about("PodsNotReplaced", before, pod.key, ".")

    def _count_preemption(self, pod: Pod) -> None:
        if (id := self.owner_of(pod)) and (controller := self._controllers.get(id)):
            self._preemptions[id] += 1
            if self._preemptions[id] > MAX_PREEMPTIONS_A_POD * max(1, controller.wanted):
                controller.is_halted = True


def _matters_to_daemons(old: object, new: object) -> bool:
    if isinstance(old, Node) and isinstance(new, Node):
        return (old.metadata.labels, old.spec.taints) != (new.metadata.labels, new.spec.taints)
    return isinstance(old or new, Node)
