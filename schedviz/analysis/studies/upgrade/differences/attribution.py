"""Puts each change down to a rule, by playing the cluster with some of the rules flipped."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from schedviz.analysis.studies.upgrade.differences.behaviour import Behaviour
from schedviz.analysis.studies.upgrade.differences.changes import Change, changes_between
from schedviz.kube.errors import InputError
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.simulation.dry_run import on_another_release
from schedviz.simulation.initial_state import InitialState

_Experiment = Callable[[list[Rule]], list[Change]]


class Differences(NamedTuple):
    """Every rule that differs, with what it changes on one cluster."""

    old: Release
    by_rule: dict[Rule, list[Change]]
    together: list[Change]  # Those that no one rule accounts for.
    workloads: int  # How many had a pod judged.

    @property
    def changes(self) -> list[Change]:
        return [*(each for own in self.by_rule.values() for each in own), *self.together]


def differences_between(
    old: InitialState, new: InitialState, on_experiment: Callable[[], object]
) -> Differences:
    by_rule: dict[Rule, list[Change]] = {rule: [] for rule in old.release.differences(new.release)}
    played = [rule for rule in by_rule if rule.value.is_played]
    if not played:
        return Differences(old.release, by_rule, [], 0)
    on_experiment()
    before = Behaviour(old)
    after = Behaviour(new)
    changes = changes_between(before, after)

    def flipped(initial: InitialState, some: list[Rule]) -> Behaviour | None:
        """None if those rules, which no real release has together, refuse the input."""
        on_experiment()
        try:
            return Behaviour(on_another_release(initial, initial.release.flipping(*some)))
        except InputError:
            return None

    def brought_in(some: list[Rule]) -> list[Change]:
        return changes_between(before, flipped(old, some) or before)

    def taken_out(some: list[Rule]) -> list[Change]:
        return changes_between(flipped(new, some) or after, after)

    alone = dict(_causes(played, brought_in, _keys(changes)))
    by_rule |= alone
    # A rule may do nothing until another holds. Then the rules found so far leave some change
    # unexplained, and that goes when either of the two is taken out.
    so_far = flipped(old, list(alone)) if alone else None
    unexplained = _keys(changes_between(so_far or before, after)) & _keys(changes)
    for rule, its_own in _causes(played, taken_out, unexplained):
        known = _keys(by_rule[rule])
        by_rule[rule] += (each for each in its_own if each.key not in known)
    explained = _keys(chain(*by_rule.values()))
    together = [each for each in changes if each.key not in explained]
    workloads = len({*before.next_pods, *before.first_pods})
    return Differences(old.release, by_rule, together, workloads)


def _keys(changes: Iterable[Change]) -> set[tuple[str, str]]:
    return {each.key for each in changes}


def _causes(
    rules: list[Rule], experiment: _Experiment, sought: set[tuple[str, str]]
) -> Iterator[tuple[Rule, list[Change]]]:
    """Most rules change nothing on a given cluster, so half of them are tried at a time."""
    middle = len(rules) // 2
    for half in filter(None, (rules[:middle], rules[middle:])) if sought else ():
        changes = [each for each in experiment(half) if each.key in sought]
        if changes and half[1:]:
            yield from _causes(half, experiment, sought)
        elif changes:
            yield half[0], changes
