"""Tells the kind of an object that states none, as Kubernetes' client libraries print them."""

from typing import Any

from schedviz.inputs.parsing.documents import value_at

# The first kind of which an object has any one field. Each field is that kind's alone among those
# below it, and those of other tools that look alike come first, under their own names.
_SIGNS = (
    ("Rollout", "spec.strategy.canary spec.strategy.blueGreen"),
    ("DeploymentConfig", "spec.triggers.[] status.latestVersion"),
    ("Node", "status.nodeInfo status.allocatable spec.podCIDR spec.providerID"),
    ("Pod", "spec.containers"),
    ("CronJob", "spec.jobTemplate"),
    ("Job", "spec.backoffLimit spec.completions spec.parallelism"),
    ("DaemonSet", "status.desiredNumberScheduled status.numberMisscheduled"),
    ("StatefulSet", "spec.podManagementPolicy spec.volumeClaimTemplates"),
    ("Deployment", "spec.progressDeadlineSeconds spec.strategy.type"),
    ("PersistentVolume", "spec.persistentVolumeReclaimPolicy spec.claimRef spec.capacity.storage"),
    ("PersistentVolumeClaim", "spec.resources.requests.storage"),
    ("PodDisruptionBudget", "status.disruptionsAllowed spec.minAvailable spec.maxUnavailable"),
    ("HorizontalPodAutoscaler", "spec.maxReplicas"),
    ("Service", "spec.clusterIP spec.sessionAffinity spec.externalName"),
    ("ResourceQuota", "spec.hard"),
    ("LimitRange", "spec.limits.[]"),
    ("Namespace", "spec.finalizers"),
    ("CSINode", "spec.drivers"),
    ("CSIDriver", "spec.attachRequired"),
    ("VolumeAttachment", "spec.attacher"),
    ("ResourceSlice", "spec.pool.resourceSliceCount"),
    ("ResourceClaim", "spec.devices.requests"),
    ("ResourceClaimTemplate", "spec.spec.devices"),
    ("StorageClass", "provisioner"),
    ("CSIStorageCapacity", "nodeTopology"),
    ("RuntimeClass", "handler"),
    ("PriorityClass", "preemptionPolicy globalDefault"),
    ("Ingress", "spec.ingressClassName spec.rules status.loadBalancer"),
    ("NetworkPolicy", "spec.podSelector"),
    ("Lease", "spec.holderIdentity spec.leaseDurationSeconds"),
    ("CustomResourceDefinition", "spec.names.plural"),
)


def kind_by_shape(content: dict[str, Any]) -> str:
    """Empty if it looks like nothing that we know."""
    for kind, signs in _SIGNS:
        if any(_has(content, sign) for sign in signs.split()):
            return kind
    return _replicator(content.get("spec"))


def _has(content: dict[str, Any], sign: str) -> bool:
    value = value_at(content, *sign.removesuffix(".[]").split("."))
    return isinstance(value, list) if sign.endswith(".[]") else value is not None


def _replicator(spec: Any) -> str:
    """A ReplicaSet or a ReplicationController has nothing of its own."""
    selector = value_at(spec, "selector")
    if not isinstance(selector, dict) or "template" not in spec:
        return ""
    if not spec.keys() <= {"replicas", "selector", "template", "minReadySeconds"}:
        return ""
    is_labels = selector.keys().isdisjoint(("matchLabels", "matchExpressions"))
    return "ReplicationController" if is_labels else "ReplicaSet"
