"""A live cluster, its history, and what the follower works out from that."""

from schedviz.live.models.agreement import AgreementPeriod, Disagreement, OpenChecks
from schedviz.live.models.alerts import DailySweep, Delivery, Incident, SweepSettings, Webhook
from schedviz.live.models.episodes import Episode, EpisodeCause, EpisodePod
from schedviz.live.models.history import Cursor, FrozenMoment, Gap, Keyframe, Segment
from schedviz.live.models.live_cluster import LiveCluster
from schedviz.live.models.overview import LatestOverview, SampledHour, StuckWorkload

__all__ = [
    "AgreementPeriod",
    "Cursor",
    "DailySweep",
    "Delivery",
    "Disagreement",
    "Episode",
    "EpisodeCause",
    "EpisodePod",
    "FrozenMoment",
    "Gap",
    "Incident",
    "Keyframe",
    "LatestOverview",
    "LiveCluster",
    "OpenChecks",
    "SampledHour",
    "Segment",
    "StuckWorkload",
    "SweepSettings",
    "Webhook",
]
