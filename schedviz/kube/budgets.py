"""How many disruptions a PodDisruptionBudget allows at the start of a run."""

from collections.abc import Iterable

from msgspec.structs import replace

from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, matches


def with_status(budget: PodDisruptionBudget, namespace_pods: Iterable[Pod]) -> PodDisruptionBudget:
    allowed = disruptions_allowed(budget, namespace_pods)
    return replace(budget, status=replace(budget.status, disruptions_allowed=allowed))


def disruptions_allowed(budget: PodDisruptionBudget, namespace_pods: Iterable[Pod]) -> int:
    """The status if there is one, else what the disruption controller would work out."""
    if budget.status.disruptions_allowed is not None:
        return budget.status.disruptions_allowed
    selector = compile_selector(budget.spec.selector)
    covered = [pod for pod in namespace_pods if matches(selector, pod.metadata.labels)]
    if budget.spec.max_unavailable is not None:
        needed = max(0, len(covered) - _resolve(budget.spec.max_unavailable, len(covered)))
    elif budget.spec.min_available is not None:
        needed = _resolve(budget.spec.min_available, len(covered))
    else:
        return 0
    return max(0, sum(map(_is_healthy, covered)) - needed)


def _resolve(bound: int | str, total: int) -> int:
    return bound if isinstance(bound, int) else -(-int(bound[:-1]) * total // 100)


def _is_healthy(pod: Pod) -> bool:
    ready = pod.status.condition("Ready")
    is_ready = ready.status == "True" if ready else not pod.observed
    return is_ready and bool(pod.spec.node_name) and not pod.terminating
