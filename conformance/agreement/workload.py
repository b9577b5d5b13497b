"""Bursts of varied pods, made by several clients at once while pods leave and nodes change.

It needs only an API server and a scheduler, and stands in for the kubelets and a provisioner.
"""

import random
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from queue import SimpleQueue

from conformance.objects import HOSTNAME, ZONE, Object, is_pending, label_in, name_of, new
from conformance.recorder.api import Api
from conformance.recorder.provisioner import bind_volumes
from conformance.recorder.waiting import RecordingError
from conformance.workloads.kubelet import stop_pods

Action = Callable[[Api], object]

_CLIENTS = 4
_OURS = {"bursts": "true"}
_DRIVER = "bursts.example.com"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_BINDINGS = re.compile(
    r'^apiserver_request_total\{code="201".*subresource="binding".* (\d+)$', re.MULTILINE
)


def run_bursts(connect: Callable[[], Api], seed: int, nodes: int = 12, bursts: int = 6) -> int:
    """Each burst makes about 60 pods. Returns how many bindings the API server has ever taken."""
    cluster = _Cluster(random.Random(seed), [connect() for _ in range(_CLIENTS)])
    cluster.set_up(nodes)
    for _ in range(bursts):
        cluster.burst()
    return cluster.wait_for_rest()


def _term(app: str, key: str) -> Object:
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}


def _spread(app: str, key: str, when: str) -> Object:
    constraint = _term(app, key) | {"maxSkew": 1, "whenUnsatisfiable": when}
    return {"topologySpreadConstraints": [constraint]}


def _preferring(relation: str, app: str, key: str) -> Object:
    preferred = [{"weight": 50, "podAffinityTerm": _term(app, key)}]
    return {"affinity": {relation: {_PREFERRED: preferred}}}


_FAST_DISK = {"weight": 30, "preference": {"matchExpressions": [label_in("disk", "ssd")]}}
# By app: what its pods have beyond requests. The first two also have a Service.
_APPS: dict[str, Object] = {
    "web": {},
    "api": {"priorityClassName": "bursts-high"},
    "batch": {},
    "zonal": _spread("zonal", ZONE, "DoNotSchedule"),
    "soft": _spread("soft", HOSTNAME, "ScheduleAnyway"),
    "lone": {"affinity": {"podAntiAffinity": {_REQUIRED: [_term("lone", HOSTNAME)]}}},
    "cache": _preferring("podAffinity", "web", ZONE),
    "shy": _preferring("podAntiAffinity", "shy", HOSTNAME),
    "fast": {"affinity": {"nodeAffinity": {_PREFERRED: [_FAST_DISK]}}},
    "spot": {"tolerations": [{"key": "spot", "operator": "Exists"}]},
}


