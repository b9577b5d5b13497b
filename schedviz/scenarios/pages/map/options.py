"""What a query asks of the map of a timeline: its layout, and a frame."""

from collections.abc import Collection

from django.http import QueryDict

from schedviz.analysis.playback.labelled_nodes import POOL
from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import NodeState
from schedviz.scenarios.pages.map.layout import MapLayout
from schedviz.scenarios.pages.query import number_in


class MapOptions(MapLayout):
    """The layout of a timeline's map, and the frame that it shows."""

    def __init__(self, reader: TimelineReader, query: QueryDict) -> None:
        # Autoscalers work by pool, but a loss shows best by zone.
        is_by_pool = reader.autoscaled and NodeState.LOST not in reader.states
        by = POOL if is_by_pool else reader.nodes.zone_label
        super().__init__(reader.nodes, query, by, reader.telling_resource, reader.removed)
        at = number_in(query, "at")
        self.reader = reader
        self.at = reader.last if at is None else min(at, reader.last)
        self.before = max(self.at - 1, 0)
        self.after = min(self.at + 1, reader.last)
        self.query.setlist("at", [str(self.at)] if self.at < reader.last else [])

    def hidden_fields(self, shown: Collection[str]) -> list[tuple[str, str]]:
        """What a form must send beside the fields that it shows, to keep the rest of the query."""
        kept = ((name, values) for name, values in self.query.lists() if name not in shown)
        return [(name, value) for name, values in kept for value in values]


def only(query: QueryDict, names: Collection[str]) -> QueryDict:
    kept = QueryDict(mutable=True)
    for name, values in query.lists():
        if name in names:
            kept.setlist(name, [value for value in values if value.isprintable()])
    return kept
