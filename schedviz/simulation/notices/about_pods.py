"""The notices that depend on which pods come to be tried."""

from collections.abc import Iterator

from schedviz.kube import devices, storage
from schedviz.kube.injectors import injectors_for
from schedviz.kube.meta import Object
from schedviz.kube.objects import Namespace, ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.plugins.pod_topology_spread.constraints import spreading_owner
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.notices.notices import Rule

_VOLUME_KINDS: list[type[Object]] = [
    storage.PersistentVolumeClaim,
    storage.PersistentVolume,
    storage.StorageClass,
    storage.CSINode,
]
_DEVICE_KINDS: list[type[Object]] = [
    devices.ResourceClaim,
    devices.DeviceClass,
    devices.ResourceSlice,
]
_UNKNOWN = Namespace()
_SCALER_LABELS = {
    "karpenter.sh/nodepool": "Karpenter",
    "karpenter.sh/provisioner-name": "Karpenter",
}
_SCALER_IMAGES = {"cluster-autoscaler": "Cluster Autoscaler", "karpenter": "Karpenter"}


def rules_for(state: ClusterState, has_pools: bool) -> Iterator[Rule]:
    catalog = state.snapshot.catalog

    def lacks_owner(pod: Pod) -> bool:
        owner = None if pod.spec.topology_spread_constraints else spreading_owner(pod)
        return owner is not None and not catalog.get(*owner, pod.namespace)

    def may_get_sidecars(pod: Pod) -> bool:
        if pod.observed:
            return False
        own, namespace = pod.metadata, (catalog.get(Namespace, pod.namespace) or _UNKNOWN).metadata
        asked_for = injectors_for(
            namespace.labels, namespace.annotations, own.labels, own.annotations
        )
        return bool(asked_for) and not state.workloads.has_observed_pods(pod)

    def is_under_quota(pod: Pod) -> bool:
        return not pod.observed and bool(catalog.within(ResourceQuota, pod.namespace))

    text = "The input lacks a pod's ReplicaSet or StatefulSet, which default spreading needs for its score."
    yield Rule("MissingOwner", text, lacks_owner)
    text = "A webhook is asked to inject sidecars, whose requests schedviz does not know."
    yield Rule("SidecarInjector", text, may_get_sidecars)
    text = "A ResourceQuota may keep new pods from being created, and schedviz does not enforce it."
    yield Rule("Quota", text, is_under_quota)
    if not has_pools and (scaler := _node_autoscaler(state)):
        text = f"The cluster has {scaler}, which may add nodes. Declare node pools to have schedviz add them."
        yield Rule("NodeAutoscaler", text, lambda pod: not state.store.node_of(pod.key))
    if not cel.is_available():
        text = "The CEL library has no build for this platform, so a device selector fails its pod."
        yield Rule("NoCelLibrary", text, _has_devices)
    if any(node.observed for node in state.start.nodes.objects):
        for kinds, needs_them in ((_VOLUME_KINDS, _has_claims), (_DEVICE_KINDS, _has_devices)):
            if absent := [kind.__name__ for kind in kinds if not catalog.of_kind(kind.__name__)]:
                text = f"The dump has no object of kind {', '.join(absent)}. If the cluster has, add them."
                yield Rule("MissingKind", text, needs_them)


def _has_claims(pod: Pod) -> bool:
    return any(volume.claim_name(pod.name) for volume in pod.spec.volumes)


def _has_devices(pod: Pod) -> bool:
    return bool(pod.spec.resource_claims)


def _node_autoscaler(state: ClusterState) -> str | None:
    start = state.start
    for node in start.nodes.objects:
        if any(
            "ByClusterAutoscaler" in t.key or "OfClusterAutoscaler" in t.key
            for t in node.spec.taints
        ):
            return "Cluster Autoscaler"
        for key in _SCALER_LABELS.keys() & node.metadata.labels.keys():
            return _SCALER_LABELS[key]
    images = {each.image for template in start.pods.templates for each in template.spec.containers}
    return next(
        (name for word, name in _SCALER_IMAGES.items() if any(word in i for i in images)), None
    )
