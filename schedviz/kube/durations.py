"""Durations as Go writes them, such as 1m30s."""

import re

_PART = re.compile(r"(?<!\d)(\d++\.?\d*+|\.\d++)(ns|us|µs|ms|s|m|h)")
_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_LONGEST = 2**63 / 1e9  # Go counts nanoseconds in 64 bits.


def parse_duration(text: str) -> float:
    """In seconds. Raises ValueError."""
    seconds = sum(float(number) * _SECONDS[unit] for number, unit in _PART.findall(text))
    if (text != "0" and _PART.sub("", text)) or seconds > _LONGEST:
        raise ValueError("write a duration such as 5s or 500ms")
    return seconds
