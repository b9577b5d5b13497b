"""What a query asks of a run's map: its layout, and a frame."""

from schedviz.analysis.playback.labelled_nodes import POOL
from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import NodeState
from schedviz.kube.objects import ZONE_LABEL
from schedviz.scenarios.pages.run.map_layout import MapLayout
from schedviz.scenarios.pages.run.query import Query, number_in


class MapOptions(MapLayout):
    """The layout of a run's map, and the frame that it shows."""

    def __init__(self, reader: TimelineReader, query: Query) -> None:
        # Autoscalers work by pool, but a loss shows best by zone.
        is_by_pool = reader.autoscaled and NodeState.LOST not in reader.states
        by = POOL if is_by_pool else ZONE_LABEL
        super().__init__(reader.nodes, query, by, reader.timeline.scarcest, reader.removed)
        at = number_in(query, "at")
        self.reader = reader
        self.at = reader.last if at is None else min(at, reader.last)
        self.before = max(self.at - 1, 0)
        self.after = min(self.at + 1, reader.last)
