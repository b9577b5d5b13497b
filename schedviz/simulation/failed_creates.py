"""The pods that a dump shows its controllers failing to create, by their conditions and Events."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from schedviz.kube.events import Event
from schedviz.kube.meta import Object, OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import CronJob, DaemonSet, Job, ReplicaSet, Workload
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId

BY_A_QUOTA = re.compile("(exceeded|failed|insufficient|status unknown for) quota")

_REASONS = ("FailedCreate", "ReplicaSetCreateError")


class FailedCreate(NamedTuple):
    """What the API server last said to a workload that still lacks pods."""

    maker: str  # The name of the ReplicaSet, or of the workload itself.
    message: str
    source: str  # Where the dump has it.


def failed_creates(initial: InitialState) -> dict[WorkloadId, FailedCreate]:
    """A condition is preferred to an Event, and a ReplicaSet's to its Deployment's."""
    return dict((*_from_events(initial), *_from_conditions(initial)))


def stated_size(workload: Workload) -> int:
    """How many pods an observed workload should have, going by its own spec and status."""
    if isinstance(workload, Job):
        is_idle = workload.spec.suspend or workload.has_ended
        return 0 if is_idle else workload.spec.at_once(workload.status.succeeded)
    if isinstance(workload, DaemonSet):
        return workload.status.desired_number_scheduled
    return workload.replicas or 0


def is_made_by(found: Object, name: str) -> bool:
    owner = found.metadata.controller
    return owner is not None and owner.name == name


def _from_conditions(initial: InitialState) -> Iterator[tuple[WorkloadId, FailedCreate]]:
    workloads: list[Workload] = [*initial.observed_workloads.values()]
    for each in (*workloads, *initial.catalog.all(ReplicaSet)):
        for condition in each.status.conditions:
            if condition.reason in _REASONS:
                id = _workload_of(initial, each.kind, each.namespace, each.name)
                source = f"{condition.type} condition of {each.kind} {each.name}"
                yield id, FailedCreate(each.name, condition.message, source)


def _from_events(initial: InitialState) -> Iterator[tuple[WorkloadId, FailedCreate]]:
    events = [each for each in initial.catalog.all(Event) if each.reason in _REASONS]
    finished = defaultdict(list)
    for pod in initial.written_pods.values() if events else ():
        if pod.finished:
            finished[initial.ownership.owner_of(pod)].append(pod)
    for event in sorted(events, key=lambda each: each.time):
        about = event.involved_object
        id = _workload_of(initial, about.kind, about.namespace or event.namespace, about.name)
        if about.kind != "Pod" and _still_holds(event, id, finished[id], initial):
            yield id, FailedCreate(about.name, event.message, event.source)


def _still_holds(event: Event, id: WorkloadId, finished: list[Pod], initial: InitialState) -> bool:
    """An Event outlives its cause by an hour, so it counts only while pods are lacking."""
    about = event.involved_object
    pods = [pod for pod in initial.ownership.members.get(id, ()) if not pod.terminating]
    workload = initial.observed_workloads.get(id)
    is_the_workload = about.kind == id.kind
    maker = (
        workload if is_the_workload else initial.catalog.get(ReplicaSet, about.name, id.namespace)
    )
    if maker is None:
        # Either it has been deleted, or the dump has no such kind.
        if initial.catalog.of_kind(about.kind):
            return False
        is_short = workload is not None and stated_size(workload) > len(pods)
        return is_short or not _any_since(event, [*pods, *finished])
    if maker.metadata.uid and about.uid not in ("", maker.metadata.uid):
        return False
    if isinstance(maker, CronJob):
        jobs = initial.catalog.within(Job, id.namespace)
        return not _any_since(event, [job for job in jobs if is_made_by(job, about.name)])
    own = pods if is_the_workload else [pod for pod in pods if is_made_by(pod, about.name)]
    return stated_size(maker) > max(len(own), maker.status.created)


def _any_since(event: Event, objects: Iterable[Object]) -> bool:
    times = (each.metadata.creation_timestamp for each in objects)
    return any(time is not None and time > event.time for time in times)


def _workload_of(initial: InitialState, kind: str, namespace: str, name: str) -> WorkloadId:
    id = WorkloadId(kind, namespace, name)
    if kind != "ReplicaSet" and id in initial.observed_workloads:
        return id
    return initial.ownership.workload_of(namespace, OwnerReference("apps/v1", kind, name))
