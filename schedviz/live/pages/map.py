"""The map of a moment's nodes, which a run's templates draw."""

from datetime import datetime
from typing import Any
from urllib.parse import quote

from django.http import QueryDict

from schedviz.analysis.playback.labelled_nodes import LabelledNodes
from schedviz.analysis.playback.reader import Load
from schedviz.analysis.playback.timeline import NodeState
from schedviz.live.overview.reading import Seen
from schedviz.live.pages.addresses import at_query
from schedviz.scenarios.pages.map.layout import MapLayout
from schedviz.scenarios.pages.map.parts import (
    MOST_PODS_ON_A_TILE,
    MapCell,
    Meter,
    Tile,
    group_context,
)
from schedviz.scenarios.pages.map.styles import amounts, states_of, style_of


def map_context(seen: Seen, at: datetime | None, query: QueryDict) -> dict[str, Any]:
    nodes = seen.nodes.nodes
    resources = seen.nodes.resources
    known = LabelledNodes(
        [node.name for node in nodes],
        [node.labels for node in nodes],
        resources,
        [node.allocatable for node in nodes],
    )
    layout = MapLayout(known, query, known.zone_label, "cpu")
    place = resources.index(layout.fill)
    requested = seen.overview.requested
    loads = [
        Load(node.state, False, False, node.allocatable[place], used, 0, 0, 0)
        for node, used in zip(nodes, requested[layout.fill], strict=True)
    ]
    suffix = at_query(at)
    drawn: dict[int, Tile | MapCell] = {}
    for number in layout.nodes:
        name = nodes[number].name
        url = f"nodes/{quote(name, safe='')}/{suffix}"  # Relative, as there can be thousands.
        if layout.size == "tiles":
            drawn[number] = _tile(name, url, loads[number], layout, int(requested["pods"][number]))
        else:
            drawn[number] = MapCell(name, style_of(loads[number], layout.fill), url)
    states = {node.state for node in nodes}
    layout.query.pop("team", None)  # Which a poll adds.
    picture = {
        "options": layout,
        "groups": [group_context(layout, group, loads, drawn) for group in layout.groups],
        "marks": {"cordoned": NodeState.CORDONED in states, "down": NodeState.DOWN in states},
    }
    return {"map": picture}


def _tile(name: str, url: str, load: Load, layout: MapLayout, pod_count: int) -> Tile:
    return Tile(
        name=name,
        load=load,
        url=url,
        states=states_of(load),
        meter=Meter.of(load.used, 0, load.room),
        amounts=amounts(layout.fill, load.used, load.room),
        pods=[("", "old")] * min(pod_count, MOST_PODS_ON_A_TILE),
        has_more_pods=pod_count > MOST_PODS_ON_A_TILE,
        pod_count=pod_count,
    )
