"""The `consolidate` step: node autoscalers take nodes away until nothing more goes."""

from typing import Any

from schedviz.inputs.scenario import Consolidate
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node
from schedviz.kube.selectors import parse_selector
from schedviz.scheduler.arrays import indices
from schedviz.simulation.autoscalers.prices import price_of
from schedviz.simulation.autoscalers.records import Launch, as_reported
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.consolidator import Blockers, Consolidator, Removal
from schedviz.simulation.consolidation.records import Action, Blocker, Kept, Reason
from schedviz.simulation.consolidation.registry import CONSOLIDATORS
from schedviz.simulation.consolidation.relaunches import Relaunches
from schedviz.simulation.consolidation.wording import about_consolidation
from schedviz.simulation.outcomes.launches import can_launch
from schedviz.simulation.steps.operation import Operation
from schedviz.simulation.steps.removal import RemovalInProgress
from schedviz.simulation.store.node_choice import chosen

_UNMANAGED = Blocker(Reason.UNMANAGED, "no autoscaler is known to manage it")


class ConsolidateOperation(Operation):
    """A consolidation in progress. One removal follows another, each once the cluster has settled."""

    def __init__(self, state: ClusterState, request: Consolidate) -> None:
        self._state = state
        self._request = request
        _check_choice(state, request)
        self._consolidators = [] if state.is_dry_run else [c(state, request) for c in CONSOLIDATORS]
        nodes = self._chosen()
        self._notes = [
            note for each in self._consolidators for note in each.notes(self._own(each, nodes))
        ]
        self._removals: list[RemovalInProgress] = []
        self._unfinished: list[RemovalInProgress] = []
        self._relaunched: list[list[Launch]] = []  # In the wake of each removal.
        self._relaunches = Relaunches(state)
        self._kept: list[Kept] = []
        self._judged_at = -1  # The length of the log when nothing more would go.

    def advance(self) -> bool:
        self._unfinished = [each for each in self._unfinished if each.nodes_left]
        have_advanced = [each.advance() for each in self._unfinished]
        return any(have_advanced)

    def go_on(self) -> bool:
        if self._judged_at == len(self._state.snapshot.log):
            return False
        relaunched = self._relaunches.since_last_asked()
        if self._relaunched:
            self._relaunched[-1] += relaunched
        nodes = self._chosen()
        blockers = self._held_by_the_step()
        for consolidator in self._consolidators:
            own = [node for node in self._own(consolidator, nodes) if node.name not in blockers]
            found = consolidator.judge(own) if own else {}
            if isinstance(found, Removal):
                self._start(consolidator, found)
                return True
            blockers |= found
        self._kept = [self._as_kept(n, blockers.get(n.name) or [_UNMANAGED]) for n in nodes]
        self._judged_at = len(self._state.snapshot.log)
        return False

    def pods_to_come(self) -> int | None:
        return None

    @property
    def is_blocked(self) -> bool:
        return any(each.nodes_left for each in self._unfinished)

    @property
    def text(self) -> str:
        sentences = about_consolidation(
            self._actions(), self._kept, self._relaunches.for_pending_pods
        )
        return " ".join(filter(None, (*sentences, *self._notes)))

    @property
    def details(self) -> dict[str, list[Any]]:
        held = (pod.key for each in self._unfinished for v in each.held.values() for pod, _ in v)
        return {
            "actions": as_reported(self._actions()),
            "kept": as_reported(self._kept),
            "blockedBy": list(held),
        }

    def _actions(self) -> list[Action]:
        pairs = zip(self._removals, self._relaunched, strict=True)
        return [removal.action(relaunched) for removal, relaunched in pairs]

    def _chosen(self) -> list[Node]:
        """A selector also chooses the nodes that have been launched since the step began."""
        nodes = self._state.snapshot.nodes
        if self._request.nodes:
            return list(filter(None, map(nodes.get, sorted(set(self._request.nodes)))))
        matching = nodes.labels.matching(parse_selector(self._request.selector))
        return [nodes.objects[place] for place in indices(matching)]

    def _manager_of(self, node: Node) -> Consolidator | None:
        return next((each for each in self._consolidators if each.pool_of(node)), None)

    def _own(self, consolidator: Consolidator, nodes: list[Node]) -> list[Node]:
        return [node for node in nodes if self._manager_of(node) is consolidator]

    def _start(self, consolidator: Consolidator, removal: Removal) -> None:
        started = RemovalInProgress(self._state, consolidator, removal)
        self._removals.append(started)
        self._unfinished.append(started)
        self._relaunched.append([])

    def _held_by_the_step(self) -> Blockers:
        """The nodes that are not put to their autoscaler again."""
        blockers = {name: [each] for name, each in self._relaunches.looping.items()}
        for removal in self._unfinished:
            blockers |= {name: removal.stalls(name) for name in removal.nodes_left}
        return blockers

    def _as_kept(self, node: Node, blockers: list[Blocker]) -> Kept:
        manager = self._manager_of(node)
        return Kept(
            node.name,
            manager.pool_of(node) if manager else "",
            manager.autoscaler if manager else None,
            price_of(node, self._state.snapshot.catalog),
            blockers[0].reason,
            blockers[0].text,
            tuple(blockers),
        )


def _check_choice(state: ClusterState, request: Consolidate) -> None:
    """A selector may be meant for nodes that an autoscaler launches, or has removed already."""
    try:
        selector = parse_selector(request.selector)
    except ValueError as error:
        raise FieldError("selector", str(error)) from None
    may_have_grown = can_launch(state) if state.is_dry_run else state.provisioning.launches
    is_plausible = may_have_grown or state.initial.nodes.labels.matching(selector).any()
    if request.nodes or (request.selector and not is_plausible):
        chosen(state.store, request)
