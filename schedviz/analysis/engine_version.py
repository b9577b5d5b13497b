"""The version of the engine, which tells whether evidence rebuilt today is what a stored run saw."""

import hashlib
from functools import cache
from importlib.metadata import entry_points

from schedviz.scheduler.registry import ENTRY_POINT_GROUP

# Raise it with any change that gives some input another filter result, score or piece of evidence.
ENGINE_VERSION = 2

# Release 0.1.0 stored a hash of its source files. This is the one that it gave with no added plugin.
_STORED_BY_0_1_0 = {"084f9f48d952e823": "1"}


@cache
def current_engine() -> str:
    """What a run stores: the version and, if other packages add plugins, a digest of their versions."""
    added = sorted(
        (each.value, each.dist.version)
        for each in entry_points(group=ENTRY_POINT_GROUP)
        if each.dist and each.dist.name != "schedviz"
    )
    if not added:
        return str(ENGINE_VERSION)
    return f"{ENGINE_VERSION}+{hashlib.sha256(repr(added).encode()).hexdigest()[:16]}"


def engine_has_changed(stored: str) -> bool:
    return _STORED_BY_0_1_0.get(stored, stored) != current_engine()
