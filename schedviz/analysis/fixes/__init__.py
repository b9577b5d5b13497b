"""Fixes for a pod that is left pending. Each has been proved by running it."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from schedviz.analysis.fixes import nodes
from schedviz.analysis.fixes.effects import Effects, effects_of
from schedviz.analysis.fixes.prescription import Change, changes_for, is_for_pod_alone
from schedviz.analysis.fixes.remedy import Cost, Plan, kinds_of
from schedviz.analysis.fixes.search import Search
from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.fixes.trials import Outcome, Trials, as_scenario
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.simulation import Simulation
from schedviz.words import listed, sentence

MOST_FIXES = 3
MOST_TRIALS = 16  # For one pod.
_MOST_FAILURES_TOLD = 6


class Fix(NamedTuple):
    plan: Plan
    changes: list[Change]
    effects: Effects

    @property
    def cost(self) -> float:
        harm = Cost.NEW_NODE * self.effects.harms_others + Cost.SMALL * bool(
            self.effects.still_pending
        )
        return sum(each.cost for each in self.plan) + harm

    @property
    def plain(self) -> dict[str, Any]:
        cautions = (each.caution for group in (self.plan, self.changes) for each in group)
        return {
            "text": _in_words(self.plan),
            "scenario": as_scenario([step for each in self.changes for step in each.steps]),
            "changes": [
                {"object": each.object, "diff": each.diff, "command": each.command}
                for each in self.changes
            ],
            "effects": msgspec.to_builtins(self.effects),
            "caution": " ".join(dict.fromkeys(filter(None, cautions))),
        }


class Fixer:
    """For the pods that a finished simulation left pending."""

    def __init__(self, ended: Simulation) -> None:
        self._ended, self._trials = ended, Trials(ended)

    def fixes_for(self, key: str) -> dict[str, Any]:
        """`fixes`, and if there are none, `fixesTried`."""
        search = _Proving(FixTarget(self._ended, key), self._trials)
        if fixes := sorted(search.fixes(), key=lambda each: each.cost):
            return {"fixes": [each.plain for each in fixes]}
        return {"fixes": [], "fixesTried": search.what_was_tried()}


def check_is_pending(pod: str, pending: list[str]) -> None:
    if pod not in pending:
        raise InputError(f"no pod named {quoted(pod)} is left pending{did_you_mean(pod, pending)}")


def fixes_for(initial: InitialState, pod: str) -> dict[str, Any]:
    """Raises InputError if the pod is not left pending."""
    deque(simulation := Simulation(initial), maxlen=0)
    check_is_pending(pod, [each.key for each in simulation.snapshot.pending()])
    head = {"apiVersion": "schedviz/v1", "kind": "Fixes", "pod": pod}
    return head | Fixer(simulation).fixes_for(pod)


class _Proving:
    def __init__(self, patient: FixTarget, trials: Trials) -> None:
        self._patient, self._trials, self._search = patient, trials, Search(patient)
        self._proved: list[Fix] = []
        self._failures: dict[str, str] = {}
        self._trials_left = MOST_TRIALS

    def fixes(self) -> list[Fix]:
        for plan in self._search.plans(self._is_wanted):
            if (fix := self._prove(plan)) and self._is_wanted(fix.plan):
                self._proved.append(fix)
            if len(self._proved) == MOST_FIXES or self._trials_left <= 0:
                break
        return self._proved

    def what_was_tried(self) -> list[str]:
        tried = [f"{plan} {why}" for plan, why in self._failures.items()]
        tried += (f"{_in_words(plan)} {why}" for plan, why in self._search.dead_ends.values())
        return tried[:_MOST_FAILURES_TOLD] or ["schedviz knows no change that bears on this cause."]

    def _is_wanted(self, plan: Plan) -> bool:
        """Not if it only adds to a fix that works, or is far more involved than one."""
        return all(
            not kinds_of(fix.plan) <= kinds_of(plan) and len(plan) <= len(fix.plan) + 1
            for fix in self._proved
        )

    def _prove(self, plan: Plan) -> Fix | None:
        """The mildest form of it that places every replica; failing that, the first that places this one."""
        partial = None
        for stronger in self._forms(plan):
            on_pod = is_for_pod_alone(self._patient, stronger)
            if self._trials_left <= 0 or not (
                changes := changes_for(self._patient, stronger, on_pod)
            ):
                break
            self._trials_left -= 1
            outcome = self._trials.of([step for each in changes for step in each.steps])
            if not outcome.node_for(self._patient):
                self._failures[_in_words(stronger)] = self._why_it_failed(outcome)
                continue
            fix = Fix(stronger, changes, effects_of(outcome, self._patient))
            if not fix.effects.still_pending:
                return fix
            partial = partial or fix
        return partial

    def _forms(self, plan: Plan) -> Iterator[Plan]:
        yield (stronger := plan)
        if any(each.edit for each in plan) and not any(each.workload_patch for each in plan):
            yield from ((*plan, each) for each in nodes.replace_first(self._patient, ""))
        while any(each.stronger for each in stronger):
            yield (stronger := tuple(each.stronger or each for each in stronger))

    def _why_it_failed(self, outcome: Outcome) -> str:
        if outcome.refusal:
            return sentence(f"that is refused: {outcome.refusal}")
        if (owner := self._patient.owner) and owner in outcome.blocked:
            return outcome.blocked[owner]
        if others := outcome.newly_placed.not_of(owner):
            return f"The room goes to {listed(others)}."
        return "The pod stays Pending when that is run."


def _in_words(plan: Plan) -> str:
    texts = [each.text for each in plan]
    return sentence(", and ".join(filter(None, (", ".join(texts[:-1]), texts[-1]))))
