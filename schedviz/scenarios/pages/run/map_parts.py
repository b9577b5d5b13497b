"""What the templates of any map of nodes draw: cells, tiles, and the captions of groups."""

from typing import Any, NamedTuple

from schedviz.analysis.playback.reader import Load
from schedviz.analysis.playback.timeline import NodeState
from schedviz.scenarios.pages.run.map_layout import Group, MapLayout
from schedviz.scenarios.pages.run.map_styles import NodeStyle, percent

MOST_PODS_ON_A_TILE = 40
_PRESENT = (NodeState.READY, NodeState.CORDONED, NodeState.DOWN)


class MapCell(NamedTuple):
    """A node drawn as a small square, on a map with many nodes."""

    name: str
    style: NodeStyle
    url: str
    is_chosen: bool = False
    purchase: str = ""  # Only of a node that was launched or removed.


class Meter(NamedTuple):
    """A tile's bar: what is requested, and how much of that was there before the run."""

    fill: int
    width: float
    old_width: float

    @classmethod
    def of(cls, used: float, used_by_new: float, room: float) -> "Meter":
        widths = (min(100 * each / room, 100) if room else 0 for each in (used, used - used_by_new))
        return cls(percent(used, room), *widths)


class Tile(NamedTuple):
    """A node drawn with its name and its pods, on a map with few nodes."""

    name: str
    load: Load
    is_chosen: bool
    url: str
    states: list[str]
    purchase: str
    meter: Meter
    amounts: str
    pods: list[tuple[str, str]]  # Each one's name, and its kind: old, new, latest or removed.
    has_more_pods: bool
    pod_count: int


def group_context(
    layout: MapLayout, group: Group, loads: list[Load], drawn: dict[int, Tile | MapCell]
) -> dict[str, Any]:
    own = [loads[node] for node in group.nodes]
    room = sum(each.room for each in own)
    arrived = [each for each in own if each.is_added and each.state != NodeState.ABSENT]
    return {
        "title": group.title,
        "is_wide": len(group.nodes) > max(2 * len(layout.nodes) / len(layout.groups), 3),
        "search": group.search,
        "drawn": [drawn[node] for node in group.nodes] if drawn else [],
        "count": len(present_in(group, loads)),
        "lost": sum(each.state == NodeState.LOST for each in own),
        "cordoned": sum(each.state == NodeState.CORDONED for each in own),
        "down": sum(each.state == NodeState.DOWN for each in own),
        "added": sum(not each.is_launched for each in arrived),
        "launched": sum(each.is_launched for each in arrived),
        "removed_nodes": sum(each.state == NodeState.REMOVED for each in own),
        "new": sum(each.new for each in own),
        "removed": sum(each.removed for each in own),
        "fill": percent(sum(each.used for each in own), room) if room else None,
    }


def present_in(group: Group, loads: list[Load]) -> list[int]:
    return [node for node in group.nodes if loads[node].state in _PRESENT]
