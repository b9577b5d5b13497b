"""What several plugins' queueing hints share."""

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.arrays import Mask, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import Plugin
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Moves


class IgnoresMoves(Plugin):
    """For a plugin whose verdict does not depend on where other pods are."""

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return nowhere(len(moves.rows))


def own_update(cycle: Cycle, event: Event) -> tuple[Pod, Pod] | None:
    update = event.updated(Pod)
    return update if update and update[1].key == cycle.pod.key else None


def gained_tolerations(cycle: Cycle, event: Event) -> bool:
    update = own_update(cycle, event)
    return update is not None and len(update[0].spec.tolerations) != len(update[1].spec.tolerations)


def node_added_or_relabelled(event: Event) -> bool:
    if update := event.updated(Node):
        return update[0].metadata.labels != update[1].metadata.labels
    return event.added(Node) is not None


def node_retainted(event: Event) -> bool:
    """A new node starts out tainted, so upstream has a plugin that waits for one wake on this too."""
    if not (update := event.updated(Node)):
        return False
    old, new = (node.spec for node in update)
    return old.taints != new.taints or (old.unschedulable and not new.unschedulable)
