"""The stand-in kubelets' heartbeats, which the node lifecycle controller listens for."""

import http.client
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

from conformance.objects import Object, name_of
from conformance.recorder.api import STRATEGIC_MERGE, Api
from conformance.recorder.waiting import RecordingError

_LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
_APPLY = "application/apply-patch+yaml"
_PERIOD_SECONDS = 0.5


class Heartbeats:
    """Keeps every node Ready and renews its Lease, except for the nodes that are silent."""

    def __init__(self, api: Api, silent: set[str]) -> None:
        self._api = api
        self._silent = silent
        threading.Thread(target=self._beat, daemon=True).start()

    def _beat(self) -> None:
        with suppress(OSError, http.client.HTTPException):  # The server is killed at the end.
            while True:
                for node in self._api.items("Node"):
                    if name_of(node) not in self._silent:
                        with suppress(RecordingError):  # It may just have been deleted.
                            self._report(node)
                time.sleep(_PERIOD_SECONDS)

    def _report(self, node: Object) -> None:
        now = datetime.now(UTC)
        name = name_of(node)
        lease = {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": {"name": name},
            "spec": {"renewTime": now.strftime("%Y-%m-%dT%H:%M:%S.%fZ")},
        }
        self._api.call("PATCH", f"{_LEASES}/{name}?fieldManager=kubelet", lease, _APPLY)
        if readiness_of(node) != "True":
            stamp = now.strftime("%Y-%m-%dT%H:%M:%SZ")
            ready = {"type": "Ready", "status": "True", "reason": "KubeletReady", "message": None}
            ready |= {"lastHeartbeatTime": stamp, "lastTransitionTime": stamp}
            self._api.patch_status(node, {"conditions": [ready]}, STRATEGIC_MERGE)


def readiness_of(node: Object) -> str:
    conditions = node["status"].get("conditions", [])
    return next((str(each["status"]) for each in conditions if each["type"] == "Ready"), "")
