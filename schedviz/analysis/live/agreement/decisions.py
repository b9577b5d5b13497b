"""Reads the real scheduler's decisions off the changes to pods."""

from collections.abc import Container
from datetime import datetime
from typing import NamedTuple

from schedviz.analysis.live.agreement.results import Kind, Result
from schedviz.kube.pods import Pod

_FAILURES = ("Unschedulable", "SchedulerError")


class RealDecision(NamedTuple):
    """A binding or a failure, as the history shows it."""

    position: int
    time: datetime
    kind: Kind
    waiting: Pod | None  # Just before. None if this is the first that was seen of the pod.
    decided: Pod

    @property
    def pod(self) -> Pod:
        return self.waiting or self.decided

    @property
    def node(self) -> str:
        return self.decided.spec.node_name

    @property
    def message(self) -> str:
        return self.decided.recorded_message if self.kind is Kind.FAILURE else ""

    def why_not_judged(self, profiles: Container[str], is_in_gap: bool) -> Result | None:
        if self.decided.is_mirror:
            return Result.STATIC
        if self.waiting is None and self.node and not self.decided.status.is_true("PodScheduled"):
            return Result.NODE_NAME
        if self.decided.scheduler not in profiles:
            return Result.OTHER_SCHEDULER
        if is_in_gap or self.waiting is None:
            return Result.GAP
        if not self.node and not self.message:
            return Result.ERROR
        return None


def decision_in(old: object, new: object, position: int, time: datetime) -> RealDecision | None:
    """The one that a change to an object shows, if any.

    The scheduler writes each FailedScheduling message to the pod's condition too. That is whole and
    comes in order with the bindings, where the Event may be cut short, merged with others, or late.
    """
    if not isinstance(new, Pod):
        return None
    waiting = old if isinstance(old, Pod) and old.metadata.uid == new.metadata.uid else None
    if waiting and waiting.spec.node_name:
        return None
    if new.spec.node_name:
        return RealDecision(position, time, Kind.BINDING, waiting, new)
    if (failure := _failure_of(new)) and failure != _failure_of(waiting):
        return RealDecision(position, time, Kind.FAILURE, waiting, new)
    return None


def _failure_of(pod: Pod | None) -> str:
    condition = pod.status.condition("PodScheduled") if pod else None
    return condition.message if condition and condition.reason in _FAILURES else ""
