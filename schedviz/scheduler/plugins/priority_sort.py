"""Pods of higher priority are tried first."""

from schedviz.scheduler.plugin import QueueSortPlugin
from schedviz.scheduler.pods import PodInfo


class PrioritySort(QueueSortPlugin):
    title = "Priority"

    def sort_key(self, pod: PodInfo) -> tuple[int]:
        return (-pod.priority,)
