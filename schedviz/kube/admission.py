"""Admits authored pods as the API server would. Observed pods have been through it already."""

from collections import defaultdict

from msgspec.structs import replace

from schedviz.kube import defaults
from schedviz.kube.bundle import Bundle
from schedviz.kube.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.limit_ranges import check_range, with_range_defaults
from schedviz.kube.meta import ObjectMeta, fingerprint
from schedviz.kube.objects import LimitRange, PriorityClass, RuntimeClass
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.requests import is_extended
from schedviz.kube.validation import check_pod_spec, containers_of

_SYSTEM_PRIORITIES = {
    "system-cluster-critical": 2_000_000_000,
    "system-node-critical": 2_000_001_000,
}


class Admission:
    def __init__(self, bundle: Bundle) -> None:
        self._limit_ranges: dict[str, list[LimitRange]] = defaultdict(list)
        for limit_range in bundle.of(LimitRange):
            self._limit_ranges[limit_range.namespace].append(limit_range)
        self._runtimes = {runtime.name: runtime for runtime in bundle.of(RuntimeClass)}
        declared = bundle.of(PriorityClass)
        self._priorities = _implied_priority_classes(bundle) | {c.name: c for c in declared}
        self._default_priority = min(
            (c for c in declared if c.global_default),
            key=lambda c: c.value,
            default=PriorityClass(),
        )
        # A dump with no class of a kind probably left that kind out, which is no fault of the pod.
        is_dump = any(entry.object.observed for entry in bundle.entries)
        self._lacks_priorities = is_dump and not declared
        self._lacks_runtimes = is_dump and not self._runtimes
        self._admitted: dict[bytes, tuple[PodSpec, list[str]]] = {}
        # What had to be assumed to admit a pod, with the pods that it was assumed for.
        self.assumptions: dict[str, list[str]] = defaultdict(list)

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

    def _admit(self, pod: Pod, spec: PodSpec, assumed: list[str]) -> PodSpec:
        check_pod_spec(spec)
        spec = defaults.with_host_ports(defaults.with_requests_from_limits(spec))
        limit_ranges = self._limit_ranges.get(pod.namespace, [])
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
        found = self._priorities.get(name) if name else self._default_priority
        if found is None:
            if spec.priority is None and not self._lacks_priorities:
                cause = f"no PriorityClass is named {quoted(name)}"
                raise FieldError(
                    "spec.priorityClassName", cause + did_you_mean(name, self._priorities)
                )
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
            if not self._lacks_runtimes and not spec.overhead:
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


def _implied_priority_classes(bundle: Bundle) -> dict[str, PriorityClass]:
    """The built-in classes, and those whose value an observed pod gives away."""
    classes = {
        name: PriorityClass(ObjectMeta(name), value) for name, value in _SYSTEM_PRIORITIES.items()
    }
    for pod in bundle.of(Pod):
        name, value = pod.spec.priority_class_name, pod.spec.priority
        if name and name not in classes and value is not None and pod.observed:
            policy = pod.spec.preemption_policy or "PreemptLowerPriority"
            classes[name] = PriorityClass(ObjectMeta(name), value, preemption_policy=policy)
    return classes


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
