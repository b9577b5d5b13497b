"""The workloads that a dump may have caught while a quota refused their pods."""

from typing import NamedTuple

from schedviz.kube.objects import ResourceQuota
from schedviz.kube.workloads import CronJob, Job, Workload
from schedviz.simulation.controllers.workloads.reconciler import MAX_REPLICAS
from schedviz.simulation.failed_creates import BY_A_QUOTA, failed_creates, stated_size
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId


class Caught(NamedTuple):
    """An observed workload that lacks pods, in a namespace with a quota."""

    id: WorkloadId
    is_recorded: bool  # A condition or an Event blames a quota.


def caught_short(initial: InitialState) -> tuple[Caught, ...]:
    namespaces = {each.namespace for each in initial.catalog.all(ResourceQuota) if each.spec}
    if not namespaces:
        return ()
    found = []
    spare = MAX_REPLICAS  # The API server takes any count, but a run cannot make so many pods.
    for id, workload in initial.observed_workloads.items():
        if id.namespace not in namespaces or not _can_go_on(workload):
            continue
        pods = sum(not pod.terminating for pod in initial.ownership.members.get(id, ()))
        if pods < workload.status.created:
            continue  # The dump lacks some of its pods, so what it would make is unknown.
        failure = initial.derive(failed_creates).get(id)
        lacking = max(0, stated_size(workload) - pods)
        is_recorded = bool(failure and BY_A_QUOTA.search(failure.message))
        if lacking <= spare and (is_recorded or (lacking and not failure)):
            spare -= lacking
            found.append(Caught(id, is_recorded))
    return tuple(found)


def _can_go_on(workload: Workload) -> bool:
    is_over = isinstance(workload, Job) and workload.has_ended
    is_leaving = workload.metadata.deletion_timestamp is not None
    return bool(workload.template) and not (is_over or is_leaving or isinstance(workload, CronJob))
