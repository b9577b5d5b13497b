"""Feeds text to the YAML parser, and names the usual causes of a line that it cannot parse."""

import re
from collections import deque
from collections.abc import Iterator

from schedviz.inputs import limits
from schedviz.inputs.diagnostics.mistakes import UNRENDERED
from schedviz.inputs.parsing.parts import too_large
from schedviz.kube.errors import Origin, UnreadableText

# Web pages and chat tools put these where YAML needs a space, which turns structure into text.
MISPLACED_NO_BREAK_SPACE = re.compile(r"(^[\s-]*|:)\xa0")
NO_BREAK_SPACE = "there is a no-break space (U+00A0) where YAML needs a plain one"


class AliasAllowance:
    """How many more values the aliases of one input may stand for."""

    def __init__(self) -> None:
        self.values = limits.MAX_ALIASED_VALUES


class YamlText:
    """The stream that PyYAML reads. It limits an object's size, and keeps recent lines for hints."""

    def __init__(self, name: str, pieces: Iterator[str], line: int, aliases: AliasAllowance):
        self._name = name
        self._pieces = pieces
        self._aliases = aliases
        self._recent: deque[str] = deque(maxlen=3)
        self._last_line = line
        self.held = 0  # Characters since a value was last handed on.

    def read(self, _size: int) -> str:
        """PyYAML takes more than it asked for, and an empty answer as the end."""
        if self.held > limits.MAX_OBJECT_BYTES:
            raise UnreadableText(too_large(), Origin(self._name, self._last_line))
        piece = next(filter(None, self._pieces), "")
        lines = piece.count("\n")
        self._recent.append(piece)
        self._last_line += lines
        self.held += len(piece) - lines
        self._aliases.values += len(piece) - lines
        return piece

    def lines_with(self, line: int) -> tuple[list[str], int]:
        """The recent lines, and that line's place among them. It may be before the first."""
        lines = "".join(self._recent).split("\n")
        return lines, len(lines) - 1 - (self._last_line - line)

    def hint_at(self, line: int) -> str:
        lines, index = self.lines_with(line)
        text = lines[index] if 0 <= index < len(lines) else ""
        if "{{" in text:
            return UNRENDERED
        if "\t" in text[: len(text) - len(text.lstrip())]:
            return "this line is indented with a tab, and YAML allows only spaces"
        if text.startswith("```"):
            return "this line is a Markdown fence; remove it and its partner"
        if MISPLACED_NO_BREAK_SPACE.search(text):
            return NO_BREAK_SPACE
        return ""
