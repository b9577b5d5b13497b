"""Finds values that Kubernetes takes, but that their author can hardly have meant."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, get_args, get_origin

import msgspec

from schedviz.kube.apiserver.decoding import bare, fields_of
from schedviz.kube.errors import printable_key
from schedviz.kube.quantity import Quantity, is_in_bytes, parse_quantity

CODES = ("RepeatedKey", "EmptyValue", "WrongUnit", "StrayPunctuation")

_MEBIBYTE = 2**20
_TOO_FEW_BYTES = 100_000  # With no unit, less than this was meant as Mi or Gi.
_TOO_MANY_CORES = 250  # For one container: with no unit, this many was meant as millicores.
_AMOUNT = re.compile(r"([0-9.]+)([A-Za-z]*)")
_CURLY_QUOTES = ("\u201c", "\u201d", "\u2018", "\u2019")
# Whatever `mistyped_values` may find, in JSON. Most objects have none of it, and need no walk.
_SUSPECT = re.compile(
    rb'":(?:(?<=:":)'
    rb'|(?:(?<=memory":)|(?<=storage":)|(?<=i":))"?[0-9.]+m?["},]'  # An i ends hugepages-2Mi.
    rb'|(?<=cpu":)"?(?:[0-9.]+[kKMGT]|[0-9]{3,}["},])'
    rb'|"\xe2\x80[\x98\x99\x9c\x9d]|"[^"]*[,;]")'
)


class OddValue(NamedTuple):
    """A field, and what its value really means."""

    code: str  # Of its notice.
    path: str
    text: str


def repeated_keys(content: Any, repeated: Iterable[tuple[object, str, int]]) -> Iterator[OddValue]:
    """Those that are within `content`. Each is given as its mapping, itself and its line."""
    places = dict(_mappings(content, ""))
    for mapping, key, line in repeated:
        if id(mapping) in places:
            path = places[id(mapping)]
            text = f"this key is written twice, and only the value on line {line} counts"
            hint = ". Is a - missing before a new item?" if path.endswith("]") else ""
            yield OddValue(
                "RepeatedKey", f"{path}.{printable_key(key)}".removeprefix("."), text + hint
            )


def empty_values(content: Any, kind: type, keys: Container[str]) -> Iterator[OddValue]:
    """Of the fields that were written with nothing after `keys`, those that take a single value.

    An empty list or mapping is left alone, as Helm's output is full of them.
    """
    for path, key, value, held, is_in_map in _single_values(content, kind, ""):
        if value is None and key in keys and held is not datetime:
            meaning = "0" if held is Quantity else "empty text" if is_in_map else "left out"
            yield OddValue("EmptyValue", path, f"this has no value, so it counts as {meaning}")


def mistyped_values(content: Any, kind: type) -> Iterator[OddValue]:
    """Amounts in the wrong unit, and text with punctuation that was meant as syntax."""
    with suppress(UnicodeError, OverflowError):
        if not _SUSPECT.search(msgspec.json.encode(content)):
            return
    for path, key, value, held, _ in _single_values(content, kind, ""):
        if key.endswith(":"):
            yield OddValue("StrayPunctuation", path, "the second colon counts as part of the key")
        elif held is Quantity:
            if text := wrong_unit(key, str(value), ".resources." in path):
                yield OddValue("WrongUnit", path, text)
        elif isinstance(value, str) and value.endswith((",", ";")):
            text = f"the {value[-1]} at the end counts as part of the value"
            yield OddValue("StrayPunctuation", path, text)
        elif isinstance(value, str) and value.startswith(_CURLY_QUOTES):
            text = "curly quotes count as part of the value; use straight ones"
            yield OddValue("StrayPunctuation", path, text)


def wrong_unit(resource: str, written: str, is_for_one_pod: bool = False) -> str:
    """What the amount really means, if its unit was surely not meant. Otherwise empty."""
    amount = _AMOUNT.fullmatch(written)
    try:
        size = parse_quantity(written).milli / 1000 if amount else 0
    except ValueError:
        return ""
    if not amount or not size:
        return ""
    number, unit = amount.groups()
    resource = resource.removeprefix("requests.").removeprefix("limits.")  # As a quota has it.
    if resource == "cpu" and unit[:1] in tuple("kKMGT"):
        return f"{written} is {size:,.0f} cores; write cpu in cores or millicores, as in 2 or 500m"
    if resource == "cpu" and is_for_one_pod and not unit and size >= _TOO_MANY_CORES:
        return f"{written} is {size:,.0f} whole cores; did you mean {number}m?"
    if is_in_bytes(resource) and unit == "m" and size < _MEBIBYTE:
        return f"{written} is {size:g} bytes, as m means thousandths; did you mean {number}Mi?"
    if is_in_bytes(resource) and not unit and 1 < size < _TOO_FEW_BYTES:
        return f"{written} has no unit, so it is bytes; did you mean {number}Mi or {number}Gi?"
    return ""


def _mappings(content: Any, path: str) -> Iterator[tuple[int, str]]:
    """The identity and the path of each."""
    if isinstance(content, dict):
        yield id(content), path
        for key, value in content.items():
            yield from _mappings(value, f"{path}.{printable_key(key)}")
    elif isinstance(content, list):
        for index, item in enumerate(content):
            yield from _mappings(item, f"{path}[{index}]")


class _Single(NamedTuple):
    path: str
    key: str
    value: Any
    held: Any  # Its type.
    is_in_map: bool


def _single_values(content: Any, kind: Any, path: str) -> Iterator[_Single]:
    """The fields that are read, other than lists and mappings."""
    if isinstance(content, list) and get_origin(kind) is tuple:
        for index, item in enumerate(content):
            yield from _single_values(item, bare(get_args(kind)[0]), f"{path}[{index}]")
    elif isinstance(content, dict):
        is_map = get_origin(kind) is dict
        fields = fields_of(kind)
        for key, value in content.items():
            if key == "annotations" or not (is_map or key in fields):
                continue
            held = bare(get_args(kind)[1] if is_map else fields[key].type)
            own_path = f"{path}.{printable_key(key)}".removeprefix(".")
            if fields_of(held) or get_origin(held) in (tuple, dict):
                yield from _single_values(value, held, own_path)
            elif held is not Any:
                yield _Single(own_path, key, value, held, is_map)
