"""The pods that one owner has, and the order in which a ReplicaSet gives them up."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from schedviz.kube.pods import DELETION_COST, Pod
from schedviz.kube.selectors import is_integer
from schedviz.simulation.controllers.workloads.pod_factory import REVISION_HASH
from schedviz.simulation.object_store import ObjectStore

_NOW = datetime.max.replace(tzinfo=UTC)
_PHASES = {"Pending": 0, "Unknown": 1}


@dataclass(slots=True)
class Member:
    """What a controller asks of a pod at every turn, worked out only when the pod changes."""

    pod: Pod
    node: str
    is_ready: bool
    is_terminating: bool
    revision: str | None
    tied_to: str  # The node that it has or, for a DaemonSet's pod, that it must get.
    worth: tuple[object, ...]
    age: tuple[object, ...]


class Members:
    def __init__(self, store: ObjectStore, pods: Iterable[Pod] = ()) -> None:
        self._store_, self._members = store, dict[str, Member]()
        self._seen = len(store.changed_pods())
        self._take(pods)

    def live(self) -> dict[str, Member]:
        """By key and oldest first, terminating pods included."""
        changed = self._store_.changed_pods()
        if (news := len(changed) - self._seen) > 0:
            keys = changed[self._seen :] if news < len(self._members) else list(self._members)
            self._seen = len(changed)
            self._take([self._members[key].pod for key in keys if key in self._members])
        return self._members

    def active(self) -> list[Member]:
        return [each for each in self.live().values() if not each.is_terminating]

    def pods(self) -> list[Pod]:
        return [each.pod for each in self.active()]

    def ready(self) -> int:
        return sum([each.is_ready for each in self.live().values()])

    def create(self, pods: list[Pod], is_admitted: bool) -> None:
        """Raises FieldError if admission refuses them."""
        self.live()
        self._store_.create_pods(pods, is_admitted)
        self._take(pods)

    def _take(self, pods: Iterable[Pod]) -> None:
        for pod in pods:
            if self._store_.has_pod(key := pod.key):
                self._members[key] = _member(self._store_.current(pod), self._store_)
            else:
                self._members.pop(key, None)


def created_at(pod: Pod) -> datetime:
    return pod.metadata.creation_timestamp or _NOW


def newest(pods: Iterable[Pod]) -> Pod | None:
    """One that is not on its way out, if there is one."""
    return max(pods, key=lambda pod: (not pod.terminating, created_at(pod)), default=None)


def first_to_go(count: int, members: list[Member], related: Iterable[Member] = ()) -> list[Pod]:
    """`related` are those of all the ReplicaSets of one Deployment, which count as crowding a node."""
    crowd = Counter([each.node for each in related])
    last_made_first = reversed(members)  # The choice is stable, so this settles ties.
    chosen = heapq.nsmallest(count, last_made_first, lambda m: (m.worth, -crowd[m.node], m.age))
    return [each.pod for each in chosen]


def tied_to(pod: Pod) -> str:
    if pod.spec.node_name or not (required := pod.spec.affinity.node_affinity.required):
        return pod.spec.node_name
    fields = (field for term in required.node_selector_terms for field in term.match_fields)
    return next((value for field in fields for value in field.values), "")


def _member(pod: Pod, store: ObjectStore) -> Member:
    node, is_ready = store.node_of(pod.key), store.is_ready(pod.key)
    cost, ready = pod.metadata.annotations.get(DELETION_COST, ""), pod.status.condition("Ready")
    ready_since = (is_ready and ready and ready.last_transition_time) or _NOW
    phase = 2 if is_ready else _PHASES.get(pod.status.phase, 2)
    return Member(
        pod,
        node,
        is_ready,
        pod.terminating,
        pod.metadata.labels.get(REVISION_HASH),
        tied_to(pod),
        worth=(bool(node), phase, is_ready, int(cost) if is_integer(cost) else 0),
        age=(_NOW - ready_since, _NOW - created_at(pod)),
    )
