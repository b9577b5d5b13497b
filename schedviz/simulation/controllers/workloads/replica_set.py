"""ReplicaSets and ReplicationControllers: a number of pods, all alike."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from schedviz.kube import workloads
from schedviz.kube.meta import OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import LabelSelector
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, OwnedPods, first_to_go
from schedviz.simulation.controllers.workloads.pod_factory import PodFactory
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.store.object_store import ObjectStore

Replicated = workloads.ReplicaSet | workloads.ReplicationController


class Replicas(Forkable):
    """The pods of one ReplicaSet, and how many it wants.

    It deletes pods only after its size was lowered, and never for a surplus that a dump has.
    """

    def __init__(
        self, store: ObjectStore, namespace: str, owner: OwnerReference, pods: Iterable[Pod] = ()
    ) -> None:
        self._store = store
        self._namespace = namespace
        self.owner = owner
        pods = list(pods)
        self.members = OwnedPods(store, pods)
        self._size = sum(not pod.terminating for pod in pods)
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

    def sync(self, related: Callable[[], list[OwnedPod]]) -> None:
        store = self._store
        pods = self.members.active()
        surplus = len(pods) - self._size
        if self._is_shrinking and surplus > 0:
            store.delete_pods(first_to_go(surplus, pods, related()))
        self._is_shrinking = False
        if self.factory and surplus < 0:
            self.members.expect(-surplus, self._namespace)
            names = store.new_names(self._namespace, self.owner.name, -surplus)
            made = [self.factory.make(self._namespace, name, self.owner, {}) for name in names]
            self.members.create(made, self.factory.makes_copies)


class ReplicaSetReconciler(Reconciler[Replicated]):
    """Keeps a number of pods. A new template is for those that it makes later: nothing rolls out."""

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

    def active(self) -> list[OwnedPod]:
        return self._replicas.members.active()
