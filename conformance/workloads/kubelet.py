"""A stand-in for the kubelets, which starts and stops pods and runs nothing."""

from datetime import UTC, datetime
from typing import NamedTuple

from conformance.objects import Object
from conformance.recorder.api import STRATEGIC_MERGE, Api, path_to
from conformance.recorder.waiting import RecordingError
from conformance.workloads.facts import is_ready, is_terminating, node_of


class Pace(NamedTuple):
    """How promptly the stand-in kubelets stop and start pods.

    Pods always start more slowly than controllers react. The rest differs between clusters.
    """

    stops_at_once: bool
    starts_together: bool


# Runs take these in turn, so that a fact that depends on timing shows as varying.
PACES = (Pace(True, True), Pace(False, False), Pace(False, True), Pace(True, False))


def stop_pods(api: Api, pods: list[Object]) -> bool:
    """Confirm the deletion of terminating pods, and say whether there were any."""
    stopping = [pod for pod in pods if pod["metadata"].get("deletionGracePeriodSeconds")]
    for pod in stopping:
        remove_pod(api, pod)
    return bool(stopping)


def start_pods(api: Api, pods: list[Object], pace: Pace) -> bool:
    """Mark bound pods as ready, and say whether there were any."""
    starting = [pod for pod in pods if node_of(pod) and not (_is_up(pod) or is_terminating(pod))]
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    for pod in starting if pace.starts_together else starting[:1]:
        ready = str(not _fails_its_probe(pod))
        states = {"Initialized": "True", "ContainersReady": ready, "Ready": ready}
        conditions = [
            {"type": name, "status": state, "lastTransitionTime": now}
            for name, state in states.items()
        ]
        status = {"phase": "Running", "startTime": now, "conditions": conditions}
        _unless_gone(api, "PATCH", path_to(pod) + "/status", {"status": status}, STRATEGIC_MERGE)
    return bool(starting)


def remove_pod(api: Api, pod: Object) -> None:
    # A StatefulSet may already have made another pod of this name.
    options = {"gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}}
    _unless_gone(api, "DELETE", path_to(pod), options, "application/json")


def _fails_its_probe(pod: Object) -> bool:
    return bool(pod["metadata"].get("labels", {}).get("probe") == "fails")


def _is_up(pod: Object) -> bool:
    return is_ready(pod) or (_fails_its_probe(pod) and pod["status"].get("phase") == "Running")


def _unless_gone(api: Api, method: str, path: str, body: Object, media: str) -> None:
    try:
        api.call(method, path, body, media)
    except RecordingError as error:
        if not str(error).startswith((f"{method} {path}: 404", f"{method} {path}: 409")):
            raise
