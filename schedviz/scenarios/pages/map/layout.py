"""What a query asks of any map of nodes: which of them, in which groups, filled by what."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from django.http import QueryDict

from schedviz.analysis.playback.labelled_nodes import POOL, LabelledNodes, NodeSearch
from schedviz.scenarios.pages.query import text_in

PARAMETERS = ("by", "fill", "nodes")

_MOST_DRAWN = 6000
# How nodes are drawn, and how tightly, by the most that it suits. Each fits the same space.
_SIZES = {
    12: ("tiles", ""),
    30: ("tiles", "compact"),
    150: ("cells", ""),
    500: ("cells", "compact"),
    1000: ("dots", "roomy"),
    2500: ("dots", ""),
    _MOST_DRAWN: ("dots", "compact"),
}
_MOST_GROUPS = 40
_MOST_KEYS = 150


class Group(NamedTuple):
    """The nodes that share a value of the label that the map is grouped by."""

    title: str
    search: str  # What finds just these nodes. Empty if nothing does, or if they are all there are.
    nodes: list[int]


class MapLayout:
    """A map's options, read from a query. A value that makes no sense gives way to the default."""

    def __init__(
        self,
        known: LabelledNodes,
        query: QueryDict,
        by: str,
        fill: str,
        removed: Container[int] = (),
    ) -> None:
        """`by` and `fill` are the defaults. If no node has that label, the default is the pool."""
        by = query.get("by", by if by in known.label_keys else POOL)
        self.known = known
        self.search = text_in(query, "nodes")
        self.fill = asked if (asked := text_in(query, "fill")) in known.resources else fill
        self.by = by if by in known.label_keys else ""
        self.query = query.copy()  # For links, which change a part of it and keep the rest.
        self.query["by"] = self.by
        self.query["fill"] = self.fill
        self.query.setlist("nodes", [self.search] if self.search else [])
        self._terms = NodeSearch.read(self.search)
        found = known.matching(self._terms)
        most = min((each for each in _SIZES if each >= len(found)), default=_MOST_DRAWN)
        self.size, self.density = _SIZES[most]
        # The smallest dots would weigh twice as much as inputs, so a script makes them that.
        self.has_inputs = most < _MOST_DRAWN
        if self.size != "tiles":
            # Where names cannot be read, patterns show better if nodes of a size stand together.
            found.sort(key=known.sizes.__getitem__, reverse=True)
        found.sort(key=removed.__contains__)  # The nodes that are left then stand together.
        self.groups = self._grouped(found[:_MOST_DRAWN])
        self.undrawn = len(found[_MOST_DRAWN:])
        self.nodes = [node for group in self.groups for node in group.nodes]

    @property
    def offered_keys(self) -> list[str]:
        """The labels that it can be grouped by: those with the fewest values."""
        keys = self.known.label_keys
        fewest = sorted(keys, key=keys.__getitem__)[:_MOST_KEYS]
        offered = {*fewest, self.by, *(keys.keys() & {POOL})} - {""}
        return sorted(offered, key=lambda key: (key != POOL, key))

    def _grouped(self, nodes: list[int]) -> list[Group]:
        if nodes and not self.by:
            title = "Matching nodes" if self.search else "All nodes"
            return [Group(title, str(self._terms), nodes)]
        by_value: dict[str | None, list[int]] = defaultdict(list)
        for node in nodes:
            by_value[self.known.labels[node].get(self.by)].append(node)
        unlabelled = by_value.pop(None, None)
        largest = sorted(by_value, key=lambda value: -len(by_value[value]))
        groups = [
            Group(value or "(empty)", self._narrowed(value or ""), by_value[value])
            for value in sorted(largest[:_MOST_GROUPS], key=str)
        ]
        rest = largest[_MOST_GROUPS:]
        if rest:
            others = [node for value in rest for node in by_value[value]]
            groups.append(Group(f"{len(rest):,} more", "", others))
        title = "In no pool" if self.by == POOL else "Without the label"
        return groups + ([Group(title, "", unlabelled)] if unlabelled else [])

    def _narrowed(self, value: str) -> str:
        return str(self._terms.narrowed(self.by, value))
