"""Plays rolls on forks of a run, remembers what came of each, and keeps count."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.fixes.trials import as_scenario
from schedviz.analysis.loading import load
from schedviz.analysis.studies.upgrade.causes import Effect, RootCause, causes_in
from schedviz.analysis.studies.upgrade.groups import Group
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.sources.files import Source
from schedviz.simulation.finished_run import FinishedRun


class OutOfTrials(Exception):
    """A further roll is past the limit."""


def as_input(steps: Sequence[Plain]) -> Bundle:
    return load([Source("the upgrade", json.dumps(as_scenario(list(steps))))])


class Rolled:
    """One roll of one group. `body` is that of its step. Constructing it plays it."""

    def __init__(self, before: FinishedRun, group: Group, body: Plain) -> None:
        self.group = group
        self.body = body
        self.before = before
        self.after = before.followed_by(as_input([self.step]))
        self.entry = self.after.ended.steps[-1]
        self.record: Plain = self.entry["roll"]

    @property
    def step(self) -> Plain:
        return {"replaceNodes": self.body}

    @cached_property
    def causes(self) -> dict[str, RootCause]:
        return {each.id: each for each in causes_in(self.before, self.after, self.group)}

    @property
    def is_blocked(self) -> bool:
        return bool(self.entry["status"] != "Done")

    @property
    def works(self) -> bool:
        """It finishes, and every pod that had a node has one again."""
        effects = {each.effect for each in self.causes.values()}
        return not self.is_blocked and effects <= {Effect.OVERRIDDEN}

    @property
    def replaced(self) -> int:
        return len(self.record["replaced"])

    @property
    def waited(self) -> int:
        """How many pods were Pending until a new node came."""
        return len(self.record["pendingOnTheWay"]) - len(self.record["pendingBriefly"])


class Rehearsal(NamedTuple):
    """Every group's roll, in order. Each starts from the last that worked, so none is blamed for another."""

    start: FinishedRun
    rolls: dict[str, Rolled]

    @property
    def works(self) -> bool:
        return all(each.works for each in self.rolls.values())

    @property
    def end(self) -> FinishedRun:
        return next((e.after for e in reversed(self.rolls.values()) if e.works), self.start)

    @property
    def steps(self) -> list[Plain]:
        return [each.step for each in self.rolls.values()]

    def showing(self, cause: str) -> Iterator[Rolled]:
        return (each for each in self.rolls.values() if cause in each.causes)


class Rolls:
    """The rolls of one study. `on_roll` is told of each group before it is played."""

    def __init__(self, groups: list[Group], on_roll: Callable[[Group], object]) -> None:
        self._groups = groups
        self._on_roll = on_roll
        self._played: dict[tuple[int, str], Rolled] = {}
        self.limit = len(groups)

    def __len__(self) -> int:
        return len(self._played)

    def of(self, before: FinishedRun, group: Group, body: Plain) -> Rolled:
        """Raises OutOfTrials."""
        key = id(before), json.dumps(body, sort_keys=True)  # What is played keeps `before` alive.
        if key not in self._played:
            if len(self) >= self.limit:
                raise OutOfTrials
            self._on_roll(group)
            self._played[key] = Rolled(before, group, body)
        return self._played[key]

    def rehearse(self, start: FinishedRun, bodies: Mapping[str, Plain]) -> Rehearsal:
        """`bodies` are by group. Raises OutOfTrials."""
        rehearsal = Rehearsal(start, {})
        for group in self._groups:
            rehearsal.rolls[group.name] = self.of(rehearsal.end, group, bodies[group.name])
        return rehearsal
