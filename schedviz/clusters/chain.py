"""A workload's record as a picture: its four counts, and the links at which the rest stop."""

from typing import NamedTuple

from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import ReplicaCounts, Stage

_LINKS = {
    "Manifest": (),
    "Admission and quota": (Stage.ADMISSION, Stage.QUOTA),
    "Queue": (Stage.QUEUE,),
    "Controller": (Stage.CONTROLLER,),
    "Scheduler": (Stage.SCHEDULER, Stage.OTHER_SCHEDULER),
    "Autoscaler": (Stage.AUTOSCALER,),
    "Kubelet": (Stage.NODE, Stage.CONTAINER),
}


class Count(NamedTuple):
    """How many pods have passed one point, and that as a percentage of the largest count."""

    title: str
    pods: int
    share: float


class Link(NamedTuple):
    """One link of the chain. `first_stop` counts from 1, and is 0 if nothing stops here."""

    title: str
    is_reached: bool
    first_stop: int
    stage: str
    pods: int


def counts_of(record: Record) -> list[Count]:
    most = max(1, *(record[name] for name in ReplicaCounts._fields))
    return [
        Count(name.capitalize(), record[name], 100 * max(0, record[name]) / most)
        for name in ReplicaCounts._fields
    ]


def links_of(record: Record) -> list[Link]:
    links = []
    is_reached = record["ready"] > 0
    for title, stages in reversed(_LINKS.items()):
        here = {n: stop for n, stop in enumerate(record["stops"], 1) if stop["stage"] in stages}
        is_reached = is_reached or bool(here) or not stages
        first = min(here, default=0)
        pods = sum(stop["count"] for stop in here.values())
        links.append(Link(title, is_reached, first, here[first]["stage"] if here else "", pods))
    return links[::-1]


def stage_title(stage: str) -> str:
    return "Other scheduler" if stage == Stage.OTHER_SCHEDULER else stage


def stage_tone(stage: str) -> str:
    """The CSS class. A pod that is placed, and has yet to be ready, is the lesser trouble."""
    return "warn" if stage == Stage.CONTAINER else "bad"
