"""From a chosen node to a bound pod: Reserve, Permit, PreBind, Bind and PostBind."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from schedviz.scheduler.cycle.attempt import Attempt, Outcome, Stop
from schedviz.scheduler.framework import message
from schedviz.scheduler.framework.cycle_state import Cycle, WaitingPod
from schedviz.scheduler.framework.plugin import (
    Plugin,
    PluginError,
    as_status,
    call,
    call_for_status,
    raise_for,
)
from schedviz.scheduler.framework.status import SUCCESS, Code, Status


class _RejectedError(Exception):
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


def fail(attempt: Attempt, error: PluginError) -> None:
    attempt.outcome = Outcome.ERROR
    attempt.node = None
    attempt.message = str(error)
    attempt.stop = Stop(error.plugin, error.point, error.problem)


class Binder:
    """Runs the binding cycle, and keeps the pods that wait at Permit."""

    def __init__(self) -> None:
        self.waiting: dict[str, WaitingPod] = {}
        self._held: dict[str, tuple[Attempt, Cycle]] = {}

    def is_holding(self, attempt: Attempt) -> bool:
        return attempt.pod.key in self._held

    def start(self, attempt: Attempt, cycle: Cycle, node: int) -> None:
        """Take the node's room for the pod, and bind it unless a Permit plugin says to wait."""
        cycle.snapshot.move("place", cycle.pod, node)
        cycle.snapshot.unbound.add(cycle.pod.row)
        try:
            for reserver in attempt.profile.reserve:
                _run(reserver, "Reserve", reserver.reserve, cycle, node)
            waiting_for = []
            for plugin in attempt.profile.permit:
                status = call_for_status(plugin, "Permit", plugin.permit, cycle, node)
                if status.code is Code.WAIT:
                    waiting_for.append(plugin.name)
                else:
                    _require(plugin, "Permit", status)
        except (_RejectedError, PluginError) as error:
            _undo(attempt, cycle, node, error)
            return
        if waiting_for:
            self.waiting[cycle.pod.key] = WaitingPod(cycle.pod, node, waiting_for)
            self._held[cycle.pod.key] = attempt, cycle
        else:
            _finish(attempt, cycle, node)

    def settled(self) -> Iterator[Attempt]:
        """Finish the waiting pods that have been allowed or rejected. One may settle others."""
        while waiting := self._first_settled():
            del self.waiting[waiting.pod.key]
            attempt, cycle = self._held.pop(waiting.pod.key)
            if waiting.rejection:
                plugin, status = waiting.rejection
                _undo(
                    attempt,
                    cycle,
                    waiting.node,
                    _RejectedError(Stop(plugin, "Permit", status.reason, status.explanation)),
                )
            else:
                _finish(attempt, cycle, waiting.node)
            yield attempt

    def _first_settled(self) -> WaitingPod | None:
        settled = (each for each in self.waiting.values() if each.rejection or not each.waiting_for)
        return next(settled, None)

    def time_out_oldest(self) -> None:
        """Time is logical: a wait runs out when nothing else is left to happen."""
        oldest = next(iter(self.waiting.values()))
        plugin = oldest.waiting_for[0]
        reason = f"rejected due to timeout after waiting at plugin {plugin}"
        oldest.reject(
            plugin,
            reason,
            f"it waited there until no other pod was left to try, and {plugin} never allowed it",
        )


def _run(
    plugin: Plugin, point: str, method: Callable[[Cycle, int], Status], cycle: Cycle, node: int
) -> None:
    """Call into a plugin that has to succeed."""
    try:
        status = method(cycle, node)
    except Exception as error:
        raise_for(plugin, point, error)
    if status is not SUCCESS:
        _require(plugin, point, as_status(plugin, point, status))


def _require(plugin: Plugin, point: str, status: Status) -> None:
    if status is SUCCESS:
        return
    if status.is_rejection:
        raise _RejectedError(Stop(plugin.name, point, status.reason, status.explanation))
    if status.code is not Code.SUCCESS:
        raise PluginError(plugin, point, f"it returned {status.code.value}")


def _finish(attempt: Attempt, cycle: Cycle, node: int) -> None:
    profile = attempt.profile
    try:
        for plugin in profile.pre_bind:
            _run(plugin, "PreBind", plugin.pre_bind, cycle, node)
        for binder in profile.bind:
            status = call_for_status(binder, "Bind", binder.bind, cycle, node)
            if status.code is not Code.SKIP:
                _require(binder, "Bind", status)
                break
        else:
            raise PluginError(profile.bind[-1], "Bind", "every binder skipped the pod")
        for listener in profile.post_bind:
            call(listener, "PostBind", listener.post_bind, cycle, node)
    except (_RejectedError, PluginError) as error:
        _undo(attempt, cycle, node, error)
        return
    attempt.node = node
    attempt.outcome = Outcome.PREEMPTED if attempt.victims else Outcome.SCHEDULED


def _undo(attempt: Attempt, cycle: Cycle, node: int, error: _RejectedError | PluginError) -> None:
    for plugin in reversed(attempt.profile.reserve):
        with suppress(PluginError):  # The first failure is the one to report.
            call(plugin, "Unreserve", plugin.unreserve, cycle, node)
    cycle.snapshot.unbound.discard(cycle.pod.row)
    if cycle.snapshot.node_of[cycle.pod.row] == node:  # A waiting pod may have been evicted.
        cycle.snapshot.move("release", cycle.pod, node)
    attempt.turned_down = node
    attempt.events_seen = len(cycle.snapshot.events)  # Its own reservations are no news to it.
    if isinstance(error, PluginError):
        fail(attempt, error)
    else:
        attempt.outcome = Outcome.UNSCHEDULABLE
        attempt.stop = error.stop
        attempt.message = message.unavailable(1, f"1 {error.stop.reason}")
