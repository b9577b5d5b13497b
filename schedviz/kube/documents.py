"""Splits YAML or JSON text into single, still untyped, Kubernetes objects."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from schedviz.kube import limits
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.sources import Source
from schedviz.kube.yaml_values import YamlValues

_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_BETWEEN_JSON = re.compile(r"(\s|---)*")


class Document(NamedTuple):
    kind: Any
    api_version: Any
    content: Any  # A plain value, or JSON that has not been parsed yet.
    origin: Origin


class _Head(msgspec.Struct, rename="camel"):
    kind: str = ""
    api_version: str = ""
    items: list[msgspec.Raw] | None = None


_read_head = msgspec.json.Decoder(_Head).decode


def documents_in(source: Source) -> Iterator[Document]:
    try:
        if _JSON_START.match(source.text):
            yield from _json_documents(source)
        else:
            for value, line in YamlValues(source.name, source.text):
                yield from _flatten(value, Origin(source.name, line))
    except RecursionError:
        cause = f"nested deeper than the limit of {limits.MAX_DEPTH} levels"
        raise InputError(cause, Origin(source.name)) from None


def _json_documents(source: Source) -> Iterator[Document]:
    try:
        return iter(_one_json_list(source))
    except msgspec.DecodeError:
        return _any_json(source)


def _one_json_list(source: Source) -> list[Document]:
    """The shape of a large dump. Items stay unparsed, to be decoded straight into their types."""
    origin, outer = Origin(source.name), _read_head(source.text)
    if not outer.items or not outer.kind.endswith("List"):
        raise msgspec.DecodeError("not a list")
    kind, documents = outer.kind.removesuffix("List"), []
    for item in outer.items:
        head = _read_head(item)
        if head.items is not None:
            raise msgspec.DecodeError("a list of lists")
        version = head.api_version or (outer.api_version if kind else "")
        documents.append(Document(head.kind or kind, version, item, origin))
    return documents


def _any_json(source: Source) -> Iterator[Document]:
    text, decoder, position, line, counted = source.text, json.JSONDecoder(), 0, 1, 0
    while (gap := _BETWEEN_JSON.match(text, position)) and gap.end() < len(text):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            problem = "it ends early" if error.pos >= len(text.rstrip()) else error.msg.lower()
            cause = f"not valid JSON: {problem} (column {error.colno})"
            raise InputError(cause, Origin(source.name, error.lineno)) from None
        except ValueError:
            cause = "not valid JSON: a number is too long"
            raise InputError(cause, Origin(source.name, line)) from None
        yield from _flatten(value, Origin(source.name, line))


def _flatten(value: Any, origin: Origin, kind: str = "", version: Any = "") -> Iterator[Document]:
    if isinstance(value, list):
        for item in value:
            yield from _flatten(item, origin, kind, version)
    elif isinstance(value, dict):
        own_kind, version = value.get("kind") or kind, value.get("apiVersion") or version
        if isinstance(own_kind, str) and own_kind.endswith("List"):
            item_kind = own_kind.removesuffix("List")
            yield from _flatten(value.get("items"), origin, item_kind, item_kind and version)
        else:
            yield Document(own_kind, version, value, origin)
    elif value is not None:
        yield Document("", "", value, origin)
