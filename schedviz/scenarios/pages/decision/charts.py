"""Geometry for a decision's pictures. Positions are percentages of the width."""

from typing import Any, NamedTuple

from schedviz.analysis.explain.matrix import Matrix

_LEADERS = 6
_FOLDED_WIDTH = 12.0


class FunnelBar(NamedTuple):
    """One filter's bar: the nodes that it removed, and those that were left."""

    plugin: str
    removed: int
    left: int
    left_width: float
    removed_width: float


class Segment(NamedTuple):
    """One plugin's points within a node's score bar."""

    plugin: str
    points: int
    x: float
    width: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2


class ScoreBar(NamedTuple):
    """One node's total score, split by plugin."""

    node: str
    total: int
    behind: int
    segments: list[Segment]


class ScoreChart(NamedTuple):
    """The score bars of the leading nodes."""

    bars: list[ScoreBar]
    plugins: list[str]
    shared: list[tuple[str, int]]  # Each plugin's points that every one of these nodes has.
    folded: Segment | None  # Those together, at the start of each bar and not to scale.


def funnel_bars(matrix: Matrix) -> list[FunnelBar]:
    scale = 100 / max(matrix.trace.node_count, 1)
    return [FunnelBar(*step, step.left * scale, step.removed * scale) for step in matrix.funnel()]


def score_chart(matrix: Matrix, chosen: str | None, home: str = "") -> ScoreChart | None:
    """The leading nodes, and `home`. Points that they all have are folded, unless that is all of them."""
    if not matrix.trace.scores:
        return None
    nodes = matrix.ranking(chosen)[:_LEADERS].tolist()
    if home and matrix.names.index(home) not in nodes:
        nodes.append(matrix.names.index(home))
    rows = [row for row in map(matrix.row, nodes) if row.scores]
    shared = {
        cells[0].plugin: min(cell.weighted for cell in cells)
        for cells in zip(*(row.scores for row in rows), strict=True)
    }
    best = max(row.total or 0 for row in rows)
    if best == sum(shared.values()):
        shared = dict.fromkeys(shared, 0)
    folded = sum(shared.values())
    start = _FOLDED_WIDTH if folded else 0.0
    scale = (100 - start) / max(best - folded, 1)
    bars = []
    for row in rows:
        segments = []
        x = start
        for cell in row.scores:
            points = cell.weighted - shared[cell.plugin]
            if points > 0:
                segments.append(Segment(cell.plugin, points, x, points * scale))
                x += points * scale
        bars.append(ScoreBar(row.name, row.total or 0, best - (row.total or 0), segments))
    drawn = {segment.plugin for bar in bars for segment in bar.segments}
    return ScoreChart(
        bars,
        [plugin for plugin in shared if plugin in drawn],
        [(plugin, points) for plugin, points in shared.items() if points],
        Segment("", folded, 0, start) if folded else None,
    )


def figure_chart(figure: dict[str, Any]) -> dict[str, Any]:
    """A node's room is one stack, with the pod laid where the free part begins. The rest are bars."""
    bars = []
    x = 0.0
    if figure["kind"] != "room":
        scale = 100 / (max(bar["value"] for bar in figure["bars"]) or 1)
        return figure | {"bars": [bar | {"width": bar["value"] * scale} for bar in figure["bars"]]}
    *holders, free, pod = figure["bars"]
    scale = 100 / (sum(bar["value"] for bar in holders) + pod["value"])
    for bar in holders:
        bars.append(bar | {"x": x, "width": bar["value"] * scale})
        x += bar["value"] * scale
    bars += (bar | {"x": x, "width": bar["value"] * scale} for bar in (free, pod))
    return figure | {"bars": bars, "edge": x + free["value"] * scale}
