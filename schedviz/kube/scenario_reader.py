"""Reads a Scenario document, pruning the objects and patches inside its steps."""

from typing import Any

from msgspec.structs import replace

from schedviz.kube import limits
from schedviz.kube.decoding import decode, did_you_mean, fields_of
from schedviz.kube.errors import FieldError
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.object_reader import ObjectReader, refuse_control_characters
from schedviz.kube.pruning import prune, prune_patch
from schedviz.kube.scenario import Scenario, Step


def read_scenario(content: dict[str, Any], reader: ObjectReader) -> Scenario:
    for key in content.keys() - {"apiVersion", "kind", "metadata", "steps"}:
        raise FieldError(key, f"schedviz does not support this field{did_you_mean(key, ['steps'])}")
    written = content.get("steps") or []
    if not isinstance(written, list) or len(written) > limits.MAX_STEPS:
        raise FieldError("steps", f"expected a list of at most {limits.MAX_STEPS:,} steps")
    steps = []
    for index, step in enumerate(written):
        try:
            steps.append(_read_step(step, reader))
        except FieldError as error:
            raise error.under(f"steps[{index}]") from None
    head = prune(decode(content | {"steps": []}, Scenario), frozenset())
    refuse_control_characters(scenario := replace(head, steps=tuple(steps)))
    return scenario


def _read_step(written: Any, reader: ObjectReader) -> Step:
    verbs = fields_of(Step)
    if not isinstance(written, dict) or len(written) != 1:
        raise FieldError("", f"a step has exactly one of {', '.join(verbs)}")
    [(verb, body)] = written.items()
    if verb not in verbs:
        raise FieldError(verb, f"this is not one of the supported steps: {', '.join(verbs)}")
    if not body:
        raise FieldError(verb, "this step is empty")
    if verb == "apply":
        return Step(apply=_read_applied(body if isinstance(body, list) else [body], reader))
    if verb == "label" and isinstance(body, dict) and isinstance(body.get("labels"), dict):
        removed = [key for key, value in body["labels"].items() if value is None]
        kept = {key: value for key, value in body["labels"].items() if value is not None}
        written = {verb: {"remove": removed} | body | {"labels": kept}}
    step = decode(written, Step)
    if not step.patch:
        return step
    try:
        kind = reader.kind_named(step.patch.kind)
        if not body.get("merge"):
            raise FieldError("merge", "this field is required")
    except FieldError as error:
        raise error.under(verb) from None
    return Step(
        patch=replace(step.patch, merge=prune_patch(body["merge"], kind, reader.annotations))
    )


def _read_applied(items: list[Any], reader: ObjectReader) -> tuple[ClusterObject, ...]:
    found = []
    for index, item in enumerate(items):
        try:
            if not isinstance(item, dict) or not isinstance(item.get("kind"), str):
                raise FieldError("kind", "this field is required")
            if kind := reader.kind_of(item["kind"], str(item.get("apiVersion", ""))):
                found.append(reader.read(item, kind))
        except FieldError as error:
            raise error.under(f"apply[{index}]") from None
    return tuple(found)
