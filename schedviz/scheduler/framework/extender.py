"""What plugins may know of an extender. `scheduler/extenders/` implements it over HTTP."""

from typing import Protocol

from schedviz.kube.config import ExtenderConfig
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.trace import Victims
from schedviz.scheduler.state.pods import PodInfo


class ExtenderError(Exception):
    """An extender could not be reached, reported an error, or sent a reply that makes no sense."""


class PreemptionExtender(Protocol):
    """An extender as a PostFilter plugin sees it: a service that may veto preemptions."""

    config: ExtenderConfig
    url: str

    @property
    def name(self) -> str: ...

    def is_interested_in(self, pod: PodInfo) -> bool:
        """Whether the pod asks for a resource that it manages. True if it lists none."""

    def preempt(self, cycle: Cycle, victims: Victims) -> Victims:
        """The candidates that it keeps, with the victims that it wants on each."""
