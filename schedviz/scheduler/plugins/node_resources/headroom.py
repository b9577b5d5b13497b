"""A shortcut for NodeResourcesFit: tells that every node has room, mostly without looking at any."""

from schedviz.kube.requests import Amounts
from schedviz.scheduler.arrays import lowest
from schedviz.scheduler.plugins.node_resources.usage import held, holdings_of
from schedviz.scheduler.state.snapshot import Snapshot

_FEW_MOVES = 8  # After more than this, looking again is quicker than catching up.


class Headroom:
    """Bounds on the least that any node has free of each resource. Get it by `Snapshot.index`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._moves_seen = len(snapshot.moves)
        self._floors: Amounts = {}  # Each arrival is charged as if it went to the tightest node.
        self._ceilings: Amounts = {}  # As last measured, until a pod leaves.

    def lacking(self, needs: Amounts) -> Amounts:
        """Those of the needs that some node cannot meet."""
        self._catch_up()
        floors = self._floors
        lacking = {}
        for resource, need in needs.items():
            if floors.get(resource, 0) < need and (
                self._ceilings.get(resource, need) < need or self._measure(resource) < need
            ):
                lacking[resource] = need
        return lacking

    def _catch_up(self) -> None:
        moves = self._snapshot.moves.plain
        floors = self._floors
        if len(moves) > self._moves_seen + _FEW_MOVES:
            floors.clear()
            self._ceilings.clear()
        for row, _, sign in moves[self._moves_seen :] if floors else ():
            if sign > 0:
                taken = self._snapshot.pods.infos[row].template.derive(holdings_of)
                for resource in floors:
                    floors[resource] -= taken.get(resource, 0)
            elif sign < 0:
                self._ceilings.clear()
        self._moves_seen = len(moves)

    def _measure(self, resource: str) -> int:
        snapshot = self._snapshot
        free = snapshot.nodes.allocatable(resource) - snapshot.total(held(resource))
        least = lowest(free) if len(free) else 0
        self._floors[resource] = self._ceilings[resource] = least
        return least
