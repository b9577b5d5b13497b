"""Which pod was on which node, and what each node was, in every frame of a run."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from schedviz.blocks import BlockFormat
from schedviz.kube.instances import DOLLARS
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import amount_of
from schedviz.kube.requests import is_extended
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.changes import Change, Edit, Move
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.simulation.autoscalers.prices import currency_of, price_of
from schedviz.simulation.consolidation.registry import CONSOLIDATORS
from schedviz.simulation.initial_state import InitialState

NEVER = 2**31 - 1
NOWHERE = -1
_MOST_RESOURCES = 16
_REMOVAL_TAINTS = {each.taint.key for each in CONSOLIDATORS}


class NodeState(IntEnum):
    """Whether a node is in the cluster in a frame, and whether it takes pods."""

    ABSENT = 0  # It has yet to be added.
    READY = 1
    CORDONED = 2
    LOST = 3
    REMOVED = 4  # By an autoscaler, or in a roll.
    DOWN = 5  # NotReady or unreachable. Only a live cluster's map shows it.

    @property
    def is_present(self) -> bool:
        return self in (NodeState.READY, NodeState.CORDONED, NodeState.DOWN)


class Frame(Struct, array_like=True, frozen=True, gc=False):
    """One picture of a run: its start, the beginning of a step, a decision or its end."""

    step: int
    decision: int | None = None
    node: int = NOWHERE  # The one that the decision chose.


class Stay(Struct, array_like=True, frozen=True, gc=False):
    """One pod's time on one node, from one frame up to, but not including, another."""

    pod: str
    template: int
    node: int
    since: int
    is_new: bool  # The run put it there.
    until: int = NEVER
    is_removed: bool = False  # If not, it ends because a resize begins another.


class NodeVersion(Struct, array_like=True, frozen=True, gc=False):
    """A node's state and size, from one frame until its next version."""

    node: int
    since: int
    state: NodeState
    allocatable: list[int]  # In the order of the timeline's resources.


class Timeline(Struct, frozen=True):
    """A whole run as frames, in the form that is stored for the map."""

    frames: list[Frame]
    nodes: list[str]  # All that the run ever had.
    labels: list[dict[str, str]]  # Each node's last.
    resources: list[str]
    scarcest: str  # The resource of which the pods to be placed want the largest share.
    requests: list[list[int]]  # By resource, and then by template.
    versions: list[NodeVersion]  # In order of time.
    stays: list[Stay]
    launched: list[int] = []  # The nodes that an autoscaler added.
    prices: list[float | None] = []  # Each node's last, for an hour. Empty in an older timeline.
    currency: str = DOLLARS


TIMELINE_FORMAT = BlockFormat(Timeline, 1)


class TimelineDecision(NamedTuple):
    """A decision, reduced to what a timeline needs."""

    pod: str
    node: str | None
    step: int
    position: int


class History(NamedTuple):
    """What happened in a run: its log of changes, and its decisions."""

    log: Sequence[Change]
    decisions: Sequence[TimelineDecision]
    # The log's length as each step began. Without it, a step that tried no pod blurs into the next.
    step_positions: Sequence[int] = ()
    launched: Collection[str] = ()  # Nodes.


def timeline_of(initial: InitialState, pods: PodTable, history: History) -> Timeline:
    """Replays a run's history into a timeline. `pods` is the table at the end of the run."""
    log = history.log
    resources = _in_order({*initial.derive(_first_resources), *mapped_resources(_nodes_put(log))})
    placements, undone = _placements(log)
    frame_ends = list(_frame_ends(history, len(initial.steps), placements))
    ends = [end for end, _, _ in frame_ends]
    recorder = _Recorder(initial, pods, resources)
    for position, change in enumerate(log):
        if position not in undone:
            step = bisect_right(history.step_positions, position)
            is_in_a_roll = step > 0 and initial.steps[step - 1].replace_nodes is not None
            recorder.follow(change, bisect_right(ends, position), is_in_a_roll)
    requests = [pods.amounts(held(name).holdings, name).tolist() for name in resources]
    failed = [decision for decision in history.decisions if not decision.node]
    wanted = [pods.by_key[decision.pod].template.number for decision in failed or history.decisions]
    return Timeline(
        frames=[
            Frame(step, index, recorder.number_of(history.decisions[index].node))
            if index is not None
            else Frame(step)
            for _, step, index in frame_ends
        ],
        nodes=list(recorder.numbers),
        labels=[node.metadata.labels for node in recorder.nodes],
        resources=resources,
        scarcest=_scarcest(resources, requests, wanted, recorder.versions),
        requests=requests,
        versions=recorder.versions,
        stays=recorder.stays,
        launched=[number for name, number in recorder.numbers.items() if name in history.launched],
        prices=recorder.prices,
        currency=currency_of(initial.catalog),
    )


