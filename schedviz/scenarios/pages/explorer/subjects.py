"""What an action can be about: the choice on the map, as it stands at the end of the tray."""

from functools import cached_property
from typing import Any

from schedviz.analysis.playback.labelled_nodes import LabelledNodes
from schedviz.analysis.playback.timeline import NodeState
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.pages.explorer.choice import Choice
from schedviz.simulation.ownership import KINDS, WorkloadId

_PRESENT = (NodeState.READY, NodeState.CORDONED)


class Subjects:
    """The chosen nodes, workload and pod. This loads no cluster."""

    def __init__(self, exploration: Exploration, choice: Choice) -> None:
        self.exploration = exploration
        self.choice = choice

    @property
    def known(self) -> LabelledNodes:
        return self.exploration.reader.nodes

    @cached_property
    def states(self) -> dict[int, NodeState]:
        """Of the nodes that are in the cluster, by number."""
        last = {each.node: each.state for each in self.exploration.reader.timeline.versions}
        return {node: state for node, state in last.items() if state in _PRESENT}

    @cached_property
    def nodes(self) -> list[int]:
        """The chosen ones that are in the cluster."""
        if not (self.choice.picked or self.choice.group):
            return []
        return [node for node in self.choice.nodes(self.known) if node in self.states]

    @property
    def node_names(self) -> list[str]:
        return [self.known.names[node] for node in self.nodes]

    @property
    def node_choice(self) -> dict[str, Any]:
        """As a step has it. A selector keeps the URL short, and follows a reordering."""
        selector = self.choice.selector(self.known)
        return {"selector": selector} if selector else {"nodes": self.node_names}

    @cached_property
    def workload(self) -> WorkloadId | None:
        """The chosen one, or the chosen pod's, if steps can name its kind."""
        id = self.choice.workload or self._owner_of_the_pod()
        return id if id and id.kind in KINDS else None

    @property
    def reference(self) -> dict[str, Any]:
        """To the workload, as a step has it."""
        assert self.workload
        kind, namespace, name, _ = self.workload
        return {"kind": kind, "namespace": namespace, "name": name}

    @property
    def has_pod(self) -> bool:
        return bool(self.choice.pod) and self.choice.pod in self.exploration.placement.pods

    def _owner_of_the_pod(self) -> WorkloadId | None:
        if not self.has_pod:
            return None
        placement = self.exploration.placement
        kind, key = placement.owners[placement.owner_of[placement.pods.index(self.choice.pod)]]
        namespace, _, name = key.partition("/")
        return WorkloadId(kind, namespace, name)
