"""What came of a step, once the controllers and the scheduler have finished with it."""

from typing import Any, NamedTuple

from schedviz.inputs.scenario import Step
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.outcomes import operators
from schedviz.simulation.outcomes.availability import disruptions
from schedviz.simulation.outcomes.costs import change_since
from schedviz.simulation.outcomes.launches import Launches
from schedviz.simulation.outcomes.quotas import pods_over_quota, refused_objects, why_refused
from schedviz.simulation.outcomes.rejections import why_rejected
from schedviz.simulation.outcomes.stopped_pods import retires_nodes, stopped_pods
from schedviz.simulation.outcomes.workloads import close_rollouts, why_blocked
from schedviz.simulation.steps.operation import Operation
from schedviz.words import listed

_MOST_SENTENCES = 5  # Of each sort.
_EVEN_IF_EMPTY = ("actions", "kept")


class _Before(NamedTuple):
    applications: int = 0
    rollouts: int = 0
    message: str = ""
    blocked: str = ""
    refused: int = 0


class _WorkloadNews(NamedTuple):
    stuck: list[str]  # Why the workloads that the step changed are blocked.
    stalled: dict[str, str]  # Why others have come to be, by workload.
    messages: list[str]
    blocked: list[str]  # The workloads that `stuck` is about.


class StepRecord(Forkable):
    """The state just before a step, to tell afterwards what the step did."""

    def __init__(self, state: ClusterState) -> None:
        self._state = state
        self._moves = len(state.snapshot.moves)
        self._rows = len(state.snapshot.pods)
        self._before = {
            id: _Before(
                each.applications,
                each.rollouts,
                each.message,
                why_blocked(each, state),
                pods_over_quota(each),
            )
            for id, each in state.workloads.reconcilers.items()
        }
        self._gone = set(state.workload_controller.unreplaced())
        self._rejected = dict(state.store.kubelets.rejected)
        self._refused = refused_objects(state)
        self._pending = {pod.key for pod in state.snapshot.pending()}
        self._nodes = state.snapshot.nodes
        self._batches = len(state.provisioning.batches)

    def outcome(self, step: Step, operation: Operation) -> dict[str, Any]:
        """The step's entry in the report."""
        state = self._state
        stopped = self._stopped(step)
        own = operation.details
        closed = close_rollouts(state)
        finished = [f"The rollout of {each.id} finished." for each in closed if not each.message]
        stuck, stalled, messages, blocked = self._workload_news()
        stuck += self._rejections()
        for refusal in state.store.quotas.refused:
            if refusal.object.title not in self._refused and (why := why_refused(refusal)):
                # If it is a pod's claim, the step is done, and the pod is left Pending.
                (messages if refusal.object.metadata.controller else stuck).append(why)
        parts = [operation.text]
        for sentences in (stuck, list(stalled.values()), finished, messages):
            parts += sentences[:_MOST_SENTENCES]
        parts.append(operators.about_copies(self._rows, state))
        launches = Launches.since(state, self._batches, self._pending)
        disrupted = disruptions(state, self._moves)
        if retires_nodes(step):
            disrupted = [each for each in disrupted if each["kind"] != "DaemonSet"]
        else:  # Such a step tells of its own launches.
            parts.append(launches.text)
        if down := [f"{each['kind']} {each['name']}" for each in disrupted if each["outage"]]:
            parts.append(
                f"There is an outage of {listed(down)}: no pod is ready at the lowest point."
            )
        pending = sorted({pod.key for pod in state.snapshot.pending()} - self._pending)
        if pending and not stuck:
            parts.append(f"That leaves {listed(pending)} Pending.")
        known = self._gone | _pods_named_by(step)
        gone = [key for key in state.workload_controller.unreplaced() if key not in known]
        if gone:
            parts.append(f"Nothing replaces {listed(gone)}.")
        is_blocked = operation.is_blocked or bool(stuck)
        uncertain = ""
        if not is_blocked:
            uncertain = operators.why_pending_is_uncertain(pending, state)
        elif not stuck:
            held = own.get("blockedBy", ())
            uncertain = operators.why_block_is_uncertain(held, state)
        parts.append(uncertain)
        cost = change_since(self._nodes, state.snapshot)
        is_told = cost.has_prices or launches.nodes or step.replace_drifted or step.replace_nodes
        details = {
            "workloads": operation.with_harm(disrupted),
            "leftPending": pending,
            "gone": gone,
            "blockedWorkloads": blocked,
            "stalled": list(stalled),
            "uncertain": uncertain,
            "launched": [each.node for each in launches.nodes],
            "waited": launches.waited,
            "cost": cost.as_record() if cost and is_told else None,
        } | own
        for name, pods in stopped.items():
            # A drain also knows of the pods that it evicted, and that stay Terminating.
            details[name] = list(dict.fromkeys((*own.get(name, ()), *pods)))
        status = "Blocked" if is_blocked else "Done"
        text = " ".join(filter(None, parts))
        told = {name: value for name, value in details.items() if value or name in _EVEN_IF_EMPTY}
        return {"status": status, "text": text} | told

    def _stopped(self, step: Step) -> dict[str, list[str]]:
        """To be asked before the rollouts that are complete are closed."""
        rolled = set()
        applied = set()
        for id, each in self._state.workloads.reconcilers.items():
            before = self._before.get(id, _Before())
            if each.applications > before.applications:
                applied.add(id)
            # A Job has no rollouts, and is made anew instead.
            is_remade = id in applied and id.kind == "Job" and any(map(self._is_new, each.pods()))
            if is_remade or each.is_rolling or each.rollouts > before.rollouts:
                rolled.add(id)
        return stopped_pods(self._state, self._moves, step, rolled, applied)

    def _is_new(self, pod: Pod) -> bool:
        info = self._state.snapshot.pod(pod.key)
        return info is not None and info.row >= self._rows

    def _rejections(self) -> list[str]:
        """Of the pods that the step itself sent to a node."""
        store = self._state.store
        return [
            why_rejected(pod, store)
            for key, pod in store.kubelets.rejected.items()
            if pod is not self._rejected.get(key) and not store.was_made_by_a_controller(key)
        ]

    def _workload_news(self) -> _WorkloadNews:
        news = _WorkloadNews([], {}, [], [])
        for reconciler in self._state.workloads.reconcilers.values():
            before = self._before.get(reconciler.id, _Before())
            why = why_blocked(reconciler, self._state)
            # A rollout that was stuck already is no fault of a step that only scales it.
            # Nor is a quota's refusal, unless the step leaves more pods refused.
            is_worse = pods_over_quota(reconciler) > before.refused
            is_own = reconciler.rollouts > before.rollouts or (
                reconciler.applications > before.applications
                and not reconciler.is_rolling
                and (is_worse or not before.refused)
            )
            if why and is_own:
                news.stuck.append(why)
                news.blocked.append(str(reconciler.id))
            elif why and (is_worse or not before.blocked):
                news.stalled[str(reconciler.id)] = why
            if reconciler.message not in ("", before.message):
                news.messages.append(reconciler.message)
        return news


def _pods_named_by(step: Step) -> set[str]:
    """That a pod is gone is no news if the step was to delete it."""
    target = step.delete
    if not target or target.kind != "Pod":
        return set()
    return {f"{target.namespace or DEFAULT_NAMESPACE}/{target.name}"}
