"""The `replaceDrifted` step: Karpenter takes away the nodes that its NodePools no longer describe."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from schedviz.inputs.scenario import Consolidate, ReplaceDrifted
from schedviz.kube.karpenter import NodePool
from schedviz.kube.objects import Node
from schedviz.simulation.autoscalers.karpenter.pools.launching import launch
from schedviz.simulation.autoscalers.karpenter.scheduling.view import ClusterView
from schedviz.simulation.autoscalers.prices import price_of
from schedviz.simulation.autoscalers.records import Launch, Launcher, as_reported
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.consolidator import Removal
from schedviz.simulation.consolidation.drift import Drift, drifted_nodes
from schedviz.simulation.consolidation.karpenter.candidates import Candidate, Candidates
from schedviz.simulation.consolidation.karpenter.commands import Command
from schedviz.simulation.consolidation.karpenter.consolidator import KarpenterConsolidator
from schedviz.simulation.consolidation.karpenter.node_pods import PodsByNode
from schedviz.simulation.consolidation.karpenter.reasons import CommandBlockers
from schedviz.simulation.consolidation.records import Action, Blocker, Kept, Reason
from schedviz.simulation.steps.operation import NodesDone, Operation
from schedviz.simulation.steps.removal import RemovalInProgress
from schedviz.words import counted, listed, the

# Of what holds a node against consolidation, these hold it against drift too.
_OF_THE_NODE = (Reason.NOT_INITIALIZED, Reason.DELETING, Reason.NOMINATED, Reason.NODE_ANNOTATION)
_OF_ITS_PODS = (Reason.POD_ANNOTATION, Reason.POD_DISRUPTION_BUDGET, Reason.OVERLAPPING_BUDGETS)


class EndedRemoval(NamedTuple):
    """One removal that has finished or stalled."""

    launched: tuple[str, ...]  # Before it began.
    nodes: tuple[str, ...]
    forced: tuple[str, ...]  # Those that went at their deadline, with pods on them.
    action: Action


def begin(state: ClusterState, request: ReplaceDrifted) -> "DriftOperation":
    return DriftOperation(state, {} if state.is_dry_run else drifted_nodes(state))


class DriftOperation(Operation):
    """One node after another, each once its replacements are up. A deleted pool's all go at once."""

    def __init__(self, state: ClusterState, drifted: dict[str, Drift]) -> None:
        self._state = state
        self._drifted = drifted
        self._karpenter = KarpenterConsolidator(state, Consolidate())
        self._pods = PodsByNode(state)
        self._untried = list(self._drifted)
        self.held: dict[str, list[Blocker]] = {}
        self._has_removed = False  # Since the nodes that are held were last tried.
        self._removal: RemovalInProgress | None = None
        self._removing: tuple[str, ...] = ()
        self._launched_for_it: tuple[str, ...] = ()
        self.removals: list[EndedRemoval] = []
        self._moved: list[str] = []
        self._replacements: list[Launch] = []
        self._batches = len(state.provisioning.batches)

    def advance(self) -> bool:
        return self._removal is not None and self._removal.advance()

    def go_on(self) -> bool:
        if self._removal and self._end_removal(self._removal):
            return True
        if not self._untried and self._has_removed:
            self._has_removed = False
            self._untried = [n for n, held in self.held.items() if held[0].reason != Reason.STALLED]
        return bool(self._untried) and (
            self._remove_orphans() or self._replace_one() or self.go_on()
        )

    def pods_to_come(self) -> int | None:
        return None

    def nodes_done(self) -> NodesDone:
        there = self._state.snapshot.nodes.index
        done = sum(name not in there for name in self._drifted)
        return NodesDone("Replaced", done, len(self._drifted))

    @property
    def is_blocked(self) -> bool:
        return any(
            held[0].reason in (Reason.NO_PLACE, Reason.STALLED) for held in self.held.values()
        )

    @property
    def text(self) -> str:
        if not self._drifted:
            return "No node has drifted."
        launches = self._launches()
        removed = len(self._removed())
        share = f"{f'{removed:,}' if removed else 'none'} of " * (removed < len(self._drifted))
        text = f"Karpenter removes {share}{the(len(self._drifted), 'drifted node')}"
        if launches:
            kinds = dict.fromkeys(each.instance_type for each in launches)
            text += f" and launches {len(launches):,} ({listed(list(kinds))})"
        if self._moved:
            text += f", evicting {counted(len(self._moved), 'pod')}"
        return f"{text}."

    @property
    def details(self) -> dict[str, list[Any]]:
        kept = [self._as_kept(name, blockers) for name, blockers in sorted(self.held.items())]
        records = {"removed": self._removed(), "replacements": self._launches(), "kept": kept}
        plain: dict[str, list[Any]] = as_reported(records)
        return plain

    def _remove_orphans(self) -> bool:
        """Deleting a pool deletes its NodeClaims. Nothing is launched first, and no budget of its counts."""
        names = [name for name in self._untried if self._drifted[name].pool.after is None]
        self._untried = [name for name in self._untried if self._drifted[name].pool.after]
        self._pods.catch_up(names)
        going = []
        for name in names:
            annotated = [e for e in self._pods.blockers(name) if e.reason is Reason.POD_ANNOTATION]
            if annotated and not _has_a_deadline(self._drifted[name]):
                self.held[name] = [_stalled(annotated[0].text, annotated[0].object)]
            else:
                going.append(self._state.store.node_named(name, ""))
        if going:
            self._start(going)
        return bool(going)

    def _replace_one(self) -> bool:
        """Empty nodes come first, so that no pod moves to one of them."""
        if not self._untried:
            return False
        state = self._state
        self._pods.catch_up(self._untried)
        self._untried.sort(key=lambda name: bool(self._pods[name].reschedulable))
        view = ClusterView(state.store, state.workloads)
        candidates = Candidates(view, self._pods, state.initial)
        while self._untried:
            name = self._untried.pop(0)
            candidate = candidates.of(state.store.node_named(name, ""))
            self.held[name] = list(_blockers(candidate, self._drifted[name]))
            if self.held[name]:
                continue
            command = Command(view, [candidate], allows_spot_to_spot=True)
            if command.reason is Reason.NO_PLACE:
                self.held[name] = list(CommandBlockers(state).of(command))
                continue
            del self.held[name]
            self._start([candidate.node], launch(state.store, command.claims))
            return True
        return False

    def _start(self, nodes: list[Node], launched: Sequence[Launch] = ()) -> None:
        self._replacements += launched
        self._launched_for_it = tuple(each.node for each in launched)
        self._removing = tuple(node.name for node in nodes)
        self._removal = RemovalInProgress(self._state, self._karpenter, Removal(nodes, "Drift"))
        self._has_removed = True

    def _end_removal(self, removal: RemovalInProgress) -> bool:
        """The cluster is at rest, so what is left of it has stalled. True if that ends by force."""
        self._removal = None
        action = removal.action([])
        self._moved += action.moved
        forced = []
        for name in removal.nodes_left:
            if _has_a_deadline(self._drifted[name]):
                forced.append(self._state.store.node_named(name, ""))
                self._moved += (pod.key for pod, _ in removal.held[name])
            else:
                self.held[name] = removal.stalls(name)
        names = tuple(node.name for node in forced)
        self.removals.append(EndedRemoval(self._launched_for_it, self._removing, names, action))
        if forced:
            self._karpenter.delete(forced)
        return bool(forced)

    def _removed(self) -> list[str]:
        return [name for name in self._drifted if name not in self._state.snapshot.nodes.index]

    def _launches(self) -> list[Launch]:
        batches = self._state.provisioning.batches[self._batches :]
        return [*self._replacements, *(each for batch in batches for each in batch.launched)]

    def _as_kept(self, name: str, blockers: list[Blocker]) -> Kept:
        price = price_of(self._state.store.node_named(name, ""), self._state.snapshot.catalog)
        first = blockers[0]
        pool = self._drifted[name].pool.name
        return Kept(
            name, pool, Launcher.KARPENTER, price, first.reason, first.text, tuple(blockers)
        )


