"""Which workload a pod belongs to. A dump may hold only the pod, and its reference to an owner."""

from collections import defaultdict
from collections.abc import Container, Iterable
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
    """Over the pods and objects with which a run starts."""

    def __init__(
        self, pods: Iterable[Pod], catalog: Catalog, named: Container[WorkloadId] = ()
    ) -> None:
        """`named` are those that steps name, which settles what pods alone leave open."""
        self._pods, self._catalog, self._named = pods, catalog, named
        self._owners: dict[tuple[str, OwnerReference], WorkloadId] = {}

    def knowing_of(self, named: Container[WorkloadId]) -> "Ownership":
        return self if named == self._named else Ownership(self._pods, self._catalog, named)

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
        if (key := (pod.namespace, reference)) not in self._owners:
            self._owners[key] = self._resolve(pod, reference)
        return self._owners[key]

    def _resolve(self, pod: Pod, reference: OwnerReference) -> WorkloadId:
        kind, group = KINDS.get(reference.kind), reference.api_version.rpartition("/")[0]
        if kind is None or "." in group:  # OpenKruise has a StatefulSet of its own.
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
