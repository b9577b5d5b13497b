"""The pods that one owner has, and the order in which a ReplicaSet gives them up."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime

from schedviz.kube.pods import DELETION_COST, Pod
from schedviz.kube.selectors import is_integer
from schedviz.simulation.editor import Editor

_NOW = datetime.max.replace(tzinfo=UTC)
_PHASES = {"Pending": 0, "Unknown": 1}


class Members:
    def __init__(self, editor: Editor, pods: Iterable[Pod] = ()) -> None:
        self._editor, self._pods = editor, {pod.key: pod for pod in pods}

    def live(self) -> list[Pod]:
        """Oldest first, terminating pods included."""
        self._pods = {key: pod for key, pod in self._pods.items() if self._editor.has_pod(key)}
        return list(self._pods.values())

    def active(self) -> list[Pod]:
        return [pod for pod in self.live() if not pod.terminating]

    def ready(self) -> int:
        return sum(map(self._editor.is_ready, self._pods))

    def get(self, key: str) -> Pod | None:
        return self._pods.get(key) if self._editor.has_pod(key) else None

    def create(self, pods: list[Pod], is_admitted: bool) -> None:
        """Raises FieldError if admission refuses them."""
        self._editor.create_pods(pods, is_admitted)
        self._pods |= {pod.key: pod for pod in pods}


def created_at(pod: Pod) -> datetime:
    return pod.metadata.creation_timestamp or _NOW


def newest(pods: Iterable[Pod]) -> Pod | None:
    """One that is not on its way out, if there is one."""
    return max(pods, key=lambda pod: (not pod.terminating, created_at(pod)), default=None)


def in_order_of_deletion(pods: list[Pod], related: Iterable[Pod], editor: Editor) -> list[Pod]:
    """`related` are those of all the ReplicaSets of one Deployment, which count as crowding a node."""
    crowd = Counter(editor.node_of(pod.key) for pod in related)

    def worth(written: Pod) -> tuple[object, ...]:
        key = written.key
        node, is_ready, pod = editor.node_of(key), editor.is_ready(key), editor.current(written)
        cost = pod.metadata.annotations.get(DELETION_COST, "")
        ready = pod.status.condition("Ready")
        ready_since = (is_ready and ready and ready.last_transition_time) or _NOW
        return (
            bool(node),
            2 if is_ready else _PHASES.get(pod.status.phase, 2),
            is_ready,
            int(cost) if is_integer(cost) else 0,
            -crowd[node],
            _NOW - ready_since,
            _NOW - created_at(pod),
        )

    last_made_first = pods[::-1]  # The sort is stable, so this settles ties.
    return sorted(last_made_first, key=worth)
