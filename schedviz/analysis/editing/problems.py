"""Reads the editor's text, and puts each error and warning on the line of its field."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from schedviz import allowance
from schedviz.analysis.loading import load
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.parsing.outline import Outline, outlines
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError, Origin
from schedviz.words import printable

MOST_CHARACTERS = 1_000_000

_MOST_ERRORS = 10
_OF_A_SHAPE = re.compile(r": expected a (mapping|list), found")  # The key is then not at fault.
_DIVIDER = re.compile(r"---(\s|$)")
# Reading refuses an input with no objects, but text may be empty where it is only a part.
_FILLER = Source("", "kind: Scenario")


class Problem(NamedTuple):
    """An error or a warning about the text, with the line that it is on."""

    line: int  # 0 if it is on none.
    text: str
    level: Literal["error", "warning"] = "error"
    excerpt: str = ""


UNCHECKED = Problem(
    0, "This takes too long to check while you wait. Its run will check the rest.", "warning"
)


class EditorText:
    """The YAML in the editor, which can be read into a bundle or into its problems."""

    def __init__(self, name: str, text: str, namespace: str = "") -> None:
        self.name = name
        self._namespace = namespace
        self._lines = text.replace("\r\n", "\n").split("\n")

    def read(self) -> tuple[Bundle | None, list[Problem]]:
        """With any error there is no bundle. Each document's first error is found."""
        size = sum(map(len, self._lines))
        if size > MOST_CHARACTERS:
            cause = (
                f"The text has {size:,} characters, past the editor's limit of {MOST_CHARACTERS:,}"
            )
            return None, [Problem(0, f"{cause}. Upload it as a file.")]
        allowance.count_bytes(size)
        try:
            return self._read_past_errors()
        except allowance.OverAllowance as error:
            return None, [Problem(0, f"{error} Make the text shorter, or use fewer aliases.")]

    def _read_past_errors(self) -> tuple[Bundle | None, list[Problem]]:
        lines = list(self._lines)
        errors: list[Problem] = []
        for _ in range(_MOST_ERRORS):
            # Fields can be found only in text that parses, so each round looks in what is left.
            rest = EditorText(self.name, "\n".join(lines), self._namespace) if errors else self
            try:
                bundle = self._load("\n".join(lines))
            except InputError as error:
                errors.append(rest.of_error(error))
                if not _blank_document_at(lines, error.line):
                    break
            else:
                return None if errors else bundle, [*errors, *rest._warnings(bundle)]
        return None, errors

    def of_error(self, error: InputError) -> Problem:
        if error.file != self.name:
            return Problem(0, str(error))
        said = printable(": ".join(filter(None, (error.object, error.field, error.cause))))
        return self.at(error.line, error.field, said)

    def at(
        self, line: int, field: str, text: str, level: Literal["error", "warning"] = "error"
    ) -> Problem:
        """`line` is where the object starts."""
        found = self._objects.get(line) if field else None
        if found:
            # What is said of an object inside a step has a path from that object.
            places = (each.locate(field) for each in _in_steps(found))
            inner = (place for place in places if place.is_exact)
            place = next(inner, found.locate(field))
            line = place.value_line if place.is_exact and _OF_A_SHAPE.search(text) else place.first
        line = min(line, len(self._lines))
        return Problem(line, text, level, self._lines[line - 1].strip()[:120] if line else "")

    def _load(self, text: str) -> Bundle:
        sources = [Source(self.name, text), _FILLER] if text.strip() else [_FILLER]
        bundle = load(sources, self._namespace, is_strict=True)
        return bundle.where(lambda entry: entry.origin.file == self.name)

    def _warnings(self, bundle: Bundle) -> Iterator[Problem]:
        for notice in bundle.remarks:
            if about := re.search(rf"{re.escape(self.name)}:(\d+): (.*)", notice.text):
                field = about[2].partition(": ")[2].partition(": ")[0]
                if "no such kind" in field:
                    field = "kind"
                yield self.at(int(about[1]), field, about[2], "warning")
            else:
                yield Problem(0, notice.text, "warning")
        kept = {entry.origin: entry.object for entry in bundle.entries}
        lines_by_name: dict[tuple[str, ...], int] = {}
        for line, found in self._objects.items():
            if Origin(self.name, line) in kept:
                lines_by_name[_naming(found)] = line
        for line, found in self._objects.items():
            if Origin(self.name, line) not in kept and (
                other_line := lines_by_name.get(_naming(found))
            ):
                title = kept[Origin(self.name, other_line)].title
                text = f"{title} is defined on line {other_line} too, and that one is used."
                yield self.at(line, "metadata.name", text, "warning")

    @cached_property
    def _objects(self) -> dict[int, Outline]:
        """By the line on which each starts."""
        found: dict[int, Outline] = {}
        for document in outlines("\n".join(self._lines)):
            listed = document.fields.get("items", document).items
            found |= {each.first: each for each in (document, *listed) if each.fields}
        return found


def _naming(found: Outline) -> tuple[str, ...]:
    metadata = found.fields.get("metadata", found).fields
    parts = (found.fields.get("kind"), metadata.get("namespace"), metadata.get("name"))
    return tuple(each.text if each else "" for each in parts)


def _in_steps(scenario: Outline) -> Iterator[Outline]:
    for step in scenario.fields["steps"].items if "steps" in scenario.fields else ():
        if applied := step.fields.get("apply"):
            yield from applied.items or [applied]
        elif (patch := step.fields.get("patch")) and "merge" in patch.fields:
            yield patch.fields["merge"]


def _blank_document_at(lines: list[str], line: int) -> bool:
    """So that reading can go on to the others. False if there was nothing to blank."""
    dividers = [index for index, each in enumerate(lines) if _DIVIDER.match(each)]
    start = max((index for index in dividers if index < line), default=0)
    end = min((index for index in dividers if index >= line), default=len(lines))
    had_text = line > 0 and any(lines[start:end])
    lines[start:end] = [""] * (end - start)
    return had_text
