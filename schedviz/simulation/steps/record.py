"""What came of a step, once the controllers and the scheduler have finished with it."""

from typing import Any

from schedviz.kube.scenario import Step
from schedviz.simulation.availability import disruptions
from schedviz.simulation.stage import Stage
from schedviz.simulation.steps.work import Work
from schedviz.simulation.workloads.outcomes import close_rollouts, why_blocked
from schedviz.words import listed

_MOST_SENTENCES = 5  # Of each sort.


class StepRecord:
    """Construct it just before the step."""

    def __init__(self, stage: Stage, step: Step) -> None:
        self._stage, self._step, self._moves = stage, step, len(stage.snapshot.moves)
        self._rollouts = {each: each.rollouts for each in stage.workloads.applied}
        self._gone = set(stage.workloads.gone())
        self._pending = {pod.key for pod in stage.snapshot.pending()}

    def outcome(self, work: Work) -> dict[str, Any]:
        stage, workloads = self._stage, self._stage.workloads
        finished = [c.remark or f"The rollout of {c.id} finished." for c in close_rollouts(stage)]
        own = (c for c in workloads.touched if c.refusal or c.rollouts > self._rollouts.get(c, 0))
        stuck = list(filter(None, (why_blocked(each, stage) for each in own)))
        parts = [work.text]
        for sentences in (stuck, finished, workloads.failures()):
            parts += sentences[:_MOST_SENTENCES]
        disrupted = disruptions(stage, self._moves) if work.causes_outages else []
        if down := [f"{each['kind']} {each['name']}" for each in disrupted if each["outage"]]:
            parts.append(
                f"There is an outage of {listed(down)}: no pod is ready at the lowest point."
            )
        pending = sorted({pod.key for pod in stage.snapshot.pending()} - self._pending)
        if pending and not stuck:
            parts.append(f"That leaves {listed(pending)} Pending.")
        was_meant = self._step.delete and self._step.delete.kind == "Pod"
        if gone := [key for key in workloads.gone() if key not in self._gone and not was_meant]:
            parts.append(f"Nothing replaces {listed(gone)}.")
        details = {"workloads": disrupted, "leftPending": pending, "gone": gone} | work.details
        status = "Blocked" if work.is_blocked or stuck else "Done"
        return {"status": status, "text": " ".join(parts)} | {k: v for k, v in details.items() if v}
