"""The result of one scheduling cycle."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from schedviz.scheduler.arrays import Ints, zeros
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.trace import Trace
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.state.pods import PodInfo

_NONE = zeros(0)


class Outcome(StrEnum):
    """How a scheduling cycle ended for its pod."""

    SCHEDULED = "Scheduled"
    PREEMPTED = "Preempted"
    UNSCHEDULABLE = "Unschedulable"
    GATED = "Gated"
    ERROR = "Error"


@dataclass(frozen=True)
class Wakeup:
    """The change after which a failed pod was tried again, and the plugin that saw hope in it."""

    event: str
    plugin: str | None  # None if no plugin was asked: after an error, or at the flush.


@dataclass(frozen=True)
class Stop:
    """Why a plugin held the pod back or failed, other than by rejecting nodes in Filter."""

    plugin: str
    point: str
    reason: str
    explanation: str = ""


class Attempt(Struct, eq=False):
    """The record of one scheduling cycle, which each phase fills in further."""

    pod: PodInfo
    cycle: Cycle
    profile: Profile
    number: int
    position: int  # The length of the snapshot's log when the cycle began.
    events_seen: int
    trace: Trace
    wakeup: Wakeup | None = None
    outcome: Outcome = Outcome.UNSCHEDULABLE
    filtering: Filtering | None = None
    node: int | None = None
    feasible: Ints = _NONE  # The nodes that it chose among.
    totals: Ints = _NONE  # Of the feasible nodes, if scored.
    tied: Ints = _NONE  # Other nodes with the top total.
    turned_down: int | None = None  # The chosen node, if the pod was not bound to it after all.
    was_nominated: bool = False
    victims: tuple[PodInfo, ...] = ()
    message: str = ""
    stop: Stop | None = None
