"""Helpers for writing English messages: counts, lists and sentences."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

_SECONDS = {"d": 86_400, "h": 3_600, "min": 60, "s": 1}


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def the(count: int, noun: str) -> str:
    return f"the {noun}" if count == 1 else f"the {counted(count, noun)}"


def listed(
    items: Sequence[str], most: int = 3, total: int | None = None, joint: str = "and"
) -> str:
    """Join as "a, b and c", or "a, b, c and 4 more". `total` counts items that were not passed."""
    shown = list(items[:most])
    if hidden := (len(items) if total is None else total) - len(shown):
        shown.append(f"{hidden:,} more")
    first = ", ".join(shown[:-1])
    last = shown[-1] if shown else ""
    return f"{first} {joint} {last}" if first and last else first or last


def mid_sentence(title: str) -> str:
    """A title that may begin with "The", for use within a sentence."""
    return f"the {title.removeprefix('The ')}" if title.startswith("The ") else title


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def at_time(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def duration(length: timedelta) -> str:
    """Such as "40 s", "12 min" or "3 h 5 min"."""
    left = max(0, int(length.total_seconds()))
    counts: list[tuple[int, str]] = []
    for unit, size in _SECONDS.items():
        count, left = divmod(left, size)
        if count or counts:
            counts.append((count, unit))
    shown = counts[: 2 if counts and counts[0][0] < 10 else 1]
    return " ".join(f"{count:,} {unit}" for count, unit in shown if count) or "0 s"


def printable(text: str) -> str:
    """The text with unprintable characters escaped, so that it is safe for a terminal or a database."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def shortened(text: str, longest: int) -> str:
    """Printable, and cut off with an ellipsis if it would have more characters than that."""
    shown = printable(text[: longest + 1])
    return shown if len(shown) <= longest else f"{shown[: longest - 1]}…"


def short_name(name: str, longest: int = 28) -> str:
    """A name with an ellipsis for its middle, if it has more characters than that.

    Nodes and pods differ at the end of their names, or just before a domain, so both are kept.
    """
    if len(name) <= longest:
        return name
    room = longest - 1
    host = name.partition(".")[0]
    head = max(room // 2, len(host)) if len(host) <= room else room // 2
    tail = room - head
    return f"{name[:head]}…{name[len(name) - tail :]}"
