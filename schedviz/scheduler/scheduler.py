"""The scheduling loop."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from schedviz.kube.pods import Pod
from schedviz.scheduler.cycle.attempt import Attempt, Outcome, Stop, Wakeup
from schedviz.scheduler.cycle.binding import Binder, fail
from schedviz.scheduler.cycle.choosing import choose_node
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.cycle.sampling import Sampler
from schedviz.scheduler.framework import message
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError, PostFilterResult, call, call_for_status
from schedviz.scheduler.framework.status import Code, unschedulable
from schedviz.scheduler.framework.trace import Trace
from schedviz.scheduler.precedent import Precedent
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.queue import SchedulingQueue
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot

# Failures can wake one another for ever, as when two gangs each hold half of the room in turn.
MAX_FRUITLESS_PASSES = 3

_FLUSH = Wakeup("five minutes had passed, after which every unschedulable pod is tried again", None)


class Scheduler:
    def __init__(self, snapshot: Snapshot, profiles: Mapping[str, Profile]) -> None:
        self._snapshot, self._profiles = snapshot, profiles
        # Called once the nodes are judged, while the cluster is still as they were judged.
        self.on_judged: Callable[[Attempt, int | None], None] = lambda attempt, node: None
        self.precedent: Precedent | None = None
        self._queue, self._binder, self._sampler = SchedulingQueue(snapshot), Binder(), Sampler()
        self._events_seen = 0
        self._gates: dict[str, str] = {}  # The plugin that last gated each pod.

    def settle(
        self, order: Callable[[PodInfo], int], after_step: bool = False
    ) -> Iterator[Attempt]:
        """Try new pods, and others while changes give them hope. Attempts come as they end.

        They enter the queue by `order`, which settles ties in its own sorting.
        """
        for event in self._snapshot.events[self._events_seen :]:
            if deleted := event.deleted(Pod):
                self._queue.forget(deleted.key)
                self._gates.pop(deleted.key, None)
        new = [
            (pod, None) for pod in self._snapshot.pending() if not self._queue.is_parked(pod.key)
        ]
        due: list[tuple[PodInfo, Wakeup | None]] = [*self._queue.wake(after_step=after_step), *new]
        yield from self._passes(sorted(due, key=lambda each: order(each[0])))

    def try_now(self, pod: PodInfo) -> Attempt:
        """One attempt, past the queue."""
        return self._attempt(pod, None)

    def consider(self, pod: PodInfo, heeds_gates: bool = False) -> Attempt:
        """Filter and score alone: nothing is reserved, bound or evicted."""
        attempt = self._begin(pod, None)
        try:
            if heeds_gates and _is_gated(attempt):
                return attempt
            attempt.node = choose_node(attempt, self._sampler)
        except PluginError as error:
            fail(attempt, error)
            return attempt
        if attempt.node is not None:
            attempt.outcome = Outcome.SCHEDULED
        elif attempt.filtering:
            attempt.message = attempt.filtering.message("")
        return attempt

    def flush(self) -> Iterator[Attempt]:
        """Upstream's retry of every unschedulable pod, which catches what hints miss.

        It would repeat for ever, so an attempt that changes nothing is neither given nor counted.
        """
        progress = True
        while progress:
            progress = False
            for attempt in self._one_pass([(pod, _FLUSH) for pod in self._queue.flush()]):
                if attempt.node is None and not attempt.victims:
                    self._queue.attempts[attempt.pod.key] -= 1
                else:
                    progress = True
                    yield attempt
            yield from self._passes(list(self._queue.wake()) if progress else [])

    def _passes(self, due: list[tuple[PodInfo, Wakeup | None]]) -> Iterator[Attempt]:
        fruitless = 0
        while due:
            fruitless += 1
            for attempt in self._one_pass(due):
                fruitless = 0 if attempt.node is not None or attempt.victims else fruitless
                yield attempt
            due = list(self._queue.wake()) if fruitless < MAX_FRUITLESS_PASSES else []
        self._events_seen = len(self._snapshot.events)

    def _one_pass(self, due: Iterable[tuple[PodInfo, Wakeup | None]]) -> Iterator[Attempt]:
        yield from self._enqueue(due)
        while self._queue or self._binder.waiting:
            ended = []
            if self._queue:
                attempt = self._attempt(*self._queue.pop())
                if attempt.cycle.activated:
                    yield from self._enqueue(self._activated_by(attempt))
                if not self._binder.is_holding(attempt):
                    ended.append(attempt)
                    yield from self._unless_still_gated(attempt)
            else:
                self._binder.time_out_oldest()
            for settled in self._binder.settled() if self._binder.waiting else ():
                ended.append(settled)
                yield settled
            for each in ended:
                if each.node is None:
                    self._queue.park(each)

    def _enqueue(self, due: Iterable[tuple[PodInfo, Wakeup | None]]) -> Iterator[Attempt]:
        """Yields an attempt for each pod that cannot even be sorted."""
        for pod, wakeup in due:
            sorter = self._profiles[pod.object.scheduler].queue_sort
            try:
                key = call(sorter, "QueueSort", sorter.sort_key, Cycle(pod, self._snapshot))
                self._queue.push(pod, key, wakeup)
            except PluginError as error:
                fail(attempt := self._begin(pod, wakeup), error)
                self._queue.attempts[pod.key] += 1
                self._queue.park(attempt)
                yield attempt

    def _activated_by(self, attempt: Attempt) -> Iterator[tuple[PodInfo, Wakeup]]:
        for key, plugin in attempt.cycle.activated.items():
            if pod := self._queue.activate(key):
                yield pod, Wakeup(f"{attempt.pod.key} was tried", plugin)

    def _unless_still_gated(self, attempt: Attempt) -> Iterator[Attempt]:
        """A pod that the same plugin gates again has not left the queue, so that is no attempt."""
        key, gate = attempt.pod.key, self._gates.pop(attempt.pod.key, None)
        if attempt.outcome is Outcome.GATED and attempt.stop:
            self._gates[key] = attempt.stop.plugin
            if gate == attempt.stop.plugin:
                self._queue.attempts[key] -= 1
                return
        yield attempt

    def _begin(self, pod: PodInfo, wakeup: Wakeup | None) -> Attempt:
        snapshot = self._snapshot
        return Attempt(
            pod=pod,
            cycle=Cycle(pod, snapshot, self._binder.waiting),
            profile=self._profiles[pod.object.scheduler],
            number=self._queue.attempts.get(pod.key, 0) + 1,
            position=len(snapshot.log),
            events_seen=len(snapshot.events),
            trace=Trace(len(snapshot.nodes)),
            wakeup=wakeup,
        )

    def _attempt(self, pod: PodInfo, wakeup: Wakeup | None) -> Attempt:
        attempt = self._begin(pod, wakeup)
        self._queue.attempts[pod.key] = attempt.number
        try:
            if _is_gated(attempt):
                return attempt
            if not attempt.trace.node_count:
                attempt.message = message.NO_NODES
                return attempt
            node = self.precedent.node_for(attempt) if self.precedent else None
            if node is None:
                node = choose_node(attempt, self._sampler)
            self.on_judged(attempt, node)
            if node is not None:
                self._place(attempt, attempt.cycle, node)
            else:
                self.run_post_filter(attempt)
        except PluginError as error:
            fail(attempt, error)
            self._drop_nomination(pod)
        return attempt

    def _place(self, attempt: Attempt, cycle: Cycle, node: int) -> None:
        if self._snapshot.nominations.get(cycle.pod.row, node) != node:
            self._drop_nomination(cycle.pod)
        self._binder.start(attempt, cycle, node)

    def run_post_filter(self, attempt: Attempt) -> None:
        """Run PostFilter. A preemption is carried out at once, and the pod tried again."""
        assert attempt.filtering
        result = _post_filter(attempt.profile, attempt.filtering)
        attempt.message = attempt.filtering.message(result.status.reason)
        attempt.trace.preemption = result.preemption
        if result.status.explanation:
            attempt.trace.remark(result.status.explanation)
        if result.clears_nomination or result.nominated is not None:
            self._drop_nomination(attempt.pod)
        if result.nominated is None:
            return
        attempt.victims = result.victims
        for victim in result.victims:
            self._evict(victim, result.nominated)
        for row, node in list(self._snapshot.nominations.items()):
            nominee = self._snapshot.pods.infos[row]
            if node == result.nominated and nominee.priority < attempt.pod.priority:
                self._drop_nomination(nominee)
        self._snapshot.move("nominate", attempt.pod, result.nominated)
        second = self._begin(attempt.pod, None)
        second.cycle.activated = attempt.cycle.activated
        if (chosen := choose_node(second, self._sampler)) is not None:
            self._place(attempt, second.cycle, chosen)

    def _evict(self, victim: PodInfo, node: int) -> None:
        if waiting := self._binder.waiting.get(victim.key):
            waiting.reject("DefaultPreemption", "preempted")
        self._snapshot.move("release" if waiting else "evict", victim, node)

    def _drop_nomination(self, pod: PodInfo) -> None:
        if pod.row in self._snapshot.nominations:
            self._snapshot.move("unnominate", pod, self._snapshot.nominations[pod.row])


def _is_gated(attempt: Attempt) -> bool:
    for plugin in attempt.profile.pre_enqueue:
        status = call_for_status(plugin, "PreEnqueue", plugin.pre_enqueue, attempt.cycle)
        if status.code is not Code.SUCCESS:
            attempt.outcome = Outcome.GATED
            attempt.stop = Stop(plugin.name, "PreEnqueue", status.reason, status.explanation)
            return True
    return False


def _post_filter(profile: Profile, filtering: Filtering) -> PostFilterResult:
    """The first result that settles the matter, or else all the plugins' reasons together."""
    cycle, diagnosis = filtering.before.post_filter_cycle, filtering.diagnosis()
    results = []
    for plugin in profile.post_filter:
        result = call(plugin, "PostFilter", plugin.post_filter, cycle, diagnosis)
        if not isinstance(result, PostFilterResult):
            raise PluginError(plugin, "PostFilter", "it did not return a PostFilterResult")
        if result.status.code not in (Code.UNSCHEDULABLE, Code.PENDING):
            return result
        results.append(result)
    return PostFilterResult(
        unschedulable(
            ", ".join(filter(None, (each.status.reason for each in results))),
            "; ".join(filter(None, (each.status.explanation for each in results))),
        ),
        clears_nomination=any(result.clears_nomination for result in results),
        preemption=next((result.preemption for result in results if result.preemption), None),
    )
