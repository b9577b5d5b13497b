"""The refusals that a dump recorded, by admission that schedviz cannot play, such as a webhook's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.errors import FieldError
from schedviz.kube.events import Event
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import ReplicaSet, Workload
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import Notices
from schedviz.simulation.ownership import WorkloadId

# A message of one of these is left to the admission chain, if the input has objects of that kind.
_PLAYED = {
    "ResourceQuota": "(exceeded|failed|insufficient|status unknown for) quota",
    "LimitRange": "(usage|ratio) per (Container|Pod)",
    "PriorityClass": "no PriorityClass with name",
    "RuntimeClass": "RuntimeClass .* not found",
}


class RecordedRefusal(FieldError):
    """What the API server last said to a workload's pods. `source` is where the dump has that."""

    def __init__(self, cause: str, source: str) -> None:
        super().__init__("", cause)
        self.source = source


class _Record(NamedTuple):
    maker: str  # The ReplicaSet, or the workload itself. Empty if the dump does not tell which.
    message: str
    source: str


class RecordedRefusals(Forkable):
    """Keeps refusing those pods, or a manifest or step would make what the cluster cannot."""

    def __init__(self, initial: InitialState, notices: Notices) -> None:
        self._ownership = initial.ownership
        self._notices = notices
        self._records = dict(initial.derive(_records))

    def check(self, pod: Pod, is_copy: bool) -> None:
        """Raises RecordedRefusal. A copy of another revision's pod was never refused."""
        owner = self._ownership.owner_of(pod) if self._records else None
        record = self._records.get(owner) if owner else None
        maker = pod.metadata.controller
        if record and maker and (not is_copy or record.maker in ("", maker.name)):
            raise RecordedRefusal(record.message, record.source)

    def lift(self, id: WorkloadId) -> None:
        """The workload has a new template, which may or may not be refused."""
        if self._records.pop(id, None):
            after = (
                ". schedviz cannot tell if it accepts the new template, and takes it that it does."
            )
            self._notices.post_about(
                "RecordedRefusal", "The API server refused the pods of ", id, after
            )


def _records(initial: InitialState) -> dict[WorkloadId, _Record]:
    played = [pattern for kind, pattern in _PLAYED.items() if initial.catalog.of_kind(kind)]
    return {
        id: record
        for id, record in (*_from_events(initial), *_from_conditions(initial))
        if not any(re.search(pattern, record.message) for pattern in played)
    }


def _from_conditions(initial: InitialState) -> Iterator[tuple[WorkloadId, _Record]]:
    """A Deployment repeats its ReplicaSet's condition, and the ReplicaSet's comes later."""
    workloads: list[Workload] = [*initial.observed_workloads.values()]
    for each in (*workloads, *initial.catalog.all(ReplicaSet)):
        condition = each.status.condition("ReplicaFailure")
        if condition and condition.status == "True" and condition.reason == "FailedCreate":
            owner = each.metadata.controller if each.is_part_of_a_deployment else None
            id = (
                WorkloadId(owner.kind, each.namespace, owner.name) if owner else WorkloadId.of(each)
            )
            source = f"ReplicaFailure condition of {each.kind} {each.name}"
            is_short = each.status.replicas < (each.replicas or 0)
            maker = "" if each.kind == "Deployment" and is_short else each.name
            yield id, _Record(maker, condition.message, source)


def _from_events(initial: InitialState) -> Iterator[tuple[WorkloadId, _Record]]:
    for event in initial.catalog.all(Event):
        about = event.involved_object
        id = WorkloadId(about.kind, about.namespace or event.namespace, about.name)
        workload = initial.observed_workloads.get(id)
        if event.reason != "FailedCreate" or not workload:
            continue
        wanted = workload.replicas or workload.status.desired_number_scheduled
        if wanted > len(initial.ownership.members.get(id, ())):
            source = f"FailedCreate event of {about.kind} {about.name}"
            yield id, _Record(about.name, event.message, source)
