"""Why a PodDisruptionBudget allows no eviction, as a root cause."""

from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.kube.budgets import pods_needed
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector
from schedviz.scheduler.state.measures import Matching
from schedviz.simulation.cluster_state import ClusterState


def covered_by(budget: PodDisruptionBudget, state: ClusterState) -> list[Pod]:
    selection = Matching(compile_selector(budget.spec.selector), (budget.namespace,))
    return [each.object for each in state.snapshot.matching(selection)]


def of_budget(budget: PodDisruptionBudget, state: ClusterState) -> Cause:
    """Its fact `why` is "never" if it would allow none even with every pod ready."""
    health = state.budgets.health(budget)
    pods = covered_by(budget, state)
    owners = dict.fromkeys(filter(None, map(state.workloads.owner_of, pods)))
    total = sum(map(state.workloads.size_of, owners)) if owners else len(pods)
    needed = pods_needed(budget, total)
    why = "unready"
    if health.unscaled:
        why = "unscaled"
    elif needed is None or needed >= total:
        why = "never"
    elif state.budgets.is_held_by_status(budget):
        why = "status"
    facts = {"why": why, "bound": _bound(budget), "replicas": total, "ready": health.ready}
    id = f"{RiskType.BUDGET}/{budget.key}"
    return Cause(RiskType.BUDGET, budget.title, id, facts, workloads=list(map(str, owners)))


def of_overlap(budgets: list[PodDisruptionBudget]) -> Cause:
    first, *others = sorted(budgets, key=lambda each: each.name)
    names = [each.name for each in others]
    id = f"{RiskType.OVERLAPPING_BUDGETS}/{'+'.join((first.key, *names))}"
    return Cause(RiskType.OVERLAPPING_BUDGETS, first.title, id, {"others": names})


def _bound(budget: PodDisruptionBudget) -> str:
    spec = budget.spec
    if spec.max_unavailable is not None:
        return f"maxUnavailable: {spec.max_unavailable}"
    if spec.min_available is not None:
        return f"minAvailable: {spec.min_available}"
    return "neither minAvailable nor maxUnavailable"
