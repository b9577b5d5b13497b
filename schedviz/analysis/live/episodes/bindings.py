"""Finds how the wait of a pod that has been bound ended, from the changes just before."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from schedviz.analysis.live.episodes.changes import Bearing, Change
from schedviz.analysis.live.episodes.proofs import NoChange, change_that_let_in
from schedviz.analysis.live.episodes.recorded import was_refused
from schedviz.analysis.live.episodes.records import Ending, EndingKind
from schedviz.analysis.live.episodes.wording import binds_a_claim_of, ending_by
from schedviz.analysis.live.state import LiveState
from schedviz.kube.pods import Pod
from schedviz.words import duration

MOST_CHANGES = 10_000

ITS_TURN = Ending(EndingKind.ITS_TURN, "Its turn came: it already fitted, and was not refused.")
DOES_NOT_FIT = Ending(
    EndingKind.UNKNOWN,
    "By schedviz's rules it did not fit the node that it got, so what let it in is not known.",
)


class Binding(NamedTuple):
    """The binding of a pod that waited."""

    change: Change
    pod: Pod  # As it was just before.
    node: str
    likeness: bytes
    changed: int  # The position at which the pod was created, or last changed for the filters.


class _Proof(NamedTuple):
    binding: int  # The position up to which it holds.
    change: Change


class Prover:
    """Keeps the latest changes that filters see, and the proofs that replicas can share."""

    def __init__(self, state: LiveState, after_a_gap: bool = False) -> None:
        self._state = state
        self._changes: deque[Change] = deque(maxlen=MOST_CHANGES)
        self._by_node: dict[tuple[bytes, str], _Proof] = {}
        self._by_binding: dict[int, tuple[bytes, Change]] = {}
        self._follows_a_gap = after_a_gap

    def remember(self, change: Change) -> None:
        self._changes.append(change)

    def forget(self, after_a_gap: bool) -> None:
        self._changes.clear()
        self._by_node.clear()
        self._by_binding.clear()
        self._follows_a_gap = after_a_gap

    def ending_of(self, binding: Binding) -> Ending:
        found = self._known_change(binding) or self._proved_change(binding)
        if found is NoChange.DOES_NOT_FIT:
            return DOES_NOT_FIT
        pod = binding.pod
        claim = self._last_claim_bound(binding)
        if isinstance(found, NoChange):
            return ending_by(claim, pod, binding.node) if claim else self._with_no_change(binding)
        self._keep(binding, found)
        ending = ending_by(found, pod, binding.node)
        if claim and claim.position > found.position:
            later = duration(claim.time - found.time)
            text = f"{ending.text} Its claim {claim.subject.name} was bound {later} after that."
            ending = ending._replace(text=text)
        if pod.scheduler not in self._state.profiles:
            text = f"{ending.text} By the default filters, that is what let it in."
            ending = ending._replace(text=text)
        return ending

    def _known_change(self, binding: Binding) -> Change | None:
        """Without the engine: its own gate's removal, or what let a replica onto the same node."""
        shared = self._by_node.get((binding.likeness, binding.node))
        if shared and shared.change.position <= binding.changed:
            shared = None
        for change in self._bearing_on(binding):
            if shared and change.position <= shared.binding:
                return shared.change
            if change.position == binding.changed and _lifts_gates(change):
                return change
            if not change.is_binding:
                break
        return None

    def _proved_change(self, binding: Binding) -> Change | NoChange:
        position = binding.change.position
        bears = Bearing(binding.pod, binding.node)
        since = takewhile(lambda each: each.position >= position, reversed(self._changes))
        undone = [each for each in since if isinstance(each.subject, Pod) and bears(each)]
        found = change_that_let_in(
            self._state, binding.pod, binding.node, undone, self._bearing_on(binding)
        )
        if isinstance(found, Change) and found.position in self._by_binding:
            # Under a spread rule each replica's placing lets the next in. The news is the first.
            likeness, first = self._by_binding[found.position]
            if likeness == binding.likeness:
                return first
        return found

    def _bearing_on(self, binding: Binding) -> Iterator[Change]:
        """Newest first, back to the pod's creation.

        Each kind has its own watch, so another kind's change may be reported after the binding that
        it led to.
        """
        bears = Bearing(binding.pod, binding.node)
        for change in reversed(self._changes):
            if isinstance(change.subject, Pod) and change.position >= binding.change.position:
                continue
            if _creates(binding.pod, change):
                return
            if bears(change):
                yield change

    def _keep(self, binding: Binding, change: Change) -> None:
        if len(self._by_binding) >= MOST_CHANGES:
            self._by_node.clear()
            self._by_binding.clear()
        position = binding.change.position
        self._by_node[binding.likeness, binding.node] = _Proof(position, change)
        self._by_binding[position] = binding.likeness, change

    def _last_claim_bound(self, binding: Binding) -> Change | None:
        changes = self._bearing_on(binding) if binding.pod.claim_names else ()
        return next((each for each in changes if binds_a_claim_of(binding.pod, each)), None)

    def _with_no_change(self, binding: Binding) -> Ending:
        pod = binding.pod
        if any(_creates(pod, each) for each in self._changes):
            if pod.scheduler not in self._state.profiles:
                text = "By the default filters it had fitted its node all along, so only"
                return Ending(EndingKind.UNKNOWN, f"{text} {pod.scheduler} can say why it waited.")
            if not was_refused(pod):
                return ITS_TURN
            text = "By schedviz's rules it had fitted its node all along, so what changed the"
            return Ending(EndingKind.UNKNOWN, f"{text} scheduler's mind is not known.")
        if self._follows_a_gap and len(self._changes) < MOST_CHANGES:
            text = "It already fitted its node when the cluster was seen again, so the change is"
            return Ending(EndingKind.IN_GAP, f"{text} not known.")
        text = f"It had fitted its node for at least {self._reach(binding.change.time)}, and"
        return Ending(EndingKind.UNKNOWN, f"{text} schedviz looks no further back for a change.")

    def _reach(self, time: datetime) -> str:
        return duration(time - self._changes[0].time)


def _creates(pod: Pod, change: Change) -> bool:
    new = change.new
    if not isinstance(new, Pod) or (new.name, new.namespace) != (pod.name, pod.namespace):
        return False
    return change.old is None or change.old.metadata.uid != new.metadata.uid


def _lifts_gates(change: Change) -> bool:
    return isinstance(change.old, Pod) and bool(change.old.spec.scheduling_gates)
