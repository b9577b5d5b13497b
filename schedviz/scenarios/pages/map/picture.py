"""Draws one frame of a timeline: its groups of nodes, with what is chosen among them."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import NodeState, Stay
from schedviz.scenarios.pages.map.layout import Group
from schedviz.scenarios.pages.map.options import MapOptions
from schedviz.scenarios.pages.map.parts import (
    MOST_PODS_ON_A_TILE,
    MapCell,
    Meter,
    Tile,
    group_context,
)
from schedviz.scenarios.pages.map.styles import (
    NodeStyle,
    amounts,
    cost_of,
    kind_of,
    purchase_of,
    states_of,
    style_of,
)

_POD_ORDER = ("old", "removed", "new", "latest")


class KeyEntry(NamedTuple):
    """A line of an overlay's key."""

    samples: list[NodeStyle]
    text: str
    nodes: int | None = None


class Overlay(NamedTuple):
    """What a chosen pod or workload draws on the nodes, in place of their fill."""

    styles: Mapping[str, NodeStyle]  # By the node's name.
    otherwise: NodeStyle
    key: list[KeyEntry]
    counts: Mapping[str, int]  # What each node adds to its group's caption.
    caption: Callable[[int], str]
    pods: Collection[str]  # They stand out on tiles.
    home: str | None = None  # The node that a chosen pod is on.


class Picks(NamedTuple):
    """The chosen nodes, and the type of input that chooses one. With none, nothing can be chosen."""

    control: str = ""
    by_name: Collection[int] = ()
    by_group: Collection[int] = ()


class Picture:
    """The frame that some options ask for."""

    def __init__(
        self, options: MapOptions, picks: Picks | None = None, overlay: Overlay | None = None
    ) -> None:
        self._options = options
        self._timeline = options.reader.timeline
        self._picks = picks or Picks()
        self._overlay = overlay
        self._loads = options.reader.loads(options.at, options.fill)

    def context(self, draws_cells: bool = True) -> dict[str, Any]:
        """A browser that has the reel draws cells itself."""
        options = self._options
        draw = self._tile if options.size == "tiles" else self._cell
        is_drawn = draws_cells or options.size == "tiles"
        drawn = {node: draw(node) for node in options.nodes} if is_drawn else {}
        return {
            "options": options,
            "control": self._picks.control,
            "has_picks": bool(self._picks.by_name or self._picks.by_group),
            "overlay": self._overlay,
            "groups": [
                group_context(options, group, self._loads, drawn) | self._facts(group)
                for group in options.groups
            ],
            "marks": _marks_in_use(options.reader),
        }

    def _facts(self, group: Group) -> dict[str, Any]:
        present = [node for node in group.nodes if self._loads[node].state.is_present]
        facts = {
            "cost": cost_of(self._timeline, present),
            "is_picked": group.search in self._options.query.getlist("group"),
        }
        if self._overlay:
            counts = self._overlay.counts
            total = sum(counts.get(self._timeline.nodes[node], 0) for node in present)
            facts["caption"] = self._overlay.caption(total)
        return facts

    def _cell(self, node: int) -> MapCell:
        style = self._mark(node) or style_of(self._loads[node], self._options.fill)
        if classes := self._classes(node):
            style = style._replace(classes=f"{style.classes} {classes}")
        if self._is_home(node):
            style = style._replace(
                classes=f"{style.classes} home", words=f"Its node. {style.words}"
            )
        is_autoscaled = node in self._options.reader.autoscaled
        return MapCell(
            self._timeline.nodes[node],
            style,
            purchase=purchase_of(self._timeline, node) if is_autoscaled else "",
            control=self._picks.control if self._options.has_inputs else "",
            is_picked=node in self._picks.by_name,
        )

    def _tile(self, node: int) -> Tile:
        options = self._options
        load = self._loads[node]
        own = self._overlay.pods if self._overlay else ()
        stays = options.reader.stays_on(node, options.at)
        stays.sort(key=lambda stay: (stay.pod in own, _POD_ORDER.index(self._kind_of(stay))))
        pods = [(stay.pod, self._kind_of(stay) + " own" * (stay.pod in own)) for stay in stays]
        return Tile(
            name=self._timeline.nodes[node],
            load=load,
            states=states_of(load) + ["its node"] * self._is_home(node),
            meter=Meter.of(load.used, load.used_by_new, load.room),
            amounts=amounts(options.fill, load.used, load.room),
            pods=pods[-MOST_PODS_ON_A_TILE:],
            has_more_pods=len(pods) > MOST_PODS_ON_A_TILE,
            pod_count=len(pods) - load.removed,
            purchase=purchase_of(self._timeline, node) if options.reader.autoscaled else "",
            classes=self._classes(node),
            mark=self._mark(node),
            is_picked=node in self._picks.by_name,
        )

    def _kind_of(self, stay: Stay) -> str:
        at = self._options.at
        kind = kind_of(stay, at)
        is_decided_now = stay.since == at and self._timeline.frames[at].decision is not None
        return "latest" if kind == "new" and is_decided_now else kind

    def _mark(self, node: int) -> NodeStyle | None:
        """A node that is not there keeps the look that says so."""
        if not (self._overlay and self._loads[node].state.is_present):
            return None
        return self._overlay.styles.get(self._timeline.nodes[node], self._overlay.otherwise)

    def _is_home(self, node: int) -> bool:
        return bool(self._overlay and self._overlay.home == self._timeline.nodes[node])

    def _classes(self, node: int) -> str:
        is_ticked = node in self._picks.by_name
        if node in self._picks.by_group or (is_ticked and not self._options.has_inputs):
            return "picked"
        is_decided_on = node == self._timeline.frames[self._options.at].node
        return "chosen" if is_decided_on and not self._overlay else ""


def _marks_in_use(reader: TimelineReader) -> dict[str, bool]:
    """For the key, which should not change as the run plays."""
    states = reader.states
    return {
        "new": reader.has_new_pods,
        "cordoned": NodeState.CORDONED in states,
        "lost": NodeState.LOST in states,
        "added": reader.has_added_nodes,
        "launched": bool(reader.timeline.launched),
        "removed_nodes": NodeState.REMOVED in states,
        "removed": reader.has_removals,
    }
