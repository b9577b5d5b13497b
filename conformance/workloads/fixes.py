"""Runs each fix's own kubectl lines on the real cluster, and sees whether its pod is then placed."""

import tempfile
import time
from itertools import count
from pathlib import Path

import schedviz
from conformance.objects import Object, name_of
from conformance.recorder.api import path_of
from conformance.workloads.cluster import Cluster
from conformance.workloads.controlplane import BindingPlane
from conformance.workloads.facts import node_of
from conformance.workloads.files import Case
from conformance.workloads.steps import apply, take_step

PENDING = Path(__file__).parent / "pending"

_PATIENCE_SECONDS = 30  # The volume controller looks at an unbound claim every 15.


def check_fixes(cases: list[Path]) -> bool:
    """Print how each fix fared. Every case must have one, and each must leave no pod pending."""
    outcomes = []
    with Cluster.start(BindingPlane) as cluster:
        for path in cases:
            for place in count():
                fixes = _set_up(cluster, Case.read(path))
                left = _pending_after(cluster, fixes[place]) if fixes else ["no fix was found"]
                verdict = f"FAILS: {', '.join(left)}" if left else "works"
                print(f"{path.stem}: {fixes[place]['text'] if fixes else ''} {verdict}", flush=True)
                outcomes.append(not left)
                if place + 1 >= len(fixes):
                    break
    print(f"{sum(outcomes)} of {len(outcomes)} fixes work, in {len(cases)} cases")
    return bool(outcomes) and all(outcomes)


def _set_up(cluster: Cluster, case: Case) -> list[Object]:
    """The fixes for the first pending pod, from a dump, since the controllers' names are random."""
    cluster.clear()
    for obj in case.objects:
        apply(cluster, obj)
    for step in case.steps:
        take_step(cluster, step)
    with tempfile.TemporaryDirectory() as folder:
        (dump := Path(folder, "dump.json")).write_text(cluster.dump())
        report = schedviz.explain(dump, brief=True, fixes=True)
    return next((each["fixes"] for each in report["decisions"] if "fixes" in each), [])


def _pending_after(cluster: Cluster, fix: Object) -> list[str]:
    for step in fix["scenario"]["steps"]:
        if "addNodes" in step:  # No kubectl line adds a node.
            _add_nodes(cluster, step["addNodes"])
    for change in fix["changes"]:
        cluster.plane.shell(change["command"])
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        cluster.settle()
        pods = cluster.state().pods
        left = [name_of(pod) for pod in pods if not node_of(pod)] if pods else ["no pod is left"]
        if not left or time.monotonic() > deadline:
            return left


def _add_nodes(cluster: Cluster, request: Object) -> None:
    model = cluster.api.call("GET", f"{path_of('Node', '')}/{request['like']}")
    zone = dict(zip(["topology.kubernetes.io/zone"], request.get("zones", ()), strict=False))
    for number in range(request["count"]):
        name = f"{request['like']}-new-{number + 1}"
        labels = model["metadata"]["labels"] | zone | request.get("labels", {})
        metadata = {"name": name, "labels": labels | {"kubernetes.io/hostname": name}}
        spec = {"taints": model["spec"].get("taints", [])}
        status = {"allocatable": model["status"]["allocatable"] | request.get("size", {})}
        cluster.api.create(model | {"metadata": metadata, "spec": spec, "status": status})
