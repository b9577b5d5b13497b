"""Follows which nodes have no kubelet to start or stop their pods."""

import numpy as np

from schedviz.kube.conditions import Condition
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.changes import Action, Event
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.observers import Observer
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot


class UnreachableNodes(Observer, Forkable):
    """The unreachable nodes of a snapshot, and the rows of the pods that are or were on one.

    Such a pod is not ready, whatever its kubelet last reported.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.names = set(snapshot.nodes.derive(unreachable_in))
        self.rows: set[int] = set()
        if self.names:
            nodes = np.array([name in self.names for name in snapshot.nodes.names])
            self.rows.update(snapshot.rows_on(nodes).tolist())
        snapshot.subscribe(self)

    def detach(self, fork: Fork) -> None:
        super().detach(fork)
        self._snapshot.subscribe(self)

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        if self.names and action == "place" and self._snapshot.nodes.names[node] in self.names:
            self.rows.add(pod.row)

    def on_event(self, event: Event) -> None:
        if isinstance(event.old, Node):
            self.names.discard(event.old.name)
        if isinstance(event.new, Node) and event.new.is_unreachable:
            self.names.add(event.new.name)


def unreachable_in(nodes: NodeTable) -> frozenset[str]:
    return frozenset(node.name for node in nodes.objects if node.is_unreachable)


def with_readiness(pod: Pod, is_ready: bool) -> Pod:
    """As the node lifecycle controller marks it, or a kubelet that has come back."""
    return pod.with_condition(Condition("Ready", str(is_ready)))
