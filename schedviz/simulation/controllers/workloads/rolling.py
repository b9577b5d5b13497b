"""What Deployments and Argo Rollouts share: a ReplicaSet for each template, resized to roll out."""

from abc import abstractmethod
from collections import defaultdict
from typing import TypeVar

from msgspec.structs import replace

from schedviz.kube.argo import Rollout
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.templates import with_template
from schedviz.kube.workloads import (
    Deployment,
    PodTemplate,
    ReplicaSet,
    ReplicatedSpec,
)
from schedviz.simulation.controllers.workloads.differences import differences
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, created_at, newest
from schedviz.simulation.controllers.workloads.pod_factory import (
    PodFactory,
    hash_of,
    own_labels,
    template_behind,
)
from schedviz.simulation.controllers.workloads.reconciler import Reconciler, selector_of
from schedviz.simulation.controllers.workloads.replica_set import Replicas

W = TypeVar("W", Deployment, Rollout)


class RollingReconciler(Reconciler[W]):
    """The base of both reconcilers. It keeps the ReplicaSets, and leaves the strategy to them."""

    @abstractmethod
    def _pace(self, workload: W) -> tuple[int, int]:
        """maxSurge and maxUnavailable, in pods."""

    @abstractmethod
    def _roll(self, new: Replicas) -> None:
        """Resize the ReplicaSets by one move, if the strategy allows one."""

    def _is_between_revisions(self, pods: list[Pod]) -> bool:
        """Whether the dump caught it after its old pods, and before its new ones."""
        return False

    def _start(self, pods: list[Pod]) -> None:
        by_set: dict[str, list[Pod]] = defaultdict(list)
        for pod in sorted(pods, key=created_at):
            assert pod.metadata.controller
            by_set[pod.metadata.controller.name].append(pod)
        self._sets: list[Replicas] = []  # Oldest first.
        self._templates: dict[Replicas, PodTemplate] = {}
        for name, own in by_set.items():
            model = newest(own)
            assert model
            assert model.metadata.controller
            replicas = self._add_set(replace(model.metadata.controller, api_version="apps/v1"), own)
            replicas.factory = self.copy_of(model)
            if stored := self.store.snapshot.catalog.get(ReplicaSet, name, self.id.namespace):
                self._templates |= {replicas: stored.template} if stored.template else {}
            stated = stored.replicas if stored else None
            most = self.wanted if stated is None and len(by_set) == 1 else stated
            if most is not None:
                replicas.resize(min(len(own), most), may_delete=False)
        self._new = self._matching_set()
        is_paused = self.workload.spec.paused
        if not is_paused and self._is_between_revisions(pods):
            self._new = None
            self.is_rolling = True
        elif self._new is None and self._sets and not is_paused:
            self._new = self._sets[-1]
        if self._new and self.workload.template:
            self._templates[self._new] = self.workload.template
            self.model = newest(by_set[self._new.owner.name])

    def _inferred(self, workload: W, pods: list[Pod]) -> W:
        """Its newest ReplicaSet has its template, if the input has that."""
        assert self.model
        assert self.model.metadata.controller
        name = self.model.metadata.controller.name
        stored = self.store.snapshot.catalog.get(ReplicaSet, name, self.id.namespace)
        template = stored.template if stored else None
        if not template:
            return workload
        metadata = replace(template.metadata, labels=own_labels(template.metadata.labels))
        return with_template(workload, replace(template, metadata=metadata))

    def _take_up(self, old: W, is_new_template: bool) -> None:
        active = [each for each in self._sets if each.size]
        is_rescaled = old.replicas != self.workload.replicas
        only = active[0] if active else self._new
        if len(active) > 1 and is_rescaled:
            self._rescale(active, old)
        elif len(active) <= 1 and only and not self.held_by():
            only.resize(self.wanted, may_delete=is_rescaled)
        if is_new_template:
            self._new = self._matching_set() or self._set_with_alike_pods()
        elif self._new and self.workload.template:
            self._templates[self._new] = self.workload.template
        resumed = old.spec.paused and not self.workload.spec.paused
        if (is_new_template or resumed) and self._sets:
            self._start_rollout()
            for each in self._sets:
                each.trim()
        self.is_rolling &= not self.workload.spec.paused

    def _sync(self) -> None:
        self._sync_sets()
        if not self.workload.spec.paused and (self.is_rolling or not self._sets):
            self._new = self._new or self._new_set()
            sizes = None
            while sizes != self._sizes():
                sizes = self._sizes()
                self._roll(self._new)
                self._sync_sets()

    def active(self) -> list[OwnedPod]:
        return [pod for each in self._sets for pod in each.members.active()]

    def resume(self) -> None:
        self.is_rolling |= any(each.size for each in self._old) and not self.workload.spec.paused

    def catch_up(self) -> None:
        """Its newest ReplicaSet may have no pod yet, and so be unknown to it."""
        owned = self.store.snapshot.catalog.within(ReplicaSet, self.id.namespace)
        stored = {each.name: each for each in owned if each.is_owned_by(self.workload)}
        for each in self._sets:
            its = stored.pop(each.owner.name, None)
            if its and its.template:
                self._templates[each] = its.template
                each.resize(min(its.replicas or 0, self.wanted), may_delete=False)
            elif len(self._sets) == 1 and each.size >= self.wanted:
                self._templates.pop(each, None)  # It has all its pods, so it is a surge that fails.
        if self.workload.spec.paused:
            return
        self._new = self._matching_set()
        # After a restart the old one matches too, as the stamp is pruned. The new one wants pods.
        for its in (each for each in stored.values() if self._new is None or each.replicas):
            assert self.workload.template
            if its.template and not differences(its.template, self.workload.template):
                self._new = self._new_set(its.name.rpartition("-")[2])
                self._new.resize(min(its.replicas or 0, self.wanted))
                break
        self.resume()
        if self._new and not self.is_rolling:
            self._new.resize(self.wanted, may_delete=False)

    def outdated(self) -> list[Pod]:
        return [pod for each in self._old for pod in each.members.pods()]

    def rollout_limit(self) -> str:
        return f"maxUnavailable is {self._pace(self.workload)[1]}"

    @property
    def _old(self) -> list[Replicas]:
        return [each for each in self._sets if each is not self._new]

    def _sizes(self) -> list[int]:
        return [each.size for each in self._sets]

    def _sync_sets(self) -> None:
        """If one's pods are refused, the others still shrink, which may free the quota for them."""
        self.refusal = None
        for each in self._sets:
            if each.size and each.owner.kind == "ReplicaSet":
                self._create_object_of(each)
            try:
                each.sync(related=self.active)
            except FieldError as error:
                self.refusal = error.with_traceback(None)

    def _roll_towards(self, new: Replicas, target: int, kept: dict[Replicas, int]) -> None:
        """One move within maxSurge and maxUnavailable. Old sets shrink to `kept`, or else to 0."""
        surge, unavailable = self._pace(self.workload)
        total = sum(each.size for each in self._sets)
        size = min(target, new.size + max(0, self.wanted + surge - total))
        if size != new.size:
            new.resize(size)
            return
        must_stay = self.wanted - unavailable
        ready = {each: each.members.ready() for each in self._sets}
        # Old pods that are not ready go first, as losing them costs nothing.
        spare = total - must_stay - max(0, new.size - ready[new])
        if spare <= 0:
            return
        for each in self._old:
            spare -= _shrink(each, min(spare, each.size - ready[each]), kept.get(each, 0))
        spare = sum(ready.values()) - must_stay
        for each in self._old:
            spare -= _shrink(each, spare, kept.get(each, 0))

    def _rescale(self, active: list[Replicas], old: W) -> None:
        """In the middle of a rollout, each ReplicaSet keeps its share. The largest takes the rest."""
        before = (old.replicas or 0) + self._pace(old)[0]
        allowed = self.wanted + self._pace(self.workload)[0] if self.wanted else 0
        left = allowed - sum(each.size for each in active)
        in_turn = sorted(reversed(active) if left > 0 else active, key=lambda each: -each.size)
        for each in in_turn:
            share = int(each.size * allowed / max(before, 1) + 0.5) - each.size
            share = min(share, left) if left > 0 else max(share, left) if left else 0
            each.resize(each.size + share)
            left -= share
        in_turn[0].resize(max(0, in_turn[0].size + left))
        self.resume()

    def _matching_set(self) -> Replicas | None:
        """The newest, as those on either side of a restart differ only in a stamp that is pruned."""
        template = self.workload.template
        known = reversed(self._templates.items()) if template else ()
        return next((s for s, its in known if template and not differences(its, template)), None)

    def _set_with_alike_pods(self) -> Replicas | None:
        """For a rollback, if the input lacks the ReplicaSet that would have the template."""
        template = self.workload.template
        for each in self._old:
            pod = None if each in self._templates else newest(each.members.pods())
            if template and pod and not self._differences_from_pod(template_behind(pod), template):
                self._templates[each] = template
                return each
        return None

    def _add_set(self, owner: OwnerReference, pods: list[Pod]) -> Replicas:
        self._sets.append(Replicas(self.store, self.id.namespace, owner, pods))
        return self._sets[-1]

    def _new_set(self, revision: str = "") -> Replicas:
        assert self.workload.template
        revision = revision or self._revision_of(self.workload.template)
        name = f"{self.id.name[:242]}-{revision}"
        self.store.quotas.admit(ReplicaSet(self._metadata_of_set(name)))
        owner = replace(self.owner("ReplicaSet", name), api_version="apps/v1")
        replicas = self._add_set(owner, [])
        replicas.factory = self._factory_of(revision)
        self._templates[replicas] = self.workload.template
        return replicas

    def _revision_of(self, template: PodTemplate) -> str:
        return hash_of(template)

    def _factory_of(self, revision: str) -> PodFactory:
        return self.factory({self.revision_label: revision})

    def _create_object_of(self, replicas: Replicas) -> None:
        """Default spreading reads the ReplicaSet's selector, so one has to exist."""
        name = replicas.owner.name
        namespace = self.id.namespace
        if self.store.snapshot.catalog.get(ReplicaSet, name, namespace) or not replicas.factory:
            return
        labels = replicas.factory.labels
        selector = selector_of(self.workload)
        revision = {key: labels[key] for key in (self.revision_label,) if key in labels}
        selector = LabelSelector(selector.match_labels | revision, selector.match_expressions)
        self.store.put([ReplicaSet(self._metadata_of_set(name), ReplicatedSpec(selector))])

    def _metadata_of_set(self, name: str) -> ObjectMeta:
        return ObjectMeta(name, namespace=self.id.namespace, owner_references=(self.owner(),))


def _shrink(replicas: Replicas, most: int, kept: int) -> int:
    by = max(0, min(most, replicas.size - kept))
    replicas.resize(replicas.size - by)
    return by
