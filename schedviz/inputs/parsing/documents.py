"""Splits YAML or JSON text into single, still untyped, Kubernetes objects."""

import pickle
from collections.abc import Callable, Iterator
from itertools import chain, count
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple

from msgspec import Raw

from schedviz.inputs import limits
from schedviz.inputs.parsing.json_values import JSON_START, JsonValues, parsed
from schedviz.inputs.parsing.parts import (
    EXPORTED_KINDS,
    ListItem,
    OddKeys,
    Part,
    UnparsedItems,
    too_deep,
)
from schedviz.inputs.parsing.tool_output import without_tool_output
from schedviz.inputs.parsing.yaml_text import AliasAllowance
from schedviz.inputs.sources.files import Source
from schedviz.inputs.sources.layouts import kind_by_place
from schedviz.kube.errors import Origin, UnreadableText

LIST = "List"  # Each list ends with a document of this kind, so that an empty one is seen too.


class Document(NamedTuple):
    """One parsed object, not yet typed or checked. Even its kind may be any value."""

    kind: Any
    api_version: Any
    content: Any
    origin: Origin


# Is offered a list's item as JSON text, with the kind and version that its list gives it, if any.
# True if it has read the item, which then makes no document.
TakeItem = Callable[[Raw, str, str, Origin], bool]


def documents_in(
    source: Source,
    aliases: AliasAllowance,
    odd_keys: OddKeys | None = None,
    take: TakeItem | None = None,
) -> Iterator[Document]:
    """`odd_keys` is kept up to date for each document as it is given."""
    try:
        with SpooledTemporaryFile(limits.MAX_SPOOLED_IN_MEMORY) as file:
            held = _PendingItems(file)
            parts = _numbered(source.name, _parts(source, aliases, odd_keys), held, take)
            yield from _documents(source.name, parts, held)
    except RecursionError:
        raise UnreadableText(too_deep(), Origin(source.name)) from None


def value_at(value: Any, *path: str) -> Any:
    """What is at this path of nested mappings, or None."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def creation_time(content: Any) -> str:
    """The creationTimestamp of an undecoded object. Empty for an authored one."""
    return str(value_at(content, "metadata", "creationTimestamp") or "")


def has_shape_of_event(content: Any) -> bool:
    is_object = isinstance(content, dict) and "metadata" in content
    return is_object and ("involvedObject" in content or "regarding" in content)


def title_of(document: Document) -> str:
    """Name an object that has not been decoded."""
    parts = (value_at(document.content, "metadata", key) for key in ("namespace", "name"))
    name = "/".join(str(part)[:253] for part in parts if isinstance(part, str | int) and part)
    kind = document.kind[:63] if isinstance(document.kind, str) else ""
    return f"{kind or 'object'} {name}".strip()


def _parts(
    source: Source, aliases: AliasAllowance, odd_keys: OddKeys | None
) -> Iterator[Part | UnparsedItems]:
    pieces = without_tool_output(source.name, source.pieces())
    start = next(pieces)
    pieces = chain([start], pieces)
    line = 1
    if JSON_START.match(start):
        values = JsonValues(source.name, pieces)
        yield from values
        if not values.remainder:
            return
        pieces, line = values.remainder, values.line
    from schedviz.inputs.parsing.yaml_values import YamlValues

    yield from YamlValues(source.name, pieces, aliases, line, odd_keys)


class _PendingItems:
    """List items that wait to learn their kind: in YAML, a list's own comes after its items."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.count = 0

    def add(self, item: ListItem) -> None:
        pickle.dump((item.key, item.value, item.line), self._file)
        self.count += 1

    def take(self) -> Iterator[tuple[str, Any, int]]:
        waiting = self.count
        self.count = 0
        self._file.seek(0)
        for _ in range(waiting):
            yield pickle.load(self._file)
        self._file.seek(0)


def _numbered(
    name: str, parts: Iterator[Part | UnparsedItems], held: _PendingItems, take: TakeItem | None
) -> Iterator[tuple[int, Part]]:
    """The parts that are not taken, each with its number among all."""
    numbers = count(1)
    for part in parts:
        if not isinstance(part, UnparsedItems):
            yield next(numbers), part
            continue
        document = part.document
        has_type = "kind" in document and "apiVersion" in document
        kind, version = _item_type(document) if has_type else ("", "")
        are_objects = not has_type or (_is_list(document) and isinstance(version, str))
        for text, line, number in zip(part.texts, part.lines, numbers, strict=False):
            origin = Origin(name, line)
            is_offered = are_objects and not held.count  # It may not overtake those that wait.
            if not (take and is_offered and take(text, kind, version, origin)):
                yield number, ListItem(parsed(text, origin), line, "items", document)


