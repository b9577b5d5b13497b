"""What quotas hold back in the real cluster, and how its controllers are made to try again."""

import uuid
from collections.abc import Iterator
from typing import NamedTuple

from conformance.objects import API_VERSIONS, Object, name_of, new
from conformance.recorder.api import Api


class Shortfall(NamedTuple):
    """An object whose controller has made less than it wants to."""

    app: str
    maker: Object
    lacking: int


def shortfalls(api: Api) -> list[Shortfall]:
    """Empty in a cluster that has no quota."""
    return list(_shortfalls(api)) if api.items("ResourceQuota") else []


def nudge(api: Api) -> bool:
    """Cut short the backoff of refused controllers, which no metric shows. False if there are none."""
    found = list(_shortfalls(api))
    for each in found:
        api.patch(
            each.maker, {"metadata": {"annotations": {"conformance/nudge": str(uuid.uuid4())}}}
        )
    return bool(found)


def refusals(api: Api) -> dict[str, str]:
    """By app. A condition keeps its first message, so the API server is asked afresh."""
    answers = ((each.app, _refusal(api, each)) for each in shortfalls(api))
    return {app: message for app, message in answers if message}


def _shortfalls(api: Api) -> Iterator[Shortfall]:
    for kind in ("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job"):
        for maker in api.items(kind):
            if (lacking := _lacking(maker)) > 0:
                app = maker["spec"]["template"]["metadata"]["labels"]["app"]
                yield Shortfall(app, maker | {"apiVersion": API_VERSIONS[kind]}, lacking)


def _lacking(maker: Object) -> int:
    spec, status = maker["spec"], maker["status"]
    match maker["kind"]:
        case "Deployment":
            return int(bool(_why_no_replica_set(maker)))
        case "DaemonSet":
            return int(status["desiredNumberScheduled"] - status["currentNumberScheduled"])
        case "Job":
            return int(spec["parallelism"] - status.get("active", 0))
    return int(spec["replicas"] - status["replicas"])


def _why_no_replica_set(deployment: Object) -> str:
    conditions = deployment["status"].get("conditions", [])
    failed = (each for each in conditions if each["reason"] == "ReplicaSetCreateError")
    return next((str(each["message"]).partition(": ")[2] for each in failed), "")


def _refusal(api: Api, shortfall: Shortfall) -> str:
    maker = shortfall.maker
    if maker["kind"] == "Deployment":
        return _why_no_replica_set(maker)
    spec = maker["spec"]
    name = f"{name_of(maker)}-{maker['status'].get('replicas', 0)}"
    claims = (
        new("PersistentVolumeClaim", f"{name_of(each)}-{name}", spec=each["spec"])
        for each in spec.get("volumeClaimTemplates", [])
    )
    lacked = [each for each in claims if not api.find(each["kind"], name_of(each))]
    needed = (*lacked, new("Pod", "next", spec=spec["template"]["spec"]))
    return next(filter(None, map(api.refusal_of, needed)), "")
