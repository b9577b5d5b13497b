"""The scheduling loop."""

import copy
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from typing import NamedTuple

from schedviz import allowance
from schedviz.kube.conditions import Condition
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.cycle.attempt import Attempt, Outcome, Stop, Wakeup
from schedviz.scheduler.cycle.batching import Batch
from schedviz.scheduler.cycle.binding import Binder, fail
from schedviz.scheduler.cycle.choosing import choose_node
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.cycle.sampling import Sampler
from schedviz.scheduler.framework import message
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError, PostFilterResult, call, call_for_status
from schedviz.scheduler.framework.status import Code, unschedulable
from schedviz.scheduler.framework.trace import Trace
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.queue import SchedulingQueue
from schedviz.scheduler.repeats import Repeats
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot

# Failures can wake one another for ever, as when two gangs each hold half of the room in turn.
MAX_FRUITLESS_PASSES = 3

_FLUSH = Wakeup("five minutes had passed, after which every unschedulable pod is tried again", None)
_PREEMPTED = Condition("DisruptionTarget", "True", "PreemptionByScheduler")


class Judgement(NamedTuple):
    """An attempt whose nodes have just been filtered and scored. Nothing is bound or evicted yet."""

    attempt: Attempt
    node: int | None


Progress = Judgement | Attempt


def attempts_in(progress: Iterable[Progress]) -> Iterator[Attempt]:
    return (each for each in progress if isinstance(each, Attempt))


