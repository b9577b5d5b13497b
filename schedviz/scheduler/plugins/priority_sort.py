"""The PrioritySort plugin."""

from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import QueueSortPlugin


class PrioritySort(QueueSortPlugin):
    """Puts pods of higher priority first in the queue."""

    def sort_key(self, cycle: Cycle) -> tuple[int]:
        return (-cycle.pod.priority,)
