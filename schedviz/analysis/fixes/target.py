"""The pod that needs a fix, with the workload that a fix should change."""

from functools import cached_property
from typing import Any

from schedviz.kube.apiserver.defaults import without_label_keys_merged
from schedviz.kube.pods import Pod, PodSpec
from schedviz.simulation.controllers.workloads.controller import Controller
from schedviz.simulation.simulation import Simulation


class FixTarget:
    def __init__(self, ended: Simulation, key: str) -> None:
        self.state = state = ended.state
        self.key, self.grown_nodes = key, ended.autoscaler.added
        self.pod: Pod = state.snapshot.pods.by_key[key].object
        self.owner = state.workloads.owner_of(self.pod)

    @cached_property
    def controller(self) -> Controller[Any] | None:
        """None unless there is a pod template to change."""
        workloads = self.state.workloads
        if not self.owner or self.owner not in workloads.ids() or self.key in workloads.strays:
            return None
        controller = workloads.controller(self.owner)
        return controller if controller.workload.template else None

    @cached_property
    def own_spec(self) -> PodSpec:
        return without_label_keys_merged(self.pod.spec)

    @cached_property
    def replicas(self) -> list[Pod]:
        """All of its owner's pods, itself included."""
        return self.controller.pods() if self.controller else [self.pod]

    @cached_property
    def waiting(self) -> list[str]:
        """Those of them that are pending."""
        return [pod.key for pod in self.replicas if not self.state.store.node_of(pod.key)]

    @property
    def to_place(self) -> int:
        """With those that its controller has yet to make."""
        unmade = self.controller.wanted - len(self.replicas) if self.controller else 0
        return len(self.waiting) + max(unmade, 0)

    @property
    def is_rolling(self) -> bool:
        return bool(self.controller and self.controller.outdated())

    def is_in(self, kind: str) -> bool:
        return self.owner is not None and self.owner.kind == kind
