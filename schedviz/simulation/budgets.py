"""The disruption controller: budgets shrink as pods go, and recover as others become ready."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.budgets import pods_needed
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, matches
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.object_store import ObjectStore
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.start import Start


class Standing(NamedTuple):
    ready: int
    needed: int

    @property
    def spare(self) -> int:
        return self.ready - self.needed


class Budgets:
    def __init__(self, start: Start, store: ObjectStore, workloads: Workloads) -> None:
        self._start, self._store_, self._workloads = start, store, workloads
        self._snapshot, self._moves_seen, self._events_seen = store.snapshot, 0, 0
        self._corrections: dict[str, int] = {}

    def covering(self, pod: Pod) -> list[PodDisruptionBudget]:
        budgets = self._snapshot.catalog.within(PodDisruptionBudget, pod.namespace)
        return [
            b for b in budgets if matches(compile_selector(b.spec.selector), pod.metadata.labels)
        ]

    def standing(self, budget: PodDisruptionBudget) -> Standing:
        ready, needed = self._computed(budget)
        return Standing(ready, needed - self._correction(budget))

    def take_as_written(self, budget: PodDisruptionBudget) -> None:
        """A step has just applied it, with a status of its own or none."""
        self._corrections[budget.key] = _correction(budget, self._computed(budget))
        self._store([budget])

    def come_into_force(self) -> None:
        """An authored status on pods that the run had to make describes them once they are made."""
        for budget in self._written.values():
            if self._is_premature(budget):
                self._corrections[budget.key] = _correction(budget, self._computed(budget))

    def is_held_by_status(self, budget: PodDisruptionBudget) -> bool:
        return self._correction(budget) < 0 < self._computed(budget).spare

    def refresh(self) -> None:
        """Bring up to date the status of those whose pods have changed, for preemption to read."""
        snapshot = self._snapshot
        if snapshot.catalog.of_kind("PodDisruptionBudget"):
            rows = snapshot.moves.since(self._moves_seen).rows.tolist()
            pods = [snapshot.pods.infos[row].object for row in dict.fromkeys(rows)]
            pods += filter(
                None, (e.added(Pod) or e.deleted(Pod) for e in snapshot.events[self._events_seen :])
            )
            alike = {(pod.namespace, *pod.metadata.labels.items()): pod for pod in pods}
            self._store({b.key: b for pod in alike.values() for b in self.covering(pod)}.values())
        self._moves_seen, self._events_seen = len(snapshot.moves), len(snapshot.events)

    def _store(self, budgets: Iterable[PodDisruptionBudget]) -> None:
        self._snapshot.edit(
            replace(budget, status=replace(budget.status, disruptions_allowed=allowed))
            for budget in budgets
            if budget.key in self._corrections or not self._is_premature(self._written[budget.key])
            if (allowed := max(0, self.standing(budget).spare)) != budget.status.disruptions_allowed
        )

    def _is_premature(self, written: PodDisruptionBudget) -> bool:
        has_status = written.status.disruptions_allowed is not None
        return has_status and not written.observed and not _covered(written, self._first)

    def _computed(self, budget: PodDisruptionBudget) -> Standing:
        pods = _covered(budget, self._snapshot)
        # A pod that no controller will replace stays counted, so that its budget never recovers.
        lost = (pod for pod in _covered(budget, self._first) if not self._store_.has_pod(pod.key))
        total = self._total([*pods, *lost], self._workloads.size_of)
        return _standing(budget, sum(self._store_.is_ready(pod.key) for pod in pods), total)

    def _correction(self, budget: PodDisruptionBudget) -> int:
        """The status in the input counts pods that the input may lack, so it has the last word."""
        if budget.key not in self._corrections:
            written, pods = self._written[budget.key], _covered(budget, self._first)
            ready = sum(
                bool(p.spec.node_name) and p.reports_ready and not p.terminating for p in pods
            )
            at_first = _standing(written, ready, self._total(pods, self._workloads.first_size_of))
            self._corrections[budget.key] = _correction(written, at_first)
        return self._corrections[budget.key]

    def _total(self, pods: list[Pod], size_of: Callable[[WorkloadId], int]) -> int:
        owners = [self._workloads.owner_of(pod) for pod in pods]
        # Kubernetes counts only pods that have an owner. Where none has, each stands for itself.
        return sum(map(size_of, set(filter(None, owners)))) if any(owners) else len(pods)

    @cached_property
    def _first(self) -> Snapshot:
        return self._start.snapshot()

    @cached_property
    def _written(self) -> dict[str, PodDisruptionBudget]:
        return {budget.key: budget for budget in self._start.bundle.of(PodDisruptionBudget)}


def _covered(budget: PodDisruptionBudget, snapshot: Snapshot) -> list[Pod]:
    wanted = Matching(compile_selector(budget.spec.selector), (budget.namespace,))
    return [info.object for info in snapshot.matching(wanted)]


def _standing(budget: PodDisruptionBudget, ready: int, total: int) -> Standing:
    needed = pods_needed(budget, total)
    return Standing(ready, ready if needed is None else needed)


def _correction(budget: PodDisruptionBudget, computed: Standing) -> int:
    allowed = budget.status.disruptions_allowed
    # A status of 0 does not say how far short the budget is.
    return 0 if allowed is None else (allowed or min(0, computed.spare)) - computed.spare
