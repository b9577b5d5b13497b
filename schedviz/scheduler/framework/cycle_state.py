"""One attempt to schedule one pod, and the state that plugins keep during it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from schedviz.scheduler.framework.status import Status, unschedulable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot

T = TypeVar("T")

_UNKNOWN: Any = object()


@dataclass(frozen=True, eq=False)
class StateKey(Generic[T]):
    """The name and type of one piece of cycle state."""

    name: str


class MissingStateError(Exception):
    """Cycle state was read, but the extension point that writes it is disabled or was not reached."""


@dataclass
class WaitingPod:
    """A pod held at Permit. It is bound once every plugin that made it wait has allowed it."""

    pod: PodInfo
    node: int
    waiting_for: list[str]
    rejection: tuple[str, Status] | None = None

    def allow(self, plugin: str) -> None:
        self.waiting_for = [name for name in self.waiting_for if name != plugin]

    def reject(self, plugin: str, reason: str, explanation: str = "") -> None:
        self.rejection = self.rejection or (plugin, unschedulable(reason, explanation))


class Cycle(Struct, eq=False):
    """What a plugin is given in one attempt: the pod, the snapshot, and state for later phases."""

    pod: PodInfo
    snapshot: Snapshot
    waiting: dict[str, WaitingPod] = {}  # By pod key, across the run.
    activated: dict[str, str] = {}
    # Upstream scores the nodes that an extender returned whole as if they held no pods or images.
    nodes_look_empty: bool = False
    _state: dict[StateKey[Any], Any] = {}

    def activate(self, pod: PodInfo, plugin: str) -> None:
        """Have another pod, set aside earlier, tried again now."""
        self.activated[pod.key] = plugin

    def derive(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, kept for the pod's next replicas, until an object is edited.

        It may not depend on the pod's name, on where pods are, or on disruption budgets.
        """
        replicas = self.snapshot.replicas
        if replicas.pod is not self.pod:
            replicas.turn_to(self.pod)
        known = replicas.known
        key = (compute, arguments)
        found: T = known.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = known[key] = compute(self, *arguments)
        return found

    def write(self, key: StateKey[T], value: T) -> None:
        self._state[key] = value

    def get(self, key: StateKey[T]) -> T | None:
        return self._state.get(key)

    def read(self, key: StateKey[T]) -> T:
        if key not in self._state:
            raise MissingStateError(f'error reading "{key.name}" from cycleState: not found')
        return self._state[key]

    def copy(self) -> "Cycle":
        return replace(self, _state=dict(self._state))
