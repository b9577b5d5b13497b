"""The cluster at one moment of a run: which pod is on which node, and the log of how it got so."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import numpy as np
from msgspec.structs import replace

from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.selectors import selects
from schedviz.scheduler.arrays import ALL, Ints, Mask, count, extended, indices, sum_by, zeros
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import SIGNS, Action, Change, Edit, Event, Move
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.hypothesis import UNPLACED, Hypothesis, MoveList
from schedviz.scheduler.state.measures import Measure
from schedviz.scheduler.state.memo import Memo
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.observers import Observer
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.scheduler.state.replicas import ReplicaCache

IndexT = TypeVar("IndexT", bound="Index")

_FEW_PODS = 16  # Up to this many are quicker to look at one by one than as arrays.
_FEW_MOVES = 6  # Up to this many are quicker to follow one by one than as arrays.


class Index(Observer):
    """What a plugin has worked out about a snapshot, kept up to date as that changes.

    Get it from `Snapshot.index`. It is built again when a node changes in more than its cordon
    and taints, unless it says otherwise.
    """

    _is_by_node = True  # If not, it is kept when nodes come or go.

    def __init__(self, snapshot: "Snapshot") -> None:
        self._snapshot = snapshot

    @classmethod
    def for_fork(cls, snapshot: "Snapshot", origin: "Snapshot") -> Self:
        """One for a fork of `origin`. An index that is costly to build starts from the origin's."""
        return cls(snapshot)


@dataclass(slots=True)
class _Total:
    per_node: Ints
    moves_counted: int


