"""How a workload stands once the scheduler has come to rest, in numbers and in words."""

from typing import Any

import numpy as np

from schedviz.kube.errors import KubeletRejection, QuotaExceeded
from schedviz.kube.pods import Pod
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError
from schedviz.scheduler.plugins.node_affinity import nodes_wanted_by
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.controller import MAX_PREEMPTIONS_A_POD
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.controllers.workloads.rolling import RollingReconciler
from schedviz.simulation.outcomes.quotas import why_over_quota
from schedviz.simulation.outcomes.rejections import why_rejected
from schedviz.simulation.outcomes.terminating import why_terminating
from schedviz.simulation.queues import NotAdmitted
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.simulation.store.terminations import came_stuck
from schedviz.words import counted, listed, sentence, the


def close_rollouts(state: ClusterState) -> list[Reconciler[Any]]:
    """End those that are complete, and return them."""
    done = [each for each in state.workloads.applied if each.is_rolling and _is_complete(each)]
    for reconciler in done:
        reconciler.is_rolling = False
        reconciler.message = _skew(reconciler, state)
    return done


def is_still_rolling(reconciler: Reconciler[Any]) -> bool:
    return reconciler.is_rolling and not _is_complete(reconciler)


def why_blocked(reconciler: Reconciler[Any], state: ClusterState) -> str:
    """Empty if it is not. Pods that are merely pending do not block a workload."""
    if isinstance(reconciler.refusal, QuotaExceeded):
        return why_over_quota(reconciler, reconciler.refusal)
    if isinstance(reconciler.refusal, KubeletRejection):
        return _why_rejected(reconciler, state.store.kubelets.rejected[reconciler.refusal.pod])
    if isinstance(reconciler.refusal, NotAdmitted):
        return sentence(f"{reconciler.id} stays suspended: {reconciler.refusal}")
    if reconciler.refusal:
        return sentence(f"the API server refuses the pods of {reconciler.id}: {reconciler.refusal}")
    if reconciler.is_halted:
        return (
            f"{reconciler.id} does not settle: its pods were preempted more than "
            f"{MAX_PREEMPTIONS_A_POD} times each, and are no longer replaced."
        )
    if reconciler.is_rolling and reconciler.applications and not _is_anothers(reconciler, state):
        return _why_stuck(reconciler, state)
    # A workload that the input already shows waiting is not blocked by anything that the run did.
    held_by = [
        each.pod for each in reconciler.held_by() if not came_stuck(each.pod.key, state.initial)
    ]
    if held_by:
        why = why_terminating(held_by, state.store)
        return f"{reconciler.id} cannot replace a pod until it is gone. {why}"
    first, _ = reconciler.waits_for()
    return _waiting(reconciler) if state.store.node_of(first) else ""


def outcomes(state: ClusterState) -> list[dict[str, Any]]:
    """Of the workloads that were applied, and any other that has something to say."""
    reconcilers = state.workloads.reconcilers.values()
    return [
        _outcome_of(c, state)
        for c in reconcilers
        if c.applications or c.message or why_blocked(c, state)
    ]


def _outcome_of(reconciler: Reconciler[Any], state: ClusterState) -> dict[str, Any]:
    pods = reconciler.pods()
    changes = list(reconciler.changes)
    placed = [bool(state.store.node_of(pod.key)) for pod in pods if state.snapshot.pod(pod.key)]
    blocked = why_blocked(reconciler, state)
    change = "new" if not reconciler.was_there else "changed" if changes else "unchanged"
    remarks = (_waiting(reconciler), *reconciler.remarks())
    return {
        "kind": reconciler.id.kind,
        "name": reconciler.id.key,
        "change": change,
        "changes": changes if reconciler.was_there else [],
        "status": "Blocked" if blocked else "Done",
        "wanted": reconciler.wanted,
        "running": placed.count(True),
        "pending": placed.count(False),
        "text": blocked or " ".join(filter(None, remarks)),
    }


def _is_complete(reconciler: Reconciler[Any]) -> bool:
    ready = [reconciler.store.is_ready(pod.key) for pod in reconciler.pods()]
    return not reconciler.outdated() and all(ready) and len(ready) >= reconciler.wanted


def _is_anothers(reconciler: Reconciler[Any], state: ClusterState) -> bool:
    """Its pods have always gone to a scheduler that we lack, so we cannot tell how it ends."""
    template = reconciler.workload.template
    model = reconciler.model
    scheduler = template.spec.scheduler_name if template else ""
    return bool(model and model.scheduler == scheduler and scheduler not in state.initial.profiles)


def _waiting(reconciler: Reconciler[Any]) -> str:
    first, held_up = reconciler.waits_for()
    if isinstance(reconciler, RollingReconciler) and reconciler.workload.spec.paused:
        return "It is paused, so it rolls out nothing."
    if not first:
        return ""
    state = _why_unready(first, reconciler.store)
    return (
        f"{reconciler.id} goes in order, and {first.partition('/')[2]} {state}, "
        f"so {counted(held_up, 'pod waits', 'pods wait')} to be created or deleted."
    )


