"""Runs an input, and keeps what it decided in a form that no longer needs the engine."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, structs

from schedviz.analysis.explain.answers import Answerer
from schedviz.analysis.explain.answers.parts import Answer, start_of_answer
from schedviz.analysis.report.placement import Placement, placement_of
from schedviz.analysis.report.summary import Summary
from schedviz.analysis.stuck.finder import StuckFinder
from schedviz.analysis.stuck.stops import ReplicaCounts
from schedviz.blocks import BlockFormat, unchanged
from schedviz.inputs.release_choice import cluster_version
from schedviz.inputs.scenario import Scenario
from schedviz.kube.meta import decode_quantity, encode_quantity
from schedviz.kube.pods import Pod
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.trace import TRACE_FORMAT, Preemption, Trace
from schedviz.scheduler.scheduler import Judgement, Progress
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_input import has_the_same_notices
from schedviz.simulation.simulation import Simulation

if TYPE_CHECKING:
    from schedviz.analysis.explain.recorded import RecordedMessages

MOST_TIES_LISTED = 20
MOST_DECISIONS_IN_A_CHECKPOINT = 20_000


class Roster(Struct, frozen=True, eq=False):
    """The names behind a trace's node and pod numbers. Only a preemption's trace has pod numbers."""

    nodes: tuple[str, ...]
    pods: tuple[str, ...]


class Decision(Struct, frozen=True, gc=False):
    """One attempt to schedule one pod, with its answer in words and its packed trace."""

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
    agreement: dict[str, str] | None = None  # Of `message` with `recorded_message`.
    workload: str = ""  # Such as "Deployment shop/web"; empty for a pod with no owner.
    cause: str = ""  # If it got no node, a few words that pods in the same plight share.
    decider: str = ""  # The scorer that gave the chosen node its biggest lead over the runner-up.
    why: dict[str, Any] | None = None  # The answer in parts, as `docs/report.md` describes.
    running_on: str = ""  # Set if the pod has a node, and this only says why.
    waits_for: str = ""  # Set to the pod's scheduler if that is another, and this only supposes.


ROSTER_FORMAT = BlockFormat(Roster, 1)
LOG_FORMAT = BlockFormat(
    list[Change], 2, encode_quantity, decode_quantity, older={1: unchanged(list[Change])}
)


class Checkpoint(NamedTuple):
    """A run that has settled, with its decisions so far. A run with further steps can start here."""

    simulation: Simulation
    decisions: tuple[Decision, ...]
    roster: Roster


class Execution:
    """A run that explains its decisions. Iterate over it once for those; the rest is then final.

    It starts from `checkpoint` if that gives the same results. If not, it leaves its own after
    `checkpoint_after` steps, unless it has by then made too many decisions to hold.

    Packing traces is a tenth of a run. Where `wants_trace` is false of a pod's key, its decisions have
    none, or for a preemption only the criterion that chose the node.
    """

    def __init__(
        self,
        initial: InitialState,
        checkpoint: Checkpoint | None = None,
        checkpoint_after: int | None = None,
        wants_trace: Callable[[str], bool] = lambda key: True,
    ) -> None:
        self.initial = initial
        resumed = _resumed(checkpoint, initial) if checkpoint else None
        self.simulation = resumed or Simulation(initial)
        self.checkpoint = checkpoint if resumed else None
        self._checkpoint_after = checkpoint_after
        self._wants_trace = wants_trace
        self._snapshot = self.simulation.snapshot
        self._roster = self.checkpoint.roster if self.checkpoint else Roster((), ())
        self._answerer = Answerer(self.simulation.state.store.as_written)
        self._indexes = count(len(self.checkpoint.decisions) if self.checkpoint else 0)
        self._answers: dict[str, tuple[str, str]] = {}

    def __iter__(self) -> Iterator[Decision]:
        for decision in self._all_decisions():
            if decision.node is None:
                self._answers[decision.pod] = decision.cause, start_of_answer(decision.why)
            yield decision

    def _all_decisions(self) -> Iterator[Decision]:
        if self.checkpoint:
            yield from self.checkpoint.decisions
        elif self._checkpoint_after is not None and self.initial.has_only_built_in_plugins:
            yield from self._up_to_a_checkpoint()
        yield from self._decisions(self.simulation.play())
        settled = self.simulation.fork()
        yield from self._decisions(self.simulation.finish())
        self.finished = FinishedRun(settled, self.simulation)

    @property
    def log(self) -> list[Change]:
        return self._snapshot.log

    @property
    def pods_to_try(self) -> int:
        """So far: controllers may make more."""
        return len(self.initial.to_schedule) + self.simulation.state.store.pods_made

    @property
    def replica_counts(self) -> dict[str, ReplicaCounts]:
        return StuckFinder(self.simulation.state, self._answers).counts()

    @cached_property
    def summary(self) -> Summary:
        return Summary.of(self.simulation, self._answers)

    @property
    def placement(self) -> Placement:
        state = self.simulation.state
        return placement_of(self._snapshot, state.workloads.owner_of, state.rescheduled)

    def _up_to_a_checkpoint(self) -> Iterator[Decision]:
        kept = []
        for decision in self._decisions(self.simulation.play(self._checkpoint_after)):
            if decision.index <= MOST_DECISIONS_IN_A_CHECKPOINT:
                kept.append(decision)
            yield decision
        if len(kept) <= MOST_DECISIONS_IN_A_CHECKPOINT:
            self.checkpoint = Checkpoint(self.simulation.fork(), tuple(kept), self._roster)

    def _decisions(self, progress: Iterator[Progress]) -> Iterator[Decision]:
        for each in progress:
            if isinstance(each, Judgement):
                self._answerer.judged(*each)
            else:
                yield self._decision_on(each)

    def _decision_on(self, attempt: Attempt) -> Decision:
        state = self.simulation.state
        pod = attempt.pod.object
        notices = state.notices.places_for(pod)
        roster = self._roster_for(attempt)
        said = self._answerer.answer(attempt)
        step = self.simulation.steps_begun
        index = next(self._indexes)
        has_trace = self._wants_trace(attempt.pod.key)
        decision = decision_of(attempt, said, index, step, roster, notices, has_trace)
        if owner := state.workloads.owner_of(pod):
            decision = structs.replace(decision, workload=str(owner))
        return self._with_recorded_message(decision, pod)

    def _roster_for(self, attempt: Attempt) -> Roster:
        """The last one for as long as it serves, since each is stored."""
        nodes = self._snapshot.nodes.names
        pods = self._snapshot.pods
        preemption = attempt.trace.preemption
        lacks_pods = preemption and preemption.victims and len(self._roster.pods) < len(pods)
        if lacks_pods or (self._roster.nodes is not nodes and self._roster.nodes != nodes):
            self._roster = Roster(nodes, tuple(pod.key for pod in pods.infos) if lacks_pods else ())
        return self._roster

    def _with_recorded_message(self, decision: Decision, pod: Pod) -> Decision:
        if decision.attempt > 1 or not pod.recorded_message:
            return decision
        found = self._recorded.compare(pod, decision.message, decision.node)
        agreement = structs.asdict(found) if found else None
        return structs.replace(decision, recorded_message=pod.recorded_message, agreement=agreement)

    @cached_property
    def _recorded(self) -> "RecordedMessages":
        from schedviz.analysis.explain.recorded import RecordedMessages

        initial = self.initial
        objects = [
            entry.object
            for entry in initial.bundle.entries
            if not isinstance(entry.object, Scenario)
        ]
        is_changed = len({each.observed for each in objects}) > 1
        release = str(cluster_version(initial.bundle) or "")
        pods = initial.bundle.of(Pod)
        return RecordedMessages(initial.nodes.objects, pods, release, is_changed, initial.release)


def _resumed(checkpoint: Checkpoint, initial: InitialState) -> Simulation | None:
    """Steps can call for a notice about the input, and decisions refer to notices by place."""
    earlier = checkpoint.simulation
    if not has_the_same_notices(earlier.initial, initial):
        return None
    return earlier.resumed_with(initial)


def decision_of(
    attempt: Attempt,
    said: Answer,
    index: int,
    step: int,
    roster: Roster,
    notices: list[int],
    has_trace: bool = True,
) -> Decision:
    names = roster.nodes
    tied = attempt.tied if attempt.node is not None else attempt.tied[:0]
    return Decision(
        index=index,
        pod=attempt.pod.key,
        attempt=attempt.number,
        step=step,
        profile=attempt.profile.name,
        outcome=str(attempt.outcome),
        node=None if attempt.node is None else names[attempt.node],
        tied_with=[names[node] for node in tied[:MOST_TIES_LISTED].tolist()],
        tied_count=len(tied),
        message=attempt.message,
        recorded_message="",
        answer=said.text,
        nearest_miss=said.nearest_miss,
        woken_by=asdict(attempt.wakeup) if attempt.wakeup else None,
        victims=[victim.key for victim in attempt.victims],
        notices=notices,
        position=attempt.position,
        trace=TRACE_FORMAT.pack(attempt.trace) if has_trace else _only_the_criterion(attempt),
        roster=roster,
        cause=said.cause,
        decider=said.why.margin.plugin if said.why.margin and attempt.node is not None else "",
        why=said.plain,
    )


def _only_the_criterion(attempt: Attempt) -> bytes:
    if not attempt.victims:
        return b""
    found = attempt.trace.preemption
    preemption = found and Preemption(criterion=found.criterion)
    return TRACE_FORMAT.pack(Trace(attempt.trace.node_count, preemption=preemption))
