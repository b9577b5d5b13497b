"""What is recorded of an episode. `docs/episodes.md` describes each part."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from schedviz.analysis.live.episodes.steps import Step, add_step
from schedviz.analysis.stuck.stops import Quote, Stage
from schedviz.simulation.ownership import WorkloadId


class Cause(NamedTuple):
    """Why pods wait at one moment. Two with the same name are the same cause."""

    name: str  # A few words that name no object.
    stage: Stage
    text: str
    quotes: tuple[Quote, ...] = ()


class EndingKind(StrEnum):
    """The ways in which a wait ends."""

    NODE_JOINED = "NodeJoined"
    NODE_CHANGED = "NodeChanged"
    POD_LEFT = "PodLeft"
    PREEMPTION = "Preemption"
    VOLUME_BOUND = "VolumeBound"
    GATE_REMOVED = "GateRemoved"
    QUOTA_FREED = "QuotaFreed"
    ADMITTED = "Admitted"
    OTHER_CHANGE = "OtherChange"
    ITS_TURN = "ItsTurn"
    DELETED = "Deleted"
    IN_GAP = "InGap"
    UNKNOWN = "Unknown"


class Ending(NamedTuple):
    """How a wait ended. If a change is known to have ended it, this has its time and its object."""

    kind: EndingKind
    text: str
    changed_at: datetime | None = None
    changed: str = ""


@dataclass(eq=False)
class Episode:
    """One workload's wait, from its first waiting pod until none waits."""

    workload: WorkloadId
    began_at: datetime
    pod_count: int = 0
    waiting: int = 0  # Its open waits.
    last: "Wait | None" = None  # The latest of its waits to end.
    spans: dict[str, "Span"] = field(default_factory=dict)  # The open ones, by their cause's name.
    id: int | None = None  # Once it is stored.


@dataclass(eq=False)
class Span:
    """A time for which one cause held some of an episode's pods."""

    episode: Episode
    cause: Cause
    began_at: datetime
    seen_at: datetime  # The moment that the cause was worked out on.
    pod: str  # The one that it was worked out for.
    ended_at: datetime | None = None
    counted_at: datetime | None = None  # The time of its latest step.
    waiting: int = 0
    most: int = 0
    steps: list[Step] = field(default_factory=list)
    offered: tuple[Quote, ...] = ()  # The last quotes that it was given, which replicas share.
    id: int | None = None

    def count(self, change: int, time: datetime) -> None:
        self.waiting += change
        self.most = max(self.most, self.waiting)
        self.began_at = min(self.began_at, time)
        self.counted_at = max(self.counted_at or time, time)
        add_step(self.steps, time, change)


@dataclass(eq=False)
class Wait:
    """One pod's part in an episode. With no pod, it stands for those that are not created."""

    episode: Episode
    pod: str
    began_at: datetime
    size: int = 1
    span: Span | None = None
    counted_at: datetime | None = None  # When it came under that span.
    ended_at: datetime | None = None
    node: str = ""
    ending: Ending | None = None
    id: int | None = None