def _why_unready(key: str, store: ObjectStore) -> str:
    node = store.node_of(key)
    if node not in store.unreachable.names:
        return "has a node but is not ready" if node else "is Pending"
    verb = "is stuck Terminating" if store.terminations.is_stuck(key) else "is"
    return f"{verb} on the unreachable node {node}"


def _how_far(reconciler: Reconciler[Any]) -> str:
    old = len(reconciler.outdated()) if reconciler.is_rolling else 0
    count = f"{len(reconciler.pods()) - old:,} of {counted(reconciler.wanted, 'pod')}"
    if old:
        return f"The rollout of {reconciler.id} is stuck with {count} updated"
    return f"{reconciler.id} has {count}"


def _why_rejected(reconciler: Reconciler[Any], pod: Pod) -> str:
    is_job = reconciler.id.kind in ("Job", "CronJob")
    end = "until the Job fails" if is_job else "for ever"
    return (
        f"{_how_far(reconciler)}. {why_rejected(pod, reconciler.store)} "
        f"Its controller would make such pods {end}."
    )


def _why_stuck(reconciler: Reconciler[Any], state: ClusterState) -> str:
    store = state.store
    old = reconciler.outdated()
    old_keys = {pod.key for pod in old}
    new = [pod for pod in reconciler.pods() if pod.key not in old_keys]
    unready = [pod for pod in (*new, *old) if not store.is_ready(pod.key)]
    updated = sum(store.is_ready(pod.key) for pod in new)
    text = f"The rollout of {reconciler.id} is stuck with {updated:,} of {reconciler.wanted:,} pods updated."
    if held_by := [each.pod for each in reconciler.held_by()]:
        return f"{text} {why_terminating(held_by, store)}"
    if not unready:
        return text
    pod = unready[0]
    if store.node_of(pod.key):
        return f"{text} It waits for {pod.name}, which {_why_unready(pod.key, store)}."
    if not state.snapshot.pod(pod.key):
        return f"{text} {pod.name} waits for the scheduler {pod.scheduler}, which has no profile."
    if old and pod.key not in old_keys and (obstacle := _yields_to(pod, old, state)):
        return (
            f"{text} It is a deadlock: {pod.name} cannot run until an old pod goes, as there is "
            f"{obstacle}, and no old pod may go until it runs, as {reconciler.rollout_limit()}."
        )
    rest = f", and {the(len(old), 'old pod')} will stay until it runs" if old else ""
    return f"{text} {pod.name} is Pending{rest}."


def _yields_to(pod: Pod, old: list[Pod], state: ClusterState) -> str:
    """What keeps the pod off a node that would take it if the old pods there were gone."""
    snapshot = state.snapshot
    rows = np.array([info.row for each in old if (info := snapshot.pod(each.key))], np.int64)
    rows = rows[snapshot.node_of[rows] != UNPLACED]
    waiting = snapshot.pod(pod.key)
    if not waiting or not len(rows):
        return ""
    try:
        diagnosis = Filtering(
            state.initial.profiles[pod.scheduler], Cycle(waiting, snapshot)
        ).diagnosis()
    except PluginError:
        return ""
    without_old = snapshot.as_it_is.removing(rows, snapshot.node_of[rows])
    freed, _ = diagnosis.retry(without_old, diagnosis.resolvable)
    causes = (
        r.cause for v in diagnosis.first_failures for r in v.rejections if (r.nodes & freed).any()
    )
    return listed(list(dict.fromkeys(causes)))


def _skew(reconciler: Reconciler[Any], state: ClusterState) -> str:
    """Spread is judged only as each pod is placed, and so may not hold once the old ones are gone."""
    snapshot = state.snapshot
    infos = [info for pod in reconciler.pods() if (info := snapshot.pod(pod.key))]
    if not infos or reconciler.id.kind == "DaemonSet":
        return ""
    per_node = np.bincount(
        snapshot.node_of[[info.row for info in infos]], minlength=len(snapshot.nodes)
    )
    wanted = nodes_wanted_by(Cycle(infos[-1], snapshot))
    for rule in infos[-1].spec.topology_spread_constraints:
        topology = snapshot.nodes.topology(rule.topology_key)
        domains = indices(topology.per_domain(wanted & topology.labelled))
        counts = topology.per_domain(per_node)[domains]
        is_hard = rule.when_unsatisfiable == "DoNotSchedule"
        if len(counts) and (skew := counts.max() - counts.min()) > rule.max_skew:
            pairs = sorted(
                zip(counts.tolist(), (topology.names[d] for d in domains), strict=True),
                key=lambda p: -p[0],
            )
            shown = pairs if len(pairs) <= 4 else [pairs[0], pairs[-1]]
            text = (
                f"The rollout of {reconciler.id} ends skewed by {skew}, past its maxSkew of {rule.max_skew}: "
                f"{listed([f'{n:,} in {name}' for n, name in shown], 4)}."
            )
            key = reconciler.revision_label
            if key in rule.match_label_keys or not is_hard:
                return text
            cure = f"matchLabelKeys: [{key}] prevents that"
            return f"{text} Old pods were counted while new ones were placed; {cure}."
    return ""
