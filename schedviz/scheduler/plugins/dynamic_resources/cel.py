"""Device selectors in CEL. This is the one module that knows the CEL library."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

import msgspec
from semver import Version

from schedviz.kube.devices import Attribute, DeviceFacts
from schedviz.kube.meta import decode_quantity
from schedviz.kube.quantity import parse_quantity

# CEL has no quantities or versions, so they travel as bytes. Equal values have equal bytes.
_QUANTITY, _VERSION = b"quantity ", b"semver "


class SelectorError(Exception):
    pass


def is_available() -> bool:
    return find_spec("cel_expr_python") is not None


@lru_cache(maxsize=65536)
def evaluate(expression: str, driver: str, packed_facts: bytes) -> bool | str:
    """Whether a device matches, or the error's text. The facts are packed, so alike ones cost once."""
    facts = msgspec.msgpack.decode(packed_facts, type=DeviceFacts, dec_hook=decode_quantity)
    try:
        program = compile_selector(expression)
    except SelectorError as error:
        return f"CEL compile error: {error}"
    try:
        attributes = {name: _attribute(value) for name, value in facts.attributes.items()}
        capacity = {name: _quantity(each.value.milli) for name, each in facts.capacity.items()}
        device = {
            "driver": driver,
            "attributes": _by_domain(attributes, driver, expression),
            "capacity": _by_domain(capacity, driver, expression),
        }
        result = program.eval(data={"device": device}).value()
    except (RuntimeError, ValueError) as error:
        result = error
    return result if isinstance(result, bool) else f"CEL runtime error: {result}"


@lru_cache(maxsize=1024)
def compile_selector(expression: str) -> Any:
    if not is_available():
        raise SelectorError("the CEL library is not available on this platform")
    try:
        return _environment().compile(expression)
    except RuntimeError as error:
        problem = str(error).splitlines()[0].rpartition("<input>:")[2]
        raise SelectorError(problem.removesuffix(" [INVALID_ARGUMENT]")) from None


def _by_domain(values: dict[str, Any], driver: str, expression: str) -> dict[str, dict[str, Any]]:
    """Upstream answers any unknown domain with an empty map, so each that could be asked for has one."""
    quoted = re.findall(r"""(?:attributes|capacity)\s*\[\??\s*["']([^"']+)""", expression)
    dotted = re.findall(r"(?:attributes|capacity)\.\??(\w+)", expression)
    domains: dict[str, dict[str, Any]] = defaultdict(
        dict, {each: {} for each in (driver, *quoted, *dotted)}
    )
    for name, value in values.items():
        domain, _, local = name.rpartition("/")
        domains[domain or driver][local] = value
    return dict(domains)


def _attribute(value: Attribute) -> Any:
    if value.version is not None:
        return _version(value.version)
    return next(
        (each for each in (value.integer, value.boolean, value.string) if each is not None), None
    )


def _quantity(milli: int) -> bytes:
    return _QUANTITY + b"%d" % milli


def _version(text: str, lenient: bool = False) -> bytes:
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
    return lambda a, b: _quantity(
        operation(_unpacked(a), b * 1000 if isinstance(b, int) else _unpacked(b))
    )


def _as_integer(value: bytes) -> int:
    whole, rest = divmod(_unpacked(value), 1000)
    if rest:
        raise ValueError("cannot convert value to integer")
    return int(whole)


def _succeeds(parse: Callable[..., Any]) -> Callable[..., bool]:
    def attempt(*arguments: Any) -> bool:
        try:
            parse(*arguments)
        except ValueError:
            return False
        return True

    return attempt


# Kubernetes' own functions: name, parameters and result; a leading dot makes it a method.
_FUNCTIONS: list[tuple[str, str, Callable[..., Any]]] = [
    ("quantity", "STRING BYTES", lambda text: _quantity(parse_quantity(text).milli)),
    ("isQuantity", "STRING BOOL", _succeeds(parse_quantity)),
    ("semver", "STRING BYTES", _version),
    ("semver", "STRING BOOL BYTES", _version),
    ("isSemver", "STRING BOOL", _succeeds(_version)),
    ("isSemver", "STRING BOOL BOOL", _succeeds(_version)),
    (".compareTo", "BYTES BYTES INT", _compare),
    (".isGreaterThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) > 0),
    (".isLessThan", "BYTES BYTES BOOL", lambda a, b: _compare(a, b) < 0),
    (".add", "BYTES BYTES BYTES", _arithmetic(operator.add)),
    (".add", "BYTES INT BYTES", _arithmetic(operator.add)),
    (".sub", "BYTES BYTES BYTES", _arithmetic(operator.sub)),
    (".sub", "BYTES INT BYTES", _arithmetic(operator.sub)),
    ("sign", "BYTES INT", lambda a: _compare(a, _quantity(0))),
    (".sign", "BYTES INT", lambda a: _compare(a, _quantity(0))),
    (".isInteger", "BYTES BOOL", _succeeds(_as_integer)),
    (".asInteger", "BYTES INT", _as_integer),
    (".asApproximateFloat", "BYTES DOUBLE", lambda a: _unpacked(a) / 1000),
    (".major", "BYTES INT", lambda a: _unpacked(a).major),
    (".minor", "BYTES INT", lambda a: _unpacked(a).minor),
    (".patch", "BYTES INT", lambda a: _unpacked(a).patch),
]


@cache
def _environment() -> Any:
    from cel_expr_python import cel
    from cel_expr_python.ext import ext_bindings, ext_lists, ext_optional, ext_strings

    overloads = defaultdict(list)
    for name, signature, function in _FUNCTIONS:
        *parameters, result = (getattr(cel.Type, each) for each in signature.split())
        overload = cel.Overload(f"{name} {signature}", result, parameters, name[0] == ".", function)
        overloads[name.lstrip(".")].append(overload)
    return cel.NewEnv(
        variables={"device": cel.Type.Map(cel.Type.STRING, cel.Type.DYN)},
        extensions=[
            ext_bindings.ExtBindings(),
            ext_strings.ExtStrings(),
            ext_optional.ExtOptional(),
            ext_lists.ExtLists(),
        ],
        functions=[cel.FunctionDecl(name, each) for name, each in overloads.items()],
    )
