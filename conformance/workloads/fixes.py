"""Runs each fix's own kubectl lines on the real cluster. Each must work, with the harm that it stated."""

import json
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count, groupby
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

import schedviz
from conformance.objects import Object, name_of, of_kind
from conformance.recorder.api import path_of
from conformance.recorder.waiting import RecordingError
from conformance.workloads.blockers import faults_once_lifted, fixes_of_blockers
from conformance.workloads.cluster import Cluster
from conformance.workloads.controlplane import PLANES, BindingPlane
from conformance.workloads.facts import node_of
from conformance.workloads.files import Case
from conformance.workloads.harm import HarmWatch
from conformance.workloads.kubelet import stop_pods
from conformance.workloads.node_pools import (
    create_node,
    dump_of_node_pools,
    make_ready_for_node_pools,
)
from conformance.workloads.refusals import shortfalls
from conformance.workloads.risks import fixes_by_risk
from conformance.workloads.steps import apply, is_rolled_out, take_step
from conformance.workloads.upgrade import fixes_and_rolls
from schedviz.analysis.fixes.remedy import KINDS
from schedviz.analysis.fixes.trials import as_scenario

PENDING = Path(__file__).parent / "pending"

_PATIENCE_SECONDS = 30  # The volume controller looks at an unbound claim every 15.
_START_SECONDS = 5  # Pods start more slowly than pasted lines run, unless a line waits for them.
_MOST_BATCHES = 6
_INERT = ("Node", "PriorityClass", "StorageClass")  # Applied together, to save time.
_EMPTYING = {"drain", "replaceNodes"}
_NO_FIX: Object = {"text": "", "harm": {"text": ""}}
_ONE_RUN_AT_A_TIME = threading.Lock()


class Outcome(NamedTuple):
    """How one fix fared."""

    fix: Object
    faults: list[str]


def check_fixes(chosen: list[Path], planes: int) -> bool:
    """Print how each fix fared. With no cases chosen, run all, and fail if a kind of remedy has none."""
    cases = chosen or sorted(PENDING.glob("*.yaml"))
    waiting = SimpleQueue[Path]()
    for case in cases:
        waiting.put(case)
    with ThreadPoolExecutor(planes) as pool:
        shares = pool.map(_work_through, [waiting] * min(planes, len(cases)))
        outcomes = [outcome for share in shares for outcome in share]
    good = [each.fix for each in outcomes if not each.faults]
    kinds = {kind for fix in good for kind in fix["kinds"]}
    levels = Counter(fix["harm"]["level"] for fix in good)
    print(f"{len(good)} of {len(outcomes)} fixes work as stated, in {len(cases)} cases")
    print(f"They use {len(kinds)} of {len(KINDS)} kinds of remedy. By harm: {dict(levels)}")
    untried = [] if chosen else sorted(set(KINDS) - kinds)
    if untried:
        print(f"FAILS: no fix that works has a remedy of these kinds: {', '.join(untried)}")
    return bool(good) and len(good) == len(outcomes) and not untried


def _work_through(waiting: SimpleQueue[Path]) -> list[Outcome]:
    """On a control plane of its own, as most of the time goes in waiting for it."""
    outcomes: list[Outcome] = []
    with Cluster.start(BindingPlane) as cluster:
        while True:
            try:
                path = waiting.get_nowait()
            except Empty:
                return outcomes
            outcomes += _check_on_its_plane(cluster, path)


def _check_on_its_plane(usual: Cluster, path: Path) -> list[Outcome]:
    if name := Case.read(path).options.get("plane"):
        with Cluster.start(PLANES[name]) as its_own:
            return _check_case(its_own, path)
    return _check_case(usual, path)


