"""What came of one action, in a line."""

from enum import StrEnum
from typing import Any, NamedTuple

from schedviz.analysis.explorer.playthrough import Playthrough


class Status(StrEnum):
    """How an action went."""

    DONE = "Done"
    HARMFUL = "Harmful"
    BLOCKED = "Blocked"
    IMPOSSIBLE = "Impossible"
    REPLACED = "Replaced"
    UNPLAYED = "Not played"


class Outcome(NamedTuple):
    """How an action went, and what came of it."""

    status: Status
    text: str = ""


def outcome_of_step(record: dict[str, Any]) -> Outcome:
    return Outcome(Status(record["status"]), record["text"])


def outcome_of_setting(before: Playthrough, after: Playthrough) -> Outcome:
    return Outcome(Status.DONE, "")
