"""Builds plain values from YAML with the scalar rules of Kubernetes.

PyYAML's loaders read scalars differently (timestamps, `=`, `1:30`), and hold a whole document
in memory. Its event stream has neither fault.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from schedviz.kube import limits
from schedviz.kube.errors import InputError, Origin, quoted

# kubectl also reads y and n as booleans, but most YAML writers leave them unquoted as text.
_WORDS: dict[str, bool | None] = {
    spelling: value
    for value, words in ((None, "~ null"), (True, "yes on true"), (False, "no off false"))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
_OCTAL = re.compile(r"[-+]?0[0-7]{1,20}")
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17}|0x[0-9a-fA-F]{1,15}|0o[0-7]{1,20}|0b[01]{1,62})")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_TEXT_TAGS = ("tag:yaml.org,2002:str", "tag:yaml.org,2002:binary", "!")
# Web pages and chat tools put these where YAML needs a space, which turns structure into text.
_MISPLACED_NO_BREAK_SPACE = re.compile(r"(^[\s-]*|:)\xa0")
_NO_BREAK_SPACE = "there is a no-break space (U+00A0) where YAML needs a plain one"


@lru_cache(maxsize=4096)
def plain_scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    digits = text[0] + text[1:].replace("_", "")
    if _OCTAL.fullmatch(digits):
        return int(digits, 8)
    if _INTEGER.fullmatch(digits):
        return int(digits, 0)
    if _FLOAT.fullmatch(digits):
        number = float(digits)
        # kubectl sends JSON, in which 1e3 and 1000.0 have become 1000.
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return text


class YamlValues:
    """Iterates over (value, line): each document, but a list's items one at a time."""

    def __init__(self, name: str, text: str) -> None:
        self._name, self._text = name, text
        self._get_event: Any = yaml.CSafeLoader(text).get_event
        self._next = self._checked_event if "\xa0" in text else self._get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._built = self._aliased = 0

    def __iter__(self) -> Iterator[tuple[Any, int]]:
        try:
            while event := self._next():
                if isinstance(event, yaml.DocumentStartEvent):
                    yield from self._document(self._next())
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.YAMLError:
            cause = "this is not YAML or JSON: it holds control characters"
            raise InputError(cause, Origin(self._name)) from None

    def _checked_event(self) -> Any:
        event = self._get_event()
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
        if is_plain and _MISPLACED_NO_BREAK_SPACE.search(event.value):
            raise self._error(_NO_BREAK_SPACE, event)
        return event

    def _document(self, start: Any) -> Iterator[tuple[Any, int]]:
        if not isinstance(start, yaml.MappingStartEvent):
            yield self._value(start, 0), _line(start)
            return
        document: dict[str, Any] = {}
        first, own_keys = self._built, set()
        for key, event in self._keys():
            if key in own_keys and key != "<<":
                cause = f"the key {quoted(key)} appears twice; is a --- missing between objects?"
                raise self._error(cause, event)
            own_keys.add(key)
            if key == "items" and isinstance(event, yaml.SequenceStartEvent):
                yield from self._items(document.setdefault("items", []))
            else:
                self._assign(document, key, event, 1)
        self._remember(start, document, first)
        yield document, _line(start)

    def _items(self, held_back: list[Any]) -> Iterator[tuple[Any, int]]:
        """An item with no kind takes it from its list, whose own kind may come last."""
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            item = self._value(event, 2)
            if isinstance(item, dict) and "kind" in item and not held_back:
                yield item, _line(event)
            else:
                held_back.append(item)

    def _keys(self) -> Iterator[tuple[str, Any]]:
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self._error(self._hint_at(_line(event)) or "a key must be text", event)
            yield event.value, self._next()

    def _value(self, event: Any, depth: int) -> Any:
        first, kind = self._built, type(event)
        self._built += 1
        value: Any
        if kind is yaml.ScalarEvent:
            is_text = event.tag in _TEXT_TAGS if event.tag else bool(event.style)
            value = event.value if is_text else plain_scalar(event.value)
        elif kind is yaml.AliasEvent:
            return self._alias(event)
        elif depth > limits.MAX_DEPTH:
            raise self._error(f"nested deeper than the limit of {limits.MAX_DEPTH} levels", event)
        elif kind is yaml.MappingStartEvent:
            value = {}
            for key, child in self._keys():
                self._assign(value, key, child, depth + 1)
        else:
            value = []
            while type(child := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(child, depth + 1))
        self._remember(event, value, first)
        return value

    def _assign(self, mapping: dict[str, Any], key: str, event: Any, depth: int) -> None:
        value = self._value(event, depth)
        if key != "<<":
            mapping[key] = value
            return
        for merged in value if isinstance(value, list) else [value]:
            if not isinstance(merged, dict):
                raise self._error("<< merges mappings only", event)
            mapping.update({key: item for key, item in merged.items() if key not in mapping})

    def _remember(self, event: Any, value: Any, first: int) -> None:
        if event.anchor:
            self._anchors[event.anchor] = value, self._built - first

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(f"the alias *{event.anchor} has no anchor before it", event)
        value, size = self._anchors[event.anchor]
        self._built += size
        self._aliased += size
        if self._aliased > limits.MAX_ALIASED_VALUES:
            cause = f"aliases expand past the limit of {limits.MAX_ALIASED_VALUES:,} values"
            raise self._error(cause, event)
        return value

    def _error(self, cause: str, event: Any) -> InputError:
        return InputError(cause, Origin(self._name, _line(event)))

    def _hint_at(self, line: int) -> str:
        text = "".join(self._text.split("\n", line)[line - 1 : line])
        if "{{" in text:
            return "this looks like a Helm template; render it first with `helm template`"
        if "\t" in text[: len(text) - len(text.lstrip())]:
            return "this line is indented with a tab, and YAML allows only spaces"
        if text.startswith("```"):
            return "this line is a Markdown fence; remove it and its partner"
        if _MISPLACED_NO_BREAK_SPACE.search(text):
            return _NO_BREAK_SPACE
        return ""

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        # The error's own text quotes the line, which may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        cause = self._hint_at(line) or f"not valid YAML: {error.problem}"
        return InputError(cause, Origin(self._name, line))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
