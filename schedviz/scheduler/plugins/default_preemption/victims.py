"""Finds each node's victims: evict all pods of lower priority, then spare as many as will fit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from schedviz.kube.meta import Object
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.selectors import compile_selector
from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    everywhere,
    indices,
    is_anywhere,
    nowhere,
    only_at,
    runs_of,
    with_runs_replaced,
    zeros,
)
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import Diagnosis
from schedviz.scheduler.framework.trace import Victims
from schedviz.scheduler.plugins.default_preemption.evictable import Evictable
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.snapshot import Index, Snapshot

_FEW_CHANGES = 16  # After more moves, or changed nodes, all nodes are searched again.
_NOBODY = Victims(zeros(0), zeros(0), zeros(0), nowhere(0))


class _Search(NamedTuple):
    """The victims that one pod found, with what they rest on besides each node's pods."""

    replicas: object  # The same for all pods that may share it.
    victims: Victims
    nodes: Mask
    moves: int
    budgets: list[Object]


class _LastSearch(Index):
    """Where a pod leaves its search for the next one."""

    search: _Search | None = None


def find_victims(
    cycle: Cycle, diagnosis: Diagnosis, evictable: Evictable, emptied: Hypothesis, nodes: Mask
) -> Victims:
    """On those nodes. A replica searches only the ones that have changed since the one before it."""
    snapshot = cycle.snapshot
    last = snapshot.index(_LastSearch)
    replicas = cycle.derive(_token, cycle.pod.object.spec.node_name)
    can_be_shared = diagnosis.is_node_local and not snapshot.nominations
    budgets = list(snapshot.catalog.of_kind("PodDisruptionBudget").values())
    earlier = last.search
    if not (earlier and earlier.replicas is replicas and can_be_shared):
        earlier = None
    changed = _changed_nodes(snapshot, earlier, nodes, budgets) if earlier else None
    if earlier is None or changed is None:
        victims = _reprieve(cycle, diagnosis, evictable.rows_on(nodes), emptied)
    else:
        rows = evictable.rows_on_few(changed[nodes[changed]])
        fresh = _reprieve(cycle, diagnosis, rows, emptied) if len(rows) else _NOBODY
        victims = Victims(*with_runs_replaced(astuple(earlier.victims), astuple(fresh), changed))
    search = _Search(replicas, victims, nodes, len(snapshot.moves), budgets)
    last.search = search if can_be_shared else None
    return victims


def _token(cycle: Cycle, node_name: str) -> object:
    """Replicas that ask for the same node get the same one, until an object is edited."""
    return object()


def _changed_nodes(
    snapshot: Snapshot, earlier: _Search, nodes: Mask, budgets: list[Object]
) -> Ints | None:
    """Those where the earlier search no longer holds, or None if they are many."""
    if budgets != earlier.budgets or len(snapshot.moves) - earlier.moves > _FEW_CHANGES:
        return None
    is_changed = nodes != earlier.nodes
    for _, node, _ in snapshot.moves.plain[earlier.moves :]:
        is_changed[node] = True
    changed = indices(is_changed)
    return changed if len(changed) <= _FEW_CHANGES else None


def _reprieve(cycle: Cycle, diagnosis: Diagnosis, rows: Ints, emptied: Hypothesis) -> Victims:
    """Offer each node its pods back, one at a time. All nodes take their n-th offer together."""
    snapshot = cycle.snapshot
    nodes = snapshot.node_of.take(rows)
    breaks_budget = _breaks_a_budget(snapshot, rows)
    evicted = everywhere(len(rows))
    hypothesis = emptied
    for offered in _rounds(nodes, breaks_budget):
        pods = rows.take(offered)
        hosts = nodes.take(offered)
        fits, _ = diagnosis.retry(
            hypothesis.restoring(pods, hosts), only_at(hosts, len(snapshot.nodes))
        )
        spared = indices(fits.take(hosts))
        evicted[offered[spared]] = False
        hypothesis = hypothesis.restoring(pods[spared], hosts[spared])
    places = indices(evicted)
    rows = rows.take(places)
    nodes = nodes.take(places)
    return Victims(nodes, rows, snapshot.pods.priority.take(rows), breaks_budget.take(places))


def _rounds(nodes: Ints, breaks_budget: Mask) -> Iterator[Ints]:
    """The places of each node's first offer, then its second. Pods that a budget protects lead."""
    order = np.lexsort((~breaks_budget, nodes)) if is_anywhere(breaks_budget) else None
    places, left = runs_of(nodes)
    while len(places):
        yield places if order is None else order[places]
        going_on = indices(left > 1)
        places = places.take(going_on) + 1
        left = left.take(going_on) - 1


def _breaks_a_budget(snapshot: Snapshot, rows: Ints) -> Mask:
    """Each node spends a budget's whole allowance afresh, on its most important pods first."""
    breaks = nowhere(len(rows))
    for budget in snapshot.catalog.all(PodDisruptionBudget) if len(rows) else ():
        selector = compile_selector(budget.spec.selector)
        if not selector:
            continue
        covered = Matching(selector, (budget.namespace,)).of(snapshot.pods, rows)
        covered &= snapshot.pods.has_labels[rows]
        for name in budget.status.disrupted_pods:  # These are already counted in the allowance.
            if pod := snapshot.pods.by_key.get(f"{budget.namespace}/{name}"):
                covered &= rows != pod.row
        places = indices(covered)
        spent = _rank_within(snapshot.node_of[rows[places]])
        breaks[places[spent >= budget.allowed]] = True
    return breaks


def _rank_within(groups: Ints) -> Ints:
    """For sorted groups, each item's place in its own: [4, 4, 7, 7, 7] gives [0, 1, 0, 1, 2]."""
    return np.arange(len(groups)) - np.repeat(*runs_of(groups))
