"""`kubectl drain --ignore-daemonsets --delete-emptydir-data`."""

from collections import deque
from typing import Any

from schedviz.inputs import scenario
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.taint_eviction import awaiting_eviction
from schedviz.simulation.evictions import Evictions
from schedviz.simulation.outcomes.by_workload import by_workload
from schedviz.simulation.steps.blockers import (
    Blocker,
    HeldPods,
    blockers_of,
    held_on,
    to_be_evicted,
)
from schedviz.simulation.steps.nodes import cordon
from schedviz.simulation.steps.operation import NodesDone, Operation
from schedviz.simulation.store.node_choice import chosen
from schedviz.words import counted, listed


class DrainOperation(Operation):
    """A drain in progress. It cordons all the nodes, and then empties one after another.

    A node with a bare pod is passed over. A budget that allows no eviction holds up the rest, and
    so does a pod that stays Terminating.
    """

    def __init__(self, state: ClusterState, request: scenario.Drain) -> None:
        self._state = state
        self._force = request.force
        self._only = frozenset(request.pods)
        _check_pods(state, request.pods)
        self._nodes = [node.name for node in chosen(state.store, request)]
        cordon(state, request)
        self._waiting = deque(self._nodes)
        self._node = ""
        self._held: dict[str, tuple[Pod, str]] = {}  # The pods still on `_node`, and why.
        self._stuck: list[Pod] = []  # Evicted from `_node`, and still Terminating there.
        self._bare: dict[str, list[Pod]] = {}
        self._pod_counts: dict[str, int] = {}  # Of those that will be replaced, by node.
        self.evicted: list[Pod] = []
        self._timed_out: list[str] = []  # Evicted for a taint, while the drain waited.

    def advance(self) -> bool:
        """kubectl waits for evicted pods to go, but not for their replacements to be ready."""
        store = self._state.store
        evicted: list[Pod] = []
        evictions = Evictions(self._state)
        pods = list(filter(None, map(store.pod, self._held)))
        while True:
            refusals = [(pod, evictions.request(pod)) for pod in pods]
            self._held = {pod.key: (pod, why) for pod, why in refusals if why}
            evicted += (pod for pod, why in refusals if not why)
            self._stuck += (
                p for p, why in refusals if not why and store.terminations.outlasts_deletion(p.key)
            )
            if self._held or self._stuck or not self._waiting:
                break
            self._node = self._waiting.popleft()
            pods = self._to_evict(self._node)
            self._stuck += () if self._only else store.terminations.finished_but_held_on(self._node)
            if pods and store.node_named(self._node, "").is_not_ready:
                store.notices.assume(
                    "its kubelet is taken to stop pods, though NotReady", self._node
                )
        self.evicted += self._state.grace_periods.begin(evicted)
        return bool(evicted) or self._outlast_tolerations()

    def pods_to_come(self) -> int:
        for node in self._waiting:
            if node not in self._pod_counts:  # It is cordoned, so it gains none.
                pods = to_be_evicted(self._state, node, self._only)
                self._pod_counts[node] = sum(bool(pod.metadata.controller) for pod in pods)
        return len(self._held) + sum(self._pod_counts[node] for node in self._waiting)

    def nodes_done(self) -> NodesDone | None:
        """Once it has evicted all, only the pods tell how much is left."""
        left = len(self._waiting) + bool(self._held or self._stuck)
        return NodesDone("Drained", len(self._nodes) - left, len(self._nodes)) if left else None

    @property
    def is_blocked(self) -> bool:
        return bool(self._held or self._stuck or self._bare)

    @property
    def text(self) -> str:
        evicted = counted(len(self.evicted), "pod")
        parts = [f"Drained {listed(self._nodes)}, evicting {evicted}."]
        if self._only:
            keys = listed([pod.key for pod in self.evicted]) or "no pod"
            parts = [f"Cordoned {listed(self._nodes)}, and evicted {keys}."]
        if self.is_blocked:
            parts = [f"The drain of {listed(self._nodes)} cannot finish, after evicting {evicted}."]
            parts += (each.text for each in self._blockers())
        if self._timed_out:
            parts.append(
                f"Meanwhile, {listed(self._timed_out)} ran out of time on a node that is down."
            )
        if self._waiting:
            parts.append(f"{listed(list(self._waiting))} would be drained only after that.")
        if scratch := self._with_empty_dirs:
            parts.append(f"The emptyDir data of {by_workload(scratch, self._state)} is lost.")
        return " ".join(parts)

    @property
    def _with_empty_dirs(self) -> list[Pod]:
        return [pod for pod in self.evicted if any(each.empty_dir for each in pod.spec.volumes)]

    @property
    def details(self) -> dict[str, list[Any]]:
        bare = (pod.key for pods in self._bare.values() for pod in pods)
        current = [self._node] if self._held or self._stuck else []
        return {
            "emptyDirLost": [pod.key for pod in self._with_empty_dirs],
            "blockedBy": [*bare, *self._held, *(pod.key for pod in self._stuck)],
            "blockers": [each._asdict() for each in self._blockers()] if self.is_blocked else [],
            "drained": [] if self.is_blocked or self._only else self._nodes,
            "notDrained": [*self._bare, *current, *self._waiting],
        }

    def _outlast_tolerations(self) -> bool:
        """A budget may be short only until its pods on a node that is down are evicted and replaced."""
        if not self._held:
            return False
        store = self._state.store
        covering = self._state.budgets.covering
        short = {budget.key for pod, _ in self._held.values() for budget in covering(pod)}
        due = [
            pod for pod in awaiting_eviction(store) if any(b.key in short for b in covering(pod))
        ]
        self._timed_out += (pod.key for pod in store.delete_pods(due))
        return bool(due)

    def _to_evict(self, node: str) -> list[Pod]:
        pods = to_be_evicted(self._state, node, self._only)
        if not self._force and (bare := [pod for pod in pods if not pod.metadata.controller]):
            self._bare[node] = bare
            return []
        return pods

    def _blockers(self) -> list[Blocker]:
        """What holds it up now, and then what would on the nodes that it has not emptied."""
        later = held_on(self._state, (*self._bare, *self._waiting), self._force, self._only)
        pods = HeldPods(
            later.bare, [*self._held.values(), *later.refused], [*self._stuck, *later.stuck]
        )
        waits = "waits" if self._stuck else "would wait"
        return blockers_of(self._state, pods, f"kubectl {waits} for ever")


def _check_pods(state: ClusterState, keys: tuple[str, ...]) -> None:
    for index, key in enumerate(keys):
        if state.store.as_written(key) is None and not state.workloads.could_make(key):
            hint = did_you_mean(key, state.initial.written_pods)
            raise FieldError(f"pods[{index}]", f"no Pod is named {quoted(key)}{hint}")
