"""The step as a whole: a roll, the drift of any nodes that are Karpenter's, and what came of both."""

from typing import Any

from schedviz.inputs.scenario import ReplaceNodes
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.simulation.autoscalers.records import as_reported
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.consolidator import stays_with_its_node
from schedviz.simulation.outcomes.costs import change_since
from schedviz.simulation.outcomes.launches import Launches
from schedviz.simulation.steps.blockers import Blocker
from schedviz.simulation.steps.operation import NodesDone, Operation
from schedviz.simulation.steps.replace_drifted import DriftOperation
from schedviz.simulation.steps.replace_nodes import karpenter, wording
from schedviz.simulation.steps.replace_nodes.harm import HARMS, harm_by_workload
from schedviz.simulation.steps.replace_nodes.records import Batch, Stranded
from schedviz.simulation.steps.replace_nodes.roll import Roll
from schedviz.simulation.steps.replace_nodes.stranded import stranded_pods
from schedviz.simulation.steps.replace_nodes.unsuited import UnsuitedPods
from schedviz.simulation.store.node_choice import chosen
from schedviz.words import listed


class ReplaceOperation(Operation):
    """A `replaceNodes` step in progress. Karpenter's nodes go last, even if the others are held."""

    def __init__(self, state: ClusterState, request: ReplaceNodes) -> None:
        self._state = state
        self._preset = request.preset
        self._has_a_pace = bool(request.preset or request.max_surge or request.max_unavailable)
        self._chosen = chosen(state.store, request)
        drifted = karpenter.as_drifted(state, self._chosen)
        if drifted and request.has_a_shape:
            cause = (
                f"Karpenter chooses what replaces {listed(list(drifted))}, so change its NodePool"
            )
            raise FieldError("", f"{cause}, and give no shape here")
        self._roll = Roll(state, request, [n for n in self._chosen if n.name not in drifted])
        if state.is_dry_run:
            self._roll.pretend()
        karpenter.judge_afresh(state, drifted)
        self._drifted = list(drifted)
        self._drift = DriftOperation(state, drifted)
        self._unsuited = UnsuitedPods(state)

        snapshot = state.snapshot
        self._moves = len(snapshot.moves)
        self._launches = len(state.provisioning.batches)
        self._first_nodes = self._most_nodes = snapshot.nodes
        self._were_pending = {pod.key for pod in snapshot.pending()}
        self._waited: dict[str, Pod] = {}  # Pending even once the evicted pods had gone.
        self._earlier_waits = len(state.grace_periods.waited)

    def advance(self) -> bool:
        self._most_nodes = max(self._most_nodes, self._state.snapshot.nodes, key=_size)
        self._waited |= self._pending()
        return any((self._roll.advance(), self._drift.advance(), self._unsuited.set_aside()))

    def go_on(self) -> bool:
        if self._roll.go_on() or self._drift.go_on():
            self._unsuited.set_aside()
            return True
        return not self._roll.will_time_out and self._unsuited.let_back()

    def time_out(self) -> bool:
        return self._roll.time_out()

    def pods_to_come(self) -> int | None:
        """A pod that lands on an old node is moved again."""
        return None

    def nodes_done(self) -> NodesDone:
        left = self._nodes_left()
        done = sum(node.name not in left for node in self._chosen)
        return NodesDone("Replaced", done, len(self._chosen))

    @property
    def is_blocked(self) -> bool:
        return self._roll.is_blocked or bool(self._drift.held)

    @property
    def text(self) -> str:
        parts: list[str] = []
        launched = self._launched()
        if self._roll.batches:
            parts += wording.about_roll(self._roll, self._peak())
            parts.append(karpenter.about_missing_pools(self._roll.old))
        if self._drifted:
            parts += (self._drift.text, "It goes at its own pace." * self._has_a_pace)
        else:
            parts.append(launched.text)
        parts += wording.few([each.text for each in self._blockers()], "other blocker")
        parts += wording.few([each.text for each in self._stranded()], "other stranded pod")
        told = set() if self._drifted else set(launched.waited)
        waited = [pod for pod in self._waited_for_nodes() if pod.key not in told]
        parts += wording.about_waiting(waited, self._waited_briefly(), self._state)
        return " ".join(filter(None, parts))

    @property
    def details(self) -> dict[str, Any]:
        roll = self._roll
        blockers = self._blockers()
        left = self._nodes_left()
        batches = [*roll.batches, *self._karpenters_batches()]
        added = [name for each in batches for name in (*each.added, *each.added_after)]
        peak_cost = change_since(self._first_nodes, self._state.snapshot, self._most_nodes)
        record = {
            "preset": self._preset,
            "maxSurge": roll.pace.surge,
            "maxUnavailable": roll.pace.unavailable,
            "nodes": len(roll.old) + len(self._drifted),
            "replaced": [node.name for node in self._chosen if node.name not in left],
            "added": [name for name in added if name in self._state.snapshot.nodes.index],
            "peakNodes": self._peak(),
            "peakCost": peak_cost.as_record() if peak_cost else None,
            "batches": batches,
            "overridden": [each._asdict() for each in roll.overridden],
            "pendingOnTheWay": sorted(pod.key for pod in self._pending_on_the_way()),
            "pendingBriefly": sorted(pod.key for pod in self._waited_briefly()),
            "stranded": self._stranded(),
        }
        held = {*roll.held, *self._drift.held}
        node_of = self._state.store.node_of
        return {
            "roll": as_reported(record),
            "blockers": [each._asdict() for each in blockers],
            "blockedBy": [key for each in blockers for key in each.pods if node_of(key) in held],
            "notReplaced": list(left),
        } | ({"kept": self._drift.details["kept"]} if self._drift.held else {})

    def with_harm(self, workloads: list[dict[str, Any]]) -> list[dict[str, Any]]:
        pending = self._pending().values()
        harm = harm_by_workload(self._state, self._moves, self._pending_on_the_way(), pending)
        return [
            each | {name: harm[f"{each['kind']} {each['name']}"][name] for name in HARMS}
            for each in workloads
        ]

    def _peak(self) -> int:
        """Of the chosen nodes, with all that have been added since."""
        return len(self._chosen) + len(self._most_nodes) - len(self._first_nodes)

    def _pending(self) -> dict[str, Pod]:
        pods = (each.object for each in self._state.snapshot.pending())
        return {
            pod.key: pod
            for pod in pods
            if pod.key not in self._were_pending and not stays_with_its_node(pod)
        }

    def _pending_on_the_way(self) -> list[Pod]:
        return [*self._waited_for_nodes(), *self._waited_briefly()]

    def _waited_for_nodes(self) -> list[Pod]:
        pending = self._pending()
        return [pod for key, pod in self._waited.items() if key not in pending]

    def _waited_briefly(self) -> list[Pod]:
        """Only until an evicted pod had stopped."""
        pods = {pod.key: pod for pod in self._state.grace_periods.waited[self._earlier_waits :]}
        return [pod for key, pod in pods.items() if key not in self._waited]

    def _launched(self) -> Launches:
        return Launches.since(self._state, self._launches, self._were_pending)

    def _nodes_left(self) -> dict[str, None]:
        there = self._state.snapshot.nodes.index
        return dict.fromkeys((*self._roll.nodes_left, *filter(there.__contains__, self._drifted)))

    def _blockers(self) -> list[Blocker]:
        return [*self._roll.blockers(), *karpenter.blockers_of(self._drift)]

    def _stranded(self) -> list[Stranded]:
        roll = self._roll
        return stranded_pods(self._state, self._chosen, roll.nodes_left, roll.nodes_to_come())

    def _karpenters_batches(self) -> list[Batch]:
        return [
            Batch(added, drained, len(action.moved), forced, (*action.removed, *forced))
            for added, drained, forced, action in self._drift.removals
        ]


def _size(nodes: NodeTable) -> tuple[int, int]:
    """Of the moments with most nodes, that with most cores needs the most of the cloud's quota."""
    return len(nodes), sum(nodes.allocatable("cpu").tolist())
