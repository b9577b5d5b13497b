"""Compares what is stuck at the end of two runs."""

from typing import Any

from msgspec import Struct

from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.stops import PENDING_STAGES, Stage
from schedviz.words import counted, listed


class StuckAt(Struct):
    """Where a workload is stuck at the end of one run, with the text of its first stop."""

    stage: Stage
    text: str
    wanted: int
    ready: int


class StuckChange(Struct):
    """A workload that is stuck in only one of two runs, or at another stage, or lacks more or less."""

    kind: str
    name: str
    before: StuckAt | None
    after: StuckAt | None

    @property
    def is_only_pending(self) -> bool:
        """Then the counts of Pending pods tell of it too."""
        return all(each.stage in PENDING_STAGES for each in (self.before, self.after) if each)

    @property
    def title(self) -> str:
        if self.before and self.after:
            return "Still stuck"
        return "Now stuck" if self.after else "No longer stuck"


def stuck_changes(before: Records | None, after: Records | None) -> list[StuckChange]:
    """The newly stuck come first. There are none if either run predates `stuck`."""
    if before is None or after is None:
        return []
    then, now = ({(e["kind"], e["name"]): _stuck_at(e) for e in each} for each in (before, after))
    changes = [
        StuckChange(*id, then.get(id), now.get(id))
        for id in now | then
        if _plight(then.get(id)) != _plight(now.get(id))
    ]
    return sorted(changes, key=lambda each: (each.after is None, each.before is not None))


def stuck_in_words(changes: list[StuckChange]) -> list[str]:
    """Clauses for a comparison's text, which has its own for Pending pods."""

    def clause(names: list[str], one: str, many: str) -> str:
        subject = counted(len(names), "workload") if names[2:] else listed(names)
        return f"{subject} {many if names[1:] else one}" if names else ""

    told = [each for each in changes if not each.is_only_pending]
    now = [each.name for each in told if not each.before]
    freed = [each.name for each in told if not each.after]
    otherwise = [each.name for each in told if each.before and each.after]
    return [
        clause(now, "becomes stuck", "become stuck"),
        clause(otherwise, "is still stuck", "are still stuck"),
        clause(freed, "is no longer stuck", "are no longer stuck"),
    ]


def _stuck_at(record: dict[str, Any]) -> StuckAt:
    first = record["stops"][0]
    return StuckAt(Stage(first["stage"]), first["text"], record["wanted"], record["ready"])


def _plight(stuck: StuckAt | None) -> tuple[Stage, int] | None:
    return (stuck.stage, stuck.wanted - stuck.ready) if stuck else None
