"""The changes to the cluster that might remove a root cause, likeliest first. The search tries them."""

import math
from collections.abc import Iterator
from itertools import chain

import msgspec
from msgspec.structs import replace

from schedviz.analysis.fixes.budgets import BudgetRemedies, end_overlap, pods_under
from schedviz.analysis.fixes.changes import template_change
from schedviz.analysis.fixes.drains import end_terminations
from schedviz.analysis.fixes.kubectl import kubectl
from schedviz.analysis.fixes.quotas import raise_quotas
from schedviz.analysis.fixes.remedy import Cost, ObjectChange, Plan, Remedy
from schedviz.analysis.fixes.room import room_for
from schedviz.analysis.studies.consolidation.annotations import rolling_workload
from schedviz.analysis.studies.consolidation.causes import root_causes
from schedviz.analysis.studies.consolidation.remedies import plans_for as plans_for_kept
from schedviz.analysis.studies.risks.causes import RiskType
from schedviz.analysis.studies.risks.remedies import Remedies
from schedviz.analysis.studies.upgrade.causes import COMES_BACK, RootCause
from schedviz.analysis.studies.upgrade.rolls import Rolled, as_input
from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.taints import CORDON, Toleration
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.records import Kept, Reason
from schedviz.simulation.new_nodes import is_passing
from schedviz.words import counted, listed


def plans_for(
    cause: RootCause, rolled: Rolled, written: ClusterState, so_far: Plan
) -> Iterator[Plan]:
    """`written` is the cluster before any fix, and `so_far` the plan that the cause has outlasted."""
    before = rolled.before.ended.state.fork()
    after = rolled.after.ended.state.fork()
    match cause.type:
        case RiskType.BUDGET | RiskType.OVERLAPPING_BUDGETS if not cause.is_about_room:
            for remedy in _for_budgets(cause, before, written):
                yield (*(each for each in so_far if each.kind != remedy.kind), remedy)
        case RiskType.DEAD_NODE | RiskType.FINALIZER:
            stuck = list(filter(before.store.has_pod, cause.pods))
            yield (*so_far, *end_terminations(stuck, before))
        case RiskType.BARE_POD if pods := _pods(cause.pods, before):
            yield (*so_far, _delete(pods))
        case RiskType.QUOTA:
            yield tuple(raise_quotas(written, after, cause.object.rpartition(" ")[2]))
        case _ if cause.type == COMES_BACK:
            yield from ((each,) for each in _heed_the_cordon(cause, before))
        case Reason.NO_PLACE:
            yield from _for_karpenters_room(cause, rolled, so_far)
        case _ if not cause.risk:
            yield from _for_karpenter(cause, rolled, after)
    if cause.type == RiskType.NODE_CAPACITY and so_far:
        yield from ((each,) for each in _as_much_as_before(rolled, before, after))
    if cause.is_about_room:
        pending = [pod for pod in _pods(cause.pods, after) if not after.store.node_of(pod.key)]
        yield from ((each,) for each in room_for(pending, after, so_far, rolled.group.nodes))
    if cause.risk and cause.trial:
        yield from Remedies(cause.risk, cause.trial, before).of_the_workload()


def _for_budgets(cause: RootCause, state: ClusterState, written: ClusterState) -> Iterator[Remedy]:
    assert cause.risk
    key = cause.object.rpartition(" ")[2]
    budget = written.snapshot.catalog.get(PodDisruptionBudget, key)
    if not budget or not state.snapshot.catalog.get(PodDisruptionBudget, key):
        return
    if cause.type == RiskType.OVERLAPPING_BUDGETS:
        names = (budget.name, *cause.risk.facts["others"])
        found = (
            state.snapshot.catalog.get(PodDisruptionBudget, n, budget.namespace) for n in names
        )
        yield from end_overlap(list(filter(None, found)), state)
    else:
        held = [pod.key for pod in pods_under(budget, state) if state.store.node_of(pod.key)]
        yield from BudgetRemedies(budget, state, held)


