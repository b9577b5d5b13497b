"""A live cluster whose controllers can be waited for."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from conformance.objects import Object, name_of
from conformance.recorder.api import path_of
from conformance.recorder.controlplane import is_built_in
from conformance.recorder.provisioner import bind_volumes
from conformance.recorder.waiting import RecordingError
from conformance.workloads.controlplane import Gauges, LifecyclePlane, ManagedPlane
from conformance.workloads.facts import State, is_terminating, node_of
from conformance.workloads.heartbeats import Heartbeats
from conformance.workloads.kubelet import PACES, start_pods, stop_pods
from conformance.workloads.refusals import nudge, refusals
from conformance.workloads.watch import PodWatch

# Owners come before what they own, so that nothing is made again while they are cleared.
_KINDS = (
    "HorizontalPodAutoscaler", "CronJob", "Job", "Deployment", "ReplicaSet",
    "ReplicationController", "StatefulSet", "DaemonSet", "ControllerRevision",
    "PodDisruptionBudget", "Pod", "PersistentVolumeClaim", "PersistentVolume", "StorageClass",
    "CSINode", "Node", "ResourceQuota", "LimitRange",
)  # fmt: skip
# Kubernetes has objects of its own among these.
_SHARED_KINDS = ("PriorityClass", "Service")

# Metrics do not show an event on its way to a queue, so they must stay idle for a while.
_POLL_SECONDS = 0.1
_IDLE_POLLS_BEFORE_KUBELET = 2
_IDLE_POLLS_AT_END = 3
_PATIENCE_SECONDS = 120
_JOB_BATCH_SECONDS = 1
_NOBODYS_FINALIZER = "example.com/never-removed"


class Cluster:
    """A control plane with controllers and stand-in kubelets, which can be run until it settles."""

    def __init__(self, plane: ManagedPlane, gauges: Gauges) -> None:
        self.plane, self.api, self._gauges = plane, plane.api, gauges
        self.watch, self.pace = PodWatch(plane.connect()), PACES[0]
        self.silent: set[str] = set()  # The nodes whose kubelets have stopped.
        self._kinds = (*_KINDS, *plane.own_kinds)
        self.has_had_quotas = False
        self.has_node_lifecycle = isinstance(plane, LifecyclePlane)
        if self.has_node_lifecycle:
            Heartbeats(plane.connect(), self.silent)

    @classmethod
    @contextmanager
    def start(
        cls, kind: type[ManagedPlane] = ManagedPlane, gates: dict[str, bool] | None = None
    ) -> Iterator[Self]:
        with kind.start(gates) as plane, plane.controllers_and_scheduler() as gauges:
            yield cls(plane, gauges)

    def state(self) -> State:
        claims = self.api.items("PersistentVolumeClaim")
        return State(
            self.api.items("Node"),
            self.api.items("Pod"),
            list(map(name_of, claims)),
            {name_of(each): each["status"]["used"] for each in self.api.items("ResourceQuota")},
            refusals(self.api),
        )

    def dump(self) -> str:
        kinds = ",".join((*self._kinds, *_SHARED_KINDS, "Namespace"))
        return self.plane.kubectl("get", kinds, "-A", "-o", "json")

    def clear(self) -> None:
        options = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}
        self.silent.clear()
        self.has_had_quotas = False
        while True:
            for kind in self._kinds:
                self.api.call("DELETE", path_of(kind, "default"), options)
            self.wait_until_idle()
            if not any(map(self.api.items, self._kinds)):
                break
        for kind in _SHARED_KINDS:
            for obj in self.api.items(kind):
                if not is_built_in(obj):
                    self.api.delete(obj)
        unmarked = {"metadata": {"labels": None, "annotations": None}}
        self.api.patch(self.api.get("Namespace", "default"), unmarked)

    def settle(self) -> None:
        """Take turns with the controllers, as the kubelets, until neither has anything to do."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self.wait_until_idle()
            if not self._act_as_kubelets():
                events = self.watch.events
                if self.has_had_quotas and nudge(self.api):
                    time.sleep(_JOB_BATCH_SECONDS if self.api.items("Job") else 0)
                self.wait_until_idle(_IDLE_POLLS_AT_END)
                if events == self.watch.events:
                    return
        raise RecordingError(f"pods still come and go after {_PATIENCE_SECONDS} s")

    def settle_for(self, seconds: float) -> None:
        """Outlast a controller's timer, which no metric shows."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.settle()
        self.settle()

    def wait_until_idle(self, polls: int = _IDLE_POLLS_BEFORE_KUBELET) -> None:
        deadline, idle, last = time.monotonic() + _PATIENCE_SECONDS, 0, None
        while time.monotonic() < deadline:
            pods = self.pods_in_reach()
            if self.pace.stops_at_once:
                stop_pods(self.api, pods)
            activity = self._gauges.read()
            for pod in pods if activity.unfinished else ():
                if not node_of(pod):
                    bind_volumes(self.api, pod)
            now = (activity, self.watch.events)
            is_busy = activity.unfinished or any(map(_awaits_control_plane, pods))
            idle, last = 0 if is_busy or now != last else idle + 1, now
            if idle == polls:
                return
            time.sleep(_POLL_SECONDS)
        raise RecordingError(f"the controllers are still busy after {_PATIENCE_SECONDS} s")

    def pods_in_reach(self) -> list[Object]:
        return [pod for pod in self.watch.pods if node_of(pod) not in self.silent]

    def _act_as_kubelets(self) -> bool:
        pods = self.pods_in_reach()
        return stop_pods(self.api, pods) or start_pods(self.api, pods, self.pace)


def _awaits_control_plane(pod: Object) -> bool:
    """It has only a finalizer left, or the scheduler has yet to say anything about it."""
    if is_terminating(pod):
        is_held = _NOBODYS_FINALIZER in pod["metadata"].get("finalizers", ())
        return not is_held and not pod["metadata"]["deletionGracePeriodSeconds"]
    is_its_own = pod["spec"]["schedulerName"] == "default-scheduler"
    return is_its_own and not node_of(pod) and not pod["status"].get("conditions")
