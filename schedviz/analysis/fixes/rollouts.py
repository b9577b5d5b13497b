"""Changes the pace of a stuck rollout: its maxUnavailable and maxSurge."""

from collections.abc import Iterator
from typing import Any

from schedviz.analysis.fixes.changes import patch_change
from schedviz.analysis.fixes.remedy import Cost, Plain, Remedy
from schedviz.analysis.fixes.target import FixTarget
from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.workloads import DaemonSet, Deployment
from schedviz.simulation.controllers.workloads.deployment import pace_of
from schedviz.simulation.controllers.workloads.reconciler import Reconciler

_NO_SURGE = "let the rollout stop an old pod first, with maxSurge: 0 and maxUnavailable: {}"


def stop_surging(target: FixTarget, node: str) -> Iterator[Remedy]:
    """For a DaemonSet whose new pod cannot run beside the old one."""
    workload = target.reconciler.workload if target.reconciler else None
    if not isinstance(workload, DaemonSet) or not _surges(workload):
        return
    old = [pod for pod in target.replicas if target.state.store.node_of(pod.key) == node]
    if old:
        yield Remedy(
            "rollout",
            _NO_SURGE.format(1),
            Cost.SLIGHT,
            "Each node is without the pod for a moment.",
            workload_patch=_pace(workload, maxSurge=0, maxUnavailable=1),
            removed=tuple(old),
        )


def change_pace(reconciler: Reconciler[Any]) -> Iterator[Remedy]:
    """For a rollout that has no Pending pod: a quota refuses its surge, or pods are not ready."""
    workload = reconciler.workload
    if not (reconciler.is_rolling and reconciler.outdated()):
        return
    if not isinstance(workload, Deployment | DaemonSet):
        return
    ready = sum(each.is_ready for each in reconciler.active())
    lacking = max(reconciler.wanted - ready, len(reconciler.held_by()), 0)
    enough = lacking + 1
    if isinstance(workload, Deployment):
        if workload.spec.strategy.type == "Recreate" or enough > max(1, reconciler.wanted // 2):
            return
        if pace_of(workload)[1] >= enough:
            return
    is_surge_refused = isinstance(reconciler.refusal, QuotaExceeded)
    if is_surge_refused or (isinstance(workload, DaemonSet) and _surges(workload)):
        text = _NO_SURGE.format(enough)
        pace = _pace(workload, maxSurge=0, maxUnavailable=enough)
    else:
        text = f"let the rollout go past the pods that are down, with maxUnavailable: {enough}"
        pace = _pace(workload, maxUnavailable=enough)
    yield Remedy(
        f"rollout {reconciler.id}",
        text,
        Cost.SMALL,
        "Later rollouts keep that pace too.",
        changes=(patch_change(workload, {"spec": pace}),),
    )


def _surges(workload: DaemonSet) -> bool:
    return workload.spec.update_strategy.rolling_update.max_surge not in (None, 0, "0%")


def _pace(workload: Deployment | DaemonSet, **limits: int) -> Plain:
    field = "strategy" if isinstance(workload, Deployment) else "updateStrategy"
    return {field: {"rollingUpdate": limits}}
