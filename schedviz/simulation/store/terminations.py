"""Which deleted pods stay Terminating: those on a dead node, and those that a dump shows overdue."""

from collections.abc import Callable
from datetime import timedelta
from types import MappingProxyType

from schedviz.inputs.capture_time import capture_time
from schedviz.kube.objects import OUT_OF_SERVICE_TAINT
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.store.unreachable_nodes import UnreachableNodes

# A pod's deletionTimestamp is the end of its grace period. Soon after, the kubelet has removed it.
TIME_TO_CLEAN_UP = timedelta(minutes=2)


class Terminations(Forkable):
    """Tells, for a run's pods by key, whether deleting them makes them go."""

    def __init__(
        self,
        initial: InitialState,
        snapshot: Snapshot,
        unreachable: UnreachableNodes,
        as_written: Callable[[str], Pod | None],
    ) -> None:
        self._first_nodes = initial.nodes
        self._snapshot = snapshot
        self._unreachable = unreachable
        self._as_written = as_written
        self._overdue = MappingProxyType(initial.derive(overdue_pods))

    def outlasts_deletion(self, key: str) -> bool:
        """Whether the pod, once deleted, stays Terminating."""
        if not self._unreachable.names and key not in self._overdue:
            return False
        info = self._snapshot.pod(key)
        node = info and self._snapshot.nodes.get(self._snapshot.as_object(info).spec.node_name)
        if not info or not node:
            return False
        if node.keeps_deleted_pods or self.is_held_by_finalizers(key):
            return True
        # The kubelet of a NotReady node may stop pods or not, and the dump shows that this one does not.
        is_overdue = info.object.terminating and key in self._overdue
        return is_overdue and node.is_not_ready and not node.has_taint(OUT_OF_SERVICE_TAINT)

    def is_stuck(self, key: str) -> bool:
        info = self._snapshot.pod(key)
        return info is not None and info.object.terminating and self.outlasts_deletion(key)

    def is_held_by_finalizers(self, key: str) -> bool:
        """The dump shows that whoever should remove them does not. The pod may have finished."""
        pod = self._as_written(key) if key in self._overdue else None
        if pod is None or not pod.metadata.finalizers:
            return False
        # On a node that is down, a finalizer such as a Job's only waits for the pod to stop.
        node = self._first_nodes.get(self._overdue[key].spec.node_name)
        return node is None or not node.is_down

    def finished_but_held_on(self, node: str) -> list[Pod]:
        """They take no room, but a drain waits for them."""
        there = (pod for pod in self._overdue.values() if pod.spec.node_name == node)
        return [pod for pod in there if pod.finished and self.is_held_by_finalizers(pod.key)]


def overdue_pods(initial: InitialState) -> dict[str, Pod]:
    """By key, finished ones included."""
    pods = (pod for pod in initial.written_pods.values() if pod.terminating and pod.observed)
    deadlines = [(pod, pod.metadata.deletion_timestamp) for pod in pods]
    captured = capture_time(initial.bundle) if deadlines else None
    return {
        pod.key: pod
        for pod, deadline in deadlines
        if captured and deadline and captured - deadline > TIME_TO_CLEAN_UP
    }


def came_stuck(key: str, initial: InitialState) -> bool:
    """Whether the input has the pod Terminating with no end in sight, whatever has happened since."""
    pod = initial.written_pods.get(key)
    if pod is None or not pod.terminating:
        return False
    node = initial.nodes.get(pod.spec.node_name)
    return key in initial.derive(overdue_pods) or (node is not None and node.is_unreachable)
