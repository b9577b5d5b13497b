"""Runs a world, and keeps what it decided in a form that no longer needs the engine."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from msgspec import Struct

from schedviz.analysis.answers import answer
from schedviz.blocks import BlockFormat
from schedviz.kube.meta import decode_quantity, encode_quantity
from schedviz.scheduler.arrays import count
from schedviz.scheduler.attempt import Attempt
from schedviz.scheduler.changes import Change
from schedviz.scheduler.hypothesis import UNPLACED
from schedviz.scheduler.trace import TRACE_FORMAT
from schedviz.simulation.notices import notices_for
from schedviz.simulation.simulation import Simulation
from schedviz.simulation.world import World

MOST_TIES_LISTED = 20


class Roster(Struct, frozen=True, eq=False):
    """The names behind a trace's node and pod numbers. Only a preemption's trace has pod numbers."""

    nodes: tuple[str, ...]
    pods: tuple[str, ...]


class Decision(Struct, frozen=True, gc=False):
    index: int
    pod: str
    attempt: int
    step: int  # How many steps had been taken.
    profile: str
    outcome: str
    node: str | None
    tied_with: list[str]
    tied_count: int
    message: str
    recorded_message: str
    answer: str
    nearest_miss: str | None
    woken_by: dict[str, str | None] | None  # The event, and the plugin that saw hope in it.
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
    steps: list[dict[str, str]]

    @property
    def counts(self) -> dict[str, int]:
        return {"nodes": self.nodes, "running": self.running, "pending": len(self.pending)}

    @property
    def is_clean(self) -> bool:
        return not self.pending and all(step["status"] == "Done" for step in self.steps)


ROSTER_FORMAT = BlockFormat(Roster, 1)
LOG_FORMAT = BlockFormat(list[Change], 1, encode_quantity, decode_quantity)


class Execution:
    """Iterate over it once for the decisions. After that, `summary` and `log` are final."""

    def __init__(self, world: World) -> None:
        self.world, self._simulation = world, Simulation(world)
        self._snapshot, self._notices = self._simulation.snapshot, notices_for(world)
        self._roster = Roster((), ())

    def __iter__(self) -> Iterator[Decision]:
        for index, attempt in enumerate(self._simulation):
            yield self._decision(index, attempt)

    @property
    def log(self) -> list[Change]:
        return self._snapshot.log

    @property
    def summary(self) -> Summary:
        return Summary(
            len(self._snapshot.nodes),
            count(self._snapshot.node_of != UNPLACED),
            sorted(pod.key for pod in self._snapshot.pending()),
            [{"code": notice.code, "text": notice.text} for notice in self._notices],
            self._simulation.steps,
        )

    def _roster_for(self, attempt: Attempt) -> Roster:
        """The last one for as long as it serves, since each is stored."""
        nodes, pods, preemption = (
            self._snapshot.nodes.names,
            self._snapshot.pods,
            attempt.trace.preemption,
        )
        lacks_pods = preemption and preemption.victims and len(self._roster.pods) < len(pods)
        if lacks_pods or (self._roster.nodes is not nodes and self._roster.nodes != nodes):
            self._roster = Roster(nodes, tuple(pod.key for pod in pods.infos) if lacks_pods else ())
        return self._roster

    def _decision(self, index: int, attempt: Attempt) -> Decision:
        names, pod, said = self._snapshot.nodes.names, attempt.pod, answer(attempt)
        tied = attempt.tied if attempt.node is not None else attempt.tied[:0]
        return Decision(
            index=index,
            pod=pod.key,
            attempt=attempt.number,
            step=len(self._simulation.steps),
            profile=attempt.profile.name,
            outcome=attempt.outcome.value,
            node=None if attempt.node is None else names[attempt.node],
            tied_with=[names[node] for node in tied[:MOST_TIES_LISTED].tolist()],
            tied_count=len(tied),
            message=attempt.message,
            recorded_message=pod.object.recorded_message if attempt.number == 1 else "",
            answer=said.text,
            nearest_miss=said.nearest_miss,
            woken_by=asdict(attempt.wakeup) if attempt.wakeup else None,
            victims=[victim.key for victim in attempt.victims],
            notices=[i for i, notice in enumerate(self._notices) if notice.bears_on(pod.key)],
            position=attempt.position,
            trace=TRACE_FORMAT.pack(attempt.trace),
            roster=self._roster_for(attempt),
        )
