"""Runs a world, and keeps what it decided in a form that no longer needs the engine."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from schedviz.analysis.answers import answer
from schedviz.blocks import BlockFormat
from schedviz.scheduler.arrays import count
from schedviz.scheduler.attempt import Attempt, Wakeup
from schedviz.scheduler.snapshot import UNPLACED, Change
from schedviz.scheduler.trace import TRACE_FORMAT
from schedviz.simulation.notices import notices_for
from schedviz.simulation.world import World

MOST_TIES_LISTED = 20

_HAPPENED = {
    "place": "was placed on",
    "release": "gave up its room on",
    "evict": "was evicted from",
    "nominate": "was nominated for",
    "unnominate": "lost its nomination for",
}


class Roster(Struct, frozen=True, eq=False):
    """The names behind a trace's node and pod numbers."""

    nodes: tuple[str, ...]
    pods: tuple[str, ...]


class Decision(Struct, frozen=True, gc=False):
    index: int
    pod: str
    attempt: int
    profile: str
    outcome: str
    node: str | None
    tied_with: list[str]
    tied_count: int
    message: str
    recorded_message: str
    answer: str
    nearest_miss: str | None
    woken_by: str
    victims: list[str]
    notices: list[int]  # Places in the run's notices of those that could change this decision.
    position: int  # How much of the run's log came before it.
    trace: bytes
    roster: Roster


class Summary(NamedTuple):
    """The end of a run."""

    nodes: int
    running: int
    pending: list[str]
    notices: list[dict[str, str]]


ROSTER_FORMAT = BlockFormat(Roster, 1)
LOG_FORMAT = BlockFormat(list[Change], 1)


class Execution:
    """Iterate over it once for the decisions. After that, `summary` and `log` are final."""

    def __init__(self, world: World) -> None:
        self.world, self._snapshot = world, world.snapshot()
        self.roster = Roster(world.nodes.names, tuple(pod.key for pod in world.pods.infos))
        self._notices = notices_for(world)

    def __iter__(self) -> Iterator[Decision]:
        for index, attempt in enumerate(self.world.run(self._snapshot)):
            yield self._decision(index, attempt)

    @property
    def log(self) -> list[Change]:
        return self._snapshot.log

    @property
    def summary(self) -> Summary:
        placed = self._snapshot.node_of != UNPLACED
        evicted = {change.pod for change in self.log if change.action == "evict"}
        return Summary(
            len(self.world.nodes),
            count(placed),
            sorted(p.key for p in self.world.pending if not placed[p.row] and p.key not in evicted),
            [{"code": notice.code, "text": notice.text} for notice in self._notices],
        )

    def _decision(self, index: int, attempt: Attempt) -> Decision:
        names, pod, said = self.roster.nodes, attempt.pod, answer(attempt)
        tied = attempt.tied if attempt.node is not None else attempt.tied[:0]
        return Decision(
            index=index,
            pod=pod.key,
            attempt=attempt.number,
            profile=attempt.profile.name,
            outcome=attempt.outcome.value,
            node=None if attempt.node is None else names[attempt.node],
            tied_with=[names[node] for node in tied[:MOST_TIES_LISTED].tolist()],
            tied_count=len(tied),
            message=attempt.message,
            recorded_message=pod.object.recorded_message,
            answer=said.text,
            nearest_miss=said.nearest_miss,
            woken_by=_in_words(attempt.wakeup) if attempt.wakeup else "",
            victims=[victim.key for victim in attempt.victims],
            notices=[i for i, notice in enumerate(self._notices) if notice.bears_on(pod.key)],
            position=attempt.position,
            trace=TRACE_FORMAT.pack(attempt.trace),
            roster=self.roster,
        )


def _in_words(wakeup: Wakeup) -> str:
    change = wakeup.change
    return (
        f"{change.pod} {_HAPPENED[change.action]} {change.node}, which mattered to {wakeup.plugin}"
    )
