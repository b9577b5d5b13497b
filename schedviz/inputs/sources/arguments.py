"""Turns what a Python program passes as input into sources, as if each were a file."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from schedviz.inputs.sources.files import Source, SourceReader, sources_at
from schedviz.kube.errors import InputError, Origin

_TEXT = re.compile(r"\A\s*[{\[]|\n")
_CLASS_OF_A_KIND = re.compile(r"[A-Za-z]*V\d+(?:(?:alpha|beta)\d+)?(\w+)")  # Such as V1Pod.


def sources_of(arguments: Iterable[object], reader: SourceReader | None = None) -> Iterator[Source]:
    """Those that are no paths are named by their places: "input 1", "input 2" and so on."""
    reader = reader or SourceReader()
    for number, argument in enumerate(arguments, 1):
        yield from sources_in(argument, f"input {number}", reader)


def sources_in(argument: Any, name: str, reader: SourceReader | None = None) -> Iterator[Source]:
    """Raises InputError, or TypeError for what is no kind of input."""
    reader = reader or SourceReader()
    if is_path(argument):
        yield from sources_at([argument], reader)
    elif isinstance(argument, str | bytes | bytearray):
        yield from reader.read(name, _stream_of(argument))
    elif _is_object(argument):
        yield from reader.read(name, _stream_of(_as_json(argument, name)))
    elif hasattr(argument, "read"):
        yield from reader.read(name, _stream_of(argument.read()))
    elif isinstance(argument, Iterable):
        yield from _sources_in_list(list(argument), name, reader)
    else:
        kind = type(argument).__name__
        raise TypeError(f"{name} must be a path, text, bytes, an object or a list, not {kind}")


def is_path(argument: object) -> bool:
    """A string is one unless it has a line break or starts as JSON does, and no file has that name."""
    if isinstance(argument, str):
        return not _TEXT.search(argument) or _exists(argument)
    return isinstance(argument, os.PathLike)


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except OSError:  # It is too long for a name.
        return False


def _sources_in_list(items: list[Any], name: str, reader: SourceReader) -> Iterator[Source]:
    """None stands for an empty document, as `yaml.safe_load_all` gives it."""
    if all(item is None or _is_object(item) for item in items):
        # With one object a line, an error's line is the object's place in the list.
        lines = b",\n".join(_as_json(item, name, line) for line, item in enumerate(items, 1))
        yield from reader.read(name, _stream_of(b"[%s]" % lines))
        return
    for number, item in enumerate(items, 1):
        if item is not None:
            yield from sources_in(item, f"{name}, item {number}", reader)


def _stream_of(content: str | bytes | bytearray) -> io.BytesIO:
    if isinstance(content, str):
        content = content.encode(errors="surrogatepass")
    return io.BytesIO(content)


def _is_object(value: object) -> bool:
    return isinstance(value, Mapping) or hasattr(type(value), "to_dict")


def _as_json(value: object, name: str, line: int = 0) -> bytes:
    try:
        return msgspec.json.encode(value, enc_hook=_as_dict)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"this cannot be written as JSON: {error}", Origin(name, line)) from None


def _as_dict(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(type(value), "attribute_map"):
        return _fields_of_model(value)
    if hasattr(type(value), "to_dict"):
        return value.to_dict()
    raise TypeError(f"it holds a value of type {type(value).__name__}")


def _fields_of_model(model: Any) -> dict[str, Any]:
    """Of one of the Kubernetes client's. A list's items lack their kind, which their class names."""
    fields = {key: getattr(model, name) for name, key in model.attribute_map.items()}
    named = _CLASS_OF_A_KIND.fullmatch(type(model).__name__)
    if named and {"kind", "metadata"} <= fields.keys():
        fields["kind"] = fields["kind"] or named[1]
    return {key: value for key, value in fields.items() if value is not None}
