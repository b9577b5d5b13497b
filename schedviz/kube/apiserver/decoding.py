"""Turns plain values into typed ones, and says which field is wrong when it cannot."""

import difflib
import json
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from schedviz import allowance
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.meta import decode_quantity
from schedviz.kube.quantity import Quantity

T = TypeVar("T")

_EXPECTED = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    tuple: "a list",
    datetime: "a time such as 2026-01-13T18:38:44Z",
}
_HOW_TO_WRITE = {
    "a mapping": "write key: value, with a space after the colon and no - before it",
    "a list": "start each item with a - and a space",
}
_LETTERS = {"y": True, "Y": True, "n": False, "N": False}
_NULL_IN_MAP = {str: "", Quantity: "0"}


def decode(content: Any, kind: type[T]) -> T:
    """Decode a plain value or unparsed JSON, or raise FieldError."""
    try:
        if isinstance(content, msgspec.Raw):
            return _json_decoder(kind).decode(content)  # type: ignore[no-any-return,arg-type]
        return _convert(content, kind)  # type: ignore[no-any-return]
    except (msgspec.DecodeError, UnicodeError):
        content = _as_kubernetes_reads(plain(content), kind)
    try:
        return _convert(content, kind)  # type: ignore[no-any-return]
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _locate(content, kind, "", error) from None


def plain(content: Any) -> Any:
    if isinstance(content, msgspec.Raw):
        return json.loads(bytes(content), parse_int=_bounded_int)
    return content


def _bounded_int(digits: str) -> int | float:
    return int(digits) if len(digits) < 100 else float(digits)


def did_you_mean(word: str, choices: Any) -> str:
    allowance.check()
    by_lower = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower()[:300], by_lower, n=1)
    return f"; did you mean {by_lower[close[0]]}?" if close else ""


@cache
def _json_decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=decode_quantity)


def _convert(value: Any, kind: Any) -> Any:
    return msgspec.convert(value, kind, dec_hook=decode_quantity)


def bare(kind: Any) -> Any:
    """Strip constraints and `| None`."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return bare(next(arg for arg in get_args(kind) if arg is not NoneType))
    return kind


@cache
def fields_of(kind: Any) -> dict[str, msgspec.structs.FieldInfo]:
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return {field.encode_name: field for field in msgspec.structs.fields(kind)}
    return {}


def _as_kubernetes_reads(value: Any, kind: Any) -> Any:
    """Null is a field's zero value (Helm charts are full of them), y is true, and 2.0 is 2."""
    kind = bare(kind)
    if kind is bool and isinstance(value, str):
        return _LETTERS.get(value, value)
    if kind is int and isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list) and get_origin(kind) is tuple:
        return [_as_kubernetes_reads(item, get_args(kind)[0]) for item in value if item is not None]
    if not isinstance(value, dict):
        return value
    if get_origin(kind) is dict:
        inner = get_args(kind)[1]
        zero = _NULL_IN_MAP.get(inner)
        pairs = ((key, zero if item is None else item) for key, item in value.items())
        return {key: _as_kubernetes_reads(item, inner) for key, item in pairs if item is not None}
    fields = fields_of(kind)
    return {
        key: _as_kubernetes_reads(item, fields[key].type) if key in fields else item
        for key, item in value.items()
        if item is not None
    }


def _children(value: Any, kind: Any, path: str) -> Iterator[tuple[Any, Any, str]]:
    if isinstance(value, list) and get_origin(kind) is tuple:
        for index, item in enumerate(value):
            yield item, get_args(kind)[0], f"{path}[{index}]"
    elif isinstance(value, dict):
        for key, item in value.items():
            if get_origin(kind) is dict:
                yield item, get_args(kind)[1], f"{path}.{key}"
            elif field := fields_of(kind).get(key):
                yield item, field.type, f"{path}.{key}"


def _locate(value: Any, kind: Any, path: str, error: Exception) -> FieldError:
    """Descend to the innermost value that fails alone. msgspec's own path omits map keys."""
    for child, child_kind, child_path in _children(value, bare(kind), path):
        try:
            _convert(child, child_kind)
        except (msgspec.ValidationError, UnicodeError) as child_error:
            return _locate(child, child_kind, child_path, child_error)
    if isinstance(value, dict) and (fields := fields_of(bare(kind))):
        strict = bare(kind).__struct_config__.forbid_unknown_fields
        for key in value:
            if strict and key not in fields:
                cause = f"unknown field{did_you_mean(key, fields)}"
                return FieldError(f"{path}.{key}".lstrip("."), cause)
        for key, field in fields.items():
            if field.required and key not in value:
                return FieldError(f"{path}.{key}".lstrip("."), "this field is required")
    if ".annotations." in path and not isinstance(error, UnicodeError):
        return FieldError(path.lstrip("."), "expected text; put it in quotes")  # May be a secret.
    return FieldError(path.lstrip("."), _cause(value, bare(kind), error))


def _cause(value: Any, kind: Any, error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "this is not valid Unicode text"
    if kind is Quantity:
        return str(error)
    if get_origin(kind) is Literal:
        return f"{_found(value)} is not one of {', '.join(filter(None, get_args(kind)))}"
    if isinstance(value, str | list) and " of length " in str(error):
        return f"this is too long: its length must be {str(error).partition(' of length ')[2]}"
    if (kind is int and type(value) is int) or (kind is float and type(value) in (int, float)):
        bound = str(error).removeprefix(f"Expected `{kind.__name__}` ")
        return f"{str(value)[:30]} is out of range: it must be {bound}"
    if kind is str and isinstance(value, int | float):
        return f"expected text, but YAML reads this as {_found(value)}; put it in quotes"
    expected = _EXPECTED.get(get_origin(kind) or kind, "a mapping")
    if expected in ("a mapping", "a list") and not isinstance(value, dict | list):
        # It is out of its place, so it could be anything, an argument or a password included.
        return f"expected {expected}, found a single value; {_HOW_TO_WRITE[expected]}"
    advice = f"; {_HOW_TO_WRITE[expected]}" if expected in _HOW_TO_WRITE else ""
    return f"expected {expected}, found {_found(value)}{advice}"


def _found(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return quoted(value) if isinstance(value, str) else json.dumps(value)
