"""Deployments: rolled out within maxSurge and maxUnavailable, or by Recreate."""

from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Deployment, scaled_amount
from schedviz.simulation.controllers.workloads.owned_pods import OwnedPod
from schedviz.simulation.controllers.workloads.replica_set import Replicas
from schedviz.simulation.controllers.workloads.rolling import RollingReconciler
from schedviz.simulation.ownership import TEMPLATE_HASH
from schedviz.simulation.store.terminations import came_stuck

_DEFAULT_PACE = "25%"


class DeploymentReconciler(RollingReconciler[Deployment]):
    """Rolls a Deployment out by its strategy."""

    revision_label = TEMPLATE_HASH

    def held_by(self) -> list[OwnedPod]:
        has_new_pods = self._new is not None and self._new.size > 0
        return self._stuck() if self._is_recreated and self.is_rolling and not has_new_pods else []

    @property
    def _is_recreated(self) -> bool:
        return self.workload.spec.strategy.type == "Recreate"

    def _is_between_revisions(self, pods: list[Pod]) -> bool:
        stuck = [came_stuck(pod.key, self.store.initial) for pod in pods]
        return self._is_recreated and bool(stuck) and all(stuck)

    def _stuck(self, besides: Replicas | None = None) -> list[OwnedPod]:
        return [pod for each in self._sets if each is not besides for pod in each.members.stuck()]

    def _pace(self, workload: Deployment) -> tuple[int, int]:
        return pace_of(workload)

    def _roll(self, new: Replicas) -> None:
        if not self._is_recreated:
            self._roll_towards(new, self.wanted, kept={})
            return
        if not any(each.size for each in self._old):
            self.store.delete_pods(
                [m.pod for each in self._old for m in each.members.live().values()]
            )
            if not self._stuck(besides=new):
                new.resize(self.wanted)
        for each in self._old:
            each.resize(0)


def pace_of(deployment: Deployment) -> tuple[int, int]:
    """maxSurge and maxUnavailable, in pods."""
    if deployment.spec.strategy.type == "Recreate":
        return 0, deployment.replicas or 0
    rules = deployment.spec.strategy.rolling_update
    total = deployment.replicas or 0
    surge, unavailable = (
        scaled_amount(_DEFAULT_PACE if amount is None else amount, total, round_up)
        for amount, round_up in ((rules.max_surge, True), (rules.max_unavailable, False))
    )
    return surge, min(total, unavailable if surge or unavailable else 1)
