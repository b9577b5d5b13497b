"""The workloads that a dump may have caught while a quota refused their pods."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.events import Event
from schedviz.kube.objects import ResourceQuota
from schedviz.kube.workloads import CronJob, DaemonSet, Job, Workload
from schedviz.simulation.controllers.workloads.reconciler import MAX_REPLICAS
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId

_BY_A_QUOTA = re.compile("(exceeded|failed) quota: ")


class Caught(NamedTuple):
    """An observed workload that lacks pods, in a namespace with a quota."""

    id: WorkloadId
    is_recorded: bool  # A condition or an Event blames a quota.


def caught_short(initial: InitialState) -> tuple[Caught, ...]:
    namespaces = {each.namespace for each in initial.catalog.all(ResourceQuota) if each.spec}
    if not namespaces:
        return ()
    events = defaultdict(list)
    for event in initial.catalog.all(Event):
        if event.reason == "FailedCreate":
            about = event.involved_object
            events[about.kind, about.namespace or event.namespace, about.name].append(event.message)

    found = []
    spare = MAX_REPLICAS  # The API server takes any count, but a run cannot make so many pods.
    for id, workload in initial.observed_workloads.items():
        if id.namespace not in namespaces or not _can_go_on(workload):
            continue
        pods = sum(not pod.terminating for pod in initial.ownership.members.get(id, ()))
        status = workload.status
        if pods < (status.replicas or status.current_number_scheduled or status.active):
            continue  # The dump lacks some of its pods, so what it would make is unknown.
        failures = list(_failures(workload))
        lacking = max(0, _wanted(workload) - pods)
        is_short = lacking > 0
        is_recorded = any(map(_BY_A_QUOTA.search, failures or events[id[:3]] * is_short))
        if lacking <= spare and (is_recorded or (is_short and not failures)):
            spare -= lacking
            found.append(Caught(id, is_recorded))
    return tuple(found)


def _can_go_on(workload: Workload) -> bool:
    is_over = isinstance(workload, Job) and workload.has_ended
    is_leaving = workload.metadata.deletion_timestamp is not None
    return bool(workload.template) and not (is_over or is_leaving or isinstance(workload, CronJob))


def _failures(workload: Workload) -> Iterator[str]:
    for condition in workload.status.conditions:
        if condition.reason in ("FailedCreate", "ReplicaSetCreateError"):
            yield condition.message


def _wanted(workload: Workload) -> int:
    if isinstance(workload, Job):
        return 0 if workload.spec.suspend else workload.spec.at_once(workload.status.succeeded)
    if isinstance(workload, DaemonSet):
        return workload.status.desired_number_scheduled
    return workload.replicas or 0
