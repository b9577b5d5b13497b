"""A live cluster, its history, and what the follower works out from that."""

from schedviz.live.models.history import Cursor, FrozenMoment, Gap, Keyframe, Segment
from schedviz.live.models.live_cluster import LiveCluster

__all__ = [
    "Cursor",
    "FrozenMoment",
    "Gap",
    "Keyframe",
    "LiveCluster",
    "Segment",
]
