"""The SchedulingGates plugin."""

from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import IgnoresMoves, PreEnqueuePlugin
from schedviz.scheduler.framework.status import SUCCESS, Status, unresolvable
from schedviz.scheduler.plugins.helpers.hints import own_update
from schedviz.scheduler.state.changes import Event
from schedviz.words import listed


class SchedulingGates(IgnoresMoves, PreEnqueuePlugin):
    """Keeps a pod out of the queue while it has a scheduling gate."""

    pod_fields = ("spec.schedulingGates",)
    listens_to = ("Pod/Update",)

    def pre_enqueue(self, cycle: Cycle) -> Status:
        if not cycle.pod.spec.scheduling_gates:
            return SUCCESS
        gates = [gate.name for gate in cycle.pod.spec.scheduling_gates]
        return unresolvable(
            f"waiting for scheduling gates: [{' '.join(gates)}]",
            f"it is held by the scheduling {'gates' if gates[1:] else 'gate'} {listed(gates)}. "
            "The scheduler tries no node, keeps no room and reports nothing until the last gate is removed",
        )

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        update = own_update(cycle, event)
        return update is not None and not update[1].spec.scheduling_gates
