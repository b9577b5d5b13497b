"""Draws lines and tables with rich. It is slow to import, so only a terminal pays for it."""

import os
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import rich.table
import rich.text
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from schedviz.cli.text.layout import Line, Table, Text, pieces_of
from schedviz.words import printable

_GAP = 2


def console(stderr: bool = False) -> Console:
    """One that finds no markup, emoji codes or things to highlight in what it is given."""
    return Console(
        stderr=stderr,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def rendered(lines: Iterable[Line]) -> str:
    screen = console()
    segments: list[Segment] = []
    for line in lines:
        segments += _table(line, screen) if isinstance(line, Table) else _line(line)
    with screen.capture() as capture:
        screen.print(Segments(segments), crop=False)
    return capture.get()


def _line(line: Text) -> Iterator[Segment]:
    for text, style in pieces_of(line):
        yield Segment(printable(text), Style.parse(style) if style else None)
    yield Segment.line()


def _table(table: Table, screen: Console) -> Iterator[Segment]:
    """Cells fold between words. Columns that still do not fit go below, beside the first again."""
    cells = zip_longest(*table.rows, fillvalue="")
    first, *others = (_Column([_cell(cell) for cell in column]) for column in cells)
    room = screen.width - len(table.indent)
    bands = [[first]]
    for column in others:
        if bands[-1][1:] and _span([each.least for each in (*bands[-1], column)]) > room:
            bands.append([first])
        bands[-1].append(column)
    for band in bands:
        widths = _widths(band, room)
        grid = rich.table.Table.grid(padding=(0, _GAP, 0, 0))
        for width in widths:
            grid.add_column(width=width, overflow="fold")
        for place, row in enumerate(zip(*(each.cells for each in band), strict=True)):
            grid.add_row(*row, style="dim" if table.has_head and not place else None)
        options = screen.options.update_width(_span(widths))
        for segments in screen.render_lines(grid, options, pad=False):
            yield from (Segment(table.indent), *segments, Segment.line())


class _Column:
    def __init__(self, cells: list[rich.text.Text]) -> None:
        self.cells = cells
        self.most = max(1, *(cell.cell_len for cell in cells))
        words = (word for cell in cells for word in cell.plain.split())
        self.least = max(map(cell_len, words), default=1)


def _cell(cell: Text) -> rich.text.Text:
    return rich.text.Text.assemble(*((printable(text), style) for text, style in pieces_of(cell)))


def _span(widths: list[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _widths(columns: list[_Column], room: int) -> list[int]:
    """The widest gives way first, but no word is cut: past that, the terminal wraps the line."""
    widths = [each.most for each in columns]
    for _ in range(_span(widths) - room):
        loose = [place for place, each in enumerate(columns) if widths[place] > each.least]
        if not loose:
            break
        widths[max(loose, key=widths.__getitem__)] -= 1
    return widths
