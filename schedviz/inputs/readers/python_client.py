"""Rewrites what the Python client's `to_dict` gives, in snake_case, as the API server wrote it."""

import re
from functools import lru_cache
from typing import Any

from schedviz.inputs.parsing.documents import value_at

# The keys of these are a user's own.
_MAPS = frozenset(
    ("allocatable", "annotations", "capacity", "data", "hard", "labels", "match_labels", "used")
)
_MAPS_OR_SELECTORS = frozenset(("limits", "node_selector", "requests", "selector"))
_INITIALS = re.compile(r"(?<=[a-z])(Ipc?|Id|Uri|Pid|Cidr)(?=s?\Z)")


def is_from_python_client(content: Any) -> bool:
    return bool(value_at(content, "metadata", "creation_timestamp"))


def in_camel_case(value: Any, name: str = "") -> Any:
    if isinstance(value, list):
        return [in_camel_case(item) for item in value]
    if not isinstance(value, dict):
        return value
    is_text = all(isinstance(item, str) for item in value.values())
    if is_text and (name in _MAPS or name in _MAPS_OR_SELECTORS):
        return value
    present = ((key, item) for key, item in value.items() if item is not None)
    return {_camel(key): in_camel_case(item, key) for key, item in present}


@lru_cache(maxsize=4096)
def _camel(key: str) -> str:
    first, *others = key.removeprefix("_").split("_")
    joined = first + "".join(word.capitalize() for word in others)
    return _INITIALS.sub(lambda initials: initials[0].upper(), joined)
