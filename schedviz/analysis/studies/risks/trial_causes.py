"""Finds the root causes of all that one trial broke, from its step's record and the state it left."""

from collections import Counter, defaultdict
from collections.abc import Set
from functools import cached_property
from typing import Any

from schedviz.analysis.explain.provisioning.refusals import why_no_launch
from schedviz.analysis.fixes.budgets import pods_under
from schedviz.analysis.studies.risks import budgets
from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.analysis.studies.risks.names import of_pod, of_pool, of_workload
from schedviz.analysis.studies.risks.stranded import Stranding, obstacles_of, why_stranded
from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.pools import pool_of
from schedviz.scheduler.arrays import nowhere
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.outcomes import operators
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.steps import blockers

_MOST_PODS = 3  # Named for each cause.
_MOST_LOOKED_AT = 50  # With more Pending pods than this, one stands for its workload.
_FOR_A_ZONE = {
    RiskType.ONLY_NODE: RiskType.ONLY_ZONE,
    RiskType.NODE_CAPACITY: RiskType.ZONE_CAPACITY,
}
# Spreading or scaling a workload cures none of these, so they answer for its outage too.
_PINS = (
    RiskType.ONLY_NODE,
    RiskType.ONLY_ZONE,
    RiskType.NODE_SELECTOR,
    RiskType.POD_AFFINITY,
    RiskType.VOLUME,
)


