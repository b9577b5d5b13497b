"""Obstacles: the single constraints, such as one taint, into which a filter splits its rejections."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from schedviz.scheduler.arrays import Mask, count, indices
from schedviz.words import listed

MOST_BARS = 8


class Bar(Struct, frozen=True):
    """One bar of a figure."""

    label: str
    value: int
    text: str  # The value, as people read it.
    note: str = ""
    role: Literal["plain", "asked", "free", "blocked", "unusable", "idle"] = "plain"


class Figure(Struct, frozen=True):
    """A small bar chart that goes with an answer."""

    kind: Literal["room", "request", "domains"]
    title: str
    bars: tuple[Bar, ...]
    note: str = ""


class Description(NamedTuple):
    """An obstacle in words and figures."""

    cause: str  # A few words with no names in them, so that pods can be grouped by it.
    problem: str  # Reads on from "Each node ...".
    text: str = ""  # Whole sentences.
    figures: tuple[Figure, ...] = ()
    clause: str = ""  # Follows the problem in a headline, after a comma.
    others: str = ""  # The nodes that it leaves. Reads on from "the 3 nodes ...".
    sequel: str = ""  # Takes the place of `text` after a headline that has the clause.


class AffectedNodes(NamedTuple):
    """The nodes that an obstacle is described for, and what else stands in their way."""

    nodes: Mask  # Those that are put down to this obstacle.
    allowed: Mask  # No other static obstacle rules them out.
    open: Mask  # No other obstacle at all does.

    @property
    def likeliest(self) -> Mask:
        """Its own nodes, narrowed to those where removing it would do the most good."""
        narrowed = (self.nodes & self.open, self.nodes & self.allowed)
        return next((each for each in narrowed if count(each)), self.nodes)

    @property
    def example(self) -> int:
        return int(self.likeliest.argmax())


class Nature(IntEnum):
    """What an obstacle depends on. An answer names obstacles in this order."""

    STATIC = 0  # It would stand however many other pods left.
    INTER_POD = 1
    CAPACITY = 2


class Field(Struct, frozen=True):
    """A place in a manifest."""

    kind: str
    key: str
    path: str


class Obstacle(NamedTuple):
    """One constraint that keeps a pod off some nodes, with the fields behind it."""

    nodes: Mask
    nature: Nature
    describe: Callable[[AffectedNodes], Description]
    subject: object = None  # What a fix would have to change, such as a Taint.
    pod_field: str = ""
    node_field: str = ""
    other_fields: tuple[Field, ...] = ()
    plugin: str = ""  # Filled in by whoever asks for them.

    def fields(self, pod: str, node: str) -> tuple[Field, ...]:
        own = (
            Field("Pod", pod, self.pod_field),
            *self.other_fields,
            Field("Node", node, self.node_field),
        )
        return tuple(each for each in own if each.path)


def some_of(names: Sequence[str], nodes: Mask) -> str:
    places = indices(nodes)
    return listed([names[node] for node in places[:2].tolist()], 2, len(places))


def label_field(key: str) -> str:
    return f'metadata.labels["{key}"]'
