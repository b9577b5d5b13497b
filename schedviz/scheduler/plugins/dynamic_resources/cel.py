"""Device selectors in CEL. This is the one module that knows the CEL library."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

import msgspec

from schedviz.kube.devices import Attribute, DeviceFacts
from schedviz.kube.meta import decode_quantity
from schedviz.scheduler.plugins.dynamic_resources.cel_functions import (
    FUNCTIONS,
    cel_quantity,
    cel_version,
)


class SelectorError(Exception):
    """A CEL expression cannot be compiled."""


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
        capacity = {name: cel_quantity(each.value.milli) for name, each in facts.capacity.items()}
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
        return cel_version(value.version)
    return next(
        (each for each in (value.integer, value.boolean, value.string) if each is not None), None
    )


@cache
def _environment() -> Any:
    from cel_expr_python import cel
    from cel_expr_python.ext import ext_bindings, ext_lists, ext_optional, ext_strings

    overloads = defaultdict(list)
    for name, signature, function in FUNCTIONS:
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
