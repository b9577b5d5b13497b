"""Gives a workload more replicas, through its autoscaler if it has one."""

from collections.abc import Iterator

from schedviz.analysis.fixes.changes import patch_change
from schedviz.analysis.fixes.remedy import Cost, Remedy
from schedviz.kube.autoscaling import ScaledObject
from schedviz.kube.meta import Object
from schedviz.kube.objects import HorizontalPodAutoscaler
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.scalers import scaler_of
from schedviz.simulation.ownership import WorkloadId

_SHARED_MODES = {"ReadWriteMany", "ReadOnlyMany"}
_BOUNDS: dict[type[Object], tuple[str, str]] = {
    HorizontalPodAutoscaler: ("minReplicas", "maxReplicas"),
    ScaledObject: ("minReplicaCount", "maxReplicaCount"),
}


def add_replicas(state: ClusterState, id: WorkloadId, count: int) -> Iterator[Remedy]:
    """None if it cannot be scaled, or if its pods share a volume that only one node can mount."""
    catalog = state.snapshot.catalog
    if id not in state.workloads.ids() or not state.workloads.can_scale(id):
        return
    reconciler = state.workloads.reconciler(id)
    if id.kind != "StatefulSet" and any(_has_own_disk(p, catalog) for p in reconciler.pods()):
        return
    before = reconciler.wanted
    after = before + count
    text = f"scale {id} from {before:,} to {after:,} replicas"
    change = patch_change(reconciler.workload, {"spec": {"replicas": after}})
    if scaler := scaler_of(id, catalog):
        # It would undo a change to the workload itself.
        for kind, (least, most) in _BOUNDS.items():
            for found in (each for each in catalog.all(kind) if each.title == scaler.title):
                bounds = {least: after} | ({most: after} if scaler.most < after else {})
                text += f", with {least} {after} in {found.title}"
                change = patch_change(found, {"spec": bounds})
    is_in_doubt = before == 1 or id.kind == "StatefulSet"
    caution = f"Check that it can run as {after:,} replicas." if is_in_doubt else ""
    yield Remedy(f"replicas {id}", text, Cost.SLIGHT, caution, changes=(change,))


def _has_own_disk(pod: Pod, catalog: Catalog) -> bool:
    sources = filter(None, (each.persistent_volume_claim for each in pod.spec.volumes))
    claims = (catalog.get(PersistentVolumeClaim, s.claim_name, pod.namespace) for s in sources)
    return any(not claim or _SHARED_MODES.isdisjoint(claim.spec.access_modes) for claim in claims)
