"""Fixes for a pod that is left pending. Each has been proved by running it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from schedviz.analysis.fixes import nodes
from schedviz.analysis.fixes.changes import ObjectChange, changes_for, is_for_pod_alone
from schedviz.analysis.fixes.effects import Effects, effects_of
from schedviz.analysis.fixes.harm import Harm, Level
from schedviz.analysis.fixes.quotas import raise_quotas
from schedviz.analysis.fixes.remedy import Cost, Plan, kinds_of
from schedviz.analysis.fixes.search import Search
from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.fixes.trials import TrialResult, Trials, as_scenario
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.simulation.finished_run import FinishedRun
from schedviz.words import listed, sentence

MOST_FIXES = 3
MOST_TRIALS = 16  # For one pod.
_MOST_FAILURES_TOLD = 6


class Fix(NamedTuple):
    """A plan that worked in its trial."""

    plan: Plan
    changes: list[ObjectChange]
    effects: Effects
    harm: Harm

    @property
    def rank(self) -> tuple[Level, float]:
        cost = sum(each.cost for each in self.plan) + Cost.SMALL * bool(self.effects.still_pending)
        return self.harm.level, cost

    @property
    def plain(self) -> dict[str, Any]:
        cautions = (each.caution for group in (self.plan, self.changes) for each in group)
        return {
            "text": _in_words(self.plan),
            "harm": self.harm.plain,
            "scenario": as_scenario([step for each in self.changes for step in each.steps]),
            "changes": [
                {"object": each.object, "diff": each.diff, "command": each.command}
                for each in self.changes
            ],
            "effects": msgspec.to_builtins(self.effects),
            "caution": " ".join(dict.fromkeys(filter(None, cautions))),
        }


class Fixer:
    """Finds fixes for the pods that a run left pending."""

    def __init__(self, run: FinishedRun) -> None:
        self._state = run.ended.state.fork()  # A look at a workload starts its reconciler.
        self._trials = Trials(run)

    def fixes_for(self, key: str) -> dict[str, Any]:
        """`fixes`, and if there are none, `fixesTried`."""
        search = _FixSearch(FixTarget(self._state, key), self._trials)
        if fixes := sorted(search.fixes(), key=lambda each: each.rank):
            return {"fixes": [each.plain for each in fixes]}
        return {"fixes": [], "fixesTried": search.what_was_tried()}


def check_is_pending(pod: str, pending: list[str]) -> None:
    if pod not in pending:
        raise InputError(f"no pod named {quoted(pod)} is left pending{did_you_mean(pod, pending)}")


def fixes_for(run: FinishedRun, pod: str) -> dict[str, Any]:
    """Raises InputError if the pod is not left pending."""
    check_is_pending(pod, [each.key for each in run.ended.snapshot.pending()])
    head = {"apiVersion": "schedviz/v1", "kind": "Fixes", "pod": pod}
    return head | Fixer(run).fixes_for(pod)


class _FixSearch:
    def __init__(self, target: FixTarget, trials: Trials) -> None:
        self._target = target
        self._trials = trials
        self._search = Search(target)
        self._proved: list[Fix] = []
        self._failures: dict[str, str] = {}
        self._trials_left = MOST_TRIALS

    def fixes(self) -> list[Fix]:
        for plan in self._search.plans(self._is_wanted):
            fix = self._prove(plan)
            if fix and self._is_wanted(fix.plan):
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
        forms = list(self._forms(plan))
        while forms:
            stronger = forms.pop(0)
            on_pod = is_for_pod_alone(self._target, stronger)
            changes = changes_for(self._target, stronger, on_pod)
            if self._trials_left <= 0 or not changes:
                break
            self._trials_left -= 1
            result = self._trials.of([step for each in changes for step in each.steps])
            if with_quota := self._with_more_quota(stronger, result):
                forms.insert(bool(forms and forms[0][-1].workload_patch), with_quota)
            if not result.node_for(self._target):
                self._failures[_in_words(stronger)] = self._why_it_failed(result)
                continue
            fix = Fix(stronger, changes, effects_of(result, self._target), result.harm)
            if not fix.effects.still_pending and not with_quota:
                return fix
            partial = partial or fix
        return partial

    def _forms(self, plan: Plan) -> Iterator[Plan]:
        yield plan
        if any(each.edit for each in plan) and not any(each.workload_patch for each in plan):
            yield from ((*plan, each) for each in nodes.replace_first(self._target, ""))
        while any(each.stronger for each in plan):
            plan = tuple(each.stronger or each for each in plan)
            yield plan

    def _with_more_quota(self, plan: Plan, result: TrialResult) -> Plan:
        """Empty unless a quota is what defeats the plan."""
        owner = self._target.owner
        is_refused = result.refused or owner in result.made_short
        if not (is_refused and result.state) or any(r.kind.startswith("quota ") for r in plan):
            return ()
        raised = tuple(raise_quotas(self._target.state, result.state, self._target.pod.namespace))
        return (*raised, *plan) if raised else ()

    def _why_it_failed(self, result: TrialResult) -> str:
        if result.refusal:
            return sentence(f"that is refused: {result.refusal}")
        owner = self._target.owner
        if owner and owner in result.blocked:
            return result.blocked[owner]
        if result.refused:
            return next(iter(result.refused.values()))
        if others := result.newly_placed.not_of(owner):
            return f"The room goes to {listed(others)}."
        return "The pod stays Pending when that is run."


def _in_words(plan: Plan) -> str:
    texts = [each.text for each in plan]
    return sentence(", and ".join(filter(None, (", ".join(texts[:-1]), texts[-1]))))
