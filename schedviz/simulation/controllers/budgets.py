"""The disruption controller: budgets shrink as pods go, and recover as others become ready."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.budgets import lacks_scale, needs_scale, pods_needed
from schedviz.kube.meta import Object
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, selects
from schedviz.scheduler.state.catalog import typed
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.feed import WatchEvent
from schedviz.simulation.store.object_store import ObjectStore


class BudgetHealth(NamedTuple):
    """How many of a budget's pods are ready, and how many it needs to be."""

    ready: int
    needed: int
    # A pod whose owner gives no number of replicas, without which the budget allows nothing.
    unscaled: Pod | None = None

    @property
    def spare(self) -> int:
        return 0 if self.unscaled else self.ready - self.needed


class _Correction(NamedTuple):
    """How a budget's status in the input differs from what its pods there give."""

    spare: int = 0
    has_scale: bool = False  # It allows something, so Kubernetes did not meet the unscaled pod.


class Budgets(Controller):
    """Keeps the status of PodDisruptionBudgets up to date, for preemption and drains to read."""

    phase = Phase.STATUS
    watches = (Pod,)

    def __init__(self, store: ObjectStore, workloads: Workloads) -> None:
        self._store = store
        self._workloads = workloads
        self._corrections: dict[str, _Correction] = {}

    def start(self) -> None:
        """The initial state takes a budget with no status to count every pod as ready and scaled."""
        written = self._store.initial.written_budgets.values()
        keys = (each.key for each in written if each.status.disruptions_allowed is None)
        stored = self._store.snapshot.catalog.of_kind("PodDisruptionBudget")
        budgets = (typed(stored[key], PodDisruptionBudget) for key in keys)
        has_dead_nodes = bool(self._store.unreachable.names)
        self._update_status(b for b in budgets if has_dead_nodes or self._computed(b).unscaled)

    def reconcile(self, events: list[WatchEvent]) -> bool:
        if not self._store.snapshot.catalog.of_kind("PodDisruptionBudget"):
            return False
        pods = (pod for each in events for pod in (each.old, each.object) if pod)
        alike = {(pod.namespace, *pod.metadata.labels.items()): pod for pod in pods}
        budgets = {budget.key: budget for pod in alike.values() for budget in self.covering(pod)}
        return self._update_status(budgets.values())

    def covering(self, pod: Object) -> list[PodDisruptionBudget]:
        budgets = self._store.snapshot.catalog.within(PodDisruptionBudget, pod.namespace)
        labels = pod.metadata.labels
        return [each for each in budgets if selects(each.spec.selector, labels)]

    def health(self, budget: PodDisruptionBudget) -> BudgetHealth:
        ready, needed, unscaled = self._computed(budget)
        correction = self._correction(budget)
        return BudgetHealth(
            ready, needed - correction.spare, None if correction.has_scale else unscaled
        )

    def unknown_owner(self, budget: PodDisruptionBudget) -> WorkloadId | None:
        """One whose scale the budget needs, though it is an operator's and may have none."""
        pods = self._store.snapshot.matching(_selection(budget)) if needs_scale(budget) else ()
        owners = filter(None, (self._workloads.owner_of(pod.object) for pod in pods))
        return next((owner for owner in owners if not owner.is_known), None)

    def note_unknown_scale(self, budget: PodDisruptionBudget) -> None:
        """An eviction is about to rest on it. With a status in the input, there is nothing to assume."""
        written = self._store.initial.written_budgets.get(budget.key)
        has_status = written is not None and written.status.disruptions_allowed is not None
        if (
            not has_status
            and (owner := self.unknown_owner(budget))
            and self.health(budget).spare > 0
        ):
            self._store.notices.assume(
                f"{owner.kind} is taken to have a scale subresource, without which nothing is allowed",
                budget.title,
            )

    def take_as_written(self, budget: PodDisruptionBudget) -> None:
        """A step has just applied it, with a status of its own or none."""
        self._believe_status(budget)
        self._update_status([budget])

    def come_into_force(self) -> None:
        """An authored status on pods that the run had to make describes them once they are made."""
        for budget in self._store.initial.written_budgets.values():
            if self._is_premature(budget.key):
                self._believe_status(budget)

    def is_held_by_status(self, budget: PodDisruptionBudget) -> bool:
        return self._correction(budget).spare < 0 < self._computed(budget).spare

    def _believe_status(self, budget: PodDisruptionBudget) -> None:
        self._corrections[budget.key] = _correction_to_status(budget, self._computed(budget))

    def _update_status(self, budgets: Iterable[PodDisruptionBudget]) -> bool:
        changed = []
        for budget in budgets:
            if budget.key not in self._corrections and self._is_premature(budget.key):
                continue
            allowed = max(0, self.health(budget).spare)
            if allowed != budget.status.disruptions_allowed:
                status = replace(budget.status, disruptions_allowed=allowed)
                changed.append(replace(budget, status=status))
        self._store.snapshot.edit(changed)
        return bool(changed)

    def _is_premature(self, key: str) -> bool:
        written = self._store.initial.written_budgets[key]
        has_status = written.status.disruptions_allowed is not None
        return has_status and not written.observed and not self._first_pods(written)

    def _computed(self, budget: PodDisruptionBudget) -> BudgetHealth:
        store = self._store
        selection = _selection(budget)
        first = store.initial.derive(_first_matching, selection)
        later = store.snapshot.matching(selection, since=len(store.initial.pods))
        pods = [pod for pod in first if pod.row not in store.snapshot.gone] + later
        # A pod that no controller will replace stays counted, so that its budget never recovers.
        gone = (pod for pod in first if pod.row in store.snapshot.gone)
        lost = (pod for pod in gone if not store.has_pod(pod.key))
        total = self._total([*pods, *lost], self._workloads.size_of)
        return _health(budget, store.count_ready(pods), total, self._unscaled(budget, pods))

    def _unscaled(self, budget: PodDisruptionBudget, pods: list[PodInfo]) -> Pod | None:
        """One such owner fails the whole budget. Pods with no owner do so only if all are like that."""
        if not needs_scale(budget):
            return None
        finished = self._store.initial.derive(_finished_pods).get(budget.namespace, ())
        covered = [
            *(pod.object for pod in pods),
            *(
                pod
                for pod in finished
                if selects(budget.spec.selector, pod.metadata.labels)
                and self._workloads.owner_of(pod) not in self._workloads.deleted
            ),
        ]
        has_owners = False
        for pod in _one_of_each_run(covered):
            owner = pod.metadata.controller
            if owner and lacks_scale(owner):
                return pod
            has_owners |= owner is not None
        return covered[0] if covered and not has_owners else None

    def _correction(self, budget: PodDisruptionBudget) -> _Correction:
        """The status in the input counts pods that the input may lack, so it has the last word."""
        if budget.key not in self._corrections:
            written = self._store.initial.written_budgets[budget.key]
            pods = self._first_pods(budget)
            running = (pod.object for pod in pods if pod.object.spec.node_name)
            ready = sum(pod.reports_ready and not pod.terminating for pod in running)
            total = self._total(pods, self._workloads.first_size_of)
            at_first = _health(written, ready, total, self._unscaled(written, pods))
            self._corrections[budget.key] = _correction_to_status(written, at_first)
        return self._corrections[budget.key]

    def _total(self, pods: list[PodInfo], size_of: Callable[[WorkloadId], int]) -> int:
        alike = _one_of_each_run(pod.object for pod in pods)
        owners = set(filter(None, map(self._workloads.owner_of, alike)))
        # Kubernetes counts only pods that have an owner. Where none has, only a status allows any.
        return sum(map(size_of, owners)) if owners else len(pods)

    def _first_pods(self, budget: PodDisruptionBudget) -> list[PodInfo]:
        return self._store.initial.derive(_first_matching, _selection(budget))


