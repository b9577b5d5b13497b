"""What a step leaves for the simulation to carry on with."""

from typing import Any, NamedTuple

from schedviz.scheduler.state.forking import Forkable


class NodesDone(NamedTuple):
    """How far a step has come with its nodes."""

    verb: str  # Such as "Drained".
    done: int
    total: int


class Operation(Forkable):
    """A step that has been taken, and may go on as room is made. As it is, one that was over at once."""

    def __init__(self, text: str = "") -> None:
        self._text = text

    def advance(self) -> bool:
        """Do what has become possible since the scheduler last ran. False if there was nothing."""
        return False

    def go_on(self) -> bool:
        """Begin its next part, now that even the autoscalers are idle. False if it has none."""
        return False

    def time_out(self) -> bool:
        """Get past by force what waiting has not cleared. False if it does no such thing."""
        return False

    def pods_to_come(self) -> int | None:
        """How many pods will yet be made in place of those that it moves. None if it cannot tell."""
        return 0

    def nodes_done(self) -> NodesDone | None:
        return None

    @property
    def is_blocked(self) -> bool:
        return False

    @property
    def text(self) -> str:
        return self._text

    @property
    def details(self) -> dict[str, Any]:
        """In full, what the text lists only in part."""
        return {}

    def with_harm(self, workloads: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The entries of the workloads that lost a ready pod, with what more it knows of each."""
        return workloads


class Refused(Operation):
    """A step that could not be taken by the time that its turn came."""

    @property
    def is_blocked(self) -> bool:
        return True
