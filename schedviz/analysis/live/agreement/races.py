"""Searches for the view of the cluster that the scheduler may have had when it made a decision.

A view is the history up to a cut, plus the pods that the scheduler had assumed but not yet bound.
Only what the history leaves open is varied. Above all, pods that went straight through the queue
are kept in the queue's order, which is by priority and then by creation.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.analysis.live.agreement.comparing import Comparison, compare
from schedviz.analysis.live.agreement.decisions import RealDecision
from schedviz.analysis.live.agreement.journal import STORAGE_KINDS, Journal, Point, Turn
from schedviz.analysis.live.agreement.results import Result
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Id, Moment
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod

LAG = timedelta(seconds=2)  # How far the scheduler's watches may be from each other, and from ours.
OVERTAKING = timedelta(seconds=5)  # By how much one binding may overtake another.
BACKLOG = timedelta(
    minutes=1
)  # How long a decision may take to show, at the scheduler's rate limit.
MOST_VIEWS = 60


class View(NamedTuple):
    """What the scheduler may have known."""

    pods_up_to: int  # A position. Pods come on one watch, in one order for all who watch them.
    others_up_to: int
    assumed: frozenset[tuple[Turn, str]]  # Of the turns whose order is open, each with its node.


class Rewinder:
    """A second state, which is set to views of the last minutes of the first."""

    def __init__(self, present: Moment) -> None:
        self.state = LiveState(present.copy())
        self.last_cut = 0  # Of the last view that agreed. The next is seldom far from it.
        self.stale: set[Id] = set()  # What may differ from the present.
        self._present = present

    def show(self, objects: dict[Id, ClusterObject | None]) -> None:
        """Makes the state the present, but for these objects."""
        moment = self.state.moment
        for id in self.stale | objects.keys():
            wanted = objects[id] if id in objects else self._present.find(id)
            if moment.find(id) is not wanted:
                self.state.apply(Delta(moment.time, *id, wanted))
        self.stale = set(objects)


class Race:
    """One decision that does not agree on the cluster as the history has it, and what it raced with."""

    def __init__(
        self, decision: RealDecision, turn: Turn, journal: Journal, rewinder: Rewinder
    ) -> None:
        assert turn.decided
        self._decision = decision
        self._turn = turn
        self._decided = turn.decided
        self._rewinder = rewinder
        earliest = turn.since.time
        if not turn.keeps_its_place:
            earliest = max(earliest, turn.decided.time - BACKLOG)
        self._first_cut = journal.position_by(earliest - LAG)
        self._last_cut = turn.decided.position - 1
        self._changes = journal.changes_after(self._first_cut)
        if not turn.pod.spec.volumes:
            self._changes = [each for each in self._changes if each.id[0] not in STORAGE_KINDS]
        self._ahead: list[Turn] = []
        self._open: list[Turn] = []  # In the order in which they showed.
        self._lost: list[Turn] = []  # Ahead, but nothing shows where they were assumed.
        self._behind: list[Turn] = []
        self._sort(journal.turns_after(self._first_cut))
        self._on_node = cache(_on_node)  # The same object each time, which the rewinder then keeps.

    def waits_for_others(self, now: datetime) -> bool:
        """Whether the history may yet show where a pod that was ahead of this one went."""
        return now < self._decision.time + BACKLOG and any(not each.end for each in self._lost)

    def run(self, most_views: int = MOST_VIEWS) -> Comparison:
        """Leaves the rewinder at a view that agrees, or else at the likeliest."""
        first = best = self._likeliest()
        nearest = self._compare_on(first)
        tried = {first}
        views = self._around(best, nearest)
        while not nearest.agrees and len(tried) < most_views:
            view = next((each for each in views if each not in tried), None)
            if view is None:
                break
            tried.add(view)
            comparison = self._compare_on(view)
            if comparison.distance < nearest.distance:
                best = view
                nearest = comparison
                views = _in_turn(self._around(best, nearest), views)  # It may be a dead end.
        if not nearest.agrees:
            return self._compare_on(first) if len(tried) > 1 else nearest
        self._rewinder.last_cut = best.pods_up_to
        return nearest._replace(result=Result.REORDERED if self._reorders(best) else Result.LAGGED)

    def _sort(self, turns: Iterable[Turn]) -> None:
        ours = self._turn
        profiles = self._rewinder.state.profiles
        for turn in turns:
            if turn.pod.key == ours.pod.key or turn.pod.scheduler not in profiles:
                continue
            if turn.since.position >= self._decided.position or ours.is_ahead_of(turn):
                self._behind.append(turn)
                if turn.decided:  # The scheduler cannot have seen what it had yet to do.
                    self._last_cut = min(self._last_cut, turn.decided.position - 1)
            elif not turn.node:
                has_failed = turn.end and turn.decided == turn.end
                if not has_failed and turn.keeps_its_place and turn.is_ahead_of(ours):
                    self._lost.append(turn)
            elif turn.is_ahead_of(ours) or _decided(turn).time < self._decided.time - OVERTAKING:
                self._ahead.append(turn)
            elif _decided(turn).time <= self._decided.time + OVERTAKING:
                self._open.append(turn)
        self._open.sort(key=_decided)

    def _likeliest(self) -> View:
        cut = self._last_cut
        if self._turn.keeps_its_place:
            cut = max(self._turn.since.position, self._rewinder.last_cut)
        return self._view(cut, self._first_so_many(self._shown_before()))

    def _shown_before(self) -> int:
        return bisect_right(self._open, self._decided, key=_decided)

    def _first_so_many(self, number: int) -> frozenset[tuple[Turn, str]]:
        return frozenset((each, each.node) for each in self._open[:number])

    def _view(
        self, cut: int, assumed: frozenset[tuple[Turn, str]], others_up_to: int | None = None
    ) -> View:
        """With the cut moved back to before any pod that was taken later, and to a change."""
        later = (each for each in self._open if (each, each.node) not in assumed)
        cut = min(cut, self._last_cut, *(_decided(each).position - 1 for each in later))
        place = bisect_right(self._changes, cut, key=lambda change: change.position)
        cut = self._changes[place - 1].position if place else self._first_cut
        return View(cut, cut if others_up_to is None else others_up_to, assumed)

    def _around(self, view: View, comparison: Comparison) -> Iterator[View]:
        """Views that differ from it in one way, the likelier first."""
        attempt = comparison.attempt
        names = attempt.cycle.snapshot.nodes.names
        rivals = [] if attempt.node is None else [attempt.node, *attempt.tied.tolist()]
        chosen = [names[each] for each in rivals]
        others = None if view.others_up_to == view.pods_up_to else view.others_up_to
        nodes = {self._decision.node, *chosen[:3]}
        ways = (
            (self._view(view.pods_up_to, each, others) for each in self._orders(view, chosen)),
            (self._view(each, view.assumed, others) for each in self._cuts(view, nodes)),
            (view._replace(others_up_to=each) for each in self._cuts_of_others(view)),
        )
        return _in_turn(*ways)

    def _orders(self, view: View, chosen: list[str]) -> Iterator[frozenset[tuple[Turn, str]]]:
        """First those that take a pod off the real node, or put one on the nodes that we chose."""
        assumed = view.assumed
        pairs = [(each, each.node) for each in self._open]
        at_home = [each for each in pairs if each in assumed and each[1] == self._decision.node]
        at_rivals = [each for each in pairs if each not in assumed and each[1] in chosen]
        one_on_each = {node: (turn, node) for turn, node in reversed(at_rivals)}
        yield assumed - {*at_home[-1:]}
        yield assumed | {*one_on_each.values()}
        yield assumed - {*at_home}
        yield assumed | {*at_rivals}
        placed = {turn for turn, _ in assumed}
        lost = (each for each in self._lost if each not in placed)
        if supposed := list(zip(lost, chosen, strict=False)):
            yield assumed | {*supposed}
            yield assumed | {supposed[0]}
        shown = self._shown_before()
        yield self._first_so_many(len(pairs))
        yield self._first_so_many(0)
        for place in sorted(range(len(pairs)), key=lambda each: abs(each + 0.5 - shown)):
            yield self._first_so_many(place if place < shown else place + 1)
            yield assumed ^ {pairs[place]}

    def _cuts(self, view: View, nodes: set[str]) -> list[int]:
        """The latest first. Then those on either side of a change to the nodes, and the nearest."""
        assumed = {each.end for each in (*self._ahead, *self._open) if each.node}
        changes = [
            each
            for each in self._changes
            if each.position <= self._last_cut and Point(each.position, each.time) not in assumed
        ]
        cuts = [self._first_cut, *(each.position for each in changes)]
        here = bisect_right(cuts, view.pods_up_to) - 1

        def rank(place: int) -> float:
            beside = changes[max(0, place - 1) : place + 1]
            distance = min(abs(place - here), len(cuts) - 1 - place)
            return distance / 8 if any(each.node in nodes for each in beside) else distance

        return [cuts[place] for place in sorted(range(len(cuts)), key=rank) if place != here]

    def _cuts_of_others(self, view: View) -> list[int]:
        """Each kind has its own watch, which may be a little ahead of that of pods, or behind it."""
        latest = self._decided.time + LAG
        others = (each for each in self._changes if each.id[0] != "Pod" and each.time <= latest)
        cuts = [self._first_cut, *(each.position for each in others)]
        here = bisect_right(cuts, view.others_up_to) - 1
        places = sorted(range(len(cuts)), key=lambda place: abs(place - here))
        return [cuts[place] for place in places[1:]]

    def _compare_on(self, view: View) -> Comparison:
        objects: dict[Id, ClusterObject | None] = {}
        for change in reversed(self._changes):
            if change.position > (view.pods_up_to if change.id[0] == "Pod" else view.others_up_to):
                objects[change.id] = change.old
        for turn, node in chain(((each, each.node) for each in self._ahead), view.assumed):
            if not turn.end or turn.end.position > view.pods_up_to:
                objects["Pod", turn.pod.key] = self._on_node(turn, node)
        pod = self._decision.pod
        self._rewinder.show(objects | {("Pod", pod.key): pod})
        return compare(self._decision, self._rewinder.state)

    def _reorders(self, view: View) -> bool:
        """Whether it has other pods on nodes than those that were bound before the decision."""
        position = self._decision.position
        assumed = {*self._ahead, *(turn for turn, _ in view.assumed)}
        turns = (*assumed, *self._open, *self._behind)
        bound = {each for each in turns if each.node and each.end and each.end.position < position}
        return assumed != bound


def _in_turn(*ways: Iterable[View]) -> Iterator[View]:
    return filter(None, chain.from_iterable(zip_longest(*ways)))


def _decided(turn: Turn) -> Point:
    assert turn.decided
    return turn.decided


def _on_node(turn: Turn, node: str) -> Pod:
    return replace(turn.pod, spec=replace(turn.pod.spec, node_name=node))
