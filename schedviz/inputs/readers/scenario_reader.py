"""Reads a Scenario document, pruning the objects and patches inside its steps."""

from typing import Any

from msgspec.structs import replace

from schedviz.inputs import limits
from schedviz.inputs.cluster_autoscaler.config_maps import as_own_kind, checked_priorities
from schedviz.inputs.cluster_autoscaler.flags import checked_flags
from schedviz.inputs.pruning.drift_digests import mark_pruned_patch
from schedviz.inputs.pruning.objects import prune
from schedviz.inputs.pruning.templates import pruned_patch
from schedviz.inputs.readers.catalog_reader import NO_STEP_CHANGES_IT
from schedviz.inputs.readers.helm_hooks import idle_hook
from schedviz.inputs.readers.object_reader import ObjectReader, refuse_unstorable
from schedviz.inputs.release_choice import checked_version
from schedviz.inputs.scenario import (
    AutoscalerSettings,
    Bounds,
    CostBound,
    Expectation,
    Scale,
    Scenario,
    Step,
)
from schedviz.kube.apiserver.decoding import decode, did_you_mean, fields_of
from schedviz.kube.apiserver.validation import check_labels
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.releases.gates import read_gates
from schedviz.kube.selectors import parse_selector

_ABOUT_ONE_OBJECT = ("patch", "delete", "scale", "restart")
_NEED_NO_BODY = ("reschedule", "consolidate", "replaceDrifted")


def read_scenario(content: dict[str, Any], reader: ObjectReader) -> Scenario:
    for key in content.keys() - {"apiVersion", "kind", *fields_of(Scenario)}:
        hint = did_you_mean(key, fields_of(Scenario))
        raise FieldError(key, f"schedviz does not support this field{hint}")
    for name in ("steps", "nodePools", "expect"):
        items = content.get(name) or []
        if not isinstance(items, list) or len(items) > limits.MAX_STEPS:
            raise FieldError(name, f"expected a list of at most {limits.MAX_STEPS:,} items")
    steps = []
    for index, step in enumerate(content.get("steps") or []):
        try:
            steps.append(_read_step(step, reader))
        except FieldError as error:
            raise error.under(f"steps[{index}]") from None
    if content.get("clusterAutoscaler", {}) is None:  # The bare key opts in too.
        content = content | {"clusterAutoscaler": {}}
    release = {
        "kubernetes": _read_version(content.get("kubernetes")),
        "featureGates": _read_gates(content.get("featureGates")),
    }
    head = prune(decode(content | release | {"steps": []}, Scenario), frozenset())
    for index, expectation in enumerate(head.expect):
        try:
            _check_expectation(expectation)
        except FieldError as error:
            raise error.under(f"expect[{index}]") from None
    settings = head.cluster_autoscaler and _checked_settings(head.cluster_autoscaler)
    scenario = replace(head, steps=tuple(steps), cluster_autoscaler=settings)
    refuse_unstorable(scenario)
    return scenario


def _read_version(written: object) -> str:
    """Unquoted, 1.36 is a number, and 1.30 has lost its zero."""
    if written in (None, ""):
        return ""
    text = str(written)
    if isinstance(written, float) and len(text.partition(".")[2]) == 1:
        text += "0"
    try:
        return str(checked_version(text))
    except InputError as error:
        raise FieldError("kubernetes", error.cause) from None


def _read_gates(written: object) -> dict[str, bool]:
    try:
        return read_gates(written or "")
    except InputError as error:
        raise FieldError("featureGates", error.cause) from None


def _checked_settings(settings: AutoscalerSettings) -> AutoscalerSettings:
    """Without the flags that change nothing, as a pasted command line may hold a secret."""
    try:
        checked_priorities({key: list(each) for key, each in settings.priorities.items()})
    except FieldError as error:
        raise error.under("clusterAutoscaler.priorities") from None
    try:
        return replace(settings, flags=checked_flags(settings.flags))
    except FieldError as error:
        raise error.under("clusterAutoscaler.flags") from None


