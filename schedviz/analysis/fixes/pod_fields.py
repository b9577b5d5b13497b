"""Restates a patch as the few fields that charts and operators let their users set."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from schedviz.analysis.fixes.remedy import Plain
from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.apiserver.patching import patched
from schedviz.kube.meta import Object, as_plain
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload

_FROM_THE_CLASS = ("priority", "preemptionPolicy")
_ADDED_BY_ADMISSION = ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")


class Change(NamedTuple):
    """One value before and after. None is for no value."""

    old: Any
    new: Any


def changed_fields(old: Object, patch: Plain) -> dict[str, Change]:
    """By names such as `tolerations`, `affinity.nodeAffinity`, `replicas` or `containers.web.resources`."""
    before = as_plain(old)
    after = patched(before, patch)
    if not isinstance(old, Workload | Pod):
        return _differing(before.get("spec", {}), after.get("spec", {}))
    path = (*old.template_path, "spec") if isinstance(old, Workload) else ("spec",)
    fields = _differing(*(_flattened(value_at(each, *path) or {}) for each in (before, after)))
    if isinstance(old, Workload):
        fields |= _differing(before["spec"], after["spec"])
        fields.pop(path[1], None)
    return fields


def laid_out(fields: Mapping[str, Change], places: Mapping[str, str]) -> Change | None:
    """As two documents, each field at the dotted path that `places` gives it. None if one has no place."""
    if not fields or not fields.keys() <= places.keys():
        return None
    documents = Change({}, {})
    for name, change in fields.items():
        if not places[name]:  # It follows from another field.
            continue
        *parents, last = places[name].split(".")
        for document, value in zip(documents, change, strict=True):
            for parent in parents:
                document = document.setdefault(parent, {})
            if value is not None:
                document[last] = value
    return documents if documents.old != documents.new else None


def merge_patch(change: Change) -> Any:
    """As `kubectl patch --type=merge` takes it, which replaces a list whole."""
    old, new = change
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return {key: merge_patch(Change(old.get(key), new.get(key))) for key in old | new}


def _flattened(spec: Plain) -> Plain:
    fields = {key: value for key, value in spec.items() if key not in _FROM_THE_CLASS}
    for key, value in fields.pop("affinity", {}).items():
        fields[f"affinity.{key}"] = value
    for group in ("containers", "initContainers"):
        for container in fields.pop(group, ()):
            fields |= {f"{group}.{container['name']}.{key}": v for key, v in container.items()}
    fields["tolerations"] = [
        each
        for each in fields.get("tolerations", ())
        if each.get("key") not in _ADDED_BY_ADMISSION or each.get("tolerationSeconds") != 300
    ] or None
    return fields


def _differing(old: Plain, new: Plain) -> dict[str, Change]:
    """The keys whose values differ, each cut down to the parts of its mappings that do."""
    found = {}
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if _as_lists(before) == _as_lists(after):
            continue
        if isinstance(before, dict) or isinstance(after, dict):
            inner = _differing(before or {}, after or {})
            before = {k: each.old for k, each in inner.items() if each.old is not None}
            after = {k: each.new for k, each in inner.items() if each.new is not None}
        found[key] = Change(before, after)
    return found


def _as_lists(value: Any) -> Any:
    """Plain objects hold tuples, and patched ones lists."""
    if isinstance(value, dict):
        return {key: _as_lists(each) for key, each in value.items()}
    return [_as_lists(each) for each in value] if isinstance(value, list | tuple) else value
