"""How many pods a workload should have, from as much of it as the input has."""

from collections import Counter
from datetime import timedelta

from schedviz.analysis.stuck.members import BARE, Members
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import (
    DaemonSet,
    Job,
)
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.owned_pods import created_at

_LONGEST_GRACE = timedelta(hours=1)


def wanted_by(members: Members, state: ClusterState) -> int:
    workload = members.observed
    if members.id.kind == BARE:
        has_failed = members.refusal or members.rejected or members.overdue
        return int(bool(members.active or has_failed))
    if not members.is_as_dumped:
        return state.workloads.size_of(members.id)
    if workload and workload.metadata.deletion_timestamp:
        return 0
    if isinstance(workload, Job):
        return _wanted_by_job(workload, members)
    size = max(state.workloads.size_of(members.id), 0 if workload else len(members.active))
    if isinstance(workload, DaemonSet):
        had = len(state.initial.ownership.members.get(members.id, ()))
        desired = workload.status.desired_number_scheduled
        return max(size, min(desired, size + desired - had))
    if workload is None:
        stated = max((each.replicas or 0 for each in members.dumped.replica_sets), default=0)
        return max(size, stated, len(members.active) + _is_one_short(members))
    return size


def _wanted_by_job(job: Job, members: Members) -> int:
    has_failed_in_the_run = members.reconciler and members.reconciler.message
    if has_failed_in_the_run:
        return 0
    phases = Counter(pod.status.phase for pod in members.dumped.finished)
    if job.has_ended:
        return int(bool(members.rejected) and not phases["Succeeded"] and not job.status.succeeded)
    # With no status it may have finished long ago, and its pods be gone.
    is_under_way = job.status.start_time or job.status.active or members.active
    if is_under_way or job.spec.suspend or members.failed_create or members.rejected:
        return job.spec.at_once(max(job.status.succeeded, phases["Succeeded"]))
    return 0


def _is_one_short(members: Members) -> bool:
    """What the pods and Events of a workload that is not in the input can tell."""
    is_stranded = any(not _was_replaced(pod, members) for pod in members.overdue)
    return bool(is_stranded or members.failed_create or _was_last_rejected(members))


def _was_replaced(terminating: Pod, members: Members) -> bool:
    """A replacement is made as the grace period begins, and deletionTimestamp is when that ends."""
    born = created_at(terminating)
    end = terminating.metadata.deletion_timestamp or born
    times = map(created_at, members.active)
    return any(time > born and time > end - _LONGEST_GRACE for time in times)


def _was_last_rejected(members: Members) -> bool:
    """With only pods to go by, a rejected one that is newer than the rest has no replacement."""
    if not members.rejected:
        return False
    others = (*members.active, *(p for p in members.dumped.finished if p.status.phase != "Failed"))
    return all(created_at(pod) < created_at(members.rejected[-1]) for pod in others)
