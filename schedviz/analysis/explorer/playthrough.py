"""A run that goes on a step at a time, and keeps only what the explorer shows of its decisions."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import Any, Self, TypeVar

from schedviz.analysis.explain.answers import Answerer
from schedviz.analysis.explorer.actions import as_bundle
from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import History, TimelineDecision, timeline_of
from schedviz.analysis.report.placement import Placement, placement_of
from schedviz.analysis.report.summary import Summary
from schedviz.analysis.studies.risks.added import added_risks
from schedviz.inputs.scenario import Step
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.scheduler.cycle.attempt import Attempt, Outcome
from schedviz.scheduler.scheduler import Progress
from schedviz.scheduler.state.changes import Change, Move
from schedviz.simulation.dry_run import add_steps
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_input import has_the_same_notices
from schedviz.simulation.simulation import Simulation

T = TypeVar("T")


class Playthrough:
    """A settled run, which never changes. It packs no traces, and words only why pods got no node."""

    def __init__(self, simulation: Simulation, earlier: "Playthrough | None" = None) -> None:
        self.simulation = simulation
        self.decisions: list[TimelineDecision] = list(earlier.decisions) if earlier else []
        self.answers: dict[str, tuple[str, str]] = dict(earlier.answers) if earlier else {}

    @classmethod
    def of(cls, initial: InitialState) -> Self:
        """Raises InputError."""
        simulation = Simulation(initial)
        return cls(simulation)._following(simulation.play())

    def with_step(self, step: Step) -> "Playthrough":
        """As a run with that further step would be. Raises InputError."""
        earlier = self.simulation.initial
        later = add_steps(earlier.with_new_plugins(), as_bundle([step]))
        fork = has_the_same_notices(earlier, later) and self.simulation.resumed_with(later)
        return Playthrough(fork, self)._following(fork.play()) if fork else self.of(later)

    def ending(self) -> "Ending":
        initial = self.simulation.initial
        if initial.has_only_built_in_plugins:
            last = Playthrough(self.simulation.fork(), self)
        else:
            last = self.of(initial.with_new_plugins())
        aside = last.simulation.state.scheduler.queue.aside
        spared = last._beyond_a_last_retry() - aside
        aside |= spared
        last._following(last.simulation.finish())
        aside -= spared
        return Ending(last)

    def _beyond_a_last_retry(self) -> set[str]:
        """All the Pending pods, if each has failed since the last change that could help it. Else none.

        Placing pods helps only one that seeks their company, or spreads among them.
        """
        snapshot = self.simulation.snapshot
        if snapshot.nominations or not self.simulation.initial.has_only_built_in_plugins:
            return set()
        log = snapshot.log
        changed = next((n for n in reversed(range(len(log))) if not _makes_no_room(log[n])), -1)
        failed = {each.pod for each in self.decisions if not each.node and each.position > changed}
        for pod in snapshot.pending():
            spec = pod.spec
            is_drawn = spec.affinity.pod_affinity.required or spec.topology_spread_constraints
            if is_drawn or spec.resource_claims or pod.key not in failed:
                return set()
        return failed

    def _following(self, progress: Iterator[Progress]) -> Self:
        answerer = Answerer(self.simulation.state.store.as_written, has_near_misses=False)
        said: dict[Hashable, tuple[str, str]] = {}
        for each in progress:
            if not isinstance(each, Attempt):
                if each.node is None:
                    answerer.judged(*each)
                continue
            self._note(each)
            if each.node is None:
                plight = _plight_of(each)
                if plight not in said:
                    answer = answerer.answer(each)
                    said[plight] = answer.cause, " ".join((answer.why.headline, *answer.why.typos))
                self.answers[each.pod.key] = said[plight]
        return self

    def _note(self, attempt: Attempt) -> None:
        simulation = self.simulation
        pod = attempt.pod
        simulation.state.notices.places_for(pod.object)  # Trying a pod may call for a notice.
        node = None if attempt.node is None else simulation.snapshot.nodes.names[attempt.node]
        self.decisions.append(
            TimelineDecision(pod.key, node, simulation.steps_begun, attempt.position)
        )


def _makes_no_room(change: Change) -> bool:
    if isinstance(change, Move):
        return change.action == "place"
    return not change.removed and all(isinstance(each, PodDisruptionBudget) for each in change.put)


def _plight_of(attempt: Attempt) -> Hashable:
    """Replicas that fail one after another, with nothing changed in between, get one answer."""
    pod = attempt.pod
    snapshot = attempt.cycle.snapshot
    has_own_claims = pod.spec.resource_claims or any(each.ephemeral for each in pod.spec.volumes)
    owner = pod.object.metadata.controller
    is_plain = attempt.outcome is Outcome.UNSCHEDULABLE and not (attempt.stop or has_own_claims)
    if not (is_plain and owner) or snapshot.nominations or attempt.position < len(snapshot.log):
        return object()
    return attempt.position, owner, pod.template.number, tuple(pod.labels.items())


class Ending:
    """The end of a playthrough, with the results that a stored run of it would have."""

    def __init__(self, finished: Playthrough) -> None:
        self.simulation = simulation = finished.simulation
        self.decisions = finished.decisions
        self.summary = Summary.of(simulation, finished.answers)
        self.added_risks = added_risks(simulation)
        tried = {each.pod for each in self.decisions}
        self.pod_count = sum(map(simulation.state.store.has_pod, tried))
        log = simulation.snapshot.log
        history = History(log, self.decisions, simulation.step_positions, self.summary.launched)
        timeline = timeline_of(simulation.initial, simulation.snapshot.pods, history)
        self.reader = TimelineReader(timeline)
        self._derived: dict[str, tuple[Hashable, Any]] = {}

    def remembered(self, sort: str, which: Hashable, compute: Callable[[], T]) -> T:
        """`compute()`, of which the latest of each sort is kept, and goes when this ending does."""
        kept = self._derived.get(sort)
        if kept is None or kept[0] != which:
            kept = self._derived[sort] = which, compute()
        value: T = kept[1]
        return value

    @cached_property
    def placement(self) -> Placement:
        state = self.simulation.state
        return placement_of(state.snapshot, state.workloads.owner_of, state.rescheduled)
