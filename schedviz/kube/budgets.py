"""How many disruptions a PodDisruptionBudget allows at the start of a run."""

from collections.abc import Iterable

from msgspec.structs import replace

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, matches
from schedviz.kube.workloads import scaled_amount


def with_status(budget: PodDisruptionBudget, namespace_pods: Iterable[Pod]) -> PodDisruptionBudget:
    allowed = disruptions_allowed(budget, namespace_pods)
    return replace(budget, status=replace(budget.status, disruptions_allowed=allowed))


def disruptions_allowed(budget: PodDisruptionBudget, namespace_pods: Iterable[Pod]) -> int:
    """The status if there is one, else what the disruption controller would work out."""
    if budget.status.disruptions_allowed is not None:
        return budget.status.disruptions_allowed
    selector = compile_selector(budget.spec.selector)
    covered = [pod for pod in namespace_pods if matches(selector, pod.metadata.labels)]
    needed = pods_needed(budget, len(covered))
    ready = sum(bool(p.spec.node_name) and p.reports_ready and not p.terminating for p in covered)
    return 0 if needed is None else max(0, ready - needed)


def pods_needed(budget: PodDisruptionBudget, total: int) -> int | None:
    """How many of the total must stay ready. None if it sets no bound, and so allows nothing."""
    spec = budget.spec
    if spec.max_unavailable is not None:
        return max(0, total - scaled_amount(spec.max_unavailable, total, round_up=True))
    if spec.min_available is not None:
        return scaled_amount(spec.min_available, total, round_up=True)
    return None
