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

from schedviz.cli.text.layout import Line, Table, Text, pieces_of, styled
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
    rows = [[_cell(cell) for cell in row] for row in table.rows]
    room = screen.width - len(table.indent)
    widths = _widths(rows, room)
    if widths is None:
        yield from _as_records(table)
        return
    grid = rich.table.Table.grid(padding=(0, _GAP, 0, 0))
    for width in widths:
        grid.add_column(width=width, overflow="fold")
    for place, row in enumerate(rows):
        grid.add_row(*row, style="dim" if table.has_head and not place else None)
    for segments in screen.render_lines(grid, screen.options.update_width(room), pad=False):
        yield from (Segment(table.indent), *segments, Segment.line())


def _cell(cell: Text) -> rich.text.Text:
    return rich.text.Text.assemble(*((printable(text), style) for text, style in pieces_of(cell)))


def _widths(rows: list[list[rich.text.Text]], room: int) -> list[int] | None:
    """Columns narrowed between words until they fit, the widest first. None if they cannot."""
    cells = list(zip_longest(*([cell.plain for cell in row] for row in rows), fillvalue=""))
    widths = [max(1, *map(cell_len, column)) for column in cells]
    least = [max(map(cell_len, " ".join(column).split()), default=1) for column in cells]
    excess = sum(widths) + _GAP * (len(widths) - 1) - room
    for _ in range(excess):
        loose = [place for place, width in enumerate(widths) if width > least[place]]
        if not loose:
            return None
        widths[max(loose, key=widths.__getitem__)] -= 1
    return widths


def _as_records(table: Table) -> Iterator[Segment]:
    """A line for each row, with each cell after its heading, so that no name is cut in two."""
    head = table.rows[0] if table.has_head else ()
    for first, *others in table.rows[table.has_head :]:
        line = table.indent + styled(str(first), "bold")
        for heading, cell in zip_longest(head[1:], others, fillvalue=""):
            if str(cell):
                line += styled(f"  {heading}: " if heading else "  ", "dim") + cell
        yield from _line(line)
