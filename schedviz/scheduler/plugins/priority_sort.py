"""Pods of higher priority are tried first."""

from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import QueueSortPlugin


class PrioritySort(QueueSortPlugin):
    title = "Priority"

    def sort_key(self, cycle: Cycle) -> tuple[int]:
        return (-cycle.pod.priority,)
