"""The cluster at one moment of a run: which pod is on which node, and the log of how it got so."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import compile_selector, matches
from schedviz.scheduler.arrays import ALL, Ints, Mask, count, indices, sum_by, zeros
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import Action, Change, Edit, Event, Move
from schedviz.scheduler.state.hypothesis import UNPLACED, Hypothesis, MoveList
from schedviz.scheduler.state.measures import Measure
from schedviz.scheduler.state.memo import Memo
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.scheduler.state.replicas import ReplicaCache

T = TypeVar("T")

_FEW_MOVES = 6  # Up to this many are quicker to follow one by one than as arrays.


@dataclass(slots=True)
class _Total:
    per_node: Ints
    moves_seen: int


class Snapshot:
    """It changes only by `move` and `edit`, so that replaying its log rebuilds it."""

    def __init__(self, nodes: NodeTable, pods: PodTable, catalog: Catalog) -> None:
        self.nodes, self.pods, self.catalog = nodes, pods, catalog.copy()
        self._shared_pods = pods
        self.node_of: Ints = zeros(0)
        self.nominations: dict[int, int] = {}
        self.unbound: set[int] = set()  # Rows that hold room on a node, but are not bound yet.
        self.gone: set[int] = set()  # Rows of pods that were evicted, deleted or updated.
        self.log: list[Change] = []
        self.moves = MoveList()
        self.events: list[Event] = []
        self._totals, self._indexes = Memo(capacity=256), Memo(capacity=32)
        self.replicas = ReplicaCache()
        self._seat(pods.infos)

    @property
    def as_it_is(self) -> Hypothesis:
        return Hypothesis(self.pods, len(self.nodes))

    def fork(self) -> "Snapshot":
        """A twin to try something on. It has no log of the past."""
        twin = Snapshot(self.nodes, PodTable(), self.catalog)
        twin.pods = twin._shared_pods = self._shared_pods = self.pods
        twin.node_of, twin.nominations = self.node_of.copy(), dict(self.nominations)
        twin.gone = set(self.gone)
        return twin

    def pod(self, key: str) -> PodInfo | None:
        found = self.pods.by_key.get(key)
        return found if found and found.row not in self.gone else None

    def pending(self) -> list[PodInfo]:
        rows = indices(self.node_of == UNPLACED).tolist()
        return [self.pods.infos[row] for row in rows if row not in self.gone]

    def matching(self, measure: Measure) -> list[PodInfo]:
        """The pods, placed or not, whose measure is not 0."""
        rows = indices(measure.of(self.pods, ALL)).tolist()
        return [self.pods.infos[row] for row in rows if row not in self.gone]

    def as_object(self, pod: PodInfo) -> Pod:
        """The pod with the node that it is now on."""
        node = self.node_of[pod.row]
        name = "" if node == UNPLACED else self.nodes.names[node]
        return replace(pod.object, spec=replace(pod.object.spec, node_name=name))

    def total(self, measure: Measure, hypothesis: Hypothesis | None = None) -> Ints:
        """For each node, the sum of a measure over its pods. Good until the next change."""
        total = self._totals.get(Snapshot._fresh_total, (self, measure))
        if behind := len(self.moves.plain) - total.moves_seen:
            if behind <= _FEW_MOVES:
                for row, node, sign in self.moves.plain[-behind:]:
                    total.per_node[node] += sign * measure.of_one(self.pods, self.pods.infos[row])
            else:
                rows, nodes, signs = self.moves.since(total.moves_seen)
                np.add.at(total.per_node, nodes, measure.of(self.pods, rows) * signs)
            total.moves_seen += behind
        return total.per_node + hypothesis.change(measure) if hypothesis else total.per_node

    def index(self, build: Callable[["Snapshot"], T]) -> T:
        """`build(self)`, kept until nodes or pod rows change. It may follow `events` meanwhile."""
        return self._indexes.get(build, (self,))

    def nominees_against(self, pod: PodInfo) -> tuple[Ints, Ints]:
        """Rows and nodes of the other pods whose promised room this pod must leave alone."""
        rows = np.fromiter(self.nominations, np.int64)
        nodes = np.fromiter(self.nominations.values(), np.int64)
        counted = (self.pods.priority[rows] >= pod.priority) & (rows != pod.row)
        return rows[counted], nodes[counted]

    def pods_on(self, nodes: Mask, measure: Measure) -> list[tuple[PodInfo, int, int]]:
        """(pod, node, value) for each pod there whose measure is not 0. Meant for evidence."""
        if count(nodes) == 1:
            rows = indices(self.node_of == nodes.argmax())
        else:
            # The extra last place stands for UNPLACED, which is -1.
            rows = indices(np.append(nodes, False).take(self.node_of))
        found = zip(
            rows.tolist(),
            self.node_of[rows].tolist(),
            measure.of(self.pods, rows).tolist(),
            strict=True,
        )
        return [(self.pods.infos[row], node, int(value)) for row, node, value in found if value]

    def move(self, action: Action, pod: PodInfo, node: int) -> None:
        self.log.append(self._move(action, pod, node))
        if action == "evict":
            self.gone.add(pod.row)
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

    def _move(self, action: Action, pod: PodInfo, node: int, is_news: bool = True) -> Move:
        sign = 0
        match action:
            case "place":
                self.node_of[pod.row], sign = node, 1
                self.nominations.pop(pod.row, None)
            case "release" | "evict":
                self.node_of[pod.row], sign = UNPLACED, -1
            case "nominate":
                self.nominations[pod.row], is_news = node, False
            case "unnominate":
                del self.nominations[pod.row]
        move = Move(action, pod.key, self.nodes.names[node])
        self.moves.append(pod.row, node, sign, move if is_news else None)
        return move

    def _spend_budgets(self, victim: PodInfo) -> None:
        budgets = self.catalog.within(PodDisruptionBudget, victim.namespace)
        for budget in () if victim.object.terminating else budgets:
            if matches(compile_selector(budget.spec.selector), victim.labels):
                left = replace(budget.status, disruptions_allowed=max(0, budget.allowed - 1))
                self.catalog.replace(budget.kind, budget.key, replace(budget, status=left))

    def _edit(self, edit: Edit) -> None:
        self.log.append(edit)
        self.replicas.clear()
        nodes: dict[str, Node | None] = {}
        for kind, key in edit.removed:
            if kind == "Pod":
                self.events.append(Event(self._retire(self.pods.by_key[key], is_news=True), None))
            elif kind == "Node":
                nodes[key] = None
            else:
                self.events.append(Event(self.catalog.replace(kind, key, None), None))
        for each in edit.put:
            if isinstance(each, Node):
                nodes[each.name] = each
            elif not isinstance(each, Pod):
                self.events.append(Event(self.catalog.replace(each.kind, each.key, each), each))
        if nodes:
            self._change_nodes(nodes)
        if pods := [each for each in edit.put if isinstance(each, Pod)]:
            self._put_pods(pods)

    def _change_nodes(self, changed: dict[str, Node | None]) -> None:
        old, self.nodes = self.nodes, self.nodes.changed(changed)
        for name, node in changed.items():
            self.events.append(
                Event(old.objects[old.index[name]] if name in old.index else None, node)
            )
        # The extra last entry takes UNPLACED, which is -1, to itself.
        moved = np.array([*(self.nodes.index.get(name, UNPLACED) for name in old.names), UNPLACED])
        self.node_of = moved[self.node_of]
        nominations = ((row, int(moved[node])) for row, node in self.nominations.items())
        self.nominations = {row: node for row, node in nominations if node != UNPLACED}
        self._totals.clear()
        self._indexes.clear()

    def _put_pods(self, pods: list[Pod]) -> None:
        """An update is a new row in the old one's place, since rows never change."""
        if self.pods is self._shared_pods:
            self.pods = self.pods.copy()
        earlier = [self.pod(pod.key) for pod in pods]
        promised = [self.nominations.get(each.row) if each else None for each in earlier]
        olds = [self._retire(each, is_news=False) if each else None for each in earlier]
        added = self.pods.add(pods)
        self._seat(added)
        for old, nominated, pod in zip(olds, promised, added, strict=True):
            self.events.append(Event(old, pod.object))
            if (node := int(self.node_of[pod.row])) != UNPLACED:
                self._move("place", pod, node, is_news=not (old and old.spec.node_name))
            elif old:  # The object may still name a nomination that the run has since dropped.
                self.nominations.pop(pod.row, None)
                self.nominations |= {} if nominated is None else {pod.row: nominated}
        self._indexes.clear()

    def _retire(self, pod: PodInfo, is_news: bool) -> Pod:
        last_seen = self.as_object(pod)
        if (node := int(self.node_of[pod.row])) != UNPLACED:
            self._move("release", pod, node, is_news)
        elif pod.row in self.nominations:
            self._move("unnominate", pod, self.nominations[pod.row], is_news)
        self.gone.add(pod.row)
        return last_seen

    def _seat(self, pods: list[PodInfo]) -> None:
        index = self.nodes.index
        seats = (index.get(pod.object.spec.node_name, UNPLACED) for pod in pods)
        self.node_of = np.concatenate((self.node_of, np.fromiter(seats, np.int64)))
        for pod in pods:
            if (
                name := pod.object.status.nominated_node_name
            ) in index and not pod.object.spec.node_name:
                self.nominations[pod.row] = index[name]

    def _fresh_total(self, measure: Measure) -> _Total:
        rows = measure.likely_rows(self.pods)
        # The extra last place takes the pods that are UNPLACED, which is -1.
        sums = sum_by(self.node_of[rows], measure.of(self.pods, rows), len(self.nodes) + 1)
        return _Total(sums[:-1], len(self.moves))
