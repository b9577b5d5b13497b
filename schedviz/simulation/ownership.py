"""Which workload a pod belongs to. A dump may hold only the pod, and its reference to an owner."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cached_property
from typing import NamedTuple

from schedviz.inputs.scenario import Step
from schedviz.kube import workloads
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object, OwnerReference
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.catalog import Catalog

TEMPLATE_HASH = "pod-template-hash"

KINDS: dict[str, type[workloads.Workload]] = {
    kind.__name__: kind for kind in workloads.Workload.__subclasses__()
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
        """The Deployment, and not its ReplicaSet. None for a bare pod or a mirror pod."""
        reference = pod.metadata.controller
        if reference is None or pod.is_mirror:
            return None
        key = pod.namespace, reference
        if key not in self._owners:
            self._owners[key] = pod, self._resolve(pod, reference)
        return self._owners[key][1]

    def _resolve(self, pod: Pod, reference: OwnerReference) -> WorkloadId:
        kind = KINDS.get(reference.kind)
        if kind is None or reference.is_custom:  # OpenKruise has a StatefulSet of its own.
            return WorkloadId(reference.kind, pod.namespace, reference.name, is_known=False)
        if kind is workloads.ReplicaSet and (name := self._deployment_of(pod, reference.name)):
            return WorkloadId("Deployment", pod.namespace, name)
        return WorkloadId(reference.kind, pod.namespace, reference.name)

    def _deployment_of(self, pod: Pod, name: str) -> str | None:
        replica_set = self._catalog.get(workloads.ReplicaSet, name, pod.namespace)
        if replica_set and (owner := replica_set.metadata.controller):
            return owner.name if owner.kind == "Deployment" else None
        if replica_set and not replica_set.observed:
            return None
        stem, _, suffix = name.rpartition("-")
        is_named = WorkloadId("Deployment", pod.namespace, stem) in self._named
        if is_named or self._catalog.get(workloads.Deployment, stem, pod.namespace):
            return stem
        stands_alone = WorkloadId("ReplicaSet", pod.namespace, name) in self._named
        return (
            stem if suffix == pod.metadata.labels.get(TEMPLATE_HASH) and not stands_alone else None
        )


def named_in(steps: Iterable[Step]) -> set[WorkloadId]:
    named = set()
    for step in steps:
        named |= {WorkloadId.of(each) for each in step.apply or ()}
        if found := step.patch or step.delete or step.scale or step.restart:
            named.add(WorkloadId(found.kind, found.namespace or DEFAULT_NAMESPACE, found.name))
    return named
