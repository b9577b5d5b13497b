"""What came of a step, once the controllers and the scheduler have finished with it."""

from typing import Any, NamedTuple

from schedviz.inputs.scenario import Step
from schedviz.simulation.availability import disruptions
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.outcomes import close_rollouts, why_blocked
from schedviz.simulation.steps.work import Work
from schedviz.words import listed

_MOST_SENTENCES = 5  # Of each sort.


class _Before(NamedTuple):
    applications: int = 0
    rollouts: int = 0
    remark: str = ""
    blocked: str = ""


class StepRecord:
    """Construct it just before the step."""

    def __init__(self, state: ClusterState, step: Step) -> None:
        self._state, self._step, self._moves = state, step, len(state.snapshot.moves)
        self._before = {
            c: _Before(c.applications, c.rollouts, c.remark, why_blocked(c, state))
            for c in state.workloads.controllers.values()
        }
        self._gone = set(state.manager.gone())
        self._pending = {pod.key for pod in state.snapshot.pending()}

    def outcome(self, work: Work) -> dict[str, Any]:
        state = self._state
        finished = [
            f"The rollout of {c.id} finished." for c in close_rollouts(state) if not c.remark
        ]
        stuck, stalled, remarks = list[str](), dict[str, str](), list[str]()
        for controller in state.workloads.controllers.values():
            before, why = self._before.get(controller, _Before()), why_blocked(controller, state)
            # A rollout that was stuck already is no fault of a step that only scales it.
            is_own = controller.rollouts > before.rollouts or (
                controller.applications > before.applications and not controller.is_rolling
            )
            if why and is_own:
                stuck.append(why)
            elif why and not before.blocked:
                stalled[str(controller.id)] = why
            remarks += [controller.remark] if controller.remark not in ("", before.remark) else []
        parts = [work.text]
        for sentences in (stuck, list(stalled.values()), finished, remarks):
            parts += sentences[:_MOST_SENTENCES]
        disrupted = disruptions(state, self._moves)
        if down := [f"{each['kind']} {each['name']}" for each in disrupted if each["outage"]]:
            parts.append(
                f"There is an outage of {listed(down)}: no pod is ready at the lowest point."
            )
        pending = sorted({pod.key for pod in state.snapshot.pending()} - self._pending)
        if pending and not stuck:
            parts.append(f"That leaves {listed(pending)} Pending.")
        was_meant = self._step.delete and self._step.delete.kind == "Pod"
        if gone := [key for key in state.manager.gone() if key not in self._gone and not was_meant]:
            parts.append(f"Nothing replaces {listed(gone)}.")
        details = {
            "workloads": disrupted,
            "leftPending": pending,
            "gone": gone,
            "stalled": list(stalled),
        } | work.details
        status = "Blocked" if work.is_blocked or stuck else "Done"
        return {"status": status, "text": " ".join(parts)} | {k: v for k, v in details.items() if v}