def _check_case(cluster: Cluster, path: Path) -> list[Outcome]:
    outcomes = []
    case = Case.read(path)
    if "upgrade" in case.options:
        return _check_upgrade(cluster, path, case)
    for place in count():
        fixes = _set_up(cluster, case)
        fixes = [each for each in fixes if not _is_only_more_nodes(each)] or fixes
        fix = fixes[place] if fixes[place:] else _NO_FIX
        faults = _faults_of(cluster, case, fix)
        if "risk" in case.options:
            with _ONE_RUN_AT_A_TIME:
                faults += (f"{id} remains" for id in fixes_by_risk(cluster, case.options["risk"]))
        outcomes.append(_told(path, fix, faults))
        if place + 1 >= len(fixes):
            break
    return outcomes


def _check_upgrade(cluster: Cluster, path: Path, case: Case) -> list[Outcome]:
    """Its fixes are proved together, so all are pasted in turn, and then the nodes are rolled."""
    _build(cluster, case)
    with _ONE_RUN_AT_A_TIME:
        found, rolls = fixes_and_rolls(cluster, case.options["upgrade"])
    fixes = [each or _NO_FIX for each in found] or [_NO_FIX]
    faults = [_faults_of(cluster, case, each) for each in fixes]
    if any(take_step(cluster, each) != "Done" for each in rolls):
        faults[-1].append("the roll is still blocked")
    faults[-1] += _left_pending(cluster, expected=0)
    return [_told(path, *each) for each in zip(fixes, faults, strict=True)]


def _told(path: Path, fix: Object, faults: list[str]) -> Outcome:
    verdict = f"FAILS: {'; '.join(faults)}" if faults else "As stated."
    print(f"{path.stem}: {fix['text']} {fix['harm']['text']} {verdict}", flush=True)
    return Outcome(fix, faults)


def _is_only_more_nodes(fix: Object) -> bool:
    """Nearly every case has one, and it has no line to run. It is tried where it is the only fix."""
    steps = fix["scenario"]["steps"]
    is_a_copy = all(step.get("addNodes", {}).keys() == {"count", "like"} for step in steps)
    return is_a_copy and fix["harm"]["level"] == "None"


def _build(cluster: Cluster, case: Case) -> None:
    cluster.clear()
    if of_kind("NodePool", case.objects):
        make_ready_for_node_pools(cluster)
    in_the_cluster = (obj for obj in case.objects if obj["kind"] != "InstanceCatalog")
    for is_inert, objects in groupby(in_the_cluster, lambda obj: obj["kind"] in _INERT):
        if is_inert and not cluster.has_node_lifecycle:
            apply(cluster, {"apiVersion": "v1", "kind": "List", "items": list(objects)})
            continue
        for obj in objects:
            apply(cluster, obj)
    if "before" in case.options:
        cluster.plane.shell(case.options["before"])
        cluster.settle()


def _set_up(cluster: Cluster, case: Case) -> list[Object]:
    """The fixes for a drain or a roll that ends the case, or else for the first pod or workload that has any.

    They are found from a dump, since the controllers' names are random.
    """
    _build(cluster, case)
    statuses = [take_step(cluster, step) for step in case.steps]
    if "blocker" in case.options:
        with _ONE_RUN_AT_A_TIME:
            return fixes_of_blockers(cluster, case)
    if "risk" in case.options:
        with _ONE_RUN_AT_A_TIME:
            found = fixes_by_risk(cluster, case.options["risk"])
        return [each for each in found.values() if each["proved"]]
    drains = [step for step in case.steps[-1:] if step.keys() & _EMPTYING]
    if drains and statuses[-1] != "Blocked":
        return []
    report = _explained(cluster, case, drains)
    entries = report["steps"] or [*report["decisions"], *report["stuck"]]
    return next((each["fixes"] for each in entries if "fixes" in each), [])


def _explained(cluster: Cluster, case: Case, steps: list[Object]) -> Object:
    texts = {"dump": cluster.dump(), "steps": json.dumps(as_scenario(steps))}
    if of_kind("NodePool", case.objects):
        texts["pools"] = dump_of_node_pools(cluster, case.objects)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in texts.items():
            Path(folder, f"{name}.json").write_text(text)
        paths = (Path(folder, f"{name}.json") for name in texts)
        with _ONE_RUN_AT_A_TIME:
            return schedviz.explain(*paths, brief=True, fixes=True)


