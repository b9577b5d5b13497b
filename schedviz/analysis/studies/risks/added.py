"""The risks that a change adds. It makes no trials, and looks only at what the change touches."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from schedviz.analysis.fixes.budgets import pods_under
from schedviz.analysis.studies.risks import budgets
from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.analysis.studies.risks.names import of_pool, of_workload
from schedviz.analysis.studies.risks.stranded import obstacles_of, why_stranded
from schedviz.analysis.studies.risks.wording import words_for
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.kube.objects import PodDisruptionBudget, zone_label_of
from schedviz.kube.pods import Pod
from schedviz.kube.pools import pool_of
from schedviz.kube.workloads import Workload
from schedviz.scheduler.arrays import only_at
from schedviz.scheduler.scheduler import Scheduler
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.copies import runs_to_an_end
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.outcomes.launches import can_launch
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.simulation import Simulation
from schedviz.words import sentence

MOST_WORKLOADS = 200  # Of a larger change, only so many are asked where else they could go.

# Each risk that is found, with whether a drain would show it, and not only the loss of a zone.
_Found = tuple[Cause, bool]


def added_risks(simulation: Simulation) -> list[dict[str, Any]]:
    """For a run that has ended. `docs/gate.md` describes the records."""
    initial = simulation.initial
    workloads = [
        each.id for each in simulation.state.workloads.applied if each.changes or not each.was_there
    ]
    changed = _changed_budgets(simulation.state)
    if not (workloads or changed) or not len(simulation.snapshot.nodes):
        return []
    after = simulation.state.fork()
    found = list(_of_budgets(after, _budgets_over(workloads, after) | changed, changed))
    if _can_judge_placement(initial):
        found += _of_placements(after, workloads[:MOST_WORKLOADS])
    if found:
        found = _not_in_the_dump(found, initial)
    found += _of_scaling_down(after, workloads)
    return [_record(cause, is_by_drain) for cause, is_by_drain in found]


def _changed_budgets(state: ClusterState) -> set[str]:
    now = state.snapshot.catalog.all(PodDisruptionBudget)
    before = state.initial.derive(_dumped_budgets) if now else {}
    return {each.key for each in now if each.spec != getattr(before.get(each.key), "spec", None)}


def _dumped_budgets(initial: InitialState) -> dict[str, object]:
    dumped = map(_as_dumped, initial.bundle.entries_of(PodDisruptionBudget))
    return {each.object.key: each.object for each in dumped if each.object.observed}


def _budgets_over(workloads: list[WorkloadId], state: ClusterState) -> set[str]:
    pods = (pod for id in workloads for pod in state.workloads.reconciler(id).pods()[-1:])
    return {budget.key for pod in pods for budget in state.budgets.covering(pod)}


def _of_budgets(state: ClusterState, keys: set[str], changed: set[str]) -> Iterator[_Found]:
    """One that only waits for pods to be ready counts only if the budget itself is what changed."""
    overlaps = {}
    for budget in state.snapshot.catalog.all(PodDisruptionBudget):
        pods = pods_under(budget, state) if budget.key in keys else []
        evictable = [pod for pod in pods if _is_drained(pod)]
        for pod in {tuple(pod.metadata.labels.items()): pod for pod in evictable}.values():
            covering = state.budgets.covering(pod)
            if covering[1:]:
                overlap = budgets.of_overlap(covering)
                overlaps[overlap.id] = overlap
        if evictable and state.budgets.health(budget).spare <= 0:
            cause = budgets.of_budget(budget, state)
            if cause.facts["why"] in ("never", "unscaled") or budget.key in changed:
                yield cause, False
    yield from ((each, False) for each in overlaps.values())


def _is_drained(pod: Pod) -> bool:
    owner = pod.metadata.controller
    return not pod.is_mirror and not (owner and owner.kind == "DaemonSet")


def _can_judge_placement(initial: InitialState) -> bool:
    """Not once a step has rehearsed the loss of nodes, nor if asking could disturb a plugin."""
    takes_nodes = any(step.drain or step.fail or step.cordon for step in initial.steps)
    return initial.has_only_built_in_plugins and not takes_nodes


def _of_placements(state: ClusterState, workloads: Iterable[WorkloadId]) -> Iterator[_Found]:
    for id in workloads:
        if id.kind != "DaemonSet" and not runs_to_an_end(id) and (found := _stranding(state, id)):
            yield found


def _stranding(state: ClusterState, id: WorkloadId) -> _Found | None:
    """Whether its newest pod could leave its node, and if all its pods share a zone, that zone."""
    pods = [pod for pod in state.workloads.reconciler(id).pods() if state.store.node_of(pod.key)]
    if not pods or pods[-1].scheduler not in state.initial.profiles:
        return None
    pod = pods[-1]
    node = state.store.node_named(state.store.node_of(pod.key), "")
    snapshot = state.snapshot.fork()
    snapshot.edit(removed=[pod])
    cordoned = replace(node, spec=replace(node.spec, unschedulable=True))
    snapshot.edit([cordoned, replace(pod, spec=replace(pod.spec, node_name=""))])
    attempt = Scheduler(snapshot, state.initial.profiles).consider(snapshot.pods.by_key[pod.key])
    obstacles = obstacles_of(attempt)
    nodes = snapshot.nodes
    place = nodes.index[node.name]
    can_grow = can_launch(state)
    stranding = None if can_grow else why_stranded(attempt, obstacles, only_at(place, len(nodes)))
    is_by_drain = stranding is not None
    zones = nodes.topology(zone_label_of(nodes.objects))
    own_zones = {zones.name_at(nodes.index[state.store.node_of(each.key)]) for each in pods}
    if not stranding and len(own_zones) == 1 and all(own_zones):
        zone = zones.domain_of == zones.domain_of[place]
        stranding = why_stranded(attempt, obstacles, zone, only_static=True)
    if not stranding or stranding.type is RiskType.ONLY_NODE:  # That is true of any workload here.
        return None
    if stranding.type is not RiskType.NODE_CAPACITY:
        return of_workload(stranding.type, id, **stranding.facts), is_by_drain
    cause = of_pool(stranding.type, pool_of(node), **stranding.facts)
    return replace(cause, workloads=[str(id)]), is_by_drain


def _of_scaling_down(state: ClusterState, workloads: list[WorkloadId]) -> Iterator[_Found]:
    sizes = state.workloads
    for id in workloads:
        can_shrink = id.kind != "DaemonSet" and not runs_to_an_end(id)
        was_observed = id in state.initial.observed_workloads or any(
            pod.observed for pod in state.initial.ownership.members.get(id, ())
        )
        if can_shrink and was_observed and sizes.size_of(id) == 1 < sizes.first_size_of(id):
            yield of_workload(RiskType.SINGLE_REPLICA, id), True


def _not_in_the_dump(found: list[_Found], initial: InitialState) -> list[_Found]:
    """Only now is the dump's own state built, which few changes need."""
    before = Simulation(InitialState(_without_the_change(initial), (), None, initial.release)).state
    budget_ids = (cause.id for cause, _ in found if cause.object.startswith("PodDisruptionBudget"))
    keys = {id.partition("/")[2].partition("+")[0] for id in budget_ids}
    names = {name for cause, _ in found for name in cause.workloads}
    old = list(_of_budgets(before, keys, keys))
    if _can_judge_placement(initial):
        old += _of_placements(before, (id for id in before.workloads.ids() if str(id) in names))
    known = {key for each in old for key in _keys_settled_by(*each)}
    return [each for each in found if _key(*each) not in known]