def _as_much_as_before(
    rolled: Rolled, before: ClusterState, after: ClusterState
) -> Iterator[Remedy]:
    """If the new nodes are smaller, enough more of them to make up for that."""
    model = before.snapshot.nodes.get(rolled.group.nodes[0])
    new = next(filter(None, map(after.snapshot.nodes.get, rolled.record["added"])), None)
    if not (model and new and "instanceType" in rolled.body):
        return
    sizes = ((model.allocatable.get(each), new.allocatable.get(each)) for each in ("cpu", "memory"))
    ratio = max(
        (old.milli / now.milli for old, now in sizes if old and now and now.milli), default=1
    )
    count = min(math.ceil(len(rolled.group.nodes) * (ratio - 1)), MAX_ADDED_NODES)
    if count > 0:
        text = f"add {counted(count, 'node')} like {model.name}"
        caution = "With those replaced too, the group is as large as it is today."
        step = {"addNodes": {"count": count, "like": model.name}}
        yield Remedy(f"nodes like {model.name}", text, Cost.NEW_NODE, caution, step=step)


def _delete(pods: list[Pod]) -> Remedy:
    changes = []
    for pod in pods:
        step = {"delete": {"kind": pod.kind, "namespace": pod.namespace, "name": pod.name}}
        command = kubectl("delete", f"--namespace={pod.namespace}", f"pod/{pod.name}")
        changes.append(ObjectChange([step], pod.title, [], command))
    text = f"delete {listed([pod.key for pod in pods])}"
    caution = "Save the manifest of any pod that you want back."
    return Remedy("force", text, Cost.DRASTIC, caution, changes=tuple(changes))


def _heed_the_cordon(cause: RootCause, state: ClusterState) -> Iterator[Remedy]:
    """It goes on tolerating every taint that the cluster's nodes have, and any that evicts."""
    nodes = state.snapshot.nodes.objects
    taints = dict.fromkeys(t for node in nodes for t in node.spec.taints if not is_passing(t))

    def narrowed(wide: Toleration) -> Iterator[Toleration]:
        if not wide.effect and not wide.key:
            yield replace(wide, effect="NoExecute")
        for taint in filter(wide.tolerates, taints):
            if taint.effect != "NoExecute":
                yield Toleration(taint.key, "Exists", effect=taint.effect)

    def edit(spec: PodSpec) -> PodSpec:
        parts = (narrowed(each) if each.tolerates(CORDON) else [each] for each in spec.tolerations)
        return replace(spec, tolerations=tuple(dict.fromkeys(chain(*parts))))

    workload = rolling_workload(cause.object, state)
    if change := workload and template_change(workload, edit):
        text = f"narrow the tolerations of {cause.object}, so that it heeds a cordon"
        caution = "A node with a new kind of NoSchedule taint then keeps it off."
        yield Remedy("toleration", text, Cost.SMALL, caution, changes=(change,))


def _for_karpenter(cause: RootCause, rolled: Rolled, state: ClusterState) -> Iterator[Plan]:
    """What holds a node against drift holds it against consolidation too."""
    kept = msgspec.convert(rolled.entry.get("kept", []), list[Kept])
    for each in root_causes(kept):
        if each.id == cause.id:
            yield from plans_for_kept(each, state)


def _for_karpenters_room(cause: RootCause, rolled: Rolled, so_far: Plan) -> Iterator[Plan]:
    """Karpenter evicts no pod that it has no place for. A drain does, and so shows what is lacking."""
    nodes = [name for name in cause.nodes if name in rolled.before.ended.initial.nodes.index][:1]
    if not nodes:
        return
    waiting = {pod.key for pod in rolled.before.ended.snapshot.pending()}
    state = rolled.before.with_steps(as_input([{"drain": {"nodes": nodes, "force": True}}])).state
    pending = [pod.object for pod in state.snapshot.pending() if pod.key not in waiting]
    yield from ((each,) for each in room_for(pending, state, so_far, nodes) if each.pool_edit)


def _pods(keys: list[str], state: ClusterState) -> list[Pod]:
    return list(filter(None, map(state.store.pod, keys)))
