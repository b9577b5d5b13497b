"""Geometry for a decision's pictures. Positions are percentages of the width."""

from typing import Any, NamedTuple

from schedviz.analysis.explain.matrix import Matrix

_LEADERS = 6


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
    level: list[tuple[str, int]]  # Plugins that gave every feasible node the same points.


def funnel_bars(matrix: Matrix) -> list[FunnelBar]:
    scale = 100 / max(matrix.trace.node_count, 1)
    return [FunnelBar(*step, step.left * scale, step.removed * scale) for step in matrix.funnel()]


def score_chart(matrix: Matrix, chosen: str | None) -> ScoreChart | None:
    """The leading nodes. Plugins that tell no nodes apart are left out, unless that is all of them."""
    scores = matrix.trace.scores
    if not scores:
        return None
    varied = [s.plugin for s in scores if s.normalized.min() != s.normalized.max()]
    drawn = varied or [each.plugin for each in scores if each.normalized[0]]
    level = [(s.plugin, int(s.normalized[0]) * s.weight) for s in scores if s.plugin not in drawn]
    rows = [row for row in map(matrix.row, matrix.ranking(chosen)[:_LEADERS]) if row.scores]
    best = max(row.total or 0 for row in rows)
    scale = 100 / max(best - sum(points for _, points in level), 1)
    bars = []
    for row in rows:
        segments = []
        x = 0.0
        for cell in row.scores:
            if cell.plugin in drawn and cell.weighted > 0:
                segments.append(Segment(cell.plugin, cell.weighted, x, cell.weighted * scale))
                x += cell.weighted * scale
        bars.append(ScoreBar(row.name, row.total or 0, best - (row.total or 0), segments))
    return ScoreChart(bars, drawn, level)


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
