"""What quotas have kept from being created, in numbers and in words."""

from typing import Any

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.workloads import Workload
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.quotas.ledger import Refusal
from schedviz.words import counted


def pods_over_quota(reconciler: Reconciler[Any]) -> int:
    """How many it lacks, if a quota refuses it. A stuck rollout lacks at least its surge pod."""
    if not isinstance(reconciler.refusal, QuotaExceeded):
        return 0
    return max(0, reconciler.wanted - len(reconciler.pods())) + reconciler.is_rolling


def why_over_quota(reconciler: Reconciler[Any], refusal: QuotaExceeded) -> str:
    old = len(reconciler.outdated()) if reconciler.is_rolling else 0
    count = f"{len(reconciler.pods()) - old:,} of {counted(reconciler.wanted, 'pod')}"
    if reconciler.store.quotas.why_refused(reconciler.workload):
        return _with_cause(f"{reconciler.id} is not created", refusal)
    if old:
        return _with_cause(f"The rollout of {reconciler.id} is stuck with {count} updated", refusal)
    return _with_cause(f"{reconciler.id} has {count}", refusal)


def why_refused(refusal: Refusal) -> str:
    """For a bare pod, a claim or a Service. Empty for a workload, whose reconciler says."""
    if isinstance(refusal.object, Workload):
        return ""
    return _with_cause(f"{refusal.object.title} is refused", refusal.error)


def refused_objects(state: ClusterState) -> dict[str, str]:
    """Why each was, by its title."""
    whys = {each.object.title: why_refused(each) for each in state.store.quotas.refused}
    return {title: why for title, why in whys.items() if why}


def _with_cause(effect: str, refusal: QuotaExceeded) -> str:
    return f"{effect}, as {refusal.reason}. The API server says: {refusal.cause}."
