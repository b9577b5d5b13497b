"""Which workload a pod belongs to. A dump may hold only the pod, and its reference to an owner."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cached_property
from typing import NamedTuple

from schedviz.inputs.scenario import Step
from schedviz.kube import workloads
from schedviz.kube.argo import ROLLOUT_HASH, Rollout
from schedviz.kube.kinds import CLUSTER_KINDS
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object, ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.catalog import Catalog

TEMPLATE_HASH = "pod-template-hash"

KINDS: dict[str, type[workloads.Workload]] = {
    kind.__name__: kind for kind in CLUSTER_KINDS if issubclass(kind, workloads.Workload)
}


class WorkloadId(NamedTuple):
    """The name of a workload, whether or not the input has its object."""

    kind: str
    namespace: str
    name: str
    is_known: bool = True  # False for an operator's kind, whose controller we cannot play.

    @classmethod
    def of(cls, found: Object) -> "WorkloadId":
        return cls(found.kind, found.namespace, found.name)

    @property
    def key(self) -> str:
        return f"{self.namespace}/{self.name}"

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Ownership:
    """The owner of each pod, judged by the objects with which a run starts."""

    def __init__(
        self, pods: Iterable[Pod], catalog: Catalog, named: Set[WorkloadId] = frozenset()
    ) -> None:
        """`named` are those that steps name, which settles what pods alone leave open."""
        self._pods = pods
        self._catalog = catalog
        self._named = named
        # For each reference to an owner: the first pod that was seen with it, and the answer.
        self._owners: dict[tuple[str, OwnerReference], tuple[Pod, WorkloadId]] = {}

    def knowing_of(self, named: Set[WorkloadId]) -> "Ownership":
        if named == self._named:
            return self
        later = Ownership(self._pods, self._catalog, named)
        members = self.members
        if later.agrees_with(self):
            later.members = members
        return later

    def agrees_with(self, other: "Ownership") -> bool:
        """Whether it gives the same owner to every pod that the other has been asked about."""
        namespaces = {id.namespace for id in self._named ^ other._named}
        return all(
            self._resolve(pod, reference) == owner
            for (namespace, reference), (pod, owner) in other._owners.items()
            if namespace in namespaces
        )

    @cached_property
    def members(self) -> dict[WorkloadId, list[Pod]]:
        members = defaultdict(list)
        for pod in self._pods:
            if owner := self.owner_of(pod):
                members[owner].append(pod)
        return dict(members)

    def owner_of(self, pod: Pod) -> WorkloadId | None:
        """The Deployment or Rollout, and not its ReplicaSet. None for a bare pod or a mirror pod."""
        reference = pod.metadata.controller
        if reference is None or pod.is_mirror:
            return None
        key = pod.namespace, reference
        known = self._owners.get(key)
        if known is None:
            known = self._owners[key] = pod, self._resolve(pod, reference)
        return known[1]

    def workload_of(self, namespace: str, reference: OwnerReference) -> WorkloadId:
        """The one that a pod would belong to if this were its controller."""
        labels = {TEMPLATE_HASH: reference.name.rpartition("-")[2]}
        return self._resolve(Pod(ObjectMeta(namespace=namespace, labels=labels)), reference)

    def _resolve(self, pod: Pod, reference: OwnerReference) -> WorkloadId:
        kind = KINDS.get(reference.kind)
        # OpenKruise has a StatefulSet of its own.
        if kind is None or (reference.is_custom and not _is_a_rollout(reference)):
            return WorkloadId(reference.kind, pod.namespace, reference.name, is_known=False)
        id = WorkloadId(reference.kind, pod.namespace, reference.name)
        parent = self._parent_of(id, pod) if kind is workloads.ReplicaSet else None
        return parent or id

    def _parent_of(self, id: WorkloadId, pod: Pod) -> WorkloadId | None:
        """The Deployment or Rollout of a pod's ReplicaSet."""
        replica_set = self._catalog.get(workloads.ReplicaSet, id.name, id.namespace)
        stands_alone = id in self._named
        if replica_set and (owner := replica_set.metadata.controller):
            is_played = owner.kind == "Deployment" or (_is_a_rollout(owner) and not stands_alone)
            return WorkloadId(owner.kind, id.namespace, owner.name) if is_played else None
        if replica_set and not replica_set.observed:
            return None
        stem, _, suffix = id.name.rpartition("-")
        labels = pod.metadata.labels
        kind = Rollout if ROLLOUT_HASH in labels else workloads.Deployment
        parent = WorkloadId(kind.__name__, id.namespace, stem)
        if parent in self._named or self._catalog.get(kind, stem, id.namespace):
            return parent
        revision = labels.get(ROLLOUT_HASH) or labels.get(TEMPLATE_HASH)
        return parent if suffix == revision and not stands_alone else None


def _is_a_rollout(reference: OwnerReference) -> bool:
    return reference.kind == "Rollout" and reference.api_version.startswith("argoproj.io/")


def named_in(steps: Iterable[Step]) -> set[WorkloadId]:
    named = set()
    for step in steps:
        named |= {WorkloadId.of(each) for each in step.apply or ()}
        if found := step.patch or step.delete or step.scale or step.restart:
            named.add(WorkloadId(found.kind, found.namespace or DEFAULT_NAMESPACE, found.name))
    return named
