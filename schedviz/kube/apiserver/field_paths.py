"""Finds and clears the fields of a typed object by a path, such as `spec.tolerations[].operator`."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, replace

from schedviz.kube.apiserver.decoding import fields_of


class PathTree:
    """Many paths, joined where they begin alike, so that one quick pass can rule them all out."""

    def __init__(self) -> None:
        self._branches: dict[str, PathTree] = {}
        self._ends: set[tuple[str, ...]] = set()  # The `values` of each path that ends here.

    def add(self, path: str, values: tuple[str, ...] = ()) -> None:
        tree = self
        for name in path.split("."):
            tree = tree._branches.setdefault(name, PathTree())
        tree._ends.add(values)

    def is_set_in(self, holder: Any) -> bool:
        """Whether `places_set` would find any of the paths."""
        kind: type = type(holder)
        for name, tree in self._branches.items():
            attribute, default = _field(kind, name)
            value = getattr(holder, attribute)
            for values in tree._ends:
                if _is_set(value, default, values):
                    return True
            if name.endswith("[]"):
                for item in value.values() if isinstance(value, dict) else value:
                    if tree.is_set_in(item):
                        return True
            elif value is not default and tree.is_set_in(value):
                return True
        return False


def places_set(holder: Any, path: str, values: Collection[str] = ()) -> Iterator[str]:
    """The paths, with their indices, at which the field is set.

    Given `values`, it must be one of them, or have one as an item or a key.
    """
    name, _, rest = path.partition(".")
    key = name.removesuffix("[]")
    kind: type = type(holder)
    attribute, default = _field(kind, name)
    value = getattr(holder, attribute)
    if not rest:
        if _is_set(value, default, values):
            yield key
    elif key != name:
        for index, item in value.items() if isinstance(value, dict) else enumerate(value):
            for place in places_set(item, rest, values):
                yield f"{key}[{index}].{place}"
    elif value is not default:
        for place in places_set(value, rest, values):
            yield f"{key}.{place}"


def cleared(holder: Any, path: str, values: Collection[str] = ()) -> Any:
    """With the field at its default in each of those places."""
    if not any(places_set(holder, path, values)):
        return holder
    name, _, rest = path.partition(".")
    kind: type = type(holder)
    attribute, value = _field(kind, name)
    if rest:
        value = getattr(holder, attribute)
        if isinstance(value, dict):
            value = {key: cleared(item, rest, values) for key, item in value.items()}
        elif isinstance(value, tuple):
            value = tuple(cleared(item, rest, values) for item in value)
        else:
            value = cleared(value, rest, values)
    return replace(holder, **{attribute: value})


@cache
def _field(kind: type, name: str) -> tuple[str, Any]:
    """Its attribute's name, and its default."""
    field = fields_of(kind)[name.removesuffix("[]")]
    has_factory = field.default_factory is not NODEFAULT
    return field.name, field.default_factory() if has_factory else field.default


def _is_set(value: Any, default: Any, values: Collection[str]) -> bool:
    """An empty struct, as in `resources: {}`, asks for nothing."""
    if values:
        held = value if isinstance(value, dict | tuple) else (value,)
        return any(each in values for each in held)
    return value != default and not (isinstance(value, Struct) and not any(astuple(value)))
