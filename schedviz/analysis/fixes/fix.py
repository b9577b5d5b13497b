"""A fix: a plan that worked in its trial, with its rank and its entry in the report."""

from typing import Any, NamedTuple

import msgspec

from schedviz.analysis.fixes.effects import Effects
from schedviz.analysis.fixes.harm import Harm, Level
from schedviz.analysis.fixes.remedy import Cost, ObjectChange, Plan, kinds_of
from schedviz.analysis.fixes.trials import as_scenario
from schedviz.words import sentence


class Fix(NamedTuple):
    """A plan that worked in its trial."""

    plan: Plan
    changes: list[ObjectChange]
    effects: Effects
    harm: Harm
    warning: str = ""  # Why a careful operator would not do it.

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.plan) + Cost.SMALL * bool(self.effects.still_pending)

    @property
    def rank(self) -> tuple[bool, list[Level], float]:
        """The best is the least."""
        return bool(self.warning), self.harm.levels, self.cost

    @property
    def is_at_others_cost(self) -> bool:
        return bool(self.warning or self.harm.preempted)

    @property
    def is_harmless(self) -> bool:
        return self.harm.level is Level.NONE and not self.warning

    @property
    def plain(self) -> dict[str, Any]:
        cautions = (each.caution for group in (self.plan, self.changes) for each in group)
        return {
            "text": in_words(self.plan),
            "harm": self.harm.plain,
            "warning": self.warning,
            "kinds": list(dict.fromkeys(each.general_kind for each in self.plan)),
            "scenario": as_scenario([step for each in self.changes for step in each.steps]),
            "changes": [
                {
                    "object": each.object,
                    "diff": each.diff,
                    "command": each.command,
                    "owner": each.owner,
                }
                for each in self.changes
            ],
            "effects": msgspec.to_builtins(self.effects),
            "caution": " ".join(dict.fromkeys(filter(None, cautions))),
        }


def best_of(fixes: list[Fix], most: int) -> list[Fix]:
    """By rank, and no two alike. The cheapest stays, as people will think of it and should know its harm."""
    unlike: list[Fix] = []
    for fix in sorted(fixes, key=lambda each: each.rank):
        if not any(kinds_of(each.plan) <= kinds_of(fix.plan) for each in unlike):
            unlike.append(fix)
    cheapest = min(unlike, key=lambda each: each.cost, default=None)
    if cheapest and any(each is cheapest for each in unlike[most:]):
        return [*unlike[: most - 1], cheapest]
    return unlike[:most]


def in_words(plan: Plan) -> str:
    texts = [each.text for each in plan]
    return sentence(", and ".join(filter(None, (", ".join(texts[:-1]), texts[-1]))))