class _Recorder:
    """Follows the log as a snapshot would, at a fraction of the cost."""

    def __init__(self, initial: InitialState, pods: PodTable, resources: list[str]) -> None:
        self.nodes = list(initial.nodes.objects)  # Each one's last version.
        self.numbers = {name: number for number, name in enumerate(initial.nodes.names)}
        self.versions = _first_versions(initial, resources)
        self.prices = list(initial.derive(_first_prices))
        self._catalog = initial.catalog
        stays, places = initial.derive(_first_stays)
        self.stays = list(stays)
        self._staying = places.copy()  # Each pod's place among the stays.
        self._resources = resources
        self._first_pods = initial.pods
        self._later_pods: dict[str, PodInfo] = {}
        self._rows = iter(pods.infos.since(len(initial.pods)))  # Each pod that is put takes one.

    def number_of(self, node: str | None) -> int:
        return self.numbers[node] if node else NOWHERE

    def follow(self, change: Change, frame: int, is_in_a_roll: bool) -> None:
        if isinstance(change, Edit):
            self._edit(change, frame, is_in_a_roll)
        elif change.action == "place":
            pod = self._later_pods.get(change.pod) or self._first_pods.by_key[change.pod]
            self._arrive(pod, self.numbers[change.node], frame, True)
        elif change.action == "evict":
            self._leave(change.pod, frame, True)

    def _edit(self, edit: Edit, frame: int, is_in_a_roll: bool) -> None:
        for kind, key in edit.removed:
            if kind == "Pod":
                self._leave(key, frame, True)
            elif kind == "Node":
                self._delete_node(self.numbers[key], frame, is_in_a_roll)
        for node in _nodes_put([edit]):
            self._put_node(node, frame)
        for each in edit.put:
            if isinstance(each, Pod):
                self._put_pod(frame)

    def _delete_node(self, number: int, frame: int, is_in_a_roll: bool) -> None:
        """An autoscaler taints a node before it takes that away."""
        is_tainted = any(taint.key in _REMOVAL_TAINTS for taint in self.nodes[number].spec.taints)
        state = NodeState.REMOVED if is_tainted or is_in_a_roll else NodeState.LOST
        self.versions.append(NodeVersion(number, frame, state, [0] * len(self._resources)))

    def _put_node(self, node: Node, frame: int) -> None:
        number = self.numbers.setdefault(node.name, len(self.numbers))
        self.nodes[number : number + 1] = [node]
        self.prices[number : number + 1] = [price_of(node, self._catalog)]
        self.versions.append(_version_of(node, number, frame, self._resources))

    def _put_pod(self, frame: int) -> None:
        pod = next(self._rows)
        self._later_pods[pod.key] = pod
        node = self.numbers.get(pod.object.spec.node_name)
        is_new = frame > 0
        if pod.key in self._staying:
            earlier = self.stays[self._staying[pod.key]]
            self._leave(pod.key, frame, earlier.node != node)
            is_new = earlier.is_new or earlier.node != node
        if node is not None:
            self._arrive(pod, node, frame, is_new)

    def _arrive(self, pod: PodInfo, node: int, frame: int, is_new: bool) -> None:
        self._staying[pod.key] = len(self.stays)
        self.stays.append(Stay(pod.key, pod.template.number, node, frame, is_new))

    def _leave(self, pod: str, frame: int, is_removed: bool) -> None:
        place = self._staying.pop(pod, None)
        if place is not None:
            self.stays[place] = replace(self.stays[place], until=frame, is_removed=is_removed)


