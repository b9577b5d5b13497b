"""What the reconcilers of all workloads share: applying a manifest over what there is."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from schedviz.inputs.applying.workloads import applied_workload, replaced_workload
from schedviz.kube import injectors
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Labels, ObjectMeta, OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.templates import with_template
from schedviz.kube.workloads import PodTemplate, Workload
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.controllers.workloads import differences
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, newest
from schedviz.simulation.controllers.workloads.pod_admission import PodAdmission
from schedviz.simulation.controllers.workloads.pod_factory import (
    REVISION_HASH,
    PodFactory,
    template_behind,
)
from schedviz.simulation.controllers.workloads.scalers import scaler_of
from schedviz.simulation.ownership import KINDS, WorkloadId
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import counted, listed

W = TypeVar("W", bound=Workload)

MAX_REPLICAS = 200_000  # Of all the workloads that are applied, together.

_RESET = "It was last applied with replicas, so leaving them out resets it to 1."


class Reconciler(Forkable, ABC, Generic[W]):
    """Does for one workload what its kind's controller would: makes and deletes its pods.

    Until something is applied to it, it only replaces the pods that it loses. So a dump taken in the
    middle of a rollout, or one that lacks some pods, stays as it is.
    """

    api_version: ClassVar[str] = "apps/v1"
    revision_label: ClassVar[str] = REVISION_HASH

    def __init__(
        self, id: WorkloadId, known: W | None, pods: list[Pod], store: ObjectStore
    ) -> None:
        self.id = id
        self.store = store
        self.model = newest(pods)  # Replacements are copies of it.
        self.was_there = known is not None or bool(pods)
        self.is_stated = known is not None  # If not, its strategy is a guess.
        self.changes: dict[str, None] = {}  # What differs from the dump, in order.
        self.is_rolling = self.is_halted = False
        self.applications = self.new_templates = self.rollouts = 0
        self.message = ""  # Such as that its last rollout broke its own spread constraint.
        self.autoscaling = ""  # What its autoscaler did to the count that was last applied.
        self.refusal: FieldError | None = None  # Why admission last turned its pods away.
        self.admission = PodAdmission(id, pods, store)
        self.workload = self._completed(known, pods)
        self._last_applied: W | None = None
        self._is_count_reset = False
        self._start(pods)

    @abstractmethod
    def _start(self, pods: list[Pod]) -> None: ...

    @abstractmethod
    def _take_up(self, old: W, is_new_template: bool) -> None:
        """`self.workload` has just replaced `old`. Pods are left alone until the next sync."""

    @abstractmethod
    def _sync(self) -> None: ...

    @abstractmethod
    def active(self) -> list[OwnedPod]:
        """Its pods that exist and are not terminating."""

    def pods(self) -> list[Pod]:
        return [each.pod for each in self.active()]

    @property
    def wanted(self) -> int:
        return self.workload.replicas or 0

    def outdated(self) -> list[Pod]:
        """The pods that a rollout has still to replace."""
        return []

    def pods_to_come(self) -> int:
        """How many it has yet to make, if nothing holds it up."""
        if self.is_halted or self.refusal:
            return 0
        outdated = len(self.outdated()) if self.is_rolling else 0
        return max(0, self.wanted - len(self.active()) + outdated)

    def lose(self, pod: Pod) -> None:
        """One of its pods has gone, by whoever's doing.

        One that stays Terminating is lost twice: as it was when it was deleted, and as it at last goes.
        """

    def held_by(self) -> list[OwnedPod]:
        """The pods, stuck Terminating, that must go before it makes others in their place."""
        return []

    def resume(self) -> None:
        """Go on with what the dump caught it doing, as a step may let its pending pod run."""

    def catch_up(self) -> None:
        """Want all the pods that it states, as the dump caught it while a quota refused some."""
        self._take_up(self.workload, is_new_template=False)

    def waits_for(self) -> tuple[str, int]:
        """The pod that must be ready before it creates or deletes others, and how many those are."""
        return "", 0

    def rollout_limit(self) -> str:
        """What keeps a rollout from removing more old pods."""
        return ""

    def sync(self) -> None:
        if self.is_halted or self.workload.template is None:
            return
        self.refusal = self.store.quotas.why_refused(self.workload)
        if self.refusal:
            return
        try:
            self._sync()
        except FieldError as error:
            self.refusal = error.with_traceback(None)

    def apply(
        self, new: W, over_observed: bool = True, is_whole: bool = True, replaces: bool = False
    ) -> bool:
        """As `kubectl apply`. Over pods that were only authored, it adds those that are lacking.

        `is_whole` is False for a patched copy of `self.workload`. With `replaces`, whatever the
        manifest leaves out goes, whoever set it. Returns whether there may be anything to sync.
        """
        self.was_there &= over_observed
        old = self.workload
        exists = self.was_there or self.applications > 0
        manifest = new
        is_count_stated = is_whole and new.replicas is not None
        new = self._merged(manifest, exists, replaces) if is_whole else _patched(old, new)
        self.workload = new = self._autoscaled(
            new, old.replicas if exists else None, is_count_stated
        )
        changed = self._template_changes(old, new) if exists else []
        if changed and is_whole and self.id.kind == "Job":  # It is deleted and made anew.
            self.workload = new = manifest
        if set(changed) - {"restart"}:
            self.store.recorded_refusals.lift(self.id)
        old = old if exists else new
        self.changes |= dict.fromkeys(changed)
        if old.replicas != new.replicas:
            self.changes["replicas"] = None
        if not _selects_alike(old, new):
            self.store.notices.assume(
                "the selector is changed in place, though the API server would refuse that", self.id
            )
        is_news = not exists or old.any_spec != new.any_spec or not self._is_as_reported(old)
        if is_news:
            self._take_up(old, bool(changed))
        self.applications += 1
        self.new_templates += bool(changed)
        return is_news

    def factory(self, labels: Labels) -> PodFactory:
        assert self.workload.template
        self._learn_admission(self.workload.template)
        return self.admission.factory_for(self.workload.template, labels)

    def sample_pod(self) -> Pod | None:
        """One as it would now be made, after admission. Raises FieldError."""
        old = {pod.key for pod in self.outdated()}
        if current := newest(pod for pod in self.pods() if pod.key not in old):
            return self.admission.as_made_anew(current)
        if self.workload.template is None:
            return None
        pod = self.factory({}).make(self.id.namespace, self.id.name, self.owner(), {})
        return self.store.admitted(pod)

    def copy_of(self, pod: Pod) -> PodFactory:
        return self.admission.copying(pod, self.workload.template)

    def owner(self, kind: str = "", name: str = "") -> OwnerReference:
        uid = "" if kind else self.workload.metadata.uid
        return OwnerReference(
            self.api_version, kind or self.id.kind, name or self.id.name, uid, True
        )

    def remarks(self) -> list[str]:
        """Sentences on what was applied to it."""
        is_news = self.changes or not self.was_there
        reset = _RESET if self._is_count_reset else ""
        return [self.message, reset, self.autoscaling, self.admission.text if is_news else ""]

    def _merged(self, manifest: W, exists: bool, replaces: bool) -> W:
        old = self.workload
        new = (
            replaced_workload(old, manifest)
            if replaces
            else applied_workload(old, manifest, self._last_applied)
        )
        self._last_applied = manifest
        self._is_count_reset = exists and new.replicas is None and old.replicas not in (None, 1)
        if new.replicas is None or (manifest.replicas is None and not exists and not old.replicas):
            return with_replicas(new, 1)
        return new

    def _autoscaled(self, new: W, before: int | None, is_count_stated: bool) -> W:
        """Within its autoscaler's bounds. `before` is None for a new workload."""
        scaler = scaler_of(self.id, self.store.snapshot.catalog)
        asked = new.replicas
        if not scaler or asked is None or asked == before:
            return new
        self.autoscaling = ""
        if scaler.bounded(asked) != asked:
            self.autoscaling = scaler.why_not(asked)
        elif is_count_stated and before and asked:
            self.autoscaling = (
                f"Its manifest resets it from {before:,} to {counted(asked, 'replica')}, until "
                f"{scaler.title} scales it again. Leave out replicas to keep the count."
            )
        return with_replicas(new, scaler.bounded(asked))

    def _is_as_reported(self, workload: W) -> bool:
        """Its status accounts for its pods. If it lacks some, applying it again would not make them."""
        return not workload.status.is_blank and len(self.active()) >= workload.status.created

    def _start_rollout(self) -> None:
        self.is_rolling = True
        self.message = ""
        self.rollouts += 1

    def _inferred(self, workload: W, pods: list[Pod]) -> W:
        """Fill in what the pods of a workload that is not in the input tell of it."""
        return workload

    def _as_in_pod(self, template: PodTemplate) -> PodTemplate:
        """Less what a pod does not show of its template, or plus what the controller adds."""
        return template

    def _completed(self, known: W | None, pods: list[Pod]) -> W:
        blank: Any = KINDS[self.id.kind](ObjectMeta(self.id.name, namespace=self.id.namespace))
        workload: W = known or blank
        if self.model and not workload.template:
            workload = with_template(
                workload, template_behind(self.admission.as_created(self.model))
            )
            workload = self._inferred(workload, pods)
        if workload.replicas is None:
            count = sum(not pod.terminating for pod in pods)
            workload = with_replicas(workload, count if pods or not known else 1)
        return workload

    def _template_changes(self, old: W, new: W) -> list[str]:
        before = old.template
        after = new.template
        if before is None or after is None:
            return []
        if not differences.is_inferred(before) or differences.is_inferred(after):
            self._learn_admission(before)
            return differences.differences(before, after)
        self._learn_admission(after)
        found = self._differences_from_pod(before, after)
        injected = differences.likely_injected(before.spec, after.spec)
        if not found:
            self.store.notices.assume(
                "the dump has only pods, so a change that does not bear on scheduling goes unseen",
                self.id,
            )
        elif names := sorted(name for name in injected if not injectors.injector_of(name)):
            self.store.notices.assume(
                f"{listed(names)} must have been injected, so new pods get it too", self.id
            )
        return found

    def _learn_admission(self, template: PodTemplate) -> None:
        """From the first template that was written, and not inferred from a pod."""
        if self.model and not self.admission.has_learnt and not differences.is_inferred(template):
            self.admission.learn_from(self.model, template)

    def _differences_from_pod(self, pod: PodTemplate, new: PodTemplate) -> list[str]:
        factory = self.admission.as_admitted_with(pod, new)
        sample = factory.make(self.id.namespace, self.id.name, self.owner(), {})
        with suppress(FieldError):  # The refusal shows when its pods are made.
            sample = self.store.admitted(sample)
        new = replace(new, spec=sample.spec)
        return differences.differences_from_pod(self._as_in_pod(pod), self._as_in_pod(new))


def with_replicas(workload: W, replicas: int | None) -> W:
    spec: Any = workload.any_spec
    if not hasattr(spec, "replicas"):
        return workload
    return replace(workload, spec=replace(spec, replicas=replicas))


def selector_of(workload: Workload) -> LabelSelector:
    """Old API versions take it from the template."""
    labels = workload.template.metadata.labels if workload.template else {}
    return workload.selector or LabelSelector(labels)


def _patched(old: W, new: W) -> W:
    """A patch cannot take away the count or the template."""
    if new.replicas is None:
        new = with_replicas(new, old.replicas)
    return with_template(new, new.template or old.template)


def _selects_alike(old: Workload, new: Workload) -> bool:
    return old.kind == "Job" or not old.selector or not new.selector or old.selector == new.selector
