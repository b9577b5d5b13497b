"""The pods that a dump shows still Terminating well after their grace period."""

from datetime import timedelta

from schedviz.inputs.capture_time import capture_time
from schedviz.kube.pods import Pod
from schedviz.simulation.initial_state import InitialState

# A pod's deletionTimestamp is the end of its grace period. Soon after, the kubelet has removed it.
TIME_TO_CLEAN_UP = timedelta(minutes=2)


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
