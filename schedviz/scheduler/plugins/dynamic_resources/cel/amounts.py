"""CEL's quantities and semantic versions, which share their methods of comparison."""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from semver import Version

from schedviz.kube.quantity import Quantity, exact_value
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.cel.functions import Function, succeeds

_QUANTITY = b"quantity "
_VERSION = b"semver "
_NANOS = 10**9  # The finest part of one that a quantity keeps.
_LEADING_ZEROS = re.compile(r"^0+(?=[0-9])")


def capacity(amount: Quantity) -> bytes:
    return _quantity(amount.text)


def version(text: str, normalize: bool = False) -> bytes:
    if normalize:
        parts = [_LEADING_ZEROS.sub("", each) for each in text.removeprefix("v").split(".", 2)]
        text = ".".join(parts + ["0"] * (3 - len(parts)))
    return _VERSION + str(Version.parse(text).replace(build=None)).encode()


def _quantity(text: str) -> bytes:
    """Unlike an amount of a resource, it may be negative. It is rounded away from zero."""
    value = exact_value(text) * _NANOS
    return _of_nanos(math.ceil(value) if value > 0 else math.floor(value))


def _of_nanos(nanos: int) -> bytes:
    return _QUANTITY + b"%d" % nanos


def _unpacked(value: bytes) -> Any:
    kind, _, text = bytes(value).partition(b" ")
    return int(text) if kind + b" " == _QUANTITY else Version.parse(text.decode())


def _compare(left: bytes, right: bytes) -> int:
    a, b = _unpacked(left), _unpacked(right)
    if type(a) is not type(b):
        raise TypeError("no such overload")
    return int(a > b) - int(a < b)


def _arithmetic(operation: Callable[[int, int], int]) -> Callable[[bytes, Any], bytes]:
    return lambda a, b: _of_nanos(
        operation(_unpacked(a), b * _NANOS if isinstance(b, int) else _unpacked(b))
    )


def _as_integer(value: bytes) -> int:
    whole, rest = divmod(_unpacked(value), _NANOS)
    if rest or abs(whole) >= 2**63:
        raise ValueError("cannot convert value to integer")
    return int(whole)


FUNCTIONS = [
    Function("quantity", "STRING BYTES", _quantity),
    Function("isQuantity", "STRING BOOL", succeeds(_quantity)),
    Function(".add", "BYTES BYTES BYTES", _arithmetic(operator.add)),
    Function(".add", "BYTES INT BYTES", _arithmetic(operator.add)),
    Function(".sub", "BYTES BYTES BYTES", _arithmetic(operator.sub)),
    Function(".sub", "BYTES INT BYTES", _arithmetic(operator.sub)),
    Function("sign", "BYTES INT", lambda a: _compare(a, _of_nanos(0))),
    Function(".isInteger", "BYTES BOOL", succeeds(_as_integer)),
    # As DYN, since the library would not otherwise compare these with the other type of number.
    Function(".asInteger", "BYTES DYN", _as_integer),
    Function(".asApproximateFloat", "BYTES DYN", lambda a: float(Fraction(_unpacked(a), _NANOS))),
    Function("semver", "STRING BYTES", version),
    Function("semver", "STRING BOOL BYTES", version, Rule.CEL_SEMVER_NORMALIZES),
    Function("isSemver", "STRING BOOL", succeeds(version)),
    Function("isSemver", "STRING BOOL BOOL", succeeds(version), Rule.CEL_SEMVER_NORMALIZES),
    Function(".major", "BYTES INT", lambda a: _unpacked(a).major),
    Function(".minor", "BYTES INT", lambda a: _unpacked(a).minor),
    Function(".patch", "BYTES INT", lambda a: _unpacked(a).patch),
    Function(".compareTo", "BYTES BYTES INT", _compare),
    Function(".isGreaterThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) > 0),
    Function(".isLessThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) < 0),
]
