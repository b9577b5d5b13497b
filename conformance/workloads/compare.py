"""Holds schedviz to a recording, from each form of input. Needs no Kubernetes programs."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path

from conformance.files import read_recording
from conformance.objects import Object, key_of, name_of, of_kind
from conformance.workloads.facts import State, distinct, renewal_facts, state_facts
from conformance.workloads.files import WORKLOAD_KINDS, Case, read_dump
from conformance.workloads.simulated import final_state, moments, run
from schedviz.kube.apiserver.gated_fields import TOPOLOGY_LABELS

_KNOWN_ONLY_DURING_A_STEP = ("status", "lowestReady", "mostPods")


def from_manifests(path: Path) -> Iterator[str]:
    """The case as it is written."""
    case = Case.read(path)
    return _replay(path, case.objects, case.steps)


def from_dump(path: Path) -> Iterator[str]:
    """The real cluster's dump, and the steps."""
    return _replay(path, read_dump(path), Case.read(path).steps)


def from_later_dumps(path: Path) -> Iterator[str]:
    """Each dump that was taken after a step, and the steps that are left."""
    case = Case.read(path)
    for taken in case.dumped_after[1:]:
        yield from _replay(path, read_dump(path, taken), case.steps[taken:], taken)


def from_pods_alone(path: Path) -> Iterator[str]:
    """A dump in which workloads are known only from their pods' owner references."""
    kept = [obj for obj in read_dump(path) if obj["kind"] in ("Node", "PodDisruptionBudget", "Pod")]
    return _replay(path, kept, _leading_disruptions(Case.read(path)))


def reapplied(path: Path) -> Iterator[str]:
    """The manifests over the dump that they led to, which must change nothing."""
    dump, objects = read_dump(path), Case.read(path).objects
    workloads = [obj for obj in objects if obj["kind"] in WORKLOAD_KINDS]
    execution = run([*_release_of(path), *dump, *objects], [])
    reported = execution.summary.workloads
    yield from _unequal(
        "start",
        {f"{obj['kind']} {key_of(obj)}": "unchanged" for obj in workloads},
        {f"{each['kind']} {each['name']}": each["change"] for each in reported},
    )
    real, ours = of_kind("Pod", dump), final_state(execution).pods
    yield from _unequal("start", *({"pods": sorted(map(name_of, pods))} for pods in (real, ours)))


def as_change(path: Path) -> Iterator[str]:
    """The first step's objects as plain manifests over the dump, as a CI gate gets them."""
    dump, moment = read_dump(path), read_recording(path)["moments"][1]
    state = final_state(run([*_release_of(path), *dump, *Case.read(path).steps[0]["apply"]], []))
    ours = state_facts(state) | renewal_facts(State([], of_kind("Pod", dump), []), state)
    lasting = {
        name: value
        for name, value in moment["facts"].items()
        if not name.endswith(_KNOWN_ONLY_DURING_A_STEP)
    }
    return moment_differences("start", moment | {"facts": lasting}, ours)


Comparison = Callable[[Path], Iterator[str]]


def comparisons_for(path: Path) -> list[Comparison]:
    case = Case.read(path)
    found: list[Comparison] = [from_dump, reapplied]
    if case.options.get("from") != "dump":
        found.append(from_manifests)
    if case.dumped_after[1:]:
        found.append(from_later_dumps)
    is_hidden = "before" in case.options or any(map(_is_hidden_from_pods, case.objects))
    if _leading_disruptions(case) and not is_hidden:
        found.append(from_pods_alone)
    if case.steps and "apply" in case.steps[0]:
        found.append(as_change)
    return found


def moment_differences(label: str, moment: Object, ours: Object) -> Iterator[str]:
    steady = {name: value for name, value in ours.items() if name not in moment["varied"]}
    return _unequal(label, _without_topology(moment["facts"]), _without_topology(steady))


def _without_topology(facts: Object) -> Object:
    """From 1.35 binding gives a pod these labels, which is a known difference."""

    def own(labels: Object) -> Object:
        return {key: value for key, value in labels.items() if key not in TOPOLOGY_LABELS}

    return {
        name: distinct(map(own, value)) if name.endswith(".labels") else value
        for name, value in facts.items()
    }


def _replay(
    path: Path, objects: list[Object], steps: list[Object], taken: int = 0
) -> Iterator[str]:
    """`taken` is the number of the case's steps that the objects have been through."""
    recorded = read_recording(path)["moments"]
    objects = [*_release_of(path), *objects]
    for index, ours in enumerate(moments(objects, steps, Case.read(path).cron_jobs), taken):
        if taken and index == taken:
            continue  # That moment's facts are about its step, which the dump no longer shows.
        label = f"step {index} ({recorded[index]['after']})" if index else "start"
        yield from moment_differences(label, recorded[index], ours)


def _release_of(path: Path) -> list[Object]:
    """The version that the case was recorded on, as kubectl prints it, and the case's gates."""
    version = {"serverVersion": {"gitVersion": read_recording(path)["kubernetes"]}}
    gates = Case.read(path).gates
    scenario = {"apiVersion": "schedviz/v1", "kind": "Scenario", "featureGates": gates}
    return [version, scenario] if gates else [version]


def _is_hidden_from_pods(obj: Object) -> bool:
    """Pods alone do not show their volumes, devices or quota, or how their owner takes a loss."""
    policies = {
        "backoffLimit",
        "backoffLimitPerIndex",
        "podReplacementPolicy",
        "podManagementPolicy",
    }
    kinds = ("StorageClass", "PersistentVolume", "ResourceSlice", "ResourceQuota")
    has_policy = not policies.isdisjoint(obj.get("spec", {}))
    return has_policy or obj["kind"] in kinds


def _leading_disruptions(case: Case) -> list[Object]:
    return list(takewhile(_is_disruption, case.steps))


def _is_disruption(step: Object) -> bool:
    ((verb, body),) = step.items()
    if verb == "delete":
        return bool(body["kind"] == "Pod")
    return verb in ("cordon", "drain", "fail", "taint", "replaceNodes")


def _unequal(label: str, real: Object, ours: Object) -> Iterator[str]:
    for name in sorted(real | ours):
        if real.get(name) != ours.get(name):
            yield f"{label}: {name}: Kubernetes {real.get(name)!r}, schedviz {ours.get(name)!r}"
