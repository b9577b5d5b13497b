"""A moment's nodes, what is requested on each, and its Pending pods. Deltas keep it up to date."""

from collections import Counter, defaultdict

from msgspec import Struct

from schedviz.analysis.playback.timeline import NodeState, mapped_resources, size_of
from schedviz.blocks import BlockFormat
from schedviz.inputs.live.deltas import Moment
from schedviz.inputs.release_choice import release_of
from schedviz.kube.meta import Labels, Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.requests import held_by


class MappedNode(Struct, array_like=True, frozen=True, gc=False):
    """What a map shows of a node, apart from its pods."""

    name: str
    labels: Labels
    state: NodeState
    allocatable: list[int]  # In the order of the map's resources.


class MappedNodes(Struct, frozen=True):
    """A moment's nodes by name. They change far less often than their pods, and are stored apart."""

    resources: list[str]
    nodes: list[MappedNode]


NODES_FORMAT = BlockFormat(MappedNodes, 1)


class Occupancy:
    """The counts and the map of a moment. Tell it of each object that the moment replaces."""

    def __init__(self, moment: Moment) -> None:
        self.pending: dict[str, Pod] = {}
        self.placed = 0
        self._moment = moment
        self._release = release_of(moment.keyframe())
        self._requested: dict[str, Counter[str]] = defaultdict(Counter)
        self._nodes: MappedNodes | None = None
        for pod in moment.of(Pod):
            self._count(pod, 1)

    @property
    def node_count(self) -> int:
        return len(self._moment.of(Node))

    def follow(self, old: Object | None, new: Object | None) -> None:
        if isinstance(old, Pod):
            self._count(old, -1)
        if isinstance(new, Pod):
            self._count(new, 1)
        if _looks(old) != _looks(new):
            self._nodes = None

    def nodes(self) -> MappedNodes:
        """The same object, until a node changes in a way that shows."""
        if self._nodes is None:
            nodes = sorted(self._moment.of(Node), key=lambda node: node.name)
            resources = mapped_resources(nodes)
            mapped = [
                MappedNode(
                    node.name, node.metadata.labels, state_of(node), size_of(node, resources)
                )
                for node in nodes
            ]
            self._nodes = MappedNodes(resources, mapped)
        return self._nodes

    def requested(self) -> dict[str, list[float]]:
        """By resource, and then by node. As floats, since the largest sums overflow 64 bits."""
        mapped = self.nodes()
        none = Counter[str]()
        sums = [self._requested.get(node.name, none) for node in mapped.nodes]
        return {name: [float(each[name]) for each in sums] for name in mapped.resources}

    def _count(self, pod: Pod, sign: int) -> None:
        node = pod.spec.node_name
        if node and not pod.finished:
            self.placed += sign
            sums = self._requested[node]
            sums["pods"] += sign
            for name, amount in held_by(pod, self._release).items():
                sums[name] += sign * amount
            if not sums["pods"]:
                del self._requested[node]
        elif pod.waits_for_node and sign > 0:
            self.pending[pod.key] = pod
        elif pod.waits_for_node:
            del self.pending[pod.key]


def state_of(node: Node) -> NodeState:
    if node.is_down:
        return NodeState.DOWN
    return NodeState.CORDONED if node.spec.unschedulable else NodeState.READY


def _looks(found: Object | None) -> tuple[object, ...] | None:
    if not isinstance(found, Node):
        return None
    return found.metadata.labels, state_of(found), found.allocatable
