"""What text for a terminal is made of: styled lines, wrapped sentences and tables.

A line is printed as it is given: it is never wrapped, cropped or read as markup.
"""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

_WIDEST = 120
_DIFF_STYLES = {"+": "green", "-": "red"}


@dataclass(frozen=True, slots=True)
class Styled:
    """Pieces of text, each with a style in rich's words. `+` joins it to more, or to a string."""

    pieces: tuple[tuple[str, str], ...]

    def __add__(self, other: "Text") -> "Styled":
        return Styled(self.pieces + pieces_of(other))

    def __radd__(self, other: str) -> "Styled":
        return Styled(pieces_of(other) + self.pieces)

    def __str__(self) -> str:
        return "".join([text for text, _ in self.pieces])


Text = str | Styled


@dataclass(frozen=True, slots=True)
class Table:
    """Rows in columns. A terminal that is too narrow folds the cells, and a pipe gets them whole."""

    rows: Sequence[Sequence[Text]]
    indent: str
    has_head: bool


Line = Text | Table
Lines = Iterator[Line]
Blocks = Iterator[Iterable[Line]]


def styled(text: str, style: str) -> Styled:
    """`style` is such as "bold", "dim" or "bold red"."""
    return Styled(((text, style),))


def pieces_of(text: Text) -> tuple[tuple[str, str], ...]:
    return ((text, ""),) if isinstance(text, str) else text.pieces


def columns(
    rows: Sequence[Sequence[Text]], indent: str = "  ", has_head: bool = True
) -> list[Line]:
    return [Table(rows, indent, has_head)]


def wrapped(text: str, label: Text = "", indent: str = "  ", style: str = "") -> list[Line]:
    """A sentence in lines that fit. The label leads it, and keeps its own style."""
    lines = textwrap.wrap(
        f"{label}{text}",
        min(shutil.get_terminal_size().columns, _WIDEST),
        initial_indent=indent,
        subsequent_indent=indent + "  " if label or not indent else indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
    shown: list[Line] = [styled(line, style) if style else line for line in lines]
    lead = f"{indent}{label}"
    if isinstance(label, Styled) and lines and lines[0].startswith(lead):
        shown[0] = indent + label + styled(lines[0].removeprefix(lead), style)
    return shown


def diff_lines(diff: Iterable[str], indent: str = "") -> list[Line]:
    return [indent + styled(line, _DIFF_STYLES.get(line[:1], "")) for line in diff]
