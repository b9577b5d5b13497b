"""Blanks out what tools print between objects: kubectl's container logs, and Helm's notes."""

import re
from collections.abc import Iterable, Iterator

from schedviz.kube.errors import Origin, UnreadableText

_SIGNS = ("==== START logs ", "NOTES:", "# Source: ", "MANIFEST:", "Cluster info dumped to ")
_LINE_WITH_A_SIGN = re.compile(f"\n(?:{'|'.join(_SIGNS)})")
_START = re.compile(
    r"^(?:==== START logs (?P<log>for .{1,700} ====)"
    r"|(?P<notes>NOTES:|# Source: .{1,700}/NOTES\.txt)"
    r"|MANIFEST:|Cluster info dumped to .{1,700})\r?$",
    re.MULTILINE,
)
_NEXT_DOCUMENT = "---"
_SEPARATOR = re.compile(r"^---[ \r]*$", re.MULTILINE)
_LONGEST_MARKER = 1024
_NOT_TEXT = re.compile("[\ud800-\udfff]")


def without_tool_output(name: str, pieces: Iterable[str]) -> Iterator[str]:
    """The text with logs and notes blanked, so that lines keep their numbers. Raises UnreadableText."""
    for piece in _blanked(name, _with_whole_markers(pieces)):
        # Joining files that Windows saved leaves byte order marks in the middle.
        yield piece if piece.isascii() else piece.removeprefix("\ufeff").replace("\n\ufeff", "\n")


def _with_whole_markers(pieces: Iterable[str]) -> Iterator[str]:
    """Cut the text anew, so that no marker lies across two pieces."""
    held = ""
    for piece in pieces:
        if len(held) > _LONGEST_MARKER:
            earliest = len(held) - _LONGEST_MARKER
            cut = held.rfind("\n", earliest) + 1 or earliest
            yield held[:cut]
            held = held[cut:]
        held += piece
    yield held


def _blanked(name: str, pieces: Iterable[str]) -> Iterator[str]:
    end = ""  # What closes the log or the notes that we are in.
    line = 1
    for piece in pieces:
        kept = []
        position = 0
        while position < len(piece):
            if end:
                after = _after(end, piece, position)
                stop, end = (len(piece), end) if after is None else (after, "")
                kept.append("\n" * piece.count("\n", position, stop))
            elif found := _next_start(piece, position):
                kept.append(piece[position : found.start()])
                stop = found.end()
                end = _end_of(found)
            else:
                kept.append(piece[position:])
                stop = len(piece)
            position = stop
        text = "".join(kept)
        if not text.isascii() and (fault := _NOT_TEXT.search(text)):
            cause = "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
            raise UnreadableText(cause, Origin(name, line + text.count("\n", 0, fault.start())))
        line += text.count("\n") if "\n" in text else 0  # Compact JSON has none to count.
        yield text
    if end and end != _NEXT_DOCUMENT:
        raise UnreadableText("the dump ends early, inside a container's log", Origin(name, line))


def _next_start(piece: str, position: int) -> re.Match[str] | None:
    # The pattern alone would take as long as parsing does.
    is_likely = position > 0 or piece.startswith(_SIGNS) or _LINE_WITH_A_SIGN.search(piece)
    return _START.search(piece, position) if is_likely else None


def _end_of(start: re.Match[str]) -> str:
    if start["log"]:
        # A log may lack its last newline, and may itself hold another container's markers.
        return f"==== END logs {start['log']}"
    return _NEXT_DOCUMENT if start["notes"] else ""


def _after(end: str, piece: str, position: int) -> int | None:
    """Where the text goes on, if that is in this piece."""
    if end == _NEXT_DOCUMENT:
        separator = _SEPARATOR.search(piece, position)
        return separator.start() if separator else None
    found = piece.find(end, position)
    return None if found < 0 else found + len(end)