class _Cluster:
    """The objects of the bursts, and the clients that change them."""

    def __init__(self, chance: random.Random, clients: list[Api]) -> None:
        self._chance = chance
        self._api = clients[0]
        self._idle: SimpleQueue[Api] = SimpleQueue()
        for each in clients:
            self._idle.put(each)
        self._numbers = count()
        self._nodes: list[Object] = []

    def set_up(self, nodes: int) -> None:
        disks = {"provisioner": _DRIVER, "volumeBindingMode": "WaitForFirstConsumer"}
        self._api.create(new("StorageClass", "bursts", **disks))
        self._api.create(new("PriorityClass", "bursts-high", value=100))
        for app in ("web", "api"):
            spec = {"selector": {"app": app}, "clusterIP": "None"}
            self._api.create(new("Service", f"bursts-{app}", spec=spec))
        self._at_once([self._new_node() for _ in range(nodes)])

    def burst(self) -> None:
        chance = self._chance
        pods = self._pods()
        bound = [each for each in pods if not is_pending(each)]
        groups = [self._replicas(app) for app in chance.sample(sorted(_APPS), 5)]
        actions = [action for group in groups for action in group]
        others = [*self._odd_pods(), *self._node_changes(), *map(self._leaving, bound[::2])]
        others += [partial(_finish_waits, pod=each) for each in pods if is_pending(each)]
        for action in others:
            actions.insert(chance.randrange(len(actions)), action)
        self._at_once(actions)
        stop_pods(self._api, self._pods())

    def wait_for_rest(self) -> int:
        """Until no pod has been bound for longer than a first backoff."""
        earlier = -1
        while (bindings := sum(map(int, _BINDINGS.findall(self._api.metrics())))) != earlier:
            earlier = bindings
            self._at_once([partial(_finish_waits, pod=p) for p in self._pods() if is_pending(p)])
            time.sleep(2)
        return bindings

    def _at_once(self, actions: list[Action]) -> None:
        def take(action: Action) -> None:
            api = self._idle.get()
            try:
                action(api)
            finally:
                self._idle.put(api)

        with ThreadPoolExecutor(_CLIENTS) as pool:
            list(pool.map(take, actions))

    def _pods(self) -> list[Object]:
        pods = self._api.items("Pod", "default")
        return [each for each in pods if "bursts" in each["metadata"].get("labels", {})]

    def _new_node(self) -> Action:
        chance = self._chance
        name = f"bursts-{len(self._nodes):04}"
        labels = {HOSTNAME: name, ZONE: f"zone-{'abc'[len(self._nodes) % 3]}"}
        labels |= _OURS | {"disk": chance.choice(["ssd", "hdd", "hdd"])}
        cores = chance.choice([4, 8, 8, 16])
        size = {"cpu": str(cores), "memory": f"{cores * chance.choice([2, 4])}Gi", "pods": "40"}
        taints = [{"key": "spot", "effect": "PreferNoSchedule"}] if chance.random() < 0.2 else []
        status = {"capacity": size, "allocatable": size}
        node = new("Node", name, labels=labels, spec={"taints": taints}, status=status)
        self._nodes.append(node)
        driver = {"name": _DRIVER, "nodeID": name, "topologyKeys": [ZONE]}
        return partial(_create, objects=[new("CSINode", name, spec={"drivers": [driver]}), node])

    def _node_changes(self) -> list[Action]:
        node = self._chance.choice(self._nodes)
        cordon = {"spec": {"unschedulable": self._chance.random() < 0.5}}
        return [self._new_node(), lambda api: api.patch(node, cordon)]

    def _pod(self, app: str, cpu: int, memory: int = 256, **spec: object) -> Object:
        requests = {"cpu": f"{cpu}m", "memory": f"{memory}Mi"}
        container = {"name": "main", "image": f"{app}:1", "resources": {"requests": requests}}
        whole = {"containers": [container], "nodeSelector": _OURS, **spec}
        name = f"{app}-{next(self._numbers)}"
        return new("Pod", name, labels=_OURS | {"app": app}, spec=whole)

    def _replicas(self, app: str) -> list[Action]:
        chance = self._chance
        size = chance.choice([100, 250, 500, 1000]), chance.choice([128, 512, 1024, 2048])
        pods = [self._pod(app, *size, **_APPS[app]) for _ in range(chance.randrange(6, 17))]
        return [partial(_create, objects=[each]) for each in pods]

    def _odd_pods(self) -> list[Action]:
        groups = [
            [self._pod("huge", 64_000)],
            [self._pod("urgent", 7000, priorityClassName="bursts-high")],
            [self._pod("gated", 250, schedulingGates=[{"name": "example.com/wait"}])],
            [self._pod("named", 100, nodeName=name_of(self._chance.choice(self._nodes)))],
            self._with_a_volume(),
            self._with_a_volume(),
        ]
        return [partial(_create, objects=each) for each in groups]

    def _with_a_volume(self) -> list[Object]:
        name = f"data-{next(self._numbers)}"
        size = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
        claim = new("PersistentVolumeClaim", name, spec=size | {"storageClassName": "bursts"})
        volume = {"name": "data", "persistentVolumeClaim": {"claimName": name}}
        return [claim, self._pod("db", 1000, 2048, volumes=[volume])]

    def _leaving(self, pod: Object) -> Action:
        is_deleted = self._chance.random() < 0.7

        def leave(api: Api) -> None:
            with suppress(RecordingError):  # It may have been preempted.
                if is_deleted:
                    api.delete(pod)
                else:
                    api.patch_status(pod, {"phase": "Succeeded"})

        return leave


def _create(api: Api, objects: list[Object]) -> None:
    for each in objects:
        api.create(each)


def _finish_waits(api: Api, pod: Object) -> None:
    if pod["spec"].get("schedulingGates"):
        api.patch(pod, {"spec": {"schedulingGates": None}})
    if name_of(pod).startswith("db-"):
        bind_volumes(api, pod)
