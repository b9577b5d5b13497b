"""The pod that needs a fix, with the workload that a fix should change."""

from functools import cached_property
from typing import Any

from schedviz.kube.apiserver.defaults import without_label_keys_merged
from schedviz.kube.pods import Pod, PodSpec
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.reconciler import Reconciler


class FixTarget:
    """A pod that a run left pending, and its workload, in the state in which the run ended."""

    def __init__(self, state: ClusterState, key: str) -> None:
        self.state = state
        self.key = key
        self.pod: Pod = state.store.pod(key) or state.snapshot.pods.by_key[key].object
        self.owner = state.workloads.owner_of(self.pod)

    @cached_property
    def reconciler(self) -> Reconciler[Any] | None:
        """None unless there is a pod template to change."""
        workloads = self.state.workloads
        if not self.owner or self.owner not in workloads.ids() or self.key in workloads.unmanaged:
            return None
        reconciler = workloads.reconciler(self.owner)
        return reconciler if reconciler.workload.template else None

    @cached_property
    def own_spec(self) -> PodSpec:
        return without_label_keys_merged(self.pod.spec)

    @cached_property
    def replicas(self) -> list[Pod]:
        """All of its owner's pods, itself included."""
        return self.reconciler.pods() if self.reconciler else [self.pod]

    @cached_property
    def waiting(self) -> list[str]:
        """Those of them that are pending."""
        return [pod.key for pod in self.replicas if not self.state.store.node_of(pod.key)]

    @property
    def to_place(self) -> int:
        """With those that its controller has yet to make."""
        unmade = self.reconciler.wanted - len(self.replicas) if self.reconciler else 0
        return len(self.waiting) + max(unmade, 0)

    @property
    def is_rolling(self) -> bool:
        return bool(self.reconciler and self.reconciler.outdated())

    def is_in(self, kind: str) -> bool:
        return self.owner is not None and self.owner.kind == kind
