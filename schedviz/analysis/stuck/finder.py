"""Puts together each workload's report, and finds the workloads that are stuck."""

from functools import cached_property
from typing import Any

from schedviz.analysis.stuck.autoscaled import unlaunched_stops
from schedviz.analysis.stuck.bound import bound_stops, rejected_stop, terminating_stop
from schedviz.analysis.stuck.members import BARE, Census, is_overdue, was_rejected
from schedviz.analysis.stuck.stops import ReplicaCounts, Stage, Stop, WorkloadReport
from schedviz.analysis.stuck.uncreated import uncreated_stop
from schedviz.analysis.stuck.unscheduled import Answers, unscheduled_stops
from schedviz.analysis.stuck.wanted import wanted_by
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.ownership import WorkloadId


class StuckFinder:
    """Reports on the workloads of a state, which must not change while this is in use."""

    def __init__(self, state: ClusterState, answers: Answers) -> None:
        self._state = state
        self._answers = answers
        self.census = Census(state)

    def stuck(self) -> list[dict[str, Any]]:
        """The report's `stuck`, worst first."""
        reports = (self.report_on(id) for id in self._less_running_bare_pods())
        records = [each.as_record(self._was_stuck(each)) for each in reports if each.stops]
        return sorted(records, key=_severity)

    def counts(self) -> dict[str, ReplicaCounts]:
        """Of every workload, by its name in a report."""
        suspects = set(self.census.suspects())
        return {
            str(id): self.report_on(id).counts if id in suspects else self._all_ready(id)
            for id in self.census.ids()
            if id.kind != BARE
        }

    def report_on(self, id: WorkloadId) -> WorkloadReport:
        state = self._state
        members = self.census.members(id)
        wanted = wanted_by(members, state)
        bound: list[Pod] = []
        unbound: list[Pod] = []
        for pod in members.in_doubt:
            (bound if state.store.node_of(pod.key) else unbound).append(pod)
        stops = [*unscheduled_stops(unbound, state, self._answers), *unlaunched_stops(bound, state)]
        stopped = {pod.key for stop in stops for pod in stop.pods}
        stops += bound_stops([pod for pod in bound if pod.key not in stopped], state)
        stops.sort(key=_place)
        created = len(members.active)
        ready = created - sum(len(each.pods) for each in stops)
        scheduled = created - sum(len(e.pods) for e in stops if e.stage.place < Stage.NODE.place)
        if stop := uncreated_stop(members, wanted, stops, state):
            stops = sorted((*stops, stop), key=_place)
        return WorkloadReport(id, ReplicaCounts(wanted, created, scheduled, ready), stops)

    def stop_of(self, pod: Pod) -> Stop | None:
        """What holds up one pod of the input, if anything."""
        state = self._state
        if was_rejected(pod):
            return rejected_stop([pod], self.census.members(self.census.id_of(pod)).template, state)
        if not state.store.has_pod(pod.key):
            return None
        if pod.terminating:
            return terminating_stop([pod], state, None) if is_overdue(pod, state) else None
        if pod.spec.node_name:
            return next(bound_stops([pod], state), None)
        return next(unscheduled_stops([pod], state, self._answers))

    def _less_running_bare_pods(self) -> list[WorkloadId]:
        """The suspects. A report on each bare pod would be costly, so they are first judged together."""
        suspects = self.census.suspects()
        placed = self.census.placed_bare_pods(suspects)
        pods = list(placed.values())
        stops = (*unlaunched_stops(pods, self._state), *bound_stops(pods, self._state))
        stopped = {WorkloadId(BARE, p.namespace, p.name) for stop in stops for p in stop.pods}
        return [id for id in suspects if id not in placed or id in stopped]

    def _all_ready(self, id: WorkloadId) -> ReplicaCounts:
        have = len(self._state.initial.ownership.members.get(id, ()))
        return ReplicaCounts(self._state.workloads.size_of(id), have, have, have)

    def _was_stuck(self, now: WorkloadReport) -> bool:
        """Whether the dump already showed all that stops it now."""
        if self.census.members(now.id).is_new:
            return False
        has_only_to_start = all(each.stage is Stage.CONTAINER for each in now.stops)
        counted = {Stage.CONTAINER} if has_only_to_start else set(Stage) - {Stage.CONTAINER}
        stops = [each for each in now.stops if each.stage in counted]
        pods = [pod for stop in stops for pod in stop.pods]
        if not all(pod.observed for pod in pods):
            return False
        then = self._at_start.report_on(now.id).stops
        then = [each for each in then if has_only_to_start or each.stage in counted]
        were_stopped = {pod.key for stop in then for pod in stop.pods}
        return (
            bool(then)
            and were_stopped.issuperset(pod.key for pod in pods)
            and sum(each.uncreated for each in stops) <= sum(each.uncreated for each in then)
        )

    @cached_property
    def _at_start(self) -> "StuckFinder":
        return StuckFinder(ClusterState(self._state.initial), {})


def _place(stop: Stop) -> int:
    return stop.stage.place


def _severity(record: dict[str, Any]) -> tuple[object, ...]:
    """What the input's change caused comes first. A DaemonSet mostly suffers with its node."""
    return (
        record["stage"] == Stage.CONTAINER,
        record["alreadyStuck"],
        record["kind"] == "DaemonSet",
        record["ready"] / max(1, record["wanted"]),
        record["name"],
        record["kind"],
    )
