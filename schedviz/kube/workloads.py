"""The kinds whose controllers make pods."""

from typing import ClassVar, Literal

from schedviz.kube.meta import Count, Labels, Model, Object, ObjectMeta
from schedviz.kube.pods import PodSpec
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.storage import ClaimTemplate


class PodTemplate(Model, frozen=True):
    metadata: ObjectMeta = ObjectMeta()
    spec: PodSpec = PodSpec()


class RollingUpdate(Model, frozen=True):
    max_surge: Count | str | None = None
    max_unavailable: Count | str | None = None
    partition: Count = 0


class Strategy(Model, frozen=True):
    type: Literal["", "RollingUpdate", "Recreate", "OnDelete"] = ""
    rolling_update: RollingUpdate = RollingUpdate()


class TemplatedSpec(Model, frozen=True):
    selector: LabelSelector | None = None
    template: PodTemplate | None = None


class ReplicatedSpec(TemplatedSpec, frozen=True):
    replicas: Count | None = None  # If left out: as many as there are, or else 1.


class Workload(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("apps", "extensions")
    template_path: ClassVar[tuple[str, ...]] = ("spec", "template")

    @property
    def template(self) -> PodTemplate | None:
        return getattr(self.any_spec, "template", None)

    @property
    def selector(self) -> LabelSelector | None:
        return getattr(self.any_spec, "selector", None)

    @property
    def replicas(self) -> int | None:
        """None if it states none, or is of a kind that has none."""
        return getattr(self.any_spec, "replicas", None)

    @property
    def is_part_of_a_deployment(self) -> bool:
        owner = self.metadata.controller
        return owner is not None and owner.kind == "Deployment"

    @property
    def any_spec(self) -> object:
        return getattr(self, "spec")  # noqa: B009 - Each kind declares its own.


class ReplicationControllerSpec(Model, frozen=True):
    selector: Labels = {}
    template: PodTemplate | None = None
    replicas: Count | None = None


class ReplicationController(Workload, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("",)

    spec: ReplicationControllerSpec = ReplicationControllerSpec()

    @property
    def selector(self) -> LabelSelector | None:
        return LabelSelector(self.spec.selector) if self.spec.selector else None


class ReplicaSet(Workload, frozen=True):
    spec: ReplicatedSpec = ReplicatedSpec()


class DeploymentSpec(ReplicatedSpec, frozen=True):
    strategy: Strategy = Strategy()
    paused: bool = False


class Deployment(Workload, frozen=True):
    spec: DeploymentSpec = DeploymentSpec()


class Ordinals(Model, frozen=True):
    start: Count = 0


class StatefulSetSpec(ReplicatedSpec, frozen=True):
    volume_claim_templates: tuple[ClaimTemplate, ...] = ()
    pod_management_policy: Literal["", "OrderedReady", "Parallel"] = ""
    update_strategy: Strategy = Strategy()
    ordinals: Ordinals = Ordinals()


class StatefulSet(Workload, frozen=True):
    spec: StatefulSetSpec = StatefulSetSpec()


class DaemonSetSpec(TemplatedSpec, frozen=True):
    update_strategy: Strategy = Strategy()


class DaemonSet(Workload, frozen=True):
    spec: DaemonSetSpec = DaemonSetSpec()


class PodConditionPattern(Model, frozen=True):
    type: str = ""


class FailureRule(Model, frozen=True):
    action: str = ""
    on_pod_conditions: tuple[PodConditionPattern, ...] = ()


class PodFailurePolicy(Model, frozen=True):
    rules: tuple[FailureRule, ...] = ()


class JobSpec(TemplatedSpec, frozen=True):
    parallelism: Count = 1
    completions: Count | None = None
    completion_mode: Literal["", "NonIndexed", "Indexed"] = ""
    suspend: bool = False
    backoff_limit: Count = 6
    pod_failure_policy: PodFailurePolicy = PodFailurePolicy()

    @property
    def on_disruption(self) -> str:
        """The policy's action for an evicted pod: Count, Ignore, FailJob or FailIndex."""
        for rule in self.pod_failure_policy.rules:
            if PodConditionPattern("DisruptionTarget") in rule.on_pod_conditions:
                return rule.action
        return "Count"


class JobStatus(Model, frozen=True):
    failed: Count = 0


class Job(Workload, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("batch",)

    spec: JobSpec = JobSpec()
    status: JobStatus = JobStatus()


class JobTemplate(Model, frozen=True):
    spec: JobSpec = JobSpec()


class CronJobSpec(Model, frozen=True):
    job_template: JobTemplate = JobTemplate()
    suspend: bool = False


class CronJob(Workload, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("batch",)
    template_path: ClassVar[tuple[str, ...]] = ("spec", "jobTemplate", "spec", "template")

    spec: CronJobSpec = CronJobSpec()

    @property
    def template(self) -> PodTemplate | None:
        return self.spec.job_template.spec.template


def scaled_amount(amount: int | str, total: int, round_up: bool) -> int:
    """A number as it is, or a percentage of the total."""
    if isinstance(amount, int):
        return amount
    share = int(amount[:-1]) * total
    return -(-share // 100) if round_up else share // 100
