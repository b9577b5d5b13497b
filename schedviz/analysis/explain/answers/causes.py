"""Orders a pod's obstacles by whether other pods' leaving could cure them, and picks the fewest."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

import numpy as np

from schedviz.analysis.explain.answers.constraints import Obstacles, smallest_cover
from schedviz.kube.daemons import own_node
from schedviz.kube.requests import is_scalar
from schedviz.scheduler.arrays import Floats, Mask, count, everywhere, is_anywhere, nowhere
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.obstacles import AffectedNodes, Description, Nature, Obstacle
from schedviz.scheduler.plugins.node_affinity.obstacles import TERMS_FIELD
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage

# These say which nodes were meant for the pod. What rules out even those is the news.
_CHOOSERS = ("NodeName", "NodeAffinity", "VolumeBinding", "VolumeZone")


class Cause(NamedTuple):
    """An obstacle that an answer tells of, with the nodes that are put down to it."""

    obstacle: Obstacle
    affected: AffectedNodes

    @property
    def lasts(self) -> bool:
        """Whether it would stand however many pods left."""
        return self.obstacle.nature is Nature.STATIC

    @property
    def shortage(self) -> Shortage | None:
        subject = self.obstacle.subject
        return subject if isinstance(subject, Shortage) else None

    def on(self, nodes: Mask) -> "Cause":
        return self._replace(affected=self.affected._replace(nodes=nodes))


class Causes:
    """The fewest lasting obstacles that cover their nodes, and then the fewest for the other nodes.

    So a node that is both too small and full counts as too small.
    """

    def __init__(self, attempt: Attempt) -> None:
        assert attempt.filtering
        self.obstacles = Obstacles(attempt)
        self._size = attempt.trace.node_count
        self._whole = self.obstacles.all
        # A DaemonSet's pod has one node, and what is wrong with any other is beside the point.
        named = attempt.filtering.before.narrowed.get("NodeAffinity")
        self.own_node = "" if named is None else own_node(attempt.pod.object)
        if named is not None and self.own_node:
            self._whole = _tied_to(self.own_node, named, self._whole)
        self._parts = [
            part
            for each in sorted(self._whole, key=lambda each: not _is_for_a_device(each))
            if isinstance(each.subject, Shortage)
            for part in each.subject.lasting_parts(each)
        ]
        # A node's size comes first, as a cordon or a taint may yet be lifted.
        self._lasting = self._parts + [each for each in self._whole if each.nature is Nature.STATIC]
        self.usable = ~self._union(self._lasting)  # Those that other pods' leaving could open.
        lasting = sorted(_cover(self._lasting, ~self.usable), key=_how_telling)
        passing = [each for each in self._whole if each.nature is not Nature.STATIC]
        passing.sort(key=lambda each: (each.nature, not _is_for_a_device(each)))
        passing = _cover(passing, self.usable)
        passing.sort(key=lambda each: -count(each.nodes & self.usable))
        self.all: list[Cause] = []
        left = everywhere(self._size)
        for each in (*lasting, *passing):
            self.all.append(self._cause(each, each.nodes & left))
            left = left & ~each.nodes

    def lacking_one_device(self) -> Cause | None:
        """The nodes that would take the pod, but for never having enough of one extended resource."""
        for part in filter(_is_for_a_device, self._parts):
            cause = self._cause(part, part.nodes)
            nodes = part.nodes & cause.affected.open
            if is_anywhere(nodes):
                return cause.on(nodes)
        return None

    def lasts_on(self, obstacle: Obstacle, node: int) -> bool:
        parts = (each for each in self._parts if each.subject is obstacle.subject)
        return obstacle.nature is Nature.STATIC or any(each.nodes[node] for each in parts)

    def distances(self) -> Floats:
        """Of each node from taking the pod. One that offers a sibling resource is a little nearer."""
        distances = self.obstacles.distances()
        for part in {id(each.subject): each for each in self._parts}.values():
            assert isinstance(part.subject, Shortage)
            distances += part.nodes & ~part.subject.with_siblings
        return distances

    def _cause(self, obstacle: Obstacle, nodes: Mask) -> Cause:
        def is_another(each: Obstacle) -> bool:
            is_a_part = isinstance(each.subject, Shortage) and each.subject is obstacle.subject
            return each is not obstacle and not is_a_part

        allowed = self.usable
        if obstacle.nature is Nature.STATIC:
            allowed = ~self._union(filter(is_another, self._lasting))
        unblocked = ~self._union(filter(is_another, self._whole))
        return Cause(obstacle, AffectedNodes(nodes, allowed, unblocked))

    def _union(self, obstacles: Iterable[Obstacle]) -> Mask:
        return reduce(np.logical_or, (each.nodes for each in obstacles), nowhere(self._size))


def _cover(obstacles: list[Obstacle], nodes: Mask) -> list[Obstacle]:
    masks = [each.nodes & nodes for each in obstacles]
    if len(masks) < 2:  # The usual case, which needs no search.
        return [each for each, mask in zip(obstacles, masks, strict=True) if is_anywhere(mask)]
    return [obstacles[place] for place in smallest_cover(masks)]


def _tied_to(name: str, node: Mask, obstacles: list[Obstacle]) -> list[Obstacle]:
    description = Description("Tied to one node", f"is not its own node, {name}")
    tie = Obstacle(
        ~node, Nature.STATIC, lambda _: description, pod_field=TERMS_FIELD, plugin="NodeAffinity"
    )
    there = (each._replace(nodes=each.nodes & node) for each in obstacles)
    return [each for each in (tie, *there) if is_anywhere(each.nodes)]


def _is_for_a_device(obstacle: Obstacle) -> bool:
    return isinstance(obstacle.subject, Shortage) and is_scalar(obstacle.subject.resource)


def _how_telling(obstacle: Obstacle) -> int:
    """Of lasting obstacles. The last in this order leads an answer."""
    if obstacle.plugin in _CHOOSERS:
        return 0
    if isinstance(obstacle.subject, Shortage):
        has_none = not obstacle.subject.sizes[obstacle.nodes].any()
        return 1 if has_none else 5
    return {"TaintToleration": 2, "NodeUnschedulable": 3}.get(obstacle.plugin, 4)
