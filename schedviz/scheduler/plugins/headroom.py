"""Tells that every node has room, most of the time without looking at the nodes."""

from schedviz.scheduler.arrays import lowest
from schedviz.scheduler.plugins.resource_use import held, holdings_of
from schedviz.scheduler.snapshot import Snapshot

_FEW_MOVES = 8  # After more than this, looking again is quicker than catching up.


class Headroom:
    """For each resource, an amount that every node surely has free. Get it by `Snapshot.index`.

    Each pod that arrives is charged as if it went to the tightest node.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot, self._moves_seen = snapshot, len(snapshot.moves)
        self._floors: dict[str, int] = {}
        self._exact: set[str] = set()  # The floors that no move has come after.

    def lacking(self, needs: dict[str, int]) -> dict[str, int]:
        """Those of the needs that some node cannot meet."""
        self._catch_up()
        floors, lacking = self._floors, {}
        for resource, need in needs.items():
            if floors.get(resource, 0) < need:
                if resource not in self._exact:
                    self._measure(resource)
                if floors[resource] < need:
                    lacking[resource] = need
        return lacking

    def _catch_up(self) -> None:
        moves, floors = self._snapshot.moves.plain, self._floors
        if len(moves) == self._moves_seen:
            return
        self._exact.clear()
        if len(moves) > self._moves_seen + _FEW_MOVES:
            floors.clear()
        for row, _, sign in moves[self._moves_seen :] if floors else ():
            if sign > 0:
                taken = self._snapshot.pods.infos[row].template.derive(holdings_of)
                for resource in floors:
                    floors[resource] -= taken.get(resource, 0)
        self._moves_seen = len(moves)

    def _measure(self, resource: str) -> None:
        snapshot = self._snapshot
        free = snapshot.nodes.allocatable(resource) - snapshot.total(held(resource))
        self._floors[resource] = lowest(free) if len(free) else 0
        self._exact.add(resource)
