"""Tests of events that several plugins' queueing hints share."""

from schedviz.kube.meta import Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Mask
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Moves


def writes_of(*kinds: type[Object]) -> tuple[str, ...]:
    """For a plugin's `listens_to`."""
    return tuple(f"{kind.__name__}/{action}" for kind in kinds for action in ("Add", "Update"))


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
    update = event.updated(Node)
    if not update:
        return False
    old, new = (node.spec for node in update)
    return old.taints != new.taints or (old.unschedulable and not new.unschedulable)


def heeded_by_topology(cycle: Cycle, moves: Moves) -> Mask:
    """The moves that pod affinity and spreading look at. A lost nomination was not always one."""
    return (moves.signs != 0) | cycle.snapshot.release.has(Rule.NOMINEES_WAKE_AFFINITY_AND_SPREAD)
