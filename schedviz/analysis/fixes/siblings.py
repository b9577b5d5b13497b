"""Asks for a device under a name that some node does offer, such as a MIG slice for a whole GPU."""

import re
from collections.abc import Iterator
from functools import partial

from schedviz.analysis.fixes.remedy import Cost, Remedy
from schedviz.analysis.fixes.requests import with_resource_renamed
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage
from schedviz.scheduler.plugins.node_resources.siblings import siblings_of

# Each matches the names under which a vendor's device plugin offers one sort of device.
_FAMILIES = tuple(
    re.compile(each, re.IGNORECASE)
    for each in (
        r"nvidia\.com/(gpu([-.].+)?|mig-.+|(tesla|nvidia|grid|rtx)[-_].+|[a-z]{1,2}\d+.*)",
        r"amd\.com/(gpu|[sdqct]px_nps\d)",
        r"gpu\.intel\.com/(i915|xe)",
        r"aws\.amazon\.com/neuron(core|device)?",
    )
)
_STEM = re.compile(r"\A[^/]+/[a-z\d]*", re.IGNORECASE)  # fpga-a and fpga-b are of one sort.
_PART = re.compile(r"[._-](mem|memory|cores?|percentage|ratio)\Z")
_SHARED = re.compile(r"[.-](shared|sliced|time-?sliced)\Z")
_SLICE = re.compile(r"/mig-(?:\d+c\.)?\d+g\.(\d+)gb")
_WHOLE = 10_000  # More gigabytes than any slice has.
_MOST_OFFERED = 3


def sibling_resources(shortage: Shortage) -> Iterator[Remedy]:
    """The smallest that is as large as what it asked for, and then ever smaller ones."""
    asked = shortage.resource
    if "/" not in asked:
        return
    nodes = shortage.cycle.snapshot.nodes
    offered = [
        name
        for name in siblings_of(nodes, asked)
        if _could_stand_in(asked, name)
        if nodes.allocatable(name).max() >= shortage.need
    ]
    offered.sort(key=lambda name: (_is_less(name, asked), abs(_size(name) - _size(asked)), name))
    if len(offered) > _MOST_OFFERED:  # The smallest slice is the likeliest to be free.
        offered = [*offered[: _MOST_OFFERED - 1], offered[-1]]
    for place, name in enumerate(offered):
        yield Remedy(
            f"resource {name}",
            f"ask for {name} in place of {asked}",
            (Cost.MODERATE if _is_less(name, asked) else Cost.SMALL) + place,
            _caution(asked, name, shortage.need),
            edit=partial(with_resource_renamed, asked, name),
        )


def _could_stand_in(asked: str, other: str) -> bool:
    """Not every resource of a vendor could: some are other devices, and some measure a part of one."""
    if _PART.search(asked) or _PART.search(other):
        return False
    if _STEM.findall(asked) == _STEM.findall(other):
        return True
    return any(each.fullmatch(asked) and each.fullmatch(other) for each in _FAMILIES)


def _size(name: str) -> int:
    found = _SLICE.search(name)
    return int(found[1][:4]) if found else _WHOLE


def _is_less(name: str, asked: str) -> bool:
    return _size(name) < _size(asked) or (bool(_SHARED.search(name)) and not _SHARED.search(asked))


def _caution(asked: str, name: str, count: int) -> str:
    if _SHARED.search(name):
        return "That is a share of a device, whose memory and time other pods use too."
    if _size(name) < _size(asked):
        several = " A CUDA process uses only one slice." if count > 1 else ""
        return f"That is a slice of a GPU, with {_size(name)} GB: check that it is enough.{several}"
    if _is_less(asked, name):
        return "It then holds more of a device than it asked for."
    return "Check that it can run on that device."