class TrialCauses:
    """The causes in one trial, which drained the nodes `drained`, or failed a zone if there is none."""

    def __init__(
        self, before: ClusterState, after: ClusterState, step: dict[str, Any], drained: Set[str]
    ) -> None:
        self._before = before
        self.after = after
        self._step = step
        self._drained = drained
        self._stranded: dict[WorkloadId | str, Cause] = {}  # By workload, or by a bare pod's key.
        self.found: dict[str, Cause] = {}
        self.strandings: dict[str, Stranding] = {}  # By the cause's id, for fixes to start from.
        self.pods_of: dict[str, list[str]] = defaultdict(list)  # All, by the cause's id.
        self._find_stranded()
        self._find_stalled()
        self._find_blockers()
        self._find_gone()
        self._find_outages()

    @property
    def is_drain(self) -> bool:
        return bool(self._drained)

    @property
    def lost_pods(self) -> list[tuple[Pod, Node]]:
        return [each for own in self._lost.values() for each in own]

    def lost_by(self, owner: WorkloadId | None) -> list[tuple[Pod, Node]]:
        """Its pods that the trial took off a node, each with that node."""
        return self._lost.get(owner, [])

    def _find_stranded(self) -> None:
        state = self.after
        pending = self._step.get("leftPending", [])
        alike: dict[tuple[WorkloadId | str, int], list[str]] = defaultdict(list)
        for key in pending:
            pod = state.snapshot.pods.by_key[key]
            owner = state.workloads.owner_of(pod.object)
            template = 0 if pending[_MOST_LOOKED_AT:] else id(pod.template)
            alike[owner or key, template].append(key)
        for (whose, _), keys in alike.items():
            cause = self._why_pending(keys[0])
            cause.pending += len(keys)
            cause.uncertain = cause.uncertain or operators.why_pending_is_uncertain(keys[:1], state)
            cause.no_launch = cause.no_launch or _why_no_node_comes(keys[0], state)
            self._name_pods(cause, keys)
            self._stranded.setdefault(whose, cause)

    def _why_pending(self, key: str) -> Cause:
        state = self.after
        pod = state.snapshot.pods.by_key[key]
        owner = state.workloads.owner_of(pod.object)
        attempt = state.scheduler.consider(pod)
        nodes = state.snapshot.nodes
        lost = nowhere(len(nodes))
        lost[[nodes.index[name] for name in self._drained if name in nodes.index]] = True
        stranding = why_stranded(attempt, obstacles_of(attempt), lost)
        if stranding is None:  # A gate, or a plugin after Filter, holds it back.
            plugin = attempt.stop.plugin if attempt.stop else ""
            plugin = "SchedulingGates" if pod.spec.scheduling_gates else plugin
            stranding = Stranding(RiskType.UNSCHEDULABLE, {"plugin": plugin})
        if stranding.type in _FOR_A_ZONE:
            type = stranding.type if self._drained else _FOR_A_ZONE[stranding.type]
            cause = of_pool(type, self._pool_behind(owner), **stranding.facts)
            cause.workloads = [str(owner) if owner else f"Pod {key}"]
        else:
            cause = of_pod(stranding.type, pod.object, owner, **stranding.facts)
        self.strandings.setdefault(cause.id, stranding)
        return self._add(cause)

    def _pool_behind(self, owner: WorkloadId | None) -> str:
        """The one in which it lost the most pods."""
        lost = self.lost_by(owner) or self.lost_pods
        pools = Counter(pool_of(node) for _, node in lost)
        return max(sorted(pools), key=pools.__getitem__, default="")

    def _find_stalled(self) -> None:
        state = self.after
        stalled = self._step.get("stalled", ())
        for owner, reconciler in state.workloads.reconcilers.items() if stalled else ():
            if str(owner) not in stalled:
                continue
            refusal = reconciler.refusal
            if isinstance(refusal, QuotaExceeded):
                id = f"{RiskType.QUOTA}/{owner.namespace}"
                cause = Cause(RiskType.QUOTA, f"Namespace {owner.namespace}", id)
                cause.facts = {"reason": refusal.reason}
                cause.workloads = [str(owner)]
            elif refusal:
                cause = of_workload(RiskType.REFUSED, owner, reason=str(refusal))
            elif held_by := reconciler.held_by():
                cause = self._add(self._why_terminating(held_by[0].pod))
                self._name_pods(cause, [held_by[0].pod.key])
            elif owner in self._stranded:
                continue  # It only waits for its Pending pod.
            else:
                first, _ = reconciler.waits_for()
                cause = of_workload(RiskType.STALLED, owner, pod=first)
            cause = self._add(cause)
            cause.pending += max(1, reconciler.wanted - len(reconciler.pods()))
            self._stranded.setdefault(owner, cause)

    def _find_blockers(self) -> None:
        state = self.after
        for blocker in self._step.get("blockers", ()):
            for key in blocker["pods"]:
                pod = state.store.pod(key) or state.initial.written_pods[key]
                cause = self._why_blocking(pod, blocker["cause"])
                cause.blocks = True
                self._name_pods(cause, [key])

    def _why_blocking(self, pod: Pod, how: str) -> Cause:
        state = self.after
        if how == blockers.Cause.BARE_POD:
            return self._add(of_pod(RiskType.BARE_POD, pod, None))
        if how == blockers.Cause.TERMINATING:
            return self._add(self._why_terminating(pod))
        covering = state.budgets.covering(pod)
        if covering[1:]:
            return self._add(budgets.of_overlap(covering))
        [budget] = covering
        cause = budgets.of_budget(budget, self._before)
        if self._before.budgets.health(budget).spare > 0:
            # It allowed an eviction, and waits for a replacement that never comes to be ready.
            owners = map(state.workloads.owner_of, pods_under(budget, state))
            if root := next((self._stranded[o] for o in owners if o and o in self._stranded), None):
                return root
            cause = budgets.of_budget(budget, state)
        cause.uncertain = operators.why_block_is_uncertain([pod.key], state)
        return self._add(cause)

    def _why_terminating(self, pod: Pod) -> Cause:
        state = self.after
        node = state.snapshot.nodes.get(state.store.node_of(pod.key) or pod.spec.node_name)
        is_down = node and (node.is_not_ready or node.name in state.store.unreachable.names)
        if node and is_down and not state.store.terminations.is_held_by_finalizers(pod.key):
            cause = of_pool(RiskType.DEAD_NODE, pool_of(node), node=node.name)
            cause.object = f"Node {node.name}"
            return cause
        owner = state.workloads.owner_of(pod)
        return of_pod(RiskType.FINALIZER, pod, owner, finalizers=list(pod.metadata.finalizers))

    def _find_gone(self) -> None:
        for key in self._step.get("gone", ()):
            info = self.after.snapshot.pods.get(key)
            pod = info.object if info else self.after.initial.written_pods[key]
            owner = self.after.workloads.owner_of(pod)
            cause = self._add(
                of_pod(RiskType.RUNS_ONCE if owner else RiskType.BARE_POD, pod, owner)
            )
            cause.gone += 1
            self._name_pods(cause, [key])

    def _find_outages(self) -> None:
        down = [each for each in self._step.get("workloads", ()) if each["outage"]]
        owners = {str(owner): owner for owner in self._lost if owner} if down else {}
        for record in down:
            name = f"{record['kind']} {record['name']}"
            owner = owners.get(name) or WorkloadId(record["kind"], *record["name"].split("/", 1))
            cause = self._why_down(owner, record["readyBefore"])
            cause.outages.append(name)
            cause.waits_for_a_node |= self._waits_for_a_node(owner)

    def _waits_for_a_node(self, owner: WorkloadId) -> bool:
        """Whether none of its pods found room on the nodes that were there."""
        launched = set(self._step.get("launched", ()))
        pods = self.after.workloads.reconciler(owner).pods() if launched else ()
        nodes = {self.after.store.node_of(pod.key) for pod in pods} - {""}
        return bool(nodes) and nodes <= launched

    def _why_down(self, owner: WorkloadId, ready: int) -> Cause:
        root = self._stranded.get(owner)
        if root and root.type in _PINS:
            return root
        # With no node left, even a DaemonSet, which leaves nothing Pending, is down for that.
        if not len(self.after.snapshot.nodes) or owner.kind == "DaemonSet":
            only = of_pool(RiskType.ONLY_ZONE, self._pool_behind(owner))
            if only.id in self.found or not len(self.after.snapshot.nodes):
                return self._add(only)
        lost = self.lost_by(owner)
        nodes = {node.name: node for pod, node in lost if self._before.store.is_ready(pod.key)}
        size = self._before.workloads.size_of(owner)
        if any(map(self._was_spared, nodes.values())):
            cause = of_workload(RiskType.PREEMPTED, owner)
        elif ready == 1 and size > 1:
            cause = of_workload(RiskType.ONE_READY, owner, replicas=size)
        elif ready == 1:
            cause = of_workload(RiskType.SINGLE_REPLICA, owner)
        elif len(nodes) == 1:
            cause = of_workload(RiskType.ONE_NODE, owner, ready=ready, place=next(iter(nodes)))
        else:
            zones = (node.zone for node in nodes.values())
            cause = of_workload(RiskType.ONE_ZONE, owner, ready=ready, place=next(zones, ""))
        cause = self._add(cause)
        self._name_pods(cause, [pod.key for pod, _ in lost])
        return cause

    def _was_spared(self, node: Node) -> bool:
        return node.name not in self._drained and node.name in self.after.snapshot.nodes.index

    @cached_property
    def _lost(self) -> dict[WorkloadId | None, list[tuple[Pod, Node]]]:
        before = self._before.snapshot
        moves = self.after.snapshot.moves.since(len(before.moves))
        lost = defaultdict(list)
        for row in dict.fromkeys(moves.rows[moves.signs < 0].tolist()):
            pod = self.after.snapshot.pods.infos[row].object
            if node := before.nodes.get(self._before.store.node_of(pod.key)):
                lost[self.after.workloads.owner_of(pod)].append((pod, node))
        return lost

    def _name_pods(self, cause: Cause, keys: list[str]) -> None:
        self.pods_of[cause.id] += keys
        cause.pods = list(dict.fromkeys((*cause.pods, *keys)))[:_MOST_PODS]

    def _add(self, cause: Cause) -> Cause:
        """The trial's one record of it."""
        kept = self.found.setdefault(cause.id, cause)
        kept.workloads += [each for each in cause.workloads if each not in kept.workloads]
        return kept


def _why_no_node_comes(key: str, state: ClusterState) -> str:
    refusals = state.provisioning.refusals_by_autoscaler(key)
    return " ".join(why_no_launch(*each) for each in refusals.items())
