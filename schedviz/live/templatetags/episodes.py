"""Template filters and links for episodes."""

import zlib
from datetime import datetime, timedelta

from django import template

from schedviz.analysis.live.episodes.gaps import NOT_SEEN
from schedviz.analysis.live.episodes.records import EndingKind
from schedviz.live.models import Episode, EpisodeCause, EpisodePod
from schedviz.live.pages.addresses import pod_url, workload_url
from schedviz.simulation.ownership import WorkloadId

register = template.Library()

_COLOUR_COUNT = 20
# The commonest causes are kept well apart.
_COLOURS = {
    "Too little cpu": 0,
    "Too little memory": 1,
    "Node on its way": 2,
    "Taint": 3,
    "Quota": 4,
    "Unusable claim": 5,
    "Node labels": 6,
    "Not seen": 7,
    "Scheduling gate": 8,
    "Preempting": 9,
    "Volume being made": 10,
    "Anti-affinity": 11,
    "Another scheduler": 12,
    "Not yet tried": 13,
    "Cordon": 14,
    "Too large (cpu)": 15,
    "Scheduler disagrees": 16,
    "Spread": 17,
    "No volume": 18,
    "Suspended or queued": 19,
}
_TITLES = {
    EndingKind.NODE_JOINED: "Node joined",
    EndingKind.NODE_CHANGED: "Node changed",
    EndingKind.POD_LEFT: "Pod left",
    EndingKind.PREEMPTION: "Preemption",
    EndingKind.VOLUME_BOUND: "Volume bound",
    EndingKind.GATE_REMOVED: "Gate removed",
    EndingKind.QUOTA_FREED: "Quota freed",
    EndingKind.ADMITTED: "Admitted",
    EndingKind.OTHER_CHANGE: "Changed",
    EndingKind.ITS_TURN: "Its turn",
    EndingKind.DELETED: "Deleted",
    EndingKind.IN_GAP: "Ended unseen",
    EndingKind.UNKNOWN: "Cannot tell",
}
_TONES = {EndingKind.DELETED: "", EndingKind.IN_GAP: "warn", EndingKind.UNKNOWN: "warn"}


@register.filter
def cause_colour(cause: str) -> str:
    """A CSS class, which is the same on every page."""
    return f"colour-{_COLOURS.get(cause, zlib.crc32(cause.encode()) % _COLOUR_COUNT)}"


@register.filter
def ending_title(kind: str) -> str:
    return _TITLES[EndingKind(kind)]


@register.filter
def ending_tone(kind: str) -> str:
    return _TONES.get(EndingKind(kind), "good")


@register.simple_tag
def answer_url(episode: Episode, cause: EpisodeCause) -> str:
    """Empty if no moment that is kept shows the cause."""
    live = episode.live
    if cause.cause == NOT_SEEN.name or not live.starts_at or cause.seen_at < live.starts_at:
        return ""
    if cause.pod:
        return pod_url(live, f"{episode.namespace}/{cause.pod}", cause.seen_at)
    id = WorkloadId(episode.workload_kind, episode.namespace, episode.name)
    return workload_url(live, id, cause.seen_at)


@register.simple_tag
def waiting_pod_url(episode: Episode, wait: EpisodePod) -> str:
    """Its page while it waits, or once it has been bound. Empty if it was deleted."""
    if wait.ended_at and not wait.node:
        return ""
    time = None if wait.ending == EndingKind.IN_GAP else wait.ended_at
    return pod_url(episode.live, f"{episode.namespace}/{wait.name}", time)


@register.filter
def just_before(time: datetime) -> datetime:
    return time - timedelta(milliseconds=1)


@register.filter
def since(end: datetime, start: datetime) -> timedelta:
    return end - start