class Scheduler(Forkable):
    """kube-scheduler: takes pods from the queue, and runs a cycle for each.

    It yields each attempt as it ends, and before that the attempt's judgement, if it has one. While
    the caller holds either, the snapshot stays as it was at that moment. Fork it only at rest.
    """

    def __init__(self, snapshot: Snapshot, profiles: Mapping[str, Profile]) -> None:
        self._snapshot = snapshot
        self._profiles = profiles
        self.queue = SchedulingQueue(snapshot)
        self._binder = Binder()
        self._sampler = Sampler()
        self._repeats = Repeats(snapshot, profiles)
        self._unplayed: dict[str, Wakeup | None] = {}  # Pods whose last retry was only counted.
        self.scores_a_lone_node = True  # That decides nothing, and is only for a trace to show.

    def detach(self, fork: Fork) -> None:
        super().detach(fork)
        self._binder = Binder()  # At rest, no pod waits at Permit.
        self._sampler = copy.copy(self._sampler)

    def settle(
        self, order: Callable[[PodInfo], int], after_step: bool = False
    ) -> Iterator[Progress]:
        """Try new pods, and others while changes give them hope.

        They enter the queue by `order`, which settles ties in its own sorting. Within a step, a retry
        that would only repeat the one before it is counted and not played, until `play_last_repeats`.
        """
        if after_step:
            self._repeats.forget()
        new = [(pod, None) for pod in self.queue.newcomers()]
        due: list[tuple[PodInfo, Wakeup | None]] = [*self.queue.wake(after_step=after_step), *new]
        yield from self._passes(sorted(due, key=lambda each: order(each[0])))

    def play_last_repeats(self) -> Iterator[Progress]:
        """Play each pod's last retry after all, if it was only counted and would still go the same."""
        unplayed = self._unplayed
        self._unplayed = {}
        for key, wakeup in unplayed.items():
            pod = self._snapshot.pod(key)
            if pod and self._repeats.would_fail_alike(pod):
                self.queue.attempts[key] -= 1
                attempt = yield from self._attempt(pod, wakeup, Batch())
                yield attempt

    def try_now(self, pod: PodInfo) -> Iterator[Progress]:
        """One attempt, past the queue."""
        attempt = yield from self._attempt(pod, None, Batch())
        yield attempt

    def consider(self, pod: PodInfo, heeds_gates: bool = False) -> Attempt:
        """Filter and score alone: nothing is reserved, bound or evicted."""
        attempt = self._begin(pod, None)
        try:
            if heeds_gates and _is_gated(attempt):
                return attempt
            attempt.node = choose_node(attempt, self._sampler, self.scores_a_lone_node)
        except PluginError as error:
            fail(attempt, error)
            return attempt
        if attempt.node is not None:
            attempt.outcome = Outcome.SCHEDULED
        elif attempt.filtering:
            attempt.message = attempt.filtering.message("")
        return attempt

    def flush(self, wakeup: Wakeup = _FLUSH) -> Iterator[Progress]:
        """Upstream's retry of every unschedulable pod, which catches what hints miss.

        It would repeat for ever, so an attempt that changes nothing is neither given nor counted.
        A wakeup that names a plugin is only for the pods that this plugin rejected.
        """
        while True:
            has_helped = False
            due = [(pod, wakeup) for pod in self.queue.flush(wakeup.plugin)]
            for each in self._one_pass(due, is_flush=True):
                if isinstance(each, Attempt) and not _changed_something(each):
                    self.queue.attempts[each.pod.key] -= 1
                    continue
                has_helped |= isinstance(each, Attempt)
                yield each
            self._repeats.forget()  # These failures are not given, so no retry can stand on them.
            if not has_helped:
                return
            yield from self._passes(list(self.queue.wake()))

    def _passes(self, due: list[tuple[PodInfo, Wakeup | None]]) -> Iterator[Progress]:
        fruitless = 0
        while due:
            fruitless += 1
            for each in self._one_pass(due):
                if isinstance(each, Attempt) and _changed_something(each):
                    fruitless = 0
                yield each
            due = list(self.queue.wake()) if fruitless < MAX_FRUITLESS_PASSES else []

    def _one_pass(
        self, due: Iterable[tuple[PodInfo, Wakeup | None]], is_flush: bool = False
    ) -> Iterator[Progress]:
        yield from self._enqueue(due)
        batch = Batch()
        while self.queue or self._binder.waiting:
            ended = []
            if self.queue:
                pod, wakeup = self.queue.pop()
                self._unplayed.pop(pod.key, None)
                if wakeup and self._repeats.would_fail_alike(pod):
                    if not is_flush:
                        self.queue.attempts[pod.key] += 1
                        self._unplayed[pod.key] = wakeup
                    self.queue.park_as_before(pod.key)
                    batch = Batch()  # As after any failure.
                    continue
                attempt = yield from self._attempt(pod, wakeup, batch)
                self._repeats.note(attempt)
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
                    self.queue.park(each)

    def _enqueue(self, due: Iterable[tuple[PodInfo, Wakeup | None]]) -> Iterator[Attempt]:
        """Yields an attempt for each pod that cannot even be sorted."""
        for pod, wakeup in due:
            sorter = self._profiles[pod.object.scheduler].queue_sort
            try:
                key = call(sorter, "QueueSort", sorter.sort_key, Cycle(pod, self._snapshot))
                self.queue.push(pod, key, wakeup)
            except PluginError as error:
                attempt = self._begin(pod, wakeup)
                fail(attempt, error)
                self.queue.attempts[pod.key] += 1
                self.queue.park(attempt)
                yield attempt

    def _activated_by(self, attempt: Attempt) -> Iterator[tuple[PodInfo, Wakeup]]:
        for key, plugin in attempt.cycle.activated.items():
            if pod := self.queue.activate(key):
                yield pod, Wakeup(f"{attempt.pod.key} was tried", plugin)

    def _unless_still_gated(self, attempt: Attempt) -> Iterator[Attempt]:
        """A pod that the same plugin gates again has not left the queue, so that is no attempt."""
        key = attempt.pod.key
        gate = self.queue.gates.pop(key, None)
        if attempt.outcome is Outcome.GATED and attempt.stop:
            self.queue.gates[key] = attempt.stop.plugin
            if gate == attempt.stop.plugin:
                self.queue.attempts[key] -= 1
                return
        yield attempt

    def _begin(self, pod: PodInfo, wakeup: Wakeup | None) -> Attempt:
        allowance.check()
        snapshot = self._snapshot
        return Attempt(
            pod=pod,
            cycle=Cycle(pod, snapshot, self._binder.waiting),
            profile=self._profiles[pod.object.scheduler],
            number=self.queue.attempts.get(pod.key, 0) + 1,
            position=len(snapshot.log),
            events_seen=len(snapshot.events),
            trace=Trace(len(snapshot.nodes)),
            wakeup=wakeup,
        )

    def _attempt(
        self, pod: PodInfo, wakeup: Wakeup | None, batch: Batch
    ) -> Generator[Judgement, None, Attempt]:
        attempt = self._begin(pod, wakeup)
        self.queue.attempts[pod.key] = attempt.number
        try:
            if _is_gated(attempt):
                return attempt
            if not attempt.trace.node_count:
                attempt.message = message.NO_NODES
                return attempt
            node = choose_node(attempt, self._sampler, self.scores_a_lone_node)
            batch.follow(attempt, node)
            yield Judgement(attempt, node)
            if node is not None:
                self._place(attempt, attempt.cycle, node)
            else:
                self.run_post_filter(attempt)
        except PluginError as error:
            fail(attempt, error)
            if _error_clears_nomination(self._snapshot.release):
                self._drop_nomination(pod)
        return attempt

    def _place(self, attempt: Attempt, cycle: Cycle, node: int) -> None:
        if self._snapshot.nominations.get(cycle.pod.row, node) != node:
            self._drop_nomination(cycle.pod)
        self._binder.start(attempt, cycle, node)

    def run_post_filter(self, attempt: Attempt) -> None:
        """Run PostFilter. A preemption is carried out at once, and the pod tried again."""
        assert attempt.filtering
        result = _post_filter_result(attempt.profile, attempt.filtering)
        attempt.message = attempt.filtering.message(result.status.reason)
        attempt.trace.preemption = result.preemption
        if result.status.explanation:
            attempt.trace.remark(result.status.explanation)
        has_no_plugin = not attempt.profile.post_filter
        lapses = has_no_plugin and self._snapshot.release.has(
            Rule.EVERY_FAILURE_CLEARS_THE_NOMINATION
        )
        if lapses or result.clears_nomination or result.nominated is not None:
            self._drop_nomination(attempt.pod)
        if result.nominated is None:
            return
        attempt.victims = result.victims
        clears_lesser = _clears_lesser_nominations(result.victims, self._snapshot.release)
        for victim in result.victims:
            self._evict(victim, result.nominated)
        if clears_lesser:
            self._drop_lesser_nominations(attempt.pod, result.nominated)
        self._snapshot.move("nominate", attempt.pod, result.nominated)
        second = self._begin(attempt.pod, None)
        second.cycle.activated = attempt.cycle.activated
        chosen = choose_node(second, self._sampler)
        if chosen is not None:
            self._place(attempt, second.cycle, chosen)

    def _evict(self, victim: PodInfo, node: int) -> None:
        snapshot = self._snapshot
        waiting = self._binder.waiting.get(victim.key)
        if waiting:
            waiting.reject("DefaultPreemption", "preempted")
            snapshot.move("release", victim, node)
        elif snapshot.nodes.objects[node].keeps_deleted_pods:
            snapshot.edit([snapshot.as_object(victim).as_terminating().with_condition(_PREEMPTED)])
        else:
            snapshot.move("evict", victim, node)

    def _drop_lesser_nominations(self, pod: PodInfo, node: int) -> None:
        for row, nominated in list(self._snapshot.nominations.items()):
            nominee = self._snapshot.pods.infos[row]
            if nominated == node and nominee.priority < pod.priority:
                self._drop_nomination(nominee)

    def _drop_nomination(self, pod: PodInfo) -> None:
        if pod.row in self._snapshot.nominations:
            self._snapshot.move("unnominate", pod, self._snapshot.nominations[pod.row])


