"""Times kube-scheduler on a control plane of its own. Only its algorithm's time counts."""

import re
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from benchmarks.workloads import Object, Workload
from conformance.objects import name_of
from conformance.recorder.api import Api
from conformance.recorder.controlplane import ControlPlane, free_port
from conformance.recorder.waiting import wait_for

_PLACED = r'framework_extension_point_duration_seconds_count\{extension_point="Reserve".*\}'
_SECONDS = "scheduling_algorithm_duration_seconds_sum"
_CONNECTIONS = 4
_PATIENCE = 1800


class Rates(NamedTuple):
    """Pods placed in a second."""

    every_node: float
    sampling: float


def rates_of(workload: Workload, evicts: bool) -> Rates:
    """Unless it `evicts`, its API calls are throttled, which leaves the processors to it."""
    qps = 5000 if evicts else 0.2
    with _Peer.start() as peer:
        peer.create(workload.cluster)
        for pod in workload.pending:
            peer.api.create(pod)
        every_node = peer.rate(len(workload.pending), percentage=100, qps=qps)
        peer.put_back(each for part in workload for each in part if each["kind"] == "Pod")
        return Rates(every_node, peer.rate(len(workload.pending), percentage=0, qps=qps))


def metric(text: str, pattern: str) -> float:
    """The sum of the series that match, in Prometheus' text format."""
    return sum(map(float, re.findall(rf"^scheduler_{pattern} (\S+)$", text, re.MULTILINE)))


class _Peer(ControlPlane):
    def create(self, objects: list[Object]) -> None:
        def create_share(first: int) -> None:
            api = self._client(self._port)
            for each in objects[first::_CONNECTIONS]:
                api.create(each)

        with ThreadPoolExecutor(_CONNECTIONS) as threads:
            list(threads.map(create_share, range(_CONNECTIONS)))
        self.api = self._client(self._port)

    def put_back(self, pods: Iterable[Object]) -> None:
        """Undo bindings and evictions."""
        self.api = self._client(self._port)  # The server may have dropped an idle connection.
        seats = {name_of(pod): pod["spec"].get("nodeName", "") for pod in self.api.items("Pod")}
        for pod in pods:
            if seats.get(name_of(pod)) != pod["spec"].get("nodeName", ""):
                self.api.delete(pod)
                self.api.create(pod)

    def rate(self, pods: int, percentage: int, qps: float) -> float:
        port = free_port()
        config = {
            "apiVersion": "kubescheduler.config.k8s.io/v1",
            "kind": "KubeSchedulerConfiguration",
            "percentageOfNodesToScore": percentage,
        }
        flags = (
            "--bind-address=127.0.0.1",
            f"--secure-port={port}",
            f"--tls-cert-file={self._certificate}",
            f"--tls-private-key-file={self._key}",
            "--authorization-always-allow-paths=/readyz,/metrics",
        )
        scheduler = self._client(port)

        def seconds_once_done() -> float | None:
            time.sleep(1)  # Asking takes time from the scheduler.
            text = scheduler.metrics()
            return metric(text, _SECONDS) if metric(text, _PLACED) >= pods else None

        with self.scheduler(config, *flags, qps=qps):
            wait_for(scheduler.is_ready, "scheduler", _PATIENCE)
            return pods / wait_for(seconds_once_done, "node for every pod", _PATIENCE)

    def _client(self, port: int) -> Api:
        return Api(port, self._token, self._certificate)
