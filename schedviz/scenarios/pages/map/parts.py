"""What the templates of any map of nodes draw: cells, tiles, and the captions of groups."""

from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from schedviz.analysis.playback.reader import Load
from schedviz.analysis.playback.timeline import NodeState
from schedviz.scenarios.pages.map.layout import Group, MapLayout
from schedviz.scenarios.pages.map.styles import NodeStyle, node_label, percent

MOST_PODS_ON_A_TILE = 40
_LONGEST_LABEL = 22


class MapCell(NamedTuple):
    """A node drawn as a small square, on a map with many nodes."""

    name: str
    style: NodeStyle
    url: str = ""
    purchase: str = ""  # Only of a node that was launched or removed.
    control: str = ""  # The type of input that chooses it, if it can be chosen.
    is_picked: bool = False

    def html(self) -> str:
        """A template would take ten times as long over thousands of them.

        So many tab stops would be a trap. Arrow keys or Find lead to any node.
        """
        name = escape(self.name)
        title = f"{name} ({escape(self.purchase)})" if self.purchase else name
        look = f'class="{self.style.classes}" title="{title}: {escape(self.style.words)}"'
        if self.style.sign:
            look += f' data-sign="{escape(self.style.sign)}"'
        if self.control:
            field = f'type="{self.control}" name="pick" value="{name}"{" checked" * self.is_picked}'
            return f'<input {field} aria-label="{name}" tabindex="-1" {look}>'
        if self.url:
            return f'<a href="{escape(self.url)}" tabindex="-1" {look}></a>'
        return f"<i {look}></i>"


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
    states: list[str]
    meter: Meter
    amounts: str
    pods: list[tuple[str, str]]  # Each one's name, and its classes: old, new, latest or removed.
    has_more_pods: bool
    pod_count: int
    url: str = ""
    purchase: str = ""
    classes: str = ""
    mark: NodeStyle | None = None  # What it is to the chosen pod or workload.
    is_picked: bool = False

    @property
    def label(self) -> str:
        return node_label(self.name, _LONGEST_LABEL)


def group_context(
    layout: MapLayout, group: Group, loads: list[Load], drawn: Mapping[int, Tile | MapCell]
) -> dict[str, Any]:
    own = [loads[node] for node in group.nodes]
    room = sum(each.room for each in own)
    arrived = [each for each in own if each.is_added and each.state != NodeState.ABSENT]
    states = [each.state for each in own]
    parts = [drawn[node] for node in group.nodes] if drawn else []
    return {
        "title": group.title,
        "is_wide": len(group.nodes) > max(2 * len(layout.nodes) / len(layout.groups), 3),
        "search": group.search,
        "can_enlarge": group.search and layout.size != "tiles" and len(layout.groups) > 1,
        "tiles": [each for each in parts if isinstance(each, Tile)],
        "cells": SafeString("".join(each.html() for each in parts if isinstance(each, MapCell))),
        "count": sum(states.count(each) for each in NodeState if each.is_present),
        "lost": states.count(NodeState.LOST),
        "cordoned": states.count(NodeState.CORDONED),
        "down": states.count(NodeState.DOWN),
        "added": sum(not each.is_launched for each in arrived),
        "launched": sum(each.is_launched for each in arrived),
        "removed_nodes": states.count(NodeState.REMOVED),
        "new": sum(each.new for each in own),
        "removed": sum(each.removed for each in own),
        "fill": percent(sum(each.used for each in own), room) if room else None,
    }
