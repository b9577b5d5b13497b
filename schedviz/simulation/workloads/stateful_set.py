"""StatefulSets: a pod and its claims for each ordinal, made and replaced in order."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from schedviz.kube.meta import Labels, ObjectMeta
from schedviz.kube.pods import Pod
from schedviz.kube.storage import (
    ClaimSource,
    ClaimSpec,
    ClaimTemplate,
    PersistentVolumeClaim,
    Volume,
)
from schedviz.kube.workloads import Ordinals, PodTemplate, StatefulSet
from schedviz.simulation.workloads.blueprints import POD_INDEX, POD_NAME, REVISION_HASH, Blueprint
from schedviz.simulation.workloads.controller import MAX_REPLICAS, selector_of
from schedviz.simulation.workloads.revisions import RevisedController

_UNKNOWN = ClaimSpec()  # Of a claim that a dumped pod names, but the dump lacks.


class StatefulSetController(RevisedController[StatefulSet]):
    def _start(self, pods: list[Pod]) -> None:
        super()._start(pods)
        self._ordinals = sorted(o for pod in pods if (o := _ordinal(pod)) in self._range)
        self._condemned: list[Pod] = []
        # While no pod is lost, those before this place stay ready, and need no second look.
        self._ready_before = 0, 0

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
        self._ordinals, self._ready_before = list(self._range[:MAX_REPLICAS]), (0, 0)
        if (old.replicas, old.spec.ordinals) != (
            self.workload.replicas,
            self.workload.spec.ordinals,
        ):
            outside = (pod for pod in self.members.live() if _ordinal(pod) not in self._range)
            self._condemned = sorted(outside, key=_ordinal, reverse=True)
        super()._take_up(old, is_new_template)

    def _sync(self) -> None:
        editor, in_order = self.editor, self._is_ordered
        lacking, losses = [], len(editor.snapshot.gone)
        ready_before = self._ready_before[1] if self._ready_before[0] == losses else 0
        for place in range(ready_before, len(self._ordinals)):
            ordinal = self._ordinals[place]
            key = self._key(ordinal)
            if (pod := self.members.get(key)) and pod.terminating and self.is_applied:
                editor.delete_pods([pod])  # Its name is needed.
            if not editor.has_pod(key):
                lacking.append(ordinal)
            if in_order and not editor.is_ready(key):
                self._ready_before = losses, place
                self._create(lacking)
                return
        self._create(lacking)
        editor.delete_pods(self._condemned)
        self._condemned = []
        for ordinal in reversed(self._updatable()) if self.is_rolling else ():
            if (pod := self.members.get(self._key(ordinal))) and not self.is_current(pod):
                editor.delete_pods([pod])
                return
            if not editor.is_ready(self._key(ordinal)):
                return
        if self.is_rolling and all(map(self.is_current, self.pods())):
            self.first = self.latest

    def go_on_after(self, pod: Pod) -> None:
        if self._ordinals[-1:] == [last := _ordinal(pod)] and self._is_ordered:
            self._ordinals += range(last + 1, self._range.stop)[:MAX_REPLICAS]

    def further_pods(self) -> Iterator[Pod]:
        """Admitted, with their claims made, for the ordinals that have no pod."""
        for ordinal in count(self._range.start) if self.latest else ():
            if self.latest and not self.editor.has_pod(self._key(ordinal)):
                pod = self._pod(self.latest, ordinal)
                yield pod if self.latest.is_admitted else self.editor.admitted(pod)

    def outdated(self) -> list[Pod]:
        pods = (self.members.get(self._key(ordinal)) for ordinal in self._updatable())
        return [pod for pod in pods if pod and not self.is_current(pod)]

    def holdup(self) -> str:
        return "a StatefulSet replaces one pod at a time"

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

    def _key(self, ordinal: int) -> str:
        return f"{self.id.key}-{ordinal}"

    def _create(self, ordinals: list[int]) -> None:
        updatable = self._updatable()
        for blueprint, wanted in ((self.first, False), (self.latest, True)):
            chosen = [ordinal for ordinal in ordinals if (ordinal in updatable) == wanted]
            if blueprint and chosen:
                pods = [self._pod(blueprint, ordinal) for ordinal in chosen]
                self.members.create(pods, blueprint.is_admitted)

    def _pod(self, blueprint: Blueprint, ordinal: int) -> Pod:
        """Makes its claims too. They outlive their pod, so one that exists is used again."""
        name = f"{self.id.name}-{ordinal}"
        identity = {POD_NAME: name, POD_INDEX: str(ordinal)}
        pod = blueprint.stamp(self.id.namespace, name, self.owner(), identity)
        volumes, selector = [], selector_of(self.workload)
        for template in self.workload.spec.volume_claim_templates:
            name = f"{template.metadata.name}-{pod.name}"
            volumes.append(
                Volume(name=template.metadata.name, persistent_volume_claim=ClaimSource(name))
            )
            if template.spec == _UNKNOWN or self._claim(name):
                continue
            labels = template.metadata.labels | selector.match_labels
            metadata = replace(template.metadata, name=name, namespace=pod.namespace, labels=labels)
            self.editor.put([PersistentVolumeClaim(metadata, template.spec)])
        others = (each for each in pod.spec.volumes if each.name not in self._claim_names)
        return replace(pod, spec=replace(pod.spec, volumes=(*volumes, *others)))

    def _claim(self, name: str) -> PersistentVolumeClaim | None:
        return self.editor.snapshot.catalog.get(PersistentVolumeClaim, name, self.id.namespace)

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
