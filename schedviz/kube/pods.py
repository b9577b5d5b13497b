"""The parts of a Pod that bear on scheduling and eviction."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from schedviz.kube.conditions import Condition, Status
from schedviz.kube.meta import (
    DEFAULT_NAMESPACE,
    Int32,
    Int64,
    Labels,
    Model,
    Object,
    Positive,
    ResourceList,
    Time,
)
from schedviz.kube.selectors import LabelSelector, NodeSelector, NodeSelectorTerm
from schedviz.kube.storage import Volume
from schedviz.kube.taints import Toleration

DEFAULT_SCHEDULER = "default-scheduler"
MIRROR = "kubernetes.io/config.mirror"
DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
# Time is logical, so this is the deletionTimestamp of every pod that a run leaves Terminating.
DURING_THE_RUN = datetime.fromtimestamp(0, UTC)

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"

Weight = Annotated[int, Meta(ge=1, le=100)]
Port = Annotated[int, Meta(ge=0, le=65535)]
PreemptionPolicy = Literal["PreemptLowerPriority", "Never"]


class Resources(Model, frozen=True):
    """Requests and limits."""

    requests: ResourceList = {}
    limits: ResourceList = {}


class ContainerPort(Model, frozen=True):
    """A container's port, and the host port that it may take."""

    container_port: Port = 0
    host_port: Port = 0
    host_ip: str = field(default="", name="hostIP")
    protocol: Literal["", "TCP", "UDP", "SCTP"] = "TCP"


class RestartRule(Model, frozen=True):
    """What happens when a container exits with certain codes. Not every node can take every action."""

    action: str = ""


class Container(Model, frozen=True):
    """A container's image, resources and ports."""

    name: str = ""
    image: str = ""
    resources: Resources = Resources()
    ports: tuple[ContainerPort, ...] = ()
    restart_policy: str = ""
    restart_policy_rules: tuple[RestartRule, ...] = ()

    @property
    def is_sidecar(self) -> bool:
        """Meaningful for an init container: it keeps running beside the main ones."""
        return self.restart_policy == "Always"


class PreferredNodeTerm(Model, frozen=True):
    """A node selector term that adds its weight to the nodes that match."""

    weight: Weight
    preference: NodeSelectorTerm = NodeSelectorTerm()


class NodeAffinity(Model, frozen=True):
    """The nodes that a pod requires or prefers."""

    required: NodeSelector | None = field(default=None, name=_REQUIRED)
    preferred: tuple[PreferredNodeTerm, ...] = field(default=(), name=_PREFERRED)


class PodAffinityTerm(Model, frozen=True):
    """Some pods, and the topology key within whose domains they count as near."""

    topology_key: str
    label_selector: LabelSelector | None = None
    namespaces: tuple[str, ...] = ()
    namespace_selector: LabelSelector | None = None
    match_label_keys: tuple[str, ...] = ()
    mismatch_label_keys: tuple[str, ...] = ()


class WeightedPodAffinityTerm(Model, frozen=True):
    """A preferred affinity term, with its weight."""

    weight: Weight
    pod_affinity_term: PodAffinityTerm


class PodAffinity(Model, frozen=True):
    """The required and preferred terms of either pod affinity or anti-affinity."""

    required: tuple[PodAffinityTerm, ...] = field(default=(), name=_REQUIRED)
    preferred: tuple[WeightedPodAffinityTerm, ...] = field(default=(), name=_PREFERRED)


class Affinity(Model, frozen=True):
    """A pod's node affinity, pod affinity and pod anti-affinity."""

    node_affinity: NodeAffinity = NodeAffinity()
    pod_affinity: PodAffinity = PodAffinity()
    pod_anti_affinity: PodAffinity = PodAffinity()


class SpreadConstraint(Model, frozen=True):
    """One of a pod's topologySpreadConstraints."""

    max_skew: Positive
    topology_key: str
    when_unsatisfiable: Literal["DoNotSchedule", "ScheduleAnyway"]
    label_selector: LabelSelector | None = None
    min_domains: Positive | None = None
    node_affinity_policy: Literal["Honor", "Ignore"] = "Honor"
    node_taints_policy: Literal["Honor", "Ignore"] = "Ignore"
    match_label_keys: tuple[str, ...] = ()


class Named(Model, frozen=True):
    """Something with only a name, such as a scheduling gate."""

    name: str


class PodResourceClaim(Model, frozen=True):
    """A pod's reference to a ResourceClaim, or to a template for one."""

    name: str
    resource_claim_name: str = ""
    resource_claim_template_name: str = ""


class PodSecurityContext(Model, frozen=True):
    """The one security setting that some nodes cannot honour."""

    supplemental_groups_policy: str = ""


class PodOS(Model, frozen=True):
    """The operating system that a pod is for. A kubelet heeds it, and the scheduler does not."""

    name: str = ""


class WorkloadReference(Model, frozen=True):
    """The group of pods that a pod is scheduled with, as 1.35 names it."""

    name: str = ""
    pod_group: str = ""
    pod_group_replica_key: str = ""


class SchedulingGroup(Model, frozen=True):
    """The PodGroup that a pod is scheduled with, from 1.36."""

    pod_group_name: str = ""


