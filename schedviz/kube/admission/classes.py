"""The admission plugins that apply a class: Priority, RuntimeClass and DefaultStorageClass."""

import math

from msgspec.structs import replace

from schedviz.kube.admission.policies import AdmissionRequest, Policies
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.meta import Object
from schedviz.kube.objects import PriorityClass
from schedviz.kube.pods import PodSpec
from schedviz.kube.storage import PersistentVolumeClaim


def priority(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    name = spec.priority_class_name
    declared = request.policies.priority_classes
    classes = request.policies.implied_priorities | declared
    global_defaults = (each for each in declared.values() if each.global_default)
    default = min(global_defaults, key=lambda each: each.value, default=PriorityClass())
    found = classes.get(name) if name else default
    if found is None:
        if spec.priority is None and not request.policies.were_left_out(declared):
            cause = f"no PriorityClass is named {quoted(name)}"
            raise FieldError("spec.priorityClassName", cause + did_you_mean(name, classes))
        assumed = spec.priority or 0
        request.assumptions.append(
            f"PriorityClass {name} is not in the input, so priority {assumed} is assumed"
        )
        return replace(spec, priority=assumed)
    if spec.priority not in (None, found.value):
        if name:
            cause = f"{spec.priority} differs from the {found.value} of {found.title}"
            raise FieldError("spec.priority", cause)
        request.assumptions.append(
            "spec.priority is taken as written, though the API server wants a priorityClassName"
        )
        return spec
    if spec.preemption_policy not in (None, found.preemption_policy):
        request.assumptions.append(
            "spec.preemptionPolicy is taken as written, though it belongs on the PriorityClass"
        )
    policy = spec.preemption_policy or found.preemption_policy
    return replace(spec, priority=found.value, preemption_policy=policy)


def runtime_class(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    name = spec.runtime_class_name
    classes = request.policies.runtime_classes
    if not name:
        return spec
    if name not in classes:
        if any(_has_all_of(each, spec) for each in request.policies.runtime_users.get(name, ())):
            return spec
        if not request.policies.were_left_out(classes) and not spec.overhead:
            cause = f"no RuntimeClass is named {quoted(name)}"
            raise FieldError("spec.runtimeClassName", cause + did_you_mean(name, classes))
        request.assumptions.append(
            f"RuntimeClass {name} is not in the input, so it is assumed to add nothing"
        )
        return spec
    runtime = classes[name]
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


def _has_all_of(observed: PodSpec, spec: PodSpec) -> bool:
    """Of what a RuntimeClass may have added to an observed pod."""
    added = (
        each for each in observed.tolerations if not each.key.startswith("node.kubernetes.io/")
    )
    return (
        observed.overhead == spec.overhead
        and observed.node_selector.items() <= spec.node_selector.items()
        and {each.plain for each in added} <= {each.plain for each in spec.tolerations}
    )


def default_storage_class(
    claim: PersistentVolumeClaim, policies: Policies
) -> PersistentVolumeClaim:
    """A claim that names no class, not even the empty one, gets the newest default class."""
    if claim.storage_class or claim.spec.storage_class_name is not None:
        return claim
    defaults = (each for each in policies.storage_classes.values() if each.is_default)
    newest = min(defaults, key=_newest_first, default=None)
    if newest is None:
        return claim
    return replace(claim, spec=replace(claim.spec, storage_class_name=newest.name))


def _newest_first(found: Object) -> tuple[float, str]:
    created = found.metadata.creation_timestamp
    return -(created.timestamp() if created else math.inf), found.name
