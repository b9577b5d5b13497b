"""`kubectl drain --ignore-daemonsets --delete-emptydir-data`."""

from collections import deque

from schedviz.inputs import scenario
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.budgets import BudgetHealth
from schedviz.simulation.controllers.taint_eviction import awaiting_eviction
from schedviz.simulation.outcomes.terminating import why_terminating_and_cure
from schedviz.simulation.steps.nodes import cordon
from schedviz.simulation.steps.operation import Operation
from schedviz.simulation.store.node_choice import chosen
from schedviz.words import counted, listed


class DrainOperation(Operation):
    """A drain in progress. It cordons all the nodes, and then empties one after another.

    A node with a bare pod is passed over. A budget that allows no eviction holds up the rest, and
    so does a pod that stays Terminating.
    """

    def __init__(self, state: ClusterState, request: scenario.Drain) -> None:
        self._state = state
        self._force = request.force
        self._nodes = [node.name for node in chosen(state.store, request)]
        cordon(state, request)
        self._waiting = deque(self._nodes)
        self._node = ""
        self._held: dict[str, tuple[Pod, str]] = {}  # The pods still on `_node`, and why.
        self._stuck: list[Pod] = []  # Evicted from `_node`, and still Terminating there.
        self._bare: dict[str, list[Pod]] = {}
        self._evicted: list[Pod] = []
        self._timed_out: list[str] = []  # Evicted for a taint, while the drain waited.

    def advance(self) -> bool:
        """kubectl waits for evicted pods to go, but not for their replacements to be ready."""
        store = self._state.store
        evicted: list[Pod] = []
        healths: dict[str, BudgetHealth] = {}
        pods = list(filter(None, map(store.pod, self._held)))
        while True:
            refusals = [(pod, self._refusal(pod, healths)) for pod in pods]
            self._held = {pod.key: (pod, why) for pod, why in refusals if why}
            evicted += (pod for pod, why in refusals if not why)
            self._stuck += (p for p, why in refusals if not why and store.outlasts_deletion(p.key))
            if self._held or self._stuck or not self._waiting:
                break
            self._node = self._waiting.popleft()
            pods = self._to_evict(self._node)
            self._stuck += store.finished_but_held_on(self._node)
            if pods and store.node_named(self._node, "").is_not_ready:
                store.notices.assume(
                    "its kubelet is taken to stop pods, though NotReady", self._node
                )
        self._evicted += store.delete_pods(evicted)
        return bool(evicted) or self._outlast_tolerations()

    @property
    def is_blocked(self) -> bool:
        return bool(self._held or self._stuck or self._bare)

    @property
    def text(self) -> str:
        evicted = counted(len(self._evicted), "pod")
        parts = [f"Drained {listed(self._nodes)}, evicting {evicted}."]
        if self.is_blocked:
            parts = [f"The drain of {listed(self._nodes)} cannot finish, after evicting {evicted}."]
        if bare := [pod.key for pods in self._bare.values() for pod in pods]:
            parts.append(
                f"No controller would replace {listed(bare)}, so kubectl leaves "
                f"{listed(list(self._bare))} alone without force."
            )
        by_reason: dict[str, list[str]] = {}
        for key, (_, why) in self._held.items():
            by_reason.setdefault(why, []).append(key)
        parts += [
            f"{listed(keys)} cannot leave {self._node}: {why}." for why, keys in by_reason.items()
        ][:5]
        if self._stuck:
            why = why_terminating_and_cure(self._stuck, self._state.store)
            parts.append(f"kubectl waits for ever: {why}")
        if self._timed_out:
            parts.append(
                f"Meanwhile, {listed(self._timed_out)} ran out of time on a node that is down."
            )
        if self._waiting:
            parts.append(f"{listed(list(self._waiting))} would be drained only after that.")
        if scratch := self.details["emptyDirLost"]:
            parts.append(f"The emptyDir data of {listed(scratch, 10)} is lost.")
        return " ".join(parts)

    @property
    def details(self) -> dict[str, list[str]]:
        bare = (pod.key for pods in self._bare.values() for pod in pods)
        return {
            "emptyDirLost": [
                p.key for p in self._evicted if any(v.empty_dir for v in p.spec.volumes)
            ],
            "blockedBy": [*bare, *self._held, *(pod.key for pod in self._stuck)],
        }

    def _outlast_tolerations(self) -> bool:
        """A budget may be short only until its pods on a node that is down are evicted and replaced."""
        if not self._held:
            return False
        store = self._state.store
        covering = self._state.budgets.covering
        short = {budget.key for pod, _ in self._held.values() for budget in covering(pod)}
        due = [
            pod for pod in awaiting_eviction(store) if any(b.key in short for b in covering(pod))
        ]
        self._timed_out += (pod.key for pod in store.delete_pods(due))
        return bool(due)

    def _to_evict(self, node: str) -> list[Pod]:
        pods = [pod for pod in self._state.store.pods_on(node) if not _is_ignored(pod)]
        if not self._force and (bare := [pod for pod in pods if not pod.metadata.controller]):
            self._bare[node] = bare
            return []
        return pods

    def _refusal(self, pod: Pod, healths: dict[str, BudgetHealth]) -> str:
        """The eviction API's answer. An eviction that it grants is entered in `healths`."""
        state = self._state
        is_ready = state.store.is_ready(pod.key)
        if pod.terminating or (not is_ready and pod.status.phase == "Pending"):
            return ""
        budgets = state.budgets.covering(pod)
        if not budgets:
            return ""
        if budgets[1:]:
            both = listed([budget.key for budget in budgets])
            return f"PodDisruptionBudgets {both} overlap, and Kubernetes evicts no pod that has several"
        [budget] = budgets
        if budget.key not in healths:
            healths[budget.key] = state.budgets.health(budget)
            state.budgets.note_unknown_scale(budget)
        health = healths[budget.key]
        if not is_ready and _lets_unready_go(budget, health):
            return ""
        if health.spare > 0:
            healths[budget.key] = health._replace(ready=health.ready - 1)
            return ""
        return f"{budget.title} allows no disruption, {self._why_none(budget, health)}"

    def _why_none(self, budget: PodDisruptionBudget, health: BudgetHealth) -> str:
        budgets = self._state.budgets
        if health.unscaled:
            return _lack_of_scale(budget, health.unscaled)
        if not budgets.is_held_by_status(budget):
            return f"with {_bound(budget)} and {counted(health.ready, 'pod')} ready"
        text = "going by its status in the input"
        if owner := budgets.unknown_owner(budget):
            text += f", perhaps because {_bound(budget)} needs a scale that {owner} does not have"
        return text


