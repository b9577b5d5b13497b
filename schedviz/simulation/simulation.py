"""A run: controllers and the scheduler take turns until at rest, at the start and after each step."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, Self

from schedviz import allowance
from schedviz.inputs.scenario import NodePool, Step
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.scheduler.cycle.attempt import Attempt, Wakeup
from schedviz.scheduler.scheduler import Progress
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.notices import AutoscalerNotices
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.controller import Phase
from schedviz.simulation.controllers.workloads.owned_pods import LEAST_SECONDS_FOR_A_POD
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_input import post_about_input
from schedviz.simulation.notices.about_pods import PodNotices
from schedviz.simulation.notices.about_release import rules_for_other_release
from schedviz.simulation.outcomes.availability import disruptions
from schedviz.simulation.outcomes.workloads import close_rollouts, is_still_rolling
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.stand_ins import stand_ins
from schedviz.simulation.steps import take_step
from schedviz.simulation.steps.operation import Operation
from schedviz.simulation.steps.record import StepRecord
from schedviz.simulation.store.garbage_collection import clean_up_after

Order = Callable[[PodInfo], int]

# This plugin's hint overlooks a new node if only another pod's anti-affinity was in the way. In a
# cluster it then wakes the pod as the node loses its not-ready taint, which ours never has.
_NODE_READY = Wakeup("a new node became ready", "InterPodAffinity")


def run_through(progress: Iterable[object]) -> None:
    """Let part of a run happen, with no look at its attempts."""
    deque(progress, maxlen=0)


class Simulation(Forkable):
    """Plays an input on a `ClusterState`. Nothing happens until its methods' results are iterated.

    `play` and `take` leave it settled: at rest, and as it would be if a further step followed.
    `finish` ends it. It may be forked in either state, and a finished one may take further steps.
    """

    def __init__(self, initial: InitialState) -> None:
        self.state = state = ClusterState(initial)
        self.snapshot = state.snapshot
        self.snapshot.edit(initial.derive(stand_ins))
        post_about_input(initial, state.notices)
        state.store.gated_fields.post_about_input()
        about_pods = PodNotices(
            self.snapshot, state.workloads.knows_sidecars_of, state.workloads.is_size_unknown
        )
        state.notices.rules += about_pods.rules(initial)
        state.notices.rules += rules_for_other_release(initial, self.snapshot)
        state.notices.rules += AutoscalerNotices(self.snapshot).rules(initial)
        for pool in initial.pools:
            state.add_pool(pool)

        self.step_positions: list[int] = []  # The length of the log as each step began.
        self.first_disruptions: tuple[dict[str, Any], ...] = ()  # Those before the first step.
        self.steps: tuple[dict[str, Any], ...] = ()  # The outcome of each step that has ended.
        self._has_started = False
        self._is_open = False  # The start, or the latest step, has yet to be summed up.
        self._has_waited = False  # Five minutes passed just before it came to rest.
        self._step: Step | None = None
        self._operation = Operation()
        self._record: StepRecord | None = None

    def __iter__(self) -> Iterator[Progress]:
        yield from self.play()
        yield from self.finish()

    @property
    def initial(self) -> InitialState:
        return self.state.initial

    @property
    def steps_begun(self) -> int:
        return len(self.step_positions)

    @property
    def operation(self) -> Operation:
        """What is left of the latest step."""
        return self._operation

    def pods_to_come(self) -> int | None:
        """How many more pods are expected before it settles. None if that cannot be told."""
        moved = self._operation.pods_to_come()
        if moved is None:
            return None
        return moved + sum(each.pods_to_come() for each in self.state.workloads.applied)

    def play(self, steps: int | None = None) -> Iterator[Progress]:
        """What is left of the input: its start, and then all its steps or the first so many."""
        if not self._has_started:
            rolled = self.initial.pods_to_roll
            allowance.expect(f"Rolling out {rolled:,} pods", rolled * LEAST_SECONDS_FOR_A_POD)
            self._has_started = self._is_open = True
            self.state.store.kubelets.admit_first_pods(self.initial)
            self.state.budgets.start()
            self.state.workloads.apply_manifests()
            yield from self._settle(self._input_order())
        for step in self.initial.steps[self.steps_begun : steps]:
            yield from self.take(step)

    def take(self, step: Step) -> Iterator[Progress]:
        self.get_ready_for_a_step()
        self._step = step
        self.step_positions.append(len(self.snapshot.log))
        self._is_open = True
        try:
            self._operation = take_step(self.state, step)
        except FieldError as error:
            # It names something that only the run could show to be missing.
            raise error.under(f"step {self.steps_begun}").at(None, "Scenario") from None
        yield from self._settle(_daemons_first)

    def get_ready_for_a_step(self) -> None:
        """Do what every step begins with, so that many forks need not each do it."""
        self._sum_up()
        if self._record is None:
            self._record = StepRecord(self.state)
            self.state.controllers.begin_step()

    def grow_with(self, pool: NodePool) -> Iterator[Progress]:
        """Go on with only this pool to grow. Raises FieldError at once."""
        self._sum_up()
        self.state.autoscaler.replace_pools(pool)
        self.state.cluster_autoscaler.is_played = False
        return self.go_on()

    def go_on(self) -> Iterator[Progress]:
        """Settle again, after a change to the state that is no step."""
        self._sum_up()
        self.state.controllers.begin_step()
        return self._settle(_daemons_first)

    def finish(self) -> Iterator[Progress]:
        """Give every pending pod the last try that it would get in five minutes, and sum up."""
        while not self._has_waited and self._needs_a_last_flush():
            yield from self._scheduled(self.state.scheduler.flush())
            if not self._act():
                break
            yield from self._scheduled(self.state.scheduler.settle(_daemons_first))
            yield from self._take_turns()
        self._sum_up()

    def resumed_with(self, later: InitialState) -> Self | None:
        """A fork of this settled run, to play what is left of an input that differs only in later steps.

        None if a run of that input might have gone otherwise up to here. The notices about the input
        stay those of this run.
        """
        earlier = self.initial
        taken = self.steps_begun
        if not (
            later.has_only_built_in_plugins
            and later.first_snapshot is earlier.first_snapshot
            and later.steps[:taken] == earlier.steps[:taken]
            and later.ownership.agrees_with(earlier.ownership)
        ):
            return None
        fork = self.fork()
        fork.state.store.initial = later
        return fork

    def _settle(self, order: Order) -> Iterator[Progress]:
        self._act()
        if self.steps_begun:
            self.state.controllers.run(Phase.STATUS)
        yield from self._scheduled(self.state.scheduler.settle(order, after_step=True))
        yield from self._take_turns()

    def _take_turns(self) -> Iterator[Progress]:
        scheduler = self.state.scheduler
        while True:
            known = self.state.store.nodes_joined
            while (yield from self._act_or_autoscale()):
                yield from self._scheduled(scheduler.settle(_daemons_first))
                if self.state.store.nodes_joined > known:
                    known = self.state.store.nodes_joined
                    yield from self._scheduled(scheduler.flush(_NODE_READY))
            # Before anything is called stuck, five minutes are let pass.
            self._has_waited = self._is_held_up()
            if not self._has_waited:
                return
            self.state.store.finish_terminations()
            yield from self._scheduled(scheduler.flush())
            if not (self._act() or self._time_out()):
                return
            yield from self._scheduled(scheduler.settle(_daemons_first))

    def _scheduled(self, progress: Iterator[Progress]) -> Iterator[Progress]:
        """The scheduler's turn. What a preempted pod owned goes before the next pod is tried."""
        for each in progress:
            yield each
            if isinstance(each, Attempt) and each.victims:
                gone = (pod.object for pod in each.victims if not self.snapshot.pod(pod.key))
                clean_up_after(self.snapshot, gone)

    def _act(self) -> bool:
        """The turn of the step and the controllers. False if they have nothing to do."""
        changes = len(self.snapshot.log)
        has_advanced = self.state.grace_periods.end() or self._operation.advance()
        self.state.controllers.run_until_idle(Phase.WORKLOADS)
        if not has_advanced and len(self.snapshot.log) == changes:
            return False
        self.state.controllers.run(Phase.STATUS)
        return True

    def _act_or_autoscale(self) -> Generator[Progress, None, bool]:
        if self._act():
            return True
        yield from self.state.scheduler.play_last_repeats()
        return self._autoscale()

    def _autoscale(self) -> bool:
        if not (self.state.controllers.run(Phase.AUTOSCALING) or self._operation.go_on()):
            return False
        self.state.controllers.run_until_idle(Phase.WORKLOADS)
        return True

    def _time_out(self) -> bool:
        if not self._operation.time_out():
            return False
        self.state.controllers.run_until_idle(Phase.WORKLOADS)
        return True

    def _is_held_up(self) -> bool:
        rollouts = self.state.workloads.applied
        return self._operation.is_blocked or any(map(is_still_rolling, rollouts))

    def _needs_a_last_flush(self) -> bool:
        # If pods have only been placed, the one thing that hints can miss is a pod's affinity.
        seekers = (pod.spec.affinity.pod_affinity.required for pod in self.snapshot.pending())
        return bool(self.steps_begun or self.snapshot.gone or any(seekers))

    def _sum_up(self) -> None:
        if not self._is_open:
            return
        if self._record and self._step:
            self.steps += (self._record.outcome(self._step, self._operation),)
        else:
            close_rollouts(self.state)
            self.first_disruptions = tuple(disruptions(self.state, since=0))
            self.state.moves_before_steps = len(self.snapshot.moves)
            self.state.budgets.come_into_force()
        self._is_open = False
        self._operation = Operation()
        self._record = None

    def _input_order(self) -> Order:
        """A workload's pods stand where its manifest does."""
        if not self.initial.authored_workloads:
            return lambda pod: 0
        entries = self.initial.bundle.entries
        places: dict[object, int] = {}
        for place, entry in enumerate(entries):
            if isinstance(entry.object, Pod):
                places[entry.object.key] = place
            elif isinstance(entry.object, Workload):
                places[WorkloadId.of(entry.object)] = place
        owner_of = self.state.workloads.owner_of
        return lambda pod: places.get(pod.key, places.get(owner_of(pod.object), len(entries)))


def _daemons_first(pod: PodInfo) -> int:
    """In a cluster they reach a new node while its not-ready taint still keeps other pods off."""
    owner = pod.object.metadata.controller
    return 0 if owner and owner.kind == "DaemonSet" else 1
