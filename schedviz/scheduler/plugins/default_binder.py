"""The DefaultBinder plugin."""

from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import BindPlugin
from schedviz.scheduler.framework.status import SUCCESS, Status


class DefaultBinder(BindPlugin):
    """Binds the pod to the node that holds room for it."""

    def bind(self, cycle: Cycle, node: int) -> Status:
        cycle.snapshot.unbound.remove(cycle.pod.row)
        return SUCCESS