def _is_ignored(pod: Pod) -> bool:
    owner = pod.metadata.controller
    return pod.is_mirror or (owner is not None and owner.kind == "DaemonSet")


def _lets_unready_go(budget: PodDisruptionBudget, health: BudgetHealth) -> bool:
    always = budget.spec.unhealthy_pod_eviction_policy == "AlwaysAllow"
    return always or (health.ready >= health.needed > 0 and not health.unscaled)


def _lack_of_scale(budget: PodDisruptionBudget, pod: Pod) -> str:
    needs = f"as {_bound(budget)} is worked out from the replicas of its pods' owners"
    cure = "give minAvailable as a number"
    owner = pod.metadata.controller
    if owner is None:
        return f"{needs}, and it selects only pods with no owner, such as {pod.key}; {cure}"
    which = "the finished pod " if pod.finished else ""
    return (
        f"{needs}, and it selects {which}{pod.key}, whose {owner.kind} has no scale; "
        f"leave that pod out of its selector, or {cure}"
    )


def _bound(budget: PodDisruptionBudget) -> str:
    spec = budget.spec
    if spec.max_unavailable is not None:
        return f"maxUnavailable {spec.max_unavailable}"
    if spec.min_available is not None:
        return f"minAvailable {spec.min_available}"
    return "neither minAvailable nor maxUnavailable"
