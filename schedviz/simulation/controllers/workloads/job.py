"""Jobs, and one run of a CronJob. Time is logical, so their pods never finish."""

import uuid
from collections import Counter
from itertools import count, islice

from msgspec.structs import replace

from schedviz.kube.kueue import QUEUE_LABEL
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.pods import Pod
from schedviz.kube.releases.rules import Rule
from schedviz.kube.workloads import CronJob, Job, JobSpec
from schedviz.simulation.controllers.workloads.differences import is_inferred
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod, OwnedPods, first_to_go
from schedviz.simulation.controllers.workloads.pod_factory import (
    COMPLETION_INDEX,
    JOB_NAME,
    JOB_UID,
    PodFactory,
    hash_of,
)
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.queues import Assignment, NotAdmitted, assign, total_request
from schedviz.simulation.store.terminations import came_stuck
from schedviz.words import listed


def _is_running(workload: Job | CronJob) -> bool:
    return isinstance(workload, Job) and not workload.has_ended and not workload.spec.suspend


class JobReconciler(Reconciler[Job | CronJob]):
    """Keeps a Job's pods. One that is in the dump has had its run, so applying it again makes none."""

    api_version = "batch/v1"

    def _start(self, pods: list[Pod]) -> None:
        self._members = OwnedPods(self.store, pods)
        self._size = sum(not pod.terminating for pod in pods)
        if self._spec.waits_for_terminating_pods and _is_running(self.workload):
            self._size += sum(came_stuck(pod.key, self.store.initial) for pod in pods)
        self._factory = self.copy_of(self.model) if self.model else None
        self._stale: list[Pod] = []
        self._failures = self.workload.status.failed if isinstance(self.workload, Job) else 0
        self._failures_by_index: Counter[str] = Counter()
        self._failed_indexes: set[str] = set()
        self._removed: set[str] = set()  # By the Job itself, which is no failure.
        self.assignment: Assignment | None = None  # Kueue's, if it admitted the Job in this run.
        self._name = self.id.name if self.id.kind == "Job" else f"{self.id.name}-1"

    @property
    def wanted(self) -> int:
        return self._size

    def active(self) -> list[OwnedPod]:
        return self._members.active()

    def catch_up(self) -> None:
        self._take_up(self.workload, is_new_template=False)
        self._size = self._spec.at_once(self.workload.status.succeeded)

    def held_by(self) -> list[OwnedPod]:
        if not self._spec.waits_for_terminating_pods:
            return []
        return [each for each in self._members.stuck() if each.pod.key not in self._removed]

    def remarks(self) -> list[str]:
        queue = _queue_of(self.workload)
        said = ""
        if self.assignment:
            flavors = listed([each.name for each in self.assignment.flavors])
            said = f"It is judged as admitted to Kueue's queue {queue}"
            said += f", with flavor {flavors}." if flavors else "."
            said += (
                f" It would first wait: {self.assignment.delay}." if self.assignment.delay else ""
            )
        elif not queue and (self.workload.spec.suspend or self._spec.suspend):
            said = "It is suspended, so it makes no pods."
        return [*super().remarks(), said]

    def lose(self, pod: Pod) -> None:
        spec = self._spec
        if spec.waits_for_terminating_pods:
            has_failed = not self.store.has_pod(pod.key)
        else:
            has_failed = not pod.terminating and not self.store.has_active_pod(pod.key)
        if pod.key in self._removed or not has_failed or spec.on_disruption == "Ignore":
            return
        if self.workload.template and is_inferred(self.workload.template):
            self.store.notices.assume(
                "the dump has only pods, so the default backoffLimit is taken", self.id
            )
        self._failures += 1
        self._count_against_its_index(pod)
        if why := self._size and self._exceeded_limit():
            self._size = 0
            self.message = f"{self.id} fails: losing {pod.name} is too much for its {why}."

    @property
    def _spec(self) -> JobSpec:
        """Less the fields that the release's controller does not heed."""
        spec = _spec(self.workload)
        release = self.store.snapshot.release
        if not release.has(Rule.JOB_POD_REPLACEMENT_POLICY):
            spec = replace(spec, pod_replacement_policy="")
        if not release.has(Rule.JOB_BACKOFF_LIMIT_PER_INDEX):
            spec = replace(spec, backoff_limit_per_index=None, max_failed_indexes=None)
        return spec

    def _count_against_its_index(self, pod: Pod) -> None:
        spec = self._spec
        index = pod.metadata.labels.get(COMPLETION_INDEX)
        if index is None or spec.backoff_limit_per_index is None:
            return
        self._failures_by_index[index] += 1
        is_spent = self._failures_by_index[index] > spec.backoff_limit_per_index
        if is_spent or spec.on_disruption == "FailIndex":
            self._failed_indexes.add(index)
            ended = self.workload.status.succeeded + len(self._failed_indexes)
            self._size = min(self._size, spec.at_once(ended))
            self.message = (
                f"{self.id} will fail: with {pod.name} it loses index {index}, which is not "
                "tried again."
            )

    def _exceeded_limit(self) -> str:
        spec = self._spec
        if spec.on_disruption == "FailJob":
            return "podFailurePolicy"
        if self._failures > spec.most_failures:
            return f"backoffLimit of {spec.most_failures}"
        most = spec.max_failed_indexes
        is_past = most is not None and len(self._failed_indexes) > most
        return f"maxFailedIndexes of {most}" if is_past else ""

    def _inferred(self, workload: Job | CronJob, pods: list[Pod]) -> Job | CronJob:
        assert isinstance(workload, Job)
        indexed = any(COMPLETION_INDEX in pod.metadata.labels for pod in pods)
        mode = "Indexed" if indexed else "NonIndexed"
        return replace(
            workload, spec=replace(workload.spec, parallelism=len(pods), completion_mode=mode)
        )

    def _take_up(self, old: Job | CronJob, is_new_template: bool) -> None:
        size = _at_once(self.workload)
        if size != _at_once(old):
            self.changes["parallelism"] = None
        if is_new_template:  # A Job's template cannot change, so the Job is deleted and made anew.
            self._stale = [each.pod for each in self._members.live().values()]
            self._factory = self.assignment = None
            self._failures = 0
            self._failures_by_index.clear()
            self._failed_indexes.clear()
        if is_new_template or not (self.was_there or self.applications) or size != _at_once(old):
            self._size = size
        if self.workload.template and not self._factory:
            uid = str(
                uuid.uuid5(uuid.NAMESPACE_URL, f"{self.id}/{hash_of(self.workload.template)}")
            )
            labels = dict.fromkeys(JOB_NAME, self._name[:63]) | dict.fromkeys(JOB_UID, uid)
            self._factory = self.factory(labels)

    def _sync(self) -> None:
        namespace = self.id.namespace
        self._remove(self._stale)
        self._stale = []
        pods = self.pods()
        lacking = self._size - len(pods)
        if lacking < 0:
            self._remove(first_to_go(-lacking, self._members.active()))
        lacking -= len(self.held_by())
        if lacking <= 0 or not self._factory:
            return
        queue = _queue_of(self.workload)
        if queue and not (self._factory.makes_copies or self.assignment):
            self._factory = self._admitted(queue, self._factory)
        if self.id.kind == "CronJob":
            metadata = ObjectMeta(self._name, namespace=namespace, owner_references=(self.owner(),))
            self.store.quotas.admit(Job(metadata))
        taken = {pod.metadata.labels.get(COMPLETION_INDEX) for pod in pods} | self._failed_indexes
        free = islice((str(index) for index in count() if str(index) not in taken), lacking)
        is_indexed = self._spec.completion_mode == "Indexed"
        self._members.expect(lacking, namespace)
        made = []
        for index in free:
            prefix = f"{self._name}-{index}" if is_indexed else self._name
            [name] = self.store.new_names(namespace, prefix, 1)
            labels = {COMPLETION_INDEX: index} if is_indexed else {}
            made.append(self._factory.make(namespace, name, self.owner("Job", self._name), labels))
        self._members.create(made, self._factory.makes_copies)

    def _admitted(self, queue: str, factory: PodFactory) -> PodFactory:
        """As it would be once Kueue let the Job run. Raises NotAdmitted."""
        request = total_request(factory.spec, self._size)
        catalog = self.store.snapshot.catalog
        assignment = assign(catalog, self.id.namespace, queue, request, factory.spec)
        if assignment.refusal:
            raise NotAdmitted(queue, assignment)
        if assignment.doubt:
            after = f" is taken as admitted by Kueue, though {assignment.doubt}."
            self.store.notices.post_about("Queue", "", self.id, after)
        self.assignment = assignment
        return factory._replace(spec=assignment.applied_to(factory.spec))

    def _template_changes(self, old: Job | CronJob, new: Job | CronJob) -> list[str]:
        """Kueue writes into the template of a Job that it admits, so only its containers can tell."""
        changes = super()._template_changes(old, new)
        is_admitted = isinstance(old, Job) and old.observed and not old.spec.suspend
        if is_admitted and _queue_of(old):
            return [each for each in changes if each in ("containers", "image", "resources")]
        return changes

    def _remove(self, pods: list[Pod]) -> None:
        self._removed.update(pod.key for pod in pods)
        self.store.delete_pods(pods)


def _spec(workload: Job | CronJob) -> JobSpec:
    return workload.spec if isinstance(workload, Job) else workload.spec.job_template.spec


def _at_once(workload: Job | CronJob) -> int:
    """Kueue suspends and resumes a queued Job itself, whatever its manifest says."""
    spec = _spec(workload)
    is_held = spec.suspend and not _queue_of(workload)
    is_off = isinstance(workload, CronJob) and workload.spec.suspend
    return 0 if is_held or is_off else spec.at_once()


def _queue_of(workload: Job | CronJob) -> str:
    job = workload if isinstance(workload, Job) else workload.spec.job_template
    return job.metadata.labels.get(QUEUE_LABEL, "")