def _documents(
    name: str, parts: Iterator[tuple[int, Part]], held: _PendingItems
) -> Iterator[Document]:
    placed_kind = kind_by_place(name)
    events = 0
    for number, part in parts:
        value = part.value
        origin = Origin(name, part.line)
        events += has_shape_of_event(value)
        if number - events > limits.MAX_OBJECTS + 1:
            raise UnreadableText(too_many_objects(), origin)
        if events > limits.MAX_EVENTS:
            cause = f"this has more than the limit of {limits.MAX_EVENTS:,} Events"
            raise UnreadableText(cause, origin)
        if not isinstance(part, ListItem):
            if value == [] or (value is None and placed_kind):
                if placed_kind:
                    yield Document(LIST, "", {}, origin)
            elif isinstance(value, dict):
                yield from _mapping(value, origin, held)
            else:
                yield from _flatten(value, origin)
        elif not part.key:
            is_object = isinstance(value, dict) and "metadata" in value
            yield from _flatten(value, origin, placed_kind if is_object else "")
        elif part.key == "items" and not held.count and _can_be_told(part):
            yield from _flatten(value, origin, *_item_type(part.document))
        else:
            held.add(part)


def too_many_objects() -> str:
    return f"the input has more than the limit of {limits.MAX_OBJECTS:,} objects"


def _can_be_told(item: ListItem) -> bool:
    if "kind" in item.document and "apiVersion" in item.document:
        return _is_list(item.document)
    value = item.value
    return isinstance(value, dict) and bool(value.get("kind") and value.get("apiVersion"))


def _mapping(document: dict[str, Any], origin: Origin, held: _PendingItems) -> Iterator[Document]:
    is_export = _is_export(document)
    is_list = _is_list(document)
    for key, value, line in held.take():
        if is_export and key in EXPORTED_KINDS:
            yield from _flatten(value, Origin(origin.file, line), EXPORTED_KINDS[key])
        elif is_list and key == "items":
            yield from _flatten(value, Origin(origin.file, line), *_item_type(document))
        elif isinstance(document.get(key), list):
            document[key].append(value)
    if is_export:
        yield from _flatten(document.get("schedulerConfig"), origin, "KubeSchedulerConfiguration")
        yield Document(LIST, "", {}, origin)
    else:
        yield from _flatten(document, origin)


def _is_export(document: dict[str, Any]) -> bool:
    """kube-scheduler-simulator's."""
    known = {"schedulerConfig", *EXPORTED_KINDS}
    return {"nodes", "pods"} <= document.keys() and (
        document.keys() <= known or "schedulerConfig" in document
    )


def _is_list(document: dict[str, Any]) -> bool:
    kind = document.get("kind") or LIST
    return isinstance(kind, str) and kind.endswith(LIST) and "items" in document


def _item_type(document: dict[str, Any]) -> tuple[str, Any]:
    kind = document.get("kind")
    item_kind = kind.removesuffix(LIST) if isinstance(kind, str) else ""
    return item_kind, item_kind and (document.get("apiVersion") or "")


def _flatten(value: Any, origin: Origin, kind: str = "", version: Any = "") -> Iterator[Document]:
    if isinstance(value, dict):
        if "Items" in value and not value.get("kind"):  # Go's name, where a list has no JSON tags.
            value = {"kind": LIST, "items": value["Items"]}
        if "items" in value and _is_list(value):
            yield from _flatten(value["items"], origin, *_item_type(value))
            if value.get("kind") or "apiVersion" in value or not value["items"]:
                yield Document(LIST, "", {}, origin)
            return
        if kind:
            own_type = {key: value[key] for key in ("kind", "apiVersion") if value.get(key)}
            value = value | {"kind": kind, "apiVersion": version} | own_type
        yield Document(value.get("kind") or "", value.get("apiVersion") or "", value, origin)
    elif isinstance(value, list):
        for item in value:
            yield from _flatten(item, origin, kind, version)
    elif value is not None:
        yield Document("", "", value, origin)
