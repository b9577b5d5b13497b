"""Binds the pod to the node that holds room for it."""

from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.plugin import BindPlugin
from schedviz.scheduler.status import SUCCESS, Status


class DefaultBinder(BindPlugin):
    title = "Binder"

    def bind(self, cycle: Cycle, node: int) -> Status:
        cycle.snapshot.unbound.remove(cycle.pod.row)
        return SUCCESS
