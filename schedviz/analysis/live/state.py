"""A moment of a live cluster that moves on with each delta, and on which pods can be judged."""

import logging

from schedviz.analysis.live.overview.findings import Findings
from schedviz.analysis.live.snapshot import LiveSnapshot
from schedviz.inputs.live.deltas import Delta, Id, Moment
from schedviz.inputs.scheduler_gates import GATES
from schedviz.kube.devices import DeviceTaintRule, ResourceSlice
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.initial_state import InitialState

logger = logging.getLogger(__name__)


class LiveState:
    """A moment, with the scheduler's snapshot of it.

    A delta only changes the moment. The snapshot catches up when it is next asked for, in one edit.
    """

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.findings: Findings | None = None  # Of the overview's last whole run.
        self._live: LiveSnapshot | None = None
        self._changed: dict[Id, None] = {}  # Since the snapshot last caught up.

    @property
    def snapshot(self) -> Snapshot:
        """To be read or forked, and good until the next delta."""
        return self._caught_up().snapshot

    @property
    def profiles(self) -> dict[str, Profile]:
        """None of them samples."""
        return (self._live or self._caught_up()).profiles

    @property
    def settings(self) -> InitialState:
        """The release and the scheduler's configuration as they were given, with no objects."""
        return (self._live or self._caught_up()).settings

    @property
    def release(self) -> Release:
        return self.settings.release

    def apply(self, delta: Delta) -> ClusterObject | None:
        """Returns what the delta replaced or deleted."""
        old = self.moment.apply(delta)
        if self._live and delta.kind != Event.__name__:
            self._changed[delta.kind, delta.key] = None
            is_far_behind = len(self._changed) > len(self.moment)
            if is_far_behind or self._may_change_the_release(old, delta.object):
                self._live = None
        return old

    def consider(self, pod: Pod, heeds_gates: bool = False) -> Attempt:
        """Filters and scores a pod on every node, as if it were waiting. Nothing is bound.

        A pod with no profile of its own gets the default one. The attempt is good until the
        state is next used.
        """
        live = self._caught_up()
        self._changed["Pod", pod.key] = None
        return live.consider(pod, heeds_gates)

    def _caught_up(self) -> LiveSnapshot:
        changed = self._changed
        self._changed = {}
        if self._live and self._live.is_worn_out:
            self._live = None
        if self._live and changed:
            try:
                self._live.catch_up(changed)
            except Exception:  # An edit may be half done.
                logger.exception("The snapshot could not follow a change, and is built again")
                self._live = None
        self._live = self._live or LiveSnapshot(self.moment)
        return self._live

    def _may_change_the_release(self, old: ClusterObject | None, new: ClusterObject | None) -> bool:
        """Objects can show that a feature gate is on."""
        if isinstance(new, ResourceSlice | DeviceTaintRule):
            return old is None and len(self.moment.of(type(new))) == 1
        return _gates_on(old) != _gates_on(new)


def _gates_on(found: ClusterObject | None) -> str | None:
    return found.metadata.annotations.get(GATES) if isinstance(found, Pod) else None