class PodSpec(Model, frozen=True):
    """What a pod asks for, and its rules on where it may run."""

    containers: tuple[Container, ...] = ()
    init_containers: tuple[Container, ...] = ()
    resources: Resources | None = None
    overhead: ResourceList = {}
    node_name: str = ""
    node_selector: Labels = {}
    affinity: Affinity = Affinity()
    tolerations: tuple[Toleration, ...] = ()
    topology_spread_constraints: tuple[SpreadConstraint, ...] = ()
    host_network: bool = False
    scheduler_name: str = ""
    scheduling_gates: tuple[Named, ...] = ()
    priority: Int32 | None = None
    priority_class_name: str = ""
    preemption_policy: PreemptionPolicy | None = None
    runtime_class_name: str = ""
    volumes: tuple[Volume, ...] = ()
    resource_claims: tuple[PodResourceClaim, ...] = ()
    active_deadline_seconds: Int64 | None = None  # It puts the pod in a quota's Terminating scope.
    os: PodOS | None = None
    host_users: bool = True
    security_context: PodSecurityContext = PodSecurityContext()
    workload_ref: WorkloadReference | None = None
    scheduling_group: SchedulingGroup | None = None


class Waiting(Model, frozen=True):
    """Why a container is not running."""

    reason: str = ""
    message: str = ""


class ContainerState(Model, frozen=True):
    """A container's state, of which only waiting matters here."""

    waiting: Waiting | None = None


class ContainerStatus(Model, frozen=True):
    """Why a container waits, and the resources that it really has, which differ during a resize."""

    name: str = ""
    resources: Resources | None = None
    allocated_resources: ResourceList = {}
    state: ContainerState = ContainerState()


class PodStatus(Status, frozen=True):
    """What the cluster reports of a pod."""

    phase: str = ""
    start_time: Time | None = None
    nominated_node_name: str = ""
    container_statuses: tuple[ContainerStatus, ...] = ()
    init_container_statuses: tuple[ContainerStatus, ...] = ()
    resource_claim_statuses: tuple[PodResourceClaim, ...] = ()
    reason: str = ""  # Such as OutOfcpu, if its kubelet rejected it.
    message: str = ""
    # What the pod as a whole really has. Kept only if it has requests of its own.
    resources: Resources | None = None
    allocated_resources: ResourceList = {}
    resize: str = ""  # In 1.32, what the reason of the PodResizePending condition later says.


class Pod(Object, frozen=True):
    """A pod, with only the fields that bear on scheduling and eviction."""

    spec: PodSpec = PodSpec()
    status: PodStatus = PodStatus()

    # As any object's, in fewer steps, since a run asks every pod several times.
    @property
    def namespace(self) -> str:
        return self.metadata.namespace or DEFAULT_NAMESPACE

    @property
    def key(self) -> str:
        metadata = self.metadata
        return f"{metadata.namespace or DEFAULT_NAMESPACE}/{metadata.name}"

    @property
    def finished(self) -> bool:
        return self.status.phase in ("Succeeded", "Failed")

    @property
    def terminating(self) -> bool:
        return self.metadata.deletion_timestamp is not None

    @property
    def waits_for_node(self) -> bool:
        """One that has a node, and is still in the phase Pending, does not."""
        return not (self.spec.node_name or self.finished or self.terminating)

    @property
    def bound_at(self) -> datetime | None:
        """By the API server's clock, to the second."""
        condition = self.status.condition("PodScheduled")
        return condition.last_transition_time if condition and condition.status == "True" else None

    @property
    def claim_names(self) -> list[str]:
        """Those of its PersistentVolumeClaims, ephemeral ones included."""
        return [name for volume in self.spec.volumes if (name := volume.claim_name(self.name))]

    @property
    def reports_ready(self) -> bool:
        """Its Ready condition. Without one, an authored pod counts as ready once it has a node."""
        ready = self.status.condition("Ready")
        return (
            ready.status == "True" if ready else not self.observed or self.status.phase == "Running"
        )

    @property
    def is_mirror(self) -> bool:
        """A static pod, which a kubelet runs from a file."""
        owner = self.metadata.controller
        return MIRROR in self.metadata.annotations or (owner is not None and owner.kind == "Node")

    @property
    def scheduler(self) -> str:
        return self.spec.scheduler_name or DEFAULT_SCHEDULER

    def with_condition(self, condition: Condition) -> "Pod":
        others = (each for each in self.status.conditions if each.type != condition.type)
        return replace(self, status=replace(self.status, conditions=(*others, condition)))

    def as_terminating(self) -> "Pod":
        deleted_at = self.metadata.deletion_timestamp or DURING_THE_RUN
        return replace(self, metadata=replace(self.metadata, deletion_timestamp=deleted_at))

    def device_claim_name(self, entry: PodResourceClaim) -> str | None:
        """None until the claim is made from its template; empty if none is needed after all."""
        if entry.resource_claim_name:
            return entry.resource_claim_name
        made = (each for each in self.status.resource_claim_statuses if each.name == entry.name)
        return next((each.resource_claim_name for each in made), None)

    @property
    def recorded_message(self) -> str:
        """What the cluster's own scheduler last said when it could not place this pod."""
        condition = self.status.condition("PodScheduled")
        return condition.message if condition and condition.reason == "Unschedulable" else ""
