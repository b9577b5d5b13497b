"""Builds plain values from YAML as kubectl does, holding one item of a long list at a time.

PyYAML's loaders read scalars differently (timestamps, `=`, `1:30`), and hold a whole document
in memory. Its event stream has neither fault.
"""

from collections.abc import Container, Iterator
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from schedviz.inputs import limits
from schedviz.inputs.parsing.parts import (
    LONG_LISTS,
    ListItem,
    OddKeys,
    Part,
    RepeatedKey,
    WholeDocument,
    size_and_depth,
    too_deep,
)
from schedviz.inputs.parsing.yaml_errors import fault_near, in_plain_words, noticed_at
from schedviz.inputs.parsing.yaml_scalars import AFTER_NUMBERS, LONGEST_WORD, plain_scalar
from schedviz.inputs.parsing.yaml_text import (
    MISPLACED_NO_BREAK_SPACE,
    NO_BREAK_SPACE,
    AliasAllowance,
    YamlText,
)
from schedviz.kube.errors import InputError, Origin, UnreadableText, quoted

_TYPED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("bool", "float", "int", "null")}


class YamlValues:
    """The documents and list items of a YAML text, parsed as they are iterated."""

    def __init__(
        self,
        name: str,
        pieces: Iterator[str],
        aliases: AliasAllowance,
        first_line: int = 1,
        odd_keys: OddKeys | None = None,
    ) -> None:
        self._odd_keys = odd_keys or OddKeys()
        self._name = name
        self._aliases = aliases
        self._first_line = first_line
        self._text = YamlText(name, pieces, first_line, aliases)
        self._parser: Any = yaml.CSafeLoader(self._text)  # type: ignore[arg-type]
        self._next: Any = self._parser.get_event
        self._anchors: dict[str, Any] = {}
        self._measured: dict[str, tuple[int, int]] = {}

    def __iter__(self) -> Iterator[Part]:
        try:
            while event := self._next():
                if isinstance(event, yaml.DocumentStartEvent):
                    for part in self._document(self._next()):
                        self._text.held = 0
                        yield part
                        self._odd_keys.clear()
        except yaml.MarkedYAMLError as error:
            raise self._explained(error) from None
        except (yaml.YAMLError, UnicodeError):
            cause = "this is not YAML or JSON: it holds control characters"
            raise UnreadableText(cause, Origin(self._name)) from None

    def _explained(self, error: yaml.MarkedYAMLError) -> UnreadableText:
        """The error's own text will not do: it quotes the line, which may hold a secret."""
        line = self._first_line + noticed_at(error)
        cause = in_plain_words(error.problem or "")
        lines, index = self._text.lines_with(line)
        if index >= 0 and not self._text.hint_at(line):
            line, cause = fault_near(lines, line - index, line) or (line, cause)
        cause = self._text.hint_at(line) or f"not valid YAML: {cause}"
        return UnreadableText(cause, Origin(self._name, line))

    def _document(self, start: Any) -> Iterator[Part]:
        if _is_unnamed(start, SequenceStartEvent):
            yield from self._items("", {})
            yield WholeDocument([], self._line(start))
        elif _is_unnamed(start, MappingStartEvent):
            yield from self._outer_mapping(start)
        else:
            value = self._value(start, 0)
            if isinstance(value, str) and value.startswith(("apiVersion", "kind")):
                self._look_ahead()
            yield WholeDocument(value, self._line(start))

    def _look_ahead(self) -> None:
        """A mistake on an object's first line ends its document early, and shows only afterwards."""
        self._next()
        self._parser.peek_event()

    def _outer_mapping(self, start: Any) -> Iterator[Part]:
        document: dict[str, Any] = {}
        own_keys = set()
        while type(key := self._next()) is ScalarEvent:
            name = key.value
            if name in own_keys and name != "<<":
                cause = f"the key {quoted(name)} appears twice; is a --- missing between objects?"
                raise self._error(cause, key)
            own_keys.add(name)
            event = self._next()
            if name in LONG_LISTS and _is_unnamed(event, SequenceStartEvent):
                document[name] = []
                yield from self._items(name, document)
            else:
                self._assign(document, key, self._value(event, 1))
        self._expect_end(key)
        if document.keys() in ({"apiVersion"}, {"kind"}):
            self._look_ahead()
        yield WholeDocument(document, self._line(start))

    def _items(self, key: str, document: dict[str, Any]) -> Iterator[ListItem]:
        while type(event := self._next()) is not SequenceEndEvent:
            yield ListItem(self._value(event, 2), self._line(event), key, document)

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        value: Any
        if kind is ScalarEvent:
            value = self._scalar(event)
        elif kind is AliasEvent:
            return self._alias(event, depth)
        elif depth > limits.MAX_DEPTH:
            raise self._error(too_deep(), event)
        elif kind is MappingStartEvent:
            value = self._mapping(depth + 1)
        else:
            value = []
            while type(child := self._next()) is not SequenceEndEvent:
                value.append(self._value(child, depth + 1))
        if event.anchor:
            self._anchors[event.anchor] = value
            self._measured.pop(event.anchor, None)
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        """Nearly all the time goes here, so the usual pair is handled with no further call."""
        next_event = self._next
        mapping: dict[str, Any] = {}
        merged: Container[str] = ()
        while type(key := next_event()) is ScalarEvent:
            event = next_event()
            if type(event) is not ScalarEvent or event.anchor or event.tag:
                value = self._value(event, depth)
            elif not (value := event.value).isascii():
                value = self._scalar(event)
            elif (len(value) <= LONGEST_WORD or value < AFTER_NUMBERS) and not event.style:
                if not value:
                    self._odd_keys.empty.add(key.value)
                value = plain_scalar(value)
            name = key.value
            if name in mapping and name not in merged:
                self._odd_keys.repeated.append(RepeatedKey(mapping, name, self._line(key)))
            if name != "<<" and name.isascii() and not key.anchor:
                mapping[name] = value
            else:
                self._assign(mapping, key, value)
                if name == "<<":
                    merged = set(mapping)  # Writing one of these again is what a merge is for.
        if type(key) is not MappingEndEvent:
            self._expect_end(key)
        return mapping

    def _scalar(self, event: Any) -> Any:
        if not event.style and MISPLACED_NO_BREAK_SPACE.search(event.value):
            raise self._error(NO_BREAK_SPACE, event)
        is_typed = event.tag in _TYPED_TAGS if event.tag else not event.style
        return plain_scalar(event.value) if is_typed else event.value

    def _assign(self, mapping: dict[str, Any], key: Any, value: Any) -> None:
        self._value(key, 0)  # For its checks and its anchor.
        if key.value != "<<" or key.style:
            mapping[key.value] = value
            return
        # As in kubectl, and against YAML's own rule, a merge overrides the keys written before it.
        for merged in reversed(value) if isinstance(value, list) else [value]:
            if not isinstance(merged, dict):
                raise self._error("<< merges mappings only", key)
            mapping.update(merged)

    def _expect_end(self, event: Any) -> None:
        if type(event) is not MappingEndEvent:
            raise self._error(self._text.hint_at(self._line(event)) or "a key must be text", event)

    def _alias(self, event: Any, depth: int) -> Any:
        name = event.anchor
        if name not in self._anchors:
            # The name is not shown: it may be an unquoted password.
            cause = "this alias has no anchor before it; quote text that starts with *"
            raise self._error(cause, event)
        if name not in self._measured:
            self._measured[name] = size_and_depth(self._anchors[name])
        size, own_depth = self._measured[name]
        if depth + own_depth > limits.MAX_DEPTH:
            raise self._error(too_deep(), event)
        self._aliases.values -= size
        if self._aliases.values < 0:
            cause = f"aliases expand past the limit of {limits.MAX_ALIASED_VALUES:,} values"
            raise InputError(cause, Origin(self._name, self._line(event)))
        return self._anchors[name]

    def _line(self, event: Any) -> int:
        return self._first_line + int(event.start_mark.line)

    def _error(self, cause: str, event: Any) -> UnreadableText:
        return UnreadableText(cause, Origin(self._name, self._line(event)))


def _is_unnamed(event: Any, kind: type[yaml.NodeEvent]) -> bool:
    """What has an anchor must be kept whole, for its aliases."""
    return type(event) is kind and not event.anchor
