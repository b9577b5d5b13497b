"""The scheduling loop."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from schedviz.scheduler import message
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.attempt import Attempt, Outcome, Stop, Wakeup
from schedviz.scheduler.binding import Binder, fail
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.filtering import Filtering
from schedviz.scheduler.plugin import PluginError, PostFilterResult, call, call_for_status
from schedviz.scheduler.pods import PodInfo
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.queue import SchedulingQueue
from schedviz.scheduler.scoring import score_nodes
from schedviz.scheduler.snapshot import Snapshot
from schedviz.scheduler.status import Code, unschedulable
from schedviz.scheduler.trace import Trace


class Scheduler:
    def __init__(self, snapshot: Snapshot, profiles: Mapping[str, Profile]) -> None:
        self.snapshot, self._profiles = snapshot, profiles
        self._queue = SchedulingQueue(snapshot)
        self._binder = Binder()

    def schedule(self, pods: Iterable[PodInfo]) -> Iterator[Attempt]:
        """Try each pod, and again while changes give hope. Attempts come as they end."""
        for pod in pods:
            sorter = self._profiles[pod.object.scheduler].queue_sort
            try:
                self._queue.push(pod, call(sorter, "QueueSort", sorter.sort_key, pod))
            except PluginError as error:
                attempt = self._begin(pod, 1, None)
                fail(attempt, error)
                yield attempt
        while self._queue or self._binder.waiting:
            if self._queue:
                attempt = self._attempt(*self._queue.pop())
                if not self._binder.is_holding(attempt):
                    yield attempt
            else:
                self._binder.time_out_oldest()
            yield from self._binder.settled()
            if not self._queue:
                self._queue.wake()

    def _begin(self, pod: PodInfo, number: int, wakeup: Wakeup | None) -> Attempt:
        cycle = Cycle(pod, self.snapshot, self._binder.waiting)
        profile, trace = self._profiles[pod.object.scheduler], Trace(len(self.snapshot.nodes))
        return Attempt(cycle, profile, number, self.snapshot.position, trace, wakeup)

    def _attempt(self, pod: PodInfo, number: int, wakeup: Wakeup | None) -> Attempt:
        attempt = self._begin(pod, number, wakeup)
        try:
            if _is_gated(attempt):
                return attempt
            if not len(self.snapshot.nodes):
                attempt.message = message.NO_NODES
            elif (node := self._choose(attempt)) is not None:
                self._place(attempt, attempt.cycle, node)
            else:
                self._rescue(attempt)
        except PluginError as error:
            fail(attempt, error)
            self._drop_nomination(pod)
        is_rejected = attempt.outcome is Outcome.UNSCHEDULABLE and not attempt.stop
        if is_rejected and not self._binder.is_holding(attempt):
            self._queue.park(attempt)
        return attempt

    def _choose(self, attempt: Attempt) -> int | None:
        profile, cycle, trace = attempt.profile, attempt.cycle, attempt.trace
        attempt.filtering = filtering = Filtering(profile, cycle)
        trace.filters, trace.funnel = filtering.verdicts, filtering.funnel
        trace.skipped_filters = tuple(filtering.skipped)
        nominated = self.snapshot.nominations.get(cycle.pod.row)
        if nominated is not None and filtering.feasible[nominated]:
            attempt.was_nominated = True
            return nominated
        best = feasible = indices(filtering.feasible)
        if not len(feasible):
            return None
        if len(feasible) == 1:
            with suppress(PluginError):  # Upstream does not score a lone node, so cannot fail here.
                trace.scores = score_nodes(profile, cycle, feasible)
        else:
            trace.scores = score_nodes(profile, cycle, feasible)
        scored = {scores.plugin for scores in trace.scores}
        trace.skipped_scorers = tuple(p.name for p in profile.score if p.name not in scored)
        if trace.scores:
            attempt.totals = totals = trace.totals()
            best = feasible[totals == totals.max()]
        attempt.tied = best[1:]
        return int(best[0])

    def _place(self, attempt: Attempt, cycle: Cycle, node: int) -> None:
        if self.snapshot.nominations.get(cycle.pod.row, node) != node:
            self._drop_nomination(cycle.pod)
        self._binder.start(attempt, cycle, node)

    def _rescue(self, attempt: Attempt) -> None:
        """Run PostFilter. A preemption is carried out at once, and the pod tried again."""
        assert attempt.filtering
        result = _post_filter(attempt.profile, attempt.filtering)
        attempt.message = attempt.filtering.message(result.status.reason)
        attempt.trace.preemption = result.preemption
        if result.clears_nomination or result.nominated is not None:
            self._drop_nomination(attempt.pod)
        if result.nominated is None:
            return
        attempt.victims = result.victims
        for victim in result.victims:
            self._evict(victim, result.nominated)
        for row, node in list(self.snapshot.nominations.items()):
            nominee = self.snapshot.pods.infos[row]
            if node == result.nominated and nominee.priority < attempt.pod.priority:
                self._drop_nomination(nominee)
        self.snapshot.change("nominate", attempt.pod, result.nominated)
        second = self._begin(attempt.pod, attempt.number, None)
        if (chosen := self._choose(second)) is not None:
            self._place(attempt, second.cycle, chosen)

    def _evict(self, victim: PodInfo, node: int) -> None:
        if waiting := self._binder.waiting.get(victim.key):
            waiting.reject("DefaultPreemption", "preempted")
        self.snapshot.change("evict", victim, node)

    def _drop_nomination(self, pod: PodInfo) -> None:
        if pod.row in self.snapshot.nominations:
            self.snapshot.change("unnominate", pod, self.snapshot.nominations[pod.row])


def _is_gated(attempt: Attempt) -> bool:
    for plugin in attempt.profile.pre_enqueue:
        status = call_for_status(plugin, "PreEnqueue", plugin.pre_enqueue, attempt.pod)
        if status.code is not Code.SUCCESS:
            attempt.outcome, attempt.stop = (
                Outcome.GATED,
                Stop(plugin.name, "PreEnqueue", status.reason),
            )
            return True
    return False


def _post_filter(profile: Profile, filtering: Filtering) -> PostFilterResult:
    """The first result that settles the matter, or else all the plugins' reasons together."""
    cycle, diagnosis = filtering.post_filter_cycle, filtering.diagnosis()
    results = []
    for plugin in profile.post_filter:
        result = call(plugin, "PostFilter", plugin.post_filter, cycle, diagnosis)
        if not isinstance(result, PostFilterResult):
            raise PluginError(plugin, "PostFilter", "it did not return a PostFilterResult")
        if result.status.code not in (Code.UNSCHEDULABLE, Code.PENDING):
            return result
        results.append(result)
    return PostFilterResult(
        unschedulable(", ".join(filter(None, (result.status.reason for result in results)))),
        clears_nomination=any(result.clears_nomination for result in results),
        preemption=next((result.preemption for result in results if result.preemption), None),
    )
