"""The clusters that are scheduled. All but `fleet` have the shapes of Kubernetes' scheduler_perf."""

import json
import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from schedviz.kube.objects import HOSTNAME_LABEL, ZONE_LABEL

Object = dict[str, Any]

_POOLS = 8


class Workload(NamedTuple):
    cluster: list[Object]  # Nodes, running pods and whatever else the pending pods need.
    pending: list[Object]

    def write(self, path: Path) -> Path:
        items = [*self.cluster, *self.pending]
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
        return path

    def with_pending(self, pods: int) -> "Workload":
        return Workload(self.cluster, self.pending[:pods])


def basic(nodes: int) -> Workload:
    return _replicas(nodes, nodes // 5, nodes * 2, _spec(), _spec())


def spread(nodes: int) -> Workload:
    rule = _spreading("app", ZONE_LABEL, "DoNotSchedule")
    return _replicas(nodes, nodes, nodes, _spec(), _spec() | rule)


def anti_affinity(nodes: int) -> Workload:
    spec = _spec() | _requiring("podAntiAffinity", "app")
    return _replicas(nodes, nodes // 5, nodes * 2 // 5, spec, spec)


def preferred_affinity(nodes: int) -> Workload:
    spec = _spec() | _preferring("podAffinity", "app")
    return _replicas(nodes, nodes, nodes, spec, spec)


def preemption(nodes: int) -> Workload:
    """Every node is full, so each pending pod has to evict three."""
    urgent = _spec(cpu=3000) | {"priorityClassName": "high"}
    cluster, pending = _replicas(nodes, nodes * 4, nodes // 5, _spec(cpu=900), urgent)
    priority = _object("scheduling.k8s.io/v1", "PriorityClass", "high") | {"value": 10}
    return Workload([priority, *cluster], pending)


def fleet(nodes: int, running: int = 0, pending: int = 0, extra_cpu: int = 0) -> Workload:
    """Eight pools, and pods of many applications in random order, so that no answer repeats.

    `extra_cpu` is added to each pending pod's request, in millicores.
    """
    chance = random.Random(1)
    cluster = []
    for number in range(nodes):
        pool = number % _POOLS
        size = 1 << pool % 3
        cluster.append(_node(number, 16 * size, 64 * size, f"pool-{pool}", is_tainted=pool >= 6))
    applications = [_application(f"app-{number}", chance) for number in range(nodes * 2 // 5)]
    for number in range(running or nodes * 6):
        each = chance.choice(applications)
        seat = {"nodeName": node_name(chance.randrange(each.pool, nodes, _POOLS))}
        cluster.append(_pod(f"old-{number}", each.name, each.spec() | seat))
    chosen = (chance.choice(applications) for _ in range(pending or nodes))
    return Workload(
        cluster,
        [_pod(f"new-{n}", each.name, each.spec(extra_cpu)) for n, each in enumerate(chosen)],
    )


WORKLOADS: dict[str, Callable[[int], Workload]] = {
    "basic": basic,
    "spread": spread,
    "anti-affinity": anti_affinity,
    "preferred-affinity": preferred_affinity,
    "fleet": fleet,
    "preemption": preemption,
}


class _Application(NamedTuple):
    name: str
    pool: int
    cpu: int
    memory: int
    rules: Object

    def spec(self, extra_cpu: int = 0) -> Object:
        return _spec(self.name, self.cpu + extra_cpu, self.memory) | self.rules


def _application(name: str, chance: random.Random) -> _Application:
    pool = chance.randrange(_POOLS)
    cpu, memory = chance.randrange(50, 1000, 10), chance.randrange(64, 4096, 16)
    rules: list[Object] = [
        {},
        {},
        _spreading(name, ZONE_LABEL, "DoNotSchedule"),
        _spreading(name, HOSTNAME_LABEL, "ScheduleAnyway"),
        _requiring("podAntiAffinity", name),
        _preferring("podAntiAffinity", name),
    ]
    pinned = {
        "nodeSelector": {"pool": f"pool-{pool}"},
        "tolerations": [{"key": "pool", "operator": "Exists"}],
    }
    return _Application(
        name, pool, cpu, memory, chance.choice(rules) | (pinned if pool >= 5 else {})
    )


def _replicas(nodes: int, running: int, pending: int, old: Object, new: Object) -> Workload:
    seated: Iterable[Object] = (
        _pod(f"old-{number}", "app", old | {"nodeName": node_name(number % nodes)})
        for number in range(running)
    )
    return Workload(
        [*(_node(number, 4, 32, "default") for number in range(nodes)), *seated],
        [_pod(f"new-{number}", "app", new) for number in range(pending)],
    )


def _object(version: str, kind: str, name: str, **metadata: Any) -> Object:
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, **metadata}}


def node_name(number: int) -> str:
    return f"node-{number:05}"


def _node(number: int, cores: int, gibibytes: int, pool: str, is_tainted: bool = False) -> Object:
    name = node_name(number)
    labels = {HOSTNAME_LABEL: name, ZONE_LABEL: f"zone-{number % 3}", "pool": pool}
    room = {"cpu": str(cores), "memory": f"{gibibytes}Gi", "pods": "110"}
    taints = [{"key": "pool", "value": pool, "effect": "NoSchedule"}] if is_tainted else []
    return _object("v1", "Node", name, labels=labels) | {
        "spec": {"taints": taints},
        "status": {"capacity": room, "allocatable": room},
    }


def _pod(name: str, app: str, spec: Object) -> Object:
    return _object("v1", "Pod", name, namespace="default", labels={"app": app}) | {"spec": spec}


def _spec(image: str = "app", cpu: int = 100, memory: int = 500) -> Object:
    requests = {"cpu": f"{cpu}m", "memory": f"{memory}Mi"}
    container = {"name": "main", "image": f"{image}:1", "resources": {"requests": requests}}
    # With no kubelet, a victim would otherwise never go.
    return {"containers": [container], "terminationGracePeriodSeconds": 0}


def _term(app: str, key: str = HOSTNAME_LABEL) -> Object:
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}


def _spreading(app: str, key: str, action: str) -> Object:
    constraint = _term(app, key) | {"maxSkew": 5, "whenUnsatisfiable": action}
    return {"topologySpreadConstraints": [constraint]}


def _requiring(relation: str, app: str) -> Object:
    return {
        "affinity": {relation: {"requiredDuringSchedulingIgnoredDuringExecution": [_term(app)]}}
    }


def _preferring(relation: str, app: str) -> Object:
    terms = [{"weight": 10, "podAffinityTerm": _term(app)}]
    return {"affinity": {relation: {"preferredDuringSchedulingIgnoredDuringExecution": terms}}}