def _blockers(candidate: Candidate, drift: Drift) -> Iterator[Blocker]:
    heeded = _OF_THE_NODE if _has_a_deadline(drift) else (*_OF_THE_NODE, *_OF_ITS_PODS)
    pool = candidate.pool
    if pool and pool.spec.replicas is not None:
        text = f"{pool.title} is static, and schedviz does not play how it replaces its nodes"
        yield Blocker(Reason.STATIC_POOL, text, pool.title)
    yield from (each for each in candidate.blockers if each.reason in heeded)
    if pool and _never_allows_drift(pool):
        text = f"the disruption budget of {pool.title} lets no drifted node go"
        yield Blocker(Reason.DISRUPTION_BUDGET, text, pool.title)


def _never_allows_drift(pool: NodePool) -> bool:
    """A budget with a schedule only puts it off."""
    return any(
        each.nodes in ("0", "0%")
        and not each.schedule
        and "Drifted" in (each.reasons or ["Drifted"])
        for each in pool.spec.disruption.budgets
    )


def _has_a_deadline(drift: Drift) -> bool:
    """A node goes after the terminationGracePeriod that it was made with, whatever its pods say."""
    pool = drift.made_by or drift.pool.after
    return bool(pool and pool.spec.template.spec.termination_grace_period)


def _stalled(why: str, title: str) -> Blocker:
    return Blocker(Reason.STALLED, f"its removal has begun and cannot finish: {why}", title)
