"""StatefulSets and DaemonSets own their pods directly, and tell old from new by a label."""

from typing import TypeVar

from schedviz.kube.meta import Labels
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import DaemonSet, PodTemplate, StatefulSet
from schedviz.simulation.controllers.workloads.differences import differences
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, OwnedPods
from schedviz.simulation.controllers.workloads.pod_factory import REVISION_HASH, PodFactory, hash_of
from schedviz.simulation.controllers.workloads.reconciler import Reconciler

W = TypeVar("W", StatefulSet, DaemonSet)


class RevisionReconciler(Reconciler[W]):
    """The base of both reconcilers. It keeps a pod factory for each revision of the template."""

    def _start(self, pods: list[Pod]) -> None:
        self.members = OwnedPods(self.store, pods)
        self._history: list[tuple[PodTemplate, PodFactory]] = []
        self.first = self.latest = self.copy_of(self.model) if self.model else None
        if self.latest and self.workload.spec.update_strategy.holds_back and self._is_model_old():
            self.latest = None
        self._note_revision()

    def active(self) -> list[OwnedPod]:
        return self.members.active()

    def catch_up(self) -> None:
        if self.model and self._is_model_old():
            self.latest = None
            self._history.clear()
        self._take_up(self.workload, is_new_template=False)
        is_automatic = self.workload.spec.update_strategy.type != "OnDelete"
        self.is_rolling |= is_automatic and bool(self.outdated())

    @property
    def _revision(self) -> str | None:
        return self.latest.labels.get(REVISION_HASH) if self.latest else ""

    def _take_up(self, old: W, is_new_template: bool) -> None:
        if is_new_template:
            self.latest = None
        self._note_revision()
        has_new_strategy = old.spec.update_strategy != self.workload.spec.update_strategy
        if is_new_template or (has_new_strategy and self.outdated()):
            self._start_rollout()
        self.is_rolling &= self.workload.spec.update_strategy.type != "OnDelete"

    def _revision_labels(self, revision: str) -> Labels:
        return {REVISION_HASH: revision}

    def _note_revision(self) -> None:
        """Going back to an earlier template goes back to its revision."""
        template = self.workload.template
        if not template:
            return
        earlier = (made for its, made in self._history if not differences(its, template))
        self.latest = (
            self.latest
            or next(earlier, None)
            or self.factory(self._revision_labels(hash_of(template)))
        )
        self.first = self.first or self.latest
        self._history.append((template, self.latest))

    def _is_model_old(self) -> bool:
        assert self.model
        assert self.workload.template
        if latest := self.workload.status.update_revision:
            return self.model.metadata.labels.get(REVISION_HASH) != latest
        running = {each.image for each in self.model.spec.containers}
        return any(each.image not in running for each in self.workload.template.spec.containers)
