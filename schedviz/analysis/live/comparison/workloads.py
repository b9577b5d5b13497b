"""The workloads whose pods differ between two moments."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from schedviz.analysis.comparison.workloads import MOST_PODS_LISTED, PodChange
from schedviz.analysis.live.owners import by_workload
from schedviz.inputs.live.deltas import Difference, Moment
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import format_amount
from schedviz.kube.requests import requests_of
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import listed

_Pods = dict[tuple[str, str], Pod]  # By key and uid, as a StatefulSet uses a name again.


class Replicas(Struct):
    """How many of a workload's pods have a node, and how many wait for one."""

    running: int
    pending: int


class WorkloadPods(Struct, rename="camel"):
    """What became of one workload's pods. One that has finished counts as gone."""

    kind: str
    name: str
    before: Replicas
    after: Replicas
    came: int
    went: int
    placed: int  # Pods that were Pending, and have a node.
    moved: int  # Replicas that one node lost and another gained.
    requests: list[str]  # Such as "cpu 500m → 1".
    pods: list[PodChange]
    more_pods: int


def workload_changes(
    before: Moment, after: Moment, differences: Iterable[Difference]
) -> list[WorkloadPods]:
    """Those that have more Pending pods come first, and then those that changed most."""
    pods = (found for pair in differences for found in pair if isinstance(found, Pod))
    namespaces = {pod.namespace for pod in pods}
    old = _pods_in(before, namespaces)
    new = _pods_in(after, namespaces)
    changes = (_change(id, old[id], new[id]) for id in old | new if old[id] != new[id])
    return sorted((each for each in changes if each.pods or each.requests), key=_weight)


def _pods_in(moment: Moment, namespaces: set[str]) -> dict[WorkloadId, _Pods]:
    pods = (pod for pod in moment.of(Pod) if pod.namespace in namespaces and not pod.finished)
    found: dict[WorkloadId, _Pods] = defaultdict(dict)
    for id, own in by_workload(pods, moment).items():
        found[id] = {(pod.key, pod.metadata.uid): pod for pod in own}
    return found


def _change(id: WorkloadId, then: _Pods, now: _Pods) -> WorkloadPods:
    were, are = ({key: pod.spec.node_name for key, pod in each.items()} for each in (then, now))
    on_then, on_now = (Counter(filter(None, each.values())) for each in (were, are))
    pods = [
        PodChange(key[0], were.get(key), are.get(key))
        for key in sorted(were | are, key=lambda key: (key[0], key in are))
        if were.get(key) != are.get(key)
    ]
    return WorkloadPods(
        id.kind,
        id.key,
        Replicas(on_then.total(), len(then) - on_then.total()),
        Replicas(on_now.total(), len(now) - on_now.total()),
        came=len(now.keys() - then.keys()),
        went=len(then.keys() - now.keys()),
        placed=sum(each.before == "" and bool(each.after) for each in pods),
        moved=min((on_then - on_now).total(), (on_now - on_then).total()),
        requests=list(_request_changes(then, now)) if then and now else [],
        pods=pods[:MOST_PODS_LISTED],
        more_pods=len(pods[MOST_PODS_LISTED:]),
    )


def _request_changes(then: _Pods, now: _Pods) -> Iterator[str]:
    """In the middle of a rollout, a workload has pods of two sizes."""
    sides = [[requests_of(pod.spec) for pod in pods.values()] for pods in (then, now)]
    for name in sorted({name for side in sides for requests in side for name in requests}):
        sizes = [sorted({requests.get(name, 0) for requests in side}) for side in sides]
        if sizes[0] != sizes[1]:
            old, new = (listed([format_amount(name, size) for size in each]) for each in sizes)
            yield f"{name} {old} → {new}"


def _weight(change: WorkloadPods) -> tuple[object, ...]:
    more_pending = change.after.pending - change.before.pending
    size = change.came + change.went + change.placed
    return -max(more_pending, 0), more_pending, not change.requests, -size, change.name, change.kind