class Snapshot(Forkable):
    """All that the scheduler sees of a cluster.

    It changes only by `move` and `edit`, so that replaying its log rebuilds it. A fork has the
    same past, and none of the observers.
    """

    def __init__(
        self, nodes: NodeTable, pods: PodTable, catalog: Catalog, release: Release
    ) -> None:
        self.nodes = nodes
        self.pods = pods
        self.catalog = catalog.copy()
        self.release = release
        self.node_of: Ints = zeros(0)
        self.nominations: dict[int, int] = {}
        self.unbound: set[int] = set()  # Rows that hold room on a node, but are not bound yet.
        self.gone: set[int] = set()  # Rows of pods that were evicted, deleted or updated.
        self.log: list[Change] = []
        self.moves = MoveList()
        self.events: list[Event] = []
        self._shares_pods = True
        # An earlier moment with the same nodes, which never changes. Forks share its caches.
        self._origin: Snapshot | None = None
        self._pending_rows: set[int] = set()
        self._pending: list[PodInfo] | None = None
        self._start_caches()
        self._seat(list(pods.infos))

    def before_fork(self) -> None:
        self._shares_pods = True
        if self._origin is None or len(self._origin.log) < len(self.log):
            origin = copy.copy(self)
            origin.detach(Fork())
            if self._origin is not None:  # Or forks of forks would make an ever longer chain.
                origin._origin = self._origin._origin or self._origin
            self._origin = origin

    def detach(self, fork: Fork) -> None:
        self.catalog = self.catalog.copy()
        self.node_of = self.node_of.copy()
        self.nominations = self.nominations.copy()
        self.unbound = self.unbound.copy()
        self.gone = self.gone.copy()
        self._pending_rows = self._pending_rows.copy()
        self.log = self.log.copy()
        self.moves = self.moves.copy()
        self.events = self.events.copy()
        self._start_caches()

    def subscribe(self, observer: Observer) -> None:
        self._observers.append(observer)

    @property
    def as_it_is(self) -> Hypothesis:
        return Hypothesis(self.pods, len(self.nodes))

    def pod(self, key: str) -> PodInfo | None:
        found = self.pods.get(key)
        return found if found and found.row not in self.gone else None

    def pending(self) -> list[PodInfo]:
        if self._pending is None:
            self._pending = self.pods.infos.at(sorted(self._pending_rows))
        return self._pending.copy()

    def matching(self, measure: Measure, since: int = 0) -> list[PodInfo]:
        """The pods, placed or not, whose measure is not 0. `since` leaves out the earlier rows."""
        if len(self.pods) - since <= _FEW_PODS:
            few = (pod for pod in self.pods.infos.since(since) if pod.row not in self.gone)
            return [pod for pod in few if measure.of_one(self.pods, pod)]
        rows = measure.likely_rows(self.pods)
        found = indices(measure.of(self.pods, rows))
        found = found if isinstance(rows, slice) else np.sort(rows[found])
        return self._existing(found[found >= since])

    def as_object(self, pod: PodInfo) -> Pod:
        """The pod with the node that it is now on."""
        node = self.node_of[pod.row]
        name = "" if node == UNPLACED else self.nodes.names[node]
        return replace(pod.object, spec=replace(pod.object.spec, node_name=name))

    def total(self, measure: Measure, hypothesis: Hypothesis | None = None) -> Ints:
        """For each node, the sum of a measure over its pods. Good until the next change."""
        total = self._totals.get(Snapshot._first_total, self, (measure,))
        if behind := len(self.moves.plain) - total.moves_counted:
            if behind <= _FEW_MOVES:
                for row, node, sign in self.moves.plain[-behind:]:
                    total.per_node[node] += sign * measure.of_one(self.pods, self.pods.infos[row])
            else:
                rows, nodes, signs = self.moves.since(total.moves_counted)
                np.add.at(total.per_node, nodes, measure.of(self.pods, rows) * signs)
            total.moves_counted += behind
        return total.per_node + hypothesis.change(measure) if hypothesis else total.per_node

    def index(self, kind: type[IndexT]) -> IndexT:
        if kind not in self._indexes:
            built = kind(self) if self._origin is None else kind.for_fork(self, self._origin)
            self._indexes[kind] = built
            self.subscribe(built)
        found: IndexT = self._indexes[kind]
        return found

    def nominees_against(self, pod: PodInfo) -> tuple[Ints, Ints]:
        """Rows and nodes of the other pods whose promised room this pod must leave alone."""
        rows = np.fromiter(self.nominations, np.int64)
        nodes = np.fromiter(self.nominations.values(), np.int64)
        counted = (self.pods.priority[rows] >= pod.priority) & (rows != pod.row)
        return rows[counted], nodes[counted]

    def pods_on(self, nodes: Mask, measure: Measure) -> list[tuple[PodInfo, int, int]]:
        """(pod, node, value) for each pod there whose measure is not 0. Meant for evidence."""
        rows = self.rows_on(nodes)
        found = zip(
            rows.tolist(),
            self.node_of[rows].tolist(),
            measure.of(self.pods, rows).tolist(),
            strict=True,
        )
        return [(self.pods.infos[row], node, int(value)) for row, node, value in found if value]

    def rows_on(self, nodes: Mask) -> Ints:
        if count(nodes) == 1:
            return indices(self.node_of == nodes.argmax())
        # The extra last place stands for UNPLACED, which is -1.
        return indices(np.append(nodes, False).take(self.node_of))

    def move(self, action: Action, pod: PodInfo, node: int) -> None:
        self._pending = None
        self.log.append(self._move(action, pod, node))
        if action == "evict":
            self._forget(pod)
            self._spend_budgets(pod)

    def edit(self, put: Iterable[ClusterObject] = (), removed: Iterable[Object] = ()) -> None:
        """Remove objects, then create or replace others. A node must go with its pods."""
        edit = Edit(tuple((each.kind, each.key) for each in removed), tuple(put))
        if edit.removed or edit.put:
            self._edit(edit)

    def replay(self, change: Change) -> None:
        if isinstance(change, Edit):
            self._edit(change)
        else:
            self.move(change.action, self.pods.by_key[change.pod], self.nodes.index[change.node])

    def _start_caches(self) -> None:
        self.replicas = ReplicaCache()
        self._totals = Memo(capacity=256)
        self._indexes: dict[type[Index], Any] = {}
        self._observers: list[Observer] = []
        self._pending = None

    def _existing(self, rows: Ints) -> list[PodInfo]:
        return self.pods.infos.at([row for row in rows.tolist() if row not in self.gone])

    def _move(self, action: Action, pod: PodInfo, node: int, is_news: bool = True) -> Move:
        match action:
            case "place":
                self.node_of[pod.row] = node
                self._pending_rows.discard(pod.row)
                self.nominations.pop(pod.row, None)
            case "release" | "evict":
                self.node_of[pod.row] = UNPLACED
                self._pending_rows.add(pod.row)
            case "nominate":
                self.nominations[pod.row] = node
                is_news = False
            case "unnominate":
                del self.nominations[pod.row]
                is_news &= self.release.has(Rule.LOST_NOMINATION_WAKES)
        move = Move(action, pod.key, self.nodes.names[node])
        self.moves.append(pod.row, node, SIGNS[action], move if is_news else None)
        for observer in self._observers:
            observer.on_move(action, pod, node)
        return move

    def _announce(self, old: Object | None, new: Object | None) -> None:
        event = Event(old, new)
        self.events.append(event)
        for observer in self._observers:
            observer.on_event(event)

    def _spend_budgets(self, victim: PodInfo) -> None:
        if victim.object.terminating:
            return
        for budget in self.catalog.within(PodDisruptionBudget, victim.namespace):
            if selects(budget.spec.selector, victim.labels):
                left = replace(budget.status, disruptions_allowed=max(0, budget.allowed - 1))
                self.catalog.replace(budget.kind, budget.key, replace(budget, status=left))

    def _edit(self, edit: Edit) -> None:
        self.log.append(edit)
        self.replicas.clear()
        self._pending = None
        nodes: dict[str, Node | None] = {}
        for kind, key in edit.removed:
            if kind == "Pod":
                self._announce(self._retire(self.pods.by_key[key], is_news=True), None)
            elif kind == "Node":
                nodes[key] = None
            else:
                self._announce(self.catalog.replace(kind, key, None), None)
        for each in edit.put:
            if isinstance(each, Node):
                nodes[each.name] = each
            elif not isinstance(each, Pod):
                self._announce(self.catalog.replace(each.kind, each.key, each), each)
        if nodes:
            self._change_nodes(nodes)
        if pods := [each for each in edit.put if isinstance(each, Pod)]:
            self._put_pods(pods)

    def _change_nodes(self, changed: dict[str, Node | None]) -> None:
        old = self.nodes
        self.nodes = old.changed(changed)
        if self.nodes.lasting is not old.lasting:
            self._renumber_nodes(old)
        for name, node in changed.items():
            self._announce(old.get(name), node)

    def _renumber_nodes(self, old: NodeTable) -> None:
        # The extra last entry takes UNPLACED, which is -1, to itself.
        moved = np.array([*(self.nodes.index.get(name, UNPLACED) for name in old.names), UNPLACED])
        self.node_of = moved[self.node_of]
        nominations = ((row, int(moved[node])) for row, node in self.nominations.items())
        self.nominations = {row: node for row, node in nominations if node != UNPLACED}
        self._origin = None
        self._totals.clear()
        stale = [self._indexes.pop(kind) for kind in list(self._indexes) if kind._is_by_node]
        self._observers = [each for each in self._observers if each not in stale]

    def _put_pods(self, pods: list[Pod]) -> None:
        """An update is a new row in the old one's place, since rows never change."""
        if self._shares_pods:
            self.pods = self.pods.copy()
            self._shares_pods = False
        earlier = [self.pod(pod.key) for pod in pods]
        promised = [self.nominations.get(each.row) if each else None for each in earlier]
        olds = [self._retire(each, is_news=False) if each else None for each in earlier]
        added = self.pods.add(pods)
        self._seat(added)
        for old, nominated, pod in zip(olds, promised, added, strict=True):
            self._announce(old, pod.object)
            node = int(self.node_of[pod.row])
            if node != UNPLACED:
                self._move("place", pod, node, is_news=not (old and old.spec.node_name))
            elif nominated is not None:
                self.nominations[pod.row] = nominated
            elif old:  # The object may still name a nomination that the run has since dropped.
                self.nominations.pop(pod.row, None)

    def _retire(self, pod: PodInfo, is_news: bool) -> Pod:
        last_seen = self.as_object(pod)
        node = int(self.node_of[pod.row])
        if node != UNPLACED:
            self._move("release", pod, node, is_news)
        elif pod.row in self.nominations:
            self._move("unnominate", pod, self.nominations[pod.row], is_news)
        self._forget(pod)
        return last_seen

    def _forget(self, pod: PodInfo) -> None:
        self.gone.add(pod.row)
        self._pending_rows.discard(pod.row)

    def _seat(self, pods: list[PodInfo]) -> None:
        index = self.nodes.index
        seats = (index.get(pod.object.spec.node_name, UNPLACED) for pod in pods)
        first = len(self.node_of)
        self.node_of = extended(self.node_of, seats)
        for place in indices(self.node_of[first:] == UNPLACED).tolist():
            pod = pods[place]
            self._pending_rows.add(pod.row)
            nominated = pod.object.status.nominated_node_name
            if nominated in index and not pod.object.spec.node_name:
                self.nominations[pod.row] = index[nominated]

    def _first_total(self, measure: Measure) -> _Total:
        rows = measure.likely_rows(self.pods)
        if rows is ALL and self._origin is not None:
            return _Total(self._origin.total(measure).copy(), len(self._origin.moves))
        # The extra last place takes the pods that are UNPLACED, which is -1.
        sums = sum_by(self.node_of[rows], measure.of(self.pods, rows), len(self.nodes.names) + 1)
        return _Total(sums[:-1], len(self.moves))