def _key(cause: Cause, is_by_drain: bool) -> tuple[object, ...]:
    """A budget that was short for a while is no excuse for one that is shut for good."""
    whose = cause.workloads[0] if cause.type is RiskType.NODE_CAPACITY else cause.id
    return whose, is_by_drain or cause.facts.get("why") in ("never", "unscaled")


def _keys_settled_by(cause: Cause, is_by_drain: bool) -> list[tuple[object, ...]]:
    whose, is_grave = _key(cause, is_by_drain)
    return [(whose, is_grave), (whose, False)]


def _without_the_change(initial: InitialState) -> Bundle:
    def is_kept(entry: Entry) -> bool:
        if entry.is_instruction:
            return entry is configuration and initial.has_only_built_in_plugins
        is_changed_kind = isinstance(entry.object, Workload | Pod | PodDisruptionBudget)
        return entry.object.observed or not is_changed_kind

    configuration = initial.bundle.configuration
    entries = map(_as_dumped, initial.bundle.entries)
    return replace(initial.bundle, entries=tuple(filter(is_kept, entries)))


def _as_dumped(entry: Entry) -> Entry:
    return entry.layers[0] if entry.layers else entry


def _record(cause: Cause, is_by_drain: bool) -> dict[str, Any]:
    words = words_for(cause, drains=int(is_by_drain))
    return {
        "id": cause.id,
        "type": str(cause.type),
        "object": cause.object,
        "title": words.title,
        "text": sentence(words.why),
        "advice": sentence(words.advice),
    }
