"""Reads JSON documents from a stream of text, holding one item of a long list at a time."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

import msgspec
from msgspec import Raw

from schedviz import allowance
from schedviz.inputs import limits
from schedviz.inputs.parsing.parts import (
    LONG_LISTS,
    ListItem,
    Part,
    UnparsedItems,
    WholeDocument,
    too_deep,
    too_large,
)
from schedviz.kube.errors import Origin, UnreadableText

JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')

Path = tuple[str | int, ...]

_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_OBJECT_START = re.compile(r'\{\s*"\w+"')
_BETWEEN_ITEMS = re.compile(rb"[\s,]*")
_LOOKAHEAD = 2**16
_BYTES_FOR_A_MARK = 40
_LONG_NUMBER = "a number is too long"
_decode = json.JSONDecoder().raw_decode
_split = msgspec.json.Decoder(list[Raw]).decode


class JsonValues:
    """The documents and list items of a JSON text, parsed as they are iterated.

    Iterating stops early at YAML that follows a `---`. That text is then in `remainder`.
    """

    def __init__(self, name: str, pieces: Iterator[str]) -> None:
        self._name = name
        self._pieces = pieces
        self._text = ""
        self._position = 0
        self._line = 1
        self._counted = 0
        self._may_split = True  # Once for each piece of text.
        self.remainder: Iterator[str] | None = None

    def __iter__(self) -> Iterator[Part | UnparsedItems]:
        while first := self._peek():
            line = self.line
            if first == "{":
                yield from self._document(line)
            elif first == "[":
                yield from self._items("", {})
                yield WholeDocument([], line)
            elif self._text.startswith("---", self._position):
                self._position += 3
                if self._peek() and not JSON_START.match(self._text, self._position):
                    self.remainder = chain([self._text[self._position :]], self._pieces)
                    return
            else:
                yield WholeDocument(self._value(), line)

    def parts(self, is_spread: Callable[[Path, str], bool]) -> Iterator[tuple[Path, Any, int]]:
        """Each value with its path and line, in place of the documents.

        `is_spread` takes a list's or a mapping's path and bracket, and tells whether to give its
        parts and not itself. A document that is spread comes whole too, less its spread parts.
        """
        while first := self._peek():
            line = self.line
            whole = {}
            for path, value, at in self._parts((), is_spread):
                if first == "{" and len(path) == 1:
                    whole[path[0]] = value
                else:
                    yield path, value, at
            if whole:
                yield (), whole, line

    def _parts(
        self, path: Path, is_spread: Callable[[Path, str], bool]
    ) -> Iterator[tuple[Path, Any, int]]:
        first = self._peek()
        if first not in ("{", "[") or not is_spread(path, first):
            line = self.line
            yield path, self._value(), line
            return
        for index, _ in enumerate(self._elements("}" if first == "{" else "]")):
            yield from self._parts((*path, self._key() if first == "{" else index), is_spread)

    @property
    def line(self) -> int:
        self._line += self._text.count("\n", self._counted, self._position)
        self._counted = self._position
        return self._line

    def _document(self, line: int) -> Iterator[Part | UnparsedItems]:
        document: dict[str, Any] = {}
        for _ in self._elements("}"):
            key = self._key()
            if self._peek() == "[" and key in LONG_LISTS:
                document[key] = []
                yield from self._items(key, document)
            else:
                document[key] = self._value()
        yield WholeDocument(document, line)

    def _key(self) -> str:
        if self._peek() != '"':
            raise self._error("expecting a name in double quotes")
        key: str = self._value()
        self._take(":")
        return key

    def _items(self, key: str, document: dict[str, Any]) -> Iterator[ListItem | UnparsedItems]:
        for _ in self._elements("]"):
            self._peek()
            line = self.line
            if key == "items" and self._may_split and (items := self._unparsed_items(document)):
                yield items
            else:
                yield ListItem(self._value(), line, key, document)

    def _unparsed_items(self, document: dict[str, Any]) -> UnparsedItems | None:
        """The items from here up to the last that starts as this one does, in the text that is held.

        That place is a guess. If what comes before it parses as a list, the guess was right.
        """
        text = self._text
        comma = text.rfind(",", 0, self._position)
        start = _OBJECT_START.match(text, self._position)
        if comma < 0 or not start or _NOT_SPACE.search(text, comma + 1, self._position):
            return None
        self._may_split = False
        end = text.rfind(text[comma : start.end()], self._position)
        if end < 0:
            return None
        try:
            data = f"[{text[self._position : end]}]".encode()
            texts = _split(data)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return None  # Reading one item at a time finds any fault, and says where it is.
        *lines, self._line = _lines_of(texts, data, self.line)
        self._position = self._counted = end
        return UnparsedItems(texts, lines, document)

    def _elements(self, closing: str) -> Iterator[None]:
        """Step into a bracket, and pause before each element."""
        self._position += 1
        if self._peek() != closing:
            yield
            while self._peek() != closing:
                self._take(",")
                yield
        self._position += 1

    def _take(self, mark: str) -> None:
        if self._peek() != mark:
            raise self._error(f"expecting '{mark}' delimiter")
        self._position += 1

    def _peek(self) -> str:
        """Move to the next character that is not a space. Empty at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._position)):
            self._position = len(self._text)
            if not self._read_more(1):
                return ""
        self._position = found.start()
        if len(self._text) - self._position < _LOOKAHEAD:
            self._read_more(_LOOKAHEAD)  # A number cut in two would still parse.
        return found[0]

    def _value(self) -> Any:
        while True:
            try:
                value, self._position = _decode(self._text, self._position)
                return value
            except json.JSONDecodeError as error:
                is_open = error.msg.startswith("Unterminated string")
                held = len(self._text) - self._position
                if is_open or len(self._text) - error.pos < 16:
                    if held > limits.MAX_OBJECT_BYTES:
                        raise UnreadableText(too_large(), self._origin()) from None
                    if self._read_more(min(held, limits.MAX_OBJECT_BYTES - held) + 1):
                        self._expect_a_large_value()
                        continue
                self._position = len(self._text) if is_open else error.pos
                raise self._error(error.msg.lower().removesuffix(" at")) from None
            except ValueError:
                raise self._error(_LONG_NUMBER) from None
            except RecursionError:
                raise UnreadableText(too_deep(), self._origin()) from None

    def _expect_a_large_value(self) -> None:
        """It is parsed in one call, and `[],` takes 20 times its size in memory."""
        values = sum(self._text.count(mark, self._position) for mark in "[{,")
        allowance.expect("One object in this", memory=values * _BYTES_FOR_A_MARK)

    def _read_more(self, wanted: int) -> bool:
        more = []
        while wanted > 0 and (piece := next(self._pieces, None)) is not None:
            more.append(piece)
            wanted -= len(piece)
        if any(more):
            self._line = self.line
            self._text = "".join((self._text[self._position :], *more))
            self._position = self._counted = 0
            self._may_split = True
        return any(more)

    def _origin(self) -> Origin:
        return Origin(self._name, self.line)

    def _error(self, problem: str) -> UnreadableText:
        if not _NOT_SPACE.search(self._text, self._position):
            problem = "it ends early"
        elif (start := self._text.rfind("\n", 0, self._position)) >= 0:
            problem += f" (column {self._position - start})"
        return UnreadableText(f"not valid JSON: {problem}", self._origin())


def parsed(text: Raw, origin: Origin) -> Any:
    """One of some `UnparsedItems`. Raises UnreadableText."""
    with suppress(msgspec.DecodeError, RecursionError):  # It is the quicker, and the stricter.
        return msgspec.json.decode(text)
    try:
        return _decode(str(text, "utf-8"))[0]
    except ValueError:
        raise UnreadableText(f"not valid JSON: {_LONG_NUMBER}", origin) from None
    except RecursionError:
        raise UnreadableText(too_deep(), origin) from None


def _lines_of(items: list[Raw], data: bytes, line: int) -> Iterator[int]:
    """The line on which each item starts, and then the last. `data` is their list, from `line` on."""
    if b"\n" not in data:
        yield from repeat(line, len(items) + 1)
        return
    start = len(b"[")
    for item in items:
        yield line
        gap = _BETWEEN_ITEMS.match(data, start + len(item))
        assert gap
        line += data.count(b"\n", start, gap.end())
        start = gap.end()
    yield line
