"""Proves a fix for a risk: makes the change, and tries one of the risk's trials again."""

import json
from collections import Counter
from itertools import islice
from typing import Any

from schedviz.analysis.fixes.changes import cluster_changes
from schedviz.analysis.fixes.effects import effects_with
from schedviz.analysis.fixes.fix import Fix, in_words
from schedviz.analysis.fixes.harm import Level
from schedviz.analysis.fixes.remedy import Plain, Plan
from schedviz.analysis.fixes.reserved_nodes import warning_about
from schedviz.analysis.fixes.trials import TrialResult, Trials, as_scenario
from schedviz.analysis.loading import load
from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.analysis.studies.risks.remedies import ONLY_ADVICE, Remedies
from schedviz.analysis.studies.risks.report import Risk
from schedviz.analysis.studies.risks.trial_causes import TrialCauses
from schedviz.analysis.studies.risks.wording import words_for
from schedviz.analysis.studies.sweep import Sweep, Trial
from schedviz.inputs.sources.files import Source
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import listed, sentence

MOST_PROVED = 10
_MOST_OF_A_TYPE = 3
_MOST_PLANS = 5


def worth_proving(risks: list[Risk]) -> list[Risk]:
    """The first few of each type, so that many alike do not crowd out the rest."""
    most = _MOST_OF_A_TYPE if len({each["type"] for each in risks}) > 1 else MOST_PROVED
    seen = Counter[str]()
    chosen = []
    for risk in risks:
        seen[risk["type"]] += 1
        is_folded = risk["type"] == RiskType.SINGLE_REPLICA and most < MOST_PROVED
        if seen[risk["type"]] <= most and not is_folded and may_have_a_change(risk):
            chosen.append(risk)
    return chosen[:MOST_PROVED]


def may_have_a_change(risk: Risk) -> bool:
    """False where there is only ever advice, as for a volume that only a zone's loss strands."""
    if risk["type"] == RiskType.VOLUME:
        return bool(risk["drainsCount"])
    return risk["type"] not in ONLY_ADVICE


class RiskFixer:
    """Finds and proves fixes for the risks of one run's sweep."""

    def __init__(self, run: FinishedRun, sweep: Sweep) -> None:
        self._run = run
        self._sweep = sweep
        self._trials = Trials(run)

    def fix_for(self, risk: Risk) -> dict[str, Any]:
        """The first that works, or else the risk's advice with what was `tried`."""
        found = self.search(risk["id"], Trial(**risk["trial"]))
        if found["fixes"]:
            return found["fixes"][0] | {"proved": True}  # type: ignore[no-any-return]
        return risk["fix"] | {"tried": found["fixesTried"]}  # type: ignore[no-any-return]

    def search(self, id: str, trial: Trial) -> dict[str, Any]:
        """`fixes`, of which there is one at most, or else `fixesTried`."""
        _, causes = self._sweep.examine(trial)
        if id not in causes.found:
            return {"fixes": [], "fixesTried": ["The trial no longer shows this risk."]}
        cause = causes.found[id]
        remedies = Remedies(cause, causes, self._run.ended.state.fork())
        tried: list[str] = []
        proved: list[Fix] = []
        for plan in islice(remedies.plans(), _MOST_PLANS):
            proof = self._prove(plan, cause, causes, trial, remedies.owner)
            if isinstance(proof, str):
                tried.append(f"{in_words(plan)} {proof}")
                continue
            proved.append(proof)
            if proof.harm.level < Level.STRANDED_PODS and not proof.warning:
                break
        if proved:
            return {"fixes": [min(proved, key=lambda each: each.rank).plain]}
        return {"fixes": [], "fixesTried": tried}

    def _prove(
        self, plan: Plan, cause: Cause, before: TrialCauses, trial: Trial, owner: WorkloadId | None
    ) -> Fix | str:
        """The fix, or why the plan is none."""
        changes = cluster_changes(plan)
        steps = [step for each in changes for step in each.steps]
        result = self._trials.of(steps)
        if result.refusal:
            return sentence(f"that is refused: {result.refusal}")
        if result.harm.made_pending or result.harm.stuck:
            return result.harm.text
        fixed = self._with(steps)
        target = trial.target
        if owner and cause.object == str(owner) and cause.type is not RiskType.FINALIZER:
            trial = _following(trial, owner, fixed.ended.state.fork())
        _, after = Sweep(fixed).examine(trial)
        doing = f"{'Draining' if trial.action == 'drain' else 'Losing'} {trial.target}"
        if trial.target != target:
            doing += ", where it now has the most pods,"
        if cause.id in after.found:
            return f"{doing} still shows the risk."
        own = [c for c in after.found.values() if _shares_a_workload(c, cause)]
        new = [each for each in own if each.id not in before.found]
        titles = listed([words_for(each, after.is_drain).title for each in new or own])
        # Any drain takes a single replica down, so that is no fault of a fix that lets one finish.
        if any(each.pending or each.blocks or not cause.blocks for each in new):
            return f"{doing} then shows another risk: {titles}."
        outcome = f"{doing} {_achieved(cause, after)}."
        if own:
            outcome += f" {'That shows another risk' if new else 'Another risk remains'}: {titles}."
        return Fix(
            plan, changes, effects_with(outcome, result), result.harm, _warning(result, owner)
        )

    def _with(self, steps: list[Plain]) -> FinishedRun:
        scenario = Source("the fix", json.dumps(as_scenario(steps)))
        ended = self._run.with_steps(load([scenario]))
        return FinishedRun(ended, ended)


def _warning(result: TrialResult, owner: WorkloadId | None) -> str:
    """Of a fix whose rollout puts the workload on nodes that are kept for something else."""
    moved = result.newly_placed.of(owner)
    pod = result.state.store.pod(moved[0]) if result.state and moved else None
    return warning_about(pod, (result.nodes[result.placed[key]] for key in moved)) if pod else ""


def _shares_a_workload(one: Cause, other: Cause) -> bool:
    return not set(one.workloads).isdisjoint(other.workloads)


def _following(trial: Trial, owner: WorkloadId, state: ClusterState) -> Trial:
    """A rollout may have moved the pods away from the trial's target, which would prove nothing."""
    names = (state.store.node_of(pod.key) for pod in state.workloads.reconciler(owner).pods())
    nodes = filter(None, map(state.snapshot.nodes.get, names))
    is_drain = trial.action == "drain"
    places = Counter(n.name if is_drain else n.zone for n in nodes)
    del places[""]
    fullest = max(places, key=lambda each: (places[each], each == trial.target), default="")
    return trial._replace(target=fullest or trial.target)


def _achieved(cause: Cause, after: TrialCauses) -> str:
    if not after.found:
        return "then breaks nothing"
    if cause.blocks:
        is_blocked = any(each.blocks for each in after.found.values())
        return "is then blocked only by something else" if is_blocked else "then finishes"
    return "then strands no pod for this reason" if cause.pending else "then leaves it a ready pod"
