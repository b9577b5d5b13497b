"""The pods that had a node as a step began, and that it stopped."""

from collections.abc import Iterator, Set

from schedviz.inputs.scenario import Step
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.consolidator import stays_with_its_node
from schedviz.simulation.ownership import WorkloadId


def stopped_pods(
    state: ClusterState, since: int, step: Step, rolled: Set[WorkloadId], applied: Set[WorkloadId]
) -> dict[str, list[str]]:
    """By how they went. `rolled` had a rollout during the step, and `applied` were changed by it.

    A pod that goes because its workload shrank or was deleted is neither restarted nor evicted.
    """
    workloads = state.workloads
    empties_nodes = any((step.drain, step.fail, step.taint, retires_nodes(step)))
    remade = {each.key for each in step.apply or () if isinstance(each, Pod)}
    remakes_a_pod = bool(step.patch and step.patch.kind == "Pod")
    found: dict[str, list[str]] = {
        "restarted": [],
        "evicted": [],
        "preempted": [],
        "emptyDirLost": [],
    }
    for pod, was_preempted in _departures(state, since):
        if retires_nodes(step) and stays_with_its_node(pod) and not was_preempted:
            continue
        owner = workloads.owner_of(pod)
        if was_preempted or empties_nodes:
            found["evicted"].append(pod.key)
        elif owner in rolled or pod.key in remade or remakes_a_pod:
            found["restarted"].append(pod.key)
        elif owner not in applied and owner not in workloads.deleted:
            found["evicted"].append(pod.key)
        if was_preempted:
            found["preempted"].append(pod.key)
        if any(volume.empty_dir for volume in pod.spec.volumes):
            found["emptyDirLost"].append(pod.key)
    return found


def retires_nodes(step: Step) -> bool:
    """Whether nodes are taken away in it by design. That a DaemonSet's pods go with them is no harm."""
    return bool(step.consolidate or step.replace_drifted or step.replace_nodes)


def _departures(state: ClusterState, since: int) -> Iterator[tuple[Pod, bool]]:
    """Each with whether it was preempted. An update takes a pod off its node too, but is not news."""
    snapshot = state.snapshot
    if not (snapshot.moves.since(since).signs < 0).any():
        return
    counted_out: set[str] = set()  # It came during the step, or has gone already.
    as_it_was: dict[str, Pod] = {}  # An eviction may make it Terminating before it goes.
    moves = zip(snapshot.moves.plain[since:], snapshot.moves.news[since:], strict=True)
    for (row, _, sign), move in moves:
        info = snapshot.pods.infos[row]
        first = as_it_was.setdefault(info.key, info.object)
        if not move or not sign or info.key in counted_out:
            continue
        counted_out.add(info.key)
        if sign < 0 and row not in state.rescheduled and not first.terminating:
            yield info.object, move.action == "evict"
