"""How the check of a real decision can end, and the counts of that."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    """What the real scheduler did with a pod."""

    BINDING = "Binding"
    FAILURE = "FailedScheduling"


class Result(StrEnum):
    """How one check ended. These values are stored."""

    SAME = "Same"
    TIE = "Tie"
    NOMINATED = "Nominated"
    SAMPLED = "Sampled"
    BATCHED = "Batched"
    REORDERED = "Reordered"
    LAGGED = "Lagged"
    DISAGREED = "Disagreed"
    NODE_NAME = "NodeName"
    STATIC = "Static"
    OTHER_SCHEDULER = "OtherScheduler"
    ERROR = "Error"
    GAP = "Gap"
    BUSY = "Busy"


AGREED = {
    Result.SAME: "The one best node, or the same reasons on the same numbers of nodes",
    Result.TIE: "One of several nodes with the best score",
    Result.NOMINATED: "The node that the pod was nominated for, which is tried first",
    Result.SAMPLED: "The best of a sample of nodes that the scheduler could have drawn",
    Result.BATCHED: "The next in a ranking that the scheduler kept from the last replica",
    Result.REORDERED: "The same, once pods are in the order in which the scheduler took them",
    Result.LAGGED: "The same, on the cluster as the scheduler's cache had it",
}
NOT_JUDGED = {
    Result.NODE_NAME: "Made with a nodeName, so no scheduler chose",
    Result.STATIC: "A static pod, which a kubelet runs by itself",
    Result.OTHER_SCHEDULER: "Of a scheduler that the configuration has no profile for",
    Result.ERROR: "The scheduler met an error, such as a volume that was not provisioned",
    Result.GAP: "Made while the cluster was not seen",
    Result.BUSY: "Passed over unseen, so that the server could keep up",
}


class Disagreement(Struct, frozen=True):
    """A real decision that schedviz would not have made, whatever it allowed for."""

    position: int
    time: datetime
    kind: Kind
    pod: str
    node: str  # That of a binding.
    message: str  # That of a failure.
    difference: str
    cause: str  # Empty if only another configuration could be one.
    explained_by: tuple[str, ...] = ()  # The names of the alternatives that give this node.


@dataclass
class Tally:
    """The counts of some checks, and how other scheduler configurations would have fared."""

    results: Counter[tuple[Kind, Result]] = field(default_factory=Counter)
    explained: Counter[str] = field(default_factory=Counter)  # Disagreements, by alternative.
    tried: int = 0  # Bindings that agreed, and on which the alternatives were tried too.
    contradicted: Counter[str] = field(default_factory=Counter)  # Of those, by alternative.

    def add(self, other: "Tally") -> None:
        self.results += other.results
        self.explained += other.explained
        self.tried += other.tried
        self.contradicted += other.contradicted

    def count(self, *results: Result, kind: Kind | None = None) -> int:
        kinds = [kind] if kind else Kind
        return sum(self.results[each, result] for each in kinds for result in results)

    def agreed(self, kind: Kind | None = None) -> int:
        return self.count(*AGREED, kind=kind)

    def disagreed(self, kind: Kind | None = None) -> int:
        return self.count(Result.DISAGREED, kind=kind)

    def judged(self, kind: Kind | None = None) -> int:
        return self.agreed(kind) + self.disagreed(kind)

    def not_judged(self, kind: Kind | None = None) -> int:
        return self.count(*NOT_JUDGED, kind=kind)

    def rate(self, kind: Kind | None = None) -> float | None:
        """The share of the judged that agreed. None if none was judged."""
        judged = self.judged(kind)
        return self.agreed(kind) / judged if judged else None
