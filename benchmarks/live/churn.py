"""Steady change in a cluster. It plays the controllers and the kubelets, and the real scheduler binds."""

import json
import random
import sched
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import count

from benchmarks.dumps import Object
from conformance.recorder.api import STRATEGIC_MERGE, Api, path_of, path_to

# A new pod is created, bound, starting and ready. The one that it replaces is terminating and gone.
CHANGES_IN_A_LIFE = 6

_HEARTBEAT_SECONDS = 300  # How often a kubelet writes a status that has not changed.
_JOIN_SECONDS = 30
_STUCK_PODS = 5
_LETTERS = "bcdfghjklmnpqrstvwxz2456789"

# A life yields the seconds until its next step.
Life = Iterator[float]


class Churn:
    """Replaces pods chosen at random, at a steady rate. Nodes report in, and one joins now and then."""

    def __init__(self, api: Api, objects: Iterable[Object]) -> None:
        self._api = api
        self._chance = random.Random(0)
        self._clock = sched.scheduler(time.monotonic)
        self._nodes: list[Object] = []
        self._pods: list[Object] = []
        self._is_stopping = False
        for obj in objects:
            if obj["kind"] in ("Node", "Pod"):
                (self._nodes if obj["kind"] == "Node" else self._pods).append(obj)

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
        """Returns once `stop` has been called."""
        self._every(CHANGES_IN_A_LIFE / changes_a_second, self._replace_a_pod)
        self._every(_HEARTBEAT_SECONDS / len(self._nodes), self._report_a_node)
        self._every(_JOIN_SECONDS, self._join_a_node)
        self._clock.run()

    def stop(self) -> None:
        self._is_stopping = True

    def _every(self, seconds: float, new_life: Callable[[], Life]) -> None:
        times = count(time.monotonic() + seconds, seconds)

        def begin() -> None:
            self._go_on(new_life())
            if not self._is_stopping:
                self._clock.enterabs(next(times), 0, begin)

        self._clock.enterabs(next(times), 0, begin)

    def _go_on(self, life: Life) -> None:
        if self._is_stopping:
            for event in self._clock.queue:
                self._clock.cancel(event)
        elif (seconds := next(life, None)) is not None:
            self._clock.enter(seconds, 0, self._go_on, [life])

    def _replace_a_pod(self) -> Life:
        old = self._pods.pop(self._chance.randrange(len(self._pods)))
        pod = self._replica_of(old)
        self._api.create(pod)
        yield 1
        while not self._api.refresh(pod)["spec"].get("nodeName"):
            yield 2
        self._api.patch_status(pod, self._status(old, is_ready=False), STRATEGIC_MERGE)
        yield self._chance.uniform(2, 6)
        pod["status"] = self._status(old, is_ready=True)
        self._api.patch_status(pod, pod["status"], STRATEGIC_MERGE)
        self._pods.append(pod)
        yield 0.5
        self._api.call("DELETE", path_to(old))
        yield self._chance.uniform(1, 3)
        self._api.delete(old)

    def _report_a_node(self) -> Life:
        node = self._chance.choice(self._nodes)
        types = (each["type"] for each in node["status"]["conditions"])
        conditions = [{"type": each, "lastHeartbeatTime": _now()} for each in types]
        self._api.patch_status(node, {"conditions": conditions}, STRATEGIC_MERGE)
        yield 0

    def _join_a_node(self) -> Life:
        like = self._chance.choice(self._nodes)
        name = f"node-{len(self._nodes)}"
        labels = like["metadata"]["labels"] | {"kubernetes.io/hostname": name}
        node = like | {"metadata": {"name": name, "labels": labels}}
        self._api.call("POST", path_of("Node"), node)
        self._nodes.append(node)
        yield 0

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
