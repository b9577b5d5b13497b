"""Proves which change let a pod onto its node, by undoing changes until it no longer fits there."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice

from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.snapshot import held_in
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Id
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import DEFAULT_SCHEDULER, Pod
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import PluginError


class NoChange(Enum):
    """Why no change is found."""

    DOES_NOT_FIT = auto()
    FITTED_THROUGHOUT = auto()


def change_that_let_in(
    state: LiveState, pod: Pod, node: str, undone: Iterable[Change], earlier: Iterator[Change]
) -> Change | NoChange:
    """The change before which the pod did not fit the node, and after which it did.

    `undone` are left undone throughout, and include the pod's binding. `earlier` are the ones to
    choose from. Both are newest first. It judges twice for each doubling of how far back it goes.
    """
    past = _Past(state, pod, node, earlier)
    past.write({_id(each): each.old for each in undone})
    if not past.fits_after_undoing(0):
        return NoChange.DOES_NOT_FIT
    fitting = 0
    while True:
        failing = past.at_most(max(1, 2 * fitting))
        if failing == fitting:
            return NoChange.FITTED_THROUGHOUT
        if not past.fits_after_undoing(failing):
            break
        fitting = failing
    while failing - fitting > 1:
        middle = (fitting + failing) // 2
        if past.fits_after_undoing(middle):
            fitting = middle
        else:
            failing = middle
    return past.changes[fitting]


class _Past:
    """A fork of the snapshot, on which changes are undone and done again."""

    def __init__(self, state: LiveState, pod: Pod, node: str, earlier: Iterator[Change]) -> None:
        profiles = state.profiles
        self._profile = profiles.get(pod.scheduler, profiles[DEFAULT_SCHEDULER])
        self._snapshot = state.snapshot.fork()
        self._pod = pod.key
        self._node = node
        self._earlier = earlier
        self._undone = 0
        self.changes: list[Change] = []

    def at_most(self, number: int) -> int:
        """The number, or how many changes there are if that is less."""
        self.changes += islice(self._earlier, number - len(self.changes))
        return len(self.changes)

    def fits_after_undoing(self, number: int) -> bool:
        objects = {_id(each): each.old for each in self.changes[self._undone : number]}
        objects |= {_id(each): each.new for each in reversed(self.changes[number : self._undone])}
        self.write(objects)
        self._undone = number
        return self._fits()

    def write(self, objects: dict[Id, ClusterObject | None]) -> None:
        """A pod is removed before it is put, or it would keep the nomination that it has now."""
        gone = (id for id, wanted in objects.items() if wanted is None or isinstance(wanted, Pod))
        put = (e for e in objects.values() if e and not (isinstance(e, Pod) and e.finished))
        self._snapshot.edit(put, held_in(self._snapshot, gone))

    def _fits(self) -> bool:
        pod = self._snapshot.pod(self._pod)
        node = self._snapshot.nodes.index.get(self._node)
        if pod is None or node is None or pod.object.spec.scheduling_gates:
            return False
        try:
            return bool(Filtering(self._profile, Cycle(pod, self._snapshot)).feasible[node])
        except PluginError:
            return False


def _id(change: Change) -> Id:
    return change.subject.kind, change.subject.key
