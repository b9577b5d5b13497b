"""A run: controllers and the scheduler take turns until at rest, at the start and after each step."""

from collections.abc import Callable, Iterator
from typing import Any

from schedviz.inputs.scenario import Step
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.scheduler import Scheduler
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.node_pools import Autoscaler, Pool
from schedviz.simulation.availability import disruptions
from schedviz.simulation.claims import clean_up_after
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.outcomes import close_rollouts, is_still_rolling
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_input import post_about_input
from schedviz.simulation.notices.about_pods import rules_for
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.steps import take_step
from schedviz.simulation.steps.record import StepRecord
from schedviz.simulation.steps.work import Work

Order = Callable[[PodInfo], int]


class Simulation:
    """Iterate over it once. The snapshot is as each attempt left it when that attempt is yielded."""

    def __init__(self, initial: InitialState) -> None:
        self.initial, self.state = initial, ClusterState(initial)
        self.snapshot = self.state.snapshot
        self.scheduler = Scheduler(self.snapshot, initial.profiles)
        post_about_input(initial, self.state.board)
        self.state.board.rules += rules_for(
            self.state, has_pools=any(pool.max for pool in initial.pools)
        )
        self.autoscaler = Autoscaler(self.state, [Pool(self.state, each) for each in initial.pools])
        self.steps_begun = 0
        self.step_positions: list[int] = []  # The length of the log as each step began.
        self.first_disruptions: list[dict[str, Any]] = []  # Those before the first step.
        self.steps: list[dict[str, Any]] = []  # The outcome of each step that has ended.

    def __iter__(self) -> Iterator[Attempt]:
        self.state.workloads.apply_manifests()
        yield from self._come_to_rest(Work(), self._input_order())
        close_rollouts(self.state)
        self.first_disruptions = disruptions(self.state, since=0)
        self.state.first_rest = len(self.snapshot.moves)
        self.state.budgets.come_into_force()
        for step in self.initial.steps:
            yield from self.take(step)

    def take(self, step: Step) -> Iterator[Attempt]:
        """Once the run has ended, it may be given further steps."""
        self.steps_begun += 1
        self.step_positions.append(len(self.snapshot.log))
        record = StepRecord(self.state, step)
        self.state.manager.begin_step()
        try:
            work = take_step(self.state, step)
        except (
            FieldError
        ) as error:  # It names something that only the run could show to be missing.
            raise error.under(f"step {self.steps_begun}").at(None, "Scenario") from None
        yield from self._come_to_rest(work, _daemons_first)
        self.steps.append(record.outcome(work))

    def grow_with(self, pool: Pool) -> Iterator[Attempt]:
        """Once the run has ended, go on with only this pool to grow."""
        self.autoscaler = Autoscaler(self.state, [pool])
        self.state.manager.begin_step()
        yield from self._come_to_rest(Work(), _daemons_first)

    def consider(self, pod: str) -> Attempt:
        return self.scheduler.consider(self.snapshot.pods.by_key[pod])

    def _come_to_rest(self, work: Work, order: Order) -> Iterator[Attempt]:
        for attempt in self._take_turns(work, order):
            yield attempt
            if attempt.victims:
                gone = (each.object for each in attempt.victims if each.row in self.snapshot.gone)
                clean_up_after(self.snapshot, gone)

    def _take_turns(self, work: Work, order: Order) -> Iterator[Attempt]:
        self._act(work)
        if self.steps_begun:
            self.state.budgets.refresh()
        yield from self.scheduler.settle(order, after_step=True)
        while True:
            while self._act(work) or self._grow():
                yield from self.scheduler.settle(_daemons_first)
            if is_held_up := self._is_held_up(work):
                self.state.store.finish_terminations()
            if is_held_up or self._needs_a_last_flush():
                yield from self.scheduler.flush()
            if not self._act(work):
                return
            yield from self.scheduler.settle(_daemons_first)

    def _grow(self) -> bool:
        if has_grown := self.autoscaler.grow():
            self.state.manager.sync()
        return has_grown

    def _act(self, work: Work) -> bool:
        """The turn of the step and the controllers. False if they have nothing to do."""
        changes = len(self.snapshot.log)
        has_advanced = work.advance()
        self.state.manager.sync()
        if has_acted := has_advanced or len(self.snapshot.log) > changes:
            self.state.budgets.refresh()
        return has_acted

    def _is_held_up(self, work: Work) -> bool:
        """Before anything is called stuck, five minutes are let pass."""
        return work.is_blocked or any(map(is_still_rolling, self.state.workloads.applied))

    def _needs_a_last_flush(self) -> bool:
        if self.steps_begun < len(self.initial.steps):
            return False
        # If pods have only been placed, the one thing that hints can miss is a pod's affinity.
        seekers = (pod.spec.affinity.pod_affinity.required for pod in self.snapshot.pending())
        return bool(self.steps_begun or self.snapshot.gone or any(seekers))

    def _input_order(self) -> Order:
        """A workload's pods stand where its manifest does."""
        if not self.initial.authored_workloads:
            return lambda pod: 0
        places: dict[object, int] = {}
        for place, entry in enumerate(self.initial.bundle.entries):
            if isinstance(found := entry.object, Pod | Workload):
                places[found.key if isinstance(found, Pod) else WorkloadId.of(found)] = place
        owner_of, last = self.state.workloads.owner_of, len(self.initial.bundle.entries)
        return lambda pod: places.get(pod.key, places.get(owner_of(pod.object), last))


def _daemons_first(pod: PodInfo) -> int:
    """In a cluster they reach a new node while its not-ready taint still keeps other pods off."""
    owner = pod.object.metadata.controller
    return 0 if owner and owner.kind == "DaemonSet" else 1
