"""The release that a run plays."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from schedviz.kube.releases.rules import DEFAULT, PLAYED, Row, Rule
from schedviz.kube.releases.version import Version


@dataclass(frozen=True)
class Release:
    """A version of Kubernetes with the rules that hold in it. A run and its snapshot carry one."""

    major: int
    minor: int
    patch: int
    rules: frozenset[Rule]

    @classmethod
    def nearest(cls, wanted: Version, gates: Mapping[str, bool] | None = None) -> "Release":
        """That version if it is played, or else the oldest or the newest that is.

        A gate that cannot be set in it is ignored.
        """
        version = _nearest_version(wanted)
        return cls(*version.order, _rules_of(version, frozenset((gates or {}).items())))

    @property
    def version(self) -> Version:
        return Version(self.major, self.minor, self.patch)

    def has(self, rule: Rule) -> bool:
        return rule in self.rules

    def flipping(self, *rules: Rule) -> "Release":
        """With these rules the other way, to find out what they alone change."""
        return replace(self, rules=self.rules.symmetric_difference(rules))

    def differences(self, other: "Release") -> list[Rule]:
        """The rules that hold in only one of the two, in the table's order."""
        return [rule for rule in Rule if self.has(rule) != other.has(rule)]

    @property
    def changed_gates(self) -> dict[str, bool]:
        """The gates that bear on scheduling, and are not at this version's defaults."""
        changed = self.differences(Release.nearest(self.version))
        return dict(
            sorted((rule.value.gate, self.has(rule)) for rule in changed if rule.value.gate)
        )

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


def is_played(version: Version) -> bool:
    return any(each[:2] == version[:2] for each in PLAYED_VERSIONS)


def can_be_set(row: Row, version: Version) -> bool:
    """Whether the row's feature gate exists in that version, and is not locked."""
    ends = _versions(row.settable.replace("-", " "))
    return bool(ends) and ends[0][:2] <= version[:2] <= ends[-1][:2]


def _versions(text: str) -> list[Version]:
    return [Version.of(each) for each in text.split()]


def _nearest_version(wanted: Version) -> Version:
    for played in PLAYED_VERSIONS:
        if played[:2] == wanted[:2]:
            return played if wanted.patch is None else wanted
    return PLAYED_VERSIONS[0 if wanted.order < PLAYED_VERSIONS[0].order else -1]


@lru_cache(maxsize=256)
def _rules_of(version: Version, gates: frozenset[tuple[str, bool]]) -> frozenset[Rule]:
    by_name = dict(gates)
    return frozenset(rule for rule in Rule if _holds(rule.value, version, by_name))


def _holds(row: Row, version: Version, gates: Mapping[str, bool]) -> bool:
    if row.gate in gates and can_be_set(row, version):
        return gates[row.gate]
    if any(first.order <= version.order for first in _versions(row.reverted)):
        return False
    firsts = _versions(row.since)
    reached = [first for first in firsts if first.order <= version.order]
    return any(first is firsts[-1] or first[:2] == version[:2] for first in reached)


PLAYED_VERSIONS = _versions(" ".join(PLAYED))
DEFAULT_RELEASE = Release.nearest(Version.of(DEFAULT))
