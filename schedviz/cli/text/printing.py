"""Prints blocks of lines: through rich on a terminal, and as plain text anywhere else."""

import sys
from collections.abc import Iterable
from itertools import zip_longest

import click

from schedviz.cli.text.layout import Line, Table
from schedviz.words import printable


def echo_blocks(blocks: Iterable[Iterable[Line]]) -> None:
    """Print them with an empty line between. Control characters are escaped."""
    lines: list[Line] = []
    for block in filter(None, map(list, blocks)):
        lines += ["", *block] if lines else block
    if sys.stdout.isatty():
        from schedviz.cli.text.terminal import rendered

        click.echo(rendered(lines), nl=False)
    else:
        click.echo("\n".join(map(_plain, lines)))


def _plain(line: Line) -> str:
    if not isinstance(line, Table):
        return printable(str(line))
    rows = [[printable(str(cell)) for cell in row] for row in line.rows]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return "\n".join(line.indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
