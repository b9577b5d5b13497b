"""The kinds other than Pod that bear on scheduling."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from schedviz.kube.meta import Count, Int32, Labels, Model, Object, ResourceList, Time
from schedviz.kube.pods import PreemptionPolicy
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.taints import Taint, Toleration

HOSTNAME_LABEL = "kubernetes.io/hostname"
ZONE_LABEL = "topology.kubernetes.io/zone"
REGION_LABEL = "topology.kubernetes.io/region"
BETA_ZONE_LABEL = "failure-domain.beta.kubernetes.io/zone"
BETA_REGION_LABEL = "failure-domain.beta.kubernetes.io/region"
DOMAINS = {HOSTNAME_LABEL: "node", ZONE_LABEL: "zone", BETA_ZONE_LABEL: "zone"}  # By topology key.
OS_LABEL = "kubernetes.io/os"
NAMESPACE_NAME_LABEL = "kubernetes.io/metadata.name"
UNREACHABLE_TAINT = "node.kubernetes.io/unreachable"
NOT_READY_TAINT = "node.kubernetes.io/not-ready"
OUT_OF_SERVICE_TAINT = "node.kubernetes.io/out-of-service"

Scope = Literal[
    "Terminating",
    "NotTerminating",
    "BestEffort",
    "NotBestEffort",
    "PriorityClass",
    "CrossNamespacePodAffinity",
    "VolumeAttributesClass",
]


class NodeSpec(Model, frozen=True):
    """A node's cordon and taints."""

    unschedulable: bool = False
    taints: tuple[Taint, ...] = ()


class NodeImage(Model, frozen=True):
    """An image that a node holds."""

    names: tuple[str, ...] = ()
    size_bytes: Annotated[int, Meta(ge=-1, le=2**53)] = 0


class NodeSystemInfo(Model, frozen=True):
    """The version of a node's kubelet."""

    kubelet_version: str = ""


class NodeCondition(Model, frozen=True):
    """One condition that a kubelet reports."""

    type: str = ""
    last_heartbeat_time: Time | None = None  # It tells when a dump was taken.
    status: str = ""
    last_transition_time: Time | None = None


class RuntimeFeatures(Model, frozen=True):
    """What a node's container runtime can do."""

    supplemental_groups_policy: bool = False


class NodeStatus(Model, frozen=True):
    """A node's resources, images, conditions and features."""

    capacity: ResourceList = {}
    allocatable: ResourceList = {}
    images: tuple[NodeImage, ...] = ()
    node_info: NodeSystemInfo = NodeSystemInfo()
    conditions: tuple[NodeCondition, ...] = ()
    declared_features: tuple[str, ...] = ()
    features: RuntimeFeatures = RuntimeFeatures()


class Node(Object, frozen=True):
    """A machine that runs pods."""

    namespaced: ClassVar[bool] = False

    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()

    @property
    def allocatable(self) -> ResourceList:
        return self.status.allocatable or self.status.capacity

    @property
    def zone(self) -> str:
        return zone_in(self.metadata.labels)

    @property
    def ready_condition(self) -> NodeCondition | None:
        return next((each for each in self.status.conditions if each.type == "Ready"), None)

    @property
    def is_unreachable(self) -> bool:
        """Its kubelet has stopped reporting, so nothing starts or stops a pod there."""
        ready = self.ready_condition
        if ready and ready.status:
            return ready.status == "Unknown"
        return self.has_taint(UNREACHABLE_TAINT)

    @property
    def is_not_ready(self) -> bool:
        """Its kubelet still reports, but of trouble, such as a container runtime that is down."""
        ready = self.ready_condition
        return ready is not None and ready.status == "False"

    @property
    def is_down(self) -> bool:
        return self.is_unreachable or self.is_not_ready

    @property
    def keeps_deleted_pods(self) -> bool:
        """No kubelet confirms that they have stopped, and nobody has said that the machine is off."""
        return self.is_unreachable and not self.has_taint(OUT_OF_SERVICE_TAINT)

    def has_taint(self, key: str) -> bool:
        return any(taint.key == key for taint in self.spec.taints)


class Namespace(Object, frozen=True):
    """A namespace, whose labels affinity terms can select."""

    namespaced: ClassVar[bool] = False


class PriorityClass(Object, frozen=True):
    """A named priority for pods."""

    groups: ClassVar[tuple[str, ...]] = ("scheduling.k8s.io",)
    namespaced: ClassVar[bool] = False

    value: Int32 = 0
    global_default: bool = False
    preemption_policy: PreemptionPolicy = "PreemptLowerPriority"


class Overhead(Model, frozen=True):
    """What a runtime adds to each pod's request."""

    pod_fixed: ResourceList = {}


class RuntimeScheduling(Model, frozen=True):
    """The node selector and tolerations that a runtime adds to each pod."""

    node_selector: Labels = {}
    tolerations: tuple[Toleration, ...] = ()


