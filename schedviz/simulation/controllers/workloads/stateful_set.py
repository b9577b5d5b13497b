"""StatefulSets: a pod and its claims for each ordinal, made and replaced in order."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from schedviz.kube.meta import Labels, ObjectMeta
from schedviz.kube.pods import Pod
from schedviz.kube.releases.rules import Rule
from schedviz.kube.storage import (
    ClaimSource,
    ClaimSpec,
    ClaimTemplate,
    PersistentVolumeClaim,
    Volume,
)
from schedviz.kube.workloads import Ordinals, PodTemplate, StatefulSet, scaled_amount
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod
from schedviz.simulation.controllers.workloads.pod_factory import (
    POD_INDEX,
    POD_NAME,
    REVISION_HASH,
    PodFactory,
)
from schedviz.simulation.controllers.workloads.reconciler import MAX_REPLICAS, selector_of
from schedviz.simulation.controllers.workloads.revisions import RevisionReconciler

_UNKNOWN = ClaimSpec()  # Of a claim that a dumped pod names, but the dump lacks.


class StatefulSetReconciler(RevisionReconciler[StatefulSet]):
    """Keeps a pod for each ordinal of a StatefulSet."""

    def _start(self, pods: list[Pod]) -> None:
        super()._start(pods)
        self._keys = self._keys_of(sorted(o for pod in pods if (o := _ordinal(pod)) in self._range))
        self._condemned: list[Pod] = []

    def _inferred(self, workload: StatefulSet, pods: list[Pod]) -> StatefulSet:
        assert self.model
        assert workload.template
        claims = tuple(self._claim_templates_of(self.model))
        ordinals = [ordinal for ordinal in map(_ordinal, pods) if ordinal >= 0] or [0]
        spec = replace(
            workload.spec,
            selector=selector_of(workload),
            template=_without_volumes(workload.template, {each.metadata.name for each in claims}),
            volume_claim_templates=claims,
            ordinals=Ordinals(min(ordinals)),
            replicas=max(ordinals) - min(ordinals) + 1
            if workload.replicas is None
            else workload.replicas,
        )
        return replace(workload, spec=spec)

    def _as_in_pod(self, template: PodTemplate) -> PodTemplate:
        return _without_volumes(template, self._claim_names)

    def _revision_labels(self, revision: str) -> Labels:
        return {REVISION_HASH: f"{self.id.name[:52]}-{revision}"}

    def _take_up(self, old: StatefulSet, is_new_template: bool) -> None:
        self._keys = self._keys_of(self._range[:MAX_REPLICAS])
        spec = self.workload.spec
        if (old.replicas, old.spec.ordinals) != (spec.replicas, spec.ordinals):
            self._condemned = [
                m.pod for key, m in self.members.live().items() if key not in self._keys
            ]
        super()._take_up(old, is_new_template)

    def _sync(self) -> None:
        store = self.store
        if leaving := [each.pod for each in self.members.live().values() if each.is_terminating]:
            store.delete_pods(leaving)  # Their names are needed.
        behind = self._behind()
        due = behind[:1] if self._is_ordered else behind
        self._create([self._keys[key] for key in due if not store.has_pod(key)])
        if behind[1:] and not self.is_stated and store.terminations.outlasts_deletion(behind[0]):
            store.notices.assume(
                "the input lacks the object, so it is taken to go in order", self.id
            )
        if behind and self._is_ordered:
            return
        store.delete_pods(self._condemned)
        self._condemned = []
        if self.is_rolling and (old := self.outdated()):
            if store.snapshot.release.has(Rule.MAX_UNAVAILABLE_STATEFUL_SET):
                staying = [pod for pod in reversed(old) if not pod.terminating]
                store.delete_pods(staying[: max(0, self._max_unavailable - len(behind))])
            elif not behind or self._keys[behind[-1]] <= _ordinal(old[-1]):
                store.delete_pods(old[-1:])
        elif self.is_rolling and all(m.revision == self._revision for m in self.members.active()):
            self.first = self.latest

    def resume(self) -> None:
        """If its last pod is not ready, that is why the dump has no more."""
        last = next(reversed(self._keys), "")
        if self._is_ordered and last in self._behind():
            self._keys |= self._keys_of(
                range(self._keys[last] + 1, self._range.stop)[:MAX_REPLICAS]
            )

    def held_by(self) -> list[OwnedPod]:
        return [each for each in self.members.stuck() if each.pod.key in self._keys]

    def waits_for(self) -> tuple[str, int]:
        behind = self._behind() if self._is_ordered else []
        lacking = sum(not self.store.has_pod(key) for key in behind[1:])
        held_up = lacking + sum(self.store.has_pod(pod.key) for pod in self._condemned)
        return (behind[0], held_up) if behind and held_up else ("", 0)

    def further_pods(self, model: Pod) -> Iterator[Pod]:
        """Like an admitted one, with their claims made, for the ordinals that have no pod."""
        factory = PodFactory.from_pod(model, None)
        for ordinal in count(self._range.start):
            if not self.store.has_pod(f"{self.id.key}-{ordinal}"):
                yield self._pod(factory, ordinal)

    def outdated(self) -> list[Pod]:
        """By ordinal."""
        live = self.members.live()
        revision = self._revision
        updatable = self._updatable()
        old = [key for key in self._keys if key in live and live[key].revision != revision]
        return [live[key].pod for key in old if self._keys[key] in updatable]

    def rollout_limit(self) -> str:
        if (most := self._max_unavailable) > 1:
            return f"maxUnavailable is {most}"
        return "a StatefulSet replaces one pod at a time"

    @property
    def _max_unavailable(self) -> int:
        stated = self.workload.spec.update_strategy.rolling_update.max_unavailable
        if not stated or not self.store.snapshot.release.has(Rule.MAX_UNAVAILABLE_STATEFUL_SET):
            return 1
        return max(1, scaled_amount(stated, self.wanted, round_up=False))

    @property
    def _is_ordered(self) -> bool:
        return self.workload.spec.pod_management_policy != "Parallel"

    @property
    def _range(self) -> range:
        start = self.workload.spec.ordinals.start
        return range(start, start + self.wanted)

    @property
    def _claim_names(self) -> set[str]:
        return {each.metadata.name for each in self.workload.spec.volume_claim_templates}

    def _updatable(self) -> range:
        return self._range[self.workload.spec.update_strategy.rolling_update.partition :]

    def _keys_of(self, ordinals: Iterable[int]) -> dict[str, int]:
        return {f"{self.id.key}-{ordinal}": ordinal for ordinal in ordinals}

    def _behind(self) -> list[str]:
        """The keys of the pods that it wants, and that are missing or not ready."""
        live = self.members.live()
        return [key for key in self._keys if key not in live or not live[key].is_ready]

    def _create(self, ordinals: list[int]) -> None:
        self.members.expect(len(ordinals), self.id.namespace)
        updatable = self._updatable()
        for factory, wanted in ((self.first, False), (self.latest, True)):
            chosen = [ordinal for ordinal in ordinals if (ordinal in updatable) == wanted]
            if not factory or not chosen:
                continue
            # Under a quota, no claim may be made for the pods after one that is refused.
            has_quota = self.store.quotas.ledger_for(self.id.namespace)
            for batch in [[ordinal] for ordinal in chosen] if has_quota else [chosen]:
                pods = [self._pod(factory, ordinal) for ordinal in batch]
                self.members.create(pods, factory.makes_copies)

    def _pod(self, factory: PodFactory, ordinal: int) -> Pod:
        """Makes its claims too. They outlive their pod, so one that exists is used again."""
        name = f"{self.id.name}-{ordinal}"
        identity = {POD_NAME: name, POD_INDEX: str(ordinal)}
        pod = factory.make(self.id.namespace, name, self.owner(), identity)
        selector = selector_of(self.workload)
        volumes = []
        for template in self.workload.spec.volume_claim_templates:
            name = f"{template.metadata.name}-{pod.name}"
            volumes.append(
                Volume(name=template.metadata.name, persistent_volume_claim=ClaimSource(name))
            )
            if template.spec == _UNKNOWN or self._claim(name):
                continue
            labels = template.metadata.labels | selector.match_labels
            metadata = replace(template.metadata, name=name, namespace=pod.namespace, labels=labels)
            claim = self.store.admitted(PersistentVolumeClaim(metadata, template.spec))
            self.store.quotas.admit(claim)
            self.store.put([claim])
        others = (each for each in pod.spec.volumes if each.name not in self._claim_names)
        return replace(pod, spec=replace(pod.spec, volumes=(*volumes, *others)))

    def _claim(self, name: str) -> PersistentVolumeClaim | None:
        return self.store.snapshot.catalog.get(PersistentVolumeClaim, name, self.id.namespace)

    def _claim_templates_of(self, pod: Pod) -> list[ClaimTemplate]:
        templates = []
        for volume in pod.spec.volumes:
            name = f"{volume.name}-{pod.name}"
            if volume.persistent_volume_claim == ClaimSource(name):
                claim = self._claim(name)
                spec = replace(claim.spec, volume_name="") if claim else _UNKNOWN
                templates.append(ClaimTemplate(ObjectMeta(volume.name), spec))
        return templates


def _ordinal(pod: Pod) -> int:
    suffix = pod.name.rpartition("-")[2]
    return int(suffix) if suffix.isdecimal() and len(suffix) < 6 else -1


def _without_volumes(template: PodTemplate, names: set[str]) -> PodTemplate:
    volumes = tuple(each for each in template.spec.volumes if each.name not in names)
    return replace(template, spec=replace(template.spec, volumes=volumes))
