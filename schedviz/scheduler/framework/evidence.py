"""A plugin's explanation of one node's result or score, in real names and numbers, as plain text."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from schedviz.scheduler.framework.obstacles import Field

_MOST_ROWS = 12


class Row(Struct, frozen=True):
    """One row of a table of evidence."""

    cells: tuple[str, ...]
    ok: bool | None = None  # Whether this row speaks for or against the node, if either.


class Table(Struct, frozen=True):
    """A table of evidence. `more` counts the rows that were left out."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    more: int = 0


class Evidence(Struct, frozen=True):
    """Why a plugin passed, rejected or scored one node: a summary, tables and a formula."""

    summary: str  # Reads on from "On node-1, ...", so it starts in lower case.
    tables: tuple[Table, ...] = ()
    formula: str = ""
    fields: tuple[Field, ...] = ()


def row(*cells: object, ok: bool | None = None) -> Row:
    return Row(tuple(map(str, cells)), None if ok is None else bool(ok))


def table(title: str, columns: str, rows: Iterable[Row], total: int | None = None) -> Table:
    """`columns` are separated by `|`. Give `total` to have long, lazy `rows` cut short."""
    shown = tuple(rows if total is None else islice(rows, _MOST_ROWS))
    return Table(title, tuple(columns.split("|")), shown, (total or len(shown)) - len(shown))


def evidence(summary: str, *tables: Table, formula: str = "") -> Evidence:
    return Evidence(summary, tuple(each for each in tables if each.rows), formula)
