"""The workloads of a run. Each gets its controller when that is first needed."""

from collections import defaultdict
from typing import Any

from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.apiserver.workload_validation import check_workload
from schedviz.kube.errors import FieldError, InputError, quoted
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.simulation.controllers.workloads.controller import MAX_REPLICAS, Controller
from schedviz.simulation.controllers.workloads.daemon_set import DaemonSetController
from schedviz.simulation.controllers.workloads.deployment import DeploymentController
from schedviz.simulation.controllers.workloads.job import JobController
from schedviz.simulation.controllers.workloads.replica_set import ReplicaSetController
from schedviz.simulation.controllers.workloads.stateful_set import StatefulSetController
from schedviz.simulation.object_store import ObjectStore
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.start import Start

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
    def __init__(self, start: Start, store: ObjectStore) -> None:
        self._start, self._store_ = start, store
        self.controllers: dict[WorkloadId, Controller[Any]] = {}
        self.deleted: set[WorkloadId] = set()
        self.due: dict[WorkloadId, None] = {}  # Those that have news.
        self.strays: set[str] = set()  # Pods that a step gave to a controller already at work.
        self._adopted: dict[WorkloadId, list[Pod]] = defaultdict(list)

    @property
    def applied(self) -> list[Controller[Any]]:
        return [each for each in self.controllers.values() if each.applications]

    def ids(self) -> dict[WorkloadId, None]:
        start = self._start
        ids = (
            *start.observed_workloads,
            *start.ownership.members,
            *self._adopted,
            *self.controllers,
        )
        return {id: None for id in ids if id.is_known and id not in self.deleted}

    def controller(self, id: WorkloadId) -> Controller[Any]:
        if id not in self.controllers:
            known = None if id in self.deleted else self._start.observed_workloads.get(id)
            self.controllers[id] = _CONTROLLERS[id.kind](
                id, known, self._first_pods(id), self._store_
            )
        return self.controllers[id]

    def find(self, id: WorkloadId) -> Controller[Any]:
        """Raises FieldError."""
        if id in (ids := self.ids()):
            return self.controller(id)
        hint = did_you_mean(id.key, [each.key for each in ids if each.kind == id.kind])
        owner = WorkloadId("Deployment", id.namespace, id.name.rpartition("-")[0])
        if id.kind == "ReplicaSet" and owner in ids:
            raise FieldError("name", f"{id} belongs to {owner}; name that instead")
        if other := next((each for each in ids if each.key == id.key), None):
            hint = f"; did you mean {other}?"
        raise FieldError("name", f"no {id.kind} is named {quoted(id.key)}{hint}")

    def daemon_sets(self) -> list[DaemonSetController]:
        all_of_them = [self.controller(id) for id in self.ids() if id.kind == "DaemonSet"]
        return [each for each in all_of_them if isinstance(each, DaemonSetController)]

    def owner_of(self, pod: Pod) -> WorkloadId | None:
        owner = self._start.ownership.owner_of(pod)
        if owner and owner.kind == "Job" and owner.name.endswith("-1"):
            cron_job = WorkloadId("CronJob", owner.namespace, owner.name[:-2])
            return cron_job if cron_job in self.controllers else owner
        return owner

    def has_observed_pods(self, pod: Pod) -> bool:
        """Then its controller knows what webhooks add to them."""
        controller = self.controllers.get(owner) if (owner := self.owner_of(pod)) else None
        return bool(controller and controller.model and controller.model.observed)

    def ready_count(self, id: WorkloadId) -> int:
        pods = self.controllers[id].pods() if id in self.controllers else self._first_pods(id)
        return sum(self._store_.is_ready(pod.key) for pod in pods)

    def size_of(self, id: WorkloadId) -> int:
        if id in self.controllers:
            return self.controllers[id].wanted
        return 0 if id in self.deleted else self.first_size_of(id)

    def first_size_of(self, id: WorkloadId) -> int:
        known = self._start.observed_workloads.get(id)
        if known and known.replicas is not None:
            return known.replicas
        return sum(not pod.terminating for pod in self._start.ownership.members.get(id, ()))

    def could_make(self, key: str) -> bool:
        """Whether a controller might come to make a pod of this name."""
        stem, _, number = key.rpartition("-")
        for id in self.ids() if number.isdecimal() and len(number) < 10 else ():
            if id.kind == "StatefulSet" and stem == id.key:
                spec = self.controller(id).workload.spec
                return int(number) - spec.ordinals.start in range(spec.replicas)
            if id.kind != "StatefulSet" and len(number) >= 5 and key.startswith(f"{id.key}-"):
                return True
        return False

    def apply_manifests(self) -> None:
        start = self._start
        for id, workload in start.authored_workloads:
            pods = start.ownership.members.get(id, ())
            over_observed = id in start.observed_workloads or any(pod.observed for pod in pods)
            (controller := self.controller(id)).apply(workload, over_observed)
            controller.is_stated, self.due[id] = True, None

    def apply(self, workload: Workload, is_whole: bool = True) -> None:
        """`is_whole` is False for a change made to what is known of it. Raises FieldError."""
        check_workload(workload)
        controller = self.controller(id := WorkloadId.of(workload))
        controller.apply(workload)
        controller.is_stated |= is_whole
        if controller.is_rolling and not controller.is_stated:
            self._store_.board.assume(
                "the input lacks the object, so the default strategy is taken", id
            )
        self._store_.put([controller.workload])
        self.due[id] = None
        self.deleted.discard(id)

    def adopt(self, pod: Pod) -> None:
        """A step has just created it."""
        if (id := self.owner_of(pod)) and (id in self.controllers or id in self.deleted):
            self.strays.add(pod.key)
        elif id:
            self._adopted[id].append(self._store_.current(pod))

    def delete(self, controller: Controller[Any]) -> list[Pod]:
        """Returns the pods that went with it."""
        del self.controllers[id := controller.id]
        pods = [*controller.pods(), *(pod for pod in self._first_pods(id) if pod.terminating)]
        self.deleted.add(id)
        snapshot = self._store_.snapshot
        snapshot.edit(removed=filter(None, [snapshot.catalog.of_kind(id.kind).get(id.key)]))
        return self._store_.delete_pods(pods)

    def check_size(self) -> None:
        if (total := sum(each.wanted for each in self.applied)) > MAX_REPLICAS:
            largest = max(self.applied, key=lambda each: each.wanted)
            raise InputError(
                f"the workloads ask for {total:,} pods, past the limit of {MAX_REPLICAS:,}; "
                f"{largest.id} asks for {largest.wanted:,}"
            )

    def _first_pods(self, id: WorkloadId) -> list[Pod]:
        if id in self.deleted:
            return []
        return [*self._start.ownership.members.get(id, ()), *self._adopted.get(id, ())]
