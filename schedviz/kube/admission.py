"""Admits authored pods as the API server would. Observed pods have been through it already."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sized
from typing import Any

from msgspec.structs import replace

from schedviz.kube.apiserver import defaults
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.apiserver.validation import check_pod_spec, containers_of
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.limit_ranges import check_range, with_range_defaults
from schedviz.kube.meta import Object, ObjectMeta, fingerprint
from schedviz.kube.objects import LimitRange, PriorityClass, RuntimeClass
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.requests import is_extended
from schedviz.kube.storage import PersistentVolumeClaim, StorageClass

_SYSTEM_PRIORITIES = {
    "system-cluster-critical": 2_000_000_000,
    "system-node-critical": 2_000_001_000,
}


class Admission:
    def __init__(self, objects: Iterable[Object]) -> None:
        self._limit_ranges: dict[str, dict[str, LimitRange]] = defaultdict(dict)
        self._runtimes: dict[str, RuntimeClass] = {}
        self._declared: dict[str, PriorityClass] = {}
        self._implied = {n: PriorityClass(ObjectMeta(n), v) for n, v in _SYSTEM_PRIORITIES.items()}
        self._storage_classes: dict[str, StorageClass] = {}
        self._admitted: dict[bytes, tuple[PodSpec, list[str]]] = {}
        self._is_dump = False
        # What had to be assumed to admit a pod, with the pods that it was assumed for.
        self.assumptions: dict[str, list[str]] = defaultdict(list)
        for each in objects:
            self.learn(each)

    def copy(self) -> "Admission":
        """With what it has learnt, but no record of what it has admitted."""
        twin = Admission(())
        twin._limit_ranges.update((name, dict(each)) for name, each in self._limit_ranges.items())
        twin._runtimes, twin._storage_classes = dict(self._runtimes), dict(self._storage_classes)
        twin._declared, twin._implied = dict(self._declared), dict(self._implied)
        twin._is_dump = self._is_dump
        return twin

    def learn(self, found: Object) -> None:
        self._is_dump |= found.observed
        if isinstance(found, Pod):
            name, value = found.spec.priority_class_name, found.spec.priority
            if name and name not in self._implied and value is not None and found.observed:
                policy = found.spec.preemption_policy or "PreemptLowerPriority"
                self._implied[name] = PriorityClass(
                    ObjectMeta(name), value, preemption_policy=policy
                )
        elif (shelf := self._shelf_for(found)) is not None:
            shelf[found.name] = found
            self._admitted.clear()

    def forget(self, found: Object) -> None:
        if (shelf := self._shelf_for(found)) is not None:
            shelf.pop(found.name, None)
            self._admitted.clear()

    def admit_claim(self, claim: PersistentVolumeClaim) -> PersistentVolumeClaim:
        """One that names no class, not even the empty one, gets the newest default class."""
        if claim.observed or claim.storage_class or claim.spec.storage_class_name is not None:
            return claim
        candidates = (each for each in self._storage_classes.values() if each.is_default)
        if not (default := min(candidates, key=_newest_first, default=None)):
            return claim
        return replace(claim, spec=replace(claim.spec, storage_class_name=default.name))

    def admit(self, pod: Pod) -> Pod:
        """Return the pod as it would be stored, or raise FieldError."""
        if pod.observed:
            return pod
        if pod.spec.node_name and pod.spec.scheduling_gates:
            raise FieldError("spec.nodeName", "a pod with schedulingGates cannot have a node")
        unbound = replace(pod.spec, node_name="")
        replicas = fingerprint((pod.namespace, pod.metadata.labels, unbound))
        if replicas not in self._admitted:
            assumed: list[str] = []
            self._admitted[replicas] = self._admit(pod, unbound, assumed), assumed
        spec, assumed = self._admitted[replicas]
        for assumption in assumed:
            self.assumptions[assumption].append(pod.key)
        return replace(pod, spec=replace(spec, node_name=pod.spec.node_name))

    def _shelf_for(self, found: Object) -> dict[str, Any] | None:
        match found:
            case LimitRange():
                return self._limit_ranges[found.namespace]
            case RuntimeClass():
                return self._runtimes
            case PriorityClass():
                return self._declared
            case StorageClass():
                return self._storage_classes
        return None

    def _lacks(self, declared: Sized) -> bool:
        """A dump with no class of a kind probably left that kind out, which is no fault of the pod."""
        return self._is_dump and not declared

    def _admit(self, pod: Pod, spec: PodSpec, assumed: list[str]) -> PodSpec:
        check_pod_spec(spec)
        spec = defaults.with_host_ports(defaults.with_requests_from_limits(spec))
        limit_ranges = self._limit_ranges[pod.namespace].values()
        for limit_range in limit_ranges:
            spec = with_range_defaults(spec, limit_range)
            try:
                check_pod_spec(spec)
            except FieldError as error:
                cause = f"{error.cause}, after the defaults of {limit_range.title}"
                raise FieldError(error.field, cause) from None
        for limit_range in limit_ranges:
            check_range(spec, limit_range)
        assumed.extend(_unlimited_extended_resources(spec))
        spec = self._with_priority(spec, assumed)
        spec = self._with_runtime_class(defaults.with_default_tolerations(spec), assumed)
        return defaults.with_label_keys_merged(spec, pod.metadata.labels)

    def _with_priority(self, spec: PodSpec, assumed: list[str]) -> PodSpec:
        name = spec.priority_class_name
        classes = self._implied | self._declared
        global_defaults = (each for each in self._declared.values() if each.global_default)
        default = min(global_defaults, key=lambda each: each.value, default=PriorityClass())
        found = classes.get(name) if name else default
        if found is None:
            if spec.priority is None and not self._lacks(self._declared):
                cause = f"no PriorityClass is named {quoted(name)}"
                raise FieldError("spec.priorityClassName", cause + did_you_mean(name, classes))
            priority = spec.priority or 0
            assumed.append(
                f"PriorityClass {name} is not in the input, so priority {priority} is assumed"
            )
            return replace(spec, priority=priority)
        if spec.priority not in (None, found.value):
            if name:
                cause = f"{spec.priority} differs from the {found.value} of {found.title}"
                raise FieldError("spec.priority", cause)
            assumed.append(
                "spec.priority is taken as written, though the API server wants a priorityClassName"
            )
            return spec
        if spec.preemption_policy not in (None, found.preemption_policy):
            assumed.append(
                "spec.preemptionPolicy is taken as written, though it belongs on the PriorityClass"
            )
        policy = spec.preemption_policy or found.preemption_policy
        return replace(spec, priority=found.value, preemption_policy=policy)

    def _with_runtime_class(self, spec: PodSpec, assumed: list[str]) -> PodSpec:
        name = spec.runtime_class_name
        if not name:
            return spec
        if name not in self._runtimes:
            if not self._lacks(self._runtimes) and not spec.overhead:
                cause = f"no RuntimeClass is named {quoted(name)}"
                raise FieldError(
                    "spec.runtimeClassName", cause + did_you_mean(name, self._runtimes)
                )
            assumed.append(
                f"RuntimeClass {name} is not in the input, so it is assumed to add nothing"
            )
            return spec
        runtime = self._runtimes[name]
        if spec.overhead and spec.overhead != runtime.overhead.pod_fixed:
            raise FieldError("spec.overhead", f"this differs from the overhead of {runtime.title}")
        for key, value in runtime.scheduling.node_selector.items():
            if spec.node_selector.get(key, value) != value:
                raise FieldError(
                    f"spec.nodeSelector.{key}", f"{runtime.title} requires {quoted(value)}"
                )
        return replace(
            spec,
            overhead=runtime.overhead.pod_fixed,
            node_selector=spec.node_selector | runtime.scheduling.node_selector,
            tolerations=tuple(dict.fromkeys(spec.tolerations + runtime.scheduling.tolerations)),
        )


def _newest_first(found: Object) -> tuple[float, str]:
    created = found.metadata.creation_timestamp
    return -(created.timestamp() if created else math.inf), found.name


def _unlimited_extended_resources(spec: PodSpec) -> list[str]:
    names = {
        name
        for _, container in containers_of(spec)
        for name, request in container.resources.requests.items()
        if is_extended(name) and container.resources.limits.get(name) != request
    }
    return [
        f"the {name} request is taken as written, though the API server wants an equal limit"
        for name in sorted(names)
    ]
