"""Tells whether a file that gave no objects is unrelated, or held objects that could not be read."""

import re

from schedviz.inputs.diagnostics.mistakes import DUMP_COMMAND, printed_for_people
from schedviz.inputs.sources.files import Source
from schedviz.inputs.sources.layouts import (
    is_archive,
    is_collected,
    kind_by_name,
    kind_not_collected,
)
from schedviz.kube.kinds import CLUSTER_KINDS

_NEEDED = (kind.__name__ for kind in CLUSTER_KINDS if kind.__name__ not in ("Event", "Workload"))
_NAMES = ("Scenario", "KubeSchedulerConfiguration", *_NEEDED)
_KIND = rf"""kind"?:\s*["']?(?:(?:{"|".join(_NAMES)})(?:List)?|List)\b"""
_OWN_KIND = rf'(?m)(?:^|^ {{0,4}}"|\A\s*\{{(?:"apiVersion":"[^"]*",)?"){_KIND}'
_BODY = re.compile(r'\b(metadata|spec|items|steps|profiles)"?:')


def surely_held_objects(source: Source) -> bool:
    if is_collected(source.name):
        return bool(kind_by_name(source.name))
    return bool(re.search(_OWN_KIND, source.text) and _BODY.search(source.text))


def may_have_held_objects(source: Source) -> bool:
    if is_collected(source.name):
        return False
    if kind_by_name(source.name) or DUMP_COMMAND in printed_for_people(source.text):
        return True
    text = source.text
    signs = ("apiVersion" in text, re.search(_KIND, text), _BODY.search(text))
    return sum(map(bool, signs)) >= 2


def why_missed(source: Source) -> str:
    """For a file with nothing that we know in it: empty unless its name promised more."""
    if is_archive(source.name) and not source.named_by_user:
        return "this archive is inside a folder or another archive; give it by itself"
    if kind := kind_not_collected(source.name):
        is_blank = source.text.strip() in ("", "null", "[]", "{}")
        return "" if is_blank else f"the bundle's collector failed to list {kind} objects"
    kind = kind_by_name(source.name)
    if kind and "# Source: " not in source.text:
        return (
            f"by its name this should hold {kind} objects, but it holds none. Try: {DUMP_COMMAND}"
        )
    return ""
