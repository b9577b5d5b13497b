"""Steady change in a cluster. It plays the controllers and the kubelets, and the real scheduler binds."""

import json
import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count

from benchmarks.dumps import Object
from benchmarks.live.objects import HOST
from conformance.recorder.api import STRATEGIC_MERGE, Api, path_to

# A new pod is created, bound, starting and ready. The one that it replaces is terminating and gone.
# The scheduler's Event is stored too, and comes on top of the rate.
CHANGES_IN_A_LIFE = 6

_HEARTBEAT_SECONDS = 300  # How often a kubelet writes a status that has not changed.
_JOIN_SECONDS = 30
_STUCK_PODS = 5
_LETTERS = "bcdfghjklmnpqrstvwxz2456789"
_LONGEST_LIFE_SECONDS = 12


class Churn:
    """Replaces pods chosen at random, at a steady rate. Nodes report in, and one joins now and then."""

    def __init__(self, connect: Callable[[], Api], objects: Sequence[Object]) -> None:
        self._connect = connect
        self._own = threading.local()
        self._chance = random.Random(0)
        self._stop = threading.Event()
        self._nodes = [each for each in objects if each["kind"] == "Node"]
        self._pods = [each for each in objects if each["kind"] == "Pod"]
        self._node_numbers = count(len(self._nodes))
        self._choosing = threading.Lock()

    def add_stuck_pods(self) -> None:
        """Each is one more replica of an application. Some are too large, and some want no node's label."""
        for number, like in enumerate(self._chance.sample(self._pods, _STUCK_PODS)):
            pod = self._replica_of(like)
            if number % 2:
                pod["spec"]["nodeSelector"] = {"accelerator": "a100"}
            else:
                pod["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "48"}}
            self._api.create(pod)

    def run(self, changes_a_second: float) -> None:
        """Returns once `stop` has been called. Each change has a thread, so none delays the next."""
        periods = {
            self._replace_a_pod: CHANGES_IN_A_LIFE / changes_a_second,
            self._report_a_node: _HEARTBEAT_SECONDS / len(self._nodes),
            self._join_a_node: _JOIN_SECONDS,
        }
        due_at = {work: time.monotonic() + period for work, period in periods.items()}
        begun = []
        # With more threads, a control plane that cannot keep the pace would only get slower.
        most_at_once = math.ceil(_LONGEST_LIFE_SECONDS / periods[self._replace_a_pod]) + 2
        with ThreadPoolExecutor(most_at_once) as threads:
            while not self._stop.wait(min(due_at.values()) - time.monotonic()):
                work = min(due_at, key=due_at.__getitem__)
                due_at[work] += periods[work]
                begun.append(threads.submit(work))
            threads.shutdown(cancel_futures=True)
        for each in begun:
            if not each.cancelled():
                each.result()

    def stop(self) -> None:
        self._stop.set()

    @property
    def _api(self) -> Api:
        if not hasattr(self._own, "api"):
            self._own.api = self._connect()
        api: Api = self._own.api
        return api

    def _replace_a_pod(self) -> None:
        with self._choosing:
            old = self._pods.pop(self._chance.randrange(len(self._pods)))
        pod = self._replica_of(old)
        self._api.create(pod)
        while not self._stop.wait(1):
            if self._api.refresh(pod)["spec"].get("nodeName"):
                break
        self._api.patch_status(pod, self._status(old, is_ready=False), STRATEGIC_MERGE)
        self._stop.wait(self._chance.uniform(2, 6))
        pod["status"] = self._status(old, is_ready=True)
        self._api.patch_status(pod, pod["status"], STRATEGIC_MERGE)
        self._pods.append(pod)
        self._stop.wait(0.5)
        self._api.call("DELETE", path_to(old))
        self._stop.wait(self._chance.uniform(1, 3))
        self._api.delete(old)

    def _report_a_node(self) -> None:
        node = self._chance.choice(self._nodes)
        types = (each["type"] for each in node["status"]["conditions"])
        conditions = [{"type": each, "lastHeartbeatTime": _now()} for each in types]
        self._api.patch_status(node, {"conditions": conditions}, STRATEGIC_MERGE)

    def _join_a_node(self) -> None:
        like = self._chance.choice(self._nodes)
        name = f"node-{next(self._node_numbers)}"
        labels = like["metadata"]["labels"] | {HOST: name}
        node = like | {"metadata": {"name": name, "labels": labels}}
        self._api.create(node)
        self._nodes.append(node)

    def _replica_of(self, like: Object) -> Object:
        """A new pod of the same ReplicaSet, with a name and a token volume of its own."""
        kept = ("generateName", "namespace", "labels", "annotations", "ownerReferences")
        metadata = {key: like["metadata"][key] for key in kept}
        metadata["name"] = metadata["generateName"] + self._suffix()
        volume = like["spec"]["volumes"][0]["name"]
        own_volume = f"kube-api-access-{self._suffix()}"
        spec = json.loads(json.dumps(like["spec"]).replace(volume, own_volume))
        spec.pop("nodeName", None)
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}

    def _status(self, like: Object, is_ready: bool) -> Object:
        now = _now()
        [container] = like["status"]["containerStatuses"]
        address = ".".join(map(str, (10, *self._chance.randbytes(3))))
        running = {"running": {"startedAt": now}, "waiting": None}
        own = {
            "containerID": f"containerd://{self._chance.randbytes(32).hex()}" if is_ready else "",
            "ready": is_ready,
            "state": running if is_ready else {"waiting": {"reason": "ContainerCreating"}},
        }
        readiness = ("PodReadyToStartContainers", "ContainersReady", "Ready")
        holds = {"Initialized": True} | dict.fromkeys(readiness, is_ready)
        return {
            "phase": "Running" if is_ready else "Pending",
            "conditions": [
                {"type": type, "status": str(is_so), "lastTransitionTime": now}
                for type, is_so in holds.items()
            ],
            "containerStatuses": [container | own],
            "startTime": now,
        } | ({"podIP": address, "podIPs": [{"ip": address}]} if is_ready else {})

    def _suffix(self) -> str:
        return "".join(self._chance.choices(_LETTERS, k=5))


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
