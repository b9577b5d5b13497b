"""Kueue's kinds: the queues in which Jobs wait, their quotas, and the record of each wait."""

from typing import ClassVar

from schedviz.kube.conditions import Status
from schedviz.kube.meta import Count, Labels, Model, Object, ResourceList
from schedviz.kube.quantity import Quantity
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.taints import Taint, Toleration

GROUP = "kueue.x-k8s.io"
QUEUE_LABEL = f"{GROUP}/queue-name"
POD_GROUP_LABEL = f"{GROUP}/pod-group-name"


class FlavorSpec(Model, frozen=True):
    """The nodes of a flavor, and the tolerations that admission to it gives a pod."""

    node_labels: Labels = {}
    node_taints: tuple[Taint, ...] = ()
    tolerations: tuple[Toleration, ...] = ()


class ResourceFlavor(Object, frozen=True):
    """One variety of node that a ClusterQueue has quota for."""

    groups: ClassVar[tuple[str, ...]] = (GROUP,)
    namespaced: ClassVar[bool] = False

    spec: FlavorSpec = FlavorSpec()


class FlavorQuota(Model, frozen=True):
    """How much of one resource a ClusterQueue has in one flavor."""

    name: str
    nominal_quota: Quantity
    borrowing_limit: Quantity | None = None


class FlavorQuotas(Model, frozen=True):
    """A ClusterQueue's quotas in one flavor."""

    name: str
    resources: tuple[FlavorQuota, ...] = ()


class ResourceGroup(Model, frozen=True):
    """Resources that a pod gets from one flavor, and the flavors in the order that they are tried."""

    covered_resources: tuple[str, ...] = ()
    flavors: tuple[FlavorQuotas, ...] = ()


class ClusterQueueSpec(Model, frozen=True):
    """A ClusterQueue's quotas, and who may use them."""

    resource_groups: tuple[ResourceGroup, ...] = ()
    namespace_selector: LabelSelector | None = None
    cohort: str = ""  # Its name in v1beta1.
    cohort_name: str = ""
    stop_policy: str = ""


class ResourceUsage(Model, frozen=True):
    """How much of one resource is reserved in one flavor."""

    name: str
    total: Quantity | None = None


class FlavorUsage(Model, frozen=True):
    """What is reserved in one flavor."""

    name: str
    resources: tuple[ResourceUsage, ...] = ()


class ClusterQueueStatus(Status, frozen=True):
    """What a ClusterQueue has given out, and how many Workloads wait in it."""

    flavors_reservation: tuple[FlavorUsage, ...] = ()
    pending_workloads: Count = 0


class ClusterQueue(Object, frozen=True):
    """A pool of quota, and the queue for it."""

    groups: ClassVar[tuple[str, ...]] = (GROUP,)
    namespaced: ClassVar[bool] = False

    spec: ClusterQueueSpec = ClusterQueueSpec()
    status: ClusterQueueStatus = ClusterQueueStatus()


class LocalQueueSpec(Model, frozen=True):
    """The ClusterQueue that a LocalQueue feeds."""

    cluster_queue: str = ""
    stop_policy: str = ""


class LocalQueue(Object, frozen=True):
    """A namespace's way into a ClusterQueue."""

    groups: ClassVar[tuple[str, ...]] = (GROUP,)

    spec: LocalQueueSpec = LocalQueueSpec()


class WorkloadSpec(Model, frozen=True):
    """The LocalQueue that a Workload waits in."""

    queue_name: str = ""
    active: bool = True


class PodSetRequest(Model, frozen=True):
    """What all the alike pods of a Workload ask for together."""

    resources: ResourceList = {}


class QueuedStatus(Status, frozen=True):
    """Why a Workload waits, and what it asked for when it was last considered."""

    resource_requests: tuple[PodSetRequest, ...] = ()


class Workload(Object, frozen=True):
    """Kueue's record of one Job or pod that asks for quota. It is no `workloads.Workload`."""

    groups: ClassVar[tuple[str, ...]] = (GROUP,)

    spec: WorkloadSpec = WorkloadSpec()
    status: QueuedStatus = QueuedStatus()
