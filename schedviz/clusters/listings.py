"""A stored object as numbered lines of YAML, with some fields marked."""

from collections.abc import Sequence
from typing import NamedTuple

from schedviz.inputs.parsing.outline import Place, outlines
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.meta import Object
from schedviz.scheduler.registry import vocabulary

MOST_LINES = 1200
_LINES_ABOVE_A_MARK = 100


class Line(NamedTuple):
    """One line of a listing, numbered from 1."""

    number: int
    text: str
    is_marked: bool


class Listing(NamedTuple):
    """The lines of an object's YAML that a page shows. Of a long one, they are only a part."""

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
    rows = text.splitlines()
    first = min(marked, default=None)
    start = first - _LINES_ABOVE_A_MARK if first and first > MOST_LINES else 0
    lines = [
        Line(number, row, number in marked)
        for number, row in enumerate(rows[start : start + MOST_LINES], start + 1)
    ]
    return Listing(lines, len(rows), places, first)
