"""The control plane on loopback, with kube-controller-manager and kubectl added."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from conformance.objects import Object
from conformance.recorder.api import Api
from conformance.recorder.controlplane import ControlPlane, free_port
from conformance.recorder.waiting import RecordingError, wait_for

_SCHEDULER = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}

AUTOSCALER_PERIOD_SECONDS = 2


class Activity(NamedTuple):
    """One reading of how much work the controllers and the scheduler have had."""

    begun: float  # Work items and scheduling attempts so far.
    unfinished: float


class Gauges(NamedTuple):
    """The programs' own metrics, which say whether they have work in hand."""

    manager: Api
    scheduler: Api

    def read(self) -> Activity:
        manager, scheduler = self.manager.metrics(), self.scheduler.metrics()
        queued = _total(manager, "workqueue_adds_total{")
        unfinished = queued - _total(manager, "workqueue_work_duration_seconds_count{")
        for series in (
            'scheduler_pending_pods{queue="active"',
            'scheduler_pending_pods{queue="backoff"',
            'scheduler_goroutines{operation="binding"',
        ):
            unfinished += _total(scheduler, series)
        return Activity(
            queued + _total(scheduler, "scheduler_schedule_attempts_total{"), unfinished
        )


class ManagedPlane(ControlPlane):
    """A control plane that can also run kube-controller-manager and kubectl."""

    idle_admission = "TaintNodesByCondition,StorageObjectInUseProtection"
    # With no kubelet to send heartbeats, the node lifecycle controller would evict everything.
    controllers: tuple[str, ...] = (
        "daemonset", "deployment", "disruption", "garbage-collector", "horizontal-pod-autoscaler",
        "job", "replicaset", "replicationcontroller", "resourcequota", "serviceaccount",
        "statefulset", "taint-eviction",
    )  # fmt: skip
    manager_flags: tuple[str, ...] = (
        f"--horizontal-pod-autoscaler-sync-period={AUTOSCALER_PERIOD_SECONDS}s",
    )
    own_kinds: tuple[str, ...] = ()  # To dump and clear, beside the usual ones.

    @contextmanager
    def controllers_and_scheduler(self) -> Iterator[Gauges]:
        manager, scheduler = free_port(), free_port()
        with (
            self.scheduler(_SCHEDULER, *self._serving(scheduler)),
            self._running(
                "kube-controller-manager",
                f"--kubeconfig={self._kubeconfig}",
                f"--controllers={','.join(f'{name}-controller' for name in self.controllers)}",
                "--leader-elect=false",
                "--kube-api-qps=5000",
                *self.manager_flags,
                *self._serving(manager),
            ),
        ):
            gauges = Gauges(*(Api(port, "", self._certificate) for port in (manager, scheduler)))
            wait_for(gauges.scheduler.is_ready, "scheduler", 90)
            wait_for(partial(gauges.manager.is_ready, "/healthz"), "controller manager", 90)
            account = "/api/v1/namespaces/default/serviceaccounts/default"
            wait_for(partial(self.api.is_ready, account), "default service account", 90)
            yield gauges

    def kubectl(self, *arguments: str, given: Object | None = None) -> str:
        done = subprocess.run(
            self._kubectl_command(arguments),
            input=json.dumps(given) if given else "",
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RecordingError(f"kubectl {' '.join(arguments)}: {done.stderr[:600]}")
        return done.stdout

    def shell(self, command: str) -> None:
        """Lines as a person would paste them. Its kubectl knows only this control plane."""
        local = {
            "PATH": os.pathsep.join((str(self._programs), os.defpath)),
            "KUBECONFIG": str(self._kubeconfig),
            "HOME": str(self._folder),
        }
        arguments = ["bash", "-e", "-o", "pipefail", "-c", command]
        done = subprocess.run(arguments, env=local, capture_output=True, text=True, timeout=120)
        if done.returncode:
            raise RecordingError(f"{command}: {done.stderr[:600]}")

    @contextmanager
    def kubectl_in_background(
        self, *arguments: str
    ) -> Iterator[tuple[subprocess.Popen[bytes], Path]]:
        """Yield the process and the path of its output."""
        path = self._folder / f"kubectl-{uuid4()}.log"
        with path.open("w") as log:
            process = subprocess.Popen(self._kubectl_command(arguments), stdout=log, stderr=log)
        try:
            yield process, path
        finally:
            process.kill()
            process.wait()

    def _kubectl_command(self, arguments: tuple[str, ...]) -> list[str]:
        local = f"--kubeconfig={self._kubeconfig}", f"--cache-dir={self._folder}/kubectl"
        return [str(self._programs / "kubectl"), *local, *arguments]

    def _serving(self, port: int) -> tuple[str, ...]:
        return (
            "--bind-address=127.0.0.1",
            f"--secure-port={port}",
            f"--tls-cert-file={self._certificate}",
            f"--tls-private-key-file={self._key}",
            "--authorization-always-allow-paths=/healthz,/readyz,/metrics",
        )


class LifecyclePlane(ManagedPlane):
    """A control plane that notices a silent node within seconds, and collects its pods."""

    controllers = (*ManagedPlane.controllers, "node-lifecycle", "pod-garbage-collector")
    manager_flags = (
        *ManagedPlane.manager_flags,
        "--node-monitor-period=500ms",
        "--node-monitor-grace-period=6s",
        "--node-eviction-rate=100",
    )


class TolerationPlane(ManagedPlane):
    """A control plane whose admission lets a pod tolerate the taint of each extended resource."""

    server_flags = ("--enable-admission-plugins=ExtendedResourceToleration",)


class BindingPlane(ManagedPlane):
    """A control plane with the real volume controller."""

    controllers = (*ManagedPlane.controllers, "persistentvolume-binder")


class DevicePlane(ManagedPlane):
    """A control plane that makes pods' device claims, and evicts for device taints."""

    controllers = (*ManagedPlane.controllers, "resourceclaim", "device-taint-eviction")
    own_kinds = (
        "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice", "DeviceClass",
    )  # fmt: skip


# By the name that a case gives in its Scenario's `plane` annotation.
PLANES: dict[str, type[ManagedPlane]] = {
    "": ManagedPlane,
    "node-lifecycle": LifecyclePlane,
    "extended-resource-toleration": TolerationPlane,
    "volume-binder": BindingPlane,
    "devices": DevicePlane,
}


def _total(metrics: str, series: str) -> float:
    return sum(map(float, re.findall(rf"\n{re.escape(series)}.* (\S+)", metrics)))
