"""The harm that a fix does, summed up from the records of its steps."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Self

from schedviz.simulation.outcomes.availability import severity
from schedviz.words import counted, listed

MOST_LISTED = 20
_MOST_DIPS_TOLD = 3


class Level(IntEnum):
    """The worst that a fix does, mildest first."""

    NONE = 0
    RESTARTS = 1  # With as many pods ready throughout as before.
    FEWER_READY = 2
    UNKNOWN = 3  # It may stop pods in a way that cannot be played.
    EVICTIONS = 4
    DATA_LOSS = 5
    STRANDED_PODS = 6  # Gone for good, left Pending, or not created.
    OUTAGE = 7

    def __str__(self) -> str:
        return self.name.title().replace("_", "")


_TITLES = {
    Level.NONE: "No restarts",
    Level.RESTARTS: "Restarts",
    Level.FEWER_READY: "Fewer ready",
    Level.UNKNOWN: "May stop pods",
    Level.EVICTIONS: "Evictions",
    Level.DATA_LOSS: "Loses emptyDir",
    Level.STRANDED_PODS: "Strands pods",
    Level.OUTAGE: "Outage",
}


class Harm(NamedTuple):
    """What some steps did to pods and workloads other than by placing them."""

    workloads: Sequence[dict[str, Any]] = ()  # Those that lost a ready pod, as a step gives them.
    restarted: Sequence[str] = ()
    evicted: Sequence[str] = ()  # The preempted too.
    preempted: Sequence[str] = ()
    empty_dir_lost: Sequence[str] = ()
    gone: Sequence[str] = ()  # Pods that nothing replaces.
    # These two go by the end, as a later step may cure what an earlier one caused.
    made_pending: Sequence[str] = ()
    stuck: Sequence[str] = ()  # Workloads.
    unknown: str = ""  # What else it may do, which no trial can show.

    @classmethod
    def of(
        cls,
        steps: Sequence[dict[str, Any]],
        made_pending: Sequence[str] = (),
        stuck: Sequence[str] = (),
    ) -> Self:
        """`steps` are entries of the report's `steps`."""

        def in_any(field: str) -> list[str]:
            return list(dict.fromkeys(key for step in steps for key in step.get(field, ())))

        return cls(
            _lowest_points(steps),
            in_any("restarted"),
            in_any("evicted"),
            in_any("preempted"),
            in_any("emptyDirLost"),
            in_any("gone"),
            made_pending,
            stuck,
        )

    @property
    def level(self) -> Level:
        return max(self.levels, default=Level.NONE)

    @property
    def levels(self) -> list[Level]:
        """All that it reaches, worst first."""
        reached = {
            Level.OUTAGE: any(each["outage"] for each in self.workloads),
            Level.STRANDED_PODS: self.gone or self.made_pending or self.stuck,
            Level.DATA_LOSS: self.empty_dir_lost,
            Level.EVICTIONS: self.evicted,
            Level.UNKNOWN: self.unknown,
            Level.FEWER_READY: any(map(_has_dipped, self.workloads)),
            Level.RESTARTS: self.restarted,
        }
        return [level for level, is_so in reached.items() if is_so]

    @property
    def text(self) -> str:
        """The worst first."""
        down = [each for each in self.workloads if each["outage"]]
        dipped = [each for each in self.workloads if _has_dipped(each) and not each["outage"]]
        evicted = [key for key in self.evicted if key not in self.preempted]
        sentences = [
            down and _outage(down),
            self.gone and f"Nothing replaces {listed(self.gone)}.",
            self.made_pending and f"It leaves {listed(self.made_pending)} Pending.",
            self.stuck and f"It leaves {listed(self.stuck)} stuck.",
            self.preempted and f"It preempts {listed(self.preempted)}.",
            evicted and f"It evicts {listed(evicted)}.",
            self.restarted and self._restarts(),
            dipped and _dips(dipped),
            self.empty_dir_lost and self._lost_data(),
            self.unknown,
        ]
        told = [each for each in sentences if each and isinstance(each, str)]
        return " ".join(told) or "No running pod is restarted or evicted."

    @property
    def plain(self) -> dict[str, Any]:
        lists = {
            "workloads": self.workloads,
            "restarted": self.restarted,
            "evicted": self.evicted,
            "preempted": self.preempted,
            "emptyDirLost": self.empty_dir_lost,
            "gone": self.gone,
            "madePending": self.made_pending,
            "stuck": self.stuck,
        }
        return {
            "level": str(self.level),
            "title": _TITLES[self.level],
            "text": self.text,
            "unknown": self.unknown,
            "restarts": len(self.restarted),
            "evictions": len(self.evicted),
        } | {name: list(each[:MOST_LISTED]) for name, each in lists.items()}

    def _restarts(self) -> str:
        pods = self.restarted
        which = counted(len(pods), "running pod") if pods[1:] else pods[0]
        is_seamless = self.workloads and not any(map(_has_dipped, self.workloads))
        return f"It restarts {which}{', with no drop in ready pods' * bool(is_seamless)}."

    def _lost_data(self) -> str:
        pods = self.empty_dir_lost
        whose = counted(len(pods), "pod") if pods[1:] else pods[0]
        return f"The emptyDir data of {whose} is lost."


def _lowest_points(steps: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """One entry for each workload, over all the steps. Worst first."""
    found: dict[str, dict[str, Any]] = {}
    for step in steps:
        for now in step.get("workloads", ()):
            so_far = found.get(_title(now), now)
            found[_title(now)] = now | {
                "readyBefore": so_far["readyBefore"],
                "lowestReady": min(so_far["lowestReady"], now["lowestReady"]),
                "outage": so_far["outage"] or now["outage"],
            }
    return sorted(found.values(), key=severity)


def _has_dipped(workload: dict[str, Any]) -> bool:
    return bool(workload["lowestReady"] < workload["readyBefore"])


def _title(workload: dict[str, Any]) -> str:
    return f"{workload['kind']} {workload['name']}"


def _outage(down: list[dict[str, Any]]) -> str:
    before = down[0]["readyBefore"]
    if down[1:]:
        return f"It causes an outage of {listed([*map(_title, down)])}: each falls to 0 ready pods."
    return f"It causes an outage: {_title(down[0])} falls from {before:,} ready to 0."


def _dips(dipped: list[dict[str, Any]]) -> str:
    falls = [
        f"{_title(each)} falls from {each['readyBefore']:,} ready to {each['lowestReady']:,}"
        for each in dipped[:_MOST_DIPS_TOLD]
    ]
    if rest := len(dipped) - len(falls):
        falls.append(f"{counted(rest, 'other workload loses', 'other workloads lose')} ready pods")
    return f"At the lowest point, {listed(falls, len(falls))}."
