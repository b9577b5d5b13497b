"""The interface of every controller, autoscalers included."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar

from schedviz.kube.meta import Object
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.store.feed import WatchEvent


class Phase(Enum):
    """When a controller has its turn. Time is logical, so this stands in for how quickly it acts."""

    WORKLOADS = auto()  # Before each turn of the scheduler, until none has more to do.
    STATUS = auto()  # After those, if they or the step have changed something.
    AUTOSCALING = auto()  # Once the scheduler and all other controllers are idle.


class Controller(Forkable, ABC):
    """Watches some kinds of object, and changes the cluster through its `ObjectStore`.

    `ClusterState` registers each with the `ControllerManager`. Its attributes fork with the state.
    """

    phase: ClassVar[Phase]
    watches: ClassVar[tuple[type[Object], ...]]

    @abstractmethod
    def reconcile(self, events: list[WatchEvent]) -> bool:
        """Act on the events since its last turn, which may be none. False if it had nothing to do."""

    def begin_step(self) -> None:
        """A step is about to be taken, and may clear the way for what had stalled."""
