"""Gathers what a state has of each workload: its objects, and its pods in every phase."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from schedviz.analysis.stuck.bound import names_of_those_down, reports_trouble
from schedviz.analysis.stuck.queued import is_waiting
from schedviz.inputs.pruning.statuses import is_rejection
from schedviz.kube import kueue
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.workloads import Job, ReplicaSet, Workload
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.owned_pods import created_at
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.failed_creates import FailedCreate, failed_creates, stated_size
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.terminations import overdue_pods

BARE = "Pod"  # The kind under which a pod with no owner stands for itself.


class Dumped(NamedTuple):
    """What the input has of one workload that no run changes."""

    finished: list[Pod]
    replica_sets: list[ReplicaSet]
    queued: list[kueue.Workload]


class Members(NamedTuple):
    """One workload, or one bare pod, as it stands. Pods are oldest first."""

    id: WorkloadId
    observed: Workload | None
    reconciler: Reconciler[Any] | None
    active: list[Pod]
    in_doubt: list[Pod]  # Of those, the ones that something may stop.
    terminating: list[Pod]
    overdue: list[Pod]  # Of those, the ones that will not go, or should have gone by now.
    rejected: list[Pod]
    refusal: FieldError | None  # Of its next pod or, with no reconciler, of the object itself.
    failed_create: FailedCreate | None
    dumped: Dumped

    @property
    def is_as_dumped(self) -> bool:
        """No manifest or step has changed what it asks for."""
        reconciler = self.reconciler
        if reconciler is None or not reconciler.applications:
            return True
        return reconciler.was_there and not reconciler.changes

    @property
    def is_new(self) -> bool:
        """A manifest or step brought it, or its template."""
        reconciler = self.reconciler
        if reconciler is None:
            return self.refusal is not None
        return bool(reconciler.rollouts or (reconciler.applications and not reconciler.was_there))

    @property
    def latest(self) -> Workload | None:
        return (
            self.observed if self.is_as_dumped or not self.reconciler else self.reconciler.workload
        )

    @property
    def template(self) -> PodSpec | None:
        holders = (self.latest, *reversed(self.dumped.replica_sets))
        return next((each.template.spec for each in holders if each and each.template), None)


class Census:
    """The workloads of one state, which must not change while this is in use."""

    def __init__(self, state: ClusterState) -> None:
        self._state = state
        self._dumped = state.initial.derive(_dumped)

    def id_of(self, pod: Pod) -> WorkloadId:
        return _id(pod, self._state.workloads.owner_of(pod))

    def ids(self) -> list[WorkloadId]:
        """Every workload. Of the bare pods, only those that may be stuck."""
        initial = self._state.initial
        ids = (*initial.observed_workloads, *initial.ownership.members, *self.suspects())
        return [id for id in dict.fromkeys(ids) if id not in self._state.workloads.deleted]

    def suspects(self) -> list[WorkloadId]:
        """All that may be stuck. The others are as they were dumped, with every pod ready."""
        state = self._state
        ids = (
            *state.initial.derive(_suspects_at_start),
            *(id for id in state.workloads.reconcilers if id.kind != BARE),
            *self._later_pods,
            *self._rejected_in_the_run,
            *self._refused,
            *map(self.id_of, self._on_nodes_down),
        )
        return [id for id in dict.fromkeys(ids) if id not in state.workloads.deleted]

    def placed_bare_pods(self, ids: Iterable[WorkloadId]) -> dict[WorkloadId, Pod]:
        """Those of the ids of which there is nothing but one bare pod, which is on a node to stay."""
        state = self._state
        snapshot = state.snapshot
        with_more = {
            *state.workloads.reconcilers,
            *state.initial.derive(failed_creates),
            *self._dumped,
            *self._rejected_in_the_run,
            *self._refused,
        }
        bare = ((id, snapshot.pod(id.key)) for id in ids if id.kind == BARE and id not in with_more)
        is_placed = ((snapshot.node_of != UNPLACED) & ~snapshot.pods.terminating).tolist()
        return {id: pod.object for id, pod in bare if pod and is_placed[pod.row]}

    def members(self, id: WorkloadId) -> Members:
        state = self._state
        keys = [pod.key for pod in state.initial.ownership.members.get(id, ())]
        keys += [id.key] if id.kind == BARE else self._later_pods.get(id, ())
        pods = dict(zip(keys, map(self._untroubled.get, keys), strict=True))
        others = {key: state.store.pod(key) for key, pod in pods.items() if pod is None}
        terminating = [pod for pod in others.values() if pod and pod.terminating]
        in_doubt = {key: pod for key, pod in others.items() if pod and not pod.terminating}
        dumped = self._dumped.get(id) or _nothing()
        rejected = [*filter(was_rejected, dumped.finished), *self._rejected_in_the_run.get(id, ())]
        reconciler = state.workloads.reconcilers.get(id)
        return Members(
            id,
            state.initial.observed_workloads.get(id),
            reconciler,
            list(filter(None, (pods | in_doubt).values())),
            list(in_doubt.values()),
            terminating,
            [pod for pod in terminating if is_overdue(pod, state)],
            sorted(rejected, key=created_at),
            reconciler.refusal if reconciler else self._refused.get(id),
            state.initial.derive(failed_creates).get(id),
            dumped,
        )

    @cached_property
    def _on_nodes_down(self) -> list[Pod]:
        down = self._state.snapshot.nodes.derive(names_of_those_down)
        return self._state.store.pods_on(*down)

    @cached_property
    def _untroubled(self) -> dict[str, Pod]:
        """By key, the pods that came with a node and no trouble, and are still on a node that is up.

        They are nearly all of a dump's pods, so only the exceptions are looked at.
        """
        initial = self._state.initial
        snapshot = self._state.snapshot
        pods = initial.derive(_untroubled_at_start).copy()
        # A pod that is updated, evicted or deleted leaves its first row without a node.
        unplaced = indices(snapshot.node_of[: len(initial.pods)] == UNPLACED)
        moved = (each.object for each in initial.pods.infos.at(unplaced.tolist()))
        for pod in (*moved, *self._on_nodes_down):
            pods.pop(pod.key, None)
        return pods

    @cached_property
    def _later_pods(self) -> dict[WorkloadId, list[str]]:
        """The keys of those that the run has made, changed or placed."""
        state = self._state
        snapshot = state.snapshot
        later = snapshot.pods.infos.since(len(state.initial.pods))
        pods = (each.object for each in later if each.row not in snapshot.gone)
        by_id = self._by_id((*pods, *state.store.left_out_pods()))
        return {id: [pod.key for pod in own] for id, own in by_id.items()}

    @cached_property
    def _rejected_in_the_run(self) -> dict[WorkloadId, list[Pod]]:
        return self._by_id(self._state.store.kubelets.rejected.values())

    @cached_property
    def _refused(self) -> dict[WorkloadId, FieldError]:
        """The objects of manifests and steps that a quota kept out."""
        refused = self._state.store.quotas.refused
        return {
            WorkloadId.of(found): error for found, error in refused if not found.metadata.controller
        }

    def _by_id(self, pods: Iterable[Pod]) -> dict[WorkloadId, list[Pod]]:
        by_id = defaultdict(list)
        for pod in pods:
            by_id[self.id_of(pod)].append(pod)
        return dict(by_id)


def is_overdue(pod: Pod, state: ClusterState) -> bool:
    is_late = pod.key in state.initial.derive(overdue_pods) and bool(state.store.node_of(pod.key))
    return is_late or state.store.terminations.is_stuck(pod.key)


def was_rejected(pod: Pod) -> bool:
    status = pod.status
    return status.phase == "Failed" and is_rejection(status.reason, status.message)


def _id(pod: Pod, owner: WorkloadId | None) -> WorkloadId:
    """A pod that another pod owns, as a Spark driver does its executors, stands for itself too."""
    return owner if owner and owner.kind != BARE else WorkloadId(BARE, pod.namespace, pod.name)


def _nothing() -> Dumped:
    return Dumped([], [], [])


def _dumped(initial: InitialState) -> dict[WorkloadId, Dumped]:
    found: dict[WorkloadId, Dumped] = defaultdict(_nothing)
    for pod in initial.written_pods.values():
        if pod.finished:
            found[_id(pod, initial.ownership.owner_of(pod))].finished.append(pod)
    for each in initial.catalog.all(ReplicaSet):
        if each.observed and each.replicas and (owner := each.metadata.controller):
            found[initial.ownership.workload_of(each.namespace, owner)].replica_sets.append(each)
    for record in filter(is_waiting, initial.catalog.all(kueue.Workload)):
        owner = record.metadata.controller
        if owner and owner.kind not in (BARE, "Job"):
            found[initial.ownership.workload_of(record.namespace, owner)].queued.append(record)
    return dict(found)


def _untroubled_at_start(initial: InitialState) -> dict[str, Pod]:
    placed = (pod for pod in initial.admitted if pod.spec.node_name)
    return {pod.key: pod for pod in placed if not (pod.terminating or reports_trouble(pod))}


def _suspects_at_start(initial: InitialState) -> Sequence[WorkloadId]:
    ownership = initial.ownership
    untroubled = initial.derive(_untroubled_at_start)
    unsettled = (pod for pod in initial.admitted if pod.key not in untroubled)
    ids = [_id(pod, ownership.owner_of(pod)) for pod in unsettled]
    ids += initial.derive(failed_creates)
    for id, dumped in initial.derive(_dumped).items():
        is_short = sum(each.replicas or 0 for each in dumped.replica_sets) > _size(initial, id)
        if is_short or dumped.queued or any(map(was_rejected, dumped.finished)):
            ids.append(id)
    for id, workload in initial.observed_workloads.items():
        is_unfinished_job = isinstance(workload, Job) and not workload.has_ended
        has_stalled = workload.status.condition("Progressing")  # It is kept only if False.
        if stated_size(workload) > _size(initial, id) or is_unfinished_job or has_stalled:
            ids.append(id)
    return tuple(ids)


def _size(initial: InitialState, id: WorkloadId) -> int:
    return len(initial.ownership.members.get(id, ()))