def _changed_something(attempt: Attempt) -> bool:
    return attempt.node is not None or bool(attempt.victims)


def _clears_lesser_nominations(victims: Iterable[PodInfo], release: Release) -> bool:
    is_async = release.has(Rule.SCHEDULER_ASYNC_PREEMPTION)
    may_end_early = is_async and release.has(Rule.TERMINATING_VICTIMS_ARE_LEFT_ALONE)
    return not may_end_early or not all(victim.object.terminating for victim in victims)


def _error_clears_nomination(release: Release) -> bool:
    is_kept_by_gate = release.has(Rule.NOMINATED_NODE_NAME_FOR_EXPECTATION)
    return release.has(Rule.EVERY_FAILURE_CLEARS_THE_NOMINATION) or not is_kept_by_gate


def _is_gated(attempt: Attempt) -> bool:
    for plugin in attempt.profile.pre_enqueue:
        status = call_for_status(plugin, "PreEnqueue", plugin.pre_enqueue, attempt.cycle)
        if status.code is not Code.SUCCESS:
            attempt.outcome = Outcome.GATED
            attempt.stop = Stop(plugin.name, "PreEnqueue", status.reason, status.explanation)
            return True
    return False


def _post_filter_result(profile: Profile, filtering: Filtering) -> PostFilterResult:
    """The first result that settles the matter, or else all the plugins' reasons together."""
    cycle = filtering.before.post_filter_cycle
    diagnosis = filtering.diagnosis()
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
