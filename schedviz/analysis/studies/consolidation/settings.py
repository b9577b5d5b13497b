"""Remedies that change what an autoscaler may do: a NodePool, a group's minimum, a feature gate."""

from collections.abc import Iterator

from schedviz.analysis.fixes.changes import patch_change
from schedviz.analysis.fixes.kubectl import kubectl
from schedviz.analysis.fixes.owners import Owner
from schedviz.analysis.fixes.patches import diff_between
from schedviz.analysis.fixes.pools.node_groups import resized
from schedviz.analysis.fixes.remedy import Cost, ObjectChange, Plain, Remedy
from schedviz.analysis.studies.consolidation.annotations import rolling_workload
from schedviz.analysis.studies.consolidation.causes import RootCause
from schedviz.kube.karpenter import OPTIONS, DisruptionBudget, NodePool
from schedviz.kube.meta import as_plain
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.workloads import Deployment
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.records import Reason
from schedviz.words import counted

_EVICTS = "Karpenter then evicts its running pods whenever it can pack them more cheaply."
_GATE = "SpotToSpotConsolidation"
_GATES_PATH = '{.spec.template.spec.containers[*].env[?(@.name=="FEATURE_GATES")].value}'


def change_pool(reason: str, pool: NodePool) -> Iterator[Remedy]:
    def remedy(text: str, spec: Plain, caution: str) -> Remedy:
        changes = (patch_change(pool, {"spec": spec}),)
        return Remedy(
            "pool disruption", f"{text} {pool.title}", Cost.MODERATE, caution, changes=changes
        )

    disruption = pool.spec.disruption
    match reason:
        case Reason.WHEN_EMPTY:
            policy = {"consolidationPolicy": "WhenEmptyOrUnderutilized"}
            text = "set consolidationPolicy: WhenEmptyOrUnderutilized in"
            yield remedy(text, {"disruption": policy}, _EVICTS)
        case Reason.CONSOLIDATION_DISABLED:
            caution = _EVICTS * (disruption.consolidation_policy != "WhenEmpty")
            spec = {"disruption": {"consolidateAfter": "10m"}}
            yield remedy("set consolidateAfter: 10m in", spec, caution)
        case Reason.DISRUPTION_BUDGET if any(map(_allows_none, disruption.budgets)):
            budgets = [
                as_plain(each) | {"nodes": "1" if _allows_none(each) else each.nodes}
                for each in disruption.budgets
            ]
            caution = _EVICTS
            if any(each.schedule for each in disruption.budgets if _allows_none(each)):
                caution = (
                    "The budget has a schedule, and these nodes can go outside its hours with no "
                    "change. The monthly figure is the most that lifting it could save."
                )
            text = "allow 1 node at a time, in place of 0, in the budgets of"
            yield remedy(text, {"disruption": {"budgets": budgets}}, caution)
        case Reason.MIN_VALUES:
            requirements = [as_plain(each) for each in pool.spec.template.spec.requirements]
            for each in requirements:
                each.pop("minValues", None)
            caution = (
                "With fewer types to choose from, a launch fails more often for want of capacity."
            )
            yield remedy(
                "drop minValues from",
                {"template": {"spec": {"requirements": requirements}}},
                caution,
            )


def allow_spot_to_spot(state: ClusterState) -> Remedy:
    """Its gates are one variable, which no dump keeps. So the line adds to that, and the last wins."""
    deployments = state.snapshot.catalog.all(Deployment)
    own = next((each for each in deployments if OPTIONS in each.metadata.annotations), None)
    namespace, name = (own.namespace, own.name) if own else ("kube-system", "karpenter")
    naming = (f"--namespace={namespace}", f"deployment/{name}")
    gates = kubectl("get", *naming, f"--output=jsonpath={_GATES_PATH}")
    off, on = (
        {"settings": {"featureGates": {"spotToSpotConsolidation": v}}} for v in (False, True)
    )
    owner = Owner(
        "Helm",
        "Karpenter's Helm release",
        "If Helm installed Karpenter, it will revert this at its next upgrade, so change its values.",
        "The chart's values",
        tuple(diff_between(off, on)),
    )
    change = ObjectChange(
        [{"consolidate": {"spotToSpot": True}}],
        f"Deployment {namespace}/{name}",
        [],
        f'gates=$({gates}) && {kubectl("set", "env", *naming)} FEATURE_GATES="$gates,{_GATE}=true"',
        "It restarts Karpenter, which the trial does not show.",
        owner.plain,
    )
    text = f"turn on Karpenter's {_GATE} feature gate"
    caution = "The cheaper spot types may be interrupted more often."
    return Remedy("feature gate", text, Cost.SMALL, caution, changes=(change,))


def add_budget(cause: RootCause, state: ClusterState) -> Iterator[Remedy]:
    """Cluster Autoscaler moves a pod of kube-system once a budget says how."""
    workload = rolling_workload(cause.object, state)
    if not workload or not workload.template:
        return
    # A dump of pods alone lacks the selector, and its pods' labels stand in.
    selector = workload.selector or LabelSelector(workload.template.metadata.labels)
    document = {
        "apiVersion": "policy/v1",
        "kind": "PodDisruptionBudget",
        "metadata": {"name": workload.name, "namespace": workload.namespace},
        "spec": {"maxUnavailable": 1, "selector": as_plain(selector)},
    }
    text = f"give {cause.object} a PodDisruptionBudget with maxUnavailable 1"
    caution = "Check that the cluster can do without one of its pods for a while."
    yield Remedy("new budget", text, Cost.SMALL, caution, step={"apply": [document]})


def lower_minimum(cause: RootCause, state: ClusterState) -> Iterator[Remedy]:
    """To one node, if it was more: a group with none must be known by its tags to grow again."""
    groups = state.cluster_autoscaler.groups.sized
    group = next((each for each in groups if each.name == cause.nodes[0].node_pool), None)
    if not group or not group.min or group.max is None:
        return
    least = min(group.min - 1, 1)
    text = f"lower the minimum of {group.setting} from {counted(group.min, 'node')} to {least}"
    caution = "A minimum often keeps room for a burst or a lost zone, so ask whoever chose it."
    changes = (resized(state, group, least, group.max),)
    yield Remedy("nodes minimum", text, Cost.SMALL, caution, changes=changes)


def _allows_none(budget: DisruptionBudget) -> bool:
    return budget.nodes in ("0", "0%") and set(budget.reasons) != {"Drifted"}
