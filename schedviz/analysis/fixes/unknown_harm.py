"""Harm that a trial cannot show, because it rests on an operator or on an object that the input lacks."""

from schedviz.analysis.fixes.remedy import Plan
from schedviz.analysis.fixes.target import FixTarget
from schedviz.simulation.controllers.workloads.differences import is_inferred
from schedviz.words import counted


def unknown_harm(target: FixTarget, plan: Plan, restarted: int) -> str:
    """Empty if the trial shows it all. `restarted` is how many pods the trial restarted."""
    owner = target.owner
    if not owner or not any(each.edit for each in plan):
        return ""
    store = target.state.store
    if not owner.is_known:
        members = target.state.initial.ownership.members.get(owner, ())
        running = [pod.key for pod in members if store.node_of(pod.key)]
        if not running:
            return ""
        which = f"{running[0]}, its only running pod, which would be an outage"
        if running[1:]:
            which = f"its {counted(len(running), 'running pod')}"
        return f"The operator of {owner}, which schedviz does not play, may restart {which}."
    template = target.reconciler.workload.template if target.reconciler else None
    if owner.kind != "StatefulSet" or not restarted or not template or not is_inferred(template):
        return ""
    ready = [pod.key for pod in target.replicas if store.is_ready(pod.key)]
    last = max(target.replicas, key=lambda pod: (len(pod.name), pod.name))
    if last.key not in ready:  # A rollout starts from the last pod.
        return ""
    return (
        f"The input lacks {owner}. If its podManagementPolicy is Parallel, {last.key} restarts "
        f"before any Pending pod runs{'' if ready[1:] else ', which is an outage'}."
    )
