"""A decision's table of nodes: filtered, sorted, with alike nodes grouped, and in pages."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from django.core.paginator import Paginator
from django.http import HttpRequest

from schedviz.analysis.explain.matrix import Matrix, NodeRow
from schedviz.scenarios.models import Decision
from schedviz.scheduler.arrays import Ints, zeros
from schedviz.web import search_text
from schedviz.words import listed

Zones = Callable[[], Mapping[str, str]]  # Gives each node's.

_ROWS_A_PAGE = 25
_FEW = 8  # Up to this many nodes, each has its own row.


class TableRow(NamedTuple):
    """A row of the table: one node, or several that the plugins judged alike."""

    row: NodeRow  # Of the first node, if it stands for several.
    nodes: list[str]
    where: str
    why: str  # For a near miss.

    @property
    def size(self) -> int:
        return len(self.nodes)


def node_table(
    request: HttpRequest, decision: Decision, matrix: Matrix, best: str, load_zones: Zones
) -> dict[str, Any]:
    names = matrix.names
    text = search_text(request)
    sort = request.GET.get("sort", "")
    misses = {each["node"]: each["text"] for each in (decision.why or {}).get("nearest", ())}
    featured = [name for name in dict.fromkeys((decision.nearest_miss, *misses, best)) if name]
    order = _sorted(matrix, sort, featured)
    kinds = matrix.kinds()
    verdict = next(
        (v for v in matrix.trace.filters if v.plugin == request.GET.get("rejected_by")), None
    )
    if verdict:
        order = order[verdict.rejected(len(names))[order]]
    if text:
        order = order[np.array([text.lower() in name for name in names], bool)[order]]
    like = request.GET["like"] if request.GET.get("like") in names else ""
    if like:
        order = order[kinds[order] == kinds[names.index(like)]]
    if len(order) <= _FEW or like or sort == "name":
        kinds = np.arange(len(names))
    else:
        kinds[[names.index(name) for name in featured[:1]]] = -1
    firsts = order[np.sort(np.unique(kinds[order], return_index=True)[1])]
    page = Paginator(firsts.tolist(), _ROWS_A_PAGE).get_page(request.GET.get("page"))
    members = {node: order[kinds[order] == kinds[node]] for node in page}
    zones = load_zones() if any(len(each) > 1 for each in members.values()) else {}
    lines = [
        TableRow(
            matrix.row(node),
            [names[each] for each in alike.tolist()],
            _where([zones.get(names[each], "") for each in alike.tolist()]),
            misses.get(names[node], "") if len(alike) == 1 else "",
        )
        for node, alike in members.items()
    ]
    return {
        "q": text,
        "sort": sort,
        "like": like,
        "rejected_by": verdict,
        "rejecting": [each.plugin for each in matrix.trace.filters if each.rejections],
        "score_columns": len(matrix.trace.scores),
        "page": page,
        "lines": lines,
    }


def _sorted(matrix: Matrix, sort: str, featured: list[str]) -> Ints:
    """`sort` is "name", "filter.PLUGIN" or "score.PLUGIN". Otherwise the best come first."""
    size = len(matrix.names)
    phase, _, plugin = sort.partition(".")
    if sort == "name":
        return np.arange(size)
    order = matrix.ranking()
    key = zeros(size)
    verdicts = [each for each in matrix.trace.filters if each.plugin == plugin]
    scores = [each for each in matrix.trace.scores if each.plugin == plugin]
    if phase == "filter" and verdicts:
        key -= verdicts[0].rejected(size)
    elif phase == "score" and scores:
        key[matrix.feasible] = -1 - scores[0].normalized
    else:
        key[[matrix.names.index(name) for name in featured]] = np.arange(-len(featured), 0)
    return order[np.argsort(key[order], kind="stable")]


def _where(zones: list[str]) -> str:
    return listed(sorted(set(zones))) if all(zones) else ""