def _version_of(node: Node, number: int, frame: int, resources: Iterable[str]) -> NodeVersion:
    state = NodeState.CORDONED if node.spec.unschedulable else NodeState.READY
    return NodeVersion(number, frame, state, size_of(node, resources))


def _first_versions(initial: InitialState, resources: list[str]) -> list[NodeVersion]:
    """Runs share them, unless a later node brings a further resource."""
    if resources == initial.derive(_first_resources):
        return list(initial.derive(_versions_at_start))
    return _versions_at_start(initial, resources)


def _versions_at_start(initial: InitialState, resources: Sequence[str] = ()) -> list[NodeVersion]:
    resources = resources or initial.derive(_first_resources)
    nodes = enumerate(initial.nodes.objects)
    return [_version_of(node, number, 0, resources) for number, node in nodes]


def _first_prices(initial: InitialState) -> list[float | None]:
    return [price_of(node, initial.catalog) for node in initial.nodes.objects]


def _first_resources(initial: InitialState) -> list[str]:
    return mapped_resources(initial.nodes.objects)


def _first_stays(initial: InitialState) -> tuple[list[Stay], dict[str, int]]:
    """Those of the pods that start on a node, which every run shares, and each pod's place there."""
    nodes = initial.nodes.index
    homes = ((pod, nodes.get(pod.object.spec.node_name)) for pod in initial.pods.infos)
    stays = [Stay(p.key, p.template.number, n, 0, False) for p, n in homes if n is not None]
    return stays, {stay.pod: place for place, stay in enumerate(stays)}


def _nodes_put(log: Sequence[Change]) -> Iterator[Node]:
    edits = (change for change in log if isinstance(change, Edit))
    return (each for edit in edits for each in edit.put if isinstance(each, Node))


def mapped_resources(nodes: Iterable[Node]) -> list[str]:
    """Those that a map can be filled by."""
    amounts = (each for node in nodes for each in node.allocatable.items())
    return _in_order({name for name, amount in amounts if amount.milli})


def _in_order(offered: set[str]) -> list[str]:
    return ["cpu", "memory", "pods", *sorted(filter(is_extended, offered))][:_MOST_RESOURCES]


def size_of(node: Node, resources: Iterable[str]) -> list[int]:
    """Its allocatable amount of each."""
    stated = ((name, node.allocatable.get(name)) for name in resources)
    return [amount_of(name, quantity.milli) if quantity else 0 for name, quantity in stated]


def _placements(log: Sequence[Change]) -> tuple[dict[str, list[int]], set[int]]:
    """Where in the log each pod was placed, and the reservations that were given up unbound."""
    placements: dict[str, list[int]] = {}
    undone = set()
    for position, change in enumerate(log):
        if isinstance(change, Move) and change.action == "place":
            placements.setdefault(change.pod, []).append(position)
        elif isinstance(change, Move) and change.action == "release":
            undone.add(placements[change.pod].pop())
    return placements, undone


def _frame_ends(
    history: History, steps: int, placements: dict[str, list[int]]
) -> Iterator[tuple[int, int, int | None]]:
    """For each frame: how much of the log it shows, its step, and its decision if it has one."""
    end = step = 0
    yield 0, 0, None
    last = TimelineDecision("", None, steps, len(history.log))
    for index, decision in enumerate((*history.decisions, last)):
        while step < decision.step:
            step += 1
            end = max(end, min((decision.position, *history.step_positions[step : step + 1])))
            yield end, step, None
        # A gang's decisions come out of the log's order, so a frame may show a later one's pod.
        end = max(end, decision.position)
        if decision.node:
            places = placements[decision.pod]
            end = max(end, places[bisect_left(places, decision.position)] + 1)
        yield end, step, None if decision is last else index


def _scarcest(
    resources: list[str], requests: list[list[int]], wanted: list[int], nodes: list[NodeVersion]
) -> str:
    def share(place: int) -> float:
        room = sum(node.allocatable[place] for node in nodes)
        return sum(requests[place][template] for template in wanted) / room if room else 0

    return resources[max((n for n, name in enumerate(resources) if name != "pods"), key=share)]
