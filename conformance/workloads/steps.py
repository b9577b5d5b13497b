"""Takes a Scenario's steps on the real cluster, with kubectl wherever a person would use it."""

import json
from typing import Any

from conformance.objects import Object, name_of
from conformance.recorder.steps import apply_step
from conformance.recorder.waiting import RecordingError
from conformance.workloads.cluster import Cluster
from conformance.workloads.drain import drain
from conformance.workloads.facts import node_of
from conformance.workloads.kubelet import remove_pod

_ROLLED_OUT = ("successfully rolled out", "roll out complete", "rolling update complete")
_JOB_BATCH_SECONDS = 1
_JOB_BACKOFF_SECONDS = 10


def apply(cluster: Cluster, obj: Object) -> None:
    if obj["kind"] in ("Node", "CSINode"):
        cluster.api.create(obj)
        return
    cluster.plane.kubectl("apply", "-f", "-", given=obj)
    if obj["kind"] == "CronJob":
        cluster.plane.kubectl(
            "create", "job", f"{name_of(obj)}-run", f"--from=cronjob/{name_of(obj)}"
        )
    cluster.settle()


def take_step(cluster: Cluster, step: Object) -> str:
    """Returns the step's status, once the cluster has settled."""
    ((verb, body),) = step.items()
    templates, failures = _templates_in_force(cluster), _job_failures(cluster)
    if verb == "drain":
        finished = drain(cluster, _chosen(cluster, body), body.get("force", False))
    else:
        finished = True
        _change(cluster, verb, body)
    cluster.settle()
    _outlast_job_timers(cluster, failures)
    started = (
        workload
        for workload, template in _templates_in_force(cluster).items()
        if template and templates.get(workload, template) != template
    )
    return "Done" if finished and all(_is_rolled_out(cluster, w) for w in started) else "Blocked"


def _change(cluster: Cluster, verb: str, body: Any) -> None:
    kubectl = cluster.plane.kubectl
    match verb:
        case "apply":
            for obj in body:
                apply(cluster, obj)
        case "patch":
            kubectl("patch", _target(body), "--patch", json.dumps(body["merge"]))
        case "delete":
            kubectl("delete", _target(body), "--wait=false")
        case "scale":
            kubectl("scale", _target(body), f"--replicas={body['replicas']}")
        case "restart":
            kubectl("rollout", "restart", _target(body))
        case "cordon" | "uncordon":
            kubectl(verb, *_chosen(cluster, body))
        case "taint":
            kubectl("taint", "nodes", *_chosen(cluster, body), body["taint"])
            cluster.settle_for(_longest_toleration(cluster, body["taint"]))
        case "label":
            changes = [f"{key}={value}" for key, value in body.get("labels", {}).items()]
            changes += [f"{key}-" for key in body.get("remove", [])]
            kubectl("label", "nodes", *_chosen(cluster, body), *changes, "--overwrite")
        case "fail":
            _fail(cluster, _chosen(cluster, body))
        case "addNodes":
            apply_step(cluster.api, {verb: body})
        case _:
            raise RecordingError(f"the step {verb} cannot be recorded")


def _target(body: Object) -> str:
    return f"{body['kind']}/{body['name']}"


def _chosen(cluster: Cluster, body: Object) -> list[str]:
    if "selector" not in body:
        return list(body["nodes"])
    names = "jsonpath={.items[*].metadata.name}"
    return cluster.plane.kubectl("get", "nodes", "-l", body["selector"], "-o", names).split()


def _fail(cluster: Cluster, nodes: list[str]) -> None:
    cluster.plane.kubectl("delete", "nodes", *nodes)
    cluster.wait_until_idle()  # No replacement may land on a node that is gone.
    for pod in cluster.watch.pods:
        if node_of(pod) in nodes:
            remove_pod(cluster.api, pod)


def _longest_toleration(cluster: Cluster, taint: str) -> int:
    key = taint.partition(":")[0].partition("=")[0]
    tolerations = (
        each for pod in cluster.watch.pods for each in pod["spec"].get("tolerations", [])
    )
    return max(
        (t.get("tolerationSeconds", 0) for t in tolerations if t.get("key") == key), default=0
    )


def _job_failures(cluster: Cluster) -> dict[str, int]:
    return {name_of(job): job["status"].get("failed", 0) for job in cluster.api.items("Job")}


def _outlast_job_timers(cluster: Cluster, failures_before: dict[str, int]) -> None:
    """The Job controller batches pod events, and doubles its backoff with each lost pod."""
    if not failures_before:
        return
    cluster.settle_for(_JOB_BATCH_SECONDS)
    risen = [n for job, n in _job_failures(cluster).items() if n > failures_before.get(job, 0)]
    if risen:
        cluster.settle_for(_JOB_BACKOFF_SECONDS * 2 ** (max(risen) - 1) + _JOB_BATCH_SECONDS)


def _templates_in_force(cluster: Cluster) -> dict[str, Object | None]:
    """None for a workload that starts no rollout: one that is paused, or updates OnDelete."""
    return {
        f"{kind}/{name_of(workload)}": None if _is_held(workload) else workload["spec"]["template"]
        for kind in ("Deployment", "StatefulSet", "DaemonSet")
        for workload in cluster.api.items(kind)
    }


def _is_held(workload: Object) -> bool:
    spec = workload["spec"]
    return bool(spec.get("paused")) or spec.get("updateStrategy", {}).get("type") == "OnDelete"


def _is_rolled_out(cluster: Cluster, workload: str) -> bool:
    said = cluster.plane.kubectl("rollout", "status", workload, "--watch=false")
    return any(words in said for words in _ROLLED_OUT)
