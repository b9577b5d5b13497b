"""How many disruptions a PodDisruptionBudget allows at the start of a run."""

from collections.abc import Iterable

from msgspec.structs import replace

from schedviz.kube.meta import OwnerReference
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, matches
from schedviz.kube.workloads import scaled_amount

# The owners of pods that are known to have no scale subresource, by group and kind.
_WITHOUT_SCALE = (
    ("batch", "Job"),
    ("apps", "DaemonSet"),
    ("", "Node"),
    ("argoproj.io", "Workflow"),
    ("core.strimzi.io", "StrimziPodSet"),
    ("sparkoperator.k8s.io", "SparkApplication"),
    ("tekton.dev", "TaskRun"),
    ("", "Pod"),
)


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


def needs_scale(budget: PodDisruptionBudget) -> bool:
    """Whether its bound is a share of the replicas that its pods' owners want."""
    return budget.spec.max_unavailable is not None or isinstance(budget.spec.min_available, str)


def lacks_scale(owner: OwnerReference) -> bool:
    return (owner.api_version.rpartition("/")[0], owner.kind) in _WITHOUT_SCALE


def pods_needed(budget: PodDisruptionBudget, total: int) -> int | None:
    """How many of the total must stay ready. None if it sets no bound, and so allows nothing."""
    spec = budget.spec
    if spec.max_unavailable is not None:
        return max(0, total - scaled_amount(spec.max_unavailable, total, round_up=True))
    if spec.min_available is not None:
        return scaled_amount(spec.min_available, total, round_up=True)
    return None
