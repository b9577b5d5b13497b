"""Compares each workload's pods in two runs. Replicas are alike, so they are counted, not paired."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import Struct

from schedviz.analysis.report.placement import Owner, Placement
from schedviz.analysis.report.summary import Summary
from schedviz.scheduler.state.hypothesis import UNPLACED

MOST_PODS_LISTED = 20
PENDING = ""


class PodCounts(Struct):
    """How many of a workload's pods run and wait at the end of one run, and in which zones."""

    running: int
    pending: int
    zones: dict[str, int]
    skew: int | None  # None with fewer than two zones.


class PodChange(Struct):
    """One pod's node in both runs: empty if the pod is pending, or None if it does not exist."""

    pod: str
    before: str | None
    after: str | None


class WorkloadChange(Struct, rename="camel"):
    """What became of one workload's pods from the first run to the second."""

    kind: str
    name: str
    moved: int
    evicted: int
    became_pending: int
    no_longer_pending: int
    added: int
    removed: int
    lowest_ready: int | None  # During the second run's steps, if it lost a pod in one.
    outage: bool
    before: PodCounts
    after: PodCounts
    pods: list[PodChange]
    more_pods: int


class _PodsByOwner(NamedTuple):
    pods: dict[Owner, dict[str, str]]  # Each pod's node.
    evicted: dict[Owner, set[str]]
    zone_of: dict[str, str]
    zones: list[str]


def workload_changes(
    before: Placement, after: Placement, then: Summary, now: Summary
) -> list[WorkloadChange]:
    """Those that differ, worst first."""
    old = _pods_by_owner(before)
    new = _pods_by_owner(after)
    lows = _lowest_ready(now)
    old_lows = _lowest_ready(then)
    changes = []
    for owner in old.pods.keys() | new.pods.keys() | new.evicted.keys():
        evicted = len(new.evicted[owner] - old.evicted[owner])
        if old.pods[owner] == new.pods[owner] and not evicted:
            continue
        low = lows.get(owner) if lows.get(owner) != old_lows.get(owner) else None
        change = _change(owner, old, new, evicted, low)
        if evicted or Counter(old.pods[owner].values()) != Counter(new.pods[owner].values()):
            changes.append(change)
    return sorted(
        changes,
        key=lambda c: (
            not c.outage,
            -c.became_pending,
            -c.no_longer_pending,
            -c.moved,
            c.name,
            c.kind,
        ),
    )


def _change(
    owner: Owner, old: _PodsByOwner, new: _PodsByOwner, evicted: int, low: tuple[int, bool] | None
) -> WorkloadChange:
    then = old.pods[owner]
    now = new.pods[owner]
    on_then, on_now = (Counter(filter(None, pods.values())) for pods in (then, now))
    before, after = _pod_counts(then, old), _pod_counts(now, new)
    pods = [
        PodChange(key, then.get(key), now.get(key))
        for key in then | now
        if then.get(key) != now.get(key)
    ]
    more_pending = after.pending - before.pending
    more = len(now) - len(then)
    return WorkloadChange(
        *owner,
        moved=min((on_then - on_now).total(), (on_now - on_then).total()),
        evicted=evicted,
        became_pending=max(0, more_pending),
        no_longer_pending=max(0, -more_pending),
        added=max(0, more),
        removed=max(0, -more),
        lowest_ready=low[0] if low else None,
        outage=bool(low and low[1]),
        before=before,
        after=after,
        pods=pods[:MOST_PODS_LISTED],
        more_pods=max(0, len(pods) - MOST_PODS_LISTED),
    )


def _pod_counts(pods: dict[str, str], grouped: _PodsByOwner) -> PodCounts:
    in_zone = Counter(grouped.zone_of[node] for node in pods.values() if node != PENDING)
    counts = [in_zone[zone] for zone in grouped.zones]
    skew = max(counts) - min(counts) if counts[1:] else None
    return PodCounts(
        in_zone.total(),
        len(pods) - in_zone.total(),
        dict(zip(grouped.zones, counts, strict=True)),
        skew,
    )


def _pods_by_owner(placement: Placement) -> _PodsByOwner:
    zone_of = dict(zip(placement.nodes, placement.zones, strict=True))
    grouped = _PodsByOwner(
        defaultdict(dict), defaultdict(set), zone_of, sorted(set(placement.zones) - {""})
    )
    for key, owner, node in zip(placement.pods, placement.owner_of, placement.node_of, strict=True):
        grouped.pods[placement.owners[owner]][key] = (
            PENDING if node == UNPLACED else placement.nodes[node]
        )
    for key, (owner, _) in placement.evicted.items():
        grouped.evicted[placement.owners[owner]].add(key)
    return grouped


def _lowest_ready(summary: Summary) -> dict[Owner, tuple[int, bool]]:
    """For each workload, its lowest number of ready pods, and whether it had an outage."""
    lows: dict[Owner, tuple[int, bool]] = {}
    in_steps = (each for step in summary.steps for each in step.get("workloads", ()))
    for each in (*summary.disruptions, *in_steps):
        owner = (each["kind"], each["name"])
        lowest, outage = lows.get(owner, (each["lowestReady"], False))
        lows[owner] = min(lowest, each["lowestReady"]), outage or each["outage"]
    return lows
