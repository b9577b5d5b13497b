"""The parts of a decision's answer. `docs/report.md` describes them, under `why`."""

from typing import Any

import msgspec

from schedviz.scheduler.framework.obstacles import Field, Figure
from schedviz.words import printable


class _Part(msgspec.Struct, rename="camel", omit_defaults=True):
    pass


class Constraint(_Part):
    """One obstacle in words, with the nodes that it rules out and the fields behind it."""

    plugin: str
    cause: str
    problem: str
    text: str
    node_count: int  # Of those that the constraints before it leave.
    examples: str
    fields: tuple[Field, ...]


class NearMiss(_Part):
    """A rejected node that came close to fitting, and what it lacks."""

    node: str
    text: str


class Margin(_Part):
    """How far the chosen node led the runner-up, and the plugin that gave it the most."""

    runner_up: str
    points: int
    plugin: str
    lead: int
    formula: str


class Why(_Part):
    """A decision's explanation as data: a headline, and the facts behind it."""

    headline: str
    constraints: list[Constraint] = []
    nearest: list[NearMiss] = []
    margin: Margin | None = None
    figures: list[Figure] = []
    typos: list[str] = []


class Answer(msgspec.Struct):
    """A decision's explanation: its data, its sentences, and a short cause to group pods by."""

    why: Why
    details: list[str] = []  # The sentences that follow the headline.
    cause: str = ""
    # The headline's own cause, and then those that would lead if they held more of the nodes.
    leading: list[str] = []

    @property
    def text(self) -> str:
        sentences = (self.why.headline, *self.details, *self.why.typos)
        return printable(" ".join(filter(None, sentences)))

    @property
    def nearest_miss(self) -> str | None:
        return self.why.nearest[0].node if self.why.nearest else None

    @property
    def plain(self) -> dict[str, Any]:
        self.why.headline = printable(self.why.headline)
        plain: dict[str, Any] = msgspec.to_builtins(self.why)
        return plain


def start_of_answer(why: dict[str, Any] | None) -> str:
    """What a stuck workload's text quotes of a decision's answer, from its stored `why`."""
    why = why or {}
    return " ".join((why.get("headline", ""), *why.get("typos", ())))
