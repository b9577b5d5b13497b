"""How the releases of two runs differ."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import Struct

from schedviz.kube.releases.choice import PlayedRelease, ReleaseChoice
from schedviz.words import counted


class RuleChange(Struct, rename="camel"):
    """A rule that holds in only one of two runs."""

    rule: str
    area: str
    text: str
    gate: str
    holds_after: bool


class RuleGroup(NamedTuple):
    """The rules of one area that hold in the same one of two runs."""

    area: str
    holds_after: bool
    rules: list[RuleChange]

    @property
    def title(self) -> str:
        count = len(self.rules)
        if self.holds_after:
            return f"{self.area}: {counted(count, 'new rule')}"
        return f"{self.area}: {counted(count, 'rule no longer holds', 'rules no longer hold')}"


class ReleaseComparison(Struct, rename="camel"):
    """The release of each run, and the rules that differ between them."""

    before: PlayedRelease
    after: PlayedRelease
    rules: list[RuleChange]

    @property
    def differs(self) -> bool:
        return self.before.title != self.after.title

    @property
    def groups(self) -> list[RuleGroup]:
        groups = defaultdict(list)
        for each in self.rules:
            groups[each.area, each.holds_after].append(each)
        return [RuleGroup(*key, rules) for key, rules in groups.items()]

    @property
    def text(self) -> str:
        if not self.differs:
            return self.after.text
        return f"The first run is on {self.before.title}, and the second on {self.after.title}."


def compare_releases(before: ReleaseChoice, after: ReleaseChoice) -> ReleaseComparison:
    now = after.release
    rules = [
        RuleChange(rule.name, rule.value.area, rule.value.text, rule.value.gate, now.has(rule))
        for rule in before.release.differences(now)
        if rule.value.is_played
    ]
    return ReleaseComparison(before.as_played(), after.as_played(), rules)