def _selection(budget: PodDisruptionBudget) -> Matching:
    return Matching(compile_selector(budget.spec.selector), (budget.namespace,))


def _first_matching(initial: InitialState, selection: Matching) -> list[PodInfo]:
    return initial.first_snapshot.matching(selection)


def _finished_pods(initial: InitialState) -> dict[str, list[Pod]]:
    """By namespace. They take no part in a run, but a budget selects them all the same."""
    finished = defaultdict(list)
    for pod in initial.written_pods.values():
        if pod.finished:
            finished[pod.namespace].append(pod)
    return dict(finished)


def _one_of_each_run(pods: Iterable[Pod]) -> Iterator[Pod]:
    """Replicas mostly follow one another, and comparing their owners is quicker than looking each up."""
    return (next(run) for _, run in groupby(pods, attrgetter("metadata.owner_references")))


def _health(
    budget: PodDisruptionBudget, ready: int, total: int, unscaled: Pod | None
) -> BudgetHealth:
    needed = pods_needed(budget, total)
    return BudgetHealth(ready, ready if needed is None else needed, unscaled)


def _correction_to_status(budget: PodDisruptionBudget, computed: BudgetHealth) -> _Correction:
    allowed = budget.status.disruptions_allowed
    if allowed is None or (computed.unscaled and not allowed):
        return _Correction()
    spare = computed.ready - computed.needed
    # A status of 0 does not say how far short the budget is.
    return _Correction((allowed or min(0, spare)) - spare, computed.unscaled is not None)
