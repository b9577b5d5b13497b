"""A stored object as numbered, highlighted lines of YAML, with some fields marked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from schedviz.inputs.parsing.outline import Place, outlines
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.meta import Object
from schedviz.scheduler.registry import vocabulary

MOST_LINES = 1200
_LINES_ABOVE_A_MARK = 100

# Enough for what `as_yaml` writes, which has no comments, anchors or folded text.
_LINE = re.compile(
    r"""([ -]*?(?:- )*)(?:("(?:[^"\\]|\\.)*"|[^\s"'-]\S*)(:(?: |$))|(?![ ]|- ))(.*)"""
)
_CONSTANT = re.compile(r"-?[0-9.]+|true|false|null")


class Line(NamedTuple):
    number: int
    lead: str
    key: str
    colon: str
    value: str
    is_marked: bool

    @property
    def is_constant(self) -> bool:
        return bool(_CONSTANT.fullmatch(self.value))


class Listing(NamedTuple):
    lines: list[Line]
    line_count: int
    places: dict[str, Place]  # For each field that was asked for.
    first_marked: int | None

    @property
    def is_cut(self) -> bool:
        return len(self.lines) < self.line_count


def listing_of(found: Object, fields: Sequence[str] = ()) -> Listing:
    text = as_yaml(found, vocabulary())
    [outline] = outlines(text)
    places = {field: outline.locate(field) for field in fields}
    marked = {
        number
        for place in places.values()
        for number in range(place.first, (place.last if place.is_exact else place.first) + 1)
    }
    rows, first = text.splitlines(), min(marked, default=None)
    start = first - _LINES_ABOVE_A_MARK if first and first > MOST_LINES else 0
    lines = [
        Line(number, *_parts(row), number in marked)
        for number, row in enumerate(rows[start : start + MOST_LINES], start + 1)
    ]
    return Listing(lines, len(rows), places, first)


def _parts(row: str) -> tuple[str, str, str, str]:
    lead, key, colon, value = found.groups("") if (found := _LINE.match(row)) else ("", "", "", row)
    return lead, key, colon, value
