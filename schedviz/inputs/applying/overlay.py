"""The three-way merge: what a manifest states wins, and what it leaves out stays or is dropped.

A path names a field, a map's key or a named item, as in `spec.containers.web.image`.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from schedviz.kube.apiserver.decoding import fields_of

T = TypeVar("T")

# Lists whose items are merged by name. Any other is replaced whole.
_NAMED_LISTS = (
    ".containers",
    ".initContainers",
    ".volumes",
    ".resourceClaims",
    ".schedulingGates",
)
_ABSENT: Any = object()


def overlaid(live: T, manifest: T, path: str, is_dropped: Callable[[str], bool]) -> T:
    """`is_dropped` tells whether something that only `live` has goes."""
    if isinstance(live, msgspec.Struct) and type(live) is type(manifest):
        changes = {}
        for key, name, default in _fields(type(live)):
            old, new = getattr(live, name), getattr(manifest, name)
            inner = f"{path}.{key}".lstrip(".")
            if old == new:
                continue
            if new != default or isinstance(new, msgspec.Struct):
                changes[name] = overlaid(old, new, inner, is_dropped)
            elif is_dropped(inner):
                changes[name] = default
        return replace(live, **changes) if changes else live
    old_items = _items(live, path)
    new_items = _items(manifest, path)
    if old_items is None or new_items is None:
        return manifest
    merged = {}
    for key in old_items | new_items:
        if key in new_items:
            old = old_items.get(key, _ABSENT)
            merged[key] = overlaid(old, new_items[key], f"{path}.{key}", is_dropped)
        elif not is_dropped(f"{path}.{key}"):
            merged[key] = old_items[key]
    result: Any = merged if isinstance(live, dict) else tuple(merged.values())
    return result  # type: ignore[no-any-return]


def stated_paths(value: Any, path: str, written: Any = _ABSENT) -> Iterator[str]:
    """The paths at which a value has something. Given its plain form, only those that are in that."""
    if isinstance(value, msgspec.Struct):
        fields = (
            (key, getattr(value, name), default) for key, name, default in _fields(type(value))
        )
        children = {key: child for key, child, default in fields if child != default}
    else:
        children = _items(value, path) or {}
    if isinstance(written, list):
        written = {str(each.get("name")): each for each in written if isinstance(each, dict)}
    for key, child in children.items():
        if written is _ABSENT or (isinstance(written, dict) and key in written):
            inner = f"{path}.{key}".lstrip(".")
            if not isinstance(child, msgspec.Struct) or not _is_always_there(type(value), key):
                yield inner
            yield from stated_paths(child, inner, written if written is _ABSENT else written[key])


def _items(value: Any, path: str) -> dict[str, Any] | None:
    if isinstance(value, tuple) and path.endswith(_NAMED_LISTS):
        return {each.name: each for each in value}
    return value if isinstance(value, dict) else None


def _is_always_there(owner: type, key: str) -> bool:
    field = fields_of(owner).get(key)
    return field is not None and field.default is not None


@cache
def _fields(kind: type) -> list[tuple[str, str, Any]]:
    """Each field's name in JSON, its name in Python, and its default."""
    return [(key, field.name, _default(field)) for key, field in fields_of(kind).items()]


def _default(field: msgspec.structs.FieldInfo) -> Any:
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
