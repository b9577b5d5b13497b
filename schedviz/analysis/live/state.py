"""A moment of a live cluster that moves on with each delta, and on which pods can be judged."""

from schedviz.inputs.live.deltas import Delta, Moment
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.simulation import Simulation


class LiveState:
    """A moment, with the engine's state for it."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._state: ClusterState | None = None

    def apply(self, delta: Delta) -> ClusterObject | None:
        """Returns what the delta replaced or deleted."""
        self._state = None
        return self.moment.apply(delta)

    def consider(self, pod: Pod) -> Attempt:
        """Filters and scores a pod that waits in this moment. Nothing is bound."""
        if self._state is None:
            self._state = Simulation(prepare(self.moment.bundle())).state
        return self._state.scheduler.consider(self._state.snapshot.pods.by_key[pod.key])