class RuntimeClass(Object, frozen=True):
    """A container runtime, and what admission adds to the pods that use it."""

    groups: ClassVar[tuple[str, ...]] = ("node.k8s.io",)
    namespaced: ClassVar[bool] = False

    overhead: Overhead = Overhead()
    scheduling: RuntimeScheduling = RuntimeScheduling()


class LimitRangeItem(Model, frozen=True):
    """The bounds and defaults for one type of thing, such as a container."""

    type: str
    min: ResourceList = {}
    max: ResourceList = {}
    default: ResourceList = {}
    default_request: ResourceList = {}
    max_limit_request_ratio: ResourceList = {}


class LimitRangeSpec(Model, frozen=True):
    """The items of a LimitRange."""

    limits: tuple[LimitRangeItem, ...] = ()


class LimitRange(Object, frozen=True):
    """A namespace's bounds and defaults for requests and limits."""

    spec: LimitRangeSpec = LimitRangeSpec()


class BudgetSpec(Model, frozen=True):
    """The pods that a budget covers, and how many must stay available."""

    selector: LabelSelector | None = None
    min_available: Count | str | None = None
    max_unavailable: Count | str | None = None
    unhealthy_pod_eviction_policy: str = ""


class BudgetStatus(Model, frozen=True):
    """How many evictions a budget allows now."""

    disruptions_allowed: Int32 | None = None
    disrupted_pods: dict[str, Time] = {}


class PodDisruptionBudget(Object, frozen=True):
    """A limit on how many of some pods may be evicted at once."""

    groups: ClassVar[tuple[str, ...]] = ("policy",)

    spec: BudgetSpec = BudgetSpec()
    status: BudgetStatus = BudgetStatus()

    @property
    def allowed(self) -> int:
        return self.status.disruptions_allowed or 0


class ServicePort(Model, frozen=True):
    """A port of a Service, and the port that it may take on every node."""

    node_port: Int32 = 0


class ServiceSpec(Model, frozen=True):
    """The pods that a Service selects, and what a quota counts of it."""

    selector: Labels = {}
    type: str = "ClusterIP"
    ports: tuple[ServicePort, ...] = ()
    allocate_load_balancer_node_ports: bool = True


class Service(Object, frozen=True):
    """A Service. Its pods are spread by default."""

    spec: ServiceSpec = ServiceSpec()


class ScopeRequirement(Model, frozen=True):
    """One thing that a pod or claim must be for a quota to cover it."""

    scope_name: Scope
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    values: tuple[str, ...] = ()


class ScopeSelector(Model, frozen=True):
    """Requirements that must all be met."""

    match_expressions: tuple[ScopeRequirement, ...] = ()


class QuotaSpec(Model, frozen=True):
    """A quota's limits, and which objects they cover."""

    hard: ResourceList = {}
    scopes: tuple[Scope, ...] = ()
    scope_selector: ScopeSelector = ScopeSelector()


class QuotaStatus(Model, frozen=True):
    """The limits that were in force, and what was used of them."""

    hard: ResourceList = {}
    used: ResourceList = {}


class ResourceQuota(Object, frozen=True):
    """Limits on the sum of what a namespace's objects use."""

    spec: QuotaSpec | None = None  # None if it was pruned by a release that did not play quotas.
    status: QuotaStatus = QuotaStatus()

    @property
    def hard(self) -> ResourceList:
        return self.spec.hard if self.spec else {}

    @property
    def scopes(self) -> tuple[ScopeRequirement, ...]:
        """From both of the fields that state them."""
        if not self.spec:
            return ()
        plain = (ScopeRequirement(scope, "Exists") for scope in self.spec.scopes)
        return (*plain, *self.spec.scope_selector.match_expressions)


class ScaleTarget(Model, frozen=True):
    """The workload that an autoscaler scales."""

    kind: str = ""
    name: str = ""


class AutoscalerSpec(Model, frozen=True):
    """An autoscaler's target, and the bounds on its replicas."""

    scale_target_ref: ScaleTarget = ScaleTarget()
    min_replicas: Count = 1
    max_replicas: Count = 1


class HorizontalPodAutoscaler(Object, frozen=True):
    """An autoscaler of one workload's replicas."""

    groups: ClassVar[tuple[str, ...]] = ("autoscaling",)

    spec: AutoscalerSpec = AutoscalerSpec()


def zone_in(labels: Labels) -> str:
    """A node's zone, by today's label or else by the older one. Empty if it has neither."""
    return labels.get(ZONE_LABEL) or labels.get(BETA_ZONE_LABEL, "")


def zone_label_of(nodes: Sequence[Node]) -> str:
    """The zone label that most of the nodes have, which is the one that a rule should name."""
    return max(
        (ZONE_LABEL, BETA_ZONE_LABEL),
        key=lambda key: sum(key in node.metadata.labels for node in nodes),
    )
