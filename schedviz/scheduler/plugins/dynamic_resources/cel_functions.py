"""The functions that Kubernetes adds to CEL."""

import operator
from collections.abc import Callable
from typing import Any

from semver import Version

from schedviz.kube.quantity import parse_quantity

# CEL has no quantities or versions, so they travel as bytes. Equal values have equal bytes.
_QUANTITY = b"quantity "
_VERSION = b"semver "


def cel_quantity(milli: int) -> bytes:
    return _QUANTITY + b"%d" % milli


def _parsed_quantity(text: str) -> bytes:
    """Unlike an amount of a resource, it may be negative."""
    is_negative = text.startswith("-")
    milli = parse_quantity(f"+{text[1:]}" if is_negative else text).milli
    return cel_quantity(-milli if is_negative else milli)


def cel_version(text: str, lenient: bool = False) -> bytes:
    parsed = Version.parse(text.removeprefix("v") if lenient else text, lenient)
    return _VERSION + str(parsed.replace(build=None)).encode()


def _unpacked(value: bytes) -> Any:
    kind, _, text = bytes(value).partition(b" ")
    return int(text) if kind + b" " == _QUANTITY else Version.parse(text.decode())


def _compare(left: bytes, right: bytes) -> int:
    a, b = _unpacked(left), _unpacked(right)
    if type(a) is not type(b):
        raise TypeError("no such overload")
    return int(a > b) - int(a < b)


def _arithmetic(operation: Callable[[int, int], int]) -> Callable[[bytes, Any], bytes]:
    return lambda a, b: cel_quantity(
        operation(_unpacked(a), b * 1000 if isinstance(b, int) else _unpacked(b))
    )


def _as_integer(value: bytes) -> int:
    whole, rest = divmod(_unpacked(value), 1000)
    if rest:
        raise ValueError("cannot convert value to integer")
    return int(whole)


def _contains(items: list[Any], wanted: list[Any]) -> bool:
    return all(each in items for each in wanted)


def _succeeds(parse: Callable[..., Any]) -> Callable[..., bool]:
    def attempt(*arguments: Any) -> bool:
        try:
            parse(*arguments)
        except ValueError:
            return False
        return True

    return attempt


# Kubernetes' own functions: name, parameters and result; a leading dot makes it a method.
FUNCTIONS: list[tuple[str, str, Callable[..., Any]]] = [
    ("quantity", "STRING BYTES", _parsed_quantity),
    ("isQuantity", "STRING BOOL", _succeeds(_parsed_quantity)),
    ("semver", "STRING BYTES", cel_version),
    ("semver", "STRING BOOL BYTES", cel_version),
    ("isSemver", "STRING BOOL", _succeeds(cel_version)),
    ("isSemver", "STRING BOOL BOOL", _succeeds(cel_version)),
    (".compareTo", "BYTES BYTES INT", _compare),
    (".isGreaterThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) > 0),
    (".isLessThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) < 0),
    (".add", "BYTES BYTES BYTES", _arithmetic(operator.add)),
    (".add", "BYTES INT BYTES", _arithmetic(operator.add)),
    (".sub", "BYTES BYTES BYTES", _arithmetic(operator.sub)),
    (".sub", "BYTES INT BYTES", _arithmetic(operator.sub)),
    ("sign", "BYTES INT", lambda a: _compare(a, cel_quantity(0))),
    (".sign", "BYTES INT", lambda a: _compare(a, cel_quantity(0))),
    (".isInteger", "BYTES BOOL", _succeeds(_as_integer)),
    (".asInteger", "BYTES INT", _as_integer),
    (".asApproximateFloat", "BYTES DOUBLE", lambda a: _unpacked(a) / 1000),
    (".major", "BYTES INT", lambda a: _unpacked(a).major),
    (".minor", "BYTES INT", lambda a: _unpacked(a).minor),
    (".patch", "BYTES INT", lambda a: _unpacked(a).patch),
    (".min", "LIST DYN", min),
    (".max", "LIST DYN", max),
    (".sum", "LIST DYN", sum),
    (".isSorted", "LIST BOOL", lambda items: items == sorted(items)),
    ("sets.contains", "LIST LIST BOOL", _contains),
    ("sets.equivalent", "LIST LIST BOOL", lambda a, b: _contains(a, b) and _contains(b, a)),
    ("sets.intersects", "LIST LIST BOOL", lambda a, b: any(each in a for each in b)),
]
