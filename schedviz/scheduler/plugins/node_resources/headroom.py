"""A shortcut for NodeResourcesFit: tells that every node has room, mostly without looking at any."""

from schedviz.kube.requests import Amounts
from schedviz.scheduler.arrays import lowest
from schedviz.scheduler.plugins.node_resources.usage import held, holdings_of
from schedviz.scheduler.state.changes import SIGNS, Action
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Index, Snapshot


class Headroom(Index):
    """Bounds on the least that any node has free of each resource."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._floors: Amounts = {}  # Each arrival is charged as if it went to the tightest node.
        self._ceilings: Amounts = {}  # As last measured, until a pod leaves.

    def lacking(self, needs: Amounts) -> Amounts:
        """Those of the needs that some node cannot meet."""
        floors = self._floors
        lacking = {}
        for resource, need in needs.items():
            if floors.get(resource, 0) < need and (
                self._ceilings.get(resource, need) < need or self._measure(resource) < need
            ):
                lacking[resource] = need
        return lacking

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        if SIGNS[action] > 0:
            taken = pod.template.derive(holdings_of)
            for resource in self._floors:
                self._floors[resource] -= taken.get(resource, 0)
        elif SIGNS[action] < 0:
            self._ceilings.clear()

    def _measure(self, resource: str) -> int:
        snapshot = self._snapshot
        free = snapshot.nodes.allocatable(resource) - snapshot.total(held(resource))
        least = lowest(free) if len(free) else 0
        self._floors[resource] = self._ceilings[resource] = least
        return least
