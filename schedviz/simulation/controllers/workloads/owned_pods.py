"""The pods that one owner has, and the order in which a ReplicaSet gives them up."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from schedviz import allowance
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import DELETION_COST, Pod
from schedviz.kube.releases.rules import Rule
from schedviz.kube.selectors import is_integer
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.controllers.workloads.pod_factory import REVISION_HASH
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.store.object_store import ObjectStore

_NOW = datetime.max.replace(tzinfo=UTC)
_PHASES = {"Pending": 0, "Unknown": 1}

LEAST_SECONDS_FOR_A_POD = 50e-6  # To make it and try it. Most take several times as long.
_MANY = 1000


class OwnedPod(NamedTuple):
    """What a reconciler asks of a pod at every turn, worked out only when the pod changes."""

    pod: Pod
    node: str
    is_ready: bool
    is_terminating: bool
    revision: str | None
    tied_to: str  # The node that it has or, for a DaemonSet's pod, that it must get.
    deletion_rank: tuple[object, ...]  # In a scale-down, the lowest goes first.
    age: tuple[object, ...]


class OwnedPods(Forkable):
    """A cache of one owner's pods. Like an informer's, it follows the feed from a resource version."""

    def __init__(self, store: ObjectStore, pods: Iterable[Pod] = ()) -> None:
        self._store = store
        self._by_key: dict[str, OwnedPod] = {}
        self._version = len(store.feed)
        known = store.initial.derive(_of_first_pods)
        for key in (pod.key for pod in pods):
            if member := self._as_it_is(key, known):
                self._by_key[key] = member
        active = (each for each in self._by_key.values() if not each.is_terminating)
        self._per_node = dict(Counter([each.tied_to for each in active]))

    def live(self) -> dict[str, OwnedPod]:
        """By key and oldest first, terminating pods included."""
        feed = self._store.feed
        if self._version < len(feed):
            self._refresh(feed.changed_since(self._version, self._by_key))
            self._version = len(feed)
        return self._by_key

    def active(self) -> list[OwnedPod]:
        return [each for each in self.live().values() if not each.is_terminating]

    def per_node(self) -> Mapping[str, int]:
        """For each node that has any, how many active pods are tied to it. Good until the next change."""
        self.live()
        return self._per_node

    def stuck(self) -> list[OwnedPod]:
        """Those that stay Terminating, such as on an unreachable node."""
        leaving = [each for each in self.live().values() if each.is_terminating]
        return [
            each for each in leaving if self._store.terminations.outlasts_deletion(each.pod.key)
        ]

    def pods(self) -> list[Pod]:
        return [each.pod for each in self.active()]

    def ready(self) -> int:
        return sum([each.is_ready for each in self.live().values()])

    def expect(self, count: int, namespace: str) -> None:
        """Call this before making so many. A quota may let only a few of them in."""
        if count > _MANY and not self._store.quotas.ledger_for(namespace):
            allowance.expect(f"Playing {count:,} new pods", count * LEAST_SECONDS_FOR_A_POD)

    def create(self, pods: list[Pod], are_copies: bool) -> None:
        """Raises FieldError if admission refuses one. Those before it are created."""
        self.live()
        try:
            self._store.create_pods(pods, are_copies)
        except FieldError:
            self._refresh(pod.key for pod in pods)
            raise
        self._refresh(pod.key for pod in pods)

    def _refresh(self, keys: Iterable[str]) -> None:
        known = self._store.initial.derive(_of_first_pods)
        for key in keys:
            self._count(key, -1)
            if member := self._as_it_is(key, known):
                self._by_key[key] = member
            else:
                self._by_key.pop(key, None)
            self._count(key, 1)

    def _as_it_is(self, key: str, known: dict[PodInfo | None, OwnedPod]) -> OwnedPod | None:
        store = self._store
        info = store.snapshot.pod(key)
        if info in known:
            return known[info]
        pod = store.pod(key)
        if pod is None:
            return None
        member = _owned_pod(pod, key, store)
        if info and info is store.initial.pods.get(key) and pod.spec.node_name:
            known[info] = member
        return member

    def _count(self, key: str, change: int) -> None:
        member = self._by_key.get(key)
        if member is None or member.is_terminating:
            return
        if count := self._per_node.pop(member.tied_to, 0) + change:
            self._per_node[member.tied_to] = count


def _of_first_pods(initial: InitialState) -> dict[PodInfo | None, OwnedPod]:
    """Filled as they are met. A pod that came with a node is the same in every fork that has it."""
    return {}


def created_at(pod: Pod) -> datetime:
    return pod.metadata.creation_timestamp or _NOW


def newest(pods: Iterable[Pod]) -> Pod | None:
    """One that is not on its way out, if there is one."""
    return max(pods, key=lambda pod: (not pod.terminating, created_at(pod)), default=None)


def first_to_go(count: int, members: list[OwnedPod], related: Iterable[OwnedPod] = ()) -> list[Pod]:
    """`related` are those of all the ReplicaSets of one Deployment, which count as crowding a node."""
    crowd = Counter([each.node for each in related])
    last_made_first = reversed(members)  # The choice is stable, so this settles ties.
    chosen = heapq.nsmallest(
        count, last_made_first, lambda m: (m.deletion_rank, -crowd[m.node], m.age)
    )
    return [each.pod for each in chosen]


def tied_to(pod: Pod) -> str:
    required = None if pod.spec.node_name else pod.spec.affinity.node_affinity.required
    if not required:
        return pod.spec.node_name
    fields = (field for term in required.node_selector_terms for field in term.match_fields)
    return next((value for field in fields for value in field.values), "")


def _owned_pod(pod: Pod, key: str, store: ObjectStore) -> OwnedPod:
    node = store.node_of(key)
    is_ready = bool(node) and store.is_ready(key)
    heeds_cost = store.snapshot.release.has(Rule.POD_DELETION_COST)
    cost = pod.metadata.annotations.get(DELETION_COST, "") if heeds_cost else ""
    ready = pod.status.condition("Ready")
    ready_since = (is_ready and ready and ready.last_transition_time) or _NOW
    phase = 2 if is_ready else _PHASES.get(pod.status.phase, 2)
    return OwnedPod(
        pod,
        node,
        is_ready,
        pod.terminating,
        pod.metadata.labels.get(REVISION_HASH),
        tied_to(pod),
        deletion_rank=(bool(node), phase, is_ready, int(cost) if is_integer(cost) else 0),
        age=(_NOW - ready_since, _NOW - created_at(pod)),
    )
