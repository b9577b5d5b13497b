"""The pod autoscalers that are not part of Kubernetes: KEDA's, and the VerticalPodAutoscaler."""

from typing import ClassVar

from schedviz.kube.meta import Count, Model, Object, ResourceList
from schedviz.kube.objects import ScaleTarget

PAUSED = "autoscaling.keda.sh/paused"
PAUSED_REPLICAS = "autoscaling.keda.sh/paused-replicas"
VPA_UPDATES = "vpaUpdates"  # On a pod whose requests a VerticalPodAutoscaler set.
ANNOTATIONS = frozenset((PAUSED, PAUSED_REPLICAS, VPA_UPDATES))


class ScaledObjectSpec(Model, frozen=True):
    """A ScaledObject's target, which is a Deployment unless it says otherwise, and its bounds."""

    scale_target_ref: ScaleTarget = ScaleTarget()
    min_replica_count: Count = 0
    max_replica_count: Count = 100


class ScaledObject(Object, frozen=True):
    """KEDA's autoscaler of one workload. KEDA makes a HorizontalPodAutoscaler from it."""

    groups: ClassVar[tuple[str, ...]] = ("keda.sh",)

    spec: ScaledObjectSpec = ScaledObjectSpec()

    @property
    def is_paused(self) -> bool:
        annotations = self.metadata.annotations
        return PAUSED_REPLICAS in annotations or annotations.get(PAUSED, "false") != "false"


class UpdatePolicy(Model, frozen=True):
    """Whether a VerticalPodAutoscaler changes pods, or only recommends."""

    update_mode: str = ""


class ContainerPolicy(Model, frozen=True):
    """What a VerticalPodAutoscaler may change in one container, or in all if it is named `*`."""

    container_name: str = ""
    mode: str = ""
    controlled_values: str = ""


class ResourcePolicy(Model, frozen=True):
    """A VerticalPodAutoscaler's policies for containers."""

    container_policies: tuple[ContainerPolicy, ...] = ()


class VerticalSpec(Model, frozen=True):
    """A VerticalPodAutoscaler's target and policies."""

    target_ref: ScaleTarget = ScaleTarget()
    update_policy: UpdatePolicy = UpdatePolicy()
    resource_policy: ResourcePolicy = ResourcePolicy()


class ContainerRecommendation(Model, frozen=True):
    """The requests that a container gets in each new pod."""

    container_name: str = ""
    target: ResourceList = {}


class Recommendation(Model, frozen=True):
    """A VerticalPodAutoscaler's recommendations for containers."""

    container_recommendations: tuple[ContainerRecommendation, ...] = ()


class VerticalStatus(Model, frozen=True):
    """What a VerticalPodAutoscaler last recommended."""

    recommendation: Recommendation = Recommendation()


class VerticalPodAutoscaler(Object, frozen=True):
    """An autoscaler of the requests of one workload's pods."""

    groups: ClassVar[tuple[str, ...]] = ("autoscaling.k8s.io",)

    spec: VerticalSpec = VerticalSpec()
    status: VerticalStatus = VerticalStatus()

    @property
    def is_on(self) -> bool:
        return self.spec.update_policy.update_mode != "Off"

    @property
    def recommendations(self) -> tuple[ContainerRecommendation, ...]:
        return self.status.recommendation.container_recommendations

    def policy_for(self, container: str) -> ContainerPolicy:
        by_name = {
            each.container_name: each for each in self.spec.resource_policy.container_policies
        }
        return by_name.get(container) or by_name.get("*") or ContainerPolicy()
