"""Finds the fields of an authored object that Kubernetes does not have, and what was meant."""

import difflib
import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple, get_args, get_origin

from schedviz.inputs.diagnostics.dropped_fields import DROPPED_FIELDS
from schedviz.kube.apiserver.decoding import bare, fields_of
from schedviz.kube.errors import printable_key
from schedviz.kube.meta import Object

_INDEX = re.compile(r"\[\d+\]")


class UnknownField(NamedTuple):
    """A field that Kubernetes does not have in this place, and the type that it was found in."""

    parent: str  # The path to it, with a dot at the end unless it is empty.
    key: str
    owner: type

    @property
    def path(self) -> str:
        return self.parent + printable_key(self.key)

    def hint(self, root: type) -> str:
        names = {name.lower(): name for name in sorted(_known(self.owner) or ())}
        word = self.key[:100].lower()
        if close := difflib.get_close_matches(word, names, 1, 0.85):
            return f"; did you mean {names[close[0]]}?"
        if places := _places(root).get(self.key):
            here = _INDEX.sub("[]", self.parent)
            nearest = min(places, key=lambda place: _distance(here, place))
            return f"; did you mean {nearest}{self.key}?"
        close = difflib.get_close_matches(word, names, 1)
        return f"; did you mean {names[close[0]]}?" if close else ""


def unknown_fields(content: Any, kind: type, parent: str = "") -> Iterator[UnknownField]:
    """Only as deep as the types go: nothing inside a field that is dropped is looked at."""
    if not _has_unknown(content, kind):
        return
    known = _known(kind) or frozenset()
    inner = _inner_types(kind)
    for key, value in content.items():
        if key not in known:
            if not key.startswith("$"):  # A patch's directive.
                yield UnknownField(parent, key, kind)
        elif key in inner and isinstance(value, list):
            for index, item in enumerate(value):
                yield from unknown_fields(item, inner[key][0], f"{parent}{key}[{index}].")
        elif key in inner:
            yield from unknown_fields(value, inner[key][0], f"{parent}{key}.")


def _has_unknown(content: Any, kind: type) -> bool:
    """Nearly always false, and much quicker to tell without paths."""
    known = _known(kind) if isinstance(content, dict) else None
    if known is None:
        return False
    if not known.issuperset(content):
        return True
    if inner := _inner_types(kind):
        for key, value in content.items():
            if key in inner:
                for item in value if isinstance(value, list) else (value,):
                    if _has_unknown(item, inner[key][0]):
                        return True
    return False


@cache
def _known(kind: type) -> frozenset[str] | None:
    """None for a type whose fields are not listed, such as a plugin's."""
    if kind.__name__ not in DROPPED_FIELDS or not kind.__module__.startswith("schedviz.kube."):
        return None
    common = ("apiVersion", "kind") if issubclass(kind, Object) else ()
    return frozenset((*fields_of(kind), *DROPPED_FIELDS[kind.__name__].split(), *common))


@cache
def _inner_types(kind: type) -> dict[str, tuple[type, bool]]:
    """The fields that hold structs, and whether each is a list of them."""
    inner = {}
    for key, field in fields_of(kind).items():
        held = bare(field.type)
        is_list = get_origin(held) is tuple
        held = bare(get_args(held)[0]) if is_list else held
        if fields_of(held):
            inner[key] = held, is_list
    return inner


@cache
def _places(root: type) -> dict[str, list[str]]:
    """For each field name, the paths under which a kind has it."""
    places: dict[str, list[str]] = {}
    waiting = [("", root)]
    for path, kind in waiting:
        for name in _known(kind) or ():
            places.setdefault(name, []).append(path)
        for key, (inner, is_list) in _inner_types(kind).items():
            if key != "status":
                waiting.append((f"{path}{key}{'[]' if is_list else ''}.", inner))
    return places


def _distance(here: str, there: str) -> int:
    steps = here.split(".")[:-1]
    other_steps = there.split(".")[:-1]
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(steps, other_steps, strict=False))
    return len(steps) + len(other_steps) - 2 * len(list(shared))
