"""The kinds other than Pod that bear on scheduling."""

from typing import Annotated, ClassVar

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
NAMESPACE_NAME_LABEL = "kubernetes.io/metadata.name"


class NodeSpec(Model, frozen=True):
    unschedulable: bool = False
    taints: tuple[Taint, ...] = ()


class NodeImage(Model, frozen=True):
    names: tuple[str, ...] = ()
    size_bytes: Annotated[int, Meta(ge=-1, le=2**53)] = 0


class NodeSystemInfo(Model, frozen=True):
    kubelet_version: str = ""


class NodeCondition(Model, frozen=True):
    type: str = ""
    last_heartbeat_time: Time | None = None  # It tells when a dump was taken.


class NodeStatus(Model, frozen=True):
    capacity: ResourceList = {}
    allocatable: ResourceList = {}
    images: tuple[NodeImage, ...] = ()
    node_info: NodeSystemInfo = NodeSystemInfo()
    conditions: tuple[NodeCondition, ...] = ()


class Node(Object, frozen=True):
    namespaced: ClassVar[bool] = False

    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()

    @property
    def allocatable(self) -> ResourceList:
        return self.status.allocatable or self.status.capacity


class Namespace(Object, frozen=True):
    namespaced: ClassVar[bool] = False


class PriorityClass(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("scheduling.k8s.io",)
    namespaced: ClassVar[bool] = False

    value: Int32 = 0
    global_default: bool = False
    preemption_policy: PreemptionPolicy = "PreemptLowerPriority"


class Overhead(Model, frozen=True):
    pod_fixed: ResourceList = {}


class RuntimeScheduling(Model, frozen=True):
    node_selector: Labels = {}
    tolerations: tuple[Toleration, ...] = ()


class RuntimeClass(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("node.k8s.io",)
    namespaced: ClassVar[bool] = False

    overhead: Overhead = Overhead()
    scheduling: RuntimeScheduling = RuntimeScheduling()


class LimitRangeItem(Model, frozen=True):
    type: str
    min: ResourceList = {}
    max: ResourceList = {}
    default: ResourceList = {}
    default_request: ResourceList = {}
    max_limit_request_ratio: ResourceList = {}


class LimitRangeSpec(Model, frozen=True):
    limits: tuple[LimitRangeItem, ...] = ()


class LimitRange(Object, frozen=True):
    spec: LimitRangeSpec = LimitRangeSpec()


class BudgetSpec(Model, frozen=True):
    selector: LabelSelector | None = None
    min_available: Count | str | None = None
    max_unavailable: Count | str | None = None
    unhealthy_pod_eviction_policy: str = ""


class BudgetStatus(Model, frozen=True):
    disruptions_allowed: Int32 | None = None
    disrupted_pods: dict[str, Time] = {}


class PodDisruptionBudget(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("policy",)

    spec: BudgetSpec = BudgetSpec()
    status: BudgetStatus = BudgetStatus()

    @property
    def allowed(self) -> int:
        return self.status.disruptions_allowed or 0


class ServiceSpec(Model, frozen=True):
    selector: Labels = {}


class Service(Object, frozen=True):
    spec: ServiceSpec = ServiceSpec()


class ResourceQuota(Object, frozen=True):
    """Not enforced. It is kept so that a notice can say where one applies."""


class ScaleTarget(Model, frozen=True):
    kind: str = ""
    name: str = ""


class AutoscalerSpec(Model, frozen=True):
    scale_target_ref: ScaleTarget = ScaleTarget()
    min_replicas: Count = 1
    max_replicas: Count = 1


class HorizontalPodAutoscaler(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("autoscaling",)

    spec: AutoscalerSpec = AutoscalerSpec()
