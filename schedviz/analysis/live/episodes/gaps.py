"""What can honestly be said of a wait that began or ended while the cluster was not seen."""

from datetime import datetime, timedelta
from typing import NamedTuple

from schedviz.analysis.live.episodes.records import Cause, Ending, EndingKind
from schedviz.analysis.stuck.stops import Stage
from schedviz.inputs.live.deltas import Moment
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod

# Kubernetes stamps a creation and a binding to the second, and nothing else shows such a wait.
SHORTEST_UNSEEN_WAIT = timedelta(seconds=10)

NOT_SEEN = Cause(
    "Not seen",
    Stage.SCHEDULER,
    "Its timestamps show that it waited while the cluster was not seen. The cause is not known.",
)


class Unseen(NamedTuple):
    """A gap. That before the first dump has no start."""

    start: datetime | None
    end: datetime

    def place(self, time: datetime | None) -> datetime:
        """A time by the cluster's clock, held within the gap."""
        time = min(time or self.end, self.end)
        return max(time, self.start or time)

    def hid_a_wait(self, pod: Pod) -> bool:
        """Of a pod that was first seen with a node."""
        bound = pod.bound_at
        if self.start is None or bound is None or pod.is_mirror:
            return False
        waited = self.place(bound) - self.place(pod.metadata.creation_timestamp)
        return waited >= SHORTEST_UNSEEN_WAIT

    def ending(self, before: Pod, now: Pod | None, moment: Moment) -> tuple[datetime, Ending]:
        """`now` is the same pod as it is after the gap, if it is still there."""
        if now is None or not now.spec.node_name:
            text = "It was gone when the cluster was next seen. It may have run in between."
            return self.start or self.end, Ending(EndingKind.IN_GAP, text)
        text = "It was bound while the cluster was not seen, so what let it in is not known."
        node = moment.get(Node, now.spec.node_name)
        joined = node.metadata.creation_timestamp if node else None
        if joined and self.start and joined >= self.start:
            text += f" Its node, {now.spec.node_name}, joined in that time."
        if before.spec.scheduling_gates:
            text += " Its scheduling gate was removed in that time."
        return self.place(now.bound_at), Ending(EndingKind.IN_GAP, text)
