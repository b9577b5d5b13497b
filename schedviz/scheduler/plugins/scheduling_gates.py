"""A pod with a scheduling gate is not tried at all."""

from schedviz.scheduler.plugin import PreEnqueuePlugin
from schedviz.scheduler.pods import PodInfo
from schedviz.scheduler.status import SUCCESS, Status, unresolvable


class SchedulingGates(PreEnqueuePlugin):
    title = "Gates"

    def pre_enqueue(self, pod: PodInfo) -> Status:
        if gates := " ".join(gate.name for gate in pod.spec.scheduling_gates):
            return unresolvable(f"waiting for scheduling gates: [{gates}]")
        return SUCCESS