def _read_step(written: Any, reader: ObjectReader) -> Step:
    verbs = fields_of(Step)
    written = {written: {}} if written in _NEED_NO_BODY else written
    if not isinstance(written, dict) or len(written) != 1:
        raise FieldError("", f"a step has exactly one of {', '.join(verbs)}")
    [(verb, body)] = written.items()
    if verb not in verbs:
        raise FieldError(verb, f"this is not one of the supported steps: {', '.join(verbs)}")
    if not body and verb not in _NEED_NO_BODY:
        raise FieldError(verb, "this step is empty")
    if verb == "apply":
        return Step(apply=_read_applied(body if isinstance(body, list) else [body], reader))
    if verb == "label" and isinstance(body, dict) and isinstance(body.get("labels"), dict):
        removed = [key for key, value in body["labels"].items() if value is None]
        kept = {key: value for key, value in body["labels"].items() if value is not None}
        body = {"remove": removed} | body | {"labels": kept}
    if verb == "scale" and isinstance(body, dict):
        _check_scale(body)
    is_about_one = verb in _ABOUT_ONE_OBJECT and isinstance(body, dict) and body.get("name")
    if is_about_one and not body.get("namespace"):
        body = body | {"namespace": reader.namespace}
    step = decode({verb: body or {}}, Step)
    if not step.patch:
        return step
    try:
        kind = reader.kind_named(step.patch.kind)
        if not body.get("merge"):
            raise FieldError("merge", "this field is required")
    except FieldError as error:
        raise error.under(verb) from None
    merge = pruned_patch(body["merge"], kind, reader.annotations)
    mark_pruned_patch(merge, body["merge"], kind)
    # An empty patch would not be read again from a pruned dump.
    return Step(patch=replace(step.patch, merge=merge or {"metadata": {}}))


def _check_scale(body: dict[str, Any]) -> None:
    replicas = body.get("replicas")
    is_a_bound = replicas in ("min", "max")
    if isinstance(replicas, str) and not is_a_bound:
        raise FieldError("scale.replicas", "expected a whole number, min or max")
    is_about_one = not is_a_bound or body.get("kind") or body.get("name")
    is_well_spelt = body.keys() <= fields_of(Scale).keys()
    for name in ("kind", "name") if is_about_one and is_well_spelt else ():
        if not body.get(name):
            raise FieldError(f"scale.{name}", "this field is required")


def _read_applied(items: list[Any], reader: ObjectReader) -> tuple[ClusterObject, ...]:
    found = []
    for index, item in enumerate(items):
        try:
            if not isinstance(item, dict) or not isinstance(item.get("kind"), str):
                raise FieldError("kind", "this field is required")
            content = as_own_kind(item) or item
            kind = reader.kind_of(content["kind"], str(content.get("apiVersion", "")))
            if kind is InstanceCatalog:
                raise FieldError("kind", NO_STEP_CHANGES_IT)
            if kind and not idle_hook(item):
                found.append(reader.read(content, kind))
        except FieldError as error:
            raise error.under(f"apply[{index}]") from None
    return tuple(found)


def _check_expectation(expectation: Expectation) -> None:
    if expectation.monthly_cost == CostBound():
        raise FieldError("monthlyCost", "give atMost, increaseAtMost or both")
    if expectation.monthly_cost:
        if expectation != Expectation(monthly_cost=expectation.monthly_cost):
            cause = "this is about all nodes, and not about pods, so give it an item of its own"
            raise FieldError("monthlyCost", cause)
        return
    try:
        parse_selector(expectation.selector)
    except ValueError as error:
        raise FieldError("selector", str(error)) from None
    counts = {
        "running": expectation.running,
        "pending": expectation.pending,
        "lowestReady": expectation.lowest_ready,
    }
    if not any(counts.values()) and not expectation.max_skew:
        cause = f"an expectation needs one of {', '.join(counts)}, maxSkew and monthlyCost"
        raise FieldError("", cause)
    for name, bounds in counts.items():
        if bounds == Bounds():
            raise FieldError(name, "give atLeast, atMost or both")
    if expectation.max_skew:
        check_labels({expectation.max_skew.topology_key: ""}, "maxSkew.topologyKey")
