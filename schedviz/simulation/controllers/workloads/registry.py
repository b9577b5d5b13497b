"""The workloads of a run."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from schedviz import allowance
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.apiserver.workload_validation import accepted_workload
from schedviz.kube.argo import Rollout
from schedviz.kube.errors import FieldError, InputError, quoted
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.templates import RESTARTED, marked, with_template
from schedviz.kube.workloads import PodTemplate, Workload
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.simulation.controllers.workloads.copies import CopyReconciler, could_copy, is_copied
from schedviz.simulation.controllers.workloads.daemon_set import DaemonSetReconciler
from schedviz.simulation.controllers.workloads.deployment import DeploymentReconciler
from schedviz.simulation.controllers.workloads.job import JobReconciler
from schedviz.simulation.controllers.workloads.pod_admission import (
    PodAdmission,
    with_plugins_tolerations,
)
from schedviz.simulation.controllers.workloads.reconciler import (
    MAX_REPLICAS,
    Reconciler,
    with_replicas,
)
from schedviz.simulation.controllers.workloads.replica_set import ReplicaSetReconciler
from schedviz.simulation.controllers.workloads.rollout import RolloutReconciler, source_of
from schedviz.simulation.controllers.workloads.scalers import Scaler, all_scalers, scaler_of
from schedviz.simulation.controllers.workloads.stateful_set import StatefulSetReconciler
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.object_store import ObjectStore

SCALABLE = ("Deployment", "ReplicaSet", "ReplicationController", "Rollout", "StatefulSet")

_RECONCILERS: dict[str, type[Reconciler[Any]]] = {
    "Deployment": DeploymentReconciler,
    "Rollout": RolloutReconciler,
    "ReplicaSet": ReplicaSetReconciler,
    "ReplicationController": ReplicaSetReconciler,
    "StatefulSet": StatefulSetReconciler,
    "DaemonSet": DaemonSetReconciler,
    "Job": JobReconciler,
    "CronJob": JobReconciler,
}

_LARGE = 500  # Replicas.


class Workloads(Forkable):
    """A run's workloads, each with the reconciler that it gets when one is first needed."""

    def __init__(self, store: ObjectStore) -> None:
        self._store = store
        self.reconcilers: dict[WorkloadId, Reconciler[Any]] = {}
        self.deleted: set[WorkloadId] = set()
        self.unmanaged: set[str] = set()  # Pods that a step gave to a workload already at work.
        self._adopted: dict[WorkloadId, list[Pod]] = defaultdict(list)
        self._work_queue: dict[WorkloadId, None] = {}

    def enqueue(self, id: WorkloadId) -> None:
        self._work_queue[id] = None

    def take_queued(self) -> list[Reconciler[Any]]:
        queued = [self.reconcilers[id] for id in self._work_queue if id in self.reconcilers]
        self._work_queue.clear()
        # One that was refused is backing off, so one that just lost a pod gets the freed quota first.
        return sorted(queued, key=lambda each: each.refusal is not None)

    @property
    def applied(self) -> list[Reconciler[Any]]:
        return [each for each in self.reconcilers.values() if each.applications]

    @property
    def copies(self) -> dict[str, str]:
        """The pods that stand in for an operator's, each with the one that it replaces."""
        operators = (each for each in self.reconcilers.values() if isinstance(each, CopyReconciler))
        return {copy: lost for each in operators for copy, lost in each.copied.items()}

    def is_copy(self, pod: Pod) -> bool:
        owner = None if pod.observed else self.owner_of(pod)
        reconciler = self.reconcilers.get(owner) if owner else None
        return isinstance(reconciler, CopyReconciler) and pod.key in reconciler.copied

    def ids(self) -> dict[WorkloadId, None]:
        """Those that a step can name."""
        return {id: None for id in self._all_ids() if id.is_known}

    def _all_ids(self) -> list[WorkloadId]:
        return [id for ids in self._known_ids() for id in ids if id not in self.deleted]

    def _known_ids(self) -> tuple[Collection[WorkloadId], ...]:
        """Deleted ones too. An id may be in several."""
        initial = self._store.initial
        first = initial.observed_workloads, initial.ownership.members
        return *first, self._adopted, self.reconcilers

    def reconciler(self, id: WorkloadId) -> Reconciler[Any]:
        if id not in self.reconcilers:
            known = None if id in self.deleted else self._observed(id)
            kind: Any = _RECONCILERS[id.kind] if id.is_known else CopyReconciler
            self.reconcilers[id] = kind(id, known, self._first_pods(id), self._store)
        return self.reconcilers[id]

    def forget_if_idle(self, id: WorkloadId) -> None:
        """Drop a reconciler that has just been made, unless making it later could change something."""
        reconciler = self.reconcilers[id]
        is_as_it_was = not reconciler.is_rolling and reconciler.wanted == self.first_size_of(id)
        if id.kind == "Deployment" and is_as_it_was:  # A StatefulSet may be waiting for a pod.
            del self.reconcilers[id]

    def find(self, id: WorkloadId) -> Reconciler[Any]:
        """Raises FieldError."""
        if id.is_known and id not in self.deleted and any(id in each for each in self._known_ids()):
            return self.reconciler(id)
        ids = self.ids()
        hint = did_you_mean(id.key, [each.key for each in ids if each.kind == id.kind])
        for kind in ("Deployment", "Rollout") if id.kind == "ReplicaSet" else ():
            owner = WorkloadId(kind, id.namespace, id.name.rpartition("-")[0])
            if owner in ids:
                raise FieldError("name", f"{id} belongs to {owner}; name that instead")
        if other := next((each for each in ids if each.key == id.key), None):
            hint = f"; did you mean {other}?"
        raise FieldError("name", f"no {id.kind} is named {quoted(id.key)}{hint}")

    def daemon_sets(self) -> list[DaemonSetReconciler]:
        ids = (*self._store.initial.derive(_first_daemon_sets), *self._adopted, *self.reconcilers)
        own = dict.fromkeys(id for id in ids if id.kind == "DaemonSet" and id not in self.deleted)
        all_of_them = [self.reconciler(id) for id in own if id.is_known]
        return [each for each in all_of_them if isinstance(each, DaemonSetReconciler)]

    def daemon_pods_for(self, node: Node, like: str) -> list[Pod]:
        """The pods that a new node would come to have, already on it."""
        alone = NodeTable([node])
        return list(filter(None, (each.pod_for(alone, like) for each in self.daemon_sets())))

    def owner_of(self, pod: Pod) -> WorkloadId | None:
        owner = self._store.initial.ownership.owner_of(pod)
        if owner and owner.kind == "Job" and owner.name.endswith("-1"):
            cron_job = WorkloadId("CronJob", owner.namespace, owner.name[:-2])
            return cron_job if cron_job in self.reconcilers else owner
        return owner

    def knows_sidecars_of(self, pod: Pod) -> bool:
        """Whether the dump shows what the injectors that it asks for add to it."""
        admission = self._admission_of(pod)
        return admission is not None and admission.knows_sidecars

    def is_size_unknown(self, pod: Pod) -> bool:
        admission = self._admission_of(pod)
        return admission is not None and admission.is_size_unknown()

    def ready_count(self, id: WorkloadId) -> int:
        if id in self.reconcilers:
            return sum([each.is_ready for each in self.reconcilers[id].active()])
        return sum(self._store.is_ready(pod.key) for pod in self._first_pods(id))

    def size_of(self, id: WorkloadId) -> int:
        if id in self.reconcilers:
            return self.reconcilers[id].wanted
        return 0 if id in self.deleted else self.first_size_of(id)

    def first_size_of(self, id: WorkloadId) -> int:
        known = self._store.initial.observed_workloads.get(id)
        if known and known.replicas is not None:
            return known.replicas
        pods = self._store.initial.ownership.members.get(id, ())
        # A StatefulSet has made no replacement for a pod that is still Terminating.
        return sum(id.kind == "StatefulSet" or not pod.terminating for pod in pods)

    def could_make(self, key: str) -> bool:
        """Whether a controller might come to make a pod of this name."""
        stem, _, number = key.rpartition("-")
        for id in self.ids() if number.isdecimal() and len(number) < 10 else ():
            if id.kind == "StatefulSet" and stem == id.key:
                spec = self.reconciler(id).workload.spec
                return int(number) - spec.ordinals.start in range(spec.replicas)
            if id.kind != "StatefulSet" and len(number) >= 5 and key.startswith(f"{id.key}-"):
                return True
        members = self._store.initial.ownership.members
        return any(is_copied(id) and could_copy(pods, key) for id, pods in members.items())

    def apply_manifests(self) -> None:
        initial = self._store.initial
        self._add_tolerations(each.object for each in self._store.snapshot.pending())
        for id, workload in initial.authored_workloads:
            pods = initial.ownership.members.get(id, ())
            over_observed = id in initial.observed_workloads or any(pod.observed for pod in pods)
            reconciler = self.reconciler(id)
            if reconciler.apply(workload, over_observed, replaces=id in initial.derive(_replacing)):
                self.enqueue(id)
            reconciler.is_stated = True
            self._check_size_after(reconciler)
        for id, _ in initial.authored_workloads:
            self._share_template(id)
        # The dump already shows what an observed one has done.
        scalers = all_scalers(self._store.snapshot.catalog)
        self.follow(each for each in scalers if not each.observed)

    def can_scale(self, id: WorkloadId) -> bool:
        return id.kind in SCALABLE and self.reconciler(id).workload.template is not None

    def scale(self, id: WorkloadId, replicas: int) -> None:
        """Its autoscaler, if it has one, has the last word."""
        reconciler = self.reconciler(id)
        self.apply(with_replicas(reconciler.workload, replicas), is_whole=False)

    def follow(self, scalers: Iterable[Scaler]) -> None:
        """Scale the targets of these autoscalers, if they have more or fewer replicas than allowed."""
        catalog = self._store.snapshot.catalog
        for id in (each.target for each in scalers):
            scaler = scaler_of(id, catalog)
            size = self.size_of(id)
            if scaler and scaler.bounded(size) != size and self.can_scale(id):
                self.scale(id, scaler.bounded(size))
                self.reconciler(id).autoscaling = scaler.why_not(size)

    def apply(self, workload: Workload, is_whole: bool = True) -> None:
        """`is_whole` is False for a change made to what is known of it. Raises FieldError."""
        self._store.gated_fields.post_about(workload)
        workload = accepted_workload(workload, self._store.snapshot.release)
        id = WorkloadId.of(workload)
        reconciler = self.reconciler(id)
        if reconciler.apply(workload, is_whole=is_whole):
            self.enqueue(id)
        reconciler.is_stated |= is_whole
        self._check_size_after(reconciler)
        if reconciler.is_rolling and not reconciler.is_stated:
            self._store.notices.assume(
                "the input lacks the object, so the default strategy is taken", id
            )
        self._store.put([reconciler.workload])
        self.deleted.discard(id)
        if is_whole or not source_of(workload):
            self._share_template(id)

    def scale_down_source_of(self, rollout: RolloutReconciler) -> None:
        """A new Rollout may take over from the workload in its workloadRef."""
        left = rollout.replicas_left_to_its_source()
        for source in source_of(rollout.workload):
            if left is not None and self.size_of(source) > left and self.can_scale(source):
                self.scale(source, left)

    def adopt(self, pod: Pod) -> None:
        """A step has just created it."""
        self._add_tolerations(filter(None, [self._store.pod(pod.key)]))
        id = self.owner_of(pod)
        if id and (id in self.reconcilers or id in self.deleted):
            self.unmanaged.add(pod.key)
        elif id:
            self._adopted[id].append(self._store.pod(pod.key) or pod)

    def delete(self, reconciler: Reconciler[Any]) -> list[Pod]:
        """Returns the pods that went with it."""
        id = reconciler.id
        del self.reconcilers[id]
        pods = [*reconciler.pods(), *(pod for pod in self._first_pods(id) if pod.terminating)]
        self.deleted.add(id)
        snapshot = self._store.snapshot
        stored = snapshot.catalog.of_kind(id.kind).get(id.key) if id.is_known else None
        snapshot.edit(removed=filter(None, [stored]))
        return self._store.delete_pods(pods)

    def delete_all_in(self, namespace: str) -> list[Pod]:
        ids = dict.fromkeys(id for id in self._all_ids() if id.namespace == namespace)
        return [pod for id in ids for pod in self.delete(self.reconciler(id))]

    def check_size(self) -> None:
        total = sum(each.wanted for each in self.applied)
        if total > MAX_REPLICAS:
            largest = max(self.applied, key=lambda each: each.wanted)
            raise InputError(
                f"the workloads ask for {total:,} pods, past the limit of {MAX_REPLICAS:,}; "
                f"{largest.id} asks for {largest.wanted:,}"
            )

    def _check_size_after(self, reconciler: Reconciler[Any]) -> None:
        """A StatefulSet has named all its pods by now, so many large ones must not be let through."""
        allowance.check()
        if reconciler.wanted > _LARGE:
            self.check_size()

    def _add_tolerations(self, pods: Iterable[Pod]) -> None:
        """Give authored pods those that admission would. A pod can gain them in place."""
        store = self._store
        changed = []
        unchanged: set[Template] = set()
        for pod in pods:
            info = None if pod.observed or pod.spec.node_name else store.snapshot.pod(pod.key)
            if info is None or info.template in unchanged:
                continue
            spec = with_plugins_tolerations(pod.spec, pod.namespace, store)
            if spec == pod.spec:
                unchanged.add(info.template)
            else:
                changed.append(replace(pod, spec=spec))
        store.snapshot.edit(changed)

    def _observed(self, id: WorkloadId) -> Workload | None:
        observed = self._store.initial.observed_workloads
        known = observed.get(id)
        for source in source_of(known):
            if known and source in observed:
                known = with_template(known, observed[source].template)
        return known

    def _share_template(self, id: WorkloadId) -> None:
        """Give each Rollout that is this workload, or refers to it, the template of its workloadRef."""
        referring = self._store.snapshot.catalog.grouped(Rollout, source_of).get(id, {})
        for each in (id, *map(WorkloadId.of, referring.values())):
            rollout = self.reconciler(each).workload
            for source in source_of(rollout):
                if source.kind != "Rollout" and source in self.ids():
                    self._take_template(rollout, self.reconciler(source).workload.template)

    def _take_template(self, rollout: Workload, template: PodTemplate | None) -> None:
        old = rollout.template
        stamp = old.metadata.annotations.get(RESTARTED) if old else None
        if template and stamp and RESTARTED not in template.metadata.annotations:
            template = marked(template, RESTARTED, stamp)
        if template and template != old:
            self.apply(with_template(rollout, template), is_whole=False)

    def _admission_of(self, pod: Pod) -> PodAdmission | None:
        owner = self.owner_of(pod)
        reconciler = self.reconcilers.get(owner) if owner else None
        return reconciler.admission if reconciler else None

    def _first_pods(self, id: WorkloadId) -> list[Pod]:
        if id in self.deleted:
            return []
        return [*self._store.initial.ownership.members.get(id, ()), *self._adopted.get(id, ())]


def _first_daemon_sets(initial: InitialState) -> list[WorkloadId]:
    ids = (*initial.observed_workloads, *initial.ownership.members)
    return [id for id in ids if id.kind == "DaemonSet"]


def _replacing(initial: InitialState) -> frozenset[WorkloadId]:
    return frozenset(WorkloadId.of(each.object) for each in initial.bundle.entries if each.replaces)
