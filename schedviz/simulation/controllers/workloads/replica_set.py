"""ReplicaSets and ReplicationControllers: a number of pods, all alike."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from schedviz.kube import workloads
from schedviz.kube.meta import OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import LabelSelector
from schedviz.simulation.controllers.workloads.controller import Controller
from schedviz.simulation.controllers.workloads.members import Member, Members, first_to_go
from schedviz.simulation.controllers.workloads.pod_factory import PodFactory
from schedviz.simulation.object_store import ObjectStore

Replicated = workloads.ReplicaSet | workloads.ReplicationController


class Replicas:
    """It deletes pods only after its size was lowered, and never for a surplus that a dump has."""

    def __init__(
        self, store: ObjectStore, namespace: str, owner: OwnerReference, pods: Iterable[Pod] = ()
    ) -> None:
        self._store_, self._namespace, self.owner = store, namespace, owner
        pods = list(pods)
        self.members, self._size = Members(store, pods), sum(not pod.terminating for pod in pods)
        self.factory: PodFactory | None = None
        self._is_shrinking = False

    @property
    def size(self) -> int:
        return self._size

    def resize(self, size: int, may_delete: bool = True) -> None:
        self._is_shrinking |= may_delete and size < self._size
        self._size = size

    def trim(self) -> None:
        self._is_shrinking = True

    def sync(self, related: Callable[[], list[Member]]) -> None:
        pods, store = self.members.active(), self._store_
        if self._is_shrinking and (surplus := len(pods) - self._size) > 0:
            store.delete_pods(first_to_go(surplus, pods, related()))
        self._is_shrinking = False
        if self.factory and (lacking := self._size - len(pods)) > 0:
            names = store.new_names(self._namespace, self.owner.name, lacking)
            made = [self.factory.stamp(self._namespace, name, self.owner, {}) for name in names]
            self.members.create(made, self.factory.is_admitted)


class ReplicaSetController(Controller[Replicated]):
    """A new template is for the pods that it makes later. Nothing rolls out."""

    def _start(self, pods: list[Pod]) -> None:
        owner = self.owner()
        if self.id.kind == "ReplicationController":
            owner = replace(owner, api_version="v1")
        self._replicas = Replicas(self.store, self.id.namespace, owner, pods)
        self._replicas.resize(min(len(pods), self.wanted), may_delete=False)
        self._replicas.factory = self.copy_of(self.model) if self.model else None

    def _inferred(self, workload: Replicated, pods: list[Pod]) -> Replicated:
        assert workload.template
        labels = workload.template.metadata.labels
        if isinstance(workload, workloads.ReplicaSet):
            selector = workload.selector or LabelSelector(labels)
            return replace(workload, spec=replace(workload.spec, selector=selector))
        return replace(
            workload, spec=replace(workload.spec, selector=workload.spec.selector or labels)
        )

    def _take_up(self, old: Replicated, is_new_template: bool) -> None:
        if self.workload.template and (is_new_template or not self.was_there or not self.model):
            self._replicas.factory = self.factory({})
        self._replicas.resize(self.wanted, may_delete=old.replicas != self.workload.replicas)

    def _sync(self) -> None:
        self._replicas.sync(related=list)

    def pods(self) -> list[Pod]:
        return self._replicas.members.pods()
