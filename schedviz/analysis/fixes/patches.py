"""The strategic merge patch that turns one object into another, and the same as a diff."""

import difflib
from typing import Any

from schedviz.analysis.fixes.remedy import Plain
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.apiserver.patching import MERGE_KEYS, patched


def patch_between(old: Plain, new: Plain) -> Plain:
    """It names only what changed, so it leaves alone the fields that were pruned."""
    patch: Plain = {}
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            patch[key] = patch_between(before, after)
        elif key in MERGE_KEYS and before and after:
            patch[key] = _between_lists(list(before), list(after), MERGE_KEYS[key])
        else:
            patch[key] = after
    return patch


def diff_of(old: Plain, patch: Plain) -> list[str]:
    """Lines of YAML, each led by +, - or a space, for just the part that the patch touches."""
    return diff_between(_touched(old, patch), _touched(patched(old, patch), patch))


def diff_between(old: Plain, new: Plain) -> list[str]:
    before, after = (_lines(each) for each in (old, new))
    lines = difflib.unified_diff(before, after, n=len(before) + len(after), lineterm="")
    return list(lines)[3:]


def added(document: Plain) -> list[str]:
    return [f"+{line}" for line in as_yaml(document).splitlines()]


def _lines(document: Plain) -> list[str]:
    """A mapping that is emptied reads best as its key alone, with its entries gone from under it."""
    lines = as_yaml(document).splitlines() if document else []
    return [line.removesuffix(" {}") for line in lines]


def _between_lists(old: list[Plain], new: list[Plain], key: str) -> list[Plain]:
    names = [each.get(key) for each in old]
    if names != [each.get(key) for each in new] or len(set(names)) < len(names) or None in names:
        return [*new, {"$patch": "replace"}]
    pairs = zip(old, new, strict=True)
    return [{key: was[key], **patch_between(was, now)} for was, now in pairs if was != now]


def _touched(value: Any, patch: Any, name: str = "") -> Any:
    if isinstance(value, dict) and isinstance(patch, dict):
        return {key: _touched(value[key], patch[key], key) for key in patch if key in value}
    key = MERGE_KEYS.get(name)
    if key and patch and {"$patch": "replace"} not in patch:
        changes = {each.get(key): each for each in patch}
        return [_touched(each, changes[each[key]]) for each in value if each.get(key) in changes]
    return value
