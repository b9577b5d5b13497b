"""Small Kubernetes objects as dicts, and short ways to run them."""

import json
import os
from importlib.resources import files

import pytest
import yaml

from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.loading import load
from schedviz.analysis.report.json_report import Selection, report_for
from schedviz.analysis.report.results import Execution
from schedviz.inputs.sources.files import Source
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.finished_run import FinishedRun

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
EXAMPLES = files("schedviz") / "examples"
CREATED = "2026-01-01T00:00:00Z"

_GROUPS = {
    "PriorityClass": "scheduling.k8s.io/v1",
    "RuntimeClass": "node.k8s.io/v1",
    "PodDisruptionBudget": "policy/v1",
    "PodGroup": "scheduling.x-k8s.io/v1alpha1",
    "Deployment": "apps/v1",
    "ReplicaSet": "apps/v1",
    "StatefulSet": "apps/v1",
    "DaemonSet": "apps/v1",
    "Job": "batch/v1",
    "CronJob": "batch/v1",
    "HorizontalPodAutoscaler": "autoscaling/v2",
    "StorageClass": "storage.k8s.io/v1",
}


def thing(kind, name, labels=None, metadata=None, **body):
    namespace, _, name = name.rpartition("/")
    given = {"name": name, "namespace": namespace, "labels": labels}
    metadata = {key: value for key, value in given.items() if value} | (metadata or {})
    return {"apiVersion": _GROUPS.get(kind, "v1"), "kind": kind, "metadata": metadata, **body}


def node(name, cpu=4, memory="8Gi", labels=None, status=None, **spec):
    allocatable = {"cpu": cpu, "memory": memory, "pods": 110}
    labels = {HOST: name} | (labels or {})
    return thing(
        "Node", name, labels, spec=spec, status={"allocatable": allocatable} | (status or {})
    )


def container(cpu=None, memory=None, name="main", **fields):
    requests = {
        key: value for key, value in {"cpu": cpu, "memory": memory}.items() if value is not None
    }
    return {"name": name, "image": "app:1", "resources": {"requests": requests}} | fields


def pod(name, cpu="100m", memory="64Mi", on=None, labels=None, metadata=None, status=None, **spec):
    spec = {"containers": [container(cpu, memory)]} | ({"nodeName": on} if on else {}) | spec
    return thing("Pod", name, labels, metadata, spec=spec, status=status or {})


def observed(obj):
    return obj | {"metadata": obj["metadata"] | {"creationTimestamp": CREATED}}


def term(app, key=HOST):
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}


def spread(app, key=ZONE, when="DoNotSchedule", **fields):
    return term(app, key) | {"maxSkew": 1, "whenUnsatisfiable": when} | fields


def config(*profiles, **fields):
    head = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
    return head | {"profiles": list(profiles)} | fields


def scenario(*steps, **fields):
    return {"apiVersion": "schedviz/v1", "kind": "Scenario", "steps": list(steps)} | fields


def zoned(*names, **options):
    """Nodes whose first letter is their zone."""
    return [node(name, labels={ZONE: f"zone-{name[0]}"}, **options) for name in names]


def workload(kind, name, cpu="100m", pod_spec=None, **spec):
    labels = {"app": name.rpartition("/")[2]}
    template = {
        "metadata": {"labels": labels},
        "spec": {"containers": [container(cpu, "64Mi")]} | (pod_spec or {}),
    }
    return thing(
        kind, name, spec={"selector": {"matchLabels": labels}, "template": template} | spec
    )


def pods_of(owner, *nodes, ready=True, added=()):
    """A workload's pods as a dump has them. None stands for a pending pod; `added` are injected."""
    kind, name = owner["kind"], owner["metadata"]["name"]
    namespace, template = owner["metadata"].get("namespace", "default"), owner["spec"]["template"]
    labels = dict(template["metadata"]["labels"])
    if kind == "Deployment":
        kind, name, labels["pod-template-hash"] = "ReplicaSet", f"{name}-old", "old"
    elif kind != "Job":
        labels["controller-revision-hash"] = "old"
    reference = {"apiVersion": owner["apiVersion"], "kind": kind, "name": name, "controller": True}
    spec = template["spec"] | {"containers": [*template["spec"]["containers"], *added]}
    conditions = [{"type": "Ready", "status": str(ready)}]
    return [
        observed(
            pod(
                f"{namespace}/{name}-{number}",
                on=on,
                labels=labels,
                metadata={"ownerReferences": [reference]},
                status={"phase": "Running", "conditions": conditions}
                if on
                else {"phase": "Pending"},
                **spec,
            )
        )
        for number, on in enumerate(nodes)
    ]


def dumped(owner, *nodes, **options):
    """A workload with its pods, and a Deployment's ReplicaSet."""
    objects = [observed(owner), *pods_of(owner, *nodes, **options)]
    if owner["kind"] == "Deployment":
        name = f"{owner['metadata'].get('namespace', 'default')}/{owner['metadata']['name']}-old"
        selector = {"matchLabels": {"pod-template-hash": "old"}}
        objects.append(observed(thing("ReplicaSet", name, spec={"selector": selector})))
    return objects


def budget(app, **spec):
    return thing(
        "PodDisruptionBudget", app, spec={"selector": {"matchLabels": {"app": app}}} | spec
    )


def avoiding(app):
    return {"affinity": {"podAntiAffinity": {REQUIRED: [term(app)]}}}


def end_of(*objects):
    """The summary, and every pod that is left, by name."""
    execution = Execution(initial_state_of(*objects))
    list(execution)
    snapshot = execution.simulation.snapshot
    live = (info for info in snapshot.pods.infos if info.row not in snapshot.gone)
    return execution.summary, {info.object.name: snapshot.as_object(info) for info in live}


def codes(summary):
    return [notice["code"] for notice in summary.notices]


def enabling(*names, point="multiPoint"):
    return config({"plugins": {point: {"enabled": [{"name": name} for name in names]}}})


def as_yaml(*objects):
    return yaml.dump_all(json.loads(json.dumps(objects)), Dumper=yaml.CSafeDumper, sort_keys=False)


def bundle_of(*objects):
    return load([Source("input.yaml", as_yaml(*objects))])


def initial_state_of(*objects, **options):
    return prepare(bundle_of(*objects), **options)


def finished_run_of(*objects, **options):
    return FinishedRun.of(initial_state_of(*objects, **options))


def report_of(*objects, pod=None, brief=False, node=None, fixes=False, workload=None, **options):
    _, pieces = report_for(
        initial_state_of(*objects, **options), Selection(pod, brief, node, fixes, workload)
    )
    return json.loads(b"".join(pieces))


def decision_of(*objects, **options):
    [decision] = report_of(*objects, **options)["decisions"]
    return decision


def outcomes(report):
    return [
        (d["pod"].removeprefix("default/"), d["outcome"], d["node"]) for d in report["decisions"]
    ]


def inspect_last(*objects, **options):
    execution = Execution(initial := initial_state_of(*objects, **options))
    *_, last = execution
    return Inspection(
        initial, execution.log[: last.position], last.pod, TRACE_FORMAT.unpack(last.trace)
    )


def require(available, reason):
    """Skip on a developer's machine, but fail in CI, which must have everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return available