def _faults_of(cluster: Cluster, case: Case, fix: Object) -> list[str]:
    if fix is _NO_FIX:
        return ["no fix was found"]
    steps = fix["scenario"]["steps"]
    watch = HarmWatch(cluster.watch)
    for step in steps:
        if "addNodes" in step:  # No kubectl line adds a node.
            _add_nodes(cluster, step["addNodes"])
    try:
        _paste(cluster, "\n".join(change["command"] for change in fix["changes"]))
    except RecordingError as error:
        return [str(error)]
    if "replaceNodes" in steps[-1]:  # Nor does one roll nodes.
        cluster.settle()
        if take_step(cluster, steps[-1]) != "Done":
            return ["the roll is still blocked"]
    if "blocker" in case.options:
        cluster.settle()
        with _ONE_RUN_AT_A_TIME:
            return faults_once_lifted(cluster, case, fix)
    if of_kind("NodePool", case.objects):
        _launch_until_idle(cluster, case)
    # A pod's fix must place all its replicas. A drain's need only say which it does not.
    excused = fix["effects"]["stillPending"] if steps[-1].keys() & _EMPTYING else []
    left = _left_pending(cluster, expected=len(fix["harm"]["madePending"]) + len(excused))
    deleted = (step["delete"]["name"] for step in steps if "delete" in step)
    short = [f"{each.app} still lacks pods" for each in shortfalls(cluster.api) if each.lacking]
    return [*left, *short, *_unfinished(cluster, fix), *watch.differences(fix["harm"], deleted)]


def _launch_until_idle(cluster: Cluster, case: Case) -> None:
    """A rollout may need several batches."""
    for _ in range(_MOST_BATCHES):
        cluster.settle()
        batches = _explained(cluster, case, [])["provisioning"]
        if not batches or not batches[0]["launched"]:
            return
        for launch in batches[0]["launched"]:
            create_node(cluster, launch, case.objects)


def _unfinished(cluster: Cluster, fix: Object) -> list[str]:
    """A fix that lets a rollout go on must let it end."""
    if not {"rollout", "quota"} & set(fix["kinds"]):
        return []
    workloads = (
        f"{k}/{name_of(w)}" for k in ("Deployment", "DaemonSet") for w in cluster.api.items(k)
    )
    return [f"{each} is not rolled out" for each in workloads if not is_rolled_out(cluster, each)]


def _paste(cluster: Cluster, lines: str) -> None:
    """Meanwhile the kubelets stop pods, as kubectl may wait for that."""
    slow_from = time.monotonic() + _START_SECONDS
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(cluster.plane.shell, lines)
        while not running.done():
            stop_pods(cluster.api, cluster.pods_in_reach())
            time.sleep(0.05)
            if time.monotonic() > slow_from:
                cluster.settle()
        running.result()


def _left_pending(cluster: Cluster, expected: int) -> list[str]:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        cluster.settle()
        pods = cluster.state().pods
        left = [name_of(pod) for pod in pods if not node_of(pod)]
        if pods and len(left) == expected:
            return []
        if time.monotonic() > deadline:
            return [f"of {len(pods)} pods, {left} are Pending, where it says that {expected} are"]


def _add_nodes(cluster: Cluster, request: Object) -> None:
    model = cluster.api.call("GET", f"{path_of('Node', '')}/{request['like']}")
    zone = dict(zip(["topology.kubernetes.io/zone"], request.get("zones", ()), strict=False))
    dropped = request.get("removeLabels", ())
    kept = {key: value for key, value in model["metadata"]["labels"].items() if key not in dropped}
    for number in range(request["count"]):
        name = f"{request['like']}-new-{number + 1}"
        labels = kept | zone | request.get("labels", {})
        metadata = {"name": name, "labels": labels | {"kubernetes.io/hostname": name}}
        spec = {"taints": model["spec"].get("taints", [])}
        status = {"allocatable": model["status"]["allocatable"] | request.get("size", {})}
        cluster.api.create(model | {"metadata": metadata, "spec": spec, "status": status})
