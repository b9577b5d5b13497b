"""The report's `nodePoolChanges`: what follows from a change to Karpenter's NodePools, by trials.

`docs/cost.md` describes the fields.
"""

from collections import Counter, defaultdict
from typing import Any

from schedviz.analysis.explain.provisioning.refusals import why_no_launch
from schedviz.analysis.report.pool_faults import faults_of
from schedviz.inputs.scenario import Consolidate, ReplaceDrifted, Step
from schedviz.kube.daemons import is_daemon
from schedviz.kube.karpenter import NODE_POOL_LABEL
from schedviz.kube.quantity import format_alike
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.karpenter.refusals import refusal_of
from schedviz.simulation.autoscalers.karpenter.scheduling.diagnosis import Failure
from schedviz.simulation.autoscalers.karpenter.scheduling.solver import solve
from schedviz.simulation.autoscalers.karpenter.scheduling.view import ClusterView
from schedviz.simulation.autoscalers.records import Launcher
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.consolidation.drift import NOT_ALLOWED, Drift, drifted_nodes
from schedviz.simulation.node_pool_changes import PoolChange
from schedviz.simulation.outcomes.costs import change_since, cost_record
from schedviz.simulation.simulation import Simulation, run_through
from schedviz.words import counted, listed

MOST_REPLACED = 500  # Nodes. Each takes a simulation of its own.
MOST_CONSOLIDATED = 100  # Nodes in the cluster.
MOST_WORKLOADS = 500

Record = dict[str, Any]


class PoolChanges:
    """The trials of one run that has ended. `replaced` is its end once the drifted nodes have gone."""

    def __init__(self, simulation: Simulation, changes: list[PoolChange]) -> None:
        self._simulation = simulation
        self._changes = changes
        self._drifted = drifted_nodes(simulation.state)
        self.replaced: Simulation | None = None
        if 0 < len(self._drifted) <= MOST_REPLACED:
            self.replaced = _after(simulation, Step(replace_drifted=ReplaceDrifted()))

    def as_record(self) -> Record:
        state = self._simulation.state.fork()
        view = ClusterView(state.store, state.workloads)
        return {
            "pools": [self._of_pool(each, view) for each in self._changes],
            "drifted": list(self._drifted),
            "replacement": self.replaced and self.replaced.steps[-1],
            "cost": self._cost(),
            "noNewNode": self._without_a_pool(state, view),
            "consolidation": self._consolidation(),
        }

    @property
    def proviso(self) -> str:
        """A sentence for whatever is judged on `replaced`. Empty if no node has drifted."""
        step = self.replaced.steps[-1] if self.replaced else {}
        left = len(self._drifted) - len(step.get("removed", ()))
        if left:
            return f"That is with {counted(left, 'drifted node')} yet to be replaced."
        return "That is once the drifted nodes have gone." * bool(self._drifted)

    def _cost(self) -> Record | None:
        if not self._drifted:
            return None
        return cost_record((self.replaced or self._simulation).state) | {"proviso": self.proviso}

    def _of_pool(self, change: PoolChange, view: ClusterView) -> Record:
        own = {name: each for name, each in self._drifted.items() if each.pool.name == change.name}
        has_nodes = change.name in self._simulation.snapshot.nodes.topology(NODE_POOL_LABEL).names
        how = "deleted" if change.after is None else "changed"
        if change.before is None:
            how = "unknown" if has_nodes else "added"
        return {
            "name": change.name,
            "change": how,
            "driftedCount": len(own),
            "text": _about_drift(change, list(own.values())),
            "overLimit": _over_limit(change, view),
            "faults": faults_of(view.pools[change.name], change.before) if change.after else [],
        }

    def _without_a_pool(self, state: ClusterState, view: ClusterView) -> list[Record]:
        """The workloads for which a pool would launch a node before the change, and none after."""
        samples = _samples(state)
        lost = {title: failure for title, pod in samples.items() if (failure := _fails(pod, view))}
        if not lost:
            return []
        before = state.fork()
        self._undo(before)
        old_view = ClusterView(before.store, before.workloads)
        return [
            {"workload": title, "text": why_no_launch(Launcher.KARPENTER, refusal_of(failure))}
            for title, failure in lost.items()
            if not _fails(samples[title], old_view)
        ]

    def _consolidation(self) -> Record | None:
        """None if it goes the same way with the change and without, or would take long to tell."""
        simulation = self._simulation
        is_told = any(step.consolidate for step in simulation.initial.steps)
        is_known = any(each.before for each in self._changes)
        if is_told or not is_known or len(simulation.snapshot.nodes) > MOST_CONSOLIDATED:
            return None
        unchanged = simulation.fork()
        self._undo(unchanged.state)
        before, after = (_consolidated(each) for each in (unchanged, self.replaced or simulation))
        return None if before == after else {"before": before, "after": after}

    def _undo(self, state: ClusterState) -> None:
        added = [each.after for each in self._changes if each.after and not each.before]
        state.snapshot.edit([each.before for each in self._changes if each.before], removed=added)


def _after(simulation: Simulation, step: Step) -> Simulation:
    trial = simulation.fork()
    run_through(trial.take(step))
    run_through(trial.finish())
    return trial


def _consolidated(simulation: Simulation) -> Record:
    trial = _after(simulation, Step(consolidate=Consolidate()))
    return change_since(simulation.snapshot.nodes, trial.snapshot).as_record()


def _about_drift(change: PoolChange, drifts: list[Drift]) -> str:
    if not drifts:
        return ""
    nodes = counted(len(drifts), "node")
    if change.after is None:
        return f"NodePool {change.name} is deleted, and its {nodes} with it."
    whys = [why for why, _ in Counter(each.why for each in drifts).most_common()]
    labels = [why.removeprefix(NOT_ALLOWED) for why in whys if why.startswith(NOT_ALLOWED)]
    whys = [why for why in whys if not why.startswith(NOT_ALLOWED)]
    if labels:
        whys.append(NOT_ALLOWED + listed(labels, joint="or"))
    return f"NodePool {change.name} {listed(whys, 2)} ({nodes})."


def _over_limit(change: PoolChange, view: ClusterView) -> str:
    """Of a limit that is new or lower, and that leaves no room."""
    pool = view.pools.get(change.name)
    if pool is None or change.after is None:
        return ""
    used = defaultdict(int, view.nodes.usage(pool, ()))
    old = change.before.spec.limits if change.before else {}
    full = []
    for name, most in pool.limits.items():
        is_lower = name not in old or old[name].milli > change.after.spec.limits[name].milli
        if is_lower and used[name] >= most:
            has, limit = format_alike(name, used[name], most)
            full.append(f"{has} {name} against a limit of {limit}")
    if not full:
        return ""
    return (
        f"NodePool {change.name} has {listed(full)}. Its nodes stay, but it launches no more, "
        "and may not replace one that is lost."
    )


def _samples(state: ClusterState) -> dict[str, PodInfo]:
    """One pod of each workload that has any, by the workload's title."""
    snapshot = state.snapshot
    samples: dict[str, PodInfo] = {}
    for pod in snapshot.pods.infos:
        if pod.row not in snapshot.gone and not (is_daemon(pod.object) or pod.object.is_mirror):
            owner = state.workloads.owner_of(pod.object)
            if owner and (str(owner) in samples or len(samples) < MOST_WORKLOADS):
                samples[str(owner)] = pod
    return dict(sorted(samples.items()))


def _fails(pod: PodInfo, view: ClusterView) -> Failure | None:
    """With no node in the way, and so with no limit used."""
    return next(iter(solve(view, [pod], view.snapshot.nodes.names).failures), None)
