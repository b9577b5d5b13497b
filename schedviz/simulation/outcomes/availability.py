"""How far the number of ready pods fell, which the state at the end no longer shows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.copies import runs_to_an_end

G = TypeVar("G", bound=Hashable)


class Dip(NamedTuple):
    """How many of a group's pods were ready, relative to the number that are ready now."""

    at_first: int
    after_a_loss: int | None  # The lowest; None if it lost no ready pod.


def dips(state: ClusterState, since: int, group_of: Callable[[Pod], G | None]) -> dict[G, Dip]:
    """For each group whose ready pods changed after this many of the snapshot's moves."""
    net = Counter[G]()
    lowest: dict[G, int] = {}
    for pod, change in _changes_in_readiness(state, since):
        if group := group_of(pod):
            net[group] += change
            if change < 0:
                lowest[group] = min(lowest.get(group, net[group]), net[group])
    return {g: Dip(-net[g], lowest[g] - net[g] if g in lowest else None) for g in net}


def _changes_in_readiness(state: ClusterState, since: int) -> list[tuple[Pod, int]]:
    """A reschedule only supposes that a pod had gone elsewhere, so one that it places again is no loss.

    Nor is one whose place goes to a Pending pod of the same workload. An update, too, takes a pod
    off its node and puts it back.
    """
    snapshot = state.snapshot
    moves = snapshot.moves.since(since)
    step_starts = set(state.moves_at_steps)
    changes: dict[int, tuple[Pod, int]] = {}
    set_aside: dict[object, list[int]] = defaultdict(list)
    pairs = zip(moves.rows.tolist(), moves.signs.tolist(), strict=True)
    for place, (row, sign) in enumerate(pairs, since):
        if place in step_starts:
            set_aside.clear()
        pod = snapshot.pods.infos[row]
        if not (sign and state.store.is_ready_on_a_node(pod)):
            continue
        is_update = not snapshot.moves.news[place]
        twins = pod.key if is_update else state.workloads.owner_of(pod.object) or pod.key
        if sign > 0 and set_aside[twins]:
            del changes[set_aside[twins].pop()]
            continue
        changes[place] = pod.object, sign
        if sign < 0 and (is_update or row in state.rescheduled):
            set_aside[twins].append(place)
    return list(changes.values())


def disruptions(state: ClusterState, since: int) -> list[dict[str, Any]]:
    """The workloads that lost a ready pod, worst first."""
    if not (state.snapshot.moves.since(since).signs < 0).any():
        return []
    found = []
    for id, dip in dips(state, since, state.workloads.owner_of).items():
        if dip.after_a_loss is None:
            continue
        now = state.workloads.ready_count(id)
        before = now + dip.at_first
        lowest = now + min(dip.at_first, dip.after_a_loss)
        should_serve = state.workloads.size_of(id) > 0 and not runs_to_an_end(id)
        found.append(
            {
                "kind": id.kind,
                "name": id.key,
                "readyBefore": before,
                "lowestReady": lowest,
                "readyAfter": now,
                "outage": lowest == 0 < before and should_serve,
            }
        )
    return sorted(found, key=severity)


def severity(found: dict[str, Any]) -> tuple[object, ...]:
    """Sorts the entries of `disruptions`, worst first."""
    share = found["lowestReady"] / max(found["readyBefore"], 1)
    return not found["outage"], share, found["name"], found["kind"]
