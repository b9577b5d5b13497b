"""Columns and wrapped lines for a terminal."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence

import click


def columns(
    rows: Sequence[Sequence[str]], indent: str = "  ", has_head: bool = True
) -> Iterator[str]:
    widths = [max(len(row[i]) for row in rows if i < len(row)) for i in range(len(rows[0]))]
    for place, row in enumerate(rows):
        line = "  ".join(map(str.ljust, row, widths)).rstrip()
        yield indent + (line if place or not has_head else click.style(line, dim=True))


def wrapped(text: str, label: str = "", indent: str = "  ") -> list[str]:
    width = min(shutil.get_terminal_size().columns, 120)
    return textwrap.wrap(
        label + text,
        width,
        initial_indent=indent,
        subsequent_indent=indent or "  ",
        break_on_hyphens=False,
        break_long_words=False,
    )


def echo_blocks(blocks: Iterable[Iterable[str]]) -> None:
    click.echo("\n\n".join(filter(None, map("\n".join, blocks))))
