"""The refusals that a dump recorded, by admission that schedviz cannot play, such as a webhook's."""

import re

from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.failed_creates import BY_A_QUOTA, FailedCreate, failed_creates, is_made_by
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import Notices
from schedviz.simulation.ownership import WorkloadId

# A message of one of these is left to the admission chain, if the input has objects of that kind.
_PLAYED = {
    "ResourceQuota": BY_A_QUOTA,
    "LimitRange": re.compile("(usage|ratio) per (Container|Pod)"),
    "PriorityClass": re.compile("no PriorityClass with name"),
    "RuntimeClass": re.compile("RuntimeClass .* not found"),
}


class RecordedRefusal(FieldError):
    """What the API server last said to a workload's pods, said again."""

    def __init__(self, record: FailedCreate) -> None:
        super().__init__("", record.message)
        self.record = record


class RecordedRefusals(Forkable):
    """Keeps refusing those pods, or a manifest or step would make what the cluster cannot."""

    def __init__(self, initial: InitialState, notices: Notices) -> None:
        self._initial = initial
        self._notices = notices
        self._records = dict(initial.derive(_unplayed))

    def check(self, pod: Pod, is_copy: bool) -> None:
        """Raises RecordedRefusal."""
        id = self._initial.ownership.owner_of(pod) if self._records else None
        if id and id in self._records and not (is_copy and self._is_of_an_older_revision(pod, id)):
            raise RecordedRefusal(self._records[id])

    def lift(self, id: WorkloadId) -> None:
        """The workload has a new template, which may or may not be refused."""
        if self._records.pop(id, None):
            before = "The API server refused the pods of "
            after = ". schedviz cannot tell if it accepts the new template, and assumes so."
            self._notices.post_about("RecordedRefusal", before, id, after)

    def _is_of_an_older_revision(self, pod: Pod, id: WorkloadId) -> bool:
        """If the dump does not name the ReplicaSet, it is a rollout when all replicas exist."""
        maker = self._records[id].maker
        workload = self._initial.observed_workloads.get(id)
        if maker == id.name and workload:
            return id.kind == "Deployment" and workload.status.replicas >= (workload.replicas or 0)
        return not is_made_by(pod, maker)


def _unplayed(initial: InitialState) -> dict[WorkloadId, FailedCreate]:
    played = [pattern for kind, pattern in _PLAYED.items() if initial.catalog.of_kind(kind)]
    return {
        id: record
        for id, record in initial.derive(failed_creates).items()
        if not any(pattern.search(record.message) for pattern in played)
    }
